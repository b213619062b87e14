//! The rules: chains, scores, pairs, goals and play.

pub mod chain;
pub mod clock;
pub mod deal;
pub mod fates;
pub mod goal;
pub mod miss;
pub mod pair;
pub mod pattern;
pub mod play;
pub mod position;
pub mod score;
pub mod standing;
pub mod timeline;
pub mod transform;
pub mod turn;
pub mod versus;
