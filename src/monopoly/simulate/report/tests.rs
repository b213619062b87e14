//! Checks the verdicts, caveats and histories of reports on real runs.

use super::*;
use crate::monopoly::game::rules::Decks::{self, Cycled, Independent};
use crate::monopoly::game::rules::{MAX_TURNS_IN_ALL, Rules, Unit};
use crate::monopoly::simulate::run::Part;

const SEEDS: u64 = 50;

fn plan(faces: u32, games: u64, turns: u64, decks: Decks, seed: u64) -> Plan {
    Plan::new(faces, games, turns, Rules::EULER, decks, seed).unwrap()
}

/// Plays all of a plan, and looks at its report and the exact odds.
fn played<Seen>(plan: Plan, look: impl FnOnce(Report, Odds) -> Seen) -> Seen {
    let (mut tracker, mut part) = (Tracker::new(plan).unwrap(), Part::new(plan, 0, 1));
    while part.play_stretch() {}
    let exact = tracker.exact.clone();
    look(tracker.record(0, part.tally()), exact)
}

fn verdict_of(plan: Plan) -> Verdict {
    played(plan, |report, _| report.verdict)
}

#[test]
fn the_order_is_settled_exactly_when_each_of_the_top_three_is_clear_of_every_square_after_it() {
    let check = |Report { summary, margins, ranking, verdict, .. }: Report, _| {
        let (shares, margins) = (summary.probabilities, margins.unwrap());
        assert!(ranking.is_sorted_by(|&a, &b| shares[a] >= shares[b]));
        assert_eq!(margins, summary.errors.unwrap().iter().map(|error| 1.96 * error).collect::<Vec<_>>());
        let mut contests = (0..3).flat_map(|high| (high + 1..40).map(move |low| [high, low]));
        let overlap = contests.find(|places| {
            let [a, b] = places.map(|place| ranking[place]);
            shares[a] - margins[a] <= shares[b] + margins[b]
        });
        match overlap.map(|places| places.map(|place| ranking[place])) {
            None => assert_eq!(verdict, Verdict::Settled),
            Some(rivals) => assert!(matches!(verdict, Verdict::Open { pair, .. } if pair == rivals)),
        }
        overlap.map(|[_, low]| low)
    };
    let rivals: Vec<_> =
        (0..SEEDS).map(|seed| played(plan(4, 300 * (1 + seed), 100, Independent, seed), check)).collect();
    assert!(rivals.contains(&None) && rivals.contains(&Some(3)), "{rivals:?}");
}

#[test]
fn without_standard_errors_there_is_no_verdict() {
    assert_eq!(verdict_of(plan(6, 1, 1000, Independent, 1)), Verdict::Unknown);
}

#[test]
fn squares_whose_exact_odds_tie_are_a_tie() {
    for (games, decks) in [(1, Cycled), (5000, Cycled), (5000, Independent)] {
        let by_turn = Plan { rules: Rules { unit: Unit::Turn, ..Rules::EULER }, ..plan(1, games, 1, decks, 1) };
        played(by_turn, |report, Odds { probabilities: exact, .. }| {
            assert!(matches!(report.verdict, Verdict::Tie { pair: [a, b] } if exact[a] == exact[b]));
        });
    }
}

#[test]
fn the_games_suggested_settle_the_true_order_most_of_the_time_and_a_tenth_of_them_seldom_do() {
    let mut settled = [0, 0];
    for seed in 0..SEEDS {
        let games = played(plan(6, 500, 10, Independent, seed), |report, exact| {
            let Verdict::Open { throws_needed, games_needed: Some(rounded), .. } = report.verdict else { panic!() };
            let games = throws_needed / exact.rolls_per_turn / 10.0;
            assert!((games..1.1 * games).contains(&(rounded as f64)));
            assert!(rounded.to_string().trim_end_matches('0').len() <= 2);
            games
        });
        for (share, settled) in [1.0, 0.1].into_iter().zip(&mut settled) {
            played(plan(6, (games * share).ceil() as u64, 10, Independent, seed + SEEDS), |report, exact| {
                if report.verdict == Verdict::Settled {
                    assert_eq!(report.summary.modal, exact.modal);
                    *settled += 1;
                }
            });
        }
    }
    // The true rate is about 84%: 42 of these 50 seeds, give or take 2.6.
    assert!(settled[0] >= 34 && settled[1] <= 10, "{settled:?}");
}

#[test]
fn a_run_that_no_limit_allows_is_not_suggested() {
    assert!(matches!(verdict_of(plan(6, 10, 653, Independent, 1)), Verdict::Open { games_needed: None, .. }));
}

#[test]
fn cycled_decks_are_told_from_chance_in_a_big_run_and_chance_is_not_blamed_on_them() {
    let caveat_of = |plan| played(plan, |report, _| report.caveat);
    assert_eq!(caveat_of(plan(2, 500_000, 300, Cycled, 1)), Some(Caveat::DecksShow));
    for games in [10, 3000] {
        let blamed = (0..SEEDS).filter_map(|seed| caveat_of(plan(6, games, 300, Cycled, seed)));
        assert!(blamed.count() <= 1, "{games} games");
    }
}

#[test]
fn the_expected_error_is_the_size_of_the_real_one() {
    played(plan(6, 3000, 300, Independent, 1), |Report { history, error_scale, .. }, _| {
        let Sample { rolls, error } = history[history.len() - 1];
        let ratio = error * (rolls as f64).sqrt() / error_scale;
        assert!(ratio.ln().abs() < 1.5_f64.ln());
    });
}

#[test]
fn a_history_stays_short_and_rising_and_goes_back_with_a_part_that_is_redone() {
    let endless = plan(6, 1, MAX_TURNS_IN_ALL, Cycled, 1);
    let (mut tracker, mut part) = (Tracker::new(endless).unwrap(), Part::new(endless, 0, 1));
    let tallies: Vec<_> = std::iter::from_fn(|| part.play_stretch().then(|| part.tally())).take(300).collect();
    let first_report = tallies[0].simulation(&endless).rolls;
    let mut rolls_after = |tally: &Tally| {
        let Report { history, summary, .. } = tracker.record(0, *tally);
        assert_eq!(history[history.len() - 1].rolls, summary.rolls);
        history.iter().map(|sample| sample.rolls).filter(|&rolls| rolls >= first_report).collect::<Vec<_>>()
    };
    let whole = tallies.iter().map(&mut rolls_after).collect::<Vec<_>>().pop().unwrap();
    assert!((21..45).contains(&whole.len()) && whole.is_sorted_by(|a, b| a < b), "{whole:?}");
    assert_eq!(rolls_after(&tallies[2]), whole[..3]);
}

#[test]
fn a_small_run_has_a_whole_curve_from_its_one_report() {
    for (games, turns) in [(1, 100), (1, 1000), (10, 30), (1000, 1), (100, 300)] {
        played(plan(6, games, turns, Cycled, 1), |Report { history, summary, .. }, _| {
            let rolls: Vec<_> = history.iter().map(|sample| sample.rolls).collect();
            assert!(rolls.len() > 8 && rolls[0] < 30 && rolls.is_sorted_by(|a, b| a < b && *b < 3 * a), "{rolls:?}");
            assert_eq!(rolls.last(), Some(&summary.rolls));
            assert!(history[0].error > 2.0 * history[rolls.len() - 1].error);
        });
    }
}
