//! A game in progress: who owns what, what each should build, and what a trade would change.

pub mod advice;
pub mod building;
pub mod edit;
pub mod estate;
pub mod outlook;
pub mod risk;
pub mod sets;
pub mod shortage;
pub mod stock;
#[cfg(test)]
mod testing;
pub mod trade;
