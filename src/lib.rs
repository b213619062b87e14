//! Two kinds of chain, fast in the browser and natively.
//!
//! | Feature | Gives |
//! | --- | --- |
//! | `puyo` | The module `puyo`, which resolves, finds, solves and generates Puyo Puyo chains |
//! | `monopoly` | The module `monopoly`, which simulates and solves the walk round the Monopoly board |
//! | `wasm` | In a build for wasm, the JavaScript exports of the games that are on |
//!
//! All three are on by default. The games know nothing of each other or of JavaScript, and are deterministic given a
//! seed. Whatever they refuse comes back as an [`Error`].

// A smaller build leaves out the callers of some code. Linting the whole build for wasm finds what really is unused.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "puyo", feature = "monopoly", feature = "wasm")),
    allow(dead_code, unused_imports)
)]

mod bounds;
mod error;
#[cfg(feature = "monopoly")]
pub mod monopoly;
#[cfg(feature = "puyo")]
pub mod puyo;
mod text;
// Public only so that the browser tests can call the exports; it is no part of the Rust API.
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod wasm;

pub use error::{Error, ErrorCode, Result};

#[cfg(all(doctest, feature = "puyo", feature = "monopoly"))]
#[doc = include_str!("../docs/api.md")]
struct ExamplesInTheManual;
