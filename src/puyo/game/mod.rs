//! The rules: chains, scores, pairs, goals and play.

pub mod chain;
#[cfg(target_arch = "wasm32")]
pub mod deal;
pub mod goal;
pub mod pair;
pub mod pattern;
pub mod play;
pub mod position;
pub mod score;
#[cfg(target_arch = "wasm32")]
pub mod timeline;
#[cfg(target_arch = "wasm32")]
pub mod transform;
pub mod turn;
