//! Which moves are suspect, and whether the coach had a better one.

use super::losses::{FALL, Line, PATIENCE, SlowLoss};
use super::retry::{Retry, Standard};
use super::{JudgedMove, Mistake, MistakeKind, ReviewedMove};
use crate::puyo::game::pair::{DEATH_CELL, Placements};
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::place::places;
use crate::puyo::search::coach::aim::Size;
use crate::puyo::search::coach::effect::Effect;
use crate::puyo::search::coach::foresight::Foresight;
use crate::puyo::search::coach::options::Coach;
use crate::puyo::search::coach::outlook::{Outlook, STEPS_IN_SIGHT, ranked};

/// For the largest chain, firing is early only if waiting was worth this much more.
const CLEAR_GAIN: f64 = 0.1;
/// How many of the coach's best moves put a drift right, where its best adds nothing at once.
const FAVORED_MOVES: usize = 3;

pub struct Reviewer<'a> {
    coach: &'a Coach,
    queue: &'a [Step],
    pub line: Line<'a>,
    /// The moves before this one belong to a mistake that has been named, so none of them starts a drift.
    named_until: usize,
    /// The same, for the later moves of a slow loss.
    lost_until: usize,
    has_missed_fire: bool,
}

impl<'a> Reviewer<'a> {
    pub fn new(coach: &'a Coach, position: &'a Position) -> Self {
        let line = Line::new(coach, position);
        Self { coach, queue: &position.queue, line, named_until: 0, lost_until: 0, has_missed_fire: false }
    }

    /// The moves must be judged in order.
    pub fn judge(&mut self, index: usize) -> JudgedMove {
        let is_pair = matches!(self.queue[index], Step::Pair(..));
        let (mistake, retries) = is_pair.then(|| self.mistake(index)).flatten().unzip();
        let (played, size) = (&self.line.effects[index], self.coach.size);
        let kind = mistake.as_ref().map(|mistake: &Mistake| mistake.kind);
        let slow_loss = self.slow_loss(index).filter(|_| kind == Some(MistakeKind::Buried));
        self.has_missed_fire |= kind == Some(MistakeKind::MissedFire);
        self.has_missed_fire &= !size.is_met_by(played.fired);
        self.lost_until = slow_loss.map_or(self.lost_until, |loss| loss.last + 1);
        if matches!(kind, Some(MistakeKind::Drifted | MistakeKind::Buried | MistakeKind::FiredEarly)) {
            self.named_until = index + self.line.idle_moves(index).max(PATIENCE);
        }
        let reviewed = ReviewedMove {
            reach: played.after.reach.length(),
            chains: played.fired.links,
            reason: is_pair.then(|| played.reason(self.line.before(index), &Foresight::default())),
            meets_aim: self.coach.aim().is_met_by(played.fired),
            mistake,
        };
        JudgedMove { reviewed, slow_loss, retries: retries.unwrap_or_default() }
    }

    fn slow_loss(&self, index: usize) -> Option<SlowLoss> {
        self.line.slow_loss_at(index).filter(|_| index >= self.lost_until)
    }

    fn mistake(&self, index: usize) -> Option<(Mistake, Vec<Retry>)> {
        use MistakeKind::*;
        let (before, played) = (self.line.before(index), &self.line.effects[index]);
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
        let effect_of = |outlook: &Outlook| before.play(played.step.placed(outlook.first));
        suspected.into_iter().find_map(|kind| {
            let is_largest = matches!((kind, self.coach.size), (FiredEarly, Size::Points(_)));
            let least_worth = own_worth + if is_largest { CLEAR_GAIN } else { 0.0 };
            let preferred = outlooks[..own.unwrap_or(outlooks.len())].iter().filter(|other| other.worth >= least_worth);
            let preferred = preferred.filter_map(|outlook| Some((effect_of(outlook)?, outlook)));
            // For a drift, the coach's best move is offered even if it adds nothing at once either.
            let (better, outlook) = (preferred.clone().find(|(other, _)| self.avoids(kind, index, other)))
                .or_else(|| preferred.clone().next().filter(|_| kind == Drifted))?;
            let (last, had) =
                self.slow_loss(index).map_or((index, before.reach.length()), |loss| (loss.last, loss.had));
            if matches!(kind, FiredEarly | Buried) && self.line.wins_back(last, had, &better) {
                return None;
            }
            let favored: Vec<_> = preferred.take(FAVORED_MOVES).map(|(other, _)| other).collect();
            let standard = Standard { line: &self.line, index, kind, better: &better, favored: &favored };
            Some(self.describe(&standard, outlook))
        })
    }

    fn describe(&self, standard: &Standard, outlook: &Outlook) -> (Mistake, Vec<Retry>) {
        let &Standard { index, kind, better, .. } = standard;
        let (before, played) = (self.line.before(index), &self.line.effects[index]);
        let (cells, color) = match kind {
            MistakeKind::ToppedOut => (DEATH_CELL, None),
            MistakeKind::FiredEarly => (played.popped_first, None),
            MistakeKind::BrokeForm => played.spoiled_cells(before),
            MistakeKind::Buried | MistakeKind::Drifted => (played.cells, None),
            MistakeKind::MissedFire => (better.popped_first & before.field.occupied(), None),
        };
        let tries = Placements::reachable(&before.field).filter_map(|at| before.play(played.step.placed(at)));
        let retries: Vec<_> = tries.map(|tried| standard.judge(&tried)).collect();
        let mistake = Mistake {
            kind,
            better: better.step,
            better_reason: better.reason(before, &Foresight::of(better, before, outlook)),
            alternatives: retries.iter().filter(|retry| retry.is_better).map(|retry| retry.step).collect(),
            cells: places(cells),
            color,
        };
        (mistake, retries)
    }

    fn is_suspected(&self, kind: MistakeKind, index: usize) -> bool {
        let (line, size) = (&self.line, self.coach.size);
        let (before, played) = (line.before(index), &line.effects[index]);
        match kind {
            MistakeKind::ToppedOut => played.is_dead,
            MistakeKind::BrokeForm => played.harms_form(before) && !self.coach.aim().is_met_by(played.fired),
            _ if size.is_met_by(played.fired) => false,
            MistakeKind::FiredEarly => played.fired.links > 0 && line.loses_chain(index, played),
            MistakeKind::Buried if played.fired.links > 0 || index < self.lost_until => false,
            MistakeKind::Buried => line.loses_chain(index, played) || self.slow_loss(index).is_some(),
            MistakeKind::MissedFire => !self.has_missed_fire && before.can_fire(played.step),
            MistakeKind::Drifted => index >= self.named_until && line.idle_moves(index) >= PATIENCE,
        }
    }

    fn avoids(&self, kind: MistakeKind, index: usize, other: &Effect) -> bool {
        let (line, meets_aim) = (&self.line, self.coach.aim().is_met_by(other.fired));
        let (before, played) = (line.before(index), &line.effects[index]);
        let [had, left, has] = [before, &played.after, &other.after].map(|situation| situation.reach.length());
        meets_aim
            || match kind {
                MistakeKind::ToppedOut => true,
                MistakeKind::FiredEarly => !line.loses_chain(index, other) && has > left,
                // A move of a slow loss may have cost only one link, and then the whole chain must be kept.
                MistakeKind::Buried => {
                    let is_short = left < self.coach.size.most_links();
                    is_short && !line.loses_chain(index, other) && has >= had.min(left + FALL[0])
                }
                MistakeKind::BrokeForm => !other.harms_form(before),
                MistakeKind::MissedFire => false,
                MistakeKind::Drifted => other.adds_to(before),
            }
    }
}
