use super::*;
use crate::monopoly::lesson::testing::*;
use crate::monopoly::{Rules, exact_odds};

/// The share of 2,000 tokens that are inside the band at each of its stops, up to `last`.
fn coverage(board: &Board, square: usize, last: u32, band_of: impl Fn(&[u32]) -> Vec<[u32; 2]>) -> Vec<f64> {
    let stops: Vec<_> = stops().into_iter().filter(|&stop| stop <= last).collect();
    let band = band_of(&stops);
    let mut inside = vec![0.0; band.len()];
    for token in 0..2000 {
        let counts = counts(play(board, 0, 84, token), square, &stops[..band.len()]);
        for ((inside, [low, high]), count) in inside.iter_mut().zip(&band).zip(counts) {
            *inside += f64::from((low..=high).contains(&&count)) / 2000.0;
        }
    }
    inside
}

fn own_coverage(board: &Board, square: usize, last: u32) -> Vec<f64> {
    coverage(board, square, last, |stops| band(&board.throw_matrix().chances, 0, square, stops))
}

fn mean(shares: &[f64]) -> f64 {
    shares.iter().sum::<f64>() / shares.len() as f64
}

/// Five standard errors under 95%, since thousands of stops are checked.
const LEAST_AT_A_STOP: f64 = 0.926;
const EXACT_STOPS: usize = 80;

#[test]
fn the_band_covers_95_percent_from_the_first_throw_to_the_last_and_is_no_wider_than_it_must_be() {
    let sticky = ring(3, 1, &[(1, 10, &[0; 9]), (2, 10, &[1; 9])]);
    let jail = ring(3, 2, &[(2, 1, &[1])]);
    let boards = [(ring(4, 2, &[]), 0), (jail, 1), (eight_squares(), 2), (even_laps(), 1), (sticky, 0)];
    for (index, (board, square)) in boards.into_iter().chain([(real(6, WAITING), 10)]).enumerate() {
        let inside = own_coverage(&board, square, 100_000);
        assert_eq!(inside.len(), stops().len(), "board {index}");
        assert!(inside.iter().all(|&share| share >= LEAST_AT_A_STOP), "board {index}: {inside:?}");
        assert!(mean(&inside) >= 0.95, "board {index}: {inside:?}");
        assert!((0.94..0.965).contains(&mean(&inside[EXACT_STOPS..])), "board {index}: {inside:?}");
    }
}

#[test]
fn the_band_covers_95_percent_on_all_40_squares_of_the_real_board() {
    let board = real(6, Rules::OFFICIAL);
    let by_square: Vec<_> = (0..40).map(|square| own_coverage(&board, square, 3000)).collect();
    for (square, inside) in by_square.iter().enumerate() {
        assert_eq!(inside.len() > EXACT_STOPS, square != 30, "square {square}");
        assert!(inside.iter().all(|&share| share >= LEAST_AT_A_STOP) && mean(inside) >= 0.95, "{square}: {inside:?}");
    }
    let past_exact: Vec<_> = by_square.iter().flat_map(|inside| &inside[EXACT_STOPS..]).copied().collect();
    assert!((0.95..0.965).contains(&mean(&past_exact)), "{}", mean(&past_exact));
}

#[test]
fn a_band_that_took_throws_as_independent_would_fail_those_tests() {
    let binomial = |share: f64| {
        let ends = move |&throws: &u32| {
            let (mean, arm) = (share * f64::from(throws), 1.96 * (share * (1.0 - share) * f64::from(throws)).sqrt());
            [(mean - arm).round() as u32, (mean + arm).round() as u32]
        };
        move |stops: &[u32]| stops.iter().map(ends).collect()
    };
    let jail = exact_odds(6, None, WAITING).unwrap().probabilities[10];
    assert!(mean(&coverage(&real(6, WAITING), 10, 3000, binomial(jail))[EXACT_STOPS..]) < 0.87);
    assert!(mean(&coverage(&ring(4, 2, &[]), 0, 3000, binomial(0.25))[EXACT_STOPS..]) > 0.99);
}

#[test]
fn where_the_count_is_no_bell_curve_the_band_ends_and_holds_until_then() {
    let back = |square| (square, 20, &[0; 19][..]);
    let seldom_a_lap = ring(40, 1, &[back(1), back(2), back(3)]);
    let seldom_caught = ring(8, 2, &[back(2), back(3), back(4), back(5), (6, 20, &[0; 18]), (7, 1, &[0])]);
    let late_trap = ring(6, 1, &[(1, 2, &[0]), back(2), back(3), back(4), (5, 1, &[4])]);
    for (index, (board, square)) in
        [(two_traps(), 2), (seldom_a_lap, 0), (seldom_caught, 6), (late_trap, 0)].iter().enumerate()
    {
        let inside = own_coverage(board, *square, 100_000);
        assert!(
            inside.len() == EXACT_STOPS && inside.iter().all(|&share| share >= LEAST_AT_A_STOP),
            "{index}: {inside:?}"
        );
    }
}

#[test]
fn a_token_that_is_played_has_the_exact_shares_of_all_40_squares() {
    for (faces, rules) in real_games() {
        let (board, exact) = (real(faces, rules), exact_odds(faces, None, rules).unwrap().probabilities);
        let (played, solved) = (journey(&board, 0, 1, 2_000_000).shares, luck(&board, 0, 0, 1).long_run);
        for square in 0..40 {
            assert!((played[square] - exact[square]).abs() < 1e-3 && (solved[square] - exact[square]).abs() < 1e-14);
        }
    }
}

#[test]
fn the_first_path_is_the_token_on_the_board_and_the_others_are_not() {
    let board = eight_squares();
    let Luck { stops, paths, depends_on_trap, .. } = luck(&board, 3, 2, 7);
    assert!(stops.iter().zip(&paths[0]).all(|(&throws, &share)| journey(&board, 3, 7, throws).shares[2] == share));
    assert!(!depends_on_trap && (1..TOKENS).all(|token| !paths[..token].contains(&paths[token])));
    assert_eq!([0, 2].map(|start| luck(&two_traps(), start, 2, 7).depends_on_trap), [true, false]);
}

/// URLs hold seeds, so these must never change.
#[test]
fn a_seed_keeps_its_throws() {
    assert_eq!(journey(&eight_squares(), 0, 84, 1000).visits, [111, 96, 228, 166, 152, 132, 0, 115]);
    assert_eq!(
        journey(&real(6, Rules::OFFICIAL), 0, 84, 1000).visits[..12],
        [26, 22, 24, 27, 23, 28, 17, 6, 20, 18, 72, 31]
    );
    assert_eq!(counts(play(&real(6, Rules::OFFICIAL), 0, 84, 19), 10, &[1000, 100_000]), [66, 6219]);
}
