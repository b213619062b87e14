//! The game as a Markov chain over tokens, with every card drawn independently.
//!
//! The chain is first collapsed to whole turns. Summing that smaller matrix's powers by repeated doubling then takes a few
//! dozen products for any length of game.

use super::long_run::long_run;
use super::matrix::{Matrix, add, bypass, certainly, normalized, product, times};
use crate::monopoly::game::board::{IN_JAIL, PLACES, SQUARES};
use crate::monopoly::game::card::{Card, DECK_SIZE, Deck, Pile};
use crate::monopoly::game::rules::Rules;
use crate::monopoly::game::token::{FREE_FAILURES, Throw, Token};

/// The states between turns are numbered first: one for each place, and then one for each count of failures in jail.
pub const TURN_STATES: usize = PLACES + FREE_FAILURES as usize;
pub const STATES: usize = TURN_STATES + 2 * PLACES;

/// A probability that rounding would swallow.
const NEGLIGIBLE: f64 = 1e-17;

/// One way for a throw to end.
pub struct Outcome {
    /// How often it happens in a turn, on average.
    pub rate: f64,
    pub from: Token,
    pub throw: Throw,
    /// The sum of the dice. Large dice can reach one square with several sums, and then this is their mean.
    pub pips: f64,
    /// For each pile, the card that was drawn, if it moved the token.
    pub cards: [Option<Card>; 2],
    pub token: Token,
}

/// Calls `visit` with every outcome of a game of `turns` turns from GO, or of the long run.
pub fn for_each_outcome(faces: u32, turns: Option<u64>, rules: &Rules, visit: impl FnMut(&Outcome)) {
    throw_from_each(&mean_throws(faces, turns, rules), faces, rules, visit);
}

/// The throws made from each state in a turn of such a game, on average.
pub fn mean_throws(faces: u32, turns: Option<u64>, rules: &Rules) -> Vec<f64> {
    let throw_matrix = throw_matrix(faces, rules);
    let turn_matrix = between_turns(&to_turn_ends(throw_matrix.clone()));

    let turn_starts = turns.map_or_else(|| long_run(&turn_matrix, 0), |turns| mean_state(&turn_matrix, turns));
    throws_in_turn(&throw_matrix, &turn_starts)
}

/// The long-run share of turns that start in each state.
pub fn long_run_starts(faces: u32, rules: &Rules) -> Vec<f64> {
    long_run(&between_turns(&to_turn_ends(throw_matrix(faces, rules))), 0)
}

/// The chance that one throw leads from each state to each.
pub fn throw_matrix(faces: u32, rules: &Rules) -> Matrix {
    let mut matrix = vec![vec![0.0; STATES]; STATES];
    throw_from_each(&[1.0; STATES], faces, rules, |outcome| {
        matrix[state_of(outcome.from)][state_of(outcome.token)] += outcome.rate;
    });
    matrix
}

/// Lists the outcomes of throws that are made from each state at these `rates`.
pub fn throw_from_each(rates: &[f64], faces: u32, rules: &Rules, mut visit: impl FnMut(&Outcome)) {
    let (throws, piles) = (distinct_throws(faces), rules.piles());
    for (state, &rate) in rates.iter().enumerate().filter(|(_, rate)| **rate > 0.0) {
        let from = token_of(state);
        for &Alike { throw, ways, all_pips } in &throws {
            let (rate, pips) =
                (rate * f64::from(ways) / f64::from(faces * faces), f64::from(all_pips) / f64::from(ways));
            draw_every_card(from, throw, rules, &piles, |odds, cards, token| {
                visit(&Outcome { rate: rate * odds, from, throw, pips, cards, token });
            });
        }
    }
}

/// The pairs of faces that move a token alike, and the sum of their pips, which may differ by whole laps.
struct Alike {
    throw: Throw,
    ways: u32,
    all_pips: u32,
}

fn distinct_throws(faces: u32) -> Vec<Alike> {
    let mut throws = Vec::<Alike>::new();
    for Sum { throw, pips, ways } in sums(faces) {
        match throws.iter_mut().find(|known| known.throw == throw) {
            Some(known) => {
                known.ways += ways;
                known.all_pips += ways * pips;
            }
            None => throws.push(Alike { throw, ways, all_pips: ways * pips }),
        }
    }
    throws
}

/// The pairs of faces that have one sum, and are all doubles or all not.
#[derive(Clone)]
pub struct Sum {
    pub throw: Throw,
    pub pips: u32,
    pub ways: u32,
}

pub fn sums(faces: u32) -> impl Iterator<Item = Sum> + Clone {
    let with_pips = move |pips: u32| {
        let (ways, doubles, steps) = (faces - pips.abs_diff(faces + 1), 1 - pips % 2, (pips % SQUARES as u32) as u8);
        [(true, doubles), (false, ways - doubles)].map(|(is_double, ways)| Sum {
            throw: Throw { steps, is_double },
            pips,
            ways,
        })
    };
    (2..=2 * faces).flat_map(with_pips).filter(|sum| sum.ways > 0)
}

/// Makes one throw with each card in turn on top of each pile that it draws from.
fn draw_every_card(
    from: Token,
    throw: Throw,
    rules: &Rules,
    piles: &[Deck; 2],
    mut visit: impl FnMut(f64, [Option<Card>; 2], Token),
) {
    let mut draws = [false; 2];
    for chance in 0..DECK_SIZE as u8 {
        for chest in 0..DECK_SIZE as u8 {
            draws = [false; 2];
            let mut cards = [None; 2];
            let token = from.after(throw, rules, |pile| {
                draws[pile as usize] = true;
                cards[pile as usize] = piles[pile as usize].card([chance, chest][pile as usize]);
                cards[pile as usize]
            });
            let odds = draws.map(|draws| if draws { 1.0 / DECK_SIZE as f64 } else { 1.0 });
            visit(odds[0] * odds[1], cards, token);
            if !draws[Pile::Chest as usize] {
                break;
            }
        }
        if !draws[Pile::Chance as usize] {
            break;
        }
    }
}

/// From each state, the chance that the turn ends in each. Columns beyond the states are other ways for it to end.
///
/// The states in the middle of a turn are eliminated one by one, so the work is the same however long doubles go on.
pub fn to_turn_ends(mut matrix: Matrix) -> Matrix {
    for state in (TURN_STATES..STATES).rev() {
        bypass(&mut matrix, state);
    }
    matrix
}

/// The part of [`to_turn_ends`] that leads from the start of one turn to the next.
pub fn between_turns(turn_ends: &Matrix) -> Matrix {
    turn_ends[..TURN_STATES].iter().map(|row| row[..TURN_STATES].to_vec()).collect()
}

/// From a distribution at the start of a turn, the throws expected from each state.
pub fn throws_in_turn(throw_matrix: &Matrix, start: &[f64]) -> Vec<f64> {
    let mut throws = vec![0.0; STATES];
    let mut throwing = start.to_vec();
    while throwing.iter().sum::<f64>() > NEGLIGIBLE {
        add(&mut throws, &throwing, 1.0);
        throwing = times(&throwing, throw_matrix);
        throwing[..TURN_STATES].fill(0.0);
    }
    throws
}

/// The mean distribution at the start of each of `turns` turns from GO.
fn mean_state(turn_matrix: &Matrix, turns: u64) -> Vec<f64> {
    // With n the bits of `turns` read so far, `sum` adds up the first n turns, and `power` is the matrix to the n.
    let (mut sum, mut power) = (certainly(0, TURN_STATES), turn_matrix.clone());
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

/// Adds up the shares of each square's states, on a board of this many squares.
pub fn on_squares<'a>(squares: usize, by_state: impl Iterator<Item = (usize, &'a f64)>) -> Vec<f64> {
    let mut sums = vec![0.0; squares];
    by_state.for_each(|(state, share)| sums[usize::from(token_of(state).square())] += share);
    sums
}

pub fn state_of(token: Token) -> usize {
    let place = usize::from(token.place);
    match token.doubles {
        0 => place + usize::from(token.failures),
        doubles => TURN_STATES + usize::from(doubles - 1) * PLACES + place,
    }
}

pub fn token_of(state: usize) -> Token {
    match state.checked_sub(TURN_STATES) {
        None => Token { place: IN_JAIL.min(state as u8), doubles: 0, failures: (state as u8).saturating_sub(IN_JAIL) },
        Some(index) => Token { place: (index % PLACES) as u8, doubles: (1 + index / PLACES) as u8, failures: 0 },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_distinct_throws_are_those_of_every_pair_of_faces() {
        for faces in [1, 2, 6, 20, 21, 57, 100] {
            let dice = || (1..=faces).flat_map(|one| (1..=faces).map(move |other| (one + other, one == other)));
            let throws = distinct_throws(faces);
            assert_eq!(throws.iter().map(|alike| alike.ways).sum::<u32>(), faces * faces);
            for Alike { throw, ways, all_pips } in throws {
                let alike = || {
                    dice().filter(|&(pips, is_double)| (pips % 40, is_double) == (throw.steps.into(), throw.is_double))
                };
                assert_eq!((ways, all_pips), (alike().count() as u32, alike().map(|(pips, _)| pips).sum()));
            }
        }
    }
}
