//! What happens in the next turns, from a given state.

use serde::Serialize;

use super::markov::{
    STATES, TURN_STATES, between_turns, on_squares, state_of, throw_matrix, throws_in_turn, to_turn_ends, token_of,
};
use super::matrix::{Matrix, add, certainly, dot, steps_from, times};
use super::states::State;
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::rules::Rules;

pub const TURNS_AHEAD: Bounds = Bounds { name: "turns", min: 1, max: 1000 };

/// The odds of the next turns. The start is not a visit, and throws in the middle of a turn are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Forecast {
    /// For each turn, the chance of being on each square when it ends.
    pub after_turn: Vec<Vec<f64>>,
    /// The throws expected to end on each square, in all those turns.
    pub visits: Vec<f64>,
    /// For each square, the chance that at least one does.
    pub hit: Vec<f64>,
    /// For each turn, the chance that a throw has ended on any target by then.
    pub hit_targets: Vec<f64>,
}

/// A token followed for some turns.
pub(super) struct Walk {
    /// The distribution after each turn.
    pub ends: Matrix,
    /// The throws expected from each state, in all of them.
    pub throws: Vec<f64>,
    start: Vec<f64>,
    matrix: Matrix,
}

impl Walk {
    pub fn new(faces: u32, start: State, turns: u32, rules: &Rules) -> Result<Self> {
        rules.check(faces)?;
        TURNS_AHEAD.check(turns.into())?;
        let (start, matrix) = (certainly(state_of(start.token(rules)?), STATES), throw_matrix(faces, rules));
        let ends = follow(&to_turn_ends(matrix.clone()), &start, turns as usize);
        let mut starts = start.clone();
        ends[..ends.len() - 1].iter().for_each(|end| add(&mut starts, end, 1.0));
        let throws = throws_in_turn(&matrix, &starts);
        Ok(Self { ends, throws, start, matrix })
    }

    pub fn forecast(&self, targets: &[u8]) -> Forecast {
        Forecast {
            after_turn: self.ends.iter().map(|end| on_squares(SQUARES, end.iter().enumerate())).collect(),
            visits: on_squares(SQUARES, times(&self.throws, &self.matrix).iter().enumerate()),
            hit: (0..SQUARES as u8).map(|square| self.hits(&[square])[self.ends.len() - 1]).collect(),
            hit_targets: self.hits(targets),
        }
    }

    /// For each turn, the chance of a hit by then. A token that hits is taken off the board, so that it counts once.
    fn hits(&self, targets: &[u8]) -> Vec<f64> {
        let hitting: Vec<usize> = (0..STATES).filter(|&to| targets.contains(&token_of(to).square())).collect();
        let mut avoiding = self.matrix.clone();
        for row in &mut avoiding {
            let risk = hitting.iter().map(|&to| std::mem::take(&mut row[to])).fold(0.0, |sum, risk| sum + risk);
            row.push(risk);
        }
        chances_by_turn(avoiding, &self.start, self.ends.len())
    }
}

/// For each turn, the chance that a token from this distribution has been taken off the board by then. The matrix is for one
/// throw, and its extra last column is the chance that the throw takes the token off.
pub fn chances_by_turn(throw_matrix: Matrix, start: &[f64], turns: usize) -> Vec<f64> {
    let turn_ends = to_turn_ends(throw_matrix);
    let turn_risks: Vec<f64> = turn_ends.iter().map(|row| row[STATES]).collect();
    let mut chances = vec![dot(start, &turn_risks)];
    for clear in follow(&turn_ends, start, turns - 1) {
        chances.push(chances[chances.len() - 1] + dot(&clear, &turn_risks));
    }
    chances.into_iter().map(|chance| chance.min(1.0)).collect()
}

/// The odds of the next `turns` turns. With `start.doubles` above 0, the first is the rest of the one under way.
///
/// # Errors
///
/// `faces` must be 1 to 100, `turns` 1 to 1,000, the targets squares, and `start` a state that the [`Rules`] have.
///
/// ```
/// use chainlab::monopoly::{Rules, State, odds_from};
///
/// let mut jailed = State::default();
/// (jailed.square, jailed.jailed) = (10, true);
/// let oranges = odds_from(6, jailed, 1, Rules::OFFICIAL, &[16, 18, 19])?.hit_targets[0];
/// assert_eq!(format!("{oranges:.3}"), "0.409");
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn odds_from(faces: u32, start: State, turns: u32, rules: Rules, targets: &[u8]) -> Result<Forecast> {
    let walk = Walk::new(faces, start, turns, &rules)?;
    if targets.iter().any(|&square| usize::from(square) >= SQUARES) {
        return Err(Reason::NoPlaceToStand.of("targets"));
    }
    Ok(walk.forecast(targets))
}

/// The distribution after each turn.
fn follow(turn_ends: &Matrix, start: &[f64], turns: usize) -> Matrix {
    let (first, turn_matrix) = (times(start, turn_ends)[..TURN_STATES].to_vec(), between_turns(turn_ends));
    steps_from(first, &turn_matrix).take(turns).collect()
}
