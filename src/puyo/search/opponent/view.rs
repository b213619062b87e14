//! A match as the side on turn can know it. The opponent is given nothing else, so it cannot peek.

use crate::puyo::game::clock::{Clock, Phase, Side};
use crate::puyo::game::pair::Pair;
use crate::puyo::game::pattern::Draws;
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::search::coach::options::colors_in_play;
use crate::puyo::search::coach::outlook::STEPS_IN_SIGHT;

/// No search looks further than this many pairs. A chain of 19 links lasts about as long.
pub const HORIZON: usize = 24;

/// One side, at the moment when it can next place a pair.
pub struct Player {
    pub field: Field,
    /// That moment, in ticks from now.
    pub ready: u32,
    pub pace: u32,
    /// Its next pairs, as far as either side has seen them.
    pub known: Vec<Step>,
    pub points_in_hand: u32,
    /// The nuisance that is left for it once every running chain is over.
    pub waiting: u32,
}

pub struct View {
    pub own: Player,
    pub other: Player,
    /// The part of `own.waiting` that falls after the next pair.
    pub confirmed: u32,
    /// The rest of it falls after the first pair that lands this many ticks from now, or later.
    pub due: u32,
    pub colors: Vec<Color>,
    /// Each side imagines its own futures. Two of one level would otherwise mirror each other for ever.
    pub seed: u64,
}

impl Player {
    /// How many pairs it can place, with no splits, up to the first that lands at `tick` or later.
    pub fn pairs_until(&self, tick: u32) -> usize {
        tick.saturating_sub(self.ready).div_ceil(self.pace).max(1) as usize
    }
}

impl View {
    /// For the side on turn, which looks at up to `sight` of its pairs.
    pub fn new(clock: &Clock, pairs: &[Pair], who: usize, sight: usize) -> Self {
        let (now, mut later) = (clock.tick, *clock);
        let other = &mut later.sides[1 - who];
        // Where its nuisance will fall is not known, nor where a pair in the air will land.
        other.draws = Draws(0);
        match (other.next.1, other.latest) {
            (Phase::Land, Some((_, since))) => (other.placed, other.next) = (other.placed - 1, (since, Phase::Ready)),
            (Phase::Ready, _) => other.next.0 = now,
            _ => {}
        }
        later.run_alone(1 - who);
        let due = later.tick - now;
        let seen = later.sides[0].placed.max(later.sides[1].placed) + STEPS_IN_SIGHT;
        // A side in the middle of a chain has not yet been shown its third pair.
        let seen = (seen - usize::from(due > 0)).max(clock.sides[who].placed + STEPS_IN_SIGHT);
        let dealt = |from: usize| (from..seen).map(|index| Step::Pair(pairs[index % pairs.len()], None));
        let player = |side: &Side| Player {
            field: side.field,
            ready: if side.is_dead() { due } else { side.next.0.saturating_sub(now) },
            pace: side.pace,
            known: dealt(side.placed).take(sight).collect(),
            points_in_hand: side.points_in_hand(),
            waiting: side.waiting(),
        };
        let own = player(&later.sides[who]);
        let colors = colors_in_play(&Position::new(own.field, dealt(0).take(pairs.len()).collect(), None), &[]);
        Self {
            own,
            other: player(&later.sides[1 - who]),
            confirmed: clock.sides[who].confirmed,
            due,
            colors,
            seed: who as u64,
        }
    }

    /// How many more pairs can be placed before nuisance falls, if any is coming.
    pub fn pairs_left(&self) -> Option<usize> {
        (self.own.waiting > 0).then(|| if self.confirmed > 0 { 1 } else { self.own.pairs_until(self.due) })
    }
}
