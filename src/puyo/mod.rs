//! Puyo Puyo chains, on a field of 6 columns, 12 visible rows and a hidden 13th.
//!
//! Columns count from 1 at the left. A [`Field`] is parsed from text; a [`Position`] adds a queue and a goal.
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

pub(crate) mod check;
pub(crate) mod game;
pub(crate) mod kernel;
pub(crate) mod picture;
pub(crate) mod search;
pub(crate) mod text;
mod url;

pub use check::grids::test_grids;
pub use game::chain::{Chain, Group, Link, count_chains, resolve_chain};
pub use game::goal::{Goal, GoalKind, Quota, Target};
pub use game::pair::{Direction, Placement};
pub use game::pattern::{find_patterns, find_patterns_in_either_order, pattern_queue};
pub use game::play::{Move, Playthrough, play_position};
pub use game::position::{Position, Step};
pub use game::turn::Verdict;
pub use game::versus::{Match, MatchMove, MatchOutcome, MatchSide, MatchState, play_match};
pub use kernel::batch::count_chains_batch;
pub use kernel::cell::Color;
pub use kernel::field::Field;
pub use kernel::place::Place;
pub use picture::{Area, PicturedField, read_picture};
pub use search::coach::form::Form;
pub use search::coach::options::CoachOptions;
pub use search::coach::review::{Mistake, MistakeKind, Review, ReviewedMove, review_game};
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use search::coach::tuner;
pub use search::coach::{MoveReason, PreparedLink, Suggestion, suggest_moves};
pub use search::compose::{Puzzle, Theme, generate_puzzle};
pub use search::generate::generate_chain;
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use search::opponent::trainer;
pub use search::opponent::{MatchOptions, MatchReason, MatchSuggestion, suggest_match_move};
pub use search::solve::{SearchLimits, Solutions, solve_puzzle};
pub use search::trigger::{AddedPuyo, Trigger, find_triggers};
pub use url::{Format, read_position, write_position};
