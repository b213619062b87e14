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
#[cfg(test)]
mod testing;
pub mod trust;
pub mod whole;
