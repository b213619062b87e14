//! What a trade between the first player and another does to everyone's rent.

use serde::Serialize;

use super::advice::ME;
use super::edit::hand_over;
use super::estate::{Deed, Estate, Holding, Owner};
use super::outlook::{Incomes, OwnerOutlook, outlooks};
use super::sets::{colors, group_of, house_price, set_of};
use super::shortage::is_bank_enough;
use crate::Result;
use crate::monopoly::game::board::{HOTEL, PropertySet};
use crate::monopoly::game::rules::Rules;

pub struct Offer {
    pub partner: usize,
    /// Each goes from whichever of the two has it to the other. One that cannot is passed over.
    pub squares: Vec<u8>,
    /// What the first player pays the partner, and the other way round.
    pub payments: [u64; 2],
}

/// A trade's figures, unless a player lacks the cash for it.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TradeResult {
    /// The player owes more than their cash.
    Unpaid { player: usize, owed: u64 },
    /// Both can pay.
    Judged(JudgedTrade),
}

/// What a trade changes, once everyone has built.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct JudgedTrade {
    /// For each player.
    effects: Vec<TradeEffect>,
    /// The colors that it makes whole.
    completed: Vec<CompletedSet>,
    /// Whether the bank has enough for everyone's building, both without the trade and with it.
    is_bank_enough: bool,
    /// The players just after it, before anyone builds.
    after: Vec<Owner>,
}

#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct TradeEffect {
    /// If there is no trade.
    without: Fortune,
    /// If there is.
    with: Fortune,
}

/// A player who has built.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct Fortune {
    /// The net rent a round.
    net: f64,
    /// The deeds that building changed.
    build: Vec<Deed>,
    /// What that cost.
    cost: u32,
    /// The cash that is left.
    left: u64,
}

#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct CompletedSet {
    /// Its color.
    group: PropertySet,
    /// The player who has it.
    owner: usize,
    /// Whether that player builds on it.
    prospect: SetProspect,
    /// What a house on it costs.
    price: u32,
    /// The player's cash after the trade, less the reserve.
    budget: u64,
    /// The rent that it brings a round, once everyone has built.
    income: f64,
    /// The rent that it would bring with hotels.
    with_hotels: f64,
}

/// Whether a player builds on a set, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum SetProspect {
    Built,
    /// The cash earns more on another set, or the bank has no houses.
    PassedOver,
    TooDear,
    Mortgaged,
}

impl Offer {
    fn given_by(&self, estate: &Estate, player: usize) -> Vec<u8> {
        let is_given = |holding: &Holding| self.squares.contains(&holding.square) && !holding.is_set_built;
        estate.held_by(player).filter(is_given).map(|holding| holding.square).collect()
    }
}

pub fn judge(estate: &Estate, faces: u32, rules: Rules, offer: &Offer, reserve: u64) -> Result<TradeResult> {
    let incomes = Incomes::new(faces, rules)?;
    let mut players = estate.players().to_vec();
    let [mine, theirs] = offer.payments;
    let (payer, payee) = if mine > theirs { (ME, offer.partner) } else { (offer.partner, ME) };
    let owed = mine.abs_diff(theirs);
    if owed > players[payer].cash {
        return Ok(TradeResult::Unpaid { player: payer, owed });
    }
    players[payer].cash -= owed;
    players[payee].cash += owed;
    for (giver, taker) in [(ME, offer.partner), (offer.partner, ME)] {
        hand_over(estate, &mut players, &offer.given_by(estate, giver), Some(taker));
    }
    let traded = Estate::new(players)?;

    let [without, with] = [estate, &traded].map(|estate| fortunes(estate, &incomes, reserve));
    let all_built = |fortunes: &[Fortune]| fortunes.iter().flat_map(|each| each.build.clone()).collect::<Vec<_>>();
    let (built_without, built_with) = (all_built(&without), all_built(&with));
    let was_whole =
        |new: &Holding| estate.holding(new.square).is_some_and(|old| old.is_set_whole && old.owner == new.owner);
    let new_sets = colors().filter_map(|first| traded.holding(first)).filter(|new| new.is_set_whole && !was_whole(new));
    Ok(TradeResult::Judged(JudgedTrade {
        effects: without.into_iter().zip(with).map(|(without, with)| TradeEffect { without, with }).collect(),
        completed: new_sets.filter_map(|first| completed(&traded, &incomes, &built_with, first, reserve)).collect(),
        is_bank_enough: is_bank_enough(estate, &built_without) && is_bank_enough(&traded, &built_with),
        after: traded.players().into(),
    }))
}

fn fortunes(estate: &Estate, incomes: &Incomes, reserve: u64) -> Vec<Fortune> {
    let fortune = |(OwnerOutlook { built_net, build, cost, .. }, owner): (OwnerOutlook, &Owner)| Fortune {
        net: built_net,
        build,
        cost,
        left: owner.cash - u64::from(cost),
    };
    outlooks(estate, incomes, reserve).into_iter().zip(estate.players()).map(fortune).collect()
}

fn completed(estate: &Estate, incomes: &Incomes, build: &[Deed], first: Holding, reserve: u64) -> Option<CompletedSet> {
    let (price, budget) = (house_price(first.square)?, estate.players()[first.owner].cash.saturating_sub(reserve));
    let streets = set_of(first.square).filter_map(|square| estate.holding(square));
    let income_of = |street: Holding| match build.iter().find(|deed| deed.square == street.square) {
        Some(deed) => incomes.with_houses(deed.square, deed.houses),
        None => incomes.of(street),
    };
    Some(CompletedSet {
        group: group_of(first.square)?,
        owner: first.owner,
        prospect: match (first.takes_houses, budget >= price.into()) {
            (false, _) => SetProspect::Mortgaged,
            (true, false) => SetProspect::TooDear,
            (true, true) if build.iter().any(|deed| group_of(deed.square) == group_of(first.square)) => {
                SetProspect::Built
            }
            (true, true) => SetProspect::PassedOver,
        },
        price,
        budget,
        income: streets.clone().map(income_of).sum::<f64>() * estate.opponents(),
        with_hotels: streets.map(|street| incomes.with_houses(street.square, HOTEL)).sum::<f64>() * estate.opponents(),
    })
}

#[cfg(test)]
mod tests;
