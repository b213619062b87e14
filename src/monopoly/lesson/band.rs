//! How many of a token's throws end on one square, 95 times in 100.
//!
//! Each throw starts where the last one ended, so the binomial formula is wrong here. For the first thousand throws, the
//! count's whole distribution is carried through the matrix instead. By then it is a bell curve on most boards, whose mean
//! and variance grow in step with the throws. Where it is not, the band ends.

use super::board::Board;
use crate::monopoly::exact::long_run::{long_run, reach};
use crate::monopoly::exact::matrix::{Matrix, add, distance, power};
use crate::monopoly::simulate::trust::Z_95;

const EXACT_THROWS: u32 = 1000;
/// The chance of a count below the band, and of one above it.
const TAIL: f64 = 0.025;
/// Counts that are less likely than this are dropped.
const NEGLIGIBLE: f64 = 1e-12;
/// A bell curve's excess kurtosis is 0. A larger one means that rare events still matter.
const MOST_KURTOSIS: f64 = 0.25;
/// With less growth than this in the second half of the exact throws, the variance's rate is lost in its ripples.
const LEAST_VARIANCE_GROWTH: f64 = 1.0;
/// Every start must be forgotten to within this distance, in about a quarter of the exact throws.
const FORGOTTEN: f64 = 0.02;

/// The chance of each state together with each count from `least` up.
struct Counts {
    least: usize,
    by_state: Matrix,
}

/// The least and the greatest count of the band, at each of the first stops.
pub fn band(matrix: &Matrix, start: usize, square: usize, stops: &[u32]) -> Vec<[u32; 2]> {
    let mut counts =
        Counts { least: 0, by_state: (0..matrix.len()).map(|state| vec![f64::from(state == start)]).collect() };
    let (mut band, mut variance_halfway) = (Vec::new(), 0.0);
    for throws in 1..=EXACT_THROWS {
        counts = counts.after_throw(matrix, square);
        if stops.contains(&throws) {
            band.push(counts.middle());
        }
        if throws == EXACT_THROWS / 2 {
            variance_halfway = counts.central_moment(2);
        }
    }

    let (mean, variance) = (counts.mean(), counts.central_moment(2));
    let (growth, kurtosis) = (variance - variance_halfway, counts.central_moment(4) / variance.powi(2) - 3.0);
    if growth >= LEAST_VARIANCE_GROWTH && kurtosis <= MOST_KURTOSIS && soon_forgets(matrix, start) {
        let shares = long_run(matrix, start).into_iter().enumerate();
        let rate: f64 = shares.filter(|&(state, _)| Board::square_of(state) == square).map(|(_, share)| share).sum();
        band.extend(stops.iter().filter(|&&throws| throws > EXACT_THROWS).map(|throws| {
            let more = f64::from(throws - EXACT_THROWS);
            let middle = mean + rate * more;
            // A whole count stands for half a visit on either side of it.
            let arm = Z_95 * (variance + growth * more / f64::from(EXACT_THROWS / 2)).sqrt() - 0.5;
            [(middle - arm).floor() as u32, (middle + arm).ceil() as u32]
        }));
    }
    band
}

/// The token here rests on half of its throws. That hides a period, which does the band no harm.
fn soon_forgets(matrix: &Matrix, start: usize) -> bool {
    let mut resting = matrix.clone();
    for (state, row) in resting.iter_mut().enumerate() {
        row[state] += 1.0;
    }
    // A product scales its rows back to a sum of 1.
    let later = power(&resting, EXACT_THROWS / 2);
    reach(matrix)[start].iter().all(|&state| distance(&later[state], &later[start]) <= FORGOTTEN)
}

impl Counts {
    fn after_throw(&self, matrix: &Matrix, square: usize) -> Self {
        let mut by_state = vec![vec![0.0; self.by_state[0].len() + 1]; matrix.len()];
        for (counts, row) in self.by_state.iter().zip(matrix) {
            for (to, &chance) in row.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                add(&mut by_state[to][usize::from(Board::square_of(to) == square)..], counts, chance);
            }
        }
        let matters = |&count: &usize| by_state.iter().any(|counts| counts[count] > NEGLIGIBLE);
        let all = 0..by_state[0].len();
        let [first, last] = [all.clone().find(matters), all.clone().rfind(matters)].map(Option::unwrap_or_default);
        Self {
            least: self.least + first,
            by_state: by_state.iter().map(|counts| counts[first..=last].to_vec()).collect(),
        }
    }

    /// Each count with its chance.
    fn chances(&self) -> impl DoubleEndedIterator<Item = (usize, f64)> {
        (0..self.by_state[0].len()).map(|at| (self.least + at, self.by_state.iter().map(|counts| counts[at]).sum()))
    }

    fn middle(&self) -> [u32; 2] {
        fn past_tail(mut chances: impl Iterator<Item = (usize, f64)>) -> u32 {
            let mut passed = 0.0;
            let end = chances.find(|(_, chance)| {
                passed += chance;
                passed > TAIL
            });
            end.map_or(0, |(count, _)| count as u32)
        }
        [past_tail(self.chances()), past_tail(self.chances().rev())]
    }

    fn mean(&self) -> f64 {
        self.chances().map(|(count, chance)| count as f64 * chance).sum()
    }

    fn central_moment(&self, order: i32) -> f64 {
        let mean = self.mean();
        self.chances().map(|(count, chance)| (count as f64 - mean).powi(order) * chance).sum()
    }
}
