//! The questions that look inside the chain: from a square, by cause, and as a matrix.

use chainlab::ErrorCode;
use chainlab::monopoly::{
    Card, Deck, Edition, Jail, Rules, State, Unit, arrivals, exact_odds, odds_from, transition_matrix,
};
use proptest::prelude::*;
use proptest::sample::select;

use super::support::{assert_close, varied_rules};
use crate::reference::monopoly::{Player, walk};
use crate::support::seeded;

fn state(square: u8, jailed: bool, doubles: u8, failures: u8) -> State {
    let mut state = State::default();
    (state.square, state.jailed, state.doubles, state.failures) = (square, jailed, doubles, failures);
    state
}

fn odds_a_throw(faces: u32, mut rules: Rules) -> Vec<f64> {
    rules.unit = Unit::Roll;
    exact_odds(faces, None, rules).unwrap().probabilities
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn odds_from_any_state_match_the_plain_chain(
        (faces, turns, rules) in (2..8_usize, 1..4_usize, select(varied_rules())),
        start in any::<prop::sample::Index>(),
        targets in prop::collection::vec(0..40_u8, 1..5),
    ) {
        let states = transition_matrix(faces as u32, rules).unwrap().states;
        let jailed = states.iter().filter(|state| state.jailed).cycle().take(40);
        let start = **start.get(&states.iter().chain(jailed).collect::<Vec<_>>());
        let forecast = odds_from(faces as u32, start, turns as u32, rules, &targets).unwrap();
        let (square, doubles, failures) = (start.square.into(), start.doubles.into(), start.failures.into());
        let player = Player { square, is_jailed: start.jailed, is_mid_turn: doubles > 0, doubles, failures };

        let (mut ends, mut visits) = (vec![[0.0; 40]; turns], [0.0; 40]);
        walk(faces, player, turns as u64, &rules, |turn, next, odds| {
            visits[next.square] += odds;
            ends[turn][next.square] += if next.is_mid_turn { 0.0 } else { odds };
            true
        });
        let hits = |squares: &[u8]| {
            let mut hits = vec![0.0; turns];
            walk(faces, player, turns as u64, &rules, |turn, next, odds| {
                let is_hit = squares.contains(&(next.square as u8));
                hits[turn..].iter_mut().for_each(|hit| *hit += if is_hit { odds } else { 0.0 });
                !is_hit
            });
            hits
        };
        let got = [forecast.after_turn.concat(), forecast.visits, forecast.hit_targets, vec![forecast.hit[usize::from(targets[0])]]].concat();
        let expected = [ends.concat(), visits.to_vec(), hits(&targets), vec![hits(&targets[..1])[turns - 1]]].concat();
        prop_assert_eq!(got.len(), expected.len());
        got.into_iter().zip(expected).for_each(|(got, expected)| assert_close(got, expected, 1e-12, start));
    }

    #[test]
    fn the_stationary_vector_and_the_causes_are_the_exact_odds(faces in 2..30_u32, rules in select(varied_rules())) {
        let chain = transition_matrix(faces, rules).unwrap();
        let mut shares = vec![0.0; chain.states.len()];
        shares[0] = 1.0;
        for _ in 0..4000 {
            // Half of it stays put, which keeps the limit and ends any cycle.
            let mut next: Vec<f64> = shares.iter().map(|share| share / 2.0).collect();
            for (share, row) in shares.iter().zip(&chain.matrix) {
                next.iter_mut().zip(row).for_each(|(next, odds)| *next += share * odds / 2.0);
            }
            shares = next;
        }
        for (square, (exact, by)) in odds_a_throw(faces, rules).into_iter().zip(arrivals(faces, rules).unwrap()).enumerate() {
            let here = chain.states.iter().zip(&shares).filter(|(state, _)| usize::from(state.square) == square);
            assert_close(here.map(|(_, share)| share).sum(), exact, 1e-9, square);
            assert_close(by.dice + by.chance + by.chest + by.go_to_jail + by.three_doubles + by.waiting, exact, 1e-12, square);
        }
    }
}

/// The figures are from a run of 10^8 turns that was published with andywarduk/monopoly.
#[test]
fn jail_is_reached_as_a_published_simulation_found() {
    let (squares, all) = (arrivals(6, Rules::EULER).unwrap(), odds_a_throw(6, Rules::EULER)[10]);
    let jail = squares[10];
    let causes = [jail.go_to_jail, jail.dice, jail.chest, jail.chance, jail.three_doubles];
    for (got, percent) in causes.into_iter().zip([42.20, 36.37, 7.80, 7.41, 6.22]) {
        assert_close(100.0 * got / all, percent, 0.04, percent);
    }
    // Ten of Chance's cards move the token, and two of Community Chest's, after "back 3" too.
    assert_close(squares[7].sent_on / squares[7].dice, 10.0 / 6.0, 1e-12, "Chance");
    assert_close(squares[33].sent_on / (squares[33].dice + squares[33].chance), 2.0 / 14.0, 1e-12, "Chest");
}

#[test]
fn waiting_in_jail_and_the_classic_cards_give_the_known_figures() {
    let (mut waiting, mut classic) = (Rules::OFFICIAL, Rules::OFFICIAL);
    (waiting.jail, classic.edition) = (Jail::Wait, Edition::UkClassic);
    let oranges = odds_from(6, state(10, true, 0, 0), 1, waiting, &[16, 18, 19]).unwrap().hit_targets[0];
    assert_close(oranges, 2.0 / 36.0 + 1.0 / 576.0, 1e-15, "two doubles, and a third that goes back three");
    assert_eq!(exact_odds(6, None, classic).unwrap().modal, "102415");
}

#[test]
fn states_and_cards_that_the_game_does_not_have_are_refused() {
    for start in [
        state(40, false, 0, 0),
        state(30, false, 0, 0),
        state(5, true, 0, 0),
        state(10, true, 1, 0),
        state(0, false, 3, 0),
        state(10, true, 0, 1),
    ] {
        assert_eq!(odds_from(6, start, 1, Rules::OFFICIAL, &[]).unwrap_err().code(), ErrorCode::InvalidInput);
    }
    for card in [Card::To(30), Card::To(7), Card::To(40), Card::BackThree] {
        let mut rules = Rules::EULER;
        rules.chest = Some(Deck::new(&[card]).unwrap());
        assert_eq!(exact_odds(6, None, rules).unwrap_err().code(), ErrorCode::InvalidInput);
    }
    assert_eq!(Deck::new(&[Card::Jail; 17]).unwrap_err().code(), ErrorCode::Limit);
}
