//! The game as a Markov chain over tokens, with every card drawn independently.
//!
//! The chain is first collapsed to whole turns. Summing that smaller matrix's powers by repeated doubling then takes
//! about sixty products for any length of game, and being a time average it also suits a periodic chain.

use crate::monopoly::game::board::{IN_JAIL, PLACES, SQUARES};
use crate::monopoly::game::card::{Card, DECK_SIZE, Pile};
use crate::monopoly::game::rules::Rules;
use crate::monopoly::game::token::{FREE_FAILURES, Throw, Token};

/// Tokens are numbered with those between turns first: each place, then each count of failures in jail.
const TURN_STATES: usize = PLACES + FREE_FAILURES as usize;
const STATES: usize = TURN_STATES + 2 * PLACES;

/// The long run is a game so long that how it began is far below rounding.
const LONG_RUN: u64 = 1 << 62;
/// A probability that rounding would swallow.
const NEGLIGIBLE: f64 = 1e-17;

type Matrix = Vec<Vec<f64>>;

/// One way for a throw to end.
pub struct Outcome {
    /// How often it happens in a turn, on average.
    pub rate: f64,
    pub pips: u32,
    /// The Chance card drawn, or `Stay`.
    pub chance_card: Card,
    pub token: Token,
}

/// Calls `visit` with every outcome of a game of `turns` turns from GO, or of the long run.
pub fn for_each_outcome(faces: u32, turns: Option<u64>, rules: &Rules, visit: &mut dyn FnMut(&Outcome)) {
    let mut throw_matrix = vec![vec![0.0; STATES]; STATES];
    for (state, row) in throw_matrix.iter_mut().enumerate() {
        throw_from(token_of(state), 1.0, faces, rules, &mut |outcome| row[state_of(outcome.token)] += outcome.rate);
    }
    let turn_matrix = (0..TURN_STATES).map(|state| play_turn(&throw_matrix, &certainly(state)).1).collect();

    let mut turn_starts = mean_state(&turn_matrix, turns.unwrap_or(LONG_RUN));
    if turns.is_none() {
        turn_starts.iter_mut().filter(|share| **share < NEGLIGIBLE).for_each(|share| *share = 0.0);
    }
    for (state, rate) in play_turn(&throw_matrix, &turn_starts).0.into_iter().enumerate() {
        throw_from(token_of(state), rate, faces, rules, visit);
    }
}

/// Lists the outcomes of a throw that is made from `from` at this `rate`.
fn throw_from(from: Token, rate: f64, faces: u32, rules: &Rules, visit: &mut dyn FnMut(&Outcome)) {
    for pips in 2..=2 * faces {
        let ways = faces - pips.abs_diff(faces + 1);
        let doubles = 1 - pips % 2;
        for (is_double, ways) in [(true, doubles), (false, ways - doubles)] {
            let throw = Throw { steps: (pips % SQUARES as u32) as u8, is_double };
            let rate = rate * f64::from(ways) / f64::from(faces * faces);
            if rate > 0.0 {
                draw_every_card(from, throw, rules, |odds, chance_card, token| {
                    visit(&Outcome { rate: rate * odds, pips, chance_card, token });
                });
            }
        }
    }
}

/// Makes one throw with each card in turn on top of each pile that it draws from.
fn draw_every_card(from: Token, throw: Throw, rules: &Rules, mut visit: impl FnMut(f64, Card, Token)) {
    let mut draws = [false; 2];
    for chance in 0..DECK_SIZE as u8 {
        for chest in 0..DECK_SIZE as u8 {
            draws = [false; 2];
            let token = from.after(throw, rules, |pile| {
                draws[pile as usize] = true;
                pile.card([chance, chest][pile as usize])
            });
            let odds = draws.map(|draws| if draws { 1.0 / DECK_SIZE as f64 } else { 1.0 });
            let chance_card = if draws[Pile::Chance as usize] { Pile::Chance.card(chance) } else { Card::Stay };
            visit(odds[0] * odds[1], chance_card, token);
            if !draws[Pile::Chest as usize] {
                break;
            }
        }
        if !draws[Pile::Chance as usize] {
            break;
        }
    }
}

/// From a distribution at the start of a turn: the throws expected from each state, and the distribution at the end.
fn play_turn(throw_matrix: &Matrix, start: &[f64]) -> (Vec<f64>, Vec<f64>) {
    let (mut throws, mut end) = (vec![0.0; STATES], vec![0.0; TURN_STATES]);
    let mut throwing = start.to_vec();
    while throwing.iter().sum::<f64>() > NEGLIGIBLE {
        add(&mut throws, &throwing, 1.0);
        throwing = times(&throwing, throw_matrix);
        add(&mut end, &throwing, 1.0);
        throwing[..TURN_STATES].fill(0.0);
    }
    (throws, end)
}

/// The mean distribution at the start of each of `turns` turns from GO.
fn mean_state(turn_matrix: &Matrix, turns: u64) -> Vec<f64> {
    // For the number n made of the leading bits of `turns`: the sum over n turns, and the matrix to the n.
    let (mut sum, mut power) = (certainly(0), turn_matrix.clone());
    for bit in (0..turns.ilog2()).rev() {
        let second_half = times(&sum, &power);
        add(&mut sum, &second_half, 1.0);
        power = product(&power, &power);
        if turns >> bit & 1 == 1 {
            add(&mut sum, &power[0], 1.0);
            power = product(&power, turn_matrix);
        }
    }
    normalized(sum)
}

/// Rows are scaled back to a sum of 1, since each squaring would double their rounding error.
fn product(left: &Matrix, right: &Matrix) -> Matrix {
    left.iter().map(|row| normalized(times(row, right))).collect()
}

fn times(vector: &[f64], matrix: &Matrix) -> Vec<f64> {
    let mut result = vec![0.0; matrix.len()];
    for (&weight, row) in vector.iter().zip(matrix).filter(|(weight, _)| **weight > 0.0) {
        add(&mut result, row, weight);
    }
    result
}

#[inline(never)]
fn add(sums: &mut [f64], terms: &[f64], weight: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += weight * term);
}

fn normalized(mut weights: Vec<f64>) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}

fn certainly(state: usize) -> Vec<f64> {
    let mut distribution = vec![0.0; TURN_STATES];
    distribution[state] = 1.0;
    distribution
}

fn state_of(token: Token) -> usize {
    let place = usize::from(token.place);
    match token.doubles {
        0 => place + usize::from(token.failures),
        doubles => TURN_STATES + usize::from(doubles - 1) * PLACES + place,
    }
}

fn token_of(state: usize) -> Token {
    match state.checked_sub(TURN_STATES) {
        None => Token { place: IN_JAIL.min(state as u8), doubles: 0, failures: (state as u8).saturating_sub(IN_JAIL) },
        Some(index) => Token { place: (index % PLACES) as u8, doubles: (1 + index / PLACES) as u8, failures: 0 },
    }
}
