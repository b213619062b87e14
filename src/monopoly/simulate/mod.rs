//! The game played with dice.

mod counters;
mod deck;
mod dice;
mod lanes;
mod random;
pub mod run;
mod solo;
pub mod tally;
pub mod whole;
