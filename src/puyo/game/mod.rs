//! The rules: chains, scores, pairs, goals and play.

pub mod chain;
pub mod goal;
pub mod pair;
pub mod play;
pub mod position;
pub mod score;
pub mod timeline;
