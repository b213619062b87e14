//! Finding every solution of a puzzle.

mod dead_ends;
mod endings;
mod islands;
mod prospects;
mod search;

use serde::Serialize;

use crate::Result;
use crate::bounds::{Bounds, MAX_SAFE_INTEGER};
use crate::puyo::game::position::{Position, Step};
use crate::puyo::game::turn::Game;
use prospects::Prospects;

pub use search::{Scope, Search};

pub const MAX_SOLUTIONS: Bounds = Bounds { name: "max_solutions", min: 1, max: MAX_SAFE_INTEGER };
pub const MAX_NODES: Bounds = Bounds { name: "max_nodes", min: 1, max: MAX_SAFE_INTEGER };

/// Whatever `max_solutions` is, the list is cut short at this many steps in all, to bound its memory.
const MAX_LISTED_STEPS: usize = 2_000_000;

/// When to cut a search short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchLimits {
    /// The most solutions to list. The default is 1,000.
    pub max_solutions: u64,
    /// The most placements to try. The default is 2 x 10^9.
    pub max_nodes: u64,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solutions {
    /// Each lists the steps up to the first one that meets the goal.
    pub solutions: Vec<Vec<Step>>,
    /// False when a maximum cut the search short, so that there may be more.
    pub complete: bool,
    /// How many placements were tried.
    pub nodes: u64,
}

impl Default for SearchLimits {
    fn default() -> Self {
        Self { max_solutions: 1000, max_nodes: 2_000_000_000 }
    }
}

/// Every way to place the queue that meets the goal, shortest first. Placements already in the queue are ignored.
///
/// A pair of one color is only listed with its child up or right.
///
/// # Errors
///
/// The position must have a goal, and each limit must be at least 1.
///
/// ```
/// use chainlab::puyo::{SearchLimits, read_position, solve_puzzle};
///
/// let (puzzle, _) = read_position("24ik.github.io/pon2/stable/studio/?field=0_rr....&steps=rr&goal=_0")?;
/// let found = solve_puzzle(&puzzle, SearchLimits::default())?;
/// assert_eq!((found.solutions.len(), found.complete), (6, true));
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn solve_puzzle(position: &Position, limits: SearchLimits) -> Result<Solutions> {
    MAX_SOLUTIONS.check(limits.max_solutions)?;
    MAX_NODES.check(limits.max_nodes)?;
    solve_after(position, 0, limits)
}

/// The solutions that go on from the first `kept_steps` placements.
pub fn solve_after(position: &Position, kept_steps: usize, limits: SearchLimits) -> Result<Solutions> {
    let lengths = kept_steps + 1..=position.queue.len();
    let mut search = Search::new(position, Scope { kept_steps, lengths, part: 0, parts: 1 })?;
    let (mut solutions, mut listed_steps) = (Vec::new(), 0);
    let has_room =
        |solutions: &Vec<_>, steps| (solutions.len() as u64) < limits.max_solutions && steps < MAX_LISTED_STEPS;
    while has_room(&solutions, listed_steps) && search.nodes() < limits.max_nodes && !search.is_done() {
        if let Some(solution) = search.next_solution(limits.max_nodes - search.nodes()) {
            listed_steps += solution.len();
            solutions.push(solution);
        }
    }
    Ok(Solutions { solutions, complete: search.is_done(), nodes: search.nodes() })
}

/// The least length above `steps` that a solution might have, judging by the pruning bounds alone.
pub fn next_length(position: &Position, steps: usize) -> Option<usize> {
    let start = Game::new(position.field);
    let is_possible = |&length: &usize| {
        position.goal.and_then(|goal| Prospects::new(goal, &position.queue[..length]).budget(&start, length)).is_some()
    };
    (steps + 1..=position.queue.len()).find(is_possible)
}
