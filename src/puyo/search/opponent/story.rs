//! What decided a match, as facts that can be read off its moves.
//!
//! A match is cut into *exchanges*: stretches in which a chain is running or nuisance is waiting. The one that decided
//! it is the one that left most nuisance on the loser's field, or above it, at the end.

use serde::Serialize;

use crate::Result;
use crate::puyo::game::chain::count_chains;
use crate::puyo::game::clock::{Clock, Phase, Side};
use crate::puyo::game::pair::DEATH_CELL;
use crate::puyo::game::versus::{Match, Replay};
use crate::puyo::search::coach::reach::ChainInReach;

/// A loser who tops out with a colored puyo, and has less nuisance than this on the field, was not beaten by nuisance.
const LEAST_BURYING: u32 = 12;

/// A first chain was no attack if it made less than one row, plus this fraction of the answer.
const SLIGHT: u32 = 20;
const LEAST_ATTACK: u32 = 6;

/// A finished match.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Story {
    /// Both sides before each pair of the first side's, and at the end.
    pub course: Vec<[Stock; 2]>,
    /// Why the loser lost, unless it is a draw.
    pub cause: Option<Defeat>,
}

/// What one side has.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Stock {
    /// The links of its chain in reach, or of the one that it is firing.
    pub reach: u32,
    /// The nuisance on its field and waiting above it.
    pub nuisance: u32,
}

/// Why a side lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Defeat {
    /// It filled column 3 with little help from nuisance.
    Stacked {
        /// The nuisance on its field at the end.
        nuisance: u32,
    },
    /// No one exchange brought half of its nuisance.
    WornDown {
        /// How many exchanges brought some.
        hits: u32,
        /// All that they brought.
        nuisance: u32,
    },
    /// It cancelled nothing of the attack.
    Unanswered(Exchange),
    /// It attacked first, and the winner answered with more.
    Countered(Exchange),
    /// It made less nuisance than the attack.
    Outgunned(Exchange),
}

/// One exchange, as the loser had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Exchange {
    /// The links of the winner's longest chain in it.
    pub winner_chains: u32,
    /// All the nuisance that the winner made in it.
    pub winner_nuisance: u32,
    /// All the nuisance that the loser made in it.
    pub loser_nuisance: u32,
}

/// An exchange as it goes on, for each side.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The side that made the first nuisance.
    opener: Option<usize>,
    chains: [u32; 2],
    made: [u32; 2],
    /// What has fallen, or is waiting.
    taken: [u32; 2],
}

pub fn story(game: &Match) -> Result<Story> {
    let (mut replay, mut course, mut tallies) = (Replay::new(game)?, Vec::new(), Vec::<Tally>::new());
    while let Some(who) = replay.clock.next_side() {
        let (before, phase) = (replay.clock, replay.clock.happen(who));
        if phase == Phase::Ready && !replay.make_move(who)? {
            break;
        }
        if replay.clock.sides[0].placed > course.len() {
            course.push(before.sides.map(Stock::of));
        }
        if is_quiet(&before) && !is_quiet(&replay.clock) {
            tallies.push(Tally::default());
        }
        if let (Some(tally), Phase::Link) = (tallies.last_mut(), phase) {
            tally.add_link(who, &before, &replay.clock);
        }
    }
    let sides = replay.clock.sides;
    course.push(sides.map(Stock::of));
    let loser = (0..2).find(|&side| sides[side].is_dead() && !sides[1 - side].is_dead());
    Ok(Story { course, cause: loser.map(|loser| cause(loser, &sides[loser], &tallies)) })
}

fn is_quiet(clock: &Clock) -> bool {
    clock.sides.iter().all(|side| side.waiting() == 0 && !matches!(side.next.1, Phase::Link | Phase::Confirm))
}

fn cause(loser: usize, end: &Side, tallies: &[Tally]) -> Defeat {
    let fallen = end.field.garbage().count();
    if fallen < LEAST_BURYING && end.field.colored().meets(DEATH_CELL) {
        return Defeat::Stacked { nuisance: fallen };
    }
    // Nuisance is dug out oldest first, as far as anyone can tell, so the latest exchanges account for what is left.
    let (mut left, mut hits) = (fallen + end.waiting(), Vec::new());
    for tally in tallies.iter().rev().filter(|tally| tally.taken[loser] > 0) {
        if left > 0 {
            hits.push(tally);
        }
        left = left.saturating_sub(tally.taken[loser]);
    }
    let nuisance = hits.iter().map(|hit| hit.taken[loser]).sum();
    let Some(worst) = hits.iter().max_by_key(|hit| hit.taken[loser]) else {
        return Defeat::Stacked { nuisance: fallen };
    };
    let exchange = Exchange {
        winner_chains: worst.chains[1 - loser],
        winner_nuisance: worst.made[1 - loser],
        loser_nuisance: worst.made[loser],
    };
    match worst.opener {
        _ if 2 * worst.taken[loser] < nuisance => Defeat::WornDown { hits: hits.len() as u32, nuisance },
        _ if exchange.loser_nuisance == 0 => Defeat::Unanswered(exchange),
        Some(opener)
            if opener == loser && exchange.loser_nuisance >= exchange.winner_nuisance / SLIGHT + LEAST_ATTACK =>
        {
            Defeat::Countered(exchange)
        }
        _ => Defeat::Outgunned(exchange),
    }
}

impl Tally {
    fn add_link(&mut self, who: usize, before: &Clock, after: &Clock) {
        let [had, has] = [before, after].map(|clock| clock.sides[who].fired);
        let (offset, sent) = (has.offset - had.offset, has.sent - had.sent);
        self.opener = self.opener.or((offset + sent > 0).then_some(who));
        self.chains[who] = self.chains[who].max(has.chains);
        self.made[who] += offset + sent;
        self.taken[who] -= offset;
        self.taken[1 - who] += sent;
    }
}

impl Stock {
    #[inline(never)]
    fn of(side: Side) -> Self {
        let reach = match side.next.1 {
            Phase::Link => side.fired.chains + count_chains(side.field),
            _ => ChainInReach::of(side.field).length(),
        };
        Self { reach, nuisance: side.field.garbage().count() + side.waiting() }
    }
}
