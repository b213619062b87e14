//! Monopoly as a Markov chain: one token, no money, two dice (Project Euler problem 84).
//!
//! [`simulate()`] plays it, [`exact_odds`] solves it, and [`rent_table`] prices the answer.

pub(crate) mod exact;
pub(crate) mod game;
pub(crate) mod simulate;

pub use exact::odds::{Odds, exact_odds};
pub use exact::rent::{Rent, rent_table};
pub use game::rules::{Decks, Jail, Rules, Unit};
pub use simulate::whole::{Simulation, simulate};
