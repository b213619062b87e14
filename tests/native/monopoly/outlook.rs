//! A game in progress, against trying every way to build.

use std::cell::Cell;

use chainlab::ErrorCode;
use chainlab::monopoly::{Deck, Deed, Owner, Rules, Unit, rent_outlook, rent_table};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::support::{assert_close, varied_rules};
use crate::reference::outlook::{SETS, earned, is_within_bank, ways_to_build};
use crate::support::seeded;

fn owner(cash: u64, deeds: &[(u8, u8)]) -> Owner {
    Owner { cash, deeds: deeds.iter().map(|&(square, houses)| Deed { square, houses, mortgaged: false }).collect() }
}

/// Most sets are whole, and many are built high, so that the bank often runs short. Nobody has more than three colors whole.
fn games() -> impl Strategy<Value = Vec<Owner>> {
    let set =
        (0..8usize, 0..5u8, select(&[0u8, 0, 1, 2, 3, 3, 4, 4, 4][..]), vec((0..9usize, any::<bool>(), 0..12u8), 4));
    let cash = prop_oneof![0..700u64, 0..3000u64, Just(1 << 40)];
    (vec(cash, 2..=8), vec(set, SETS.len())).prop_map(|(cash, sets)| {
        let mut players: Vec<Owner> = cash.into_iter().map(|cash| Owner { cash, deeds: Vec::new() }).collect();
        let mut colors = vec![0; players.len()];
        for ((squares, price), (holder, kind, low, streets)) in SETS.into_iter().zip(sets) {
            let holder = holder % players.len();
            let is_built = price > 0 && kind > 0 && colors[holder] < 3;
            colors[holder] += u8::from(is_built);
            let deeds = squares.iter().zip(&streets).map(|(&square, &(_, is_higher, luck))| Deed {
                square,
                houses: if is_built { low + u8::from(is_higher) } else { 0 },
                mortgaged: !is_built && (luck < 3 || (price > 0 && square == squares[0])),
            });
            let mut deeds: Vec<Deed> = deeds.collect();
            if !is_within_bank(players.iter().flat_map(|owner| &owner.deeds).chain(&deeds)) {
                deeds.iter_mut().for_each(|deed| deed.houses = 0);
            }
            for (deed, &(other, ..)) in deeds.into_iter().zip(&streets) {
                // A deed for a player who is not there stays with the bank.
                let taker = if is_built || other % 2 == 0 { holder } else { other / 2 };
                players.get_mut(taker).into_iter().for_each(|taker| taker.deeds.insert(0, deed));
            }
        }
        players
    })
}

/// On a board without cards or jail every square is alike, so many ways tie. With one face, half are never visited.
fn settings() -> impl Strategy<Value = (u32, Rules)> {
    let mut bare = Rules::OFFICIAL;
    (bare.chance, bare.chest) = (Deck::new(&[]).ok(), Deck::new(&[]).ok());
    (bare.go_to_jail, bare.three_doubles) = (false, false);
    prop_oneof![(select(&[2u32, 4, 6, 23][..]), select(varied_rules())), Just((6, bare)), Just((1, Rules::OFFICIAL))]
}

#[test]
fn the_build_is_the_cheapest_of_those_that_earn_most() {
    let (short_banks, ties) = (Cell::new(0), Cell::new(0));
    proptest!(seeded(300), |(players in games(), (faces, rules) in settings(), reserve in select(&[0u64, 0, 120, 500][..]))| {
        let mut by_turn = rules;
        by_turn.unit = Unit::Turn;
        let (table, opponents) = (rent_table(faces, by_turn).unwrap(), players.len() as f64 - 1.0);
        let outlooks = rent_outlook(faces, &players, rules, reserve).unwrap().players;
        let mut turns = Vec::new();
        for (player, (owner, outlook)) in players.iter().zip(&outlooks).enumerate() {
            let budget = owner.cash.saturating_sub(reserve);
            let ways = ways_to_build(&players, player, budget);
            let incomes: Vec<f64> = ways.iter().map(|(deeds, _)| earned(deeds, &table)).collect();
            let most = incomes.iter().copied().fold(0.0, f64::max);
            let best: Vec<_> =
                ways.iter().zip(&incomes).filter(|(_, income)| **income > most - 1e-9).map(|way| way.0).collect();
            let cheapest = best.iter().map(|way| way.1).min().unwrap();
            let changes = |deeds: &[Deed]| {
                let mut changed: Vec<Deed> = deeds.iter().filter(|deed| !owner.deeds.contains(deed)).copied().collect();
                changed.sort_by_key(|deed| deed.square);
                changed
            };
            assert_eq!(u64::from(outlook.cost), cheapest);
            assert!(best.iter().any(|(deeds, cost)| *cost == cheapest && changes(deeds) == outlook.build));
            turns.push((earned(&owner.deeds, &table), most));

            ties.set(ties.get() + u32::from(best.iter().any(|way| way.1 > cheapest)));
            let is_short = ways.len() < ways_to_build(std::slice::from_ref(owner), 0, budget).len();
            short_banks.set(short_banks.get() + u32::from(is_short));
        }
        for (player, outlook) in outlooks.iter().enumerate() {
            let others = turns.iter().enumerate().filter(|(other, _)| *other != player).map(|(_, turn)| turn);
            let (paid, paid_later) = others.fold((0.0, 0.0), |sums, turn| (sums.0 + turn.0, sums.1 + turn.1));
            let (income, built_income) = (turns[player].0 * opponents, turns[player].1 * opponents);
            assert_close(outlook.income, income, 1e-7, "income");
            assert_close(outlook.net, income - paid, 1e-7, "net");
            assert_close(outlook.built_income, built_income, 1e-7, "built income");
            assert_close(outlook.built_net, built_income - paid_later, 1e-7, "built net");
        }
    });
    assert!(short_banks.get() > 100 && ties.get() > 30, "{short_banks:?} short banks, {ties:?} ties");
}

#[test]
fn the_owner_of_the_whole_board_builds_what_the_bank_has() {
    let all: Vec<(u8, u8)> = SETS.iter().flat_map(|set| set.0).map(|&square| (square, 0)).collect();
    let outlook =
        rent_outlook(6, &[owner(u64::MAX, &all), owner(0, &[])], Rules::OFFICIAL, 0).unwrap().players.remove(0);
    let (hotels, streets): (Vec<Deed>, Vec<_>) = outlook.build.iter().partition(|deed| deed.houses == 5);
    assert_eq!((hotels.len(), streets.iter().map(|deed| deed.houses).sum::<u8>()), (12, 32));
}

#[test]
fn a_position_that_breaks_a_rule_is_refused_with_its_square() {
    let on = |squares: &[u8], houses| squares.iter().map(|&square| (square, houses)).collect::<Vec<_>>();
    let mut mortgaged = owner(0, &[(1, 0), (3, 1)]);
    mortgaged.deeds[0].mortgaged = true;
    for (player, said) in [
        (owner(0, &[(2, 0)]), "Square 2 is not for sale"),
        (owner(0, &[(200, 0)]), "Square 200 is not for sale"),
        (owner(0, &[(39, 0)]), "Square 39 is owned twice"),
        (owner(0, &[(1, 0), (1, 1)]), "Square 1 is owned twice"),
        (owner(0, &on(&[12, 28], 1)), "Square 12 is a railroad or a utility"),
        (owner(0, &[(1, 5), (3, 255)]), "Square 3 has too many houses: give"),
        (owner(0, &[(37, 1)]), "Square 37 has houses, but its owner lacks"),
        (mortgaged, "Square 3 has houses, but its set has a mortgage"),
        (owner(0, &[(1, 3), (3, 5)]), "Square 3 has too many houses for the rest"),
        (owner(0, &on(&[6, 8, 9, 11, 13, 14, 16, 18, 19], 4)), "runs out at square 19"),
        (owner(0, &on(&[1, 3, 6, 8, 9, 11, 13, 14, 16, 18, 19, 21, 23, 24], 5)), "runs out at square 23"),
    ] {
        let error = rent_outlook(6, &[owner(0, &[(39, 0)]), player], Rules::EULER, 0).unwrap_err();
        assert!(error.code() == ErrorCode::InvalidInput && error.to_string().contains(said), "{error}");
    }
    let code =
        |players| rent_outlook(6, &vec![Owner::default(); players], Rules::EULER, 0).err().map(|error| error.code());
    assert_eq!([1, 2, 8, 9].map(code), [Some(ErrorCode::InvalidInput), None, None, Some(ErrorCode::Limit)]);
}
