//! What whole sets cost and earn, and what rent a token can expect to pay.

use serde::Serialize;

use super::forecast::Walk;
use super::markov::throw_from_each;
use super::rent::{Landings, payback, price, rent_table, tariff};
use super::states::State;
use crate::Result;
use crate::monopoly::game::board::{BOARD, Group, Kind, SQUARES};
use crate::monopoly::game::rules::{Rules, Unit};

/// A whole set, developed evenly.
#[derive(Serialize)]
pub struct Investment {
    group: Group,
    /// On each street; 5 is a hotel.
    houses: u16,
    cost: u16,
    income: f64,
    payback: Option<f64>,
}

/// Every whole set at every number of houses, by the round: a turn of each opponent.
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
                investments.push(Investment { group, houses, cost: 0, income: 0.0, payback: None });
                investments.len() - 1
            });
            let investment = &mut investments[index];
            investment.cost += price(kind) + houses * house_cost;
            investment.income += income * f64::from(opponents);
            investment.payback = payback(investment.cost, investment.income);
        }
    }
    Ok(investments)
}

/// For each square and each of its levels, the rent expected in the next turns.
pub fn rent_from(faces: u32, start: State, turns: u32, rules: Rules) -> Result<Vec<Vec<f64>>> {
    let (walk, mut landings) = (Walk::new(faces, start, turns, &rules)?, Landings::new());
    throw_from_each(&walk.throws, faces, &rules, &mut |outcome| landings.add(outcome));
    Ok((0..SQUARES).map(|square| landings.income(square, faces)).collect())
}
