//! The boundary with JavaScript. An export checks its arguments, makes one call and converts the result.
//!
//! Exports named `page_…` and `Page…` serve chainlab's own page, and the npm package leaves them out.

mod argument;
mod bytes;
mod check;
mod gif;
mod monopoly;
mod monopoly_page;
mod picture;
mod position;
mod practice;
mod puyo;
mod puyo_page;
mod reply;
mod rules;

use wasm_bindgen::prelude::*;

pub use check::{diagnose_counts, test_grids};
pub use monopoly::{arrivals, exact_odds, odds_from, rent_table, simulate, transition_matrix};
pub use picture::read_picture;
pub use practice::{find_patterns, pattern_queue, review_game, suggest_moves};
pub use puyo::{
    count_chains, count_chains_batch, find_triggers, generate_chain, generate_puzzle, play_position, read_position,
    resolve_chain, solve_puzzle, write_position,
};

#[cfg(not(target_feature = "simd128"))]
compile_error!(
    "chainlab needs `-Ctarget-feature=+simd128`; a RUSTFLAGS variable replaces the flags in .cargo/config.toml"
);

#[wasm_bindgen(typescript_custom_section)]
const API_TYPES: &str = include_str!("api.d.ts");

#[wasm_bindgen(typescript_custom_section)]
const PAGE_TYPES: &str = include_str!("page.d.ts");

#[wasm_bindgen]
extern "C" {
    /// The clock of a window, a worker and Node alike.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Calls `work` at least once, and then until it returns false or time is up. Tells whether it returned false.
fn work_for(milliseconds: &JsValue, mut work: impl FnMut() -> bool) -> crate::Result<bool> {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = now() + argument::Argument::new("milliseconds", milliseconds).amount()?;
    while work() {
        if now() >= deadline {
            return Ok(false);
        }
    }
    Ok(true)
}
