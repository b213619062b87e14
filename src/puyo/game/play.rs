//! Playing a queue's placements.

use serde::Serialize;

use super::chain::link_score;
use super::goal::Total;
use super::pair::Placements;
use super::position::{Position, Step};
use super::score::ALL_CLEAR_BONUS;
use super::turn::{Game, Verdict};
use crate::Result;
use crate::puyo::kernel::field::Field;

/// A queue, played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Playthrough {
    /// Why play stopped. It is unsolved when the placed steps ran out.
    pub verdict: Verdict,
    /// One for each step played.
    pub moves: Vec<Move>,
    /// The field's 13 rows at the end.
    #[serde(rename = "rows")]
    pub field: Field,
}

/// What one step set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Move {
    /// The links of its chain.
    pub chains: u32,
    /// That chain's score.
    pub score: u32,
    #[serde(skip)]
    pub(super) is_split: bool,
    #[serde(skip)]
    is_all_clear: bool,
}

impl Playthrough {
    /// With 2,100 more points for the next chain after each all clear.
    #[must_use]
    pub fn with_all_clear_bonus(mut self) -> Self {
        self.add_bonuses(false);
        self
    }

    /// Takes whether a bonus is due before the first move, and tells whether one is after the last.
    pub(super) fn add_bonuses(&mut self, mut is_due: bool) -> bool {
        for fired in self.moves.iter_mut().filter(|played| played.chains > 0) {
            fired.score += if is_due { ALL_CLEAR_BONUS } else { 0 };
            is_due = fired.is_all_clear;
        }
        is_due
    }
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
    Ok(play_from(position, Total::default()).0)
}

/// Plays steps that are known to be within the limits, with no goal.
pub fn play(field: Field, queue: &[Step]) -> Playthrough {
    play_from(&Position::new(field, queue.to_vec(), None), Total::default()).0
}

/// Plays a checked position, and gives the game as it ends too. `total` is what earlier moves counted.
pub fn play_from(position: &Position, total: Total) -> (Playthrough, Game) {
    let (mut game, mut verdict, mut moves) =
        (Game { total, ..Game::new(position.field) }, Verdict::Unsolved, Vec::new());
    for &step in &position.queue {
        if matches!(step, Step::Pair(_, Some(placement)) if !Placements::reachable(&game.field).contains(placement)) {
            verdict = Verdict::Unreachable;
            break;
        }
        let Some(landed) = game.landed(step) else { break };
        let is_split = matches!(step, Step::Pair(_, Some(at)) if Placements::splitting(&game.field).contains(at));
        let mut fired = Move { chains: 0, score: 0, is_split, is_all_clear: false };
        game = landed;
        verdict = game.fire(position.goal.as_ref(), |before, pop| {
            fired.chains += 1;
            fired.score += link_score(fired.chains, before, pop);
        });
        moves.push(Move { is_all_clear: game.field.occupied().is_empty(), ..fired });
        if verdict != Verdict::Unsolved {
            break;
        }
    }
    (Playthrough { verdict, moves, field: game.field }, game)
}
