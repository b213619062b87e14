//! The game solved as a Markov chain.

pub mod arrivals;
pub mod forecast;
#[cfg(target_arch = "wasm32")]
pub mod investment;
mod markov;
pub mod odds;
pub mod rent;
#[cfg(target_arch = "wasm32")]
pub mod spread;
pub mod states;
