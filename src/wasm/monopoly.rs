//! The Monopoly exports of the package.

use wasm_bindgen::prelude::*;

use super::argument::{Argument, Record, whole};
use super::reply::{Reply, plain};
use crate::Result;
use crate::monopoly::game::rules::{FACES, GAMES, TURNS};
use crate::monopoly::simulate::run::Plan;
use crate::monopoly::{self, Decks, Jail, Rules, Unit};

const RULE_KEYS: [&str; 7] =
    ["rules", "jail", "jail_ends_turn", "three_doubles", "back3_draws", "freeing_double_rolls_again", "unit"];
pub const PRESETS: [(&str, Rules); 2] = [("euler", Rules::EULER), ("official", Rules::OFFICIAL)];
pub const JAILS: [(&str, Jail); 2] = [("pay", Jail::Pay), ("wait", Jail::Wait)];
pub const UNITS: [(&str, Unit); 2] = [("roll", Unit::Roll), ("turn", Unit::Turn)];
pub const DECKS: [(&str, Decks); 2] = [("cycled", Decks::Cycled), ("independent", Decks::Independent)];

/// Plays `games` games of `turns` turns with two dice of `faces` sides, and counts the visits to each square.
///
/// `faces` is 1 to 100, and games x turns at most 10^11.
#[wasm_bindgen(unchecked_return_type = "Simulation")]
pub fn simulate(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] games: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] turns: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SimulateOptions")] options: &JsValue,
) -> Reply {
    plain(&read_plan(faces, games, turns, options)?.simulate())
}

/// The exact odds of each square, in the long run or for games of a given length.
#[wasm_bindgen(unchecked_return_type = "Odds")]
pub fn exact_odds(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ExactOptions")] options: &JsValue,
) -> Reply {
    let faces = read_faces(faces)?;
    let options = Argument::new("options", options);
    let options = options.options(&[&RULE_KEYS[..], &["turns"]].concat())?;
    plain(&monopoly::exact_odds(faces, options.whole(TURNS)?, rules_in(&options)?)?)
}

/// The long-run income and payback of the 28 properties, in board order.
#[wasm_bindgen(unchecked_return_type = "Rent[]")]
pub fn rent_table(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply {
    plain(&monopoly::rent_table(read_faces(faces)?, read_rules(options)?)?)
}

pub fn read_faces(faces: &JsValue) -> Result<u32> {
    Ok(whole(faces, FACES)? as u32)
}

pub fn read_rules(options: &JsValue) -> Result<Rules> {
    rules_in(&Argument::new("options", options).options(&RULE_KEYS)?)
}

pub fn read_plan(faces: &JsValue, games: &JsValue, turns: &JsValue, options: &JsValue) -> Result<Plan> {
    let (faces, games, turns) = (read_faces(faces)?, whole(games, GAMES)?, whole(turns, TURNS)?);
    let options = Argument::new("options", options);
    let options = options.options(&[&RULE_KEYS[..], &["seed", "decks"]].concat())?;
    let decks = options.choice("decks", &DECKS)?;
    Plan::new(faces, games, turns, rules_in(&options)?, decks.unwrap_or(Decks::Cycled), options.seed()?)
}

fn rules_in(options: &Record) -> Result<Rules> {
    let preset = options.choice("rules", &PRESETS)?.unwrap_or(Rules::EULER);
    let jail = options.choice("jail", &JAILS)?.unwrap_or(preset.jail);
    let switch = |key, default| options.flag(key).map(|flag| flag.unwrap_or(default));
    Ok(Rules {
        jail,
        jail_ends_turn: switch("jail_ends_turn", preset.jail_ends_turn || jail == Jail::Wait)?,
        three_doubles: switch("three_doubles", preset.three_doubles)?,
        back3_draws: switch("back3_draws", preset.back3_draws)?,
        freeing_double_rolls_again: switch("freeing_double_rolls_again", preset.freeing_double_rolls_again)?,
        unit: options.choice("unit", &UNITS)?.unwrap_or(preset.unit),
    })
}
