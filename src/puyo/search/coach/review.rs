//! A game's mistakes, each as a fact that can be seen on the field.
//!
//! What happened over the whole game first makes some moves suspect. Only then is the coach asked. A suspect move is a
//! mistake if a move that the coach prefers, seeing the same pairs, would have avoided what happened.

use serde::Serialize;

use super::aim::Size;
use super::effect::{Effect, Foresight, MoveReason, Situation};
use super::options::{Coach, CoachOptions};
use super::outlook::{STEPS_IN_SIGHT, ranked};
use crate::Result;
use crate::puyo::game::pair::{DEATH_CELL, Placement, Placements};
use crate::puyo::game::play::play;
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::place::{Place, places};

/// A chain that is won back within this many moves was not lost. This many moves in a row that add nothing are a drift.
const PATIENCE: usize = 6;
/// The chain in reach counts as lost when it falls by half, but the fall needed is kept within these numbers of links.
const FALL: [u32; 2] = [2, 4];
/// Covering a trigger counts as a plan only if it later gains this many links over the coach's move, since digging the
/// trigger out again gains about one link by itself.
const GAIN_FROM_COVERING: u32 = 2;
/// For the largest chain, firing is early only if waiting was worth this much more.
const CLEAR_GAIN: f64 = 0.1;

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
    /// Much of the chain went out of reach, and was not won back with a gain in six moves.
    Buried,
    /// It could have fired the aim. Of several such moves in a row, only the first is marked.
    MissedFire,
    /// It is the first of six moves that added nothing to the reach or the form.
    Drifted,
}

struct Reviewer<'a> {
    coach: &'a Coach,
    queue: &'a [Step],
    start: Situation<'a>,
    effects: Vec<Effect<'a>>,
    /// The moves before this one belong to a mistake that has been named.
    named_until: usize,
    has_missed_fire: bool,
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
    review_each(position, options, |reviewed| moves.push(reviewed))?;
    Ok(Review { moves })
}

/// The same, handing on each move as soon as it is judged.
pub fn review_each(position: &Position, options: &CoachOptions, mut on_move: impl FnMut(ReviewedMove)) -> Result<()> {
    let (coach, queue) = (&Coach::new(position, options)?, &position.queue[..]);
    let played = play(position.field, queue).moves.len();
    let start = Situation::new(position.field, coach);
    let mut game = Reviewer { coach, queue, start, effects: Vec::new(), named_until: 0, has_missed_fire: false };
    for (index, &step) in queue[..played].iter().enumerate() {
        game.effects.extend(game.before(index).play(step));
    }
    (0..played).for_each(|index| on_move(game.judge(index)));
    Ok(())
}

impl<'a> Reviewer<'a> {
    fn before(&self, index: usize) -> &Situation<'a> {
        index.checked_sub(1).map_or(&self.start, |last| &self.effects[last].after)
    }

    fn judge(&mut self, index: usize) -> ReviewedMove {
        let is_pair = matches!(self.queue[index], Step::Pair(..));
        let mistake = is_pair.then(|| self.mistake(index)).flatten();
        let (played, size) = (&self.effects[index], self.coach.size);
        let kind = mistake.as_ref().map(|mistake| mistake.kind);
        self.has_missed_fire |= kind == Some(MistakeKind::MissedFire);
        self.has_missed_fire &= !size.is_met_by(played.fired);
        if matches!(kind, Some(MistakeKind::Drifted | MistakeKind::Buried | MistakeKind::FiredEarly)) {
            self.named_until = index + self.idle_moves(index).max(PATIENCE);
        }
        ReviewedMove {
            reach: played.after.reach.length(),
            chains: played.fired.links,
            reason: is_pair.then(|| played.reason(self.before(index), Foresight::default())),
            meets_aim: self.coach.aim().is_met_by(played.fired),
            mistake,
        }
    }

    fn mistake(&self, index: usize) -> Option<Mistake> {
        use MistakeKind::*;
        let (before, played) = (self.before(index), &self.effects[index]);
        let suspected: Vec<_> = [ToppedOut, FiredEarly, BrokeForm, Buried, MissedFire, Drifted]
            .into_iter()
            .filter(|&kind| self.is_suspected(kind, index))
            .collect();
        let known = &self.queue[index..self.queue.len().min(index + STEPS_IN_SIGHT)];
        let question = self.coach.question(before.field, known, index + known.len() < self.queue.len());
        let outlooks = if suspected.is_empty() { return None } else { ranked(&question) };
        let own =
            outlooks.iter().position(|other| played.step.placed(other.first).land(before.field) == Some(played.landed));
        let own_worth = own.map_or(f64::MIN, |rank| outlooks[rank].worth);
        suspected.into_iter().find_map(|kind| {
            let is_largest = matches!((kind, self.coach.size), (FiredEarly, Size::Points(_)));
            let least_worth = own_worth + if is_largest { CLEAR_GAIN } else { 0.0 };
            let preferred = outlooks[..own.unwrap_or(outlooks.len())].iter().filter(|other| other.worth >= least_worth);
            let mut preferred = preferred.filter_map(|outlook| Some((self.try_move(index, outlook.first)?, outlook)));
            // For a drift, the coach's best move is offered even if it adds nothing at once either.
            let (better, outlook) = (preferred.clone().find(|(other, _)| self.avoids(kind, index, other)))
                .or_else(|| preferred.next().filter(|_| kind == Drifted))?;
            if matches!(kind, FiredEarly | Buried) && self.wins_back(index, &better) {
                return None;
            }
            let (cells, color) = match kind {
                ToppedOut => (DEATH_CELL, None),
                FiredEarly => (played.popped_first, None),
                BrokeForm => played.spoiled_cells(before),
                Buried | Drifted => (played.cells, None),
                MissedFire => (better.popped_first & before.field.occupied(), None),
            };
            let others = Placements::reachable(&before.field).filter_map(|at| self.try_move(index, at));
            let is_as_good = |other: &Effect| other.landed == better.landed || self.avoids(kind, index, other);
            Some(Mistake {
                kind,
                better: better.step,
                better_reason: better.reason(before, better.foresight(outlook)),
                alternatives: others.filter(is_as_good).map(|other| other.step).collect(),
                cells: places(cells),
                color,
            })
        })
    }

    fn try_move(&self, index: usize, placement: Placement) -> Option<Effect<'a>> {
        self.before(index).play(self.queue[index].placed(placement)).filter(|other| !other.is_dead)
    }

    fn is_suspected(&self, kind: MistakeKind, index: usize) -> bool {
        let (before, played, size) = (self.before(index), &self.effects[index], self.coach.size);
        match kind {
            MistakeKind::ToppedOut => played.is_dead,
            MistakeKind::BrokeForm => played.harms_form(before) && !self.coach.aim().is_met_by(played.fired),
            _ if size.is_met_by(played.fired) => false,
            MistakeKind::FiredEarly => played.fired.links > 0 && self.loses_chain(index, played),
            MistakeKind::Buried => played.fired.links == 0 && self.loses_chain(index, played),
            MistakeKind::MissedFire => !self.has_missed_fire && before.can_fire(played.step),
            MistakeKind::Drifted => index >= self.named_until && self.idle_moves(index) >= PATIENCE,
        }
    }

    fn avoids(&self, kind: MistakeKind, index: usize, other: &Effect) -> bool {
        let (before, meets_aim) = (self.before(index), self.coach.aim().is_met_by(other.fired));
        let gain = other.after.reach.length().saturating_sub(self.effects[index].after.reach.length());
        meets_aim
            || match kind {
                MistakeKind::ToppedOut => true,
                MistakeKind::FiredEarly => !self.loses_chain(index, other) && gain > 0,
                MistakeKind::Buried => !self.loses_chain(index, other) && gain >= FALL[0],
                MistakeKind::BrokeForm => !other.harms_form(before),
                MistakeKind::MissedFire => false,
                MistakeKind::Drifted => other.adds_to(before),
            }
    }

    /// Whether the chain left in reach is shorter than the aim, and much shorter than before. If the move fired two
    /// links or more, any shortening counts.
    fn loses_chain(&self, index: usize, effect: &Effect) -> bool {
        let (had, has) = (self.before(index).reach.length().max(effect.fired.links), effect.after.reach.length());
        let fall = if effect.fired.links >= 2 { 1 } else { had.div_ceil(2).clamp(FALL[0], FALL[1]) };
        has + fall <= had && has < self.coach.size.most_links()
    }

    /// Strong players cover their own trigger for a few moves while they extend the chain.
    fn wins_back(&self, index: usize, better: &Effect) -> bool {
        let (had, size) = (self.before(index).reach.length(), self.coach.size);
        let kept = had.max(better.after.reach.length());
        let regains = |later: &Effect| {
            later.after.reach.length() >= kept + GAIN_FROM_COVERING
                || later.fired.links > had
                || size.is_met_by(later.fired)
        };
        self.effects[index + 1..].iter().take(PATIENCE).any(regains)
    }

    /// How many pairs in a row, from this one on, add nothing. A move is not idle if the chain is already long enough,
    /// since the player is then waiting for the trigger's color.
    fn idle_moves(&self, index: usize) -> usize {
        let (before, size) = (self.before(index), self.coach.size);
        let is_idle = |later: &&Effect| {
            let waits = later.after.reach.length() >= size.most_links();
            matches!(later.step, Step::Pair(..)) && !later.adds_to(before) && !waits && !size.is_met_by(later.fired)
        };
        self.effects[index..].iter().take_while(is_idle).count()
    }
}
