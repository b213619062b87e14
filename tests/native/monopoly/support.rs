//! Varied rules, and a comparison of odds.

use chainlab::monopoly::{Edition, Jail, Rules, Unit};

use crate::reference::monopoly::{OWN_DECKS, deck};

/// Every consistent setting of the switches.
pub fn all_rules() -> Vec<Rules> {
    let rules = (0..64).map(|switches| {
        let (mut rules, is_on) = (Rules::EULER, |bit: u32| switches >> bit & 1 == 1);
        rules.jail = if is_on(0) { Jail::Wait } else { Jail::Pay };
        rules.unit = if is_on(1) { Unit::Turn } else { Unit::Roll };
        (rules.jail_ends_turn, rules.three_doubles) = (is_on(2), is_on(3));
        (rules.back3_draws, rules.freeing_double_rolls_again) = (is_on(4), is_on(5));
        rules
    });
    rules.filter(|rules| rules.jail == Jail::Pay || rules.jail_ends_turn).collect()
}

/// `all_rules`, with other cards and with Go to Jail on or off.
pub fn varied_rules() -> Vec<Rules> {
    let vary = |(index, mut rules): (usize, Rules)| {
        rules.go_to_jail = index % 7 < 4;
        rules.edition = if index % 11 < 6 { Edition::UkClassic } else { Edition::Us };
        rules.chance = OWN_DECKS.get(index % 9).map(|names| deck(names));
        rules.chest = OWN_DECKS[..4].get(index % 5).map(|names| deck(names));
        rules
    };
    all_rules().into_iter().enumerate().map(vary).collect()
}

#[track_caller]
pub fn assert_close(got: f64, expected: f64, tolerance: f64, what: impl std::fmt::Debug) {
    assert!((got - expected).abs() <= tolerance, "{what:?}: {got} is not within {tolerance} of {expected}");
}
