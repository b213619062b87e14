//! A whole simulation in one call.

use serde::Serialize;

use super::run::{Plan, Share};
use crate::Result;
use crate::monopoly::game::rules::{Decks, Rules};

/// What a simulation counted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulation {
    /// The seed that gives these counts again.
    pub seed: u64,
    /// Throws made.
    pub rolls: u64,
    /// Visits counted: `rolls`, or games x turns for [`Unit::Turn`](crate::monopoly::Unit::Turn).
    pub total: u64,
    /// Visits to the 40 squares from GO. Square 10 is visiting and jailed together.
    pub counts: Vec<u64>,
    /// `counts` over `total`.
    pub probabilities: Vec<f64>,
    /// Standard errors: 1.96 of them either side is a 95% interval. `None` below 8 games or 1,000 visits.
    pub errors: Option<Vec<f64>>,
    /// The part of `probabilities[10]` spent jailed.
    pub in_jail: f64,
    /// The three likeliest squares, two digits each. Ties go to the lower square.
    pub modal: String,
}

/// Plays `games` games of `turns` turns with two dice of `faces` sides, and counts the visits to each square.
///
/// One seed gives the same counts on every platform, and in every later version.
///
/// # Errors
///
/// `faces` must be 1 to 100, games x turns 1 to 10^11, `seed` below 2^53, and the [`Rules`] consistent.
///
/// ```
/// use chainlab::monopoly::{Decks, Rules, simulate};
///
/// assert_eq!(simulate(4, 10_000, 1000, Rules::EULER, Decks::Cycled, 84)?.modal, "101524");
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn simulate(faces: u32, games: u64, turns: u64, rules: Rules, decks: Decks, seed: u64) -> Result<Simulation> {
    Plan::new(faces, games, turns, rules, decks, seed).map(Plan::simulate)
}

impl Plan {
    pub fn simulate(self) -> Simulation {
        let mut share = Share::new(self, 0, 1);
        while share.play_stretch() {}
        share.tally().simulation(&self)
    }
}
