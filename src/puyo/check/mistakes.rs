//! The mistakes that programs make, and which of them a program's answers point to.

use serde::Serialize;

use super::grid::Grid;
use super::grids::FIXED;
use super::program::{Fall, Measure, Order, Program, Region, Scan, Then};
use crate::puyo::game::chain::count_chains;
use crate::puyo::kernel::mask::WIDTH;

/// A known mistake in a program for Baekjoon problem 11559.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(rename = "ProgramMistake"))]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    ScrambledFall,
    TopNotCleared,
    DepthForSize,
    StopsAtSparseRow,
    SkipsTopRow,
    MissingDirection,
    StalePlaces,
    SkipsColumn,
    GroupsAsLinks,
    FallsBetweenGroups,
    ShortFall,
    OnlyFirstLink,
    SharedMarks,
    NeedsFive,
    ExactlyFour,
    PopsThree,
    Diagonals,
    WrapsAround,
    NoPurple,
    OneTooMany,
}

/// A grid, and what a program answered. It has no answer if it crashed or never stopped.
pub struct Trial {
    pub grid: Grid,
    pub answer: Option<u32>,
}

/// Each mistake in the usual ways of making it. The commonest come first.
pub fn wrong_programs() -> Vec<(Mistake, Program)> {
    use Mistake::*;
    const RIGHT: Program = Program::RIGHT;
    let mut programs = vec![
        (ScrambledFall, Program { fall: Fall::SwapsOn, ..RIGHT }),
        (TopNotCleared, Program { fall: Fall::TopStays, ..RIGHT }),
        (TopNotCleared, Program { fall: Fall::TopSmears, ..RIGHT }),
        (TopNotCleared, Program { fall: Fall::TopSmearsPopped, ..RIGHT }),
        (DepthForSize, Program { measure: Measure::BreadthFirstDepth, ..RIGHT }),
        (DepthForSize, Program { measure: Measure::DepthFirstDepth, ..RIGHT }),
        (StopsAtSparseRow, Program { scan: Scan::UntilSparse, ..RIGHT }),
        (GroupsAsLinks, Program { then: Then::CountsIt, ..RIGHT }),
        (ShortFall, Program { fall: Fall::OneCell, ..RIGHT }),
        (ShortFall, Program { fall: Fall::OneSweep, ..RIGHT }),
        (OnlyFirstLink, Program { clears_marks: false, ..RIGHT }),
        (SharedMarks, Program { shares_marks: true, ..RIGHT }),
        (NeedsFive, Program { pops: |size| size >= 5, ..RIGHT }),
        (ExactlyFour, Program { pops: |size| size == 4, ..RIGHT }),
        (PopsThree, Program { pops: |size| size >= 3, ..RIGHT }),
        (Diagonals, Program { directions: u8::MAX, ..RIGHT }),
        (WrapsAround, Program { wraps: true, ..RIGHT }),
        (NoPurple, Program { colors: 4, ..RIGHT }),
        (OneTooMany, Program { first_count: 1, ..RIGHT }),
    ];
    let edges: [(Mistake, Region); 2] =
        [(SkipsTopRow, |(row, _)| row > 0), (SkipsColumn, |(_, column)| column < WIDTH - 1)];
    for (mistake, inside) in edges {
        programs.push((mistake, Program { scanned: inside, ..RIGHT }));
        programs.push((mistake, Program { filled: inside, ..RIGHT }));
        programs.push((mistake, Program { falling: inside, ..RIGHT }));
        programs.push((mistake, Program { scanned: inside, filled: inside, ..RIGHT }));
    }
    for scan in [Scan::Downward, Scan::Upward, Scan::ByColumn] {
        for order in [Order::Found, Order::Downward, Order::Upward] {
            programs.push((StalePlaces, Program { scan, fall: Fall::CellByCell(order), ..RIGHT }));
        }
        programs.extend((0..4).map(|bit| (MissingDirection, Program { scan, directions: 0b1111 ^ 1 << bit, ..RIGHT })));
        programs
            .extend([Then::Falls, Then::FallsAfresh].map(|then| (FallsBetweenGroups, Program { scan, then, ..RIGHT })));
        programs.push((GroupsAsLinks, Program { scan, then: Then::EndsTheLink, ..RIGHT }));
    }
    programs
}

/// The mistakes that would give every one of these answers. Fewer answers than there are fixed grids prove too little.
pub fn suspect(trials: &[Trial]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    if trials.len() < FIXED.len() || trials.iter().all(|trial| trial.answer == Some(count_chains(trial.grid.field()))) {
        return mistakes;
    }
    for (mistake, program) in wrong_programs() {
        if !mistakes.contains(&mistake) && trials.iter().all(|trial| program.count(trial.grid) == trial.answer) {
            mistakes.push(mistake);
        }
    }
    mistakes
}
