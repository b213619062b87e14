//! The mistakes that programs make, and which of them a program's answers point to.

use serde::Serialize;

use super::grid::Grid;
use super::program::{Fall, Measure, Program, Region, Scan, Then};
use crate::puyo::game::chain::count_chains;
use crate::puyo::kernel::mask::WIDTH;

/// A mistake is still suspected if it fails to explain this many answers, since the program may have a second one.
const MOST_MISSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    MarksNotCleared,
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

/// `PageSuspicion` in `page.d.ts` describes the fields.
#[derive(Default, Serialize)]
pub struct Suspicion {
    pub overall: Vec<Mistake>,
    pub each: Vec<Vec<Mistake>>,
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
        (StalePlaces, Program { fall: Fall::CellByCell, ..RIGHT }),
        (GroupsAsLinks, Program { then: Then::CountsIt, ..RIGHT }),
        (ShortFall, Program { fall: Fall::OneCell, ..RIGHT }),
        (ShortFall, Program { fall: Fall::OneSweep, ..RIGHT }),
        (MarksNotCleared, Program { clears_marks: false, ..RIGHT }),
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
        programs.extend((0..4).map(|bit| (MissingDirection, Program { scan, directions: 0b1111 ^ 1 << bit, ..RIGHT })));
        programs
            .extend([Then::Falls, Then::FallsAfresh].map(|then| (FallsBetweenGroups, Program { scan, then, ..RIGHT })));
        programs.push((GroupsAsLinks, Program { scan, then: Then::EndsTheLink, ..RIGHT }));
    }
    programs
}

/// The mistakes that would give all these answers, and for each wrong answer those that give it and most of the others.
pub fn suspect(trials: &[Trial]) -> Suspicion {
    let mut close = Vec::new();
    for (mistake, program) in wrong_programs() {
        let is_miss = |&index: &usize| program.count(trials[index].grid) != trials[index].answer;
        let misses: Vec<usize> = (0..trials.len()).filter(is_miss).take(MOST_MISSES + 1).collect();
        if misses.len() <= MOST_MISSES {
            close.push((mistake, misses));
        }
    }

    let mut suspicion = Suspicion::default();
    for (index, Trial { grid, answer }) in trials.iter().enumerate() {
        let is_wrong = *answer != Some(count_chains(grid.field()));
        let giving_it = || close.iter().filter(|(_, misses)| is_wrong && !misses.contains(&index));
        let fewest = giving_it().map(|(_, misses)| misses.len()).min();
        let mut likely = Vec::new();
        for (mistake, misses) in giving_it() {
            if Some(misses.len()) == fewest && !likely.contains(mistake) {
                likely.push(*mistake);
            }
        }
        if fewest == Some(0) {
            suspicion.overall.clone_from(&likely);
        }
        suspicion.each.push(likely);
    }
    suspicion
}
