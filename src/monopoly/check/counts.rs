//! A program's 40 numbers, checked and turned into shares of all visits.

use crate::Result;
use crate::bounds::MAX_SAFE_INTEGER;
use crate::error::{Error, Reason};
use crate::monopoly::exact::markov::normalized;
use crate::monopoly::game::board::SQUARES;

/// A program that solves for the odds may print a share this far below zero for Go to Jail.
const ROUNDING: f64 = 1e-9;
/// The sum of the shares may be this far from 1, besides what their rounding explains.
const TOTAL_TOLERANCE: f64 = 0.005;
/// Shares with this many decimals are as good as exact.
const MOST_DECIMALS: usize = 9;

/// What a program found for the 40 squares: visits, shares or percentages.
///
/// It parses from text in any of the forms that programs print.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    /// Each square's share of the visits. They add up to 1.
    pub(crate) shares: Vec<f64>,
    /// The number of visits, unless only shares were given.
    pub(crate) visits: Option<f64>,
    /// The unit that the shares were rounded to, such as 0.001. It is 0 for whole visits.
    pub(crate) step: f64,
}

impl Counts {
    /// From a number for each square, starting at GO. Whole numbers are visits.
    ///
    /// # Errors
    ///
    /// There must be 40, none negative, and not sorted by size. Shares must add up to about 1 or 100.
    pub fn new(numbers: &[f64]) -> Result<Self> {
        let refuse = |reason| Err(Error::new(reason));
        if numbers.len() != SQUARES {
            return refuse(Reason::NotFortyNumbers { count: numbers.len() });
        } else if !numbers.iter().all(|&number| is_count(number)) {
            return refuse(Reason::NotACount);
        } else if (0..SQUARES).all(|square| numbers.contains(&(square as f64))) {
            return refuse(Reason::SquaresAlone);
        } else if numbers.is_sorted() != numbers.iter().rev().is_sorted() {
            return refuse(Reason::SortedCounts);
        }

        let total: f64 = numbers.iter().sum();
        if total > 0.0 && numbers.iter().all(|&number| number == number.trunc()) {
            let shares = numbers.iter().map(|visits| visits / total).collect();
            return Ok(Self { shares, visits: Some(total), step: 0.0 });
        }
        let whole = if total < 10.0 { 1.0 } else { 100.0 };
        let (step, shortfall) = (step_of(numbers) / whole, 1.0 - total / whole);
        if total <= 0.0 || shortfall.abs() > TOTAL_TOLERANCE + SQUARES as f64 * step {
            return refuse(Reason::OddTotal { percent: (100.0 * total / whole + 0.5) as u64 });
        }
        // A program that cuts digits off loses about as much from every share, so the shortfall is given back evenly.
        let cut = shortfall.min(SQUARES as f64 * step).max(0.0) / numbers.iter().filter(|&&n| n > 0.0).count() as f64;
        let shares = numbers.iter().map(|&number| if number > 0.0 { number / whole + cut } else { 0.0 }).collect();
        Ok(Self { shares: normalized(shares), visits: None, step })
    }

    /// Reads the numbers as percentages even if they are whole, which would otherwise make them visits.
    pub(super) fn into_percentages(self) -> Self {
        let is_about_100 = self.visits.is_some_and(|total| (total - 100.0).abs() <= SQUARES as f64);
        if is_about_100 { Self { visits: None, step: 0.01, ..self } } else { self }
    }
}

pub fn is_count(number: f64) -> bool {
    (-ROUNDING..=MAX_SAFE_INTEGER as f64).contains(&number)
}

/// The unit of the last decimal that most of the numbers have. Small ones have more decimals when a program prints a
/// fixed number of significant digits.
fn step_of(numbers: &[f64]) -> f64 {
    let visited = || numbers.iter().filter(|&&number| number > ROUNDING);
    let mut scale = 1.0;
    for _ in 0..MOST_DECIMALS {
        let is_whole = |number: &&f64| (*number * scale - (*number * scale + 0.5).trunc()).abs() < 1e-6;
        if 4 * visited().filter(is_whole).count() >= 3 * visited().count() {
            break;
        }
        scale *= 10.0;
    }
    1.0 / scale
}
