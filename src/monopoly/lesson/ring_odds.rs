//! A ring, solved.

use serde::Serialize;

use super::board::Board;
use super::ring::Ring;
use super::ways::ThrowMatrix;
use crate::Result;
use crate::bounds::Bounds;
use crate::monopoly::exact::forecast::TURNS_AHEAD;
use crate::monopoly::exact::long_run::long_run;
use crate::monopoly::exact::matrix::steps_from;

pub const RING_TURNS: Bounds = Bounds { min: 0, ..TURNS_AHEAD };

/// A ring as a Markov chain whose states are its squares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RingOdds {
    /// The chance that one turn leads from each square to each.
    pub matrix: Vec<Vec<f64>>,
    /// The least number that makes every entry of the matrix whole.
    pub denominator: u64,
    /// For each turn from the first, the chance of being on each square when it ends.
    pub after_turn: Vec<Vec<f64>>,
    /// The share of all turns that a token from the start can expect to spend on each square, even if the odds never settle.
    pub long_run: Vec<f64>,
}

/// A ring's matrix, the odds after each of `turns` turns from the square `start`, and the long run.
///
/// # Errors
///
/// `turns` may be at most 1,000, `start` must be one of the squares, and the [`Ring`] must be within its limits.
///
/// ```
/// use chainlab::monopoly::{Ring, RingDeck, ring_odds};
///
/// let go_to_jail = RingDeck { square: 2, size: 1, to: vec![1] };
/// let odds = ring_odds(&Ring { squares: 3, dice: 1, faces: 2, decks: vec![go_to_jail] }, 0, 2)?;
/// assert_eq!(odds.after_turn, [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0]]);
/// assert_eq!(odds.long_run, [1.0 / 3.0, 2.0 / 3.0, 0.0]);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn ring_odds(ring: &Ring, start: u8, turns: u32) -> Result<RingOdds> {
    ring.check()?;
    ring.check_square(start, "start")?;
    RING_TURNS.check(turns.into())?;
    let ThrowMatrix { chances: matrix, denominator } = Board::Ring(ring.clone()).throw_matrix();
    Ok(RingOdds {
        after_turn: steps_from(matrix[usize::from(start)].clone(), &matrix).take(turns as usize).collect(),
        long_run: long_run(&matrix, start.into()),
        denominator,
        matrix,
    })
}
