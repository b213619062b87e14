//! Someone else's answer to Project Euler problem 84, and what is wrong with it.
//!
//! `text` reads the `counts` that a program printed. Each of the known `mistakes` changes a `program`, whose odds are
//! solved exactly. `search` finds those that bring the odds within the `noise` of the counts, and `diagnosis` judges.

pub mod counts;
pub mod diagnosis;
pub mod mistakes;
mod noise;
mod program;
mod search;
mod text;
