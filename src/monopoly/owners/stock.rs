//! The bank's houses and hotels.

use std::iter::Sum;

use serde::Serialize;

use crate::monopoly::game::board::HOTEL;

pub const BANK: Buildings = Buildings { houses: 32, hotels: 12 };

/// A number of buildings.
#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Buildings {
    /// The green ones.
    pub houses: u8,
    /// The red ones.
    pub hotels: u8,
}

impl Buildings {
    /// What stands on a street with this many houses.
    pub fn on_street(houses: u8) -> Self {
        if houses == HOTEL { Self { houses: 0, hotels: 1 } } else { Self { houses, hotels: 0 } }
    }

    /// What is left, if there are enough of both kinds.
    pub fn less(self, taken: Self) -> Option<Self> {
        Some(Self { houses: self.houses.checked_sub(taken.houses)?, hotels: self.hotels.checked_sub(taken.hotels)? })
    }
}

impl Sum for Buildings {
    fn sum<All: Iterator<Item = Self>>(all: All) -> Self {
        all.fold(Self::default(), |sum, each| Self {
            houses: sum.houses + each.houses,
            hotels: sum.hotels + each.hotels,
        })
    }
}
