//! Cells as players count them.

use serde::Serialize;

use super::mask::{HEIGHT, Mask, WIDTH};

/// A cell of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Place {
    /// From 1 at the left.
    pub column: usize,
    /// From 1 at the floor.
    pub row: usize,
}

pub fn places(cells: Mask) -> Vec<Place> {
    cells.numbers().into_iter().map(|cell| Place { column: cell % WIDTH + 1, row: HEIGHT - cell / WIDTH }).collect()
}
