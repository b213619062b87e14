//! Monopoly's options, read and reported through the one list of switches in [`Rules`].

use wasm_bindgen::JsValue;

use super::argument::{Argument, Record};
use super::reply::set;
use crate::Result;
use crate::monopoly::game::switch::Switch;
use crate::monopoly::simulate::run::Plan;
use crate::monopoly::{Decks, Jail, Rules};

const PRESETS: [(&str, Rules); 2] = [("euler", Rules::EULER), ("official", Rules::OFFICIAL)];
const DECKS: [(&str, Decks); 2] = [("cycled", Decks::Cycled), ("independent", Decks::Independent)];

/// Options that may have the rules' keys and `more`.
pub fn with_rules<'a>(options: &'a Argument, more: &[&'static str]) -> Result<(Record<'a>, Rules)> {
    let mut rules = Rules::EULER;
    let switches = rules.switches().map(|(name, _)| name);
    let options = options.options(&[&["rules"], &switches[..], more].concat())?;
    rules = options.choice("rules", &PRESETS)?.unwrap_or(rules);
    for (name, switch) in rules.switches() {
        match (options.field(name)?, switch) {
            (None, _) => {}
            (Some(given), Switch::Flag(flag)) => *flag = given.flag()?,
            (Some(given), Switch::Choice(choice)) => choice.choose(given.index_among(choice.names())?),
        }
    }
    rules.jail_ends_turn |= rules.jail == Jail::Wait && options.field("jail_ends_turn")?.is_none();
    Ok((options, rules))
}

pub fn decks_in(options: &Record) -> Result<Decks> {
    Ok(options.choice("decks", &DECKS)?.unwrap_or(Decks::Cycled))
}

/// Every option of a plan, with nothing left to a default.
pub fn options_of(plan: &Plan) -> JsValue {
    let (options, mut rules) = (js_sys::Object::new().into(), plan.rules);
    // The presets differ in this switch alone.
    set(&options, "rules", PRESETS[usize::from(rules.jail_ends_turn)].0.into());
    for (name, switch) in rules.switches() {
        let value = match switch {
            Switch::Flag(flag) => (*flag).into(),
            Switch::Choice(choice) => choice.name().into(),
        };
        set(&options, name, value);
    }
    set(&options, "decks", DECKS[plan.decks as usize].0.into());
    set(&options, "seed", (plan.seed as f64).into());
    options
}
