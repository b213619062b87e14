//! Where a game stands, so that it can go on from there without being played again from the start.

use serde::Serialize;

use super::goal::Total;
use super::play::play_from;
use super::position::Position;
use super::turn::Verdict;
use crate::puyo::kernel::field::Field;

/// Where a game stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Standing {
    /// False if the step was out of reach, or came after the end of the game.
    pub is_played: bool,
    /// The 13 rows, once the step's chain is over.
    pub rows: Field,
    /// Anything but `unsolved` ends the game.
    pub verdict: Verdict,
    /// The links that the step fired.
    pub chains: u32,
    /// Their score. Without a goal, it includes the all-clear bonus.
    pub score: u32,
    /// What counts so far towards a goal "in total". Other goals have none.
    pub count: Option<u32>,
    /// For the next step.
    pub carried: Carried,
}

/// What the moves so far hand on to the next, besides the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Carried {
    /// The score of them all.
    pub score: u32,
    /// How many were splits.
    pub splits: u32,
    /// What they have popped towards a goal "in total": the number in a `Total`.
    pub total: u32,
    /// Whether the next chain earns the all-clear bonus.
    pub is_bonus_due: bool,
    /// Whether one of them ended the game.
    pub is_over: bool,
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
        is_over: before.is_over || played.verdict != Verdict::Unsolved,
    };
    let count = position.goal.and_then(|goal| goal.quota?.count_in(game.total));
    let is_played = !before.is_over && played.verdict != Verdict::Unreachable;
    Standing { is_played, rows: played.field, verdict: played.verdict, chains, score, count, carried }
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
    fn no_step_is_played_once_the_goal_is_met() {
        let standings = standings(Some(Goal::of(Quota::exactly(GoalKind::TotalCount, 8))));
        assert_eq!(standings.iter().map(|each| each.is_played).collect::<Vec<_>>(), [true, true, true, false, false]);
    }

    #[test]
    fn a_puzzle_carries_its_total_and_has_no_bonus() {
        let standings = standings(Some(Goal::of(Quota::exactly(GoalKind::TotalCount, 8))));
        let seen: Vec<_> = standings[1..3].iter().map(|each| (each.count, each.score, each.verdict)).collect();
        assert_eq!(seen, [(Some(4), 0, Verdict::Unsolved), (Some(8), 40, Verdict::Solved)]);
    }
}
