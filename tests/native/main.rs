//! The engines through their public API, against plain references, published figures and kept fixtures.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../reference/mod.rs"]
mod reference;

mod chains;
mod coaching;
mod compose;
mod counts_forms;
mod counts_text;
mod exact;
mod forecast;
mod generate;
mod grid_text;
mod pictures;
mod practice;
mod puzzles;
mod simulate;
mod support;
mod test_grids;
mod urls;
