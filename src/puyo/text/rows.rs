//! Collects rows, and refuses those of the wrong width or number.

use super::glyph::Glyph;
use super::line;
use super::split::trim;
use crate::error::Reason;
use crate::puyo::kernel::cell::Cell;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{CELLS, WIDTH};
use crate::{Error, Result};

/// The rows read so far, top first.
#[derive(Default)]
pub struct Rows {
    cells: Vec<Cell>,
    /// A blank item of a list that came after some rows.
    gap: Option<Glyph>,
}

impl Rows {
    /// Adds a row given as a string of its own. Its faults are reported on `line`.
    #[cfg(target_arch = "wasm32")]
    pub fn push_text(&mut self, text: &str, line: usize) -> Result<()> {
        let glyphs = super::glyph::read(text, line);
        self.push_item(trim(&glyphs, "\n"), Glyph::empty_cell(line, 1))
    }

    /// Adds a row that is one item of a list, at `place`. Splitting text leaves blank items at the ends, which are passed
    /// over. Between rows, a blank one might stand for an empty row or for none.
    pub(super) fn push_item(&mut self, item: &[Glyph], place: Glyph) -> Result<()> {
        if trim(item, " ").is_empty() && !self.cells.is_empty() {
            self.gap = Some(place);
        }
        line::read_row(item, self)
    }

    /// Adds a row given as a string for each cell.
    #[cfg(target_arch = "wasm32")]
    pub fn push_cells(&mut self, cells: &[String], line: usize) -> Result<()> {
        let blank = Glyph::empty_cell(line, 1);
        let mut row = Vec::new();
        for (column, text) in (1..).zip(cells) {
            row.push(match super::glyph::read(text, line)[..] {
                [glyph] => Glyph { line, column, ..glyph },
                _ => return Err(Glyph { column, ..blank }.fault(Reason::UnevenCells)),
            });
        }
        if row.is_empty() {
            return Err(blank.fault(Reason::RowLength { cells: 0 }));
        }
        self.push(&row)
    }

    /// Adds a row of a glyph a cell, which must not be empty.
    pub(super) fn push(&mut self, row: &[Glyph]) -> Result<()> {
        if let Some(gap) = self.gap {
            return Err(gap.fault(Reason::BlankRow));
        }
        if self.cells.len() == CELLS {
            return Err(row[0].fault(Reason::TooManyRows));
        }
        for glyph in row {
            self.cells.push(Cell::from_letter(glyph.plain).ok_or_else(|| glyph.is_not_a_cell())?);
        }
        if row.len() != WIDTH {
            let place = row.get(WIDTH).copied().unwrap_or(row[row.len() - 1].next_place());
            return Err(place.fault(Reason::RowLength { cells: row.len() }));
        }
        Ok(())
    }

    /// Adds a run of cells that is one row, or a whole grid of 72 or 78 cells.
    pub(super) fn push_run(&mut self, run: &[Glyph]) -> Result<()> {
        let is_whole_grid = self.cells.is_empty() && [CELLS - WIDTH, CELLS].contains(&run.len());
        run.chunks(if is_whole_grid { WIDTH } else { run.len() }).try_for_each(|row| self.push(row))
    }

    pub fn finish(self) -> Result<Field> {
        if self.cells.is_empty() {
            return Err(Error::new(Reason::NoGrid).at(1, 1));
        }
        Ok(Field::from_cells(&self.cells))
    }
}
