//! Where a pair can go.

use serde::Serialize;

use crate::Result;
use crate::error::Reason;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{HEIGHT, Mask, VISIBLE_ROWS, WIDTH};

/// Pairs appear here (from 0), and the game ends when it is filled to the top visible row.
pub const SPAWN_COLUMN: usize = 2;
pub const DEATH_CELL: Mask = Mask::cell(SPAWN_COLUMN, VISIBLE_ROWS - 1);

const ALL_COLUMNS: u32 = (1 << WIDTH) - 1;

/// For each placement, four masks that are a column or nothing: where the axis lands on the surface, where it lands one
/// higher, and the same two for the child.
static LANDINGS: [[Mask; 4]; 32] = {
    let (mut landings, mut column, none) = ([[Mask::NONE; 4]; 32], 0, Mask::NONE);
    while column < WIDTH {
        let own = Mask::COLUMNS[column];
        landings[column] = [own, none, none, own];
        landings[8 + column] = [own, none, Mask::COLUMNS[(column + 1) % WIDTH], none];
        landings[16 + column] = [none, own, own, none];
        landings[24 + column] = [own, none, Mask::COLUMNS[(column + WIDTH - 1) % WIDTH], none];
        column += 1;
    }
    landings
};

/// The colors of the axis and the child.
pub type Pair = [Color; 2];

/// Where a pair's child lies, seen from its axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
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

    /// Turned clockwise.
    pub(crate) fn turned(self, quarter_turns: usize) -> Self {
        Self::ALL[(self as usize + quarter_turns) % 4]
    }
}

impl Placement {
    /// With the axis in `column`, from 1 at the left.
    ///
    /// # Errors
    ///
    /// Both halves must be inside the field.
    pub fn new(column: usize, child: Direction) -> Result<Self> {
        let placement = Self::within_walls(column, child);
        if placement.column() == column { Ok(placement) } else { Err(Reason::PairOutside { column }.of("column")) }
    }

    /// The wall kick: a pair that would stick out of the field is pushed back in.
    pub(crate) fn within_walls(column: usize, child: Direction) -> Self {
        let (first, last) = (1 + usize::from(child == Direction::Left), WIDTH - usize::from(child == Direction::Right));
        Self { bit: 8 * child as u8 + column.clamp(first, last) as u8 - 1 }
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
    #[inline(always)]
    pub(crate) fn child_column(self) -> usize {
        self.column() + [1, 2, 1, 0][self.child() as usize] - 1
    }

    /// A number below 32 that is different for each placement.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.bit % 32)
    }

    /// The placement whose `index` is in the low five bits.
    pub(crate) fn from_index(index: usize) -> Self {
        Self { bit: (index % 32) as u8 }
    }

    /// The placements that lie within `columns`, a bit for each, and share no column with this one.
    #[inline(always)]
    pub(crate) fn apart_within(self, columns: u32) -> Placements {
        let open = ALL_COLUMNS & columns & !(1 << (self.column() - 1) | 1 << (self.child_column() - 1));
        Placements::within(open, open)
    }

    /// Where the axis and the child come to rest on this surface.
    #[inline(always)]
    pub(crate) fn cells(self, surface: Mask) -> [Mask; 2] {
        let ([axis_low, axis_high, child_low, child_high], above) = (LANDINGS[self.index()], surface.up());
        [(surface & axis_low) | (above & axis_high), (surface & child_low) | (above & child_high)]
    }

    /// The settled field with the pair landed on it.
    #[inline(always)]
    pub(crate) fn land(self, field: Field, [axis, child]: [Color; 2]) -> Field {
        let cells = self.cells(field.surface());
        field.with(cells[0], axis).with(cells[1], child)
    }
}

impl Placements {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::within(ALL_COLUMNS, ALL_COLUMNS);
    /// The placements that give different fields for a pair of one color.
    const UP_OR_RIGHT: Self = Self(Self::ALL.0 & 0xffff);
    /// One arbitrary placement, which stands for the only way that nuisance can fall.
    pub const FIRST: Self = Self(1);

    /// The placements that a pair can get to on a settled field, by the rule that published puzzles assume.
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

    /// The reachable placements that give different fields.
    #[inline(always)]
    pub fn distinct(field: &Field, [axis, child]: [Color; 2]) -> Self {
        Self::reachable(field).among(if axis == child { Self::UP_OR_RIGHT } else { Self::ALL })
    }

    /// The placements that may pop something, on a settled field where nothing pops yet. They may be unreachable. For a
    /// pair of two colors, each of them does pop.
    #[inline(always)]
    pub fn popping(field: &Field, [axis, child]: [Color; 2]) -> Self {
        if axis == child {
            Self::popping_alike(field.surface(), field.all_of(axis))
        } else {
            Self::completing(field.surface(), [field.all_of(axis).completing(), field.all_of(child).completing()])
        }
    }

    /// `popping` for a pair of one color, given the puyo of that color. A group needs two of those, so either one half
    /// touches two, or each half touches one.
    #[inline(always)]
    pub fn popping_alike(surface: Mask, puyo: Mask) -> Self {
        let (first, second, touching) = (surface, surface.up(), puyo.sides());
        let (one, two) = (touching.any(), touching.two_or_more() | (puyo & touching.any()).sides().any());
        let (one_low, two_low) = ((one & first).columns(), (two & first).columns());
        let upright = two_low | (two & second).columns() | (one_low & (one & second).columns());
        Self::by_direction([upright, two_low | two_low >> 1 | (one_low & one_low >> 1), 0, 0])
    }

    /// The placements that land the axis in the first set of cells, or the child in the second.
    #[inline(always)]
    pub fn completing(surface: Mask, [axis, child]: [Mask; 2]) -> Self {
        let (first, second) = (surface, surface.up());
        let (axis_low, child_low) = ((axis & first).columns(), (child & first).columns());
        let (axis_high, child_high) = ((axis & second).columns(), (child & second).columns());
        Self::by_direction([
            axis_low | child_high,
            axis_low | child_low >> 1,
            axis_high | child_low,
            axis_low | child_low << 1,
        ])
    }

    /// The flat placements whose halves land at different heights, which costs time in a real game.
    #[inline(always)]
    pub fn splitting(field: &Field) -> Self {
        let uneven = (field.occupied() ^ field.occupied().left()).columns();
        Self::by_direction([0, uneven, 0, uneven << 1]).among(Self::ALL)
    }

    /// A bit for each column that has the placement with its child up.
    pub fn upright_columns(self) -> u32 {
        self.0 & ALL_COLUMNS
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn contains(self, placement: Placement) -> bool {
        self.0 >> placement.bit & 1 == 1
    }

    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn with(self, placement: Placement) -> Self {
        self.with_if(placement, true)
    }

    pub fn with_if(self, placement: Placement, is_in: bool) -> Self {
        Self(self.0 | u32::from(is_in) << placement.bit)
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
#[inline(always)]
fn open_columns(walls: u32) -> u32 {
    let up_to_spawn = (2 << SPAWN_COLUMN) - 1;
    let (left, right) = (walls & up_to_spawn, (walls | 1 << WIDTH) & !(up_to_spawn >> 1));
    let closed_left = left | left >> 1 | left >> 2;
    ((right & right.wrapping_neg()) - 1) & !closed_left
}
