//! Rings, against published answers and a plain reference.

use chainlab::ErrorCode;
use chainlab::monopoly::{Ring, RingDeck, ring_odds};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use super::support::assert_close;
use crate::reference::ring as plain;
use crate::support::seeded;

fn ring(squares: u8, dice: u8, faces: u8, decks: &[(u8, u8, &[u8])]) -> Ring {
    let decks = decks.iter().map(|&(square, size, to)| RingDeck { square, size, to: to.into() }).collect();
    Ring { squares, dice, faces, decks }
}

#[track_caller]
fn assert_all_close(got: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(got.len(), expected.len());
    for (square, (&got, &expected)) in got.iter().zip(expected).enumerate() {
        assert_close(got, expected, tolerance, square);
    }
}

#[test]
fn the_textbook_rings_have_their_published_odds() {
    // Grinstead and Snell, Introduction to Probability, section 11.5, exercise 21.
    let die = ring_odds(&ring(4, 1, 6, &[]), 0, 0).unwrap();
    assert_eq!((&die.matrix[0], die.denominator), (&vec![1.0 / 6.0, 1.0 / 3.0, 1.0 / 3.0, 1.0 / 6.0], 6));
    assert_all_close(&die.long_run, &[0.25; 4], 1e-15);
    // Stacy Hoehn's slides of 2010.
    let coin = ring_odds(&ring(4, 1, 2, &[]), 0, 10).unwrap();
    assert_all_close(&coin.after_turn[9], &[0.25, 0.2344, 0.25, 0.2656], 5e-5);
}

#[test]
fn a_periodic_ring_has_a_long_run() {
    let odds = ring_odds(&ring(6, 2, 1, &[]), 1, 3).unwrap();
    assert_eq!([0, 1, 2].map(|turn| odds.after_turn[turn].iter().position(|&odds| odds == 1.0)), [3, 5, 1].map(Some));
    assert_all_close(&odds.long_run, &[0.0, 1.0, 0.0, 1.0, 0.0, 1.0].map(|share| share / 3.0), 1e-15);
}

#[test]
fn traps_that_take_longer_to_find_than_any_game_still_catch_every_token() {
    // Each of 35 squares in a row sends 19 tokens in 20 back to the start. Then a deck picks one of two traps.
    let mut decks: Vec<(u8, u8, &[u8])> = (1..=35).map(|square| (square, 20, &[0; 19][..])).collect();
    decks.extend([(36, 4, &[38][..]), (37, 1, &[36]), (39, 1, &[38])]);
    let long_run = ring_odds(&ring(40, 1, 1, &decks), 0, 0).unwrap().long_run;
    assert_all_close(&long_run, &[&[0.0; 36][..], &[0.75, 0.0, 0.25, 0.0]].concat(), 1e-14);
}

#[test]
fn the_largest_denominator_is_whole() {
    let decks: Vec<(u8, u8, &[u8])> = (1..=20).map(|size| (size, size, &[0][..])).collect();
    let ring = ring(40, 2, 97, &decks);
    assert_eq!(ring_odds(&ring, 0, 0).unwrap().denominator, plain::denominator(&ring));
}

#[test]
fn a_ring_that_breaks_a_rule_is_refused() {
    for (ring, start, turns, code) in [
        (ring(41, 1, 6, &[]), 0, 0, ErrorCode::Limit),
        (ring(4, 1, 101, &[]), 0, 0, ErrorCode::Limit),
        (ring(4, 1, 2, &[(1, 21, &[])]), 0, 0, ErrorCode::Limit),
        (ring(4, 1, 2, &[]), 0, 1001, ErrorCode::Limit),
        (ring(1, 1, 6, &[]), 0, 0, ErrorCode::InvalidInput),
        (ring(4, 3, 6, &[]), 0, 0, ErrorCode::InvalidInput),
        (ring(4, 1, 0, &[]), 0, 0, ErrorCode::InvalidInput),
        (ring(4, 1, 2, &[]), 4, 0, ErrorCode::InvalidInput),
        (ring(4, 1, 2, &[(4, 1, &[])]), 0, 0, ErrorCode::InvalidInput),
        (ring(4, 1, 2, &[(1, 0, &[])]), 0, 0, ErrorCode::InvalidInput),
        (ring(4, 1, 2, &[(1, 1, &[4])]), 0, 0, ErrorCode::InvalidInput),
        (ring(4, 1, 2, &[(1, 1, &[0, 2])]), 0, 0, ErrorCode::InvalidInput),
        (ring(4, 1, 2, &[(1, 1, &[2]), (1, 1, &[3])]), 0, 0, ErrorCode::InvalidInput),
    ] {
        assert_eq!(ring_odds(&ring, start, turns).map_err(|error| error.code()), Err(code), "{ring:?}");
    }
}

/// Few faces and small decks are common, since those make periods and traps.
fn rings_and_starts() -> impl Strategy<Value = (Ring, u8)> {
    prop_oneof![2..=8_u8, 2..=40_u8].prop_flat_map(|squares| {
        let deck = prop_oneof![1..=2_u8, 1..=20_u8];
        let deck = deck.prop_flat_map(move |size| (Just(size), vec(0..squares, 0..=usize::from(size))));
        let decks = btree_map(0..squares, deck, 0..=usize::from(squares.min(8)));
        (1..=2_u8, prop_oneof![1..=2_u8, 1..=12_u8], decks, 0..squares).prop_map(move |(dice, faces, decks, start)| {
            let decks = decks.into_iter().map(|(square, (size, to))| RingDeck { square, size, to }).collect();
            (Ring { squares, dice, faces, decks }, start)
        })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_ring_has_the_odds_of_the_plain_reference((ring, start) in rings_and_starts()) {
        let (odds, matrix) = (ring_odds(&ring, start, 7).unwrap(), plain::matrix(&ring));
        assert_eq!((odds.denominator, odds.after_turn.len()), (plain::denominator(&ring), 7));
        assert_all_close(&odds.matrix.concat(), &matrix.concat(), 1e-13);
        let mut now = matrix[usize::from(start)].clone();
        for after in &odds.after_turn {
            assert_all_close(after, &now, 1e-13);
            now = plain::step(&now, &matrix);
        }
        assert_all_close(&odds.long_run, &plain::long_run(&matrix)[usize::from(start)], 1e-11);
    }
}
