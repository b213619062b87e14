//! Advice on where to put the next pair, for one large chain.
//!
//! The method is the one that the engine ama published: a beam search over the known pairs and several imagined futures,
//! in which a first move is worth the best chains fired below it.

mod beam;
mod futures;
mod judge;
mod outlook;
mod review;
#[cfg(feature = "tuner")]
pub mod tuner;
mod weights;
mod worth;

use serde::Serialize;

use super::trigger::find_triggers;
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::puyo::game::pair::Direction;
use crate::puyo::game::play::play;
use crate::puyo::game::position::{Position, Step};
use crate::puyo::game::standing::{Carried, play_on};
use crate::puyo::kernel::cell::Color;
use outlook::{Outlook, Question, Reach, ranked};

pub const EFFORT: Bounds = Bounds { name: "effort", min: 1, max: 3 };
pub const TARGET: Bounds = Bounds { name: "target", min: 1, max: 10_000_000 };
const USUAL_COLORS: usize = 4;

/// How the coach thinks. Start from the default and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CoachOptions {
    /// 1 to 3, each about four times the work of the one before. The default is 2.
    pub effort: u32,
    /// The points worth firing at. The default is 100,000.
    pub target: u32,
    /// The colors in play. Left empty, they are those seen, made up to four.
    pub colors: Vec<Color>,
}

/// One place for the next pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
}

impl Default for CoachOptions {
    fn default() -> Self {
        Self { effort: 2, target: 100_000, colors: Vec::new() }
    }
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
/// use chainlab::puyo::{CoachOptions, read_position, suggest_moves};
///
/// let (position, _) = read_position("24ik.github.io/pon2/?field=0_.y.....yg....ryg..rrygg.&steps=rb")?;
/// let mut options = CoachOptions::default();
/// options.target = 1000;
/// assert_eq!(suggest_moves(&position, &options)?[0].expected, 1000);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn suggest_moves(position: &Position, options: &CoachOptions) -> Result<Vec<Suggestion>> {
    let colors = colors_in_play(position, options);
    let question = question(position, options, &colors)?;
    let nuisance = &position.queue[..position.queue.len() - question.known.len()];
    let suggestion = |outlook: Outlook| Suggestion {
        column: outlook.first.column(),
        child: outlook.first.child(),
        expected: worth::points(outlook.mean(), options.target),
        plan: [nuisance, &outlook.plan.0].concat(),
    };
    Ok(ranked(&question, &Reach::new(&question.field, options.effort)).into_iter().map(suggestion).collect())
}

/// Judges the queue's first step, which has been played.
pub fn review_move(position: &Position, options: &CoachOptions) -> Result<review::Note> {
    let first_step = Position::new(position.field, position.queue.iter().copied().take(1).collect(), None);
    let after = play_on(&first_step, Carried::default());
    let offered = find_triggers(after.rows, 2)?.first().map_or(0, |best| best.chains).max(after.chains);
    let Some(&Step::Pair(_, Some(played))) = position.queue.first() else {
        return Ok(review::Note { offered, mistake: None });
    };
    let colors = colors_in_play(position, options);
    let question = question(position, options, &colors)?;
    Ok(review::Note {
        offered,
        mistake: review::review(&question, played, &Reach::new(&question.field, options.effort)),
    })
}

fn question<'a>(position: &'a Position, options: &CoachOptions, colors: &'a [Color]) -> Result<Question<'a>> {
    position.check()?;
    EFFORT.check(options.effort.into())?;
    TARGET.check(options.target.into())?;
    let is_pair = |step: &Step| matches!(step, Step::Pair(..));
    let first_pair = position.queue.iter().position(is_pair).ok_or_else(|| Reason::NoPair.of("position.queue"))?;
    let (nuisance, known) = position.queue.split_at(first_pair);
    let field = play(&Position::new(position.field, nuisance.to_vec(), None)).1.field;
    Ok(Question { field, known, colors, target: options.target })
}

fn colors_in_play(position: &Position, options: &CoachOptions) -> Vec<Color> {
    if !options.colors.is_empty() {
        return Color::ALL.into_iter().filter(|color| options.colors.contains(color)).collect();
    }
    let is_dealt =
        |color: &Color| position.queue.iter().any(|step| matches!(step, Step::Pair(pair, _) if pair.contains(color)));
    let is_seen = |color: &Color| !position.field.all_of(*color).is_empty() || is_dealt(color);
    let (mut colors, unseen): (Vec<_>, Vec<_>) = Color::ALL.into_iter().partition(is_seen);
    colors.extend(unseen.into_iter().take(USUAL_COLORS.saturating_sub(colors.len())));
    colors
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puyo::game::pair::Placement;
    use crate::puyo::kernel::cell::Color::{Blue, Green, Red, Yellow};

    fn review_of(first: Step) -> review::Note {
        let queue = vec![first, Step::Pair([Blue, Yellow], None), Step::Pair([Green, Yellow], None)];
        let position = Position::new(".GBYR. .RGBYR .RGBYR .RGBYR".parse().unwrap(), queue, None);
        review_move(&position, &CoachOptions { effort: 1, ..CoachOptions::default() }).unwrap()
    }

    #[test]
    fn a_review_marks_a_chain_fired_too_soon_and_passes_its_own_move() {
        let wasted = review_of(Step::Pair([Red, Green], Placement::new(1, Direction::Up).ok()));
        let mistake = wasted.mistake.expect("five links are far short of the target");
        assert!(wasted.offered == 5 && mistake.cost > 0);
        assert!(review_of(mistake.better).mistake.is_none());
    }

    #[test]
    fn nuisance_is_no_mistake_even_where_it_buries_the_chain() {
        let buried = review_of(Step::Nuisance([5, 1, 1, 1, 1, 2]));
        assert!(buried.offered == 0 && buried.mistake.is_none());
    }
}
