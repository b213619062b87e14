//! Positions written short, for tests.

use super::estate::{Deed, Estate, Owner};

/// `16x3` is a street with three houses, and `5m` is mortgaged.
pub fn deeds(text: &str) -> Vec<Deed> {
    let read = |word: &str| {
        let (square, houses) = word.trim_end_matches('m').split_once('x').unwrap_or((word.trim_end_matches('m'), "0"));
        Deed { square: square.parse().unwrap(), houses: houses.parse().unwrap(), mortgaged: word.ends_with('m') }
    };
    text.split_whitespace().map(read).collect()
}

/// Each player's cash and deeds.
pub fn owners(players: &[(u64, &str)]) -> Vec<Owner> {
    players.iter().map(|&(cash, text)| Owner { cash, deeds: deeds(text) }).collect()
}

pub fn estate(players: &[(u64, &str)]) -> Estate {
    Estate::new(owners(players)).unwrap()
}
