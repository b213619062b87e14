//! A program for Baekjoon problem 11559 as people write it, with a flood fill and loops, right or wrong.

use super::grid::Grid;
use crate::puyo::kernel::cell::Cell;
use crate::puyo::kernel::mask::{VISIBLE_ROWS, WIDTH};

const FLOOR: usize = VISIBLE_ROWS - 1;
/// No grid has so many links, so a program that gets this far would never stop.
const ENDLESS: u32 = 40;
/// Down, up, right and left, and then the diagonals.
const DIRECTIONS: [(isize, isize); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A row from the top, and a column.
type Place = (usize, usize);
pub type Region = fn(Place) -> bool;
type Marks = [[bool; WIDTH]; VISIBLE_ROWS];
/// A column's cells, top first.
type Column = [Cell; VISIBLE_ROWS];

/// The order in which groups are looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Scan {
    Downward,
    Upward,
    ByColumn,
    /// Upward, as far as the first row with at most one puyo.
    UntilSparse,
}

/// What is taken for the size of a group.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Size,
    BreadthFirstDepth,
    DepthFirstDepth,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fall {
    Whole,
    /// A gap swaps with every puyo above it, and not only with the first.
    SwapsOn,
    /// Whatever is above a gap falls one cell.
    OneCell,
    /// A puyo falls one cell if the cell under it is empty, from the top down.
    OneSweep,
    /// Everything falls, but the top cell also keeps what it held.
    TopStays,
    /// What is above each gap is copied down a row, and nothing empties the top cell.
    TopSmears,
    /// As `TopSmears`, but for each popped cell, which is overwritten and never emptied.
    TopSmearsPopped,
    /// The column falls as each popped cell is taken out, so that the others may no longer be where they were.
    CellByCell(Order),
}

/// The order in which a group's cells are taken out.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Found,
    Downward,
    Upward,
}

/// What happens once a group has been found.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    ScansOn,
    CountsIt,
    Falls,
    /// As `Falls`, and the marks of visited cells are cleared too.
    FallsAfresh,
    EndsTheLink,
}

#[derive(Clone, Copy)]
pub struct Program {
    pub scan: Scan,
    /// The cells that a group may start from, that it may spread to, and that fall.
    pub scanned: Region,
    pub filled: Region,
    pub falling: Region,
    /// A bit for each of `DIRECTIONS`.
    pub directions: u8,
    /// Column -1 is the last, as in Python.
    pub wraps: bool,
    pub colors: usize,
    pub measure: Measure,
    pub pops: fn(usize) -> bool,
    pub then: Then,
    pub fall: Fall,
    pub clears_marks: bool,
    /// Every row of the marks is the same list, as with `[[False] * 6] * 12` in Python.
    pub shares_marks: bool,
    pub first_count: u32,
}

impl Program {
    pub const RIGHT: Self = Self {
        scan: Scan::Downward,
        scanned: |_| true,
        filled: |_| true,
        falling: |_| true,
        directions: 0b1111,
        wraps: false,
        colors: 5,
        measure: Measure::Size,
        pops: |size| size >= 4,
        then: Then::ScansOn,
        fall: Fall::Whole,
        clears_marks: true,
        shares_marks: false,
        first_count: 0,
    };

    /// The program's answer, or nothing if it never stops.
    pub fn count(&self, mut grid: Grid) -> Option<u32> {
        let (mut count, mut marks) = (self.first_count, Marks::default());
        while count < ENDLESS {
            match self.link(&mut grid, &mut marks) {
                0 => return Some(count),
                groups => count += if self.then == Then::CountsIt { groups } else { 1 },
            }
            if self.clears_marks {
                marks = Marks::default();
            }
        }
        None
    }

    /// Plays one link, and gives the number of groups that popped.
    fn link(&self, grid: &mut Grid, marks: &mut Marks) -> u32 {
        let (mut groups, mut popped) = (0, Vec::new());
        for index in 0..WIDTH * VISIBLE_ROWS {
            let (row, column) = match self.scan {
                Scan::Downward => (index / WIDTH, index % WIDTH),
                Scan::Upward | Scan::UntilSparse => (FLOOR - index / WIDTH, index % WIDTH),
                Scan::ByColumn => (FLOOR - index % VISIBLE_ROWS, index / VISIBLE_ROWS),
            };
            let is_sparse = || grid.0[row].iter().filter(|&&cell| cell != Cell::EMPTY).count() <= 1;
            if self.scan == Scan::UntilSparse && is_sparse() {
                break;
            }
            let is_known = grid.0[row][column].color().is_some_and(|color| (color as usize) < self.colors);
            if !is_known || *self.mark(marks, (row, column)) || !(self.scanned)((row, column)) {
                continue;
            }
            let (mut group, size) = self.fill(grid, marks, (row, column));
            if (self.pops)(size) {
                groups += 1;
                match self.fall {
                    Fall::CellByCell(Order::Downward) => group.sort(),
                    Fall::CellByCell(Order::Upward) => group.sort_by(|one, other| other.cmp(one)),
                    _ => {}
                }
                popped.extend(group);
                match self.then {
                    Then::Falls => self.remove(grid, &std::mem::take(&mut popped)),
                    Then::FallsAfresh => {
                        self.remove(grid, &std::mem::take(&mut popped));
                        *marks = Marks::default();
                    }
                    Then::EndsTheLink => break,
                    Then::ScansOn | Then::CountsIt => {}
                }
            }
        }
        self.remove(grid, &popped);
        groups
    }

    fn mark<'a>(&self, marks: &'a mut Marks, (row, column): Place) -> &'a mut bool {
        &mut marks[if self.shares_marks { 0 } else { row }][column]
    }

    /// A group in the order found, and what is taken for its size.
    fn fill(&self, grid: &Grid, marks: &mut Marks, start: Place) -> (Vec<Place>, usize) {
        let (mut group, mut waiting, mut deepest) = (Vec::new(), vec![(start, 1)], 0);
        while !waiting.is_empty() {
            let next = if self.measure == Measure::DepthFirstDepth { waiting.len() - 1 } else { 0 };
            let ((row, column), depth) = waiting.remove(next);
            if std::mem::replace(self.mark(marks, (row, column)), true) {
                continue;
            }
            group.push((row, column));
            deepest = deepest.max(depth);
            for (_, &(down, right)) in DIRECTIONS.iter().enumerate().filter(|(bit, _)| self.directions >> bit & 1 == 1)
            {
                let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                let column = if self.wraps && column == usize::MAX { WIDTH - 1 } else { column };
                let is_alike = grid.0.get(row).and_then(|cells| cells.get(column)) == Some(&grid.0[start.0][start.1]);
                if is_alike && (self.filled)((row, column)) {
                    waiting.push(((row, column), depth + 1));
                }
            }
        }
        let size = if self.measure == Measure::Size { group.len() } else { deepest };
        (group, size)
    }

    fn remove(&self, grid: &mut Grid, popped: &[Place]) {
        for x in 0..WIDTH {
            let mut column: Column = std::array::from_fn(|row| grid.0[row][x]);
            let rows: Vec<usize> = popped.iter().filter(|place| place.1 == x).map(|place| place.0).collect();
            let top = (0..VISIBLE_ROWS).take_while(|&row| !(self.falling)((row, x))).count();
            match self.fall {
                Fall::CellByCell(_) => rows.into_iter().for_each(|row| take_out(&mut column[..=row], Cell::EMPTY)),
                Fall::TopSmearsPopped => {
                    let top = column[0];
                    (0..VISIBLE_ROWS)
                        .filter(|row| rows.contains(row))
                        .for_each(|row| take_out(&mut column[..=row], top));
                }
                _ => {
                    rows.into_iter().for_each(|row| column[row] = Cell::EMPTY);
                    self.fall.let_fall(&mut column[top..]);
                }
            }
            (0..VISIBLE_ROWS).for_each(|row| grid.0[row][x] = column[row]);
        }
    }
}

impl Fall {
    fn let_fall(self, column: &mut [Cell]) {
        let Some(&top) = column.first() else { return };
        for row in 1..column.len() {
            let gap = if matches!(self, Self::SwapsOn | Self::OneCell) { column.len() - row } else { row };
            if column[gap] != Cell::EMPTY {
                continue;
            }
            match self {
                Self::SwapsOn => {
                    for above in (0..gap).rev() {
                        if column[above] != Cell::EMPTY {
                            column.swap(gap, above);
                        }
                    }
                }
                Self::OneCell | Self::OneSweep => column.swap(gap, gap - 1),
                _ => take_out(&mut column[..=gap], if self == Self::TopSmears { top } else { Cell::EMPTY }),
            }
        }
        if self == Self::TopStays {
            column[0] = top;
        }
    }
}

/// Takes out the last cell, lowers the others, and puts `top` above them.
fn take_out(cells: &mut [Cell], top: Cell) {
    cells.copy_within(..cells.len() - 1, 1);
    cells[0] = top;
}
