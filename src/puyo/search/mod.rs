//! Looking for triggers, solutions and chains.

pub mod generate;
pub mod solve;
pub mod trigger;
