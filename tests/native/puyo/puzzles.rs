use std::collections::HashSet;

use chainlab::ErrorCode;
use chainlab::puyo::{
    Color, Field, Goal, GoalKind, Position, Quota, SearchLimits, Step, Target, Verdict, generate_chain, play_position,
    read_position, solve_puzzle,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::support::{COLORS, color, field, goals, is_trigger_column, spent, stacks, steps};
use crate::reference::puyo::{Grid, drop_on, from_rows, height};
use crate::reference::puzzle::{Game, distinct_placements};
use crate::support::seeded;

/// Low fields where goals can be met, tall ones where walls and death matter, and some that pop by themselves.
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
    assert!(found.solutions.is_sorted_by_key(Vec::len));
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

/// A generated chain with some puyo lifted off it and dealt as pairs, so that little or nothing can be spared.
fn chain_puzzles(pairs: usize) -> impl Strategy<Value = (Grid, Vec<Step>, Goal)> {
    let lifts = vec(0..6_usize, 2 * pairs);
    (pairs as u32..=17, 3..=4_u32, any::<u32>(), lifts, vec((0..6_usize, select(&b"RGBO"[..])), 0..3), 0..6_u16)
        .prop_map(|(links, colors, seed, lifts, extras, variant)| {
            let mut grid = from_rows(&generate_chain(links, colors, seed.into()).unwrap().rows());
            let mut lifted = Vec::new();
            let trigger = (0..6).find(|&column| is_trigger_column(grid, column));
            for column in trigger.into_iter().chain(lifts.clone()).take(lifts.len()) {
                let column =
                    (column..column + 6).map(|column| column % 6).find(|&column| height(&grid, column) > 0).unwrap();
                let top = 13 - height(&grid, column);
                let letter = std::mem::replace(&mut grid[top][column], b'.');
                lifted.insert(0, color(letter));
            }
            extras.into_iter().for_each(|(column, letter)| drop_on(&mut grid, column, letter));
            let quota = if variant == 0 { Quota::at_least } else { Quota::exactly };
            let goal = Goal::of(quota(GoalKind::Chain, links as u16 - u16::from(variant < 2)));
            let queue = lifted.chunks(2).map(|pair| Step::Pair([pair[0], pair[1]], None)).collect();
            (grid, queue, if variant == 2 { goal.and_clear(Target::Colored) } else { goal })
        })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn pruning_loses_no_solution_of_a_chain_in_four_steps((grid, queue, goal) in chain_puzzles(4)) {
        assert_solver_loses_nothing(grid, queue, goal);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The solver's shortcut for the last two pairs applies only after two other pairs. So this plays those two in
    /// every way, and solves each remainder, which is too short for the shortcut.
    #[test]
    fn the_look_at_the_last_two_pairs_loses_no_solution((grid, queue, goal) in chain_puzzles(4)) {
        let puzzle = Position::new(field(&grid), queue.clone(), Some(goal));
        let found = solve_puzzle(&puzzle, limits(1 << 40, 1 << 40)).unwrap().solutions;
        let mut expected = 0;
        let moves = |step: Step| {
            let Step::Pair(pair, _) = step else { unreachable!() };
            distinct_placements(pair).into_iter().map(move |at| Step::Pair(pair, Some(at)))
        };
        for opening in moves(queue[0]).flat_map(|first| moves(queue[1]).map(move |second| vec![first, second])) {
            let played = play_position(&Position::new(puzzle.field, opening, Some(goal))).unwrap();
            if played.verdict == Verdict::Unsolved {
                let rest = Position::new(played.field, queue[2..].to_vec(), Some(goal));
                expected += solve_puzzle(&rest, limits(1 << 40, 1 << 40)).unwrap().solutions.len();
            }
        }
        prop_assert_eq!(found.iter().filter(|steps| steps.len() > 2).count(), expected);
    }

    #[test]
    fn pruning_loses_no_solution_of_a_chain_in_two_steps((grid, queue, goal) in chain_puzzles(2)) {
        assert_solver_loses_nothing(grid, queue, goal);
    }
}

#[test]
fn a_six_step_solution_is_found_whatever_follows_it() {
    let (mut puzzle, _) = read_position("24ik.github.io/pon2/?steps=rgrgbrgbrbgb&goal=0_0_3_0_0").unwrap();
    puzzle.queue.extend(puzzle.queue.repeat(100));
    assert_eq!(solve_puzzle(&puzzle, limits(1, 10_000_000)).unwrap().solutions[0].len(), 6);
}

#[test]
fn goals_that_can_never_be_met_are_ruled_out_at_once() {
    use GoalKind::*;
    let queue: Vec<_> = (0..1000).map(|step| Step::Pair([COLORS[step % 5], COLORS[step / 5 % 5]], None)).collect();
    let too_few = [(GroupSize, 3), (CountAtOnce, 3), (TotalCount, 2), (ColorsAtOnce, 0), (GroupsAtOnce, 0)];
    let too_many = [
        (Chain, 20),
        (GroupSize, 73),
        (CountAtOnce, 73),
        (GroupsAtOnce, 19),
        (ColorsAtOnce, 6),
        (TotalColors, 6),
        (TotalCount, 2001),
    ];
    let quotas = too_few
        .map(|(kind, n)| Quota::exactly(kind, n))
        .into_iter()
        .chain(too_many.map(|(kind, n)| Quota::at_least(kind, n)));
    let clear_without_a_pop = Goal::of(Quota::exactly(Chain, 0)).and_clear(Target::Any);
    for goal in quotas.map(Goal::of).chain([clear_without_a_pop]) {
        let found = solve_puzzle(&Position::new(Field::default(), queue.clone(), Some(goal)), limits(1, 1)).unwrap();
        assert_eq!((found.complete, found.nodes), (true, 0), "{goal:?}");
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
