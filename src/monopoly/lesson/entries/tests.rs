use super::*;
use crate::monopoly::lesson::testing::*;
use crate::monopoly::{Rules, transition_matrix};

fn assert_is(chance: Chance, expected: f64) {
    let fraction = chance.fraction.map(|[numerator, denominator]| numerator as f64 / denominator as f64);
    assert!([chance.value, fraction.unwrap_or(expected)].iter().all(|value| (value - expected).abs() < 1e-13));
}

#[test]
fn the_real_matrix_is_the_published_one() {
    for (faces, rules) in real_games() {
        let (ours, published) = (Table::new(real(faces, rules)).entries(1), transition_matrix(faces, rules).unwrap());
        assert_eq!((ours.states, ours.figures.is_none()), (published.states, true));
        assert!(ours.chances.concat().iter().zip(published.matrix.concat()).all(|(a, b)| (a - b).abs() < 1e-14));
    }
}

#[test]
fn every_entry_is_the_sum_of_its_terms_and_every_term_the_product_of_its_factors() {
    let boards =
        [eight_squares(), two_traps(), ring(3, 7, &[(1, 3, &[1, 2])]), real(6, WAITING), real(4, Rules::EULER)];
    for table in boards.map(Table::new) {
        for throws in [1, 2, 5] {
            let chances = table.entries(throws).chances;
            for (from, to) in (0..table.size()).flat_map(|from| (0..table.size()).map(move |to| (from, to))) {
                let Entry { chance, ways, routes } = table.entry(throws, from, to);
                let ways = ways.iter().map(|way| [way.dice, way.cards, way.chance]);
                let terms: Vec<_> =
                    ways.chain(routes.iter().map(|route| [route.before, route.last, route.chance])).collect();
                terms.iter().for_each(|[one, other, product]| assert_is(*product, one.value * other.value));
                assert_is(chance, terms.iter().map(|term| term[2].value).sum());
                assert_is(chance, chances[from][to]);
            }
        }
    }
}

#[test]
fn each_way_names_its_throws_and_what_happens_next() {
    let ways = |board, from, to| -> Vec<_> {
        let describe = |way: Way| (way.totals, way.is_double, way.landed, way.ending, way.chance.fraction.unwrap());
        Table::new(board).ways(from, to).into_iter().map(describe).collect()
    };
    let (by_card, by_jump) =
        ((vec![3], None, Some(5), Ending::CardMoves, [1, 64]), (vec![4], None, Some(6), Ending::Jump, [1, 4]));
    assert_eq!(ways(eight_squares(), 2, 2), [by_card, by_jump]);
    assert_eq!(ways(ring(4, 6, &[]), 0, 1), [(vec![1, 5], None, Some(1), Ending::Dice, [1, 3])]);
    assert_eq!(
        ways(real(6, WAITING), 0, 4),
        [(vec![4], Some(false), Some(4), Ending::Dice, [1, 18]), (vec![7], None, Some(7), Ending::CardMoves, [1, 96])]
    );
    assert_eq!(ways(real(6, WAITING), 0, 7), [(vec![7], None, Some(7), Ending::CardStays, [1, 16])]);
    assert_eq!(ways(real(6, WAITING), 40, 41), [((3..=11).collect(), Some(false), None, Ending::FailedInJail, [5, 6])]);
}

#[test]
fn a_power_has_fractions_while_all_are_short() {
    let first_row = |throws| Table::new(ring(4, 2, &[])).entries(throws).figures.unwrap().remove(0);
    let fractions = |throws| first_row(throws).iter().map(|chance| chance.fraction).collect::<Vec<_>>();
    assert_eq!(fractions(10), [[1, 4], [15, 64], [1, 4], [17, 64]].map(Some));
    assert_eq!((fractions(30), fractions(60)), (vec![None; 4], vec![None; 4]));
}
