use std::collections::HashSet;

use chainlab::ErrorCode;
use chainlab::puyo::{
    Color, Field, Goal, GoalKind, Position, Quota, SearchLimits, Step, Target, Verdict, play_position, solve_puzzle,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::reference::puyo::Grid;
use crate::reference::puzzle::Game;
use crate::support::{field, goals, seeded, spent, stacks, steps};

/// Low fields where goals can be met, tall ones where reach and death matter, and some that pop by themselves.
fn starts() -> impl Strategy<Value = Grid> {
    prop_oneof![
        4 => stacks("RRGGBBOH", 0..=4).prop_map(spent),
        2 => stacks("RG", 0..=2).prop_map(spent),
        3 => stacks("RGBRGBOOOH", 10..=13).prop_map(spent),
        1 => stacks("RGB.", 0..=6),
    ]
}

fn limits(max_solutions: u64, max_nodes: u64) -> SearchLimits {
    let mut limits = SearchLimits::default();
    (limits.max_solutions, limits.max_nodes) = (max_solutions, max_nodes);
    limits
}

fn red_pairs(count: usize, goal: Goal) -> Position {
    Position::new(Field::default(), vec![Step::Pair([Color::Red; 2], None); count], Some(goal))
}

fn assert_solver_loses_nothing(grid: Grid, queue: Vec<Step>, goal: Goal) {
    let expected = Game::new(&grid).solutions(&queue, goal);
    let found = solve_puzzle(&Position::new(field(&grid), queue, Some(goal)), limits(1 << 40, 1 << 40)).unwrap();
    assert_eq!((found.complete, found.solutions.len()), (true, expected.len()));
    assert_eq!(HashSet::<_>::from_iter(found.solutions), HashSet::from_iter(expected));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn play_matches_the_plain_game(grid in starts(), queue in vec(steps(3, 3), 0..12), goal in proptest::option::of(goals(3, 1))) {
        let mut game = Game::new(&grid);
        let verdict = queue.iter().find_map(|&step| game.play(step, goal)).unwrap_or(Verdict::Unsolved);
        let played = play_position(&Position::new(field(&grid), queue, goal)).unwrap();
        let moves: Vec<_> = played.moves.iter().map(|played| (played.chains, played.score)).collect();
        prop_assert_eq!((played.verdict, moves, played.field), (verdict, game.moves, field(&game.grid)));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn pruning_loses_no_solution_of_two_steps(grid in starts(), queue in vec(steps(3, 2), 0..=2), goal in goals(3, 1)) {
        assert_solver_loses_nothing(grid, queue, goal);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn pruning_loses_no_solution_of_three_steps(grid in starts(), queue in vec(steps(3, 2), 3), goal in goals(3, 1)) {
        assert_solver_loses_nothing(grid, queue, goal);
    }

    /// Positions are only merged from the third step on. A wall in column 4 keeps the plain search small.
    #[test]
    fn merging_loses_no_solution_of_five_steps(mut grid in stacks("RGO", 0..=3), queue in vec(steps(2, 1), 5), goal in goals(2, 2)) {
        grid.iter_mut().for_each(|row| (row[0], row[3]) = (b'H', b'H'));
        assert_solver_loses_nothing(spent(grid), queue, goal);
    }
}

#[test]
fn a_thousand_steps_do_not_overflow_the_stack() {
    let puzzle = red_pairs(1000, Goal::of(Quota::at_least(GoalKind::TotalCount, 2000)));
    let small_stack = std::thread::Builder::new().stack_size(128 * 1024);
    let found =
        small_stack.spawn(move || solve_puzzle(&puzzle, limits(1, 1_000_000))).unwrap().join().unwrap().unwrap();
    assert_eq!((found.solutions[0].len(), found.complete), (1000, false));
}

#[test]
fn short_solutions_come_first_from_a_long_queue() {
    let found = solve_puzzle(&red_pairs(100, Goal::clearing(Target::Any)), limits(3, 1_000_000)).unwrap();
    assert_eq!(found.solutions.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 2]);
}

#[test]
fn a_search_that_was_cut_short_says_so() {
    let puzzle = red_pairs(4, Goal::of(Quota::exactly(GoalKind::TotalCount, 8)));
    let whole = solve_puzzle(&puzzle, limits(1 << 40, 1 << 40)).unwrap();
    assert!(whole.complete && whole.solutions.len() > 2);

    let few = solve_puzzle(&puzzle, limits(2, 1 << 40)).unwrap();
    assert_eq!((&few.solutions[..], few.complete), (&whole.solutions[..2], false));
    let brief = solve_puzzle(&puzzle, limits(1000, 10)).unwrap();
    assert_eq!((brief.nodes, brief.complete), (10, false));
}

#[test]
fn positions_are_checked() {
    let code = |position: Position| solve_puzzle(&position, SearchLimits::default()).unwrap_err().code();
    assert_eq!(code(Position::default()), ErrorCode::InvalidInput);
    assert_eq!(code(red_pairs(1001, Goal::clearing(Target::Any))), ErrorCode::Limit);
    let mut empty = Goal::clearing(Target::Any);
    empty.clear = None;
    assert_eq!(code(red_pairs(1, empty)), ErrorCode::InvalidInput);
    let downpour = Position::new(Field::default(), vec![Step::Nuisance([64; 6])], None);
    assert_eq!(play_position(&downpour).unwrap_err().code(), ErrorCode::Limit);
}
