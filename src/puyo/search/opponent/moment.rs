//! A match at one tick, as the page shows it to the first side.

use serde::Serialize;

use super::view::View;
use crate::Result;
use crate::puyo::game::clock::{Clock, MOST_AT_ONCE, Phase, SPLIT_TICKS, Side, Volley, landed};
use crate::puyo::game::position::Step;
use crate::puyo::game::timeline::{Fall, falls, tray};
use crate::puyo::game::versus::{Match, MatchOutcome, Replay};
use crate::puyo::kernel::cell::Cell;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{HEIGHT, Mask};
use crate::puyo::search::coach::outlook::STEPS_IN_SIGHT;

/// A match once all of one tick's events have happened.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Moment {
    /// The tick that was asked for, or an earlier one if the moves or the match end there.
    tick: u32,
    /// Who has won, once the second side has made all its moves up to the end.
    outcome: MatchOutcome,
    /// Whether the first side is ready, and has no move left.
    is_own_turn: bool,
    /// On its turn, the nuisance that is coming to it.
    coming: Option<Coming>,
    /// The first side and the second.
    sides: [SideShown; 2],
}

/// Nuisance on its way.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct Coming {
    /// All of it, with what a running chain will add.
    total: u32,
    /// The part that falls first.
    first: u32,
    /// The pairs that can be placed before that, if none is a split.
    pairs: usize,
    /// The same, if the pair in hand is one.
    pairs_with_split: usize,
    /// Whether the total is more than is waiting, since a chain is still running.
    is_growing: bool,
    /// The ticks until it can fall.
    ticks: u32,
}

/// One side at one tick.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct SideShown {
    /// The 13 rows as the tick begins.
    from: Field,
    /// The puyo of `from` that vanish during it.
    popped: Vec<usize>,
    /// Those that fall.
    falls: Vec<Fall>,
    /// The 13 rows as it ends. The first side's pair shows as soon as it is placed.
    rows: Field,
    /// Whether a chain is running, or is about to.
    is_firing: bool,
    /// The pair in hand, and the two after it.
    pairs: Vec<Step>,
    /// The points so far.
    score: u32,
    /// Whether the next chain earns the all-clear bonus.
    has_bonus: bool,
    /// The nuisance that waits above the field.
    waiting: u32,
    /// That nuisance as icons, largest first.
    tray: Vec<u32>,
    /// What the latest pair has fired so far.
    fired: Volley,
}

/// What moves on one side during the latest tick: the field as it begins, with whatever is about to fall still aloft.
type Aloft = Option<(u32, Field)>;

/// Plays up to the tick `until`. It stops sooner where the first side must move, or where a move that the second has
/// yet to make could land.
pub fn moment(game: &Match, mut until: u32) -> Result<Moment> {
    let (mut replay, mut aloft, mut idle) = (Replay::new(game)?, [None; 2], [None; 2]);
    while let Some(who) = replay.clock.next_side().filter(|&who| replay.clock.sides[who].next.0 <= until) {
        let before = replay.clock.sides[who].field;
        let (phase, Clock { tick, sides }) = (replay.clock.happen(who), replay.clock);
        match phase {
            Phase::Link => aloft[who] = Some((tick, before.pop(before.popping()).remains)),
            Phase::Fall if sides[who].field != before => aloft[who] = Some((tick, lifted(before, sides[who].field))),
            Phase::Ready if !replay.make_move(who)? => {
                until = until.min(if who == 0 { tick } else { tick + sides[who].pace - 1 });
                idle[who] = Some(tick);
                replay.clock.wait(who, until - tick + 1);
            }
            _ => {}
        }
    }
    if MatchOutcome::of(&replay.clock) == MatchOutcome::Playing {
        replay.clock.tick = until;
    }
    // A move that is still owed cannot change the end, but no other replay gets there without it.
    let outcome = if idle[1].is_some() { MatchOutcome::Playing } else { MatchOutcome::of(&replay.clock) };
    let (tick, is_own_turn) = (replay.clock.tick, idle[0].is_some());
    let coming = is_own_turn.then(|| coming(&replay)).flatten();
    Ok(Moment { tick, outcome, is_own_turn, coming, sides: [0, 1].map(|who| shown(&replay, who, aloft[who])) })
}

fn coming(replay: &Replay) -> Option<Coming> {
    let mut clock = replay.clock;
    clock.wait(0, 0);
    let view = View::new(&clock, &replay.pairs, 0, STEPS_IN_SIGHT);
    let (first, ticks) = if view.confirmed > 0 { (view.confirmed, 0) } else { (view.own.waiting, view.due) };
    Some(Coming {
        total: view.own.waiting,
        first: first.min(MOST_AT_ONCE),
        pairs: view.pairs_left()?,
        pairs_with_split: view.own.pairs_until(ticks.saturating_sub(SPLIT_TICKS)),
        is_growing: view.own.waiting > clock.sides[0].waiting(),
        ticks,
    })
}

/// A link bursts in the tick before it counts, and what it leaves falls in the next.
#[inline(never)]
fn shown(replay: &Replay, who: usize, aloft: Aloft) -> SideShown {
    let (tick, side) = (replay.clock.tick, &replay.clock.sides[who]);
    let Side { score, has_bonus, next: (next_tick, phase), .. } = *side;
    let in_air = side.latest.filter(|_| phase == Phase::Land).map(|(step, _)| step);
    let field = in_air.filter(|_| who == 0).map_or(side.field, |step| landed(side.field, step));
    let pop = field.pop(if (next_tick, phase) == (tick + 1, Phase::Link) { field.popping() } else { Mask::NONE });
    let from = aloft.filter(|&(at, _)| at == tick).map_or(field, |(_, from)| from);
    let first = side.placed - usize::from(who == 1 && in_air.is_some());
    let pair = |index: usize| Step::Pair(replay.pairs[index % replay.pairs.len()], None);
    SideShown {
        from,
        popped: pop.removed.numbers(),
        falls: falls(from),
        rows: pop.remains,
        is_firing: !field.popping().is_empty(),
        pairs: (first..first + STEPS_IN_SIGHT).map(pair).collect(),
        score,
        has_bonus,
        waiting: side.waiting(),
        tray: tray(side.waiting()),
        fired: if in_air.is_some() { Volley::default() } else { side.fired },
    }
}

/// The field before a fall, with the new nuisance at the top of its columns.
fn lifted(before: Field, after: Field) -> Field {
    Mask::COLUMNS.into_iter().fold(before, |field, column| {
        let count = (before.differences(&after) & column).count() as usize;
        field.with(column - Mask::lowest_rows(HEIGHT - count), Cell::NUISANCE)
    })
}
