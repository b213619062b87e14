//! Where on the board a difference between shares arises.
//!
//! A wrong move also changes the squares after it a little. Subtracting what one throw carries over from the other
//! squares removes that, and leaves the squares that the move itself touches.

use super::noise::{Noise, difference};
use super::program::Solution;
use crate::monopoly::simulate::trust::ranked;

const MOST_SQUARES: usize = 4;

/// The squares that are at least half as far off as the worst, worst first.
pub fn surprising_squares(expected: &[f64], chain: &Solution, noise: &Noise) -> Vec<u8> {
    let gaps = difference(&noise.seen, expected);
    let own = difference(&gaps, &chain.step(&gaps));
    let scores: Vec<f64> = own.iter().zip(&noise.deviations).map(|(gap, deviation)| gap.abs() / deviation).collect();
    let order = ranked(&scores);
    let is_surprising = |&&square: &&usize| 2.0 * scores[square] >= scores[order[0]];
    order.iter().take(MOST_SQUARES).filter(is_surprising).map(|&square| square as u8).collect()
}
