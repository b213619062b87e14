//! Counts that merge, and the odds and standard errors that they give.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::counters::{Counters, LANES, MID_TURN};
use super::plan::Plan;
use crate::monopoly::game::board::{GO_TO_JAIL, IN_JAIL, PLACES, SQUARES, by_square, modal_string};

/// Below these, the spread between games says too little to give standard errors.
pub const MIN_GROUPS: u64 = 8;
pub const MIN_VISITS: u64 = 1000;

/// With fewer visits than this, a square's spread between groups is too uncertain to rely on.
const FEW_VISITS: u64 = 20;

/// What a simulation counted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Simulation {
    /// The seed that gives these counts again.
    pub seed: u64,
    /// Throws made.
    pub rolls: u64,
    /// Visits counted: `rolls`, or games x turns if the unit is a turn.
    pub total: u64,
    /// Visits to the 40 squares from GO. Square 10 is visiting and jailed together.
    pub counts: Vec<u64>,
    /// `counts` over `total`.
    pub probabilities: Vec<f64>,
    /// Standard errors: 1.96 of them either side is a 95% interval. There are none below 8 games or 1,000 visits.
    pub errors: Option<Vec<f64>>,
    /// The part of `probabilities[10]` spent jailed.
    pub in_jail: f64,
    /// The three likeliest squares, two digits each. Ties go to the lower square.
    pub modal: String,
}

/// Sums over groups of games, a group being all that one lane played in one block.
///
/// Visits within a game are correlated, but groups are independent, so their spread gives honest standard errors.
/// Every sum is an integer, so tallies merge to the same value in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Tally {
    /// For each square, a group's visits squared.
    squares: [u128; SQUARES],
    /// For each square, a group's visits times the group's total.
    products: [u128; SQUARES],
    totals_squared: u128,
    visits: [u64; PLACES],
    rolls: u64,
    groups: u64,
    pub turns: u64,
}

impl Tally {
    /// Adds a block that has played `turns` turns in all.
    pub fn add_block(&mut self, counters: &Counters, turns: u64) {
        self.turns += turns;
        for lane in 0..LANES {
            let visits: [u64; PLACES] = std::array::from_fn(|place| counters.get(place as u8, lane));
            let total: u64 = visits.iter().sum();
            if total == 0 {
                continue;
            }
            self.groups += 1;
            self.rolls += total + counters.get(MID_TURN, lane);
            add_each(&mut self.visits, &visits);
            self.totals_squared += u128::from(total).pow(2);
            for (square, count) in by_square(&visits).into_iter().map(u128::from).enumerate() {
                self.squares[square] += count * count;
                self.products[square] += count * u128::from(total);
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        add_each(&mut self.squares, &other.squares);
        add_each(&mut self.products, &other.products);
        add_each(&mut self.visits, &other.visits);
        self.totals_squared += other.totals_squared;
        self.rolls += other.rolls;
        self.groups += other.groups;
        self.turns += other.turns;
    }

    pub fn simulation(&self, plan: &Plan) -> Simulation {
        let counts = by_square(&self.visits);
        let total: u64 = counts.iter().sum();
        let share = |count: u64| count as f64 / total.max(1) as f64;
        let error = |square: usize| {
            let is_never_visited = square == usize::from(GO_TO_JAIL) && plan.rules.go_to_jail;
            let least = if is_never_visited { 0.0 } else { least_error(counts[square]) };
            self.standard_error(square, share(counts[square]), total).max(least / total as f64)
        };
        Simulation {
            seed: plan.seed,
            rolls: self.rolls,
            total,
            counts: counts.to_vec(),
            probabilities: counts.into_iter().map(share).collect(),
            errors: (self.groups >= MIN_GROUPS && total >= MIN_VISITS).then(|| (0..SQUARES).map(error).collect()),
            in_jail: share(self.visits[usize::from(IN_JAIL)]),
            modal: modal_string(counts),
        }
    }

    /// The ratio estimator's error, from each group's residual: its visits less `probability` times its total.
    fn standard_error(&self, square: usize, probability: f64, total: u64) -> f64 {
        let residuals_squared = self.squares[square] as f64 - 2.0 * probability * self.products[square] as f64
            + probability * probability * self.totals_squared as f64;
        let freedom = (self.groups - 1) as f64;
        (residuals_squared.max(0.0) * self.groups as f64 / freedom).sqrt() / total as f64 * student_widening(freedom)
    }
}

/// A floor for the standard error, in visits. Groups may agree only because something rare has not happened yet. So
/// this is the upper arm of Poisson's score interval, for the visits if they are few, or else for none.
fn least_error(visits: u64) -> f64 {
    0.98 + (if visits < FEW_VISITS { visits as f64 } else { 0.0 } + 0.96).sqrt()
}

/// Student's 97.5% point over the normal one (Cornish-Fisher series), so that 1.96 errors cover 95% with few groups.
fn student_widening(freedom: f64) -> f64 {
    1.0 + (1.2104 + (1.4401 + 1.3040 / freedom) / freedom) / freedom
}

fn add_each<T: Copy + std::ops::AddAssign>(sums: &mut [T], terms: &[T]) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term);
}
