//! Mistakes that have no name here. A known mistake is believed only if none of these fits better.
//!
//! Nearly any slip either miscounts a square, or sends some tokens from one place to another. How many is left free.

use super::noise::{Noise, counting, difference, restarting};
use super::program::squares_of;
use crate::monopoly::exact::matrix::{Matrix, add, dot, normalized};
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::card::Pile;

/// How much one must lower chi-square to be believed. That is well over any known mistake's cost, since it can imitate one.
pub const COST: f64 = 36.0;

/// The direction in which each changes the shares, standardized.
pub struct Unknown(Matrix);

impl Unknown {
    pub fn new(faces: u32, right: &[f64], noise: &Noise) -> Self {
        let (mut directions, mut arrivals) = (Matrix::new(), Matrix::new());
        for square in 0..SQUARES as u8 {
            let (counted, mut arrival) = (counting(right, square), restarting(faces, right, square));
            add(&mut arrival, &counted, 1.0);
            directions.push(noise.standardized(&counted));
            arrivals.push(noise.standardized(&arrival));
        }
        // Tokens are taken from one square, from the three of a pile, or from everywhere.
        let mut sources = arrivals.clone();
        for squares in Pile::ALL.map(|pile| squares_of(pile).map(usize::from)) {
            let (mut source, parts) = (vec![0.0; SQUARES], squares.map(|square| right[square] + f64::MIN_POSITIVE));
            squares.iter().zip(normalized(parts.into())).for_each(|(&at, part)| add(&mut source, &arrivals[at], part));
            sources.push(source);
        }
        sources.push(vec![0.0; SQUARES]);
        for (square, arrival) in arrivals.iter().enumerate() {
            directions.extend(sources[square + 1..].iter().map(|source| difference(arrival, source)));
        }
        Self(directions)
    }

    /// The most that one of them takes off the chi-square of this standardized difference.
    pub fn gain(&self, rest: &[f64]) -> f64 {
        self.0.iter().map(|direction| dot(rest, direction).powi(2) / dot(direction, direction)).fold(0.0, f64::max)
    }
}
