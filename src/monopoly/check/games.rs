//! Games of a fixed length, each begun on GO. They are no mistake, but short ones keep the shares far from the long run.

use super::program::Program;
use crate::monopoly::exact::markov::{add, normalized, times};
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::token::MOST_DOUBLES;

/// Longer games are close enough to the long run for `noise` to cover the difference.
const LONGEST: usize = 400;

#[derive(Clone, Copy)]
pub struct Games {
    pub length: usize,
    /// The length is in turns, and not in throws.
    pub is_turns: bool,
    counts_start: bool,
}

impl Games {
    /// Every length of game, with the shares that it gives this program.
    pub fn all(program: &Program) -> Vec<(Self, Vec<f64>)> {
        let mut all = Vec::new();
        for is_turns in [true, false] {
            for (length, visits) in (1..=LONGEST).zip(visits_so_far(program, is_turns)) {
                for counts_start in [false, true] {
                    let games = Self { length, is_turns, counts_start };
                    all.push((games, games.shares_of(visits.clone())));
                }
            }
        }
        all
    }

    pub fn shares(self, program: &Program) -> Vec<f64> {
        self.shares_of(visits_so_far(program, self.is_turns).nth(self.length - 1).unwrap_or_default())
    }

    fn shares_of(self, mut visits: Vec<f64>) -> Vec<f64> {
        visits[0] += f64::from(self.counts_start);
        normalized(visits)
    }
}

/// The visits to expect on each square from the start of a game, after each turn or after each throw.
fn visits_so_far(program: &Program, is_turns: bool) -> impl Iterator<Item = Vec<f64>> {
    let (matrix, visits_from) = program.chain();
    let (mut states, mut visits) = (vec![0.0; matrix.len()], vec![0.0; SQUARES]);
    states[0] = 1.0;
    std::iter::repeat_with(move || {
        let mut ended = vec![0.0; SQUARES];
        for _ in 0..if is_turns { MOST_DOUBLES + 1 } else { 1 } {
            add(&mut visits, &times(&states, &visits_from), 1.0);
            states = times(&states, &matrix);
            // The first 40 states have no doubles, so the turn is over.
            add(&mut ended, &states, 1.0);
            states[..SQUARES].fill(0.0);
        }
        states[..SQUARES].copy_from_slice(&ended);
        visits.clone()
    })
}
