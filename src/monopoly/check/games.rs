//! Games of a fixed length, each begun on GO. They are no mistake, but short ones keep the shares far from the long run.

use std::array::from_fn;

use super::program::Program;
use crate::monopoly::exact::matrix::{add, normalized, times};
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::token::MOST_DOUBLES;

/// Every length up to this is played out. Beyond it, the start's effect simply shrinks in step with the length.
const LONGEST_PLAYED: usize = 400;
/// Longer games are close enough to the long run for `noise` to cover the difference.
const LONGEST: usize = 4000;
/// In longer games than this, the start shifts the shares of a wrong program much as it does those of a right one.
const LONGEST_SOLVED: usize = 60;

#[derive(Clone, Copy)]
pub struct Games {
    pub length: usize,
    /// The length is in turns, and not in throws.
    pub is_turns: bool,
    counts_start: bool,
    /// How far such games take a program's shares from its long run.
    pub shift: [f64; SQUARES],
}

impl Games {
    /// Games of every length, as this program plays them.
    pub fn all(program: &Program, long_run: &[f64]) -> Vec<Self> {
        let mut all = Vec::new();
        for is_turns in [true, false] {
            for (length, visits) in (1..=LONGEST_PLAYED).zip(visits_so_far(program, is_turns)) {
                for counts_start in [false, true] {
                    let shares = shares_of(visits.clone(), counts_start);
                    all.push(Self { length, is_turns, counts_start, shift: from_fn(|at| shares[at] - long_run[at]) });
                }
            }
        }
        // Only a start that is counted as a visit still shows.
        while let Some(&last) = all.last().filter(|last| last.length < LONGEST) {
            let length = last.length + last.length / 10;
            all.push(Self {
                length,
                shift: last.shift.map(|shift| shift * last.length as f64 / length as f64),
                ..last
            });
        }
        all
    }

    /// The shares of any program in these games.
    pub fn shares(&self, program: &Program) -> Vec<f64> {
        if self.length > LONGEST_SOLVED {
            return self.shifted(&program.solve().shares);
        }
        shares_of(visits_so_far(program, self.is_turns).nth(self.length - 1).unwrap_or_default(), self.counts_start)
    }

    pub fn shifted(&self, long_run: &[f64]) -> Vec<f64> {
        long_run.iter().zip(self.shift).map(|(share, shift)| share + shift).collect()
    }
}

fn shares_of(mut visits: Vec<f64>, counts_start: bool) -> Vec<f64> {
    visits[0] += f64::from(counts_start);
    normalized(visits)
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
