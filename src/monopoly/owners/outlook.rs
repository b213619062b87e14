//! Each player's rent a round, now and once everyone has built.

use serde::Serialize;

use super::building::{Scheme, best_within, schemes};
use super::estate::{Deed, Estate, Holding, Owner};
use crate::Result;
use crate::monopoly::exact::rent::rent_table;
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::rules::{Rules, Unit};

/// The rent that the players of a game can expect. It is no chance of winning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RentOutlook {
    /// In the order given.
    pub players: Vec<OwnerOutlook>,
}

/// One player's rent for a round, which is a turn of each player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct OwnerOutlook {
    /// What the others pay this player.
    pub income: f64,
    /// `income` less what this player pays the others. The nets add up to 0.
    pub net: f64,
    /// The way to add houses that earns most: the deeds that change, in board order, with the houses that they end with.
    pub build: Vec<Deed>,
    /// What that costs.
    pub cost: u32,
    /// `income` once every player has built so.
    pub built_income: f64,
    /// `net` once every player has built so.
    pub built_net: f64,
}

/// For each square and each level, the rent that one turn of one opponent brings.
pub struct Incomes([Vec<f64>; SQUARES]);

impl Incomes {
    pub fn new(faces: u32, rules: Rules) -> Result<Self> {
        let mut incomes = [const { Vec::new() }; SQUARES];
        for rent in rent_table(faces, Rules { unit: Unit::Turn, ..rules })? {
            incomes[rent.square] = rent.income;
        }
        Ok(Self(incomes))
    }

    pub fn of(&self, holding: Holding) -> f64 {
        if holding.mortgaged { 0.0 } else { self.0[usize::from(holding.square)][usize::from(holding.level)] }
    }

    /// On a street of a whole set.
    pub fn with_houses(&self, square: u8, houses: u8) -> f64 {
        self.0[usize::from(square)][1 + usize::from(houses)]
    }
}

/// Each player's expected rent a round, and the best way for each to build while keeping `reserve` in hand.
///
/// Each plans alone, with the others' buildings as they stand, so together the plans may want more than the bank has.
///
/// # Errors
///
/// `faces` must be 1 to 100, and the [`Rules`] consistent. There must be 2 to 8 players, and no deed may have two owners.
/// Houses must stand evenly on whole sets without a mortgage, and number at most 32, with at most 12 hotels.
///
/// ```
/// use chainlab::monopoly::{Deed, Owner, Rules, rent_outlook};
///
/// let oranges = [16, 18, 19].map(|square| Deed { square, ..Deed::default() });
/// let players = [Owner { cash: 1000, deeds: oranges.into() }, Owner::default()];
/// let first = &rent_outlook(6, &players, Rules::OFFICIAL, 100)?.players[0];
/// assert_eq!(format!("{:.2} to {:.2} for {}", first.income, first.built_income, first.cost), "3.07 to 59.35 for 900");
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn rent_outlook(faces: u32, players: &[Owner], rules: Rules, reserve: u64) -> Result<RentOutlook> {
    let incomes = Incomes::new(faces, rules)?;
    Ok(RentOutlook { players: outlooks(&Estate::new(players.into())?, &incomes, reserve) })
}

pub fn outlooks(estate: &Estate, incomes: &Incomes, reserve: u64) -> Vec<OwnerOutlook> {
    let plan = |(player, owner): (usize, &Owner)| {
        let mut schemes = schemes(estate, incomes, player);
        let earned = estate.held_by(player).fold(0.0, |sum, holding| sum + incomes.of(holding));
        (earned, schemes.swap_remove(best_within(&schemes, owner.cash.saturating_sub(reserve))))
    };
    let plans: Vec<(f64, Scheme)> = estate.players().iter().enumerate().map(plan).collect();
    let all_earned: f64 = plans.iter().map(|(earned, _)| earned).sum();
    let all_gained: f64 = plans.iter().map(|(_, scheme)| scheme.gain).sum();
    let income = |own: f64| own * estate.opponents();
    // In a round, a player takes one turn among all the deeds but their own.
    let net = |own: f64, all: f64| income(own) - (all - own);
    let outlook = |(earned, Scheme { cost, gain, build })| OwnerOutlook {
        income: income(earned),
        net: net(earned, all_earned),
        build,
        cost,
        built_income: income(earned + gain),
        built_net: net(earned + gain, all_earned + all_gained),
    };
    plans.into_iter().map(outlook).collect()
}
