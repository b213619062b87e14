//! Checking a program for Project Euler problem 84.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::odds::read_faces;
use crate::Result;
use crate::error::{Reason, Wanted};
use crate::monopoly::check::diagnosis::{Report, VISITS, report};
use crate::monopoly::{Counts, Diagnosis};
use crate::wasm::argument::{Argument, NumberArg, only_whole};
use crate::wasm::reply::{Reply, plain};

/// A longer array is refused unread.
const MAX_ITEMS: usize = 100_000;

/// Judges a program's 40 visits, shares or percentages for Project Euler problem 84, or the text that prints them.
#[wasm_bindgen]
pub fn diagnose_counts(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_param_type = "number[] | string")] counts: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DiagnoseOptions")] options: &JsValue,
) -> Reply<Ts<Diagnosis>> {
    plain(&read_report(faces, counts, options)?.diagnosis)
}

/// The diagnosis, with the figures behind it.
#[wasm_bindgen]
pub fn page_diagnosis(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_param_type = "number[] | string")] counts: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DiagnoseOptions")] options: &JsValue,
) -> Reply<Ts<Report>> {
    plain(&read_report(faces, counts, options)?)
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
    Counts::new(&counts.items(MAX_ITEMS, too_long)?.iter().map(Argument::number).collect::<Result<Vec<_>>>()?)
}
