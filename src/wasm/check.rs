//! Checking someone else's program: the package's two exports, and what the page and the command need beyond them.

use wasm_bindgen::prelude::*;

use super::argument::{Argument, only_whole, whole};
use super::monopoly::read_faces;
use super::position::read_grid;
use super::reply::{Reply, plain};
use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::error::{Reason, Wanted};
use crate::monopoly::Counts;
use crate::monopoly::check::diagnosis::{Report, VISITS, report};
use crate::puyo;
use crate::puyo::check::grid::Grid;
use crate::puyo::check::grids::{FIXED, GRIDS, TestGrid};
use crate::puyo::check::mistakes::{Trial, suspect};
use crate::puyo::check::smaller::smaller_grids;

const ANSWER: Bounds = Bounds { name: "answer", min: 0, max: u32::MAX as u64 };
/// A longer array is refused unread.
const MAX_ITEMS: usize = 100_000;

/// 1 to 10,000 legal grids for Baekjoon problem 11559, with their answers. The first twelve catch every known mistake.
#[wasm_bindgen(unchecked_return_type = "TestGrid[]")]
pub fn test_grids(
    #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TestGridOptions")] options: &JsValue,
) -> Reply {
    let count = whole(count, GRIDS)? as u32;
    let seed = only_whole(options, SEED)?;
    plain(&puyo::test_grids(count, seed.unwrap_or(0))?.into_iter().map(TestGrid::new).collect::<Vec<_>>())
}

/// Judges a program's 40 visits, shares or percentages for Project Euler problem 84, or the text that prints them.
#[wasm_bindgen(unchecked_return_type = "Diagnosis")]
pub fn diagnose_counts(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[] | string")] counts: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DiagnoseOptions")] options: &JsValue,
) -> Reply {
    plain(&read_report(faces, counts, options)?.diagnosis)
}

/// The diagnosis, with the figures behind it.
#[wasm_bindgen(unchecked_return_type = "PageDiagnosis")]
pub fn page_diagnosis(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[] | string")] counts: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DiagnoseOptions")] options: &JsValue,
) -> Reply {
    plain(&read_report(faces, counts, options)?)
}

/// What each of the fixed test grids tests.
#[wasm_bindgen(unchecked_return_type = "PageTopic[]")]
pub fn page_topics() -> Reply {
    plain(&FIXED.iter().map(|grid| grid.0).collect::<Vec<_>>())
}

/// The grids to try after one has failed, in order.
#[wasm_bindgen(unchecked_return_type = "TestGrid[]")]
pub fn page_smaller_grids(#[wasm_bindgen(unchecked_param_type = "Grid")] grid: &JsValue) -> Reply {
    let grid = Grid::of(read_grid(&Argument::new("grid", grid))?);
    plain(&smaller_grids(&grid).iter().map(Grid::field).map(TestGrid::new).collect::<Vec<_>>())
}

/// The known mistakes that would give all of a program's answers.
#[wasm_bindgen(unchecked_return_type = "PageProgramMistake[]")]
pub fn page_suspect(#[wasm_bindgen(unchecked_param_type = "PageTrial[]")] trials: &JsValue) -> Reply {
    plain(&suspect(&Argument::new("trials", trials).list(MAX_ITEMS, read_trial)?))
}

fn read_trial(trial: &Argument) -> Result<Trial> {
    let trial = trial.record(&["rows", ANSWER.name])?;
    let grid = Grid::of(read_grid(&trial.required("rows")?)?);
    Ok(Trial { grid, answer: trial.whole(ANSWER)?.map(|answer| answer as u32) })
}

fn read_report(faces: &JsValue, counts: &JsValue, options: &JsValue) -> Result<Report> {
    let (faces, counts) = (read_faces(faces)?, Argument::new("counts", counts));
    let counts = read_counts(&counts).map_err(|error| error.blaming(counts.name()))?;
    report(faces, &counts, only_whole(options, VISITS)?)
}

fn read_counts(counts: &Argument) -> Result<Counts> {
    if let Some(text) = counts.as_text()? {
        return text.parse();
    } else if !counts.is_array() {
        return Err(counts.is_not(Wanted::Visits));
    }
    let too_long = || counts.refuse(Reason::TooLarge { name: "counts.length".into(), min: 40, max: 40 });
    Counts::new(&counts.items(MAX_ITEMS, &too_long)?.iter().map(Argument::number).collect::<Result<Vec<_>>>()?)
}
