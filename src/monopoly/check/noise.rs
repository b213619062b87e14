//! How far the shares of a right program may lie from the right odds, and in which directions.
//!
//! Chance moves each square a little. Two other things move many squares together, however long the run:
//!
//! - **One order of cards.** Each card is still drawn once in 16, but where it sends the token sways which square draws
//!   the next. So a card whose effect depends on the square is drawn more on one and less on another.
//! - **Games that start on GO,** whether or not the start is counted.
//!
//! Allowing for just those directions leaves all the others as sharp as chance allows.

use super::counts::Counts;
use super::mistakes::divert;
use super::program::{Program, squares_of};
use crate::monopoly::Decks;
use crate::monopoly::exact::markov::{Matrix, add, dot};
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::card::{Card, Pile, destination};

/// How much one order of cards sways how often a square draws a kind of card. Divided by the dice's faces, this is a
/// standard deviation in cards.
const SWAY_A_FACE: f64 = 0.75;
/// The standard deviation of the games begun per turn, and whether their start on GO counts as a visit.
const RESTARTS: [(f64, bool); 2] = [(0.02, false), (0.002, true)];
/// The effect of restarts is solved at this tiny rate and scaled up, which is close to that of games of a fixed length.
const RARE_RESTART: f64 = 1e-5;
/// The standard deviation of any other effect of the cards' order on a square, as a fraction of its share.
const FLOOR: f64 = 0.001;

pub struct Noise {
    /// The standard deviation of each square's share, without the drifts that move many squares together.
    pub deviations: Vec<f64>,
    /// The Cholesky factor of the covariance, as a lower triangle.
    factor: Matrix,
}

impl Noise {
    pub fn new(faces: u32, right: &[f64], counts: &Counts, visits: f64, decks: Decks) -> Self {
        let deviation = |(right, seen): (&f64, &f64)| {
            // Using the right share alone would make any visit to a square that should have none infinitely unlikely.
            let share = (right + seen) / 2.0 + 1.0 / visits;
            (share / visits + counts.step * counts.step / 12.0 + FLOOR * FLOOR * share * share).sqrt()
        };
        let deviations: Vec<f64> = right.iter().zip(&counts.shares).map(deviation).collect();
        let drifts = drifts(faces, right, decks);

        let mut factor = Matrix::new();
        for square in 0..SQUARES {
            let mut covariances = vec![0.0; square + 1];
            covariances[square] = deviations[square] * deviations[square];
            drifts.iter().for_each(|drift| add(&mut covariances, drift, drift[square]));
            let mut row = solve(&factor, &covariances);
            row.push((covariances[square] - dot(&row, &row)).sqrt());
            factor.push(row);
        }
        Self { deviations, factor }
    }

    /// Transforms a difference between shares so that its squared length is chi-square.
    pub fn standardized(&self, shares: &[f64]) -> Vec<f64> {
        solve(&self.factor, shares)
    }
}

/// Each way in which a right program may drift, by one standard deviation.
fn drifts(faces: u32, right: &[f64], decks: Decks) -> Matrix {
    let change = |make: &dyn Fn(&mut Program)| {
        let mut program = Program::right(faces);
        make(&mut program);
        difference(&program.solve().shares, right)
    };
    let mut drifts = Matrix::new();
    for (restarts, counts_start) in RESTARTS {
        let mut drift = vec![0.0; SQUARES];
        add(&mut drift, &change(&|p| p.restart = (RARE_RESTART, counts_start)), restarts / RARE_RESTART);
        drifts.push(drift);
    }
    if decks != Decks::Cycled {
        return drifts;
    }

    let chance = [None, Some(Card::NextRailroad), Some(Card::NextUtility), Some(Card::BackThree)];
    for (pile, card) in chance.map(|card| (Pile::Chance, card)).into_iter().chain([(Pile::Chest, None)]) {
        // What changes if one square draws this card in place of the card to GO, for each square of the pile.
        let squares = squares_of(pile);
        let gains = squares.map(|from| change(&|p| divert(p, Card::To(0), from, destination(card, from))));
        let draws = squares.map(|square| right[usize::from(square)].max(f64::MIN_POSITIVE));
        let sway = SWAY_A_FACE / f64::from(faces.min(6)) * if card.is_none() { 2.0 } else { 1.0 };
        for (gain, own) in gains.iter().zip(draws) {
            // The deck has no more of the card than before, so all three squares give up their part of the gain.
            let mut drift = vec![0.0; SQUARES];
            add(&mut drift, gain, sway);
            gains.iter().for_each(|gain| add(&mut drift, gain, -sway * own / draws.iter().sum::<f64>()));
            drifts.push(drift);
        }
    }
    drifts
}

/// Solves a lower triangular system by forward substitution, for as many rows as the triangle has.
fn solve(triangle: &Matrix, values: &[f64]) -> Vec<f64> {
    let mut solution = Vec::new();
    for (row, value) in triangle.iter().zip(values) {
        solution.push((value - dot(row, &solution)) / row[solution.len()]);
    }
    solution
}

#[inline(never)]
pub fn difference(one: &[f64], other: &[f64]) -> Vec<f64> {
    let mut difference = one.to_vec();
    add(&mut difference, other, -1.0);
    difference
}
