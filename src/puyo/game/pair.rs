//! Where a pair can go.

use serde::{Serialize, Serializer};

use crate::Result;
use crate::error::Reason;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{HEIGHT, Mask, VISIBLE_ROWS, WIDTH};

/// Pairs appear here (from 0), and the game ends when it is filled to the top visible row.
pub const SPAWN_COLUMN: usize = 2;
pub const DEATH_CELL: Mask = Mask::cell(SPAWN_COLUMN, VISIBLE_ROWS - 1);

const ALL_COLUMNS: u32 = (1 << WIDTH) - 1;

/// Where a pair's child lies, seen from its axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Above.
    Up,
    /// In the next column.
    Right,
    /// Below.
    Down,
    /// In the previous column.
    Left,
}

/// One of the 22 ways to place a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// 8 x direction + the axis's column from 0, which is also its bit in a `Placements`.
    bit: u8,
}

/// A set of placements: a byte for each direction, and in it a bit for each column of the axis.
#[derive(Clone, Copy, Default)]
pub struct Placements(u32);

impl Direction {
    /// In the order that puyop and Ishikawa number them.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    pub(crate) const NAMES: [&str; 4] = ["up", "right", "down", "left"];
}

impl Serialize for Direction {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Direction", *self as u32, Self::NAMES[*self as usize])
    }
}

impl Placement {
    /// With the axis in `column`, from 1 at the left.
    ///
    /// # Errors
    ///
    /// Both halves must be inside the field.
    pub fn new(column: usize, child: Direction) -> Result<Self> {
        if !(1..=WIDTH).contains(&column) || matches!((column, child), (1, Direction::Left) | (WIDTH, Direction::Right))
        {
            return Err(Reason::PairOutside { column }.of("column"));
        }
        Ok(Self { bit: 8 * child as u8 + column as u8 - 1 })
    }

    /// The axis's column, from 1 at the left.
    pub fn column(self) -> usize {
        usize::from(self.bit % 8) + 1
    }

    /// Where the child lies.
    pub fn child(self) -> Direction {
        Direction::ALL[usize::from(self.bit / 8 % 4)]
    }

    /// The child's column, from 1 at the left.
    pub(crate) fn child_column(self) -> usize {
        self.column() + [1, 2, 1, 0][self.child() as usize] - 1
    }

    /// The settled field with the pair landed on it.
    #[inline(always)]
    pub(crate) fn land(self, field: Field, [axis, child]: [Color; 2]) -> Field {
        let [first, second] = if self.child() == Direction::Down { [child, axis] } else { [axis, child] };
        field.with_dropped(self.column() - 1, first).with_dropped(self.child_column() - 1, second)
    }
}

impl Placements {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::within(ALL_COLUMNS, ALL_COLUMNS);
    /// Those that differ for a pair of one color.
    pub const UP_OR_RIGHT: Self = Self(Self::ALL.0 & 0xffff);
    /// Stands for the one way that nuisance falls.
    pub const FIRST: Self = Self(1);

    /// Those that a pair can get to on a settled field, by the rule that published puzzles assume.
    #[inline(always)]
    pub fn reachable(field: &Field) -> Self {
        let at_least = |height: usize| field.occupied().columns_in_row(height - 1);
        let walls = at_least(VISIBLE_ROWS);
        if walls == 0 {
            return Self::ALL;
        }
        let mut open = open_columns(walls);
        let beside_spawn = 0b101 << (SPAWN_COLUMN - 1);
        let can_lift = open & at_least(VISIBLE_ROWS - 1) != 0 || walls & beside_spawn == beside_spawn;
        if can_lift {
            open = open_columns(at_least(HEIGHT));
        }
        Self::within(open, open & !walls)
    }

    /// Those that may pop something, on a settled field where nothing pops yet.
    #[inline(always)]
    pub fn popping(field: &Field, [axis, child]: [Color; 2]) -> Self {
        let (first, second) = (field.surface(), field.surface().up());
        if axis == child {
            // The halves help each other, so anything that touches their color may pop.
            let touching = field.all_of(axis).sides().any();
            let (low, high) = ((touching & first).columns(), (touching & second).columns());
            return Self::by_direction([low | high, low | low >> 1, low | high, low | low << 1]);
        }
        let (axis, child) = (field.completing(axis), field.completing(child));
        let (axis_low, child_low) = ((axis & first).columns(), (child & first).columns());
        let (axis_high, child_high) = ((axis & second).columns(), (child & second).columns());
        Self::by_direction([
            axis_low | child_high,
            axis_low | child_low >> 1,
            axis_high | child_low,
            axis_low | child_low << 1,
        ])
    }

    pub fn contains(self, placement: Placement) -> bool {
        self.0 >> placement.bit & 1 == 1
    }

    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    const fn within(open: u32, open_for_child_down: u32) -> Self {
        Self::by_direction([open, open & open >> 1, open_for_child_down, open & open << 1])
    }

    const fn by_direction([up, right, down, left]: [u32; 4]) -> Self {
        Self(up | right << 8 | down << 16 | left << 24)
    }
}

impl From<Placement> for Placements {
    fn from(placement: Placement) -> Self {
        Self(1 << placement.bit)
    }
}

impl Iterator for Placements {
    type Item = Placement;

    #[inline(always)]
    fn next(&mut self) -> Option<Placement> {
        let placement = (self.0 != 0).then_some(Placement { bit: self.0.trailing_zeros() as u8 });
        self.0 &= self.0.wrapping_sub(1);
        placement
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

impl ExactSizeIterator for Placements {}

/// Going outward from the spawn column, a wall closes itself and every column beyond it.
fn open_columns(walls: u32) -> u32 {
    let is_open = |column: &usize| walls >> column & 1 == 0;
    let leftward = (0..=SPAWN_COLUMN).rev().take_while(is_open);
    leftward.chain((SPAWN_COLUMN..WIDTH).take_while(is_open)).fold(0, |open, column| open | 1 << column)
}
