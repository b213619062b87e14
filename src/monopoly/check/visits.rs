//! How many visits are behind a program's shares, as far as their digits tell.

use super::counts::Counts;

/// A share that was worked out in single precision may be this far off, however many digits are printed.
const SINGLE_PRECISION: f64 = 2e-8;
/// A share must be within this many visits of a whole number. Forty of them never are by chance.
const LOOSEST: f64 = 0.2;
/// Simpler fractions, such as the thirds that one face gives, are an exact solution's.
const FEWEST: f64 = 40.0;

/// The most visits that so many digits could show.
pub fn most_shown(counts: &Counts) -> f64 {
    LOOSEST / counts.step.max(SINGLE_PRECISION)
}

/// The fewest visits of which every share is a whole number, if the digits are enough to show it.
pub fn shown(counts: &Counts) -> Option<f64> {
    let most = most_shown(counts);
    let fits = |&visits: &f64| {
        let is_whole =
            |share: &f64| (share * visits - (share * visits).round_ties_even()).abs() <= LOOSEST * visits / most;
        counts.shares.iter().all(is_whole)
    };
    (1..=most as u32).map(f64::from).find(fits).filter(|&visits| visits >= FEWEST)
}
