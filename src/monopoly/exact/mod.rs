//! The game solved as a Markov chain.

#[cfg(target_arch = "wasm32")]
pub mod investment;
mod markov;
pub mod odds;
pub mod rent;
