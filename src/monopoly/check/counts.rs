//! A program's 40 numbers, checked and turned into shares of all visits.

use crate::Result;
use crate::bounds::MAX_SAFE_INTEGER;
use crate::error::{Error, Reason};
use crate::monopoly::exact::matrix::normalized;
use crate::monopoly::game::board::SQUARES;

/// A program that solves for the odds may print a share this far below zero for Go to Jail.
const ROUNDING: f64 = 1e-9;
/// The sum of the shares may be this far from 1, besides what their rounding explains.
const TOTAL_TOLERANCE: f64 = 0.005;
/// However rough the shares are, their rounding explains no more than this.
const MOST_ROUNDING: f64 = 0.95;
/// Shares with this many decimals are as good as exact.
const MOST_DECIMALS: i32 = 9;
/// Digits beyond these are the noise of floating point, as in 2.7900000000000005.
const MOST_DIGITS: usize = 13;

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
        if total <= 0.0 || shortfall.abs() > TOTAL_TOLERANCE + (SQUARES as f64 * step).min(MOST_ROUNDING) {
            return refuse(odd_total(100.0 * total / whole));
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

fn odd_total(percent: f64) -> Reason {
    let percent = percent.max(0.0);
    // JavaScript has no larger whole number, and would get no reason at all.
    let whole = (percent.round() as u64).min(MAX_SAFE_INTEGER);
    let rounded: f64 =
        if percent < 1000.0 { format!("{percent:.2e}").parse().unwrap_or(percent) } else { percent.round() };
    let precise = if rounded > 0.0 && rounded < ROUNDING { format!("{rounded:e}") } else { rounded.to_string() };
    Reason::OddTotal { percent: whole, precise }
}

/// The coarsest unit that any of the numbers was rounded to. With a fixed number of significant digits, that is the
/// largest number's.
fn step_of(numbers: &[f64]) -> f64 {
    let written: Vec<(i32, i32)> =
        numbers.iter().filter(|&&number| number > 0.0).map(|&number| digits_of(number)).collect();
    // Some numbers end in zeros by chance, and a few may have more digits, such as the 1e-17 of Go to Jail.
    let usual = |mut lengths: Vec<i32>| {
        lengths.sort();
        let length = lengths.get(lengths.len().saturating_sub(1) * 3 / 4).copied().unwrap_or(0);
        (length, lengths.iter().filter(|&&other| other == length).count())
    };
    let (digits, with_digits) = usual(written.iter().map(|&(digits, _)| digits).collect());
    let (decimals, with_decimals) = usual(written.iter().map(|&(digits, power)| digits - 1 - power).collect());
    let largest_power = written.iter().map(|&(_, power)| power).max().unwrap_or(0);
    let decimals = if with_digits > with_decimals { digits - 1 - largest_power } else { decimals };
    1.0 / 10_f64.powi(decimals.clamp(0, MOST_DECIMALS))
}

/// How many decimals it takes to write the number. For a multiple of ten it is negative.
pub(super) fn decimals_of(number: f64) -> i32 {
    let (digits, power) = digits_of(number);
    digits - 1 - power
}

/// The number of significant digits, and the power of ten of the first.
fn digits_of(number: f64) -> (i32, i32) {
    let text = format!("{number:.*e}", MOST_DIGITS - 1);
    let (digits, power) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.trim_end_matches('0').bytes().filter(u8::is_ascii_digit).count() as i32, power.parse().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The step of shares from 0.006 to 0.045, with this one for Jail, after each is printed.
    fn step(jail: f64, print: fn(f64) -> String) -> f64 {
        let mut shares: Vec<f64> = (0..SQUARES).map(|square| 2.1234567 + (square * 7 % 13) as f64).collect();
        shares[10] = 0.0;
        let mut shares: Vec<f64> = normalized(shares).iter().map(|share| share * (1.0 - jail)).collect();
        shares[10] = jail;
        Counts::new(&shares.into_iter().map(|share| print(share).parse().unwrap()).collect::<Vec<_>>()).unwrap().step
    }

    #[test]
    fn the_step_is_the_coarsest_rounding_of_any_share() {
        assert_eq!(step(0.062_345, |share| format!("{share:.4}")), 1e-4);
        assert_eq!(step(0.12, |share| format!("{share:.4}")), 1e-4);
        assert_eq!(step(0.062_345, |share| format!("{:.0}e-2", 1e4 * share)), 1e-4);
        assert_eq!(step(0.062_345, |share| format!("{share:.2e}")), 1e-4);
        assert_eq!(step(0.123_456, |share| format!("{share:.2e}")), 1e-3);
        assert_eq!(step(0.062_345, |share| format!("{share}")), 1e-9);
    }
}
