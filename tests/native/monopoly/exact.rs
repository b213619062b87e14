use chainlab::ErrorCode;
use chainlab::monopoly::{Decks, Jail, Rules, Unit, exact_odds, rent_table};
use serde_json::Value;

use super::support::{all_rules, assert_close, varied_rules};
use crate::reference::monopoly as plain;

fn published() -> Value {
    serde_json::from_str(include_str!("../../fixtures/published-odds.json")).unwrap()
}

#[test]
fn the_six_published_tables() {
    let published = published();
    let tables = published["odds"].as_array().unwrap();
    assert_eq!(tables.len(), 6);
    for table in tables {
        let (mut rules, options) = (Rules::OFFICIAL, &table["options"]);
        rules.jail = if options["jail"] == "wait" { Jail::Wait } else { Jail::Pay };
        rules.unit = if options["unit"] == "turn" { Unit::Turn } else { Unit::Roll };
        rules.freeing_double_rolls_again = options["freeing_double_rolls_again"] == true;
        let (odds, tolerance) = (exact_odds(6, None, rules).unwrap(), table["tolerance"].as_f64().unwrap());
        for (square, &probability) in odds.probabilities.iter().enumerate() {
            assert_close(probability, table["probabilities"][square].as_f64().unwrap(), tolerance, (options, square));
        }
        if let Some(in_jail) = table["in_jail"].as_f64() {
            assert_close(odds.in_jail, in_jail, tolerance, options);
        }
    }
}

#[test]
fn collins_rent_figures() {
    let (published, table) = (published(), rent_table(6, Rules::OFFICIAL).unwrap());
    let rent_of = |square: &str| table.iter().find(|rent| rent.square.to_string() == square).unwrap();
    assert_eq!(table.len(), 28);
    for (square, incomes) in published["income_per_throw"].as_object().unwrap() {
        assert_eq!(rent_of(square).income.len(), incomes.as_array().unwrap().len());
        for (level, &income) in rent_of(square).income.iter().enumerate() {
            assert_close(income, incomes[level].as_f64().unwrap(), 2e-4, (square, level));
        }
    }
    for (square, payback) in published["payback_of_third_house"].as_object().unwrap() {
        assert_close(rent_of(square).payback[4].unwrap(), payback.as_f64().unwrap(), 0.01, square);
    }
}

#[test]
fn utilities_earn_what_a_plain_game_pays_them_each_turn() {
    let (mut rules, turns, mut paid) = (Rules::OFFICIAL, 3_000_000, [[0.0; 2]; 40]);
    rules.unit = Unit::Turn;
    plain::simulate(8, [1, turns], &rules, Decks::Independent, |pips, card, player| {
        for (paid, rate) in paid[player.square].iter_mut().zip([4, 10]) {
            *paid += if card == "next U" { 10.0 * 9.0 } else { (rate * pips) as f64 } / turns as f64;
        }
    });
    for rent in rent_table(8, rules).unwrap().iter().filter(|rent| rent.income.len() == 2) {
        for (level, paid) in paid[rent.square].into_iter().enumerate() {
            assert_close(rent.income[level], paid, 0.015 * paid, rent.square);
            assert_close(rent.payback[level].unwrap(), 150.0 / rent.income[level], 1e-9, rent.square);
        }
    }
}

#[test]
fn every_switch_matches_the_plain_chain() {
    let games = [(1, 7), (2, 6), (3, 1), (6, 21), (23, 2)];
    for (index, rules) in [all_rules(), varied_rules()].concat().into_iter().enumerate() {
        for (faces, turns) in [games[index % 5], games[1]].into_iter().filter(|game| game.0 > 1 || rules.three_doubles)
        {
            let (odds, expected) =
                (exact_odds(faces, Some(turns), rules).unwrap(), plain::exact(faces as usize, turns, &rules));
            for (square, got) in odds.probabilities.into_iter().chain([odds.in_jail]).enumerate() {
                assert_close(got, expected[square], 1e-12, (faces, turns, rules, square));
            }
        }
    }
}

#[test]
fn the_longest_game_meets_the_long_run() {
    for (faces, rules) in [1, 2, 6, 100].into_iter().zip(all_rules().into_iter().rev().step_by(3)) {
        let [long_run, longest] = [None, Some(100_000_000_000)].map(|turns| exact_odds(faces, turns, rules).unwrap());
        for square in 0..40 {
            assert_close(longest.probabilities[square], long_run.probabilities[square], 1e-9, (faces, square));
        }
    }
}

#[test]
fn modal_strings() {
    let modal = |faces, turns| exact_odds(faces, turns, Rules::EULER).unwrap().modal;
    assert_eq!(
        [modal(4, None), modal(6, None), modal(6, Some(652)), modal(6, Some(653))],
        ["101524", "102400", "102419", "102400"]
    );
    // Three squares tie.
    assert_eq!(modal(1, None), "101214");
}

#[test]
fn a_square_that_nobody_visits_never_pays_back() {
    let boardwalk = rent_table(1, Rules::EULER).unwrap().pop().unwrap();
    assert_eq!((boardwalk.income, boardwalk.payback), (vec![0.0; 7], vec![None; 7]));
}

#[test]
fn arguments_are_checked() {
    let code = |faces, turns, rules| exact_odds(faces, turns, rules).unwrap_err().code();
    let (mut endless, mut contradictory) = (Rules::EULER, Rules::EULER);
    (endless.three_doubles, contradictory.jail) = (false, Jail::Wait);
    let invalid = [
        code(0, None, Rules::EULER),
        code(6, Some(0), Rules::EULER),
        code(1, None, endless),
        code(6, None, contradictory),
    ];
    assert_eq!(invalid, [ErrorCode::InvalidInput; 4]);
    assert_eq!([code(101, None, Rules::EULER), code(6, Some(100_000_000_001), Rules::EULER)], [ErrorCode::Limit; 2]);
}
