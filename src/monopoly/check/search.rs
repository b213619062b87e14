//! The sets of mistakes that come closest to the counts.
//!
//! Each mistake is first solved alone. Their effects nearly add up, so sums of them suggest which mistake to add to the
//! best sets so far. Each suggested set is then solved exactly, as one program.

use super::mistakes::Mistake;
use super::noise::{Noise, difference};
use super::program::Program;
use crate::monopoly::exact::markov::dot;
use crate::monopoly::simulate::trust::ranked;

const MOST_MISTAKES: usize = 5;
const SETS_KEPT: usize = 5;
const SUGGESTIONS_A_SET: usize = 6;
/// About the most that chi-square comes to by chance, in an ordinary run.
const ORDINARY_MISFIT: f64 = 45.0;
/// Below this chi-square, no mistake could lower it by as much as it costs.
const CLOSE_MISFIT: f64 = 30.0;

pub struct Search<'a> {
    pub faces: u32,
    pub catalogue: &'a [Mistake],
    pub noise: &'a Noise,
    pub shares: &'a [f64],
}

/// How well a program with some mistakes fits the counts.
#[derive(Clone)]
pub struct Fit {
    /// Their places in the catalogue, rising.
    pub mistakes: Vec<usize>,
    /// Chi-square.
    pub misfit: f64,
    /// How much the mistakes must lower chi-square to be believed.
    pub cost: f64,
    /// What it leaves unexplained, standardized.
    rest: Vec<f64>,
}

impl Search<'_> {
    /// The fit with no mistake, and then, unless that is already close, with each mistake alone.
    pub fn singles(&self) -> Vec<Fit> {
        let mut fits = vec![self.fit(Vec::new())];
        if fits[0].misfit >= CLOSE_MISFIT {
            fits.extend((0..self.catalogue.len()).map(|mistake| self.fit(vec![mistake])));
        }
        fits
    }

    /// Every set that was tried. The first is empty.
    pub fn run(&self) -> Vec<Fit> {
        let mut fits = self.singles();
        let changes: Vec<_> = fits[1..].iter().map(|alone| difference(&fits[0].rest, &alone.rest)).collect();

        let mut newest = 1;
        for _ in 1..MOST_MISTAKES {
            let merits: Vec<_> = fits[newest..].iter().map(|fit| -fit.loss(1.0)).collect();
            let kept: Vec<_> = ranked(&merits).into_iter().take(SETS_KEPT).map(|index| newest + index).collect();
            newest = fits.len();
            for index in kept {
                for mistakes in self.suggestions(&fits[index], &changes) {
                    if fits[newest..].iter().all(|fit| fit.mistakes != mistakes) {
                        fits.push(self.fit(mistakes));
                    }
                }
            }
        }
        fits
    }

    pub fn program(&self, mistakes: &[usize]) -> Program {
        let mut program = Program::right(self.faces);
        mistakes.iter().for_each(|&mistake| (self.catalogue[mistake].make)(&mut program));
        program
    }

    fn fit(&self, mistakes: Vec<usize>) -> Fit {
        let rest = self.noise.standardized(&difference(self.shares, &self.program(&mistakes).solve().shares));
        let cost = mistakes.iter().map(|&mistake| self.catalogue[mistake].cost).sum();
        Fit { mistakes, misfit: dot(&rest, &rest), cost, rest }
    }

    /// The set with one more mistake, in the ways that promise most.
    fn suggestions(&self, fit: &Fit, changes: &[Vec<f64>]) -> Vec<Vec<usize>> {
        let merit = |(change, mistake): (&Vec<f64>, &Mistake)| {
            let rest = difference(&fit.rest, change);
            -tempered(dot(&rest, &rest)) - mistake.cost
        };
        let merits: Vec<_> = changes.iter().zip(self.catalogue).map(merit).collect();
        let with = |mistake| {
            let mut mistakes = fit.mistakes.clone();
            mistakes.insert(mistakes.binary_search(&mistake).err()?, mistake);
            Some(mistakes)
        };
        ranked(&merits).into_iter().filter_map(with).take(SUGGESTIONS_A_SET).collect()
    }
}

impl Fit {
    /// Lower is better. `caution` multiplies the cost of the mistakes.
    pub fn loss(&self, caution: f64) -> f64 {
        tempered(self.misfit) + caution * self.cost
    }
}

/// A misfit beyond chance means that something else is wrong too. It then grows only as a logarithm, so that a mistake
/// is credited with the fraction that it explains, however large the misfit.
fn tempered(misfit: f64) -> f64 {
    if misfit > ORDINARY_MISFIT { ORDINARY_MISFIT * (1.0 + (misfit / ORDINARY_MISFIT).ln()) } else { misfit }
}
