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
    /// The number in the game's [`Total`].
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puyo::game::goal::{Goal, GoalKind, Quota};
    use crate::puyo::game::pair::{Direction, Placement};
    use crate::puyo::game::position::Step;
    use crate::puyo::kernel::cell::Color::{Blue, Green, Red};

    /// An all clear, a chain that earns its bonus, and a split.
    fn standings(goal: Option<Goal>) -> Vec<Standing> {
        let (up, flat) = (Placement::new(3, Direction::Up).ok(), Placement::new(3, Direction::Right).ok());
        let moves = [(Red, up), (Green, up), (Green, up), (Blue, up), (Red, flat)];
        let start = play_on(&Position::new("..RR..".parse().unwrap(), Vec::new(), goal), Carried::default());
        let go_on = |last: &mut Standing, (color, placement)| {
            *last = play_on(&Position::new(last.rows, vec![Step::Pair([color; 2], placement)], goal), last.carried);
            Some(*last)
        };
        moves.into_iter().scan(start, go_on).collect()
    }

    #[test]
    fn the_score_the_bonus_and_the_splits_are_carried_from_step_to_step() {
        let standings = standings(None);
        assert_eq!(standings.iter().map(|each| each.score).collect::<Vec<_>>(), [40, 0, 2140, 0, 0]);
        assert_eq!((standings[4].carried.score, standings[4].carried.splits), (2180, 1));
    }

    #[test]
    fn a_puzzle_carries_its_total_and_has_no_bonus() {
        let standings = standings(Some(Goal::of(Quota::exactly(GoalKind::TotalCount, 8))));
        let seen: Vec<_> = standings[1..3].iter().map(|each| (each.count, each.score, each.verdict)).collect();
        assert_eq!(seen, [(Some(4), 0, Verdict::Unsolved), (Some(8), 40, Verdict::Solved)]);
    }
}
