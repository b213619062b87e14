//! The best way to build, for every budget at once.
//!
//! This is a knapsack with three limits: cash, the bank's houses and its hotels. The colors are added one at a time. For
//! each number of houses and hotels in use, only the ways that earn more than every cheaper one are kept.

use super::estate::{Deed, Estate, Holding};
use super::outlook::Incomes;
use super::sets::{colors, house_price, set_of};
use super::stock::{BANK, Buildings};
use crate::monopoly::game::board::HOTEL;

/// Incomes that are closer than this differ only by rounding.
const SAME_INCOME: f64 = 1e-9;
/// The price of every house is a multiple of this.
const PRICE_STEP: u32 = 50;
const COLORS: usize = 8;

/// A way to build that earns more than every cheaper one.
pub struct Scheme {
    pub cost: u32,
    /// The rent that it adds for one turn of one opponent.
    pub gain: f64,
    /// The deeds that change, in board order.
    pub build: Vec<Deed>,
}

/// A way to leave one color.
struct Choice {
    scheme: Scheme,
    /// All that then stands on it.
    standing: Buildings,
}

/// A choice for each of the colors so far.
#[derive(Clone, Copy, Default)]
struct Way {
    cost: u32,
    gain: f64,
    choices: [u8; COLORS],
}

/// Every way to build that is the best for some budget, cheapest first. The first builds nothing.
pub fn schemes(estate: &Estate, incomes: &Incomes, player: usize) -> Vec<Scheme> {
    let is_open = |holding: &Holding| holding.owner == player && holding.takes_houses;
    let firsts = colors().filter(|&first| estate.holding(first).as_ref().is_some_and(is_open));
    let choices: Vec<Vec<Choice>> = firsts.map(|first| choices_for(estate, incomes, first)).collect();
    let elsewhere = estate.holdings().iter().filter(|holding| !is_open(holding));
    let room = BANK.less(elsewhere.map(|holding| Buildings::on_street(holding.houses)).sum()).unwrap_or_default();

    let stocks = (0..=room.hotels).flat_map(|hotels| (0..=room.houses).map(move |houses| Buildings { houses, hotels }));
    let index_of =
        |stock: Buildings| usize::from(stock.hotels) * usize::from(room.houses + 1) + usize::from(stock.houses);
    let mut by_stock = vec![Vec::new(); index_of(room) + 1];
    by_stock[0].push(Way::default());
    for (color, choices) in choices.iter().enumerate() {
        let ways_using = |stock: Buildings| {
            let continued = choices.iter().enumerate().filter_map(|(number, choice)| {
                let earlier = &by_stock[index_of(stock.less(choice.standing)?)];
                Some(earlier.iter().map(move |way| way.with(color, number, &choice.scheme)))
            });
            worth_their_cost(continued.flatten())
        };
        by_stock = stocks.clone().map(ways_using).collect();
    }

    let spell_out = |way: Way| {
        let chosen = choices.iter().zip(way.choices).map(|(choices, number)| &choices[usize::from(number)].scheme);
        Scheme { cost: way.cost, gain: way.gain, build: chosen.flat_map(|scheme| scheme.build.clone()).collect() }
    };
    worth_their_cost(by_stock.into_iter().flatten()).into_iter().map(spell_out).collect()
}

/// The place among `schemes` of the best that this much cash pays for.
pub fn best_within(schemes: &[Scheme], budget: u64) -> usize {
    schemes.partition_point(|scheme| u64::from(scheme.cost) <= budget) - 1
}

impl Way {
    fn with(mut self, color: usize, number: usize, scheme: &Scheme) -> Self {
        self.choices[color] = number as u8;
        Self { cost: self.cost + scheme.cost, gain: self.gain + scheme.gain, ..self }
    }
}

/// Those that earn more than every cheaper one, cheapest first. Sorting them instead takes three times as long.
fn worth_their_cost(ways: impl Iterator<Item = Way>) -> Vec<Way> {
    let mut by_cost: Vec<Option<Way>> = Vec::new();
    ways.for_each(|way| {
        let index = (way.cost / PRICE_STEP) as usize;
        if index >= by_cost.len() {
            by_cost.resize(index + 1, None);
        }
        if by_cost[index].is_none_or(|best| way.gain > best.gain) {
            by_cost[index] = Some(way);
        }
    });
    let mut best: Vec<Way> = by_cost.into_iter().flatten().collect();
    best.dedup_by(|dearer, kept| dearer.gain <= kept.gain + SAME_INCOME);
    best
}

/// The best way to leave a color with each number of houses more. Each house goes on the barest street, and among those
/// where it earns most. That is exact, since a street's rent depends on its own houses alone.
fn choices_for(estate: &Estate, incomes: &Incomes, first: u8) -> Vec<Choice> {
    let mut streets: Vec<Deed> =
        set_of(first).map(|square| Deed { square, houses: estate.houses_on(square), mortgaged: false }).collect();
    let next_gain = |street: &Deed| {
        incomes.with_houses(street.square, street.houses + 1) - incomes.with_houses(street.square, street.houses)
    };
    let (mut choices, mut cost, mut gain) = (Vec::new(), 0, 0.0);
    loop {
        let build = streets.iter().copied().filter(|street| street.houses > estate.houses_on(street.square)).collect();
        let standing = streets.iter().map(|street| Buildings::on_street(street.houses)).sum();
        choices.push(Choice { scheme: Scheme { cost, gain, build }, standing });
        let next = (streets.iter_mut().filter(|street| street.houses < HOTEL))
            .min_by(|one, other| one.houses.cmp(&other.houses).then(next_gain(other).total_cmp(&next_gain(one))));
        let Some((street, price)) = next.zip(house_price(first)) else { return choices };
        (cost, gain) = (cost + price, gain + next_gain(street));
        street.houses += 1;
    }
}
