//! The package's exports for the real board: simulated, solved and priced.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::rules::{SQUARE, decks_in, with_rules};
use crate::Result;
use crate::bounds::Bounds;
use crate::monopoly::exact::forecast::TURNS_AHEAD;
use crate::monopoly::game::board::{BOARD, Square};
use crate::monopoly::game::rules::{FACES, GAMES, TURNS};
use crate::monopoly::game::token::{FREE_FAILURES, MOST_DOUBLES};
use crate::monopoly::simulate::plan::Plan;
use crate::monopoly::{self, Arrivals, Forecast, Odds, Rent, Rules, Simulation, State, Transitions};
use crate::wasm::argument::{Argument, NumberArg, whole};
use crate::wasm::reply::{Reply, plain, plain_list};

/// A square may be listed more than once, but a list this long is refused unread.
const TARGETS: Bounds = Bounds { name: "targets", min: 0, max: 1000 };

/// Plays `games` games of `turns` turns with two dice of `faces` sides, and counts the visits to each square.
///
/// `faces` is 1 to 100, and games x turns at most 10^11.
#[wasm_bindgen]
pub fn simulate(
    faces: &NumberArg,
    games: &NumberArg,
    turns: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "SimulateOptions")] options: &JsValue,
) -> Reply<Ts<Simulation>> {
    plain(&read_plan(faces, games, turns, options)?.simulate())
}

/// The exact odds of each square, in the long run or for games of a given length.
#[wasm_bindgen]
pub fn exact_odds(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "ExactOptions")] options: &JsValue,
) -> Reply<Ts<Odds>> {
    let faces = read_faces(faces)?;
    let options = Argument::new("options", options);
    let (options, rules) = with_rules(&options, &[TURNS.name])?;
    plain(&monopoly::exact_odds(faces, options.whole(TURNS)?, rules)?)
}

/// What a square is called.
#[derive(Serialize, Tsify)]
pub struct BoardSquare {
    /// As in Project Euler problem 84, such as `JAIL` or `E3`.
    code: &'static str,
    /// On the standard US board.
    us_name: &'static str,
    /// On the classic UK board.
    uk_name: &'static str,
}

impl From<&Square> for BoardSquare {
    fn from(&Square { code, us_name, uk_name, .. }: &Square) -> Self {
        Self { code, us_name, uk_name }
    }
}

/// The names of the 40 squares, in board order from GO.
#[wasm_bindgen]
pub fn board_squares() -> Reply<Vec<Ts<BoardSquare>>> {
    plain_list(BOARD.iter().map(BoardSquare::from))
}

/// The long-run income and payback of the 28 properties, in board order.
#[wasm_bindgen]
pub fn rent_table(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply<Vec<Ts<Rent>>> {
    plain_list(monopoly::rent_table(read_faces(faces)?, read_rules(options)?)?)
}

/// Each square's long-run share of all throws, by the last thing that moved the token.
#[wasm_bindgen]
pub fn arrivals(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply<Vec<Ts<Arrivals>>> {
    plain_list(monopoly::arrivals(read_faces(faces)?, read_rules(options)?)?)
}

/// The odds of the next 1 to 1,000 turns from a square.
#[wasm_bindgen]
pub fn odds_from(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_param_type = "Start")] start: &JsValue,
    turns: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "ForecastOptions")] options: &JsValue,
) -> Reply<Ts<Forecast>> {
    let (faces, start, turns) = (read_faces(faces)?, read_start(start)?, whole(turns, TURNS_AHEAD)? as u32);
    let options = Argument::new("options", options);
    let (options, rules) = with_rules(&options, &[TARGETS.name])?;
    let targets = options.field(TARGETS.name)?.map_or(Ok(Vec::new()), |targets| read_targets(&targets))?;
    plain(&monopoly::odds_from(faces, start, turns, rules, &targets)?)
}

/// The Markov chain over the states that can be reached from GO, in which one step is one throw.
#[wasm_bindgen]
pub fn transition_matrix(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply<Ts<Transitions>> {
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
    targets.items_within(TARGETS)?.iter().map(|square| square.among(SQUARE)).collect()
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
