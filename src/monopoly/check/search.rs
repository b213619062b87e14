//! The sets of mistakes that come closest to the counts.
//!
//! Each mistake is first solved alone. Their effects nearly add up, so sums of them suggest which mistake to add to the
//! best sets so far. Each suggested set is then solved exactly, as one program.

use super::games::Games;
use super::mistakes::Mistake;
use super::noise::{Noise, ORDINARY_MISFIT, difference};
use super::program::Program;
use crate::monopoly::exact::matrix::dot;
use crate::monopoly::simulate::trust::ranked;

const MOST_MISTAKES: usize = 5;
const SETS_KEPT: usize = 5;
const SUGGESTIONS_A_SET: usize = 6;
/// A fit this close leaves too little for another mistake to explain.
const CLOSE_MISFIT: f64 = 20.0;
/// By chance, the median square's part of a misfit is about 0.4 of the mean, and seldom less than this.
const LEAST_MEDIAN: f64 = 0.1;
/// Very short games hardly reach some squares. One with less than this has too little noise to count.
const LEAST_SHARE: f64 = 0.005;
/// Short games are no mistake, but one of their many lengths may fit by luck.
const GAMES_COST: f64 = 12.0;

/// The programs that could have printed the counts, if their games were of one length.
pub struct Search<'a> {
    pub faces: u32,
    pub catalogue: &'a [Mistake],
    games: Option<Games>,
    /// The right program, and then each mistake alone.
    singles: Vec<Suspect>,
}

/// A program with some mistakes, and the shares that it tends to.
#[derive(Clone)]
pub struct Suspect {
    /// Their places in the catalogue, rising.
    pub mistakes: Vec<usize>,
    /// Nothing stands for the long run.
    pub games: Option<Games>,
    pub shares: Vec<f64>,
    /// How much it must lower chi-square to be believed.
    pub cost: f64,
}

/// How well a suspect fits the counts.
#[derive(Clone)]
pub struct Fit {
    pub suspect: Suspect,
    /// What it leaves unexplained, standardized.
    pub rest: Vec<f64>,
    /// Chi-square.
    pub misfit: f64,
    /// The weight of the misfit, plus the suspect's cost. Lower is better.
    pub loss: f64,
}

impl<'a> Search<'a> {
    pub fn new(faces: u32, catalogue: &'a [Mistake], games: Option<Games>) -> Self {
        let search = Self { faces, catalogue, games, singles: Vec::new() };
        let sets = [Vec::new()].into_iter().chain((0..catalogue.len()).map(|mistake| vec![mistake]));
        Self { singles: sets.map(|mistakes| search.solve(mistakes)).collect(), ..search }
    }

    pub fn right(&self) -> &Suspect {
        &self.singles[0]
    }

    /// The fit with no mistake, and then with each mistake alone.
    pub fn singles(&self, noise: &Noise) -> Vec<Fit> {
        self.singles.iter().map(|suspect| Fit::new(suspect.clone(), noise)).collect()
    }

    /// Every set that was tried, starting with the `singles`.
    pub fn run(&self, noise: &Noise) -> Vec<Fit> {
        let mut fits = self.singles(noise);
        let changes: Vec<_> = fits[1..].iter().map(|alone| difference(&fits[0].rest, &alone.rest)).collect();

        let mut newest = 1;
        for _ in 1..MOST_MISTAKES {
            if fits.iter().any(|fit| fit.misfit < CLOSE_MISFIT) {
                break;
            }
            let merits: Vec<_> = fits[newest..].iter().map(|fit| -tempered(fit.misfit) - fit.suspect.cost).collect();
            let kept: Vec<_> = ranked(&merits).into_iter().take(SETS_KEPT).map(|index| newest + index).collect();
            newest = fits.len();
            for index in kept {
                for mistakes in self.suggestions(&fits[index], &changes) {
                    if fits[newest..].iter().all(|fit| fit.suspect.mistakes != mistakes) {
                        fits.push(Fit::new(self.solve(mistakes), noise));
                    }
                }
            }
        }
        fits
    }

    /// The best fit of these mistakes with any length of game.
    pub fn shortened(&self, mistakes: &[usize], noise: &Noise) -> Fit {
        let program = self.program(mistakes);
        let long_run = program.solve().shares;
        let fit =
            |games: Games| Fit::new(self.suspect(mistakes.to_vec(), Some(games), games.shifted(&long_run)), noise);
        best(Games::all(&program, &long_run).into_iter().map(fit).collect::<Vec<_>>().iter()).clone()
    }

    pub fn program(&self, mistakes: &[usize]) -> Program {
        let mut program = Program::right(self.faces);
        mistakes.iter().for_each(|&mistake| (self.catalogue[mistake].make)(&mut program));
        program
    }

    fn solve(&self, mistakes: Vec<usize>) -> Suspect {
        let program = self.program(&mistakes);
        let shares = self.games.map_or_else(|| program.solve().shares, |games| games.shares(&program));
        self.suspect(mistakes, self.games, shares)
    }

    fn suspect(&self, mistakes: Vec<usize>, games: Option<Games>, shares: Vec<f64>) -> Suspect {
        let costs = mistakes.iter().map(|&mistake| self.catalogue[mistake].cost);
        Suspect { cost: costs.chain(games.map(|_| GAMES_COST)).sum(), mistakes, games, shares }
    }

    /// The set with one more mistake, in the ways that promise most.
    fn suggestions(&self, fit: &Fit, changes: &[Vec<f64>]) -> Vec<Vec<usize>> {
        let merit = |(change, mistake): (&Vec<f64>, &Mistake)| {
            let rest = difference(&fit.rest, change);
            -tempered(dot(&rest, &rest)) - mistake.cost
        };
        let merits: Vec<_> = changes.iter().zip(self.catalogue).map(merit).collect();
        let with = |mistake| {
            let mut mistakes = fit.suspect.mistakes.clone();
            mistakes.insert(mistakes.binary_search(&mistake).err()?, mistake);
            Some(mistakes)
        };
        ranked(&merits).into_iter().filter_map(with).take(SUGGESTIONS_A_SET).collect()
    }
}

impl Suspect {
    pub fn is_right(&self) -> bool {
        self.mistakes.is_empty()
    }
}

impl Fit {
    fn new(suspect: Suspect, noise: &Noise) -> Self {
        let rest = noise.left_by(&suspect.shares);
        let misfit = dot(&rest, &rest);
        Self { loss: noise.weight_of(misfit) + suspect.cost, suspect, rest, misfit }
    }

    /// Whether the misfit is spread over the board, as chance spreads it. A few wrong squares raise only the mean.
    pub fn is_scattered(&self) -> bool {
        let is_visited = |&(_, &share): &(&f64, &f64)| share > LEAST_SHARE;
        let mut parts: Vec<f64> =
            self.rest.iter().zip(&self.suspect.shares).filter(is_visited).map(|(score, _)| score * score).collect();
        parts.sort_by(f64::total_cmp);
        parts[parts.len() / 2] > LEAST_MEDIAN * self.misfit / parts.len() as f64
    }
}

pub fn best<'a>(fits: impl Iterator<Item = &'a Fit>) -> &'a Fit {
    fits.min_by(|one, other| one.loss.total_cmp(&other.loss)).expect("some program is always tried")
}

/// Until the last mistake is found, the misfit is beyond chance. It then counts only as a logarithm, so that a mistake is
/// credited with the fraction that it explains.
fn tempered(misfit: f64) -> f64 {
    if misfit > ORDINARY_MISFIT { ORDINARY_MISFIT * (1.0 + (misfit / ORDINARY_MISFIT).ln()) } else { misfit }
}
