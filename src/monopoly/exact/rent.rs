//! What each property earns in the long run, and how soon it repays its cost.

use serde::Serialize;

use super::markov::for_each_outcome;
use crate::Result;
use crate::monopoly::game::board::{BOARD, Kind, PLACES, RAILROAD_PRICE, RAILROAD_RENTS, UTILITY_PRICE, UTILITY_RATES};
use crate::monopoly::game::card::Card;
use crate::monopoly::game::rules::{Rules, Unit};

/// Dollars a pip of the fresh throw that the next-utility card calls for.
const UTILITY_CARD_RATE: f64 = 10.0;

/// What a property earns at each level.
///
/// A street has seven: alone, with its whole group, one to four houses, and a hotel.
/// A railroad has four and a utility two, by the number owned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rent {
    /// The square, from 0 at GO.
    pub square: usize,
    /// Dollars per opponent throw, or per turn for [`Unit::Turn`].
    pub income: Vec<f64>,
    /// Opponent throws, or turns, until each level repays its cost. `None` where nobody ever lands.
    pub payback: Vec<Option<f64>>,
}

/// How a place is arrived at, per throw or turn.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    all: f64,
    /// Those by a card for the next railroad or utility.
    by_next_card: f64,
    /// The pips of the throws behind the others.
    pips: f64,
}

/// The income and payback of the 28 properties, in board order.
///
/// # Errors
///
/// `faces` must be 1 to 100, and the [`Rules`] consistent.
///
/// ```
/// use chainlab::monopoly::{Rules, rent_table};
///
/// let boardwalk = &rent_table(6, Rules::OFFICIAL)?[27];
/// assert_eq!(format!("{:.2}", boardwalk.income[6]), "52.52");
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn rent_table(faces: u32, rules: Rules) -> Result<Vec<Rent>> {
    rules.check(faces)?;
    let (mut arrivals, mut rolls_per_turn) = ([Arrivals::default(); PLACES], 0.0);
    for_each_outcome(faces, None, &rules, &mut |outcome| {
        rolls_per_turn += outcome.rate;
        let arrivals = &mut arrivals[usize::from(outcome.token.place)];
        arrivals.all += outcome.rate;
        match outcome.chance_card {
            Card::NextRailroad | Card::NextUtility => arrivals.by_next_card += outcome.rate,
            _ => arrivals.pips += outcome.rate * f64::from(outcome.pips),
        }
    });

    let units_a_turn = if rules.unit == Unit::Roll { rolls_per_turn } else { 1.0 };
    let rent_of = |square: usize| {
        let kind = BOARD[square].kind;
        let mut income = income_a_turn(kind, arrivals[square], faces)?;
        income.iter_mut().for_each(|income| *income /= units_a_turn);
        let payback = (0..income.len()).map(|level| match kind {
            Kind::Street(deed) if level >= 2 => payback(deed.house_cost, income[level] - income[level - 1]),
            _ => payback(price(kind), income[level]),
        });
        Some(Rent { square, payback: payback.collect(), income })
    };
    Ok((0..BOARD.len()).filter_map(rent_of).collect())
}

/// By level, for a square that is a property.
fn income_a_turn(kind: Kind, arrivals: Arrivals, faces: u32) -> Option<Vec<f64>> {
    let (tariff, times, extra): (&[u16], f64, f64) = match kind {
        Kind::Street(deed) => {
            let [bare, one, two, three, four, hotel] = deed.rents;
            (&[bare, 2 * bare, one, two, three, four, hotel], arrivals.all, 0.0)
        }
        // The card doubles the rent.
        Kind::Railroad => (&RAILROAD_RENTS, arrivals.all + arrivals.by_next_card, 0.0),
        Kind::Utility => {
            let mean_pips = f64::from(faces + 1);
            (&UTILITY_RATES, arrivals.pips, arrivals.by_next_card * UTILITY_CARD_RATE * mean_pips)
        }
        _ => return None,
    };
    Some(tariff.iter().map(|&dollars| f64::from(dollars) * times + extra).collect())
}

pub fn price(kind: Kind) -> u16 {
    match kind {
        Kind::Street(deed) => deed.price,
        Kind::Railroad => RAILROAD_PRICE,
        Kind::Utility => UTILITY_PRICE,
        _ => 0,
    }
}

pub fn payback(cost: u16, income: f64) -> Option<f64> {
    (income > 0.0).then(|| f64::from(cost) / income)
}
