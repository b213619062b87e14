#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod bounds;
mod error;
pub mod monopoly;
#[cfg(target_arch = "wasm32")]
mod wasm;
pub use error::{Error, ErrorCode, Result};
