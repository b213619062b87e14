//! Two sides on one clock: pairs land, links pop, and nuisance is sent, offset and dropped.
//!
//! Each side always has one thing that happens to it next. The earlier of the two happens, and names its successor.

use serde::Serialize;

use super::chain::link_score;
use super::pair::{Pair, Placement, Placements};
use super::pattern::Draws;
use super::position::Step;
use super::score::{ALL_CLEAR_BONUS, POINTS_A_NUISANCE};
use super::turn::{Game, Verdict};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::WIDTH;

pub const TICK_MILLISECONDS: u32 = 450;
pub const LINK_TICKS: u32 = 3;
pub const SPLIT_TICKS: u32 = 1;
pub const FALL_TICKS: u32 = 2;
/// The most nuisance that falls after one pair.
pub const MOST_AT_ONCE: u32 = 30;

/// What can happen to a side, in the order in which it happens within a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Land,
    Link,
    /// The chain is over, so what it sent may now fall.
    Confirm,
    Fall,
    /// The side must place a pair, or wait.
    Ready,
    Dead,
}

/// What a side's latest pair has fired so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Volley {
    /// Its links.
    pub chains: u32,
    /// The nuisance that they cancelled.
    pub offset: u32,
    /// The nuisance that they sent beyond that.
    pub sent: u32,
}

#[derive(Clone, Copy)]
pub struct Side {
    pub field: Field,
    /// Ticks a pair.
    pub pace: u32,
    /// The pairs placed, with one that has yet to land.
    pub placed: usize,
    pub score: u32,
    /// Whether the next link earns the all-clear bonus.
    pub has_bonus: bool,
    /// Nuisance that falls after the next pair.
    pub confirmed: u32,
    /// Nuisance from a chain that is still running.
    pub unconfirmed: u32,
    pub fired: Volley,
    /// The tick of what happens next, and what that is.
    pub next: (u32, Phase),
    /// The latest pair, and the tick at which it was placed.
    pub latest: Option<(Step, u32)>,
    pub draws: Draws,
}

#[derive(Clone, Copy)]
pub struct Clock {
    pub tick: u32,
    pub sides: [Side; 2],
}

impl Side {
    pub fn is_dead(&self) -> bool {
        self.next.1 == Phase::Dead
    }

    pub fn waiting(&self) -> u32 {
        self.confirmed + self.unconfirmed
    }

    /// Points that have not yet made up a nuisance, and the bonus if it is due.
    pub fn points_in_hand(&self) -> u32 {
        self.score % POINTS_A_NUISANCE + u32::from(self.has_bonus) * ALL_CLEAR_BONUS
    }

    /// Pops the next link, and gives the nuisance that is left to send once the side's own is offset.
    fn pop_link(&mut self) -> u32 {
        let before = self.field;
        self.fired.chains += 1;
        let points = self.field.play_link().map_or(0, |pop| link_score(self.fired.chains, &before, &pop));
        let mut made = (self.points_in_hand() + points) / POINTS_A_NUISANCE;
        self.score += points + u32::from(std::mem::take(&mut self.has_bonus)) * ALL_CLEAR_BONUS;
        for waiting in [&mut self.unconfirmed, &mut self.confirmed] {
            let offset = made.min(*waiting);
            (*waiting, made) = (*waiting - offset, made - offset);
            self.fired.offset += offset;
        }
        self.fired.sent += made;
        made
    }

    /// Drops what may fall now, and gives the side's next event.
    fn take_nuisance(&mut self, tick: u32) -> (u32, Phase) {
        let count = if is_topped_out(self.field) { 0 } else { self.confirmed.min(MOST_AT_ONCE) };
        let mut free = Vec::from_iter(0..WIDTH);
        let columns = std::iter::from_fn(|| Some(free.remove(self.draws.below(free.len()))));
        self.field = landed(self.field, fall_of(count, columns));
        self.confirmed -= count;
        if is_topped_out(self.field) {
            (u32::MAX, Phase::Dead)
        } else {
            (tick + if count > 0 { FALL_TICKS } else { 0 }, Phase::Ready)
        }
    }
}

impl Clock {
    /// The fields must be settled.
    pub fn new(fields: [Field; 2], pace: [u32; 2], seed: u32) -> Self {
        let side = |side: usize| Side {
            field: fields[side],
            pace: pace[side],
            placed: 0,
            score: 0,
            has_bonus: false,
            confirmed: 0,
            unconfirmed: 0,
            fired: Volley::default(),
            next: (0, Phase::Ready),
            latest: None,
            draws: Draws(seed.wrapping_add(side as u32)),
        };
        Self { tick: 0, sides: [0, 1].map(side) }
    }

    /// The side whose event comes next, or nothing if the match is over.
    pub fn next_side(&self) -> Option<usize> {
        let who = usize::from(self.sides[1].next < self.sides[0].next);
        let is_over = self.sides.iter().any(Side::is_dead) && self.sides[who].next >= (self.tick, Phase::Ready);
        (!is_over).then_some(who)
    }

    /// Runs to the next decision, and gives the side that must make it, or nothing if the match is over.
    pub fn run(&mut self) -> Option<usize> {
        loop {
            let who = self.next_side()?;
            if self.happen(who) == Phase::Ready {
                return Some(who);
            }
        }
    }

    /// Lets this side's pair land and its chain run out, while the other side does nothing.
    pub fn run_alone(&mut self, who: usize) {
        while self.sides[who].next.1 < Phase::Ready {
            self.happen(who);
        }
    }

    /// For the side on turn, and a placement within its reach.
    pub fn place(&mut self, who: usize, pair: Pair, placement: Placement) {
        let side = &mut self.sides[who];
        let split = u32::from(Placements::splitting(&side.field).contains(placement)) * SPLIT_TICKS;
        side.next = (self.tick + side.pace + split, Phase::Land);
        side.latest = Some((Step::Pair(pair, Some(placement)), self.tick));
        side.placed += 1;
    }

    /// For the side on turn.
    pub fn wait(&mut self, who: usize, ticks: u32) {
        self.sides[who].next = (self.tick + ticks, Phase::Ready);
    }

    /// Moves the clock to this side's next event, lets it happen, and tells what it was.
    pub fn happen(&mut self, who: usize) -> Phase {
        let [first, second] = &mut self.sides;
        let (side, other) = if who == 0 { (first, second) } else { (second, first) };
        let (tick, phase) = side.next;
        let link_or = |field: Field, end| {
            if field.popping().is_empty() { (tick, end) } else { (tick + LINK_TICKS, Phase::Link) }
        };
        side.next = match phase {
            Phase::Land => {
                side.field = side.latest.map_or(side.field, |(step, _)| landed(side.field, step));
                side.fired = Volley::default();
                link_or(side.field, Phase::Fall)
            }
            Phase::Link => {
                other.unconfirmed += side.pop_link();
                link_or(side.field, Phase::Confirm)
            }
            Phase::Confirm => {
                side.has_bonus = side.field.occupied().is_empty();
                other.confirmed += std::mem::take(&mut other.unconfirmed);
                (tick, Phase::Fall)
            }
            Phase::Fall => side.take_nuisance(tick),
            Phase::Ready | Phase::Dead => side.next,
        };
        self.tick = tick;
        phase
    }
}

/// Whole rows, and then one more in each of the first of `columns`.
pub fn fall_of(count: u32, columns: impl Iterator<Item = usize>) -> Step {
    let mut counts = [(count as usize / WIDTH) as u8; WIDTH];
    columns.take(count as usize % WIDTH).for_each(|column| counts[column] += 1);
    Step::Nuisance(counts)
}

#[inline(never)]
pub fn landed(field: Field, step: Step) -> Field {
    Game::at(field).landed(step).map_or(field, |game| game.field)
}

pub fn is_topped_out(field: Field) -> bool {
    Game::at(field).quiet_verdict(None) == Verdict::Dead
}
