//! Someone else's answer to Baekjoon problem 11559: the `grids` to try it on, the `smaller` ones to try once it fails,
//! and the known `mistakes`, each of which changes a plain `program`.

pub mod grid;
pub mod grids;
pub mod mistakes;
mod program;
pub mod smaller;
#[cfg(test)]
mod tests;
