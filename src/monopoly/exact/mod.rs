//! The game solved as a Markov chain.

pub mod arrivals;
pub mod exposure;
pub mod forecast;
pub mod investment;
pub mod long_run;
pub mod markov;
pub mod matrix;
pub mod odds;
pub mod rent;
pub mod states;
