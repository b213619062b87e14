//! Whether plans that each end within the bank's stock can really be carried out.

use super::estate::{Deed, Estate};
use super::sets::{colors, set_of};
use super::stock::{BANK, Buildings};
use crate::monopoly::game::board::HOTEL;

/// Whether the bank has enough for all of this, if each hotel must replace four houses that were put up first.
pub fn is_bank_enough(estate: &Estate, build: &[Deed]) -> bool {
    let planned =
        |square| build.iter().find(|deed| deed.square == square).map_or(estate.houses_on(square), |deed| deed.houses);
    let stock_on = |first, houses: &dyn Fn(u8) -> u8| {
        set_of(first).map(|square| Buildings::on_street(houses(square))).sum::<Buildings>()
    };
    // For each color, its houses now, at most on the way, and in the end.
    let mut works: Vec<[i32; 3]> = colors()
        .map(|first| {
            let peak = |square| if estate.houses_on(square) == HOTEL { HOTEL } else { planned(square).min(HOTEL - 1) };
            [stock_on(first, &|square| estate.houses_on(square)), stock_on(first, &peak), stock_on(first, &planned)]
                .map(|stock| stock.houses.into())
        })
        .collect();
    // Colors that give houses back go first, the least needy first. The rest go by how many they only borrow.
    works.sort_by_key(|&[now, peak, end]| if end <= now { (0, peak - now) } else { (1, end - peak) });
    let mut left = i32::from(BANK.houses) - works.iter().map(|[now, ..]| now).sum::<i32>();
    let has_houses = works.iter().all(|[now, peak, end]| {
        let is_enough = left >= peak - now;
        left -= end - now;
        is_enough
    });
    has_houses && BANK.less(colors().map(|first| stock_on(first, &planned)).sum()).is_some()
}

#[cfg(test)]
mod tests {
    use super::super::testing::{deeds, estate};
    use super::*;

    #[test]
    fn two_plans_can_want_the_same_houses() {
        let estate = estate(&[(0, "6x4 8x4 9x4 11x4 13x4 14x4 1 3"), (0, "37 39")]);
        assert!(is_bank_enough(&estate, &deeds("1x2 3x2 37x2 39x2")));
        assert!(!is_bank_enough(&estate, &deeds("1x2 3x3 37x2 39x2")));
    }

    #[test]
    fn two_plans_can_want_the_same_hotels() {
        let estate = estate(&[(0, "6x5 8x5 9x5 11x5 13x5 14x5 16x5 18x5 19x5 1 3"), (0, "37 39")]);
        assert!(is_bank_enough(&estate, &deeds("1x5 3x5 37x4 39x5")));
        assert!(!is_bank_enough(&estate, &deeds("1x5 3x5 37x5 39x5")));
    }

    #[test]
    fn a_hotel_needs_four_houses_first_which_another_hotel_may_free() {
        let estate = estate(&[(0, "1 3 6x4 8x4 9x4"), (0, "11x4 13x4 14x4 37x1 39")]);
        assert!(!is_bank_enough(&estate, &deeds("1x5 3x5")));
        assert!(is_bank_enough(&estate, &deeds("1x5 3x5 9x5")));
    }
}
