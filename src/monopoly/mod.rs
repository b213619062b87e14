//! Monopoly as a Markov chain: one token, no money, two dice (Project Euler problem 84).
//!
//! [`simulate`] plays it, [`exact_odds`] solves it, and [`rent_table`] prices the answer.

pub(crate) mod board;
mod card;
mod counters;
mod deck;
mod dice;
mod exact;
mod lanes;
mod markov;
mod random;
pub(crate) mod rent;
pub(crate) mod rules;
pub(crate) mod run;
mod simulate;
mod solo;
pub(crate) mod tally;
mod token;

pub use exact::{Odds, exact_odds};
pub use rent::{Rent, rent_table};
pub use rules::{Decks, Jail, Rules, Unit};
pub use simulate::{Simulation, simulate};
