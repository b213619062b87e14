//! A game's mistakes, each as a fact that can be seen on the field.
//!
//! What happened over the whole game first makes some moves suspect. Only then is the coach asked. A suspect move is a
//! mistake if a move that the coach prefers, seeing the same pairs, would have avoided what happened.

mod losses;
mod retry;
mod reviewer;

use serde::Serialize;

use super::options::{Coach, CoachOptions};
use super::reason::MoveReason;
use crate::Result;
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::place::Place;
use losses::SlowLoss;
use retry::Retry;
use reviewer::Reviewer;

/// A game, judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Review {
    /// One for each step played.
    pub moves: Vec<ReviewedMove>,
}

/// What a review says of one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// After it, the longest chain that three more puyo could fire.
    pub reach: u32,
    /// The links that it fired.
    pub chains: u32,
    /// What it did. Nuisance has no reason.
    pub reason: Option<MoveReason>,
    /// Whether it fired the chain that was aimed at, through the form if there is one.
    pub meets_aim: bool,
    /// What was wrong with it, if anything.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "MoveMistake | null"))]
    pub mistake: Option<Mistake>,
}

/// A move that another would have bettered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    all(feature = "wasm", target_arch = "wasm32"),
    derive(tsify::Tsify),
    tsify(missing_as_null, rename = "MoveMistake")
)]
#[non_exhaustive]
pub struct Mistake {
    /// What went wrong.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "MoveMistakeKind"))]
    pub kind: MistakeKind,
    /// The coach's best move that avoids it.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "PairStep"))]
    pub better: Step,
    /// What that move does.
    pub better_reason: MoveReason,
    /// Every move that avoids it.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "PairStep[]"))]
    pub alternatives: Vec<Step>,
    /// Where to look, on the field as it was when the move landed.
    pub cells: Vec<Place>,
    /// For a broken form, the color that those cells needed, if they needed a certain one. It is written as a letter.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "string | null"))]
    pub color: Option<Color>,
}

/// Where several are true of a move, it is the first of them here. The manual explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(rename = "MoveMistakeKind"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// It filled column 3, and another move survived.
    ToppedOut,
    /// It fired less than the aim, and part of the chain went with that.
    FiredEarly,
    /// The form could be made before it, and not after.
    BrokeForm,
    /// Much of the chain went out of reach, at once or over a few moves, and was not won back with a gain in six more.
    Buried,
    /// It could have fired the aim. Of several such moves in a row, only the first is marked.
    MissedFire,
    /// It is the first of six moves that added nothing to the reach or the form.
    Drifted,
}

/// A reviewed move, with what the page needs to have its mistake put right.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct JudgedMove {
    /// What `review_game` says of it.
    reviewed: ReviewedMove,
    /// For a chain that was buried a little at a time, all the moves that did it.
    slow_loss: Option<SlowLoss>,
    /// For a mistake, every place that the pair can reach.
    retries: Vec<Retry>,
}

/// Judges each step that can be played, on the three that were in sight. The goal is ignored.
///
/// # Errors
///
/// The position and the options must be within their limits.
///
/// ```
/// use chainlab::puyo::{CoachOptions, Direction, MistakeKind, Placement, Position, Step, review_game};
/// use chainlab::puyo::Color::Red;
///
/// let elsewhere = Step::Pair([Red, Red], Some(Placement::new(6, Direction::Up)?));
/// let game = Position::new(".Y.... .YG... .RYG.. RRYGG.".parse()?, vec![elsewhere], None);
/// let mut options = CoachOptions::default();
/// options.links = Some(3);
/// let mistake = review_game(&game, &options)?.moves.remove(0).mistake;
/// assert_eq!(mistake.map(|mistake| mistake.kind), Some(MistakeKind::MissedFire));
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn review_game(position: &Position, options: &CoachOptions) -> Result<Review> {
    let mut moves = Vec::new();
    review_each(position, options, |judged| moves.push(judged.reviewed))?;
    Ok(Review { moves })
}

/// The same, handing on each move as soon as it is judged.
pub fn review_each(position: &Position, options: &CoachOptions, on_move: impl FnMut(JudgedMove)) -> Result<()> {
    let coach = Coach::new(position, options)?;
    let mut reviewer = Reviewer::new(&coach, position);
    (0..reviewer.line.effects.len()).map(|index| reviewer.judge(index)).for_each(on_move);
    Ok(())
}
