//! The Monopoly exports of the package.

use wasm_bindgen::prelude::*;

use super::argument::{Argument, whole};
use super::reply::{Reply, plain};
use super::rules::{decks_in, with_rules};
use crate::Result;
use crate::monopoly::game::rules::{FACES, GAMES, TURNS};
use crate::monopoly::simulate::run::Plan;
use crate::monopoly::{self, Rules};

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
    let (options, rules) = with_rules(&options, &[TURNS.name])?;
    plain(&monopoly::exact_odds(faces, options.whole(TURNS)?, rules)?)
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
    Ok(with_rules(&Argument::new("options", options), &[])?.1)
}

pub fn read_plan(faces: &JsValue, games: &JsValue, turns: &JsValue, options: &JsValue) -> Result<Plan> {
    let (faces, games, turns) = (read_faces(faces)?, whole(games, GAMES)?, whole(turns, TURNS)?);
    let options = Argument::new("options", options);
    let (options, rules) = with_rules(&options, &["seed", "decks"])?;
    Plan::new(faces, games, turns, rules, decks_in(&options)?, options.seed()?)
}
