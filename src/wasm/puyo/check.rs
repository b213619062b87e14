//! Checking a program for Baekjoon problem 11559.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::position::{GridArg, read_grid};
use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::puyo;
use crate::puyo::check::grid::Grid;
use crate::puyo::check::grids::{FIXED, GRIDS, TestGrid, Topic};
use crate::puyo::check::mistakes::{Mistake, Trial, suspect};
use crate::puyo::check::smaller::smaller_grids;
use crate::wasm::argument::{Argument, NumberArg, only_whole, whole};
use crate::wasm::reply::{Reply, plain_list};

const ANSWER: Bounds = Bounds { name: "answer", min: 0, max: u32::MAX as u64 };
/// A longer array is refused unread.
const MAX_ITEMS: usize = 100_000;

/// 1 to 10,000 legal grids for Baekjoon problem 11559, with their answers. The first twelve catch every known mistake.
#[wasm_bindgen]
pub fn test_grids(
    count: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "TestGridOptions")] options: &JsValue,
) -> Reply<Vec<Ts<TestGrid>>> {
    let count = whole(count, GRIDS)? as u32;
    let seed = only_whole(options, SEED)?;
    plain_list(puyo::test_grids(count, seed.unwrap_or(0))?.into_iter().map(TestGrid::new))
}

/// What each of the fixed test grids tests.
#[wasm_bindgen]
pub fn page_topics() -> Reply<Vec<Ts<Topic>>> {
    plain_list(FIXED.iter().map(|grid| grid.0))
}

/// The grids to try after one has failed, in order.
#[wasm_bindgen]
pub fn page_smaller_grids(grid: &GridArg) -> Reply<Vec<Ts<TestGrid>>> {
    let grid = Grid::of(read_grid(&Argument::new("grid", grid))?);
    plain_list(smaller_grids(&grid).iter().map(Grid::field).map(TestGrid::new))
}

/// The known mistakes that would give all of a program's answers.
#[wasm_bindgen]
pub fn page_suspect(#[wasm_bindgen(unchecked_param_type = "Trial[]")] trials: &JsValue) -> Reply<Vec<Ts<Mistake>>> {
    plain_list(suspect(&Argument::new("trials", trials).list(MAX_ITEMS, read_trial)?))
}

fn read_trial(trial: &Argument) -> Result<Trial> {
    let trial = trial.record(&["rows", ANSWER.name])?;
    let grid = Grid::of(read_grid(&trial.required("rows")?)?);
    Ok(Trial { grid, answer: trial.whole(ANSWER)?.map(|answer| answer as u32) })
}
