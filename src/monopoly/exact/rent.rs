//! What each property earns in the long run, and how soon it repays its cost.

use serde::Serialize;

use super::markov::{Outcome, for_each_outcome, sums};
use crate::Result;
use crate::monopoly::game::board::{
    BOARD, Kind, PLACES, RAILROAD_PRICE, RAILROAD_RENTS, StreetCard, UTILITY_PRICE, UTILITY_RATES,
};
use crate::monopoly::game::card::Card;
use crate::monopoly::game::rules::{Rules, Unit};

/// After the next-utility card, the player throws again and pays this many dollars a pip.
const UTILITY_CARD_RATE: u32 = 10;

/// What a property earns at each level.
///
/// A street has seven: alone, with its whole group, one to four houses, and a hotel.
/// A railroad has four and a utility two, by the number owned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Rent {
    /// The square, from 0 at GO.
    pub square: usize,
    /// Dollars per opponent throw at each level, or per turn if that is the unit.
    pub income: Vec<f64>,
    /// Opponent throws, or turns, until each level repays its cost. There is none where nobody ever lands, as with one face.
    pub payback: Vec<Option<f64>>,
}

/// How often a token arrives at each place, with the details that rent depends on.
pub struct Landings([Landing; PLACES]);

#[derive(Clone, Copy, Default)]
struct Landing {
    all: f64,
    /// The arrivals by a card for the next railroad or utility.
    by_next_card: f64,
    /// The other arrivals, each weighted by the pips of its throw.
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
    let (mut landings, mut rolls_per_turn) = (Landings::new(), 0.0);
    for_each_outcome(faces, None, &rules, |outcome| {
        rolls_per_turn += outcome.rate;
        landings.add(outcome);
    });

    let units_a_turn = if rules.unit == Unit::Roll { rolls_per_turn } else { 1.0 };
    let rent_of = |square: usize| {
        let kind = BOARD[square].kind;
        let mut income = Some(landings.income(square, faces)).filter(|income| !income.is_empty())?;
        income.iter_mut().for_each(|income| *income /= units_a_turn);
        let payback = (0..income.len()).map(|level| match kind {
            Kind::Street(deed) if level >= 2 => payback(deed.house_cost, income[level] - income[level - 1]),
            _ => payback(price(kind), income[level]),
        });
        Some(Rent { square, payback: payback.collect(), income })
    };
    Ok((0..BOARD.len()).filter_map(rent_of).collect())
}

impl Landings {
    pub fn new() -> Self {
        Self([Landing::default(); PLACES])
    }

    pub fn add(&mut self, outcome: &Outcome) {
        let landing = &mut self.0[usize::from(outcome.token.place)];
        landing.all += outcome.rate;
        if is_by_next_card(outcome) {
            landing.by_next_card += outcome.rate;
        } else {
            landing.pips += outcome.rate * outcome.pips;
        }
    }

    /// The rent that these arrivals pay on a square, at each level.
    pub fn income(&self, square: usize, faces: u32) -> Vec<f64> {
        let (kind, landing) = (BOARD[square].kind, self.0[square]);
        let (times, extra) = match kind {
            // The card doubles the rent.
            Kind::Railroad => (landing.all + landing.by_next_card, 0.0),
            Kind::Utility => (landing.pips, landing.by_next_card * f64::from(UTILITY_CARD_RATE * (faces + 1))),
            _ => (landing.all, 0.0),
        };
        tariff(kind).into_iter().map(|dollars| f64::from(dollars) * times + extra).collect()
    }
}

fn is_by_next_card(outcome: &Outcome) -> bool {
    matches!(outcome.cards[0], Some(Card::NextRailroad | Card::NextUtility))
}

/// Each rent that this landing on a property may cost at this level, with its chance. [`Landings`] has their mean.
pub fn rents_due(outcome: &Outcome, level: u8, faces: u32) -> Vec<(u32, f64)> {
    let (kind, is_by_card) = (BOARD[usize::from(outcome.token.square())].kind, is_by_next_card(outcome));
    let rent = u32::from(tariff(kind)[usize::from(level)]);
    if kind != Kind::Utility {
        return vec![(if is_by_card { 2 * rent } else { rent }, 1.0)];
    }
    let throws = sums(faces).filter(|sum| is_by_card || sum.throw == outcome.throw);
    let all_ways = f64::from(throws.clone().map(|sum| sum.ways).sum::<u32>());
    let rate = if is_by_card { UTILITY_CARD_RATE } else { rent };
    throws.map(|sum| (rate * sum.pips, f64::from(sum.ways) / all_ways)).collect()
}

/// The rent at each level; for a utility, the rent a pip. A square that is no property has no levels.
pub fn tariff(kind: Kind) -> Vec<u16> {
    match kind {
        Kind::Street(StreetCard { rents: [bare, one, two, three, four, hotel], .. }) => {
            vec![bare, 2 * bare, one, two, three, four, hotel]
        }
        Kind::Railroad => RAILROAD_RENTS.into(),
        Kind::Utility => UTILITY_RATES.into(),
        _ => Vec::new(),
    }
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
