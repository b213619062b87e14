//! The game solved as a Markov chain.

mod markov;
pub mod odds;
pub mod rent;
