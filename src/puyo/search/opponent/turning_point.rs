//! The move at which the first side lost a match, found by playing it out.
//!
//! From the position before that move, the strongest level wins against the same opponent. From the position after it,
//! it does not. Both levels always play alike, so a player who follows the coach from there gets that very win.

use serde::Serialize;

use super::choice::make_move;
use super::evaluation::TRAINED;
use super::style::{LEVEL, Style};
use super::{MatchSuggestion, suggestion};
use crate::Result;
use crate::puyo::game::clock::Clock;
use crate::puyo::game::pair::Pair;
use crate::puyo::game::versus::{Match, MatchOutcome, Replay};

/// Some pairs let both sides live for ever, so a retry is given up after this many.
const MOST_PAIRS: usize = 300;

/// The move to retry.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct TurningPoint {
    /// The pairs placed before it.
    pub played: usize,
    /// What the coach plays there.
    pub better: MatchSuggestion,
}

/// Gives nothing if the first side did not lose, if the coach wins from no position that was tried, or if a retry was given up.
pub fn turning_point(game: &Match, level: u32) -> Result<Option<TurningPoint>> {
    let styles = [Style::of_level(LEVEL.max as u32)?, Style::of_level(level)?];
    let (mut replay, mut turns) = (Replay::new(game)?, Vec::new());
    while let Some(side) = replay.clock.run() {
        if side == 0 && turns.len() == replay.clock.sides[0].placed {
            turns.push(replay.clock);
        }
        if !replay.make_move(side)? {
            break;
        }
    }
    if MatchOutcome::of(&replay.clock) != MatchOutcome::SecondWins {
        return Ok(None);
    }
    let wins = |played: usize| wins_from(turns[played], &replay.pairs, styles);
    let found = last_that_holds(turns.len(), wins);
    Ok(found.and_then(|played| {
        Some(TurningPoint { played, better: suggestion(&turns[played], &replay.pairs, 0, styles[0])? })
    }))
}

/// A number below `end` that passes the test while the next does not. `end` itself is taken to fail. Late positions
/// are quick to lose from, so the search steps back from the end in growing strides, and then halves the last stride.
/// It gives up if a test has no answer.
fn last_that_holds(end: usize, holds: impl Fn(usize) -> Option<bool>) -> Option<usize> {
    let (mut fails, mut stride) = (end, 1);
    let mut passes = loop {
        let earlier = fails.checked_sub(1)?.saturating_sub(stride - 1);
        if holds(earlier)? {
            break earlier;
        }
        (fails, stride) = (earlier, stride + stride.div_ceil(2));
    };
    while passes + 1 < fails {
        let middle = passes.midpoint(fails);
        *(if holds(middle)? { &mut passes } else { &mut fails }) = middle;
    }
    Some(passes)
}

/// Gives nothing if the match does not end.
fn wins_from(mut clock: Clock, pairs: &[Pair], styles: [&Style; 2]) -> Option<bool> {
    let last = clock.sides[0].placed + MOST_PAIRS;
    while let Some(side) = clock.run() {
        if clock.sides[0].placed >= last {
            return None;
        }
        make_move(&mut clock, pairs, side, styles[side], &TRAINED)?;
    }
    Some(MatchOutcome::of(&clock) == MatchOutcome::FirstWins)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puyo::kernel::cell::Color::Red;

    #[test]
    fn the_search_ends_where_passing_turns_to_failing() {
        for end in 0..40 {
            for first_failing in 0..=end {
                assert_eq!(last_that_holds(end, |number| Some(number < first_failing)), first_failing.checked_sub(1));
            }
        }
    }

    #[test]
    fn a_retry_that_never_ends_is_no_loss_and_blames_no_move() {
        let clock = Clock::new(Default::default(), [2; 2], 0);
        assert_eq!(wins_from(clock, &[[Red; 2]], [Style::of_level(1).unwrap(); 2]), None);
        assert_eq!(last_that_holds(20, |number| (number != 8).then_some(number < 8)), None);
    }
}
