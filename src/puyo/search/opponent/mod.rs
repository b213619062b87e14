//! The computer's side of a match, and what the page shows and says of one.
//!
//! `view` holds what a side may know. From there `lines` plays out what it could do, `evaluation` judges where each line
//! ends, and `choice` weighs that against the coach's opinion of the building.

mod choice;
mod evaluation;
mod features;
mod forecast;
mod lines;
pub mod moment;
mod reason;
#[cfg(feature = "tuner")]
mod sparring;
pub mod story;
pub mod style;
#[cfg(feature = "tuner")]
pub mod trainer;
pub mod turning_point;
mod view;

use serde::Serialize;

use crate::Result;
use crate::error::Reason;
use crate::puyo::game::clock::Clock;
use crate::puyo::game::pair::{Direction, Pair};
use crate::puyo::game::versus::{Match, Replay};
use choice::choose;
use evaluation::TRAINED;
pub use reason::MatchReason;
use style::{LEVEL, Style};
use view::View;

/// How the computer plays. Start from the default and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchOptions {
    /// From 1, a beginner, to 5, the strongest. The default is 5.
    pub level: u32,
}

/// A move in a match, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MatchSuggestion {
    /// The axis's column, from 1 at the left.
    pub column: usize,
    /// Where the child lies.
    pub child: Direction,
    /// What the move does.
    pub reason: MatchReason,
    /// The links that it fires.
    pub chains: u32,
    /// The nuisance that they make.
    pub nuisance: u32,
    /// The nuisance that is coming, with all that a running chain will add.
    pub incoming: u32,
    /// After the move, the longest chain that three more puyo could fire.
    pub reach: u32,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self { level: LEVEL.max as u32 }
    }
}

/// The computer's move for the side on turn. It uses only what a player could know, and never waits.
///
/// # Errors
///
/// As for [`play_match`](crate::puyo::play_match). The level must be 1 to 5, and the match must not be over.
///
/// ```
/// use chainlab::puyo::{Color::Red, Direction, Match, MatchMove, MatchOptions, MatchReason, Placement, Step};
///
/// let mut game = Match::new(vec![Step::Pair([Red, Red], None)]);
/// game.fields = [".Y.... .YG... .RYG.. RRYGG.".parse()?; 2];
/// let fire = Step::Pair([Red, Red], Some(Placement::new(1, Direction::Up)?));
/// game.moves = [vec![MatchMove::Place(fire), MatchMove::Wait(9)], vec![MatchMove::Wait(11)]];
/// let best = chainlab::puyo::suggest_match_move(&game, &MatchOptions::default())?;
/// assert_eq!((best.reason, best.nuisance, best.incoming), (MatchReason::Offsets, 15, 15));
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn suggest_match_move(game: &Match, options: &MatchOptions) -> Result<MatchSuggestion> {
    let (style, mut replay) = (Style::of_level(options.level)?, Replay::new(game)?);
    let turn = replay.finish()?;
    turn.and_then(|side| suggestion(&replay.clock, &replay.pairs, side, style))
        .ok_or_else(|| Reason::MatchOver.of("match"))
}

fn suggestion(clock: &Clock, pairs: &[Pair], side: usize, style: &Style) -> Option<MatchSuggestion> {
    let view = View::new(clock, pairs, side, style.sight);
    Some(reason::explained(&view, &choose(&view, style, &TRAINED)?))
}
