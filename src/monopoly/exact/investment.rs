//! What whole groups cost and earn.

use serde::Serialize;

use super::rent::{payback, price, rent_table};
use crate::Result;
use crate::monopoly::game::board::{BOARD, Group, Kind};
use crate::monopoly::game::rules::Rules;

/// A whole group, developed evenly.
#[derive(Serialize)]
pub struct Investment {
    group: Group,
    /// On each street; 5 is a hotel.
    houses: u16,
    cost: u16,
    income: f64,
    payback: Option<f64>,
}

/// Every whole group at every number of houses.
pub fn investments(faces: u32, rules: Rules) -> Result<Vec<Investment>> {
    let mut investments: Vec<Investment> = Vec::new();
    for rent in rent_table(faces, rules)? {
        let kind = BOARD[rent.square].kind;
        let Some(group) = kind.group() else { continue };
        let (whole_group_level, house_cost) = match kind {
            Kind::Street(deed) => (1, deed.house_cost),
            _ => (rent.income.len() - 1, 0),
        };
        for (houses, income) in (0..).zip(&rent.income[whole_group_level..]) {
            let found = investments.iter().position(|known| (known.group, known.houses) == (group, houses));
            let index = found.unwrap_or_else(|| {
                investments.push(Investment { group, houses, cost: 0, income: 0.0, payback: None });
                investments.len() - 1
            });
            let investment = &mut investments[index];
            investment.cost += price(kind) + houses * house_cost;
            investment.income += income;
            investment.payback = payback(investment.cost, investment.income);
        }
    }
    Ok(investments)
}
