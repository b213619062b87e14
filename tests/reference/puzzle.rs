//! Pairs, goals, puzzles and triggers by trying everything. Only the engine's plain data types are borrowed.

use std::collections::BTreeSet;

use chainlab::puyo::{Color, Direction, Goal, GoalKind, Placement, Step, Target, Verdict};

use super::puyo::{Grid, Link, chain, drop_on, height, settled};

/// A game in progress.
#[derive(Clone)]
pub struct Game {
    pub grid: Grid,
    /// The links and the score of each step.
    pub moves: Vec<(u32, u32)>,
    /// Every puyo removed so far; a hard one is noted as nuisance.
    removed: Vec<u8>,
}

pub fn letter(color: Color) -> u8 {
    format!("{color:?}").as_bytes()[0]
}

pub fn placements() -> Vec<Placement> {
    let directions = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    (1..=6).flat_map(|column| directions.map(|child| Placement::new(column, child))).flatten().collect()
}

/// A pair of one color is the same turned round, so it needs only half of the placements.
pub fn distinct_placements([axis, child]: [Color; 2]) -> Vec<Placement> {
    let is_distinct = |at: &Placement| axis != child || matches!(at.child(), Direction::Up | Direction::Right);
    placements().into_iter().filter(is_distinct).collect()
}

impl Game {
    pub fn new(grid: &Grid) -> Self {
        Self { grid: settled(grid), moves: Vec::new(), removed: Vec::new() }
    }

    /// Gives a verdict if play stops here.
    pub fn play(&mut self, step: Step, goal: Option<Goal>) -> Option<Verdict> {
        match step {
            Step::Pair([axis, child], Some(placement)) => {
                let column = placement.column() - 1;
                let drops = match placement.child() {
                    Direction::Up => [(column, axis), (column, child)],
                    Direction::Down => [(column, child), (column, axis)],
                    Direction::Left => [(column, axis), (column - 1, child)],
                    Direction::Right => [(column, axis), (column + 1, child)],
                };
                let is_too_high = placement.child() == Direction::Down && height(&self.grid, column) >= 12;
                if is_too_high || !drops.iter().all(|drop| is_open(&self.grid, drop.0)) {
                    return Some(Verdict::Unreachable);
                }
                drops.into_iter().for_each(|(column, color)| drop_on(&mut self.grid, column, letter(color)));
            }
            Step::Nuisance(counts) => {
                (0..6).for_each(|column| (0..counts[column]).for_each(|_| drop_on(&mut self.grid, column, b'O')));
            }
            _ => return Some(Verdict::Unsolved),
        }
        let links = chain(self.grid);
        self.grid = links.last().map_or(self.grid, |link| link.after);
        self.moves.push((links.len() as u32, links.iter().map(|link| link.score).sum()));
        self.removed.extend(links.iter().flat_map(removed_by));
        if goal.is_some_and(|goal| self.meets(goal, &links)) {
            return Some(Verdict::Solved);
        }
        (self.grid[1][2] != b'.').then_some(Verdict::Dead)
    }

    fn meets(&self, goal: Goal, links: &[Link]) -> bool {
        let meets_quota = goal.quota.is_none_or(|quota| {
            let count = |puyo: &[u8]| puyo.iter().filter(|&&cell| is_target(cell, quota.color)).count();
            let colors = |puyo: &[u8]| puyo.iter().filter(|&&cell| cell != b'O').collect::<BTreeSet<_>>().len();
            let sizes = |link: &Link| -> Vec<usize> {
                link.groups
                    .iter()
                    .filter(|group| is_target(group.0, quota.color))
                    .map(|group| group.1 as usize)
                    .collect()
            };
            let reached: Vec<usize> = match quota.kind {
                GoalKind::Chain => vec![links.len()],
                GoalKind::ColorsAtOnce => links.iter().map(|link| colors(&removed_by(link))).collect(),
                GoalKind::CountAtOnce => links.iter().map(|link| count(&removed_by(link))).collect(),
                GoalKind::GroupsAtOnce => links.iter().map(|link| sizes(link).len()).collect(),
                GoalKind::GroupSize => links.iter().flat_map(sizes).collect(),
                GoalKind::TotalColors => vec![colors(&self.removed)],
                GoalKind::TotalCount => vec![count(&self.removed)],
                other => panic!("the reference does not know {other:?}"),
            };
            reached.iter().any(|&n| if quota.at_least { n >= quota.n.into() } else { n == usize::from(quota.n) })
        });
        meets_quota && goal.clear.is_none_or(|target| !self.grid.iter().flatten().any(|&cell| is_target(cell, target)))
    }

    /// Every line, with no pruning.
    pub fn solutions(&self, queue: &[Step], goal: Goal) -> Vec<Vec<Step>> {
        let Some((&step, rest)) = queue.split_first() else { return Vec::new() };
        let choices = match step {
            Step::Pair(colors, _) => {
                distinct_placements(colors).into_iter().map(|at| Step::Pair(colors, Some(at))).collect()
            }
            _ => vec![step],
        };
        let mut solutions = Vec::new();
        for choice in choices {
            let mut game = self.clone();
            match game.play(choice, Some(goal)) {
                Some(Verdict::Solved) => solutions.push(vec![choice]),
                Some(_) => {}
                None => solutions.extend(game.solutions(rest, goal).iter().map(|line| [&[choice], &line[..]].concat())),
            }
        }
        solutions
    }
}

/// The links, puyo and score of every trigger of one or two puyo, best first.
pub fn trigger_ranks(grid: &Grid) -> Vec<(u32, usize, u32)> {
    let grid = settled(grid);
    let fire = |added: &[(usize, u8)]| {
        let mut grid = grid;
        added.iter().for_each(|&(column, color)| drop_on(&mut grid, column, color));
        chain(grid)
    };
    let singles: Vec<_> = (0..6).flat_map(|column| b"RGBYP".map(|color| (column, color))).collect();
    let doubles = singles.iter().flat_map(|a| singles.iter().filter(|b| a.0 <= b.0).map(|b| vec![*a, *b]));
    let mut ranks = Vec::new();
    for added in singles.iter().map(|&single| vec![single]).chain(doubles) {
        let fits =
            (0..6).all(|column| height(&grid, column) + added.iter().filter(|puyo| puyo.0 == column).count() <= 13);
        let links = fire(&added);
        let needs_both = added.len() == 1 || added.iter().all(|&other| fire(&[other]).len() < links.len());
        if fire(&[]).is_empty() && fits && !links.is_empty() && needs_both {
            ranks.push((links.len() as u32, added.len(), links.iter().map(|link| link.score).sum()));
        }
    }
    ranks.sort_by_key(|&(links, puyo, score)| (u32::MAX - links, puyo, u32::MAX - score));
    ranks
}

fn is_open(grid: &Grid, column: usize) -> bool {
    let is_clear_below =
        |wall: usize, column: usize| (column.min(2)..=column.max(2)).all(|on_way| height(grid, on_way) < wall);
    let has_step = (0..6).any(|column| is_clear_below(12, column) && height(grid, column) == 11);
    let can_lift = has_step || (height(grid, 1) >= 12 && height(grid, 3) >= 12);
    is_clear_below(if can_lift { 13 } else { 12 }, column)
}

fn removed_by(link: &Link) -> Vec<u8> {
    let groups = link.groups.iter().copied().chain([(b'O', link.garbage_removed)]);
    groups.flat_map(|(cell, count)| vec![cell; count as usize]).collect()
}

fn is_target(cell: u8, target: Target) -> bool {
    match target {
        Target::Only(color) => cell == letter(color),
        Target::Colored => b"RGBYP".contains(&cell),
        Target::Nuisance => b"OH".contains(&cell),
        _ => cell != b'.',
    }
}
