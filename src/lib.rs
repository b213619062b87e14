//! Two kinds of chain, fast in the browser and natively.
//!
//! [`puyo`] resolves, finds, solves and generates Puyo Puyo chains:
//!
//! ```
//! use chainlab::puyo::{Field, count_chains};
//!
//! let sample: Field = "
//!     .Y....
//!     .YG...
//!     RRYG..
//!     RRYGG.".parse()?;
//! assert_eq!(count_chains(sample), 3);
//! # Ok::<(), chainlab::Error>(())
//! ```
//!
//! [`monopoly`] simulates and solves the walk round the Monopoly board:
//!
//! ```
//! use chainlab::monopoly::{Decks, Rules, exact_odds, simulate};
//!
//! let simulated = simulate(6, 1000, 300, Rules::EULER, Decks::Cycled, 84)?;
//! let exact = exact_odds(6, Some(300), Rules::EULER)?;
//! assert!((simulated.probabilities[10] - exact.probabilities[10]).abs() < 0.002);
//! # Ok::<(), chainlab::Error>(())
//! ```
//!
//! The two know nothing of each other or of JavaScript, and are deterministic given a seed.
//! Whatever they refuse comes back as an [`Error`].

// Code that only `wasm` calls looks unused in a native build. Linting for wasm finds what really is unused.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod bounds;
mod error;
pub mod monopoly;
pub mod puyo;
mod text;
// Public only so that the browser tests can call the exports; it is no part of the Rust API.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use error::{Error, ErrorCode, Result};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ExamplesInTheManual;
