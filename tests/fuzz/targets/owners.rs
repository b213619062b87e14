#![no_main]

use chainlab::monopoly::{Deed, Owner, Rules, rent_outlook};

type Players = Vec<(u64, Vec<(u8, u8, bool)>)>;

// In whatever game is accepted, the nets add up to 0, and the first plan can be paid for and keeps the rules.
libfuzzer_sys::fuzz_target!(|input: (u64, Players)| {
    let (reserve, players) = input;
    let deed = |(square, houses, mortgaged)| Deed { square, houses, mortgaged };
    let owner = |(cash, deeds): (u64, Vec<_>)| Owner { cash, deeds: deeds.into_iter().map(deed).collect() };
    let mut players: Vec<Owner> = players.into_iter().map(owner).collect();
    let Ok(outlook) = rent_outlook(2, &players, Rules::OFFICIAL, reserve) else { return };
    assert!(outlook.players.iter().map(|player| player.net).sum::<f64>().abs() < 1e-6);

    let first = &outlook.players[0];
    assert!(u64::from(first.cost) <= players[0].cash.saturating_sub(reserve));
    players[0].deeds.retain(|deed| first.build.iter().all(|built| built.square != deed.square));
    players[0].deeds.extend(&first.build);
    rent_outlook(2, &players, Rules::OFFICIAL, reserve).unwrap();
});
