//! Playing a queue's placements.

use serde::Serialize;

use super::chain::resolve_chain;
use super::goal::Total;
use super::pair::{DEATH_CELL, Placements};
use super::position::{Position, Step};
use crate::Result;
use crate::puyo::kernel::field::Field;

/// A queue, played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Playthrough {
    /// Why play stopped.
    pub verdict: Verdict,
    /// One for each step played.
    pub moves: Vec<Move>,
    /// The field at the end.
    #[serde(rename = "rows")]
    pub field: Field,
}

/// What one step set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// The links of its chain.
    pub chains: u32,
    /// That chain's score.
    pub score: u32,
}

/// Why play stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The last step played met the goal.
    Solved,
    /// The queue ended, or came to a pair with no placement.
    Unsolved,
    /// The last step played left column 3 filled up to row 12.
    Dead,
    /// The next pair cannot get to its placement, and was not played.
    Unreachable,
}

/// Lets the field settle, and plays the queue until a step solves, kills, is unreachable or has no placement.
///
/// # Errors
///
/// The position must be within the limits of [`Position`] and [`Step`].
///
/// ```
/// use chainlab::puyo::{Verdict, play_position, read_position};
///
/// let (position, _) = read_position("24ik.github.io/pon2/stable/studio/?field=0_rr....&steps=rr1N&goal=_0")?;
/// assert_eq!(play_position(&position)?.verdict, Verdict::Solved);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn play_position(position: &Position) -> Result<Playthrough> {
    position.check()?;
    let mut play = Playthrough { verdict: Verdict::Unsolved, moves: Vec::new(), field: position.field.settled() };
    let mut total = Total::default();
    for &step in &position.queue {
        if matches!(step, Step::Pair(_, Some(placement)) if !Placements::reachable(&play.field).contains(placement)) {
            play.verdict = Verdict::Unreachable;
            break;
        }
        let Some(mut landed) = step.land(play.field) else { break };
        let chain = resolve_chain(landed);
        play.moves.push(Move { chains: chain.chains, score: chain.score });
        play.field = chain.field;
        if position.goal.is_some_and(|goal| goal.fire(&mut landed, &mut total)) {
            play.verdict = Verdict::Solved;
            break;
        }
        if play.field.occupied().meets(DEATH_CELL) {
            play.verdict = Verdict::Dead;
            break;
        }
    }
    Ok(play)
}
