//! The Puyo exports.

mod chains;
mod check;
mod gif;
mod page;
mod picture;
mod position;
mod practice;
mod search;
mod versus;

use wasm_bindgen::prelude::*;

pub use chains::{
    count_chains, count_chains_batch, find_triggers, generate_chain, generate_puzzle, play_position, read_position,
    resolve_chain, solve_puzzle, write_position,
};
pub use check::test_grids;
pub use picture::read_picture;
pub use practice::{find_patterns, pattern_queue, review_game, suggest_moves};
pub use versus::{play_match, suggest_match_move};

#[wasm_bindgen(typescript_custom_section)]
const ARGUMENT_TYPES: &str = include_str!("arguments.d.ts");
