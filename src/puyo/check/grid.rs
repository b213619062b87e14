//! A field as Baekjoon gives it: 12 rows of plain cells.

use serde::{Serialize, Serializer};

use crate::puyo::kernel::cell::Cell;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{VISIBLE_ROWS, WIDTH};

/// The rows, top first.
#[derive(Clone, Copy, PartialEq)]
pub struct Grid(pub [[Cell; WIDTH]; VISIBLE_ROWS]);

impl Grid {
    /// The field without its hidden row.
    pub fn of(field: Field) -> Self {
        let mut grid = Self([[Cell::EMPTY; WIDTH]; VISIBLE_ROWS]);
        grid.0.as_flattened_mut().copy_from_slice(&field.cells()[WIDTH..]);
        grid
    }

    pub fn field(&self) -> Field {
        Field::from_cells(self.0.as_flattened())
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.field().rows()[1..].to_vec().serialize(serializer)
    }
}
