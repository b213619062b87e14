use chainlab::ErrorCode;
use chainlab::monopoly::{Decks, Rules, Simulation, Unit, exact_odds, simulate};

use super::support::{all_rules, assert_close, varied_rules};
use crate::reference::monopoly as plain;
use crate::support::records;

/// All 40 squares and the jailed share, within five standard deviations. `runs` is 2 if `expected` is a sample too.
fn assert_sample_of(run: &Simulation, expected: &[f64], runs: f64, what: impl std::fmt::Debug + Copy) {
    for (square, got) in run.probabilities.iter().chain([&run.in_jail]).enumerate() {
        // Waiting in jail repeats a visit up to three times, which widens the spread.
        let deviation = (3.0 * runs * expected[square].max(*got) / run.total as f64).sqrt();
        assert_close(*got, expected[square], 5.0 * deviation, (what, square));
    }
}

fn assert_tends_to_the_exact_odds(faces: u32, games: u64, turns: u64, rules: Rules) {
    let run = simulate(faces, games, turns, rules, Decks::Independent, 84).unwrap();
    let odds = exact_odds(faces, Some(turns), rules).unwrap();
    assert_sample_of(&run, &[odds.probabilities, vec![odds.in_jail]].concat(), 1.0, (faces, games, turns, rules));
    assert_eq!(run.counts.iter().sum::<u64>(), run.total);
    assert_eq!(run.total, if rules.unit == Unit::Turn { games * turns } else { run.rolls });
    assert_close(run.rolls as f64 / (games * turns) as f64, odds.rolls_per_turn, 0.01, (faces, rules));
}

#[test]
fn every_switch_in_lanes_and_alone() {
    for rules in [all_rules(), varied_rules()].concat() {
        assert_tends_to_the_exact_odds(4, 2003, 300, rules);
        assert_tends_to_the_exact_odds(3, 2, 300_000, rules);
    }
}

#[test]
fn every_number_of_faces() {
    (1..=100).for_each(|faces| assert_tends_to_the_exact_odds(faces, 100_001, 3, Rules::OFFICIAL));
}

#[test]
fn cycled_decks_match_plain_games_with_real_decks() {
    let [small_chest, large_chest] = [1, 13].map(|index| varied_rules()[index]);
    for (faces, games, turns, rules) in [
        (2, 200_000, 12, Rules::EULER),
        (6, 10_000, 300, Rules::EULER),
        (2, 100_000, 12, small_chest),
        (2, 100_000, 12, large_chest),
    ] {
        let expected = plain::simulate(faces, [games, turns], &rules, Decks::Cycled, |_, _, _| {});
        let run = simulate(faces as u32, games, turns, rules, Decks::Cycled, 1).unwrap();
        assert_sample_of(&run, &expected, 2.0, faces);
    }
}

/// With one face, a first turn reaches GO twice only by drawing Community Chest's one card to GO twice running.
#[test]
fn only_independent_decks_repeat_a_card_at_once() {
    let repeats =
        |decks| (0..4000).filter(|&seed| simulate(1, 1, 1, Rules::EULER, decks, seed).unwrap().counts[0] == 2).count();
    assert_eq!(repeats(Decks::Cycled), 0);
    assert_close(repeats(Decks::Independent) as f64, 4000.0 / 256.0, 12.0, "repeats");
}

#[test]
fn any_number_of_games_plays_each_exactly_once() {
    for games in (1..70).chain([255, 256, 257, 511, 513, 4099]) {
        // With one face every turn is three doubles.
        assert_eq!(simulate(1, games, 260, Rules::EULER, Decks::Cycled, games).unwrap().rolls, games * 260 * 3);
    }
}

#[test]
fn the_intervals_cover_the_truth_95_times_in_100() {
    let waiting = all_rules().pop().unwrap();
    for (games, turns, rules) in [(8, 2000, Rules::EULER), (37, 400, waiting), (1000, 30, Rules::EULER)] {
        let truth = exact_odds(6, Some(turns), rules).unwrap().probabilities;
        let mut covered = [0.0; 40];
        for seed in 0..1000 {
            let run = simulate(6, games, turns, rules, Decks::Independent, seed).unwrap();
            for (square, error) in run.errors.unwrap().into_iter().enumerate() {
                covered[square] +=
                    f64::from((run.probabilities[square] - truth[square]).abs() <= 1.96 * error) / 1000.0;
            }
        }
        // Nobody rests on Go to Jail, and its interval says exactly that.
        assert_close(covered[30], 1.0, 1e-9, games);
        (0..40)
            .filter(|&square| square != 30)
            .for_each(|square| assert_close(covered[square], 0.95, 0.028, (games, square)));
        assert_close((covered.iter().sum::<f64>() - 1.0) / 39.0, 0.95, 0.005, games);
    }
}

/// With one face the games differ only in their first turn, and in one turn some squares are seldom reached.
#[test]
fn an_error_is_never_0_where_the_estimate_may_be_off() {
    for (faces, games, turns) in [(1, 8, 1000), (1, 20, 100), (6, 1000, 1)] {
        let truth = exact_odds(faces, Some(turns), Rules::EULER).unwrap().probabilities;
        let mut covered = [0; 40];
        for seed in 0..400 {
            let run = simulate(faces, games, turns, Rules::EULER, Decks::Independent, seed).unwrap();
            for (square, error) in run.errors.unwrap().into_iter().enumerate() {
                assert!(error > 0.0 || truth[square] == 0.0, "{faces} faces, seed {seed}, square {square}");
                covered[square] += usize::from((run.probabilities[square] - truth[square]).abs() <= 1.96 * error);
            }
        }
        assert!(covered.iter().all(|&runs| runs >= 360), "{faces} faces: {covered:?}");
    }
}

#[test]
fn a_run_too_small_to_tell_has_no_errors() {
    let has_errors = |games, turns| simulate(6, games, turns, Rules::EULER, Decks::Cycled, 0).unwrap().errors.is_some();
    assert_eq!([has_errors(7, 10_000), has_errors(100, 1), has_errors(8, 200)], [false, false, true]);
}

/// The browsers check the same fixture.
#[test]
fn a_seed_gives_the_same_counts_everywhere() {
    for record in records(include_str!("../../fixtures/seeded-counts.txt")) {
        let [faces, games, turns, seed] = std::array::from_fn(|index| record[index].parse::<u64>().unwrap());
        let run = simulate(faces as u32, games, turns, Rules::EULER, Decks::Cycled, seed).unwrap();
        assert_eq!(format!("{:?}", run.counts), record[4]);
    }
}

#[test]
fn arguments_are_checked() {
    let code = |games, turns, seed| simulate(6, games, turns, Rules::EULER, Decks::Cycled, seed).unwrap_err().code();
    assert_eq!([code(0, 1, 0), code(1, 0, 0)], [ErrorCode::InvalidInput; 2]);
    assert_eq!([code(1 << 32, 1 << 32, 0), code(100_000, 1_000_001, 0), code(1, 1, 1 << 53)], [ErrorCode::Limit; 3]);
}
