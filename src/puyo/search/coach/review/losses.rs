//! How the chain in reach rose and fell over the moves that were played.

use serde::Serialize;

use crate::puyo::game::play::play;
use crate::puyo::game::position::{Position, Step};
use crate::puyo::search::coach::effect::{Effect, Situation};
use crate::puyo::search::coach::options::Coach;

/// A chain that is won back within this many moves was not lost. Losses add up over as many moves, and as many in a row
/// that add nothing are a drift.
pub const PATIENCE: usize = 6;
/// The chain in reach counts as lost when it falls by half, but the fall needed is kept within these numbers of links.
pub const FALL: [u32; 2] = [2, 4];
/// Covering a trigger counts as a plan only if it later gains this many links over the coach's move, since digging the
/// trigger out again gains about one link by itself.
const GAIN_FROM_COVERING: u32 = 2;

/// The moves of a game.
pub struct Line<'a> {
    start: Situation<'a>,
    pub effects: Vec<Effect<'a>>,
}

/// Moves that lost a chain between them, though none did alone.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct SlowLoss {
    /// The first of them, from 0.
    pub first: usize,
    /// The last.
    pub last: usize,
    /// The reach before them.
    pub had: u32,
    /// The reach after them.
    reach: u32,
}

impl<'a> Line<'a> {
    pub fn new(coach: &'a Coach, position: &Position) -> Self {
        let mut line = Self { start: Situation::new(position.field, coach), effects: Vec::new() };
        let played = play(position.field, &position.queue).moves.len();
        for (index, &step) in position.queue[..played].iter().enumerate() {
            line.effects.extend(line.before(index).play(step));
        }
        line
    }

    pub fn before(&self, index: usize) -> &Situation<'a> {
        index.checked_sub(1).map_or(&self.start, |last| &self.effects[last].after)
    }

    /// Whether a move at this point leaves much less of the chain. If it fired two links or more, any shortening counts.
    pub fn loses_chain(&self, index: usize, effect: &Effect) -> bool {
        let (had, has) = (self.before(index).reach.length().max(effect.fired.links), effect.after.reach.length());
        has + if effect.fired.links >= 2 { 1 } else { much_of(had) } <= had && self.is_short(has)
    }

    /// The slow loss to which this move added, if there is one.
    pub fn slow_loss_at(&self, index: usize) -> Option<SlowLoss> {
        let mut losses = (index.saturating_sub(PATIENCE - 1)..=index).filter_map(|first| self.slow_loss_from(first));
        losses.find(|loss| loss.last >= index && self.fall_at(index) > 0)
    }

    /// It ends at the lowest reach, and before any move that fires, wins the chain back, or loses much of it alone.
    fn slow_loss_from(&self, first: usize) -> Option<SlowLoss> {
        let (had, reach) = (self.before(first).reach.length(), |index: usize| self.effects[index].after.reach.length());
        let goes_on = |&index: &usize| {
            let Effect { step, fired, .. } = self.effects[index];
            matches!(step, Step::Pair(..))
                && fired.links == 0
                && reach(index) < had
                && self.fall_at(index) < much_of(had)
        };
        let last = (first..self.effects.len()).take(PATIENCE).take_while(goes_on).min_by_key(|&index| reach(index))?;
        let reach = reach(last);
        (reach + much_of(had) <= had && self.is_short(reach)).then_some(SlowLoss { first, last, had, reach })
    }

    fn fall_at(&self, index: usize) -> u32 {
        self.before(index).reach.length().saturating_sub(self.effects[index].after.reach.length())
    }

    fn is_short(&self, reach: u32) -> bool {
        reach < self.start.coach.size.most_links()
    }

    /// Whether a chain of `had` links, lost by the move at `last`, comes back longer. Strong players cover their own trigger
    /// for a few moves while they extend the chain.
    pub fn wins_back(&self, last: usize, had: u32, better: &Effect) -> bool {
        let kept = had.max(better.after.reach.length());
        let regains = |later: &Effect| {
            later.after.reach.length() >= kept + GAIN_FROM_COVERING
                || later.fired.links > had
                || self.start.coach.size.is_met_by(later.fired)
        };
        self.effects[last + 1..].iter().take(PATIENCE).any(regains)
    }

    /// How many pairs in a row, from this one on, add nothing. A move is not idle if the chain is already long enough,
    /// since the player is then waiting for the trigger's color.
    pub fn idle_moves(&self, index: usize) -> usize {
        let (before, size) = (self.before(index), self.start.coach.size);
        let is_idle = |later: &&Effect| {
            let waits = !self.is_short(later.after.reach.length());
            matches!(later.step, Step::Pair(..)) && !later.adds_to(before) && !waits && !size.is_met_by(later.fired)
        };
        self.effects[index..].iter().take_while(is_idle).count()
    }
}

/// How many links are much of a chain of this length.
fn much_of(links: u32) -> u32 {
    links.div_ceil(2).clamp(FALL[0], FALL[1])
}
