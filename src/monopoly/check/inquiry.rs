//! Weighs the programs that could have printed the counts. One is believed only if it leaves nothing but chance.

use super::counts::Counts;
use super::noise::Noise;
use super::search::{Fit, Search, Suspect, best};
use super::surprises::surprising_squares;
use super::unknown::{self, Unknown};
use super::visits;
use crate::monopoly::Decks;

const ASSUMED_VISITS: f64 = 1e6;
/// Chance alone takes chi-square above this once in about ten thousand runs.
const MOST_MISFIT: f64 = 72.0;
/// If the number of visits is not known, noise may be any size, so mistakes must divide chi-square by at least this:
/// if they leave the noise of the assumed run, and if they leave more.
const LEAST_IMPROVEMENTS: [f64; 2] = [2.0, 4.0];
/// Counts with this many visits, and rounded no more coarsely than this, may be as good as an exact solution.
const FINE_VISITS: f64 = 1e8;
const FINE_STEP: f64 = 1e-4;
/// A mistake is ruled out if it would raise chi-square by this much.
const RULED_OUT: f64 = 10.0;

pub struct Inquiry<'a> {
    counts: &'a Counts,
    /// Counted, stated, or shown by the digits of the shares.
    visits: Option<f64>,
    long_run: &'a Search<'a>,
}

pub struct Finding {
    /// The program that explains the counts. If none does, it is the right one.
    pub suspect: Suspect,
    /// The programs with mistakes that would explain them about as well.
    pub others: Vec<Suspect>,
    /// Where to look, if no program explains the counts.
    pub squares: Vec<u8>,
    pub visits: f64,
    /// The shares scatter as those of a shorter run than was assumed.
    pub is_noisy: bool,
}

impl<'a> Inquiry<'a> {
    pub fn new(long_run: &'a Search<'a>, counts: &'a Counts, stated_visits: Option<u64>) -> Self {
        let visits = counts.visits.or(stated_visits.map(|visits| visits as f64)).or_else(|| visits::shown(counts));
        Self { counts, visits, long_run }
    }

    pub fn finding(&self) -> Finding {
        let noise = match self.visits {
            Some(visits) => self.noise(visits, Decks::Cycled),
            // The digits would have shown a run of that size, so this is a longer one, or an exact solution.
            None if visits::most_shown(self.counts) >= ASSUMED_VISITS => self.noise(ASSUMED_VISITS, Decks::Cycled),
            None => self.noise(ASSUMED_VISITS, Decks::Cycled).or_more(),
        };
        let mut fits = self.long_run.run(&noise);
        fits.extend(self.short_run(&fits, &noise).iter().flat_map(|search| search.run(&noise)));
        let right = best(fits.iter().filter(|fit| fit.suspect.is_right()));
        let mut fit = best(fits.iter());
        let least_improvement = LEAST_IMPROVEMENTS[usize::from(fit.misfit > MOST_MISFIT)];
        if noise.may_be_more && right.misfit < least_improvement * fit.misfit {
            fit = right;
        }
        let is_chance = fit.misfit <= MOST_MISFIT || (noise.may_be_more && fit.is_scattered());
        let is_believed = is_chance && !self.is_beaten(fit, &fits, &noise);

        self.as_exact(is_believed && fit.suspect.is_right()).unwrap_or_else(|| {
            if is_believed {
                return Finding::of(fit, &fits, &noise);
            }
            let squares = surprising_squares(&right.suspect.shares, &self.long_run.program(&[]).solve(), &noise);
            Finding { squares, ..Finding::of(right, &[], &noise) }
        })
    }

    fn noise(&self, visits: f64, decks: Decks) -> Noise {
        Noise::new(self.long_run.faces, &self.long_run.right().shares, self.counts, visits, decks)
    }

    /// The search among games of one short length, if some length fits better than the long run.
    fn short_run(&self, fits: &[Fit], noise: &Noise) -> Option<Search<'a>> {
        let leader = best(fits.iter().filter(|fit| fit.suspect.mistakes.len() <= 1));
        let shortened = [&[][..], &leader.suspect.mistakes].map(|mistakes| self.long_run.shortened(mistakes, noise));
        let fit = best(shortened.iter());
        (fit.loss < leader.loss).then(|| Search::new(self.long_run.faces, self.long_run.catalogue, fit.suspect.games))
    }

    /// Precise counts can tell close mistakes apart, and show one so slight that the allowance for shuffled decks hides
    /// it. They must then fit without that allowance.
    fn as_exact(&self, seems_right: bool) -> Option<Finding> {
        let visits = self.visits.unwrap_or(FINE_VISITS);
        if visits < FINE_VISITS || self.counts.step > FINE_STEP {
            return None;
        }
        let noise = self.noise(visits, Decks::Independent);
        // Several slight mistakes together could pass for the bias of one order of cards.
        let fits = if seems_right { self.long_run.singles(&noise) } else { self.long_run.run(&noise) };
        let fit = best(fits.iter());
        (fit.misfit <= MOST_MISFIT && !self.is_beaten(fit, &fits, &noise)).then(|| Finding::of(fit, &fits, &noise))
    }

    /// Whether an unknown mistake, alone or with known ones, explains the counts better.
    fn is_beaten(&self, fit: &Fit, fits: &[Fit], noise: &Noise) -> bool {
        let unknown = Unknown::new(self.long_run.faces, &self.long_run.right().shares, noise);
        let loss = |other: &Fit| noise.weight_of(other.misfit - unknown.gain(&other.rest)) + other.suspect.cost;
        let to_beat = fit.loss - unknown::COST;
        fits.iter().any(|other| other.suspect.cost < to_beat && loss(other) < to_beat)
    }
}

impl Finding {
    fn of(fit: &Fit, fits: &[Fit], noise: &Noise) -> Self {
        let size = fit.suspect.mistakes.len().max(1);
        let is_close = |other: &&Fit| other.suspect.mistakes.len() == size && other.misfit < fit.misfit + RULED_OUT;
        Self {
            suspect: fit.suspect.clone(),
            others: fits.iter().filter(is_close).map(|other| other.suspect.clone()).collect(),
            squares: Vec::new(),
            visits: noise.visits,
            is_noisy: fit.misfit > MOST_MISFIT,
        }
    }
}
