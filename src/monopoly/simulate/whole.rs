//! A whole simulation in one call.

use super::plan::Plan;
use super::run::Part;
use super::tally::Simulation;
use crate::Result;
use crate::monopoly::game::rules::{Decks, Rules};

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
        let mut part = Part::new(self, 0, 1);
        while part.play_stretch() {}
        part.tally().simulation(&self)
    }
}
