use super::super::outlook::Incomes;
use super::super::testing::estate;
use super::*;
use crate::monopoly::exact::markov::mean_throws;
use crate::monopoly::game::board::IN_JAIL;
use crate::monopoly::game::card::{Card, Deck};
use crate::monopoly::{Jail, State, exact_odds, odds_from};

fn journey(theirs: &str, faces: u32, rules: Rules, place: Option<u8>) -> Journey {
    journeys(&estate(&[(0, "37x5 39x5"), (0, theirs)]), 0, faces, rules, place).unwrap().remove(0)
}

/// No other card moves the token.
fn with_chance(cards: &[Card]) -> Rules {
    Rules { chance: Deck::new(cards).ok(), chest: Deck::new(&[]).ok(), ..Rules::OFFICIAL }
}

#[track_caller]
fn assert_near(got: f64, expected: f64) {
    assert!((got - expected).abs() < 1e-12, "{got} is not {expected}");
}

#[test]
fn on_streets_it_is_the_chance_of_hitting_those_that_cost_more() {
    for (square, turns) in [(0, 1), (7, 3), (28, 10)] {
        let journey = journey("16x3 18x3 19x4 21m 1", 6, Rules::OFFICIAL, Some(square));
        for (cash, targets) in [(0, &[1, 16, 18, 19][..]), (549, &[16, 18, 19]), (550, &[19]), (800, &[])] {
            let odds = odds_from(6, State { square, ..State::default() }, turns, Rules::OFFICIAL, targets).unwrap();
            assert_near(journey.chance_of_more_than(cash, turns as usize), odds.hit_targets[turns as usize - 1]);
        }
    }
}

#[test]
fn from_jail_there_is_one_for_paying_and_one_for_waiting() {
    let both = journeys(&estate(&[(0, ""), (0, "16 18 19")]), 0, 6, Rules::OFFICIAL, Some(IN_JAIL)).unwrap();
    let shown: Vec<_> = both.iter().map(|each| format!("{:.3}", each.chance_of_more_than(0, 1))).collect();
    assert_eq!(shown, ["0.409", "0.057"]);
}

#[test]
fn from_anywhere_it_is_the_mean_over_where_turns_end() {
    let rules = Rules { unit: crate::monopoly::Unit::Turn, ..Rules::OFFICIAL };
    let ends = exact_odds(6, None, rules).unwrap().probabilities;
    // A player who pays leaves jail as a visitor does.
    let from =
        |square| journey("16 18 19", 6, rules, Some(square)).chance_of_more_than(0, 2) * ends[usize::from(square)];
    assert_near(journey("16 18 19", 6, rules, None).chance_of_more_than(0, 2), (0..40).map(from).sum());
}

#[test]
fn a_railroad_costs_double_only_by_its_card() {
    let journey = journey("5 15", 6, with_chance(&[Card::NextRailroad]), Some(0));
    // Chance is reached by a 7, by double 1 and a 5, by double 2 and a 3, or by double 1 twice and a 3.
    let on_chance = 6.0 / 36.0 + (4.0 + 2.0) / 1296.0 + 2.0 / 46656.0;
    // Or double 5 and double 6 reach the second, its card leads to B&O, and an 11 reaches the third.
    let on_last_chance = 2.0 / 1296.0 / 16.0 * 2.0 / 36.0;
    assert_near(journey.chance_of_more_than(50, 1), (on_chance + on_last_chance) / 16.0);
    assert_eq!((journey.chance_of_more_than(100, 10), journey.largest_rent().unwrap().rent), (0.0, 100));
}

#[test]
fn a_utility_costs_by_the_throw_even_when_dice_go_round_the_board() {
    // Electric Company is 11 steps from square 1, which two dice of 30 faces make as 11 or 51. Neither is a double.
    let rules = Rules { go_to_jail: false, ..with_chance(&[]) };
    let moves = journey("12", 30, rules, Some(1)).moves;
    let owed = moves.iter().filter(|step| step.from == 1 && step.rent > 0);
    let ways: Vec<_> = owed.map(|step| (step.rent, (step.chance * 900.0).round())).collect();
    assert_eq!(ways, [(44, 10.0), (204, 10.0)]);
}

#[test]
fn the_largest_rent_is_one_that_can_be_met() {
    let largest =
        |theirs, faces| journey(theirs, faces, Rules::OFFICIAL, Some(0)).largest_rent().map(|l| (l.square, l.rent));
    // No card leads to Short Line, so it never costs double.
    assert_eq!([largest("35", 6), largest("25", 6)], [Some((35, 25)), Some((25, 50))]);
    // The card charges ten times the throw, even to the owner of one utility.
    assert_eq!(largest("12", 6), Some((12, 120)));
    assert_eq!([largest("31m", 6), largest("", 6)], [None, None]);
    // With one face, a token without cards never leaves the even squares.
    assert_eq!(journey("19", 1, with_chance(&[]), Some(0)).largest_rent(), None);
}

#[test]
fn the_rents_that_a_throw_may_cost_average_to_the_rent_table() {
    let waiting =
        Rules { jail: Jail::Wait, chance: Deck::new(&[Card::To(12), Card::NextUtility]).ok(), ..Rules::OFFICIAL };
    for (faces, rules) in [(6, Rules::OFFICIAL), (3, waiting), (47, Rules::EULER)] {
        let estate = estate(&[(0, ""), (0, "1x2 3x3 5 15 25 12 28 19 39m")]);
        let (throws, incomes) = (mean_throws(faces, None, &rules), Incomes::new(faces, rules).unwrap());
        let moves = moves(&estate, 0, faces, &rules);
        for &holding in estate.holdings() {
            let landings = moves.iter().filter(|step| step.square == holding.square);
            assert_near(
                landings.map(|step| throws[step.from] * step.chance * f64::from(step.rent)).sum(),
                incomes.of(holding),
            );
        }
    }
}

#[test]
fn sums_that_share_an_answer_have_the_one_that_each_has_alone() {
    let journey = journey("1x2 3x3 5 12 28", 6, Rules::OFFICIAL, Some(35));
    let sums: Vec<u64> = (0..40).rev().map(|step| 5 * step).collect();
    let alone: Vec<f64> = sums.iter().map(|&cash| journey.chance_of_more_than(cash, 2)).collect();
    assert_eq!(journey.chances_of_more_than(&sums, 2), alone);
}
