//! Someone else's answer to Project Euler problem 84, and what is wrong with it.
//!
//! `text` reads the `counts` that a program printed. Each of the known `mistakes` changes a `program`, whose odds are
//! solved exactly, for the long run or for short `games`. `search` finds those that bring the odds within the `noise` of
//! the counts, which depends on their `visits`. `inquiry` believes one only if no `unknown` mistake fits better, and
//! otherwise points to the `surprises`. `diagnosis` gives the verdict.

pub mod counts;
pub mod diagnosis;
mod games;
mod inquiry;
pub mod mistakes;
mod noise;
mod program;
mod search;
mod surprises;
#[cfg(test)]
mod tests;
mod text;
mod unknown;
mod visits;
