//! The game played with dice.

mod counters;
mod deck;
mod dice;
mod lanes;
mod moves;
pub mod plan;
mod random;
pub mod report;
pub mod run;
mod solo;
pub mod tally;
pub mod trust;
#[cfg(test)]
mod varied;
pub mod whole;
