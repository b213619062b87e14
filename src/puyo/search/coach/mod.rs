//! Advice on where to put the next pair, and a review of the moves played.
//!
//! The search is the one that the engine ama published: a beam down the known pairs and several imagined futures, in
//! which a first move is worth the best chains fired below it. What is *said* of a move comes from `effect`, which
//! checks it on the field, and from `foresight`, which checks it on the plan.

pub mod aim;
pub mod beam;
mod effect;
mod foresight;
pub mod form;
pub mod futures;
pub mod judge;
pub mod options;
pub mod outlook;
pub mod progress;
pub mod reach;
mod reason;
mod reroute;
pub mod review;
#[cfg(test)]
mod signature;
#[cfg(feature = "tuner")]
pub mod tuner;
pub mod weights;

use serde::Serialize;

use crate::Result;
use crate::error::Reason;
use crate::puyo::game::pair::Direction;
use crate::puyo::game::play::play;
use crate::puyo::game::position::{Position, Step};
use effect::Situation;
use foresight::Foresight;
pub use foresight::PreparedLink;
use options::{Coach, CoachOptions};
use outlook::{Outlook, ranked};
pub use reason::MoveReason;

/// One place for the next pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Suggestion {
    /// The axis's column, from 1 at the left.
    pub column: usize,
    /// Where the child lies.
    pub child: Direction,
    /// The points of a chain that, fired now, would be as good as what the coach foresees from here.
    pub expected: u32,
    /// A line that it foresaw, starting with this move, after any nuisance that falls before it. The pairs after the queue's are imagined.
    pub plan: Vec<Step>,
    /// What the move does.
    pub reason: MoveReason,
    /// The links that it fires.
    pub chains: u32,
    /// After it, the longest chain that three more puyo could fire.
    pub reach: u32,
    /// The links that the last step of its plan fires.
    pub planned: u32,
    /// The link of that chain that needs one of its puyo, if one does.
    pub prepares: Option<PreparedLink>,
}

/// Every distinct placement of the queue's first pair that can be reached and survived, best first.
///
/// The queue is what the player can see. Its placements and the goal are ignored, and the answer depends on nothing else.
///
/// # Errors
///
/// The queue must have a pair, and the options must be within their ranges.
///
/// ```
/// use chainlab::puyo::{CoachOptions, MoveReason, read_position, suggest_moves};
///
/// let (position, _) = read_position("24ik.github.io/pon2/?field=0_.y.....yg....ryg..rrygg.&steps=rb")?;
/// let mut options = CoachOptions::default();
/// options.links = Some(3);
/// let best = &suggest_moves(&position, &options)?[0];
/// assert_eq!((best.reason, best.chains, best.expected), (MoveReason::Fires, 3, 1000));
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn suggest_moves(position: &Position, options: &CoachOptions) -> Result<Vec<Suggestion>> {
    let coach = Coach::new(position, options)?;
    let is_pair = |step: &Step| matches!(step, Step::Pair(..));
    let first_pair = position.queue.iter().position(is_pair).ok_or_else(|| Reason::NoPair.of("position.queue"))?;
    let (nuisance, known) = position.queue.split_at(first_pair);
    let field = play(position.field, nuisance).field;
    let before = Situation::new(field, &coach);
    let suggestion = |outlook: Outlook| {
        let outlook = outlook.with_own_plan(field);
        let effect = before.play(known[0].placed(outlook.first))?;
        let foresight = Foresight::of(&effect, &before, &outlook);
        Some(Suggestion {
            column: outlook.first.column(),
            child: outlook.first.child(),
            expected: coach.size.points(outlook.worth),
            plan: [nuisance, &outlook.plan].concat(),
            reason: effect.reason(&before, &foresight),
            chains: effect.fired.links,
            reach: effect.after.reach.length(),
            planned: foresight.planned,
            prepares: foresight.prepares,
        })
    };
    Ok(ranked(&coach.question(field, known, false)).into_iter().filter_map(suggestion).collect())
}
