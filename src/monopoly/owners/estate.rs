//! Who owns what, and the rules that this must keep.

use serde::Serialize;

use super::sets::{group_of, house_price, set_of};
use super::stock::{BANK, Buildings};
use crate::Result;
use crate::bounds::{Bounds, MAX_SAFE_INTEGER};
use crate::error::Reason;
use crate::monopoly::game::board::{HOTEL, SQUARES};

pub const PLAYERS: Bounds = Bounds { name: "players.length", min: 2, max: 8 };
pub const CASH: Bounds = Bounds { name: "cash", min: 0, max: MAX_SAFE_INTEGER };
pub const STARTING_CASH: u64 = 1500;

/// A property that a player owns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Deed {
    /// The square, from 0 at GO.
    pub square: u8,
    /// 0 to 4, or 5 for a hotel. Default 0.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(optional))]
    pub houses: u8,
    /// A mortgaged deed earns nothing, and no one builds on its set. Default false.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mortgaged: bool,
}

/// What one player has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Owner {
    /// In whole dollars or pounds.
    pub cash: u64,
    /// In any order.
    pub deeds: Vec<Deed>,
}

/// A deed, and what its set makes of it.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Holding {
    /// The square, from 0 at GO.
    pub square: u8,
    /// 0 to 4, or 5 for a hotel.
    pub houses: u8,
    /// Whether it earns nothing.
    pub mortgaged: bool,
    /// The player, from 0.
    pub owner: usize,
    /// Its level of rent, as in `rent_table`.
    pub level: u8,
    /// Whether its owner has all of its set.
    #[serde(skip)]
    pub is_set_whole: bool,
    /// Whether it is a street in a whole set without a mortgage.
    pub takes_houses: bool,
    /// Whether houses stand on its set. It can then be neither mortgaged nor traded.
    pub is_set_built: bool,
}

/// All the players' cash and deeds, in a position that keeps the rules.
#[derive(Clone)]
pub struct Estate {
    players: Vec<Owner>,
    /// In board order.
    holdings: Vec<Holding>,
}

impl Owner {
    fn deeds_in_set(&self, square: u8) -> impl Iterator<Item = &Deed> + Clone {
        self.deeds.iter().filter(move |deed| group_of(deed.square) == group_of(square))
    }

    fn holding(&self, owner: usize, Deed { square, houses, mortgaged }: Deed) -> Holding {
        let set = self.deeds_in_set(square);
        let (owned, is_street) = (set.clone().count(), house_price(square).is_some());
        let is_set_whole = owned == set_of(square).count();
        Holding {
            square,
            houses,
            mortgaged,
            owner,
            level: if is_street { u8::from(is_set_whole) + houses } else { owned as u8 - 1 },
            is_set_whole,
            takes_houses: is_street && is_set_whole && set.clone().all(|deed| !deed.mortgaged),
            is_set_built: set.clone().any(|deed| deed.houses > 0),
        }
    }

    /// Why this deed's houses cannot stand, if they cannot.
    fn fault_of_houses(&self, Deed { square, houses, .. }: Deed) -> Option<Reason> {
        let set = self.deeds_in_set(square);
        if houses == 0 {
            None
        } else if house_price(square).is_none() {
            Some(Reason::NotAStreet { square })
        } else if houses > HOTEL {
            Some(Reason::MoreThanAHotel { square })
        } else if set.clone().count() < set_of(square).count() {
            Some(Reason::HousesWithoutSet { square })
        } else if set.clone().any(|other| other.mortgaged) {
            Some(Reason::HousesBesideMortgage { square })
        } else {
            set.clone().any(|other| other.houses < houses - 1).then_some(Reason::UnevenHouses { square })
        }
    }
}

impl Estate {
    pub fn new(players: Vec<Owner>) -> Result<Self> {
        check(&players)?;
        let holding_on = |square: u8| {
            let held = |(index, owner): (usize, &Owner)| {
                Some(owner.holding(index, *owner.deeds.iter().find(|deed| deed.square == square)?))
            };
            players.iter().enumerate().find_map(held)
        };
        let holdings = (0..SQUARES as u8).filter_map(holding_on).collect();
        Ok(Self { players, holdings })
    }

    pub fn players(&self) -> &[Owner] {
        &self.players
    }

    pub fn holdings(&self) -> &[Holding] {
        &self.holdings
    }

    pub fn holding(&self, square: u8) -> Option<Holding> {
        self.holdings.iter().copied().find(|holding| holding.square == square)
    }

    pub fn held_by(&self, player: usize) -> impl Iterator<Item = Holding> + Clone {
        self.holdings.iter().copied().filter(move |holding| holding.owner == player)
    }

    /// The houses on a square, which may be anyone's or no one's.
    pub fn houses_on(&self, square: u8) -> u8 {
        self.holding(square).map_or(0, |holding| holding.houses)
    }

    pub fn opponents(&self) -> f64 {
        (self.players.len() - 1) as f64
    }
}

fn check(players: &[Owner]) -> Result<()> {
    PLAYERS.check(players.len() as u64)?;
    let deeds = (players.iter().enumerate())
        .flat_map(|(player, owner)| owner.deeds.iter().enumerate().map(move |(index, &deed)| (player, index, deed)));
    let refuse = |reason: Reason, player, index| Err(reason.of(&format!("players[{player}].deeds[{index}]")));

    let mut sold = Vec::new();
    for (player, index, Deed { square, .. }) in deeds.clone() {
        if group_of(square).is_none() {
            return refuse(Reason::NotForSale { square }, player, index);
        } else if sold.contains(&square) {
            return refuse(Reason::RepeatedDeed { square }, player, index);
        }
        sold.push(square);
    }
    let mut bank = BANK;
    for (player, index, deed) in deeds {
        let run_out = Reason::BankRunsOut { square: deed.square, houses: BANK.houses, hotels: BANK.hotels };
        match (players[player].fault_of_houses(deed), bank.less(Buildings::on_street(deed.houses))) {
            (None, Some(left)) => bank = left,
            (fault, _) => return refuse(fault.unwrap_or(run_out), player, index),
        }
    }
    Ok(())
}
