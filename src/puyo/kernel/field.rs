//! The field as three bit planes, and gravity.

use std::fmt;

use serde::{Serialize, Serializer};
use wide::u16x8;

use super::cell::Cell;
use super::mask::{CELLS, Mask, WIDTH};

/// How many gaps of each column are closed between tests for having settled.
const GAPS_A_ROUND: usize = 4;

/// For each cell code, the planes of a field that is full of it.
static FULL_OF: [[Mask; 3]; 8] = {
    let (mut planes, mut index) = ([[Mask::NONE; 3]; 8], 0);
    while index < 24 {
        if (index / 3) >> (index % 3) & 1 == 1 {
            planes[index / 3][index % 3] = Mask::FIELD;
        }
        index += 1;
    }
    planes
};

/// A field of 6 columns and 13 rows, which is written as its rows, top first.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(type = "string[]"))]
pub struct Field {
    /// Plane `i` holds the cells whose code has bit `i` set.
    pub(crate) planes: [Mask; 3],
}

impl Field {
    /// The 13 rows, top first, in the letters `.RGBYPOH`.
    pub fn rows(&self) -> Vec<String> {
        let letters = self.cells().map(|cell| cell.letter() as u8);
        letters.chunks(WIDTH).map(|row| String::from_utf8_lossy(row).into_owned()).collect()
    }

    /// The field after every floating puyo has fallen.
    ///
    /// Adding 1 to a column's occupied bits carries through the puyo that rest on the floor, and so marks them off.
    /// Everything above them must halve, to move down a row: that is the mean of the column and its resting part.
    ///
    /// ```text
    /// occupied   + 1   resting   mean
    ///    1        1       0       0
    ///    1        1       0       1
    ///    0        1       0       1
    ///    1        0       1       1     <- the floor
    /// ```
    #[must_use]
    #[inline(always)]
    pub fn settled(mut self) -> Self {
        let mut occupied = self.occupied();
        loop {
            for _ in 0..GAPS_A_ROUND {
                let carried = plus_one(occupied);
                self = self.map(|plane| plane.mean(plane - carried));
                occupied = occupied.mean(occupied - carried);
            }
            if !occupied.meets(plus_one(occupied)) {
                return self;
            }
        }
    }

    /// From at most 78 cells in reading order, the last at the bottom right.
    pub(crate) fn from_cells(cells: &[Cell]) -> Self {
        let numbers = (0..CELLS).rev();
        numbers.zip(cells.iter().rev()).fold(Self::default(), |field, (at, &cell)| field.with(Mask::numbered(at), cell))
    }

    /// The cells in reading order.
    pub(crate) fn cells(&self) -> [Cell; CELLS] {
        std::array::from_fn(|cell| self.cell_at(Mask::numbered(cell)))
    }

    /// What is in `cells`, which must all hold the same.
    pub(crate) fn cell_at(&self, cells: Mask) -> Cell {
        Cell::from_code(self.planes.iter().rev().fold(0, |code, plane| 2 * code + u8::from(plane.meets(cells))))
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Mask {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// Nuisance and hard puyo.
    #[inline(always)]
    pub(crate) fn garbage(&self) -> Mask {
        self.planes[1] & self.planes[2]
    }

    #[inline(always)]
    pub(crate) fn colored(&self) -> Mask {
        self.occupied() - self.garbage()
    }

    #[inline(always)]
    pub(crate) fn all_of(&self, cell: impl Into<Cell>) -> Mask {
        Mask::FIELD - self.differences(&Self { planes: FULL_OF[usize::from(cell.into().code())] })
    }

    /// The colored puyo that meet their own color when a copy of the field is moved by `shift`.
    #[inline(always)]
    pub(crate) fn matching(&self, shift: impl Fn(Mask) -> Mask) -> Mask {
        self.colored() - self.differences(&self.map(shift))
    }

    #[inline(always)]
    pub(crate) fn bits(&self) -> [u64; 6] {
        bytemuck::cast([self.planes[0].0, self.planes[1].0, self.planes[2].0])
    }

    /// The cells in which two fields differ.
    #[inline(always)]
    pub(crate) fn differences(&self, other: &Self) -> Mask {
        let [a, b] = [self.planes, other.planes];
        (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2])
    }

    #[inline(always)]
    pub(crate) fn has_floating(&self) -> bool {
        self.occupied().meets(plus_one(self.occupied()))
    }

    /// The lowest empty cell of each column that has one, in a settled field.
    #[inline(always)]
    pub(crate) fn surface(&self) -> Mask {
        self.occupied().surface()
    }

    /// With `cell` put into `cells`, which must be empty.
    #[inline(always)]
    pub(crate) fn with(self, cells: Mask, cell: impl Into<Cell>) -> Self {
        let full = &FULL_OF[usize::from(cell.into().code())];
        Self { planes: std::array::from_fn(|bit| self.planes[bit] | (full[bit] & cells)) }
    }

    #[inline(always)]
    pub(crate) fn without(self, cells: Mask) -> Self {
        self.map(|plane| plane - cells)
    }

    /// With `cell` dropped on a column of a settled field. Above the hidden row it vanishes.
    #[inline(always)]
    pub(crate) fn with_dropped(self, column: usize, cell: impl Into<Cell>) -> Self {
        self.with(self.surface() & Mask::COLUMNS[column], cell)
    }

    #[inline(always)]
    pub(crate) fn map(self, change: impl Fn(Mask) -> Mask) -> Self {
        let [a, b, c] = self.planes;
        Self { planes: [change(a), change(b), change(c)] }
    }
}

impl Mask {
    /// The surface of a settled field that occupies these cells.
    #[inline(always)]
    pub fn surface(self) -> Self {
        plus_one(self) & Self::FIELD
    }
}

#[inline(always)]
fn plus_one(columns: Mask) -> Mask {
    Mask(columns.0 + u16x8::splat(1))
}

impl fmt::Display for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.rows().join("/"))
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}
