//! The bank's houses and hotels.

use std::iter::Sum;
use std::ops::Add;

use serde::Serialize;

use crate::monopoly::game::board::HOTEL;

pub const BANK: Stock = Stock { houses: 32, hotels: 12 };

/// A number of buildings.
#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Stock {
    /// The green ones.
    pub houses: u8,
    /// The red ones.
    pub hotels: u8,
}

impl Stock {
    /// What stands on a street with this many houses.
    pub fn on_street(houses: u8) -> Self {
        if houses == HOTEL { Self { houses: 0, hotels: 1 } } else { Self { houses, hotels: 0 } }
    }

    /// What is left, if there are enough of both kinds.
    pub fn less(self, taken: Self) -> Option<Self> {
        Some(Self { houses: self.houses.checked_sub(taken.houses)?, hotels: self.hotels.checked_sub(taken.hotels)? })
    }
}

impl Add for Stock {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { houses: self.houses + other.houses, hotels: self.hotels + other.hotels }
    }
}

impl Sum for Stock {
    fn sum<Stocks: Iterator<Item = Self>>(stocks: Stocks) -> Self {
        stocks.fold(Self::default(), Add::add)
    }
}
