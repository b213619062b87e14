//! A match as the list of its moves: checked, and replayed on the clock.

use serde::Serialize;

use super::clock::{Clock, Phase, Side};
use super::pair::{Pair, Placements};
use super::position::{MAX_STEPS, Step, TOO_MANY_STEPS};
use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::error::Reason;
use crate::puyo::kernel::field::Field;

pub const PACE: Bounds = Bounds { name: "pace", min: 1, max: 20 };
pub const WAIT: Bounds = Bounds { name: "wait", min: 1, max: 100_000 };
pub const USUAL_PACE: u32 = 2;
pub const MAX_MOVES: usize = 10_000;
pub const TOO_MANY_MOVES: Reason = Reason::TooManyMoves { max: MAX_MOVES };

/// A match between two sides. Each array holds the first side's value, and then the second's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// 1 to 1,000 pairs with no placement. Both sides are dealt them, over and over.
    pub pairs: Vec<Step>,
    /// Up to 10,000 moves for each side.
    pub moves: [Vec<MatchMove>; 2],
    /// Decides the columns in which nuisance falls. The default is 0.
    pub seed: u64,
    /// The ticks that a pair takes to land, 1 to 20. The default is 2.
    pub pace: [u32; 2],
    /// The fields to start on, with nothing floating. The default is two empty ones.
    pub fields: [Field; 2],
}

/// What a side does when it is ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MatchMove {
    /// Places the pair that it was dealt, within reach.
    Place(Step),
    /// Lets 1 to 100,000 ticks pass.
    Wait(u32),
}

/// A match at one tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct MatchState {
    /// Who has won, if anyone.
    pub outcome: MatchOutcome,
    /// The time, in ticks of 0.45 seconds.
    pub tick: u32,
    /// The side that must move, until the match is over.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "0 | 1 | null"))]
    pub turn: Option<usize>,
    /// The first side and the second.
    pub sides: [MatchSide; 2],
}

/// How a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum MatchOutcome {
    /// Both sides are alive.
    Playing,
    /// The second side has died.
    FirstWins,
    /// The first side has died.
    SecondWins,
    /// Both died in the same tick.
    Draw,
}

/// One side of a match at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MatchSide {
    /// The field's 13 rows, without a pair that has yet to land.
    #[serde(rename = "rows")]
    pub field: Field,
    /// The pairs placed, with one that has yet to land.
    pub placed: usize,
    /// The points of its links so far, with any all-clear bonus.
    pub score: u32,
    /// Nuisance that falls on this side after its next pair, 30 at a time.
    pub confirmed: u32,
    /// Nuisance that waits for the other side's chain to end.
    pub unconfirmed: u32,
}

/// A match that is within its limits, and how far it has been replayed.
pub struct Replay<'a> {
    game: &'a Match,
    pub pairs: Vec<Pair>,
    pub clock: Clock,
    /// How many of each side's moves have been made.
    made: [usize; 2],
}

/// Plays the moves until the side on turn has none left, or the match ends.
///
/// # Errors
///
/// The match must be within the limits of [`Match`]. A placed pair must be the one dealt, and within reach.
///
/// ```
/// use chainlab::puyo::{Color::Red, Direction, Match, MatchMove, Placement, Step, play_match};
///
/// let mut game = Match::new(vec![Step::Pair([Red, Red], None)]);
/// game.fields[0] = ".Y.... .YG... .RYG.. RRYGG.".parse()?;
/// let fire = Step::Pair([Red, Red], Some(Placement::new(1, Direction::Up)?));
/// game.moves = [vec![MatchMove::Place(fire)], vec![MatchMove::Wait(20)]];
/// let state = play_match(&game)?;
/// assert_eq!((state.tick, state.sides[1].confirmed), (11, 15));
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn play_match(game: &Match) -> Result<MatchState> {
    let mut replay = Replay::new(game)?;
    let (turn, clock) = (replay.finish()?, replay.clock);
    let side = |Side { field, placed, score, confirmed, unconfirmed, .. }| MatchSide {
        field,
        placed,
        score,
        confirmed,
        unconfirmed,
    };
    Ok(MatchState { outcome: MatchOutcome::of(&clock), tick: clock.tick, turn, sides: clock.sides.map(side) })
}

impl Match {
    /// A match on these pairs, with no moves yet and every default.
    pub fn new(pairs: Vec<Step>) -> Self {
        Self { pairs, moves: Default::default(), seed: 0, pace: [USUAL_PACE; 2], fields: Default::default() }
    }

    fn checked_pairs(&self) -> Result<Vec<Pair>> {
        if self.pairs.is_empty() || self.pairs.len() > MAX_STEPS {
            return Err(if self.pairs.is_empty() { Reason::NoPair } else { TOO_MANY_STEPS }.of("match.pairs"));
        }
        let colors = |(index, step): (usize, &Step)| match step {
            Step::Pair(colors, None) => Ok(*colors),
            Step::Pair(..) => Err(Reason::PlacedAlready.of(&format!("match.pairs[{index}]"))),
            Step::Nuisance(_) => Err(Reason::NoPair.of(&format!("match.pairs[{index}]"))),
        };
        self.pairs.iter().enumerate().map(colors).collect()
    }

    fn check_side(&self, side: usize, pairs: &[Pair]) -> Result<()> {
        PACE.check(self.pace[side].into())?;
        if self.fields[side].has_floating() {
            return Err(Reason::FloatingPuyo.of(&format!("match.rows[{side}]")));
        }
        if self.moves[side].len() > MAX_MOVES {
            return Err(TOO_MANY_MOVES.of(&format!("match.moves[{side}]")));
        }
        let mut placed = 0;
        for (index, &made) in self.moves[side].iter().enumerate() {
            let dealt = pairs[placed % pairs.len()];
            match made {
                MatchMove::Wait(ticks) => WAIT.check(ticks.into())?,
                MatchMove::Place(Step::Pair(pair, Some(_))) if pair == dealt => placed += 1,
                MatchMove::Place(_) => {
                    let dealt = dealt.map(|color| color.letter()).iter().collect();
                    let reason = Reason::NotTheDealtPair { side: side + 1, number: index + 1, dealt };
                    return Err(reason.of(&format!("match.moves[{side}][{index}]")));
                }
            }
        }
        Ok(())
    }
}

impl<'a> Replay<'a> {
    pub fn new(game: &'a Match) -> Result<Self> {
        let pairs = game.checked_pairs()?;
        SEED.check(game.seed)?;
        (0..2).try_for_each(|side| game.check_side(side, &pairs))?;
        Ok(Self { game, pairs, clock: Clock::new(game.fields, game.pace, game.seed as u32), made: [0; 2] })
    }

    /// Makes the next move of the side on turn, and tells whether it had one.
    pub fn make_move(&mut self, side: usize) -> Result<bool> {
        let index = self.made[side];
        match self.game.moves[side].get(index) {
            Some(&MatchMove::Wait(ticks)) => self.clock.wait(side, ticks),
            Some(&MatchMove::Place(Step::Pair(pair, Some(placement)))) => {
                if !Placements::reachable(&self.clock.sides[side].field).contains(placement) {
                    let reason = Reason::OutOfReach { side: side + 1, number: index + 1 };
                    return Err(reason.of(&format!("match.moves[{side}][{index}]")));
                }
                self.clock.place(side, pair, placement);
            }
            _ => return Ok(false),
        }
        self.made[side] += 1;
        Ok(true)
    }

    /// Makes all the moves, and gives the side that is then on turn.
    pub fn finish(&mut self) -> Result<Option<usize>> {
        loop {
            match self.clock.run() {
                Some(side) if self.make_move(side)? => {}
                turn => return Ok(turn),
            }
        }
    }
}

impl MatchOutcome {
    pub(crate) fn of(clock: &Clock) -> Self {
        match clock.sides.map(|side| side.next.1) {
            [Phase::Dead, Phase::Dead] => Self::Draw,
            [Phase::Dead, _] => Self::SecondWins,
            [_, Phase::Dead] => Self::FirstWins,
            _ => Self::Playing,
        }
    }
}
