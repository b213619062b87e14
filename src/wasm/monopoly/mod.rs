//! The Monopoly exports.

mod check;
mod lesson;
mod odds;
mod outlook;
mod owners;
mod page;
mod ring;
mod rules;

use wasm_bindgen::prelude::*;

pub use check::diagnose_counts;
pub use odds::{arrivals, exact_odds, odds_from, rent_table, simulate, transition_matrix};
pub use outlook::rent_outlook;
pub use ring::ring_odds;

#[wasm_bindgen(typescript_custom_section)]
const ARGUMENT_TYPES: &str = include_str!("arguments.d.ts");
