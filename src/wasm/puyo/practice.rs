//! The exports for solo practice: the games' own pairs, and the coach.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::position::{PositionArg, read_grid, read_palette, read_position, read_queue};
use crate::Result;
use crate::error::Reason;
use crate::puyo::game::fates::Fates;
use crate::puyo::game::pattern::{OPENINGS, PATTERN, next_with_opening};
use crate::puyo::search::coach::options::{EFFORT, LINKS, TARGET};
use crate::puyo::search::coach::progress::{Progress, progress};
use crate::puyo::search::coach::review::review_each;
use crate::puyo::{self, CoachOptions, Form, Review, Step, Suggestion};
use crate::wasm::argument::{Argument, NumberArg, TextArg, only_flag, whole};
use crate::wasm::reply::{Reply, plain, plain_list, to_js};

const LONGEST_NAME: usize = 12;

/// The 128 pairs of one of the games' patterns, 1 to 65,536. A game deals them over and over.
#[wasm_bindgen]
pub fn pattern_queue(pattern: &NumberArg) -> Reply<Vec<Ts<Step>>> {
    plain_list(puyo::pattern_queue(whole(pattern, PATTERN)? as u32)?)
}

/// The patterns that begin with these pairs, in rising order. Eight pairs tell any pattern from all others.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn find_patterns(
    #[wasm_bindgen(unchecked_param_type = "Step[]")] start: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PatternOptions")] options: &JsValue,
) -> Reply {
    let start = read_queue(&Argument::new("start", start))?;
    let either_order = only_flag(options, "either_order")?;
    let find = if either_order == Some(true) { puyo::find_patterns_in_either_order } else { puyo::find_patterns };
    to_js(&find(&start)?)
}

/// Every distinct placement of the queue's first pair that can be reached and survived, best first.
#[wasm_bindgen]
pub fn suggest_moves(
    position: &PositionArg,
    #[wasm_bindgen(unchecked_optional_param_type = "CoachOptions")] options: &JsValue,
) -> Reply<Vec<Ts<Suggestion>>> {
    plain_list(puyo::suggest_moves(&read_position(position)?, &read_options(options)?)?)
}

/// Each step that was played, with its mistake if it had one. Moves are judged on the three pairs that were in sight.
#[wasm_bindgen]
pub fn review_game(
    position: &PositionArg,
    #[wasm_bindgen(unchecked_optional_param_type = "CoachOptions")] options: &JsValue,
) -> Reply<Ts<Review>> {
    plain(&puyo::review_game(&read_position(position)?, &read_options(options)?)?)
}

/// As `review_game`, but it hands on each move as soon as it is judged.
#[wasm_bindgen]
pub fn page_review(
    position: &PositionArg,
    #[wasm_bindgen(unchecked_param_type = "CoachOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "(move: JudgedMove) => unknown")] on_move: &js_sys::Function,
) -> Reply<()> {
    let mut sent = Ok(JsValue::UNDEFINED);
    review_each(&read_position(position)?, &read_options(options)?, |judged| {
        if sent.is_ok() {
            sent = to_js(&judged).and_then(|judged| on_move.call1(&JsValue::UNDEFINED, &judged));
        }
    })?;
    sent.map(drop)
}

/// Where a game stands against its aim and its form: after the queue's first step if that is placed, or else as it is.
#[wasm_bindgen]
pub fn page_progress(
    position: &PositionArg,
    #[wasm_bindgen(unchecked_param_type = "CoachOptions")] options: &JsValue,
) -> Reply<Ts<Progress>> {
    plain(&progress(&read_position(position)?, &read_options(options)?)?)
}

/// For each of the 78 cells, the link of a plan's last chain in which its puyo pops, or 0.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn page_plan_fates(plan: &PositionArg) -> Reply {
    let plan = read_position(plan)?;
    to_js(&Fates::of_plan(plan.field, &plan.queue).0.to_vec())
}

/// The first pattern from this one on that opens in a shape.
#[wasm_bindgen]
pub fn page_pattern_opening(from: &NumberArg, opening: &TextArg) -> Reply<u32> {
    Ok(next_with_opening(whole(from, PATTERN)? as u32, Argument::new("opening", opening).index_among(&OPENINGS)?))
}

fn read_options(options: &JsValue) -> Result<CoachOptions> {
    let (options, usual) = (Argument::new("options", options), CoachOptions::default());
    let options = options.options(&[EFFORT.name, TARGET.name, LINKS.name, "form", "colors", "queue_ends"])?;
    let (target, links) = (options.whole(TARGET)?, options.whole(LINKS)?);
    if target.and(links).is_some() {
        return Err(Reason::LinksWithTarget.of(LINKS.name));
    }
    Ok(CoachOptions {
        effort: options.whole(EFFORT)?.map_or(usual.effort, |effort| effort as u32),
        target: target.map_or(usual.target, |target| target as u32),
        links: links.map(|links| links as u32),
        form: options.field("form")?.map(|form| read_form(&form)).transpose()?,
        colors: options.field("colors")?.map_or(Ok(usual.colors), |colors| read_palette(&colors))?,
        queue_ends: options.flag("queue_ends")?.unwrap_or(usual.queue_ends),
    })
}

/// A short word that is not a grid is taken for a form's name, so that a misspelt one gets the list of names.
fn read_form(form: &Argument) -> Result<Form> {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || "_- ".contains(letter);
    let is_name = form.as_text()?.is_some_and(|text| text.len() <= LONGEST_NAME && text.chars().all(is_in_name));
    read_grid(form).map(Form::Painted).or_else(|error| if is_name { form.choice(&Form::NAMED) } else { Err(error) })
}
