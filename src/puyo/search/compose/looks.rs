//! How much a field looks as if someone had been building it: one pile, without towers, and its colors together.

use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{Mask, WIDTH};

/// Neighbouring columns of a pile differ by no more than this.
const MAX_RISE: u32 = 3;
/// A column that stands higher than this above both of its neighbours is a tower.
const MAX_PEAK: u32 = 1;
/// By its number of columns, the height above which a whole pile is a tower.
const MAX_HEIGHTS: [u32; WIDTH + 1] = [0, 0, 4, 5, 6, 8, 10];
/// The cost of a puyo that touches none of its kind, where a rise of one row between columns costs 1.
const LONER_COST: u32 = 3;

/// Lower is better.
pub fn flaws(field: &Field) -> u32 {
    rises(field).map(|rise| rise * rise).sum::<u32>() + LONER_COST * loners(field)
}

/// Whether a puzzle may start from this field.
pub fn is_tidy(field: &Field) -> bool {
    let (puyo, used, heights) = (field.occupied().count(), field.occupied().columns(), heights(field));
    let is_tower = |column: usize| heights[column] > heights[(column + 7) % 8].max(heights[column + 1]) + MAX_PEAK;
    let is_one_pile = rises(field).count() + 1 == used.count_ones() as usize;
    is_one_pile
        && heights.iter().all(|&height| height <= MAX_HEIGHTS[used.count_ones() as usize])
        && rises(field).all(|rise| rise <= MAX_RISE)
        && !(0..WIDTH).any(is_tower)
        && 3 * loners(field) <= puyo
}

/// The height of each column, and 0 for the two spare lanes.
fn heights(field: &Field) -> [u32; 8] {
    field.occupied().0.to_array().map(u16::count_ones)
}

/// The differences in height, from the first column that is in use to the last.
fn rises(field: &Field) -> impl Iterator<Item = u32> {
    let (used, heights) = (field.occupied().columns(), heights(field));
    (used.trailing_zeros() as usize..used.max(1).ilog2() as usize).map(move |at| heights[at].abs_diff(heights[at + 1]))
}

/// How many puyo touch none of their own kind.
fn loners(field: &Field) -> u32 {
    let (above, beside) = (field.matching(Mask::down), field.matching(Mask::left));
    let joined = above | above.up() | beside | beside.right() | (field.garbage() & field.garbage().sides().any());
    (field.occupied() - joined).count()
}
