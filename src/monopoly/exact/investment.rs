//! What whole sets cost and earn.

use serde::Serialize;

use super::rent::{payback, price, rent_table, tariff};
use crate::Result;
use crate::monopoly::game::board::{BOARD, HOTEL, Kind, PropertySet};
use crate::monopoly::game::rules::{Rules, Unit};

/// A whole set, developed evenly.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Investment {
    /// The set.
    group: PropertySet,
    /// Houses on each street, 0 to 4, or 5 for hotels; 0 for railroads and utilities.
    houses: u16,
    /// Whether those are hotels.
    has_hotels: bool,
    /// Dollars for all its deeds and buildings.
    cost: u16,
    /// Dollars a round, which is a turn of each opponent.
    income: f64,
    /// `cost` over `income`, unless nobody ever lands there.
    payback: Option<f64>,
    /// Whether no other number of houses repays this set sooner.
    is_best: bool,
}

/// Every whole set at every number of houses, soonest payback first. A round is one turn of each opponent.
pub fn investments(faces: u32, opponents: u32, rules: Rules) -> Result<Vec<Investment>> {
    let mut investments: Vec<Investment> = Vec::new();
    for rent in rent_table(faces, Rules { unit: Unit::Turn, ..rules })? {
        let kind = BOARD[rent.square].kind;
        let Some(group) = kind.group() else { continue };
        let (whole_group_level, house_cost) = match kind {
            Kind::Street(deed) => (1, deed.house_cost),
            _ => (tariff(kind).len() - 1, 0),
        };
        for (houses, income) in (0..).zip(&rent.income[whole_group_level..]) {
            let found = investments.iter().position(|known| (known.group, known.houses) == (group, houses));
            let index = found.unwrap_or_else(|| {
                investments.push(Investment {
                    group,
                    houses,
                    has_hotels: houses == u16::from(HOTEL),
                    cost: 0,
                    income: 0.0,
                    payback: None,
                    is_best: false,
                });
                investments.len() - 1
            });
            let investment = &mut investments[index];
            investment.cost += price(kind) + houses * house_cost;
            investment.income += income * f64::from(opponents);
            investment.payback = payback(investment.cost, investment.income);
        }
    }
    let return_of = |investment: &Investment| investment.income / f64::from(investment.cost);
    investments.sort_by(|a, b| return_of(b).total_cmp(&return_of(a)));
    for index in 0..investments.len() {
        investments[index].is_best = investments[..index].iter().all(|sooner| sooner.group != investments[index].group);
    }
    Ok(investments)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_adds_up_its_streets() {
        let all = investments(6, 1, Rules::EULER).unwrap();
        let orange = all.iter().find(|each| (each.group, each.houses) == (PropertySet::Orange, 3)).unwrap();
        let streets = rent_table(6, Rules { unit: Unit::Turn, ..Rules::EULER }).unwrap();
        let income: f64 =
            streets.iter().filter(|rent| [16, 18, 19].contains(&rent.square)).map(|rent| rent.income[4]).sum();
        assert_eq!((orange.cost, orange.income, orange.payback), (1460, income, Some(1460.0 / income)));
    }

    #[test]
    fn the_soonest_comes_first_and_each_set_has_one_best() {
        let all = investments(6, 3, Rules::OFFICIAL).unwrap();
        assert!(all.is_sorted_by_key(|each| each.payback));
        assert!(all[0].group == PropertySet::Orange && all[0].has_hotels && all[0].is_best);
        assert_eq!(all.iter().filter(|each| each.is_best).count(), 10);
    }
}
