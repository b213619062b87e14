//! Puyo Puyo chains, on a field of 6 columns, 12 visible rows and a hidden 13th.
//!
//! Columns count from 1 at the left. A [`Field`] is parsed from text; a [`Position`] adds a queue and a goal.

pub(crate) mod batch;
pub(crate) mod cell;
mod chain;
mod field;
pub(crate) mod generate;
pub(crate) mod goal;
mod link;
pub(crate) mod mask;
pub(crate) mod pair;
mod play;
mod pop;
pub(crate) mod position;
mod score;
pub(crate) mod solve;
pub(crate) mod text;
pub(crate) mod timeline;
pub(crate) mod trigger;

pub use batch::count_chains_batch;
pub use cell::Color;
pub use chain::{Chain, Group, Link, count_chains, resolve_chain};
pub use field::Field;
pub use generate::generate_chain;
pub use goal::{Goal, GoalKind, Quota, Target};
pub use link::{Format, read_position, write_position};
pub use pair::{Direction, Placement};
pub use play::{Move, Playthrough, Verdict, play_position};
pub use position::{Position, Step};
pub use solve::{SearchLimits, Solutions, solve_puzzle};
pub use trigger::{AddedPuyo, Trigger, find_triggers};
