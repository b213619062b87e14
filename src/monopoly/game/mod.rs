//! The one description of the game, which is both solved and played.

pub mod board;
pub mod card;
pub mod rules;
pub mod switch;
pub mod token;
