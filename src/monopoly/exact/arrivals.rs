//! Why the token comes to each square.

use serde::Serialize;

use super::markov::{mean_throws, throw_from_each};
use super::matrix::normalized;
use crate::Result;
use crate::monopoly::game::board::{GO_TO_JAIL, SQUARES};
use crate::monopoly::game::card::destination;
use crate::monopoly::game::rules::Rules;

/// A square's long-run share of all throws, by the last thing that moved the token.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Arrivals {
    /// By the dice alone. A card that leaves the token in place changes nothing.
    pub dice: f64,
    /// By a Chance card.
    pub chance: f64,
    /// By a Community Chest card.
    pub chest: f64,
    /// By the Go to Jail square.
    pub go_to_jail: f64,
    /// By a third double.
    pub three_doubles: f64,
    /// By a failed throw in jail.
    pub waiting: f64,
    /// Not a cause: the throws that touched this square and were sent elsewhere.
    pub sent_on: f64,
}

/// The arrivals of the 40 squares from GO. The six causes add up to a square's probability a throw, whatever the unit.
///
/// # Errors
///
/// `faces` must be 1 to 100, and the [`Rules`] consistent.
///
/// ```
/// use chainlab::monopoly::{Rules, arrivals};
///
/// let squares = arrivals(6, Rules::EULER)?;
/// assert_eq!(squares[10].go_to_jail, squares[30].sent_on);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn arrivals(faces: u32, rules: Rules) -> Result<Vec<Arrivals>> {
    rules.check(faces)?;
    let mut squares = vec![Arrivals::default(); SQUARES];
    throw_from_each(&normalized(mean_throws(faces, None, &rules)), faces, &rules, |outcome| {
        let (share, landed) = (outcome.rate, outcome.from.landing(outcome.throw));
        let (is_waiting, is_speeding) = (outcome.token.failures > 0, outcome.from.is_speeding(outcome.throw, &rules));
        let is_arrested = rules.go_to_jail && landed == GO_TO_JAIL && !is_waiting && !is_speeding;
        let [chance, chest] = outcome.cards;
        if chance.is_some() || is_arrested {
            squares[usize::from(landed)].sent_on += share;
        }
        if chest.is_some() {
            squares[usize::from(destination(chance, landed))].sent_on += share;
        }
        let end = &mut squares[usize::from(outcome.token.square())];
        *match () {
            () if is_waiting => &mut end.waiting,
            () if is_speeding => &mut end.three_doubles,
            () if is_arrested => &mut end.go_to_jail,
            () if chest.is_some() => &mut end.chest,
            () if chance.is_some() => &mut end.chance,
            () => &mut end.dice,
        } += share;
    });
    Ok(squares)
}

/// A square's arrivals with their sums.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Traffic {
    /// By cause.
    arrivals: Arrivals,
    /// The share of throws that end on the square.
    resting: f64,
    /// `resting`, plus the share that the square sends on.
    landing: f64,
}

pub fn traffic(faces: u32, rules: Rules) -> Result<Vec<Traffic>> {
    let summed = |arrivals: Arrivals| {
        let Arrivals { dice, chance, chest, go_to_jail, three_doubles, waiting, sent_on } = arrivals;
        let resting = dice + chance + chest + go_to_jail + three_doubles + waiting;
        Traffic { arrivals, resting, landing: resting + sent_on }
    };
    Ok(arrivals(faces, rules)?.into_iter().map(summed).collect())
}
