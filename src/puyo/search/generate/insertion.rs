//! Pushing a group of four in among the puyo of a field.

use wide::u16x8;

use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{Mask, VISIBLE_ROWS, WIDTH};

/// The 19 shapes of four cells, as the bits of each column.
const SHAPES: [&[u16]; 19] = [
    &[0b1111],
    &[0b111, 0b001],
    &[0b111, 0b010],
    &[0b111, 0b100],
    &[0b001, 0b111],
    &[0b010, 0b111],
    &[0b100, 0b111],
    &[0b11, 0b11],
    &[0b011, 0b110],
    &[0b110, 0b011],
    &[0b11, 0b01, 0b01],
    &[0b11, 0b10, 0b10],
    &[0b01, 0b11, 0b01],
    &[0b10, 0b11, 0b10],
    &[0b01, 0b01, 0b11],
    &[0b10, 0b10, 0b11],
    &[0b01, 0b11, 0b10],
    &[0b10, 0b11, 0b01],
    &[1, 1, 1, 1],
];

/// A shape at a place in the field.
pub struct Insertion {
    pub cells: Mask,
    /// The cells under the shape, in its columns. They must be filled, and stay where they are.
    pub support: Mask,
    /// Multiplying a column by this shifts it up by the number of cells that the shape has in it.
    lift: u16x8,
    /// How far the shape's top is below the top of a 16-bit lane.
    pub depth: u32,
}

impl Insertion {
    /// The field with its columns lifted to leave the shape's cells empty, if it still fits the room.
    pub fn open(&self, field: Field, room: Mask) -> Option<Field> {
        let lift = |plane: Mask| (plane & self.support) | Mask((plane - self.support).0 * self.lift);
        // A puyo lifted past bit 15 is lost, but those under it are then outside the room, so the test still fails.
        (lift(field.occupied()) - room).is_empty().then(|| field.map(lift))
    }
}

/// Every shape at every visible place.
pub fn insertions() -> Vec<Insertion> {
    let mut insertions = Vec::new();
    for shape in SHAPES {
        for (left, bottom) in
            (0..=WIDTH - shape.len()).flat_map(|left| (0..VISIBLE_ROWS).map(move |bottom| (left, bottom)))
        {
            let (mut cells, mut support, mut lift) = ([0_u16; 8], [0; 8], [1; 8]);
            for (column, bits) in (left..).zip(shape) {
                cells[column] = bits << bottom;
                support[column] = (1 << cells[column].trailing_zeros()) - 1;
                lift[column] = 1 << bits.count_ones();
            }
            let depth = cells.iter().fold(0, |rows, column| rows | column).leading_zeros();
            let [cells, support, lift] = [cells, support, lift].map(u16x8::from_array);
            if (Mask(cells) - Mask::VISIBLE).is_empty() {
                insertions.push(Insertion { cells: Mask(cells), support: Mask(support), lift, depth });
            }
        }
    }
    insertions
}
