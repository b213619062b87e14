#![no_main]

use chainlab::monopoly::{Ring, RingDeck, ring_odds};

type Decks = Vec<(u8, u8, Vec<u8>)>;

// Whatever ring is accepted has odds that add up to 1.
libfuzzer_sys::fuzz_target!(|input: ([u8; 5], Decks)| {
    let ([squares, dice, faces, start, turns], decks) = input;
    let decks = decks.into_iter().map(|(square, size, to)| RingDeck { square, size, to }).collect();
    if let Ok(odds) = ring_odds(&Ring { squares, dice, faces, decks }, start, turns.into()) {
        for shares in odds.matrix.iter().chain(&odds.after_turn).chain([&odds.long_run]) {
            assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{shares:?}");
        }
    }
});
