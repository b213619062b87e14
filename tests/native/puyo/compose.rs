use std::collections::HashSet;

use chainlab::ErrorCode;
use chainlab::puyo::{
    Direction, Format, GoalKind, Puzzle, SearchLimits, Step, Target, Theme, find_triggers, generate_puzzle,
    solve_puzzle, write_position,
};

use crate::reference::form::missing;
use crate::reference::puyo::{self, Grid};
use crate::reference::puzzle::Game;
use crate::support::records;

const THEMES: [Theme; 6] = [Theme::Chain, Theme::AllClear, Theme::Dig, Theme::AtOnce, Theme::Tail, Theme::Head];
const FORMS: [[&str; 3]; 2] = [["AB", "AAB", "BB"], ["AAC", "ABBC", "BCC"]];
/// The fewest and the most links at each level.
const LINKS: [(u16, u16); 10] = [(2, 2), (3, 4), (3, 3), (4, 5), (4, 5), (6, 7), (5, 6), (7, 8), (7, 9), (10, 12)];

fn puzzles(levels: std::ops::RangeInclusive<u32>, seeds: u64) -> impl Iterator<Item = (u32, Theme, Grid, Puzzle)> {
    let kinds =
        levels.flat_map(|level| THEMES[..if level < 3 { 4 } else { 6 }].iter().map(move |&theme| (level, theme)));
    kinds.flat_map(move |(level, theme)| {
        (0..seeds).map(move |seed| {
            let puzzle = generate_puzzle(level, theme, seed).unwrap();
            (level, theme, puyo::from_rows(&puzzle.position.field.rows()), puzzle)
        })
    })
}

#[test]
fn every_level_and_theme_gives_what_it_names_with_one_solution() {
    for (level, theme, grid, Puzzle { position, solution, .. }) in puzzles(1..=10, 3) {
        let (goal, (fewest, most)) = (position.goal.unwrap(), LINKS[level as usize - 1]);
        let kind = goal.quota.map(|quota| quota.kind);
        let nuisance = grid.iter().flatten().filter(|&&cell| cell == b'O').count();
        let fits = match theme {
            Theme::Chain => kind == Some(GoalKind::Chain) && (fewest..=most).contains(&goal.quota.unwrap().n),
            Theme::AllClear => goal.clear == Some(Target::Any),
            Theme::Dig => goal.clear == Some(Target::Nuisance) && nuisance >= 3,
            Theme::Tail | Theme::Head => {
                let ready = find_triggers(position.field, 1).unwrap().first().map_or(0, |best| best.chains);
                let stands = FORMS.iter().any(|form| missing(&grid, form, b"RGBY") == Some(0));
                stands && kind == Some(GoalKind::Chain) && ready + 2 <= goal.quota.unwrap().n.into()
            }
            _ => matches!(kind, Some(GoalKind::ColorsAtOnce | GoalKind::CountAtOnce)),
        };
        assert!(fits, "{position:?}");
        assert_eq!((puyo::settled(&grid), puyo::chain(grid).len()), (grid, 0));
        assert_eq!([position.queue.len(), solution.len()], [level.div_ceil(2) as usize; 2]);
        assert!(position.queue.iter().all(|step| matches!(step, Step::Pair(_, None))));
        assert_eq!(solve_puzzle(&position, SearchLimits::default()).unwrap().solutions, [solution]);
    }
}

#[test]
fn the_plain_solver_finds_that_solution_alone() {
    for (_, _, grid, Puzzle { position, solution, .. }) in puzzles(1..=4, 8).chain(puzzles(5..=6, 1)) {
        assert_eq!(Game::new(&grid).solutions(&position.queue, position.goal.unwrap()), [solution]);
    }
}

#[test]
fn a_field_is_one_pile_without_a_tower() {
    for (_, _, grid, puzzle) in puzzles(1..=8, 8) {
        let heights: Vec<_> = (0..6).map(|column| puyo::height(&grid, column)).collect();
        let padded = [&[0], &heights[..], &[0]].concat();
        assert_eq!(heights.split(|&height| height == 0).filter(|pile| !pile.is_empty()).count(), 1, "{puzzle:?}");
        assert!(padded.windows(3).all(|three| three[1] <= 10.min(three[0].max(three[2]) + 1)), "{puzzle:?}");
    }
}

#[test]
fn even_the_smallest_puzzles_seldom_repeat() {
    let fields: HashSet<_> = puzzles(1..=1, 25).map(|(_, _, grid, _)| grid).collect();
    assert!(fields.len() >= 98, "{}", fields.len());
}

#[test]
fn no_puzzle_or_its_mirror_image_is_solved_by_only_dropping_its_pairs() {
    for (_, _, _, puzzle) in puzzles(1..=2, 40).chain(puzzles(3..=3, 10)) {
        for column in [3, 4] {
            let is_dropped = |step: &Step| matches!(step, Step::Pair(_, Some(at)) if (at.column(), at.child()) == (column, Direction::Up));
            assert!(!puzzle.solution.iter().all(is_dropped), "{puzzle:?}");
        }
    }
}

#[test]
fn the_first_pair_of_a_tail_pops_after_the_corner_and_that_of_a_head_no_later() {
    for (_, theme, grid, puzzle) in puzzles(3..=6, 4).filter(|each| matches!(each.1, Theme::Tail | Theme::Head)) {
        // With hard puyo in its place, the corner is popped only if the chain gets there without that pair.
        let mut game = Game::new(&grid);
        game.play(puzzle.solution[0], None);
        let mut blocked = game.grid;
        for (cell, before) in blocked.iter_mut().flatten().zip(grid.iter().flatten()) {
            *cell = if cell == before { *before } else { b'H' };
        }
        let mut game = Game::new(&blocked);
        for &step in &puzzle.solution[1..] {
            game.play(step, None);
        }
        let links = game.moves.last().unwrap().0;
        let corner_stands = FORMS.iter().any(|form| missing(&game.grid, form, b"RGBY") == Some(0));
        assert!(links < puzzle.position.goal.unwrap().quota.unwrap().n.into(), "{puzzle:?}");
        assert_eq!(corner_stands, theme == Theme::Head, "{puzzle:?}");
    }
}

#[test]
fn arguments_are_checked() {
    let code = |level, seed| generate_puzzle(level, Theme::Chain, seed).unwrap_err().code();
    assert_eq!(
        [code(0, 0), code(11, 0), code(1, 1 << 53)],
        [ErrorCode::InvalidInput, ErrorCode::Limit, ErrorCode::Limit]
    );
    assert_eq!(generate_puzzle(2, Theme::Tail, 0).unwrap_err().code(), ErrorCode::InvalidInput);
}

#[test]
fn a_seed_gives_the_same_puzzle_as_in_the_browsers() {
    for record in records(include_str!("../../fixtures/seeded-puzzles.txt")) {
        let theme = ["chain", "all_clear", "dig", "at_once", "tail", "head"]
            .iter()
            .position(|&name| name == record[1])
            .unwrap();
        let puzzle = generate_puzzle(record[0].parse().unwrap(), THEMES[theme], record[2].parse().unwrap()).unwrap();
        assert_eq!(write_position(&puzzle.position, Format::Chainlab).unwrap(), record[3]);
    }
}
