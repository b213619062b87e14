//! A game's rent, and the best way to build found by trying every way.

use chainlab::monopoly::{Deed, Owner, Rent};

/// Each color's streets and the price of a house, and then the railroads and the utilities.
pub const SETS: [(&[u8], u64); 10] = [
    (&[1, 3], 50),
    (&[6, 8, 9], 50),
    (&[11, 13, 14], 100),
    (&[16, 18, 19], 100),
    (&[21, 23, 24], 150),
    (&[26, 27, 29], 150),
    (&[31, 32, 34], 200),
    (&[37, 39], 200),
    (&[5, 15, 25, 35], 0),
    (&[12, 28], 0),
];

fn in_set(deeds: &[Deed], set: &[u8]) -> Vec<Deed> {
    deeds.iter().filter(|deed| set.contains(&deed.square)).copied().collect()
}

/// What one turn of one opponent brings these deeds.
pub fn earned(deeds: &[Deed], table: &[Rent]) -> f64 {
    let mut sum = 0.0;
    for (set, price) in SETS {
        let owned = in_set(deeds, set);
        for deed in owned.iter().filter(|deed| !deed.mortgaged) {
            let level = match price {
                0 => owned.len() - 1,
                _ if owned.len() < set.len() => 0,
                _ => 1 + usize::from(deed.houses),
            };
            sum += table.iter().find(|rent| rent.square == usize::from(deed.square)).unwrap().income[level];
        }
    }
    sum
}

pub fn is_within_bank<'a>(deeds: impl Iterator<Item = &'a Deed>) -> bool {
    let (hotels, streets): (Vec<&Deed>, Vec<_>) = deeds.partition(|deed| deed.houses == 5);
    hotels.len() <= 12 && streets.iter().map(|deed| u32::from(deed.houses)).sum::<u32>() <= 32
}

/// Every way that the player can pay for, as all their deeds afterwards and the cost.
pub fn ways_to_build(players: &[Owner], player: usize, budget: u64) -> Vec<(Vec<Deed>, u64)> {
    let mut ways = vec![(Vec::new(), 0)];
    for (set, price) in SETS {
        let owned = in_set(&players[player].deeds, set);
        let is_open = price > 0 && owned.len() == set.len() && owned.iter().all(|deed| !deed.mortgaged);
        let mut choices = vec![(Vec::new(), 0)];
        for deed in owned {
            let heights = deed.houses..=if is_open { 5 } else { deed.houses };
            let raised = heights.map(|houses| (vec![Deed { houses, ..deed }], u64::from(houses - deed.houses) * price));
            choices = combined(&choices, &raised.collect::<Vec<_>>(), budget);
        }
        choices.retain(|(deeds, _)| deeds.iter().all(|one| deeds.iter().all(|other| one.houses <= other.houses + 1)));
        ways = combined(&ways, &choices, budget);
    }
    let others = players.iter().enumerate().filter(|(other, _)| *other != player);
    let others: Vec<Deed> = others.flat_map(|(_, owner)| owner.deeds.clone()).collect();
    ways.retain(|(deeds, _)| is_within_bank(others.iter().chain(deeds)));
    ways
}

fn combined(ones: &[(Vec<Deed>, u64)], others: &[(Vec<Deed>, u64)], budget: u64) -> Vec<(Vec<Deed>, u64)> {
    let pairs = ones.iter().flat_map(|one| others.iter().map(move |other| (one, other)));
    let paid = pairs.filter(|(one, other)| one.1 + other.1 <= budget);
    paid.map(|(one, other)| ([&one.0[..], &other.0].concat(), one.1 + other.1)).collect()
}
