//! How far the shares of a right program may lie from the right odds, and in which directions.
//!
//! Chance moves each square a little. Two other things move many squares together, however long the run:
//!
//! - **One order of cards.** Each card is still drawn once in 16, but where it sends the token sways which square draws
//!   the next. So a card whose effect depends on the square is drawn more on one and less on another.
//! - **Games that start on GO.** `games` has their exact effect, so this covers only the lengths in between.
//!
//! Allowing for just those directions leaves all the others as sharp as chance allows.

use super::counts::Counts;
use super::mistakes::divert;
use super::program::{Program, squares_of};
use crate::monopoly::Decks;
use crate::monopoly::exact::matrix::{Matrix, add, dot};
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::card::{Card, Pile, destination};

/// How much one order of cards sways how often a square draws a kind of card. Divided by the dice's faces, this is a
/// standard deviation in cards.
const SWAY_A_FACE: f64 = 0.75;
/// The standard deviations of the games begun per turn, and of the starts that are counted as visits.
const RESTARTS: f64 = 0.008;
const COUNTED_STARTS: f64 = 0.0004;
/// The effect of restarts is solved at this tiny rate and scaled up, which is close to that of games of a fixed length.
const RARE_RESTART: f64 = 1e-5;
/// The standard deviation of any other effect of the cards' order on a square, as a fraction of its share.
/// It is larger below this many faces, where a token takes much the same path in every game.
const FLOOR: f64 = 0.001;
const FEW_FACES: f64 = 4.0;
/// Beside the drifts, a smaller standard deviation would be lost to rounding.
const LEAST_DEVIATION: f64 = 1e-6;
/// About the most that chi-square comes to by chance, in an ordinary run.
pub const ORDINARY_MISFIT: f64 = 45.0;
/// About how many independent squares the noise is worth, once the drifts are allowed for.
const FREE_SQUARES: f64 = 22.0;

pub struct Noise {
    /// The shares that the program printed.
    pub seen: Vec<f64>,
    pub visits: f64,
    /// The standard deviation of each square's share, without the drifts that move many squares together.
    pub deviations: Vec<f64>,
    /// The Cholesky factor of the covariance, as a lower triangle.
    factor: Matrix,
    /// The run may have been shorter than `visits`.
    pub may_be_more: bool,
}

impl Noise {
    pub fn new(faces: u32, right: &[f64], counts: &Counts, visits: f64, decks: Decks) -> Self {
        let floor = FLOOR * (FEW_FACES / f64::from(faces)).max(1.0).powi(2);
        let deviation = |(right, seen): (&f64, &f64)| {
            // Using the right share alone would make any visit to a square that should have none infinitely unlikely.
            let share = seen.max((right + seen) / 2.0) + 1.0 / visits;
            let variance = share / visits + counts.step * counts.step / 12.0 + floor * floor * share * share;
            variance.sqrt().max(LEAST_DEVIATION)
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
        Self { seen: counts.shares.clone(), visits, deviations, factor, may_be_more: false }
    }

    /// The noise of a run that had at most so many visits.
    pub fn or_more(self) -> Self {
        Self { may_be_more: true, ..self }
    }

    /// How much a misfit counts against a program. If the noise may be any size, only ratios of misfits mean anything.
    pub fn weight_of(&self, misfit: f64) -> f64 {
        let is_tempered = self.may_be_more && misfit > ORDINARY_MISFIT;
        if is_tempered { ORDINARY_MISFIT + FREE_SQUARES * (misfit / ORDINARY_MISFIT).ln() } else { misfit }
    }

    /// Transforms a difference between shares so that its squared length is chi-square.
    pub fn standardized(&self, shares: &[f64]) -> Vec<f64> {
        solve(&self.factor, shares)
    }

    /// What these shares leave unexplained of those seen, standardized.
    pub fn left_by(&self, shares: &[f64]) -> Vec<f64> {
        self.standardized(&difference(&self.seen, shares))
    }
}

/// Each way in which a right program may drift, by one standard deviation.
fn drifts(faces: u32, right: &[f64], decks: Decks) -> Matrix {
    let change = |make: &dyn Fn(&mut Program)| {
        let mut program = Program::right(faces);
        make(&mut program);
        difference(&program.solve().shares, right)
    };
    let mut drifts = vec![scaled(&restarting(faces, right, 0), RESTARTS), scaled(&counting(right, 0), COUNTED_STARTS)];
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

/// What changes, for each time a turn that the token is put on this square.
pub fn restarting(faces: u32, right: &[f64], square: u8) -> Vec<f64> {
    let program = Program { restart: (RARE_RESTART, square), ..Program::right(faces) };
    scaled(&difference(&program.solve().shares, right), 1.0 / RARE_RESTART)
}

/// What changes, for each time a throw that a visit to this square is counted though none was made.
pub fn counting(right: &[f64], square: u8) -> Vec<f64> {
    let mut change = scaled(right, -1.0);
    change[usize::from(square)] += 1.0;
    change
}

fn scaled(values: &[f64], factor: f64) -> Vec<f64> {
    values.iter().map(|value| value * factor).collect()
}

/// Solves a lower triangular system by forward substitution, for as many rows as the triangle has.
fn solve(triangle: &Matrix, values: &[f64]) -> Vec<f64> {
    let mut solution = Vec::new();
    for (row, value) in triangle.iter().zip(values) {
        solution.push((value - dot(row, &solution)) / row[solution.len()]);
    }
    solution
}

pub fn difference(one: &[f64], other: &[f64]) -> Vec<f64> {
    let mut difference = one.to_vec();
    add(&mut difference, other, -1.0);
    difference
}
