//! The page's help with a puzzle: why a try missed, a quick search for hints, and a long one that its workers share.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::position::{PositionArg, read_added_puyo, read_position};
use crate::Result;
use crate::bounds::Bounds;
use crate::puyo::game::miss::{Miss, miss, miss_of_move};
use crate::puyo::game::turn::Game;
use crate::puyo::search::solve::{Scope, Search, next_length, solve_after};
use crate::puyo::search::trigger::with_added;
use crate::puyo::{Position, SearchLimits, Solutions, Step};
use crate::wasm::argument::{Argument, NumberArg, part_of, whole};
use crate::wasm::reply::{Reply, plain};
use crate::wasm::work_for;

const MAX_SOLUTIONS_A_SLICE: usize = 100;
/// Enough for any lesson or composed puzzle. A hard puzzle from a URL must not freeze the page.
const QUICK: SearchLimits = SearchLimits { max_solutions: 200, max_nodes: 5_000_000 };

/// What a part of a search did in one slice of time.
#[derive(Serialize, Tsify)]
pub struct SearchSlice {
    /// The solutions found in this slice, which ends early at 100.
    solutions: Vec<Vec<Step>>,
    /// Placements tried so far.
    nodes: u64,
    /// Roughly how much of this part is done, 0 to 1.
    progress: f64,
    /// Whether this part has been searched to its end.
    done: bool,
    /// Once it is done, the length to search next, if this part has lines that more steps might solve.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_length: Option<usize>,
}

/// Why the last placed move has not met the goal, if it has not.
#[wasm_bindgen]
pub fn page_miss(position: &PositionArg) -> Reply<Option<Ts<Miss>>> {
    miss(&read_position(position)?).as_ref().map(plain).transpose()
}

/// The same for one puyo that is dropped on the field, whatever the queue.
#[wasm_bindgen]
pub fn page_guess_miss(
    position: &PositionArg,
    #[wasm_bindgen(unchecked_param_type = "AddedPuyo")] guess: &JsValue,
) -> Reply<Option<Ts<Miss>>> {
    let (position, guess) = (read_position(position)?, read_added_puyo(&Argument::new("guess", guess))?);
    let before = Game::new(position.field);
    let miss = position.goal.and_then(|goal| miss_of_move(goal, before, with_added(before.field, [&guess]), false));
    miss.as_ref().map(plain).transpose()
}

/// The solutions that go on from the first `kept` steps, as far as a moment's search finds them.
#[wasm_bindgen]
pub fn page_solve_after(position: &PositionArg, kept: &NumberArg) -> Reply<Ts<Solutions>> {
    let position = read_position(position)?;
    plain(&solve_after(&position, read_steps(kept, "kept", 0, &position)?, QUICK)?)
}

/// The length to search first, if any solution could go on from the first `kept` steps.
#[wasm_bindgen]
pub fn page_first_length(position: &PositionArg, kept: &NumberArg) -> Reply<Option<usize>> {
    let position = read_position(position)?;
    Ok(next_length(&position, read_steps(kept, "kept", 0, &position)?))
}

/// One worker's part of the search for a puzzle's solutions of one length.
#[wasm_bindgen]
pub struct PageSearch {
    search: Box<Search>,
    next_length: Option<usize>,
}

#[wasm_bindgen]
impl PageSearch {
    /// The first `kept` steps keep their placements. `part` counts from 0.
    #[wasm_bindgen(constructor)]
    pub fn new(
        position: &PositionArg,
        kept: &NumberArg,
        length: &NumberArg,
        part: &NumberArg,
        parts: &NumberArg,
    ) -> Reply<Self> {
        let (part, parts) = part_of(part, parts)?;
        let position = read_position(position)?;
        let kept_steps = read_steps(kept, "kept", 0, &position)?;
        let length = read_steps(length, "length", kept_steps + 1, &position)?;
        let search = Search::new(&position, Scope { kept_steps, lengths: length..=length, part, parts })?;
        Ok(Self { search: Box::new(search), next_length: next_length(&position, length) })
    }

    /// Searches for about this long.
    pub fn advance(&mut self, milliseconds: &NumberArg) -> Reply<Ts<SearchSlice>> {
        let (search, mut solutions) = (&mut self.search, Vec::new());
        work_for(milliseconds, || {
            solutions.extend(search.next_solution(u64::MAX));
            !search.is_done() && solutions.len() < MAX_SOLUTIONS_A_SLICE
        })?;
        plain(&SearchSlice {
            solutions,
            nodes: search.nodes(),
            progress: search.progress(),
            done: search.is_done(),
            next_length: self.next_length.filter(|_| search.is_done() && search.has_open_lines()),
        })
    }
}

fn read_steps(steps: &JsValue, name: &'static str, fewest: usize, position: &Position) -> Result<usize> {
    whole(steps, Bounds { name, min: fewest as u64, max: position.queue.len() as u64 }).map(|steps| steps as usize)
}
