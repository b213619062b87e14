//! The exports for solo practice: the games' own pairs, and the coach.

use wasm_bindgen::prelude::*;

use super::argument::{Argument, whole};
use super::position::{read_palette, read_position, read_queue};
use super::reply::{Reply, plain};
use crate::Result;
use crate::puyo::game::pattern::{OPENINGS, PATTERN, next_with_opening};
use crate::puyo::search::coach::{EFFORT, TARGET, review_move};
use crate::puyo::{self, CoachOptions};

/// The 128 pairs of one of the games' patterns, 1 to 65,536. A game deals them over and over.
#[wasm_bindgen(unchecked_return_type = "Step[]")]
pub fn pattern_queue(#[wasm_bindgen(unchecked_param_type = "number")] pattern: &JsValue) -> Reply {
    plain(&puyo::pattern_queue(whole(pattern, PATTERN)? as u32)?)
}

/// The patterns that begin with these pairs, in rising order. Eight pairs tell any pattern from all others.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn find_patterns(
    #[wasm_bindgen(unchecked_param_type = "Step[]")] start: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PatternOptions")] options: &JsValue,
) -> Reply {
    let start = read_queue(&Argument::new("start", start))?;
    let either_order = Argument::new("options", options).options(&["either_order"])?.flag("either_order")?;
    let find = if either_order == Some(true) { puyo::find_patterns_in_either_order } else { puyo::find_patterns };
    plain(&find(&start)?)
}

/// Every distinct placement of the queue's first pair that can be reached and survived, best first.
#[wasm_bindgen(unchecked_return_type = "Suggestion[]")]
pub fn suggest_moves(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CoachOptions")] options: &JsValue,
) -> Reply {
    plain(&puyo::suggest_moves(&read_position(position)?, &read_options(options)?)?)
}

/// Judges the queue's first step, which has been played.
#[wasm_bindgen(unchecked_return_type = "PageNote")]
pub fn page_review(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CoachOptions")] options: &JsValue,
) -> Reply {
    plain(&review_move(&read_position(position)?, &read_options(options)?)?)
}

/// The first pattern from this one on that opens in a shape.
#[wasm_bindgen]
pub fn page_pattern_opening(
    #[wasm_bindgen(unchecked_param_type = "number")] from: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] opening: &JsValue,
) -> Reply<u32> {
    Ok(next_with_opening(whole(from, PATTERN)? as u32, Argument::new("opening", opening).index_among(&OPENINGS)?))
}

fn read_options(options: &JsValue) -> Result<CoachOptions> {
    let (options, usual) = (Argument::new("options", options), CoachOptions::default());
    let options = options.options(&[EFFORT.name, TARGET.name, "colors"])?;
    Ok(CoachOptions {
        effort: options.whole(EFFORT)?.map_or(usual.effort, |effort| effort as u32),
        target: options.whole(TARGET)?.map_or(usual.target, |target| target as u32),
        colors: options.field("colors")?.map_or(Ok(usual.colors), |colors| read_palette(&colors))?,
    })
}
