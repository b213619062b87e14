//! The exact odds of each square.

use serde::Serialize;

use super::markov::for_each_outcome;
use crate::Result;
use crate::monopoly::game::board::{IN_JAIL, PLACES, by_square, modal_string};
use crate::monopoly::game::rules::{Rules, TURNS, Unit};

/// Odds are rounded to one part in this many before they are ranked, so that rounding error does not break a true tie.
const RANKING_PARTS: f64 = 1e13;

/// The exact odds, with every card drawn independently.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Odds {
    /// The share of visits of the 40 squares from GO.
    pub probabilities: Vec<f64>,
    /// The part of `probabilities[10]` spent jailed.
    pub in_jail: f64,
    /// The three likeliest squares, two digits each. Ties go to the lower square.
    pub modal: String,
    /// The mean number of throws in a turn.
    pub rolls_per_turn: f64,
}

/// The odds that [`simulate`](crate::monopoly::simulate) tends to over many games of `turns` turns, or in the long run.
///
/// # Errors
///
/// `faces` must be 1 to 100, `turns` 1 to 10^11, and the [`Rules`] consistent.
///
/// ```
/// use chainlab::monopoly::{Rules, exact_odds};
///
/// assert_eq!(exact_odds(6, None, Rules::EULER)?.modal, "102400");
/// // A game starts on GO, so a short one comes back to it less often.
/// assert_eq!(exact_odds(6, Some(300), Rules::EULER)?.modal, "102419");
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn exact_odds(faces: u32, turns: Option<u64>, rules: Rules) -> Result<Odds> {
    rules.check(faces)?;
    turns.map_or(Ok(()), |turns| TURNS.check(turns))?;

    let (mut visits, mut rolls_per_turn) = ([0.0; PLACES], 0.0);
    for_each_outcome(faces, turns, &rules, |outcome| {
        rolls_per_turn += outcome.rate;
        if rules.unit == Unit::Roll || outcome.token.ends_turn() {
            visits[usize::from(outcome.token.place)] += outcome.rate;
        }
    });

    let total: f64 = visits.iter().sum();
    visits.iter_mut().for_each(|visits| *visits /= total);
    let probabilities = by_square(&visits);
    Ok(Odds {
        probabilities: probabilities.to_vec(),
        in_jail: visits[usize::from(IN_JAIL)],
        modal: modal_string(probabilities.map(|probability| (probability * RANKING_PARTS + 0.5) as u64)),
        rolls_per_turn,
    })
}
