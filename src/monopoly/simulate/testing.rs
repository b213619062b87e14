//! What the tests of both simulators share.

use super::dice::Throws;
use crate::monopoly::game::card::{Card, Deck, Edition};
use crate::monopoly::game::rules::{Decks, Jail, Rules, Unit};
use crate::monopoly::game::token::Throw;

/// One lane's throw, unless it is void.
pub fn throw_in(throws: &Throws, lane: usize) -> Option<Throw> {
    let throw = Throw { steps: throws.steps.as_array()[lane], is_double: throws.is_double.as_array()[lane] != 0 };
    (throws.is_void.as_array()[lane] == 0).then_some(throw)
}

/// Calls `test` with faces, rules, decks and a seed, for every setting of the switches and for odd decks.
pub fn for_varied_games(test: impl Fn(u8, Rules, Decks, u64)) {
    use Card::{BackThree, NextUtility, To};
    let chests: [&[Card]; 4] = [&[], &[To(10)], &[Card::Jail, To(39), To(10), Card::Jail], &[To(4); 16]];
    let chances: [&[Card]; 2] = [&[], &[BackThree, To(10), BackThree, NextUtility, Card::Jail, BackThree]];
    let deck = |decks: &[&[Card]], index: u64| decks.get(index as usize).map(|cards| Deck::new(cards).unwrap());
    for switches in 0..256 {
        let is_on = |bit: u32| switches >> bit & 1 == 1;
        let rules = Rules {
            jail: if is_on(0) { Jail::Wait } else { Jail::Pay },
            jail_ends_turn: is_on(1),
            three_doubles: is_on(2),
            back3_draws: is_on(3),
            freeing_double_rolls_again: is_on(4),
            unit: if is_on(5) { Unit::Turn } else { Unit::Roll },
            go_to_jail: is_on(7),
            edition: if switches % 7 < 3 { Edition::UkClassic } else { Edition::Us },
            chance: deck(&chances, switches % 3),
            chest: deck(&chests, switches % 5),
        };
        let decks = if is_on(6) { Decks::Independent } else { Decks::Cycled };
        for faces in [1, 2, 6, 21, 100].into_iter().filter(|&faces| rules.check(faces.into()).is_ok()) {
            test(faces, rules, decks, switches);
        }
    }
}
