//! Sets of cells. A set is one 128-bit vector, with a 16-bit lane for each column and a bit for each row.
//!
//! ```text
//!          lane  0 1 2 3 4 5   6 7
//! bit 12         h h h h h h   - -     h  the hidden row
//! bit 11         v v v v v v   - -     v  the visible rows
//!  ...           . . . . . .   - -     -  never part of a field, so that a set
//! bit 0          v v v v v v   - -        moved sideways cannot wrap round
//! ```
//!
//! Inside the engine, columns and rows count from 0 at the bottom left.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use bytemuck::cast;
use wide::u16x8;

pub const WIDTH: usize = 6;
pub const VISIBLE_ROWS: usize = 12;
pub const HEIGHT: usize = VISIBLE_ROWS + 1;
pub const CELLS: usize = WIDTH * HEIGHT;

/// A set of cells. `a - b` is the cells of `a` that are not in `b`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mask(pub u16x8);

impl Mask {
    pub const NONE: Self = Self::lowest_rows(0);
    pub const VISIBLE: Self = Self::lowest_rows(VISIBLE_ROWS);
    pub const FIELD: Self = Self::lowest_rows(HEIGHT);

    /// Each whole column.
    pub const COLUMNS: [Self; WIDTH] = {
        let (mut columns, mut column) = ([Self::NONE; WIDTH], 0);
        while column < WIDTH {
            columns[column] = Self::in_column(column, (1 << HEIGHT) - 1);
            column += 1;
        }
        columns
    };

    pub const fn lowest_rows(rows: usize) -> Self {
        let bits = (1 << rows) - 1;
        Self(u16x8::from_array([bits, bits, bits, bits, bits, bits, 0, 0]))
    }

    pub const fn in_column(column: usize, rows: u16) -> Self {
        let mut lanes = [0; 8];
        lanes[column] = rows;
        Self(u16x8::from_array(lanes))
    }

    pub const fn cell(column: usize, row: usize) -> Self {
        Self::in_column(column, 1 << row)
    }

    /// The cell with this number in reading order, from the top left of the hidden row.
    pub const fn numbered(cell: usize) -> Self {
        Self::cell(cell % WIDTH, HEIGHT - 1 - cell / WIDTH)
    }

    /// The numbers of these cells in reading order.
    pub fn numbers(self) -> Vec<usize> {
        (0..CELLS).filter(|&cell| self.meets(Self::numbered(cell))).collect()
    }

    /// Each of these cells alone, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Self> {
        self.numbers().into_iter().map(Self::numbered)
    }

    /// These cells, and every cell of the field above one of them.
    pub fn and_above(self) -> Self {
        Self(self.0 | (u16x8::ZERO - self.0)) & Self::FIELD
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        #[cfg(target_feature = "simd128")]
        return !std::arch::wasm32::v128_any_true(self.0.into());
        #[cfg(not(target_feature = "simd128"))]
        return self == Self::NONE;
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        cast::<_, u128>(self.0).count_ones()
    }

    /// A bit for each column that has a cell of this set, the leftmost lowest.
    #[inline(always)]
    pub fn columns(self) -> u32 {
        self.0.simd_eq(u16x8::ZERO).to_bitmask() ^ 0xff
    }

    /// The columns, as in `columns`, that have a cell of this set in `row`.
    #[inline(always)]
    pub fn columns_in_row(self, row: usize) -> u32 {
        (self.0 << (15 - row as u32)).to_bitmask()
    }

    #[inline(always)]
    pub fn up(self) -> Self {
        Self(self.0 + self.0)
    }

    #[inline(always)]
    pub fn down(self) -> Self {
        Self(self.0 >> 1_u32)
    }

    #[inline(always)]
    pub fn left(self) -> Self {
        self.rotate_lanes::<1>()
    }

    #[inline(always)]
    pub fn right(self) -> Self {
        self.rotate_lanes::<7>()
    }

    /// The set moved one cell in each of the four directions. These may stick out of the field.
    #[inline(always)]
    pub fn sides(self) -> Sides {
        Sides([self.up(), self.down(), self.left(), self.right()])
    }

    /// The parts of this set that are joined by edges.
    pub fn groups(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let bits: u128 = cast(self.0);
            let (mut group, mut grown) = (Self::NONE, Self(cast(bits & bits.wrapping_neg())));
            while grown != group {
                (group, grown) = (grown, (grown | grown.sides().any()) & self);
            }
            self = self - group;
            (!group.is_empty()).then_some(group)
        })
    }

    /// The mean of two sets, each column read as a number. Their sum must be even.
    #[inline(always)]
    pub fn mean(self, other: Self) -> Self {
        // `wide` has no averaging instruction, and this one makes falling a third cheaper.
        #[cfg(target_feature = "simd128")]
        return Self(std::arch::wasm32::u16x8_avgr(self.0.into(), other.0.into()).into());
        #[cfg(not(target_feature = "simd128"))]
        return Self(self.0 + other.0).down();
    }

    #[inline(always)]
    fn rotate_lanes<const BY: usize>(self) -> Self {
        let lanes = self.0.to_array();
        Self(u16x8::from_array(std::array::from_fn(|lane| lanes[(lane + BY) % 8])))
    }
}

/// Four sets, one for each side of a cell, to count how many of them a cell is in.
#[derive(Clone, Copy)]
pub struct Sides(pub [Mask; 4]);

impl Sides {
    #[inline(always)]
    pub fn any(self) -> Mask {
        let [a, b, c, d] = self.0;
        (a | b) | (c | d)
    }

    #[inline(always)]
    pub fn two_or_more(self) -> Mask {
        let [a, b, c, d] = self.0;
        ((a & b) | (c & d)) | ((a | b) & (c | d))
    }

    #[inline(always)]
    pub fn three_or_more(self) -> Mask {
        let [a, b, c, d] = self.0;
        ((a & b) | (c & d)) & ((a | b) & (c | d))
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, |$a:ident, $b:ident| $lanes:expr) => {
        impl $operator for Mask {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self($b): Self) -> Self {
                let $a = self.0;
                Self($lanes)
            }
        }
    };
}
set_operator!(BitAnd, bitand, |a, b| a & b);
set_operator!(BitOr, bitor, |a, b| a | b);
set_operator!(BitXor, bitxor, |a, b| a ^ b);
set_operator!(Sub, sub, |a, b| a & !b);
