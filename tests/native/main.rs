//! The engines through their public API, against plain references, published figures and kept fixtures.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../reference/mod.rs"]
mod reference;

#[cfg(feature = "monopoly")]
mod monopoly;
#[cfg(feature = "puyo")]
mod puyo;
mod support;
