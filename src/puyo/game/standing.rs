//! Where a game stands, so that it can go on from there without being played again from the start.

use serde::Serialize;

use super::goal::Total;
use super::play::play_from;
use super::position::Position;
use super::turn::Verdict;
use crate::puyo::kernel::field::Field;

/// `PageStanding` in `page.d.ts` describes the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    pub rows: Field,
    pub verdict: Verdict,
    pub chains: u32,
    pub score: u32,
    pub count: Option<u32>,
    pub carried: Carried,
}

/// What the moves so far hand on to the next, besides the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Carried {
    pub score: u32,
    pub splits: u32,
    /// As [`Total`] has it.
    pub total: u32,
    pub is_bonus_due: bool,
}

/// Plays the queue of a checked position. Only a game without a goal has the all-clear bonus.
pub fn play_on(position: &Position, before: Carried) -> Standing {
    let (mut played, game) = play_from(position, Total(before.total));
    let is_bonus_due = position.goal.is_none() && played.add_bonuses(before.is_bonus_due);
    let (chains, score) = played.moves.last().map_or((0, 0), |last| (last.chains, last.score));
    let carried = Carried {
        score: before.score + played.moves.iter().map(|each| each.score).sum::<u32>(),
        splits: before.splits + played.moves.iter().filter(|each| each.is_split).count() as u32,
        total: game.total.0,
        is_bonus_due,
    };
    let count = position.goal.and_then(|goal| goal.quota?.count_in(game.total));
    Standing { rows: played.field, verdict: played.verdict, chains, score, count, carried }
}
