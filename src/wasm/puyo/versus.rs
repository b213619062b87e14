//! The exports for a match.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::position::{read_grid, read_queue, read_step};
use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::error::Wanted;
use crate::puyo::game::versus::{MAX_MOVES, PACE, TOO_MANY_MOVES, WAIT};
use crate::puyo::search::opponent::moment::{Moment, moment};
use crate::puyo::search::opponent::story::{Story, story};
use crate::puyo::search::opponent::style::LEVEL;
use crate::puyo::search::opponent::turning_point::{TurningPoint, turning_point};
use crate::puyo::{self, Match, MatchMove, MatchOptions, MatchState, MatchSuggestion};
use crate::wasm::argument::{Argument, NumberArg, only_whole, whole};
use crate::wasm::reply::{Reply, plain};

/// The longest match that the limits allow ends well before this.
const TICK: Bounds = Bounds { name: "tick", min: 0, max: 1 << 31 };

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Match")]
    pub type MatchArg;
}

/// Plays the moves until the side on turn has none left, or the match ends.
#[wasm_bindgen]
pub fn play_match(game: &MatchArg) -> Reply<Ts<MatchState>> {
    plain(&puyo::play_match(&read_match(game)?)?)
}

/// The computer's move for the side on turn. It uses only what a player could know, and never waits.
#[wasm_bindgen]
pub fn suggest_match_move(
    game: &MatchArg,
    #[wasm_bindgen(unchecked_optional_param_type = "MatchOptions")] options: &JsValue,
) -> Reply<Ts<MatchSuggestion>> {
    let game = read_match(game)?;
    let options = only_whole(options, LEVEL)?.map(|level| MatchOptions { level: level as u32 });
    plain(&puyo::suggest_match_move(&game, &options.unwrap_or_default())?)
}

/// A match at a tick. Left out, that is the first side's next turn, or as near to it as the second side's moves allow.
#[wasm_bindgen]
pub fn page_match_moment(
    game: &MatchArg,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] tick: &JsValue,
) -> Reply<Ts<Moment>> {
    let tick = if tick.is_undefined() { TICK.max } else { whole(tick, TICK)? };
    plain(&moment(&read_match(game)?, tick as u32)?)
}

/// How a finished match went, and what decided it.
#[wasm_bindgen]
pub fn page_match_story(game: &MatchArg) -> Reply<Ts<Story>> {
    plain(&story(&read_match(game)?)?)
}

/// The move from which the coach would have won a match that the first side lost to this level. It takes seconds.
#[wasm_bindgen]
pub fn page_turning_point(game: &MatchArg, level: &NumberArg) -> Reply<Option<Ts<TurningPoint>>> {
    turning_point(&read_match(game)?, whole(level, LEVEL)? as u32)?.as_ref().map(plain).transpose()
}

fn read_match(game: &JsValue) -> Result<Match> {
    let game = Argument::new("match", game);
    let game = game.record(&["pairs", "moves", SEED.name, PACE.name, "rows"])?;
    let mut read = Match::new(read_queue(&game.required("pairs")?)?);
    read.seed = game.whole(SEED)?.unwrap_or(read.seed);
    for (side, moves) in both_sides(Some(game.required("moves")?))?.iter().enumerate() {
        read.moves[side] =
            moves.items(MAX_MOVES, || moves.refuse(TOO_MANY_MOVES))?.iter().map(read_move).collect::<Result<_>>()?;
    }
    for (side, pace) in both_sides(game.field(PACE.name)?)?.iter().enumerate() {
        read.pace[side] = pace.whole(PACE)? as u32;
    }
    for (side, rows) in both_sides(game.field("rows")?)?.iter().enumerate() {
        read.fields[side] = read_grid(rows)?;
    }
    Ok(read)
}

/// The two items of an array, or none if it was left out.
fn both_sides(both: Option<Argument>) -> Result<Vec<Argument<'static>>> {
    let Some(both) = both else { return Ok(Vec::new()) };
    let items = both.items(2, || both.is_not(Wanted::TwoSides))?;
    if items.len() == 2 { Ok(items) } else { Err(both.is_not(Wanted::TwoSides)) }
}

fn read_move(made: &Argument) -> Result<MatchMove> {
    let fields = made.record(&["pair", "column", "child", WAIT.name])?;
    match fields.whole(WAIT)? {
        None if fields.field("pair")?.is_some() => read_step(made).map(MatchMove::Place),
        Some(ticks) if made.record(&[WAIT.name]).is_ok() => Ok(MatchMove::Wait(ticks as u32)),
        _ => Err(made.is_not(Wanted::Move)),
    }
}
