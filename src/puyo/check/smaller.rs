//! The smaller grids to try when a program fails on a grid.

use super::grid::Grid;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{Mask, VISIBLE_ROWS, WIDTH};

/// Legal grids with fewer puyo, fewest first. Trying them in order, and starting again from the first that fails, ends
/// at a grid from which no puyo can be taken.
pub fn smaller_grids(grid: &Grid) -> Vec<Grid> {
    let field = grid.field();
    let mut smaller = Vec::<Field>::new();
    let size = |field: &Field| field.occupied().count();
    let mut offer = |other: Field| {
        if size(&other) < size(&field) && !smaller.contains(&other) {
            smaller.push(other);
        }
    };

    // If the mistake shows late in the chain, the links before it are not needed.
    let mut later = field;
    while later.play_link().is_some() {
        offer(later);
    }
    cuts(field).into_iter().for_each(|cut| offer(field.without(cut).settled()));
    smaller.sort_by_key(size);
    smaller.into_iter().map(Grid::of).collect()
}

fn cuts(field: Field) -> Vec<Mask> {
    let mut cuts = Vec::new();
    let mut left = Mask::NONE;
    for column in Mask::COLUMNS {
        left = left | column;
        cuts.extend([column, left, Mask::FIELD - left]);
    }
    for rows in 1..VISIBLE_ROWS {
        let low = Mask::lowest_rows(rows);
        cuts.extend([low, Mask::FIELD - low, low - Mask::lowest_rows(rows - 1)]);
    }
    // Many groups only fill space, so try without each one.
    cuts.extend(field.groups_in(field.occupied()).map(|(_, group)| group));
    for cell in field.occupied().numbers() {
        let (puyo, column) = (Mask::numbered(cell), Mask::COLUMNS[cell % WIDTH]);
        cuts.extend([puyo, puyo | puyo.right(), column - Mask::lowest_rows(VISIBLE_ROWS - cell / WIDTH)]);
    }
    cuts
}
