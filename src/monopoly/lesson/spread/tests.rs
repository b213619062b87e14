use super::*;
use crate::monopoly::lesson::testing::*;
use crate::monopoly::{Rules, State, Unit, exact_odds, odds_from};

#[test]
fn the_real_board_spreads_as_its_forecast_says_towards_its_exact_odds() {
    for (faces, rules) in real_games() {
        let SpreadFrom { shares, long_run, .. } = spread(&real(faces, rules), 0, None, 5).first;
        let exact = exact_odds(faces, None, Rules { unit: Unit::Turn, ..rules }).unwrap().probabilities;
        let forecast = odds_from(faces, State::default(), 5, rules, &[]).unwrap().after_turn;
        assert!(distance(&long_run, &exact) < 1e-13 && distance(&shares[1..].concat(), &forecast.concat()) < 1e-13);
    }
}

#[test]
fn each_reason_not_to_settle_or_to_forget_is_found() {
    let found = |board, start, second| {
        let Spread { first, stays_apart, traps, .. } = spread(&board, start, Some(second), 0);
        (first.period, stays_apart, traps.len())
    };
    assert_eq!(found(eight_squares(), 0, 6), (None, None, 1));
    assert_eq!(found(two_traps(), 0, 2), (None, Some(Separation::OtherTraps), 2));
    assert_eq!(found(two_traps(), 1, 2), (None, None, 2));
    assert_eq!(found(even_laps(), 0, 1), (Some(2), Some(Separation::OutOfStep), 1));
    assert_eq!(found(even_laps(), 0, 2), (Some(2), None, 1));
    assert_eq!(found(real(1, WAITING), 0, 0), (Some(2), None, 1));
    // The trap 2, 3 is periodic, but the deck on 1 sends half of the tokens into each of its phases.
    assert_eq!(found(ring(4, 1, &[(1, 2, &[2, 3]), (0, 1, &[2])]), 0, 2), (None, Some(Separation::OutOfStep), 1));
}

#[test]
fn on_every_small_ring_of_jumps_and_coin_decks_the_verdicts_are_what_the_odds_then_do() {
    const TURNS: usize = 400;
    let mut kinds = std::collections::BTreeSet::new();
    for (faces, code) in [1, 2].into_iter().flat_map(|faces| (0..8_usize.pow(4)).map(move |code| (faces, code))) {
        let cards = [0, 3, 6, 9].map(|shift| [(code >> shift & 3) as u8, (code >> (shift + 2) & 1) as u8]);
        let decks = [0, 1, 2, 3].map(|square| (square as u8, 1 + cards[square][1], &cards[square][..1]));
        let Spread { first, apart, stays_apart, .. } = spread(&ring(4, faces, &decks), 0, Some(1), TURNS);
        let verdicts = (first.period.is_some(), stays_apart.is_some());
        assert_eq!(verdicts, (first.distances[TURNS] > 1e-6, apart[TURNS] > 1e-6), "{faces} faces, {decks:?}");
        kinds.insert(verdicts);
    }
    assert_eq!(kinds.len(), 4);
}
