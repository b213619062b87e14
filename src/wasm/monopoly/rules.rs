//! Monopoly's options, read and reported through the one list of switches in [`Rules`].

use wasm_bindgen::JsValue;

use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::card::{DECK_SIZE, Pile, TOO_MANY_CARDS};
use crate::monopoly::game::switch::Switch;
use crate::monopoly::simulate::plan::Plan;
use crate::monopoly::{Card, Deck, Decks, Jail, Rules};
use crate::wasm::argument::{Argument, Record};
use crate::wasm::reply::set;

pub const SQUARE: Bounds = Bounds { name: "square", min: 0, max: SQUARES as u64 - 1 };
const PRESETS: [(&str, Rules); 2] = [("euler", Rules::EULER), ("official", Rules::OFFICIAL)];
const DECKS: [(&str, Decks); 2] = [("cycled", Decks::Cycled), ("independent", Decks::Independent)];
const NAMED_CARDS: [(&str, Card); 4] = [
    ("jail", Card::Jail),
    ("next_railroad", Card::NextRailroad),
    ("next_utility", Card::NextUtility),
    ("back_3", Card::BackThree),
];

/// Reads the rules from options that may also have the keys in `more`.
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
            (Some(given), Switch::Cards(deck)) => *deck = Some(read_deck(&given)?),
        }
    }
    rules.jail_ends_turn |= rules.jail == Jail::Wait && options.field("jail_ends_turn")?.is_none();
    Ok((options, rules))
}

pub fn decks_in(options: &Record) -> Result<Decks> {
    Ok(options.choice("decks", &DECKS)?.unwrap_or(Decks::Cycled))
}

fn read_deck(cards: &Argument) -> Result<Deck> {
    let read_card = |card: &Argument| {
        let read = card.whole(SQUARE).map(|square| Card::To(square as u8)).or_else(|_| card.choice(&NAMED_CARDS));
        read.map_err(|_| card.refuse(Reason::BadCard))
    };
    let cards = cards.items(DECK_SIZE, || cards.refuse(TOO_MANY_CARDS))?;
    Deck::new(&cards.iter().map(read_card).collect::<Result<Vec<_>>>()?)
}

fn written(cards: impl Iterator<Item = Card>) -> JsValue {
    let write = |card| match card {
        Card::To(square) => JsValue::from(square),
        _ => NAMED_CARDS.iter().find(|named| named.1 == card).map(|named| named.0).into(),
    };
    cards.map(write).collect::<js_sys::Array>().into()
}

/// Every card that a pile may hold.
pub fn cards_for(pile: Pile) -> JsValue {
    let all = NAMED_CARDS.into_iter().map(|named| named.1).chain((0..SQUARES as u8).map(Card::To));
    written(all.filter(|&card| pile.may_hold(card)))
}

/// Every option of a plan, with nothing left to a default.
pub fn options_of(plan: &Plan) -> JsValue {
    let (options, mut rules) = (js_sys::Object::new().into(), plan.rules);
    [rules.chance, rules.chest] = rules.piles().map(Some);
    // The presets differ in this switch alone.
    set(&options, "rules", PRESETS[usize::from(rules.jail_ends_turn)].0.into());
    for (name, switch) in rules.switches() {
        let value = match switch {
            Switch::Flag(flag) => (*flag).into(),
            Switch::Choice(choice) => choice.name().into(),
            Switch::Cards(deck) => written(deck.iter().flat_map(Deck::moves)),
        };
        set(&options, name, value);
    }
    set(&options, "decks", DECKS[plan.decks as usize].0.into());
    set(&options, "seed", (plan.seed as f64).into());
    options
}
