//! The game played with dice.

mod counters;
mod deck;
mod dice;
mod lanes;
mod random;
#[cfg(target_arch = "wasm32")]
pub mod report;
pub mod run;
mod solo;
pub mod tally;
#[cfg(target_arch = "wasm32")]
mod trust;
pub mod whole;
