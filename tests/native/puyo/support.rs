//! Random inputs, and other things that several tests use.

use chainlab::puyo::{
    CoachOptions, Color, Field, Goal, GoalKind, Playthrough, Position, Quota, Step, Suggestion, Target, play_position,
    suggest_moves,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::reference::puyo::{self, EMPTY, Grid};
use crate::reference::puzzle::placements;

pub const COLORS: [Color; 5] = [Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Purple];

pub fn field(grid: &Grid) -> Field {
    puyo::rows(grid).join("\n").parse().unwrap()
}

pub fn color(letter: u8) -> Color {
    COLORS[b"RGBYP".iter().position(|&known| known == letter).unwrap()]
}

pub fn pairs(text: &str) -> Vec<Step> {
    text.split(' ').map(|pair| Step::Pair([0, 1].map(|half| color(pair.as_bytes()[half])), None)).collect()
}

pub fn play(field: Field, queue: &[Step]) -> Playthrough {
    play_position(&Position::new(field, queue.to_vec(), None)).unwrap()
}

pub fn advise(field: Field, queue: &[Step], options: &CoachOptions) -> Vec<Suggestion> {
    suggest_moves(&Position::new(field, queue.to_vec(), None), options).unwrap()
}

/// Whether the grid fires nothing once the top puyo of this column is taken off.
pub fn is_trigger_column(mut grid: Grid, column: usize) -> bool {
    let height = puyo::height(&grid, column);
    height > 0 && {
        grid[13 - height][column] = b'.';
        puyo::chain(grid).is_empty()
    }
}

/// Anything from sparse to full, floating or not, with few colors or all eight cells.
pub fn grids() -> impl Strategy<Value = Grid> {
    let palettes = select(vec!["RG", "RGB", "RGBY", "RGBYP", "RGB.", "YP....", "RRGGBBOH", "RRPPH.", ".RGBYPOH"]);
    palettes.prop_flat_map(|palette| stacks(palette, 0..=13))
}

/// Columns of these heights, from these letters.
pub fn stacks(palette: &'static str, heights: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Grid> {
    vec(vec(select(palette.as_bytes()), heights), 6).prop_map(|columns| {
        let mut grid = EMPTY;
        for (column, cells) in columns.iter().enumerate() {
            cells.iter().enumerate().for_each(|(height, &cell)| grid[12 - height][column] = cell);
        }
        grid
    })
}

/// The grid once its chain is over.
pub fn spent(grid: Grid) -> Grid {
    let grid = puyo::settled(&grid);
    puyo::chain(grid).last().map_or(grid, |link| link.after)
}

pub fn steps(colors: usize, most_nuisance: u8) -> impl Strategy<Value = Step> {
    let color = || select(&COLORS[..colors]);
    let placement = proptest::option::weighted(0.95, select(placements()));
    prop_oneof![
        9 => ([color(), color()], placement).prop_map(|(colors, placement)| Step::Pair(colors, placement)),
        1 => proptest::array::uniform6(0..=most_nuisance).prop_map(Step::Nuisance),
    ]
}

/// Every kind of goal, with numbers that small puzzles can reach, times `scale`.
pub fn goals(colors: usize, scale: u16) -> impl Strategy<Value = Goal> {
    use GoalKind::*;
    let targets =
        [&[Target::Any, Target::Any, Target::Colored, Target::Nuisance], &COLORS.map(Target::Only)[..colors]].concat();
    let kinds = vec![
        (Chain, 3),
        (ColorsAtOnce, 2),
        (CountAtOnce, 9),
        (GroupsAtOnce, 2),
        (GroupSize, 7),
        (TotalColors, 3),
        (TotalCount, 14),
    ];
    let quotas = select(kinds).prop_flat_map(move |(kind, most)| (Just(kind), 0..=most * scale, any::<bool>()));
    (quotas, select(targets.clone()), select(targets), 0..5).prop_map(|((kind, n, at_least), color, clear, shape)| {
        let mut quota = Quota::exactly(kind, n);
        (quota.at_least, quota.color) = (at_least, color);
        match shape {
            0 => Goal::clearing(clear),
            1 => Goal::of(quota).and_clear(clear),
            _ => Goal::of(quota),
        }
    })
}
