//! The Monopoly exports of the package.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::argument::{Argument, whole};
use super::reply::{Reply, plain};
use super::rules::{SQUARE, decks_in, with_rules};
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::monopoly::exact::forecast::TURNS_AHEAD;
use crate::monopoly::game::board::{BOARD, Square};
use crate::monopoly::game::rules::{FACES, GAMES, TURNS};
use crate::monopoly::game::token::{FREE_FAILURES, MOST_DOUBLES};
use crate::monopoly::simulate::plan::Plan;
use crate::monopoly::{self, Rules, State};

/// A square may be listed more than once, but a list this long is refused unread.
const TARGETS: Bounds = Bounds { name: "targets", min: 0, max: 1000 };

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

#[derive(Serialize)]
struct BoardSquare {
    code: &'static str,
    us_name: &'static str,
    uk_name: &'static str,
}

/// The names of the 40 squares, in board order from GO.
#[wasm_bindgen(unchecked_return_type = "BoardSquare[]")]
pub fn board_squares() -> Reply {
    plain(
        &BOARD
            .iter()
            .map(|&Square { code, us_name, uk_name, .. }| BoardSquare { code, us_name, uk_name })
            .collect::<Vec<_>>(),
    )
}

/// The long-run income and payback of the 28 properties, in board order.
#[wasm_bindgen(unchecked_return_type = "Rent[]")]
pub fn rent_table(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply {
    plain(&monopoly::rent_table(read_faces(faces)?, read_rules(options)?)?)
}

/// Each square's long-run share of all throws, by the last thing that moved the token.
#[wasm_bindgen(unchecked_return_type = "Arrivals[]")]
pub fn arrivals(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply {
    plain(&monopoly::arrivals(read_faces(faces)?, read_rules(options)?)?)
}

/// The odds of the next 1 to 1,000 turns from a square.
#[wasm_bindgen(unchecked_return_type = "Forecast")]
pub fn odds_from(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Start")] start: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] turns: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ForecastOptions")] options: &JsValue,
) -> Reply {
    let (faces, start, turns) = (read_faces(faces)?, read_start(start)?, whole(turns, TURNS_AHEAD)? as u32);
    let options = Argument::new("options", options);
    let (options, rules) = with_rules(&options, &[TARGETS.name])?;
    let targets = options.field(TARGETS.name)?.map_or(Ok(Vec::new()), |targets| read_targets(&targets))?;
    plain(&monopoly::odds_from(faces, start, turns, rules, &targets)?)
}

/// The Markov chain over the states that can be reached from GO, in which one step is one throw.
#[wasm_bindgen(unchecked_return_type = "Transitions")]
pub fn transition_matrix(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply {
    plain(&monopoly::transition_matrix(read_faces(faces)?, read_rules(options)?)?)
}

fn read_start(start: &JsValue) -> Result<State> {
    let start = Argument::new("start", start);
    let start = start.record(&["square", "jailed", "doubles", "failures"])?;
    let count = |name, most: u8| {
        start.field(name)?.map_or(Ok(0), |count| count.among(Bounds { name, min: 0, max: most.into() }))
    };
    Ok(State {
        square: start.required("square")?.among(SQUARE)?,
        jailed: start.flag("jailed")?.unwrap_or(false),
        doubles: count("doubles", MOST_DOUBLES)?,
        failures: count("failures", FREE_FAILURES)?,
    })
}

fn read_targets(targets: &Argument) -> Result<Vec<u8>> {
    let too_many = || targets.refuse(Reason::TooLarge { name: "targets.length".into(), min: 0, max: TARGETS.max });
    targets.items(TARGETS.max as usize, &too_many)?.iter().map(|square| square.among(SQUARE)).collect()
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
