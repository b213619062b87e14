//! The odds as they spread from one or two starts, turn by turn, and whether they ever settle.

use serde::Serialize;

use super::board::Board;
use crate::monopoly::exact::long_run::{long_run, period, traps};
use crate::monopoly::exact::markov::{between_turns, to_turn_ends};
use crate::monopoly::exact::matrix::{Matrix, certainly, distance, power, steps_from};

/// Distributions that are closer than this differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// The odds from each start, and how they compare.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Spread {
    /// From the first start.
    first: SpreadFrom,
    /// From the second, if there is one.
    second: Option<SpreadFrom>,
    /// With two starts, the distance between their odds at the start and after each turn.
    apart: Vec<f64>,
    /// Why that distance never falls to 0, if it does not.
    stays_apart: Option<Separation>,
    /// The squares of each group that a token can never leave.
    traps: Vec<Vec<usize>>,
}

/// The odds from one start.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
struct SpreadFrom {
    /// The square that it starts on.
    start: usize,
    /// Each square's chance at the start, and after each turn.
    shares: Vec<Vec<f64>>,
    /// For each of those, the total variation distance from the long run.
    distances: Vec<f64>,
    /// Where turns end in the long run.
    long_run: Vec<f64>,
    /// If the odds never settle: every round trip in some trap that they reach takes a multiple of this many turns.
    period: Option<u32>,
    /// The distribution that the odds tend to, looking into each trap once in each of its periods.
    #[serde(skip)]
    limit: Vec<f64>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum Separation {
    OtherTraps,
    OutOfStep,
}

pub fn spread(board: &Board, start: usize, second_start: Option<usize>, turns: usize) -> Spread {
    let throws = board.throw_matrix().chances;
    let matrix = if let Board::Ring(_) = board { throws } else { between_turns(&to_turn_ends(throws)) };
    let traps = traps(&matrix);
    let from = |start| spread_from(board, &matrix, &traps, start, turns);
    let (first, second) = (from(start), second_start.map(from));
    let pairs = second.iter().flat_map(|second| first.shares.iter().zip(&second.shares));
    let stays_apart = second.as_ref().and_then(|second| match () {
        () if distance(&first.long_run, &second.long_run) > ROUNDING => Some(Separation::OtherTraps),
        () if distance(&first.limit, &second.limit) > ROUNDING => Some(Separation::OutOfStep),
        () => None,
    });
    Spread {
        apart: pairs.map(|(one, other)| distance(one, other)).collect(),
        traps: traps.iter().map(|trap| trap.iter().map(|&state| Board::square_of(state)).collect()).collect(),
        stays_apart,
        first,
        second,
    }
}

fn spread_from(board: &Board, matrix: &Matrix, traps: &[Vec<usize>], start: usize, turns: usize) -> SpreadFrom {
    let mean = long_run(matrix, start);
    let (mut limit, mut unsettled) = (mean.clone(), None);
    // A period alone proves nothing: the odds still settle if they enter the trap evenly at all its phases.
    for trap in traps {
        let period = period(matrix, trap);
        let at_each_period = long_run(&power(matrix, period), start);
        if trap.iter().any(|&state| (at_each_period[state] - mean[state]).abs() > ROUNDING) {
            unsettled.get_or_insert(period);
        }
        trap.iter().for_each(|&state| limit[state] = at_each_period[state]);
    }
    let by_state = steps_from(certainly(start, matrix.len()), matrix).take(turns + 1);
    let (shares, long_run): (Vec<_>, _) = (
        by_state.map(|now| board.on_squares(now.iter().enumerate())).collect(),
        board.on_squares(mean.iter().enumerate()),
    );
    let distances = shares.iter().map(|now| distance(now, &long_run)).collect();
    SpreadFrom { start, shares, distances, long_run, period: unsettled, limit }
}

#[cfg(test)]
mod tests;
