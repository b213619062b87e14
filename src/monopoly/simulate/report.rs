//! Merges the parts of a run as workers send them, and reports on the counts so far.

use bytemuck::Zeroable;
use serde::Serialize;

use super::plan::Plan;
use super::run::beginnings;
use super::tally::{Simulation, Tally};
use super::trust::{Caveat, Trial, Verdict, Z_95, error_of_difference, ranked, root_mean_square, tied_pair};
use crate::Result;
use crate::monopoly::exact::odds::{Odds, exact_odds};

/// Each sample that is kept has this many times the throws of the one before, which makes 17 to a power of ten.
const SAMPLE_SPACING: f64 = 1.15;
/// Workers report too seldom to draw the start of the curve, so at most this much of a run is played again here.
const OPENING_TURNS: u64 = 1 << 16;
const OPENING_STRETCHES: usize = 300;
/// With fewer throws than this, most of the error is that a count cannot be a fraction.
const LEAST_THROWS: u64 = 10;

#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Tracker {
    /// For games of this length.
    exact: Odds,
    /// For games without end.
    long_run: Odds,
    /// If games of this length rank the top three differently from the long run, a length that ranks them alike.
    turns_needed: Option<u64>,
    /// Even the long run has a tie that leaves the order of the top three open.
    ends_in_tie: bool,
    #[serde(skip)]
    plan: Plan,
    /// The latest tally of each part.
    #[serde(skip)]
    tallies: Vec<Tally>,
    /// Samples of the run's first turns.
    #[serde(skip)]
    opening: Vec<Sample>,
    /// Samples of what the parts have reported.
    #[serde(skip)]
    history: Vec<Sample>,
}

/// What the parts of a run have counted so far, and how far to trust it.
#[derive(Serialize)]
#[cfg_attr(
    all(feature = "wasm", target_arch = "wasm32"),
    derive(tsify::Tsify),
    tsify(missing_as_null, rename = "RunReport")
)]
pub struct Report {
    /// The counts.
    summary: Simulation,
    /// Out of games x turns.
    turns_played: u64,
    /// The squares, likeliest first.
    ranking: Vec<usize>,
    /// Half the width of each square's 95% interval.
    margins: Option<Vec<f64>>,
    /// Simulated minus exact.
    deviations: Vec<f64>,
    /// The size of the largest of those.
    largest_deviation: f64,
    /// Whether each square's interval is known to leave out the exact value.
    misses: Vec<bool>,
    /// Of the squares that can be reached, how many are not missed.
    coverage: Coverage,
    /// Whether the order of the top three holds.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "OrderVerdict"))]
    verdict: Verdict,
    /// Why cycled decks may keep this run from the exact odds.
    caveat: Option<Caveat>,
    /// The root mean square deviation as the throws grew, ending on the latest.
    history: Vec<Sample>,
    /// Chance alone gives an error of this over the square root of the throws.
    error_scale: f64,
}

#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct Coverage {
    /// The squares whose interval holds the exact value.
    hits: usize,
    /// The squares that can be reached.
    reachable: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct Sample {
    /// Throws made so far.
    rolls: u64,
    /// The root mean square deviation then.
    error: f64,
}

/// How a square's share differs between two runs.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Change {
    /// From 0 at GO.
    square: usize,
    /// The later share less the earlier.
    change: f64,
    /// Half the width of its 95% interval.
    margin: Option<f64>,
}

/// A run's shares, and their standard errors if it has any.
pub type Shares = (Vec<f64>, Option<Vec<f64>>);

impl Tracker {
    pub fn new(plan: Plan) -> Result<Self> {
        let odds = |turns| exact_odds(plan.faces.into(), turns, plan.rules);
        let (exact, long_run) = (odds(Some(plan.turns))?, odds(None)?);
        let agrees = |turns: u64| odds(Some(turns)).is_ok_and(|odds| odds.modal == long_run.modal);
        // A quarter of the length must agree already, since no run can tell two squares apart near the length at which
        // they change places.
        let mut lengths = (2..=7).map(|power| 10_u64.pow(power)).filter(|&turns| turns > plan.turns);
        let turns_needed = (exact.modal != long_run.modal).then(|| lengths.find(|turns| agrees(turns / 4))).flatten();
        let ends_in_tie = tied_pair(&long_run.probabilities).is_some();
        let (opening, tallies, history) = (opening(plan, &exact), Vec::new(), Vec::new());
        Ok(Self { exact, long_run, turns_needed, ends_in_tie, plan, tallies, opening, history })
    }

    pub fn record(&mut self, part: usize, tally: Tally) -> Report {
        self.tallies.resize(self.tallies.len().max(part + 1), Tally::zeroed());
        self.tallies[part] = tally;
        let mut merged = Tally::zeroed();
        self.tallies.iter().for_each(|tally| merged.merge(tally));

        let summary = merged.simulation(&self.plan);
        let trial = Trial { plan: &self.plan, run: &summary, exact: &self.exact };
        let (deviations, misses) = (trial.deviations(), trial.misses());
        add_sample(&mut self.history, Sample { rolls: summary.rolls, error: root_mean_square(&deviations) });
        let opening = self.opening.iter().take_while(|sample| sample.rolls < self.history[0].rolls);
        let reachable = || (0..misses.len()).filter(|&square| self.exact.probabilities[square] > 0.0);
        Report {
            turns_played: merged.turns,
            ranking: ranked(&summary.probabilities),
            margins: summary.errors.as_ref().map(|errors| errors.iter().map(|error| Z_95 * error).collect()),
            largest_deviation: deviations.iter().fold(0.0, |largest, deviation| deviation.abs().max(largest)),
            coverage: Coverage {
                hits: reachable().filter(|&square| !misses[square]).count(),
                reachable: reachable().count(),
            },
            verdict: trial.verdict(),
            caveat: trial.caveat(),
            error_scale: trial.error_scale(),
            history: opening.chain(&self.history).cloned().collect(),
            deviations,
            misses,
            summary,
        }
    }
}

fn opening(plan: Plan, exact: &Odds) -> Vec<Sample> {
    let mut samples = Vec::new();
    for tally in beginnings(plan).take(OPENING_STRETCHES).take_while(|tally| tally.turns <= OPENING_TURNS) {
        let run = tally.simulation(&plan);
        let error = root_mean_square(&Trial { plan: &plan, run: &run, exact }.deviations());
        add_sample(&mut samples, Sample { rolls: run.rolls, error });
    }
    samples.retain(|sample| sample.rolls >= LEAST_THROWS);
    samples
}

/// Earlier samples are thinned, so a history grows only with the logarithm of the throws.
fn add_sample(history: &mut Vec<Sample>, sample: Sample) {
    // The count of throws goes down when a crashed worker's part starts again.
    history.retain(|earlier| (1..sample.rolls).contains(&earlier.rolls));
    if matches!(&history[..], [.., before, last] if (last.rolls as f64) < before.rolls as f64 * SAMPLE_SPACING) {
        history.pop();
    }
    history.push(sample);
}

/// Each square's change between two independent runs, the largest first.
pub fn changes((now, errors_now): &Shares, (before, errors_before): &Shares) -> Vec<Change> {
    let sizes: Vec<f64> = now.iter().zip(before).map(|(now, before)| (now - before).abs()).collect();
    let errors = errors_now.as_ref().zip(errors_before.as_ref());
    let change = |square: usize| Change {
        square,
        change: now[square] - before[square],
        margin: errors.map(|(now, before)| Z_95 * error_of_difference(now[square], before[square])),
    };
    ranked(&sizes).into_iter().map(change).collect()
}

#[cfg(test)]
mod tests;
