//! Random inputs, and other things that several tests use.

use chainlab::monopoly::{Edition, Jail, Rules, Unit};
use chainlab::puyo::{
    CoachOptions, Color, Field, Goal, GoalKind, Playthrough, Position, Quota, Step, Suggestion, Target, play_position,
    suggest_moves,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::reference::monopoly::{OWN_DECKS, deck};
use crate::reference::puyo::{self, EMPTY, Grid};
use crate::reference::puzzle::placements;

pub const COLORS: [Color; 5] = [Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Purple];

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(11559), failure_persistence: None, ..ProptestConfig::default() }
}

/// The lines of a fixture, cut at ` | `.
pub fn records(fixture: &str) -> Vec<Vec<&str>> {
    let records: Vec<Vec<_>> =
        fixture.lines().filter(|line| !line.starts_with("# ")).map(|line| line.split(" | ").collect()).collect();
    assert!(!records.is_empty());
    records
}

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

/// The text with its ASCII letters, digits and marks in their full-width forms.
pub fn full_width(text: &str) -> String {
    let widened = |narrow: char| char::from_u32(narrow as u32 + 0xfee0).filter(|_| narrow.is_ascii_graphic());
    text.chars().map(|narrow| widened(narrow).unwrap_or(narrow)).collect()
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

/// Every consistent setting of the switches.
pub fn all_rules() -> Vec<Rules> {
    let rules = (0..64).map(|switches| {
        let (mut rules, is_on) = (Rules::EULER, |bit: u32| switches >> bit & 1 == 1);
        rules.jail = if is_on(0) { Jail::Wait } else { Jail::Pay };
        rules.unit = if is_on(1) { Unit::Turn } else { Unit::Roll };
        (rules.jail_ends_turn, rules.three_doubles) = (is_on(2), is_on(3));
        (rules.back3_draws, rules.freeing_double_rolls_again) = (is_on(4), is_on(5));
        rules
    });
    rules.filter(|rules| rules.jail == Jail::Pay || rules.jail_ends_turn).collect()
}

/// `all_rules`, with other cards and with Go to Jail on or off.
pub fn varied_rules() -> Vec<Rules> {
    let vary = |(index, mut rules): (usize, Rules)| {
        rules.go_to_jail = index % 7 < 4;
        rules.edition = if index % 11 < 6 { Edition::UkClassic } else { Edition::Us };
        rules.chance = OWN_DECKS.get(index % 9).map(|names| deck(names));
        rules.chest = OWN_DECKS[..4].get(index % 5).map(|names| deck(names));
        rules
    };
    all_rules().into_iter().enumerate().map(vary).collect()
}

#[track_caller]
pub fn assert_close(got: f64, expected: f64, tolerance: f64, what: impl std::fmt::Debug) {
    assert!((got - expected).abs() <= tolerance, "{what:?}: {got} is not within {tolerance} of {expected}");
}
