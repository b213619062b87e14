//! A class on Markov chains, on a small ring or on the real board.

pub mod band;
pub mod board;
pub mod entries;
pub mod luck;
pub mod ring;
pub mod ring_odds;
pub mod spread;
#[cfg(test)]
mod testing;
pub mod ways;
