//! The boundary with JavaScript. An export checks its arguments, makes one call and converts the result.
//!
//! Exports named `page_…` and `Page…` serve chainlab's own page, and the npm package leaves them out.

mod argument;
mod bytes;
#[cfg(feature = "monopoly")]
pub mod monopoly;
#[cfg(feature = "puyo")]
pub mod puyo;
mod reply;

use wasm_bindgen::prelude::*;

#[cfg(not(target_feature = "simd128"))]
compile_error!(
    "chainlab needs `-Ctarget-feature=+simd128`; a RUSTFLAGS variable replaces the flags in .cargo/config.toml"
);

#[wasm_bindgen(typescript_custom_section)]
const ERROR_TYPES: &str = include_str!("error.d.ts");

#[wasm_bindgen]
extern "C" {
    /// The clock of a window, a worker and Node alike.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// The most bytes of text that any reader takes.
#[wasm_bindgen]
pub fn page_text_limit() -> usize {
    crate::text::MAX_TEXT_BYTES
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
