//! How far to trust a run. `docs/monopoly.md` explains each method.

use serde::Serialize;

use super::plan::Plan;
use super::tally::Simulation;
use crate::monopoly::exact::odds::Odds;
use crate::monopoly::game::rules::{Decks, MAX_TURNS_IN_ALL};

/// Standard errors on either side of a 95% interval.
pub const Z_95: f64 = 1.96;
/// A normal variable stays below this nine times in ten.
const Z_NINE_IN_TEN: f64 = 1.28;
/// By chance alone, the root mean square of the deviations is about one standard error, and seldom this many.
const Z_BEYOND_CHANCE: f64 = 1.5;
/// The standard error of a square with fewer visits is itself too uncertain to prove anything.
const ENOUGH_VISITS: u64 = 10_000;
/// Exact odds that are closer than this differ only by rounding.
const ROUNDING: f64 = 1e-12;
/// With fewer throws than this, chance hides the effect of the order of the cards.
const ENOUGH_THROWS_TO_SEE_A_SHUFFLE: u64 = 1_000_000;

/// A run, to be compared with the exact odds for games of its length.
pub struct Trial<'a> {
    pub plan: &'a Plan,
    pub run: &'a Simulation,
    pub exact: &'a Odds,
}

/// Whether the order of the top three holds. A pair is two squares, the likelier first.
/// There is no `games_needed` where no run could be that long.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(
    all(feature = "wasm", target_arch = "wasm32"),
    derive(tsify::Tsify),
    tsify(missing_as_null, rename = "OrderVerdict")
)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Verdict {
    Unknown,
    Settled,
    Tie { pair: [usize; 2] },
    Open { pair: [usize; 2], throws_needed: f64, games_needed: Option<u64> },
}

/// Why cycled decks may keep a run from the exact odds.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Caveat {
    FewShuffles,
    DecksShow,
}

impl Trial<'_> {
    /// How far above the exact value each square came out.
    pub fn deviations(&self) -> Vec<f64> {
        self.run.probabilities.iter().zip(&self.exact.probabilities).map(|(seen, exact)| seen - exact).collect()
    }

    /// For each square, whether its interval is known to leave out the exact value.
    pub fn misses(&self) -> Vec<bool> {
        let is_miss = |(square, deviation): (usize, f64)| {
            self.run.errors.as_ref().is_some_and(|errors| deviation.abs() > Z_95 * errors[square] + ROUNDING)
        };
        self.deviations().into_iter().enumerate().map(is_miss).collect()
    }

    /// Chance alone gives an error of this over the square root of the throws. If the run has no standard errors,
    /// binomial ones are used.
    pub fn error_scale(&self) -> f64 {
        let binomial = |odds: &f64| (odds * (1.0 - odds) / self.run.total.max(1) as f64).sqrt();
        let errors = self.run.errors.clone().unwrap_or_else(|| self.exact.probabilities.iter().map(binomial).collect());
        root_mean_square(&errors) * (self.run.rolls as f64).sqrt()
    }

    pub fn caveat(&self) -> Option<Caveat> {
        match (self.plan.decks, &self.run.errors) {
            (Decks::Independent, _) => None,
            (_, None) => (self.run.rolls > ENOUGH_THROWS_TO_SEE_A_SHUFFLE).then_some(Caveat::FewShuffles),
            (_, Some(errors)) => self.is_beyond_chance(errors).then_some(Caveat::DecksShow),
        }
    }

    fn is_beyond_chance(&self, errors: &[f64]) -> bool {
        let deviations = self.deviations();
        let telling =
            (0..errors.len()).filter(|&square| errors[square] > 0.0 && self.run.counts[square] >= ENOUGH_VISITS);
        let scores: Vec<f64> = telling.map(|square| deviations[square] / errors[square]).collect();
        2 * scores.len() > errors.len() && root_mean_square(&scores) > Z_BEYOND_CHANCE
    }

    /// The order is settled when each of the top three has its interval wholly above all those after it.
    pub fn verdict(&self) -> Verdict {
        let (seen, exact) = (&self.run.probabilities, &self.exact.probabilities);
        let tie = tied_pair(exact).map(|pair| Verdict::Tie { pair });
        let Some(errors) = &self.run.errors else { return tie.unwrap_or(Verdict::Unknown) };
        let clearance = |[a, b]: [usize; 2]| Z_95 * (errors[a] + errors[b]);
        let overlap = contests(seen).into_iter().find(|&[a, b]| seen[a] - seen[b] <= clearance([a, b]));
        let pair = match (tie, overlap) {
            (None, Some(pair)) => pair,
            // Exactly tied squares can truly differ only with cycled decks, which the exact odds do not model.
            (Some(tie), _) if overlap.is_some() || self.plan.decks == Decks::Independent => return tie,
            _ => return Verdict::Settled,
        };

        let growth = |[a, b]: [usize; 2]| {
            let ratio =
                (clearance([a, b]) + Z_NINE_IN_TEN * error_of_difference(errors[a], errors[b])) / (exact[a] - exact[b]);
            ratio * ratio
        };
        // Suggest at least twice the throws, even if this many should have been enough.
        let throws_needed = self.run.rolls as f64 * contests(exact).into_iter().map(growth).fold(2.0, f64::max);
        let games = round_up(throws_needed / self.exact.rolls_per_turn / self.plan.turns as f64);
        let games_needed = (games.saturating_mul(self.plan.turns) <= MAX_TURNS_IN_ALL).then_some(games);
        Verdict::Open { pair, throws_needed, games_needed }
    }
}

pub fn error_of_difference(one: f64, other: f64) -> f64 {
    (one * one + other * other).sqrt()
}

pub fn root_mean_square(values: &[f64]) -> f64 {
    (values.iter().map(|value| value * value).sum::<f64>() / values.len() as f64).sqrt()
}

/// The indices, largest value first. Ties go to the lower index.
pub fn ranked(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<_> = (0..values.len()).collect();
    order.sort_by(|&one, &other| values[other].total_cmp(&values[one]));
    order
}

/// Two squares whose exact odds are the same, where that leaves the order of the top three open.
pub fn tied_pair(exact: &[f64]) -> Option<[usize; 2]> {
    contests(exact).into_iter().find(|&[a, b]| exact[a] - exact[b] < ROUNDING)
}

/// Each of the top three squares with each square after it.
fn contests(probabilities: &[f64]) -> Vec<[usize; 2]> {
    let order = &ranked(probabilities);
    (0..3).flat_map(|place| order[place + 1..].iter().map(move |&later| [order[place], later])).collect()
}

/// The least number with two significant digits that is no smaller.
fn round_up(count: f64) -> u64 {
    let count = (count.ceil() as u64).clamp(1, u64::MAX / 2);
    count.next_multiple_of(10_u64.pow(count.ilog10().saturating_sub(1)))
}
