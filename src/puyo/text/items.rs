//! A grid given as an array. Each item is a row, so nothing here is passed over as a title.

use super::glyph::{self, Glyph, trim};
use super::row::{Row, not_a_cell, read_rows};
use crate::Result;
use crate::error::Reason;
use crate::puyo::kernel::cell::Cell;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{CELLS, WIDTH};

/// The rows so far, top first. A fault has its item's number as its line.
#[derive(Default)]
pub struct Items {
    cells: Vec<Cell>,
    /// The last blank item after a row. Splitting a text leaves such items at its end, which is harmless. One between
    /// rows is refused, since it may or may not mean an empty row.
    blank_line: Option<usize>,
}

impl Items {
    pub fn push_text(&mut self, text: &str, line: usize) -> Result<()> {
        match &read_rows(trim(&glyph::read(text, line), glyph::BREAKS))?[..] {
            [] => self.blank_line = (!self.cells.is_empty()).then_some(line),
            [Row { spare_delimiter: Some(spare), .. }] => {
                return Err(spare.fault(Reason::RowLength { cells: WIDTH + 1 }));
            }
            [row] => self.push(&row.cells, line)?,
            [_, second, ..] => return Err(second.place.fault(Reason::UnevenCells)),
        }
        Ok(())
    }

    pub fn push_cells(&mut self, cells: &[String], line: usize) -> Result<()> {
        let cell = |(column, text): (usize, &String)| match glyph::read(text, line)[..] {
            [glyph] => Cell::from_letter(glyph.plain).ok_or_else(|| not_a_cell(&Glyph { column, ..glyph })),
            _ => Err(Reason::UnevenCells.at(line, column)),
        };
        let row = (1..).zip(cells).map(cell).collect::<Result<Vec<_>>>()?;
        if row.len() != WIDTH {
            return Err(Reason::RowLength { cells: row.len() }.at(line, row.len().min(WIDTH) + 1));
        }
        self.push(&row, line)
    }

    fn push(&mut self, row: &[Cell], line: usize) -> Result<()> {
        if let Some(blank_line) = self.blank_line {
            return Err(Reason::BlankRow.at(blank_line, 1));
        }
        if self.cells.len() == CELLS {
            return Err(Reason::TooManyRows.at(line, 1));
        }
        self.cells.extend(row);
        Ok(())
    }

    pub fn finish(self) -> Result<Field> {
        if self.cells.is_empty() {
            return Err(Reason::NoGrid.at(1, 1));
        }
        Ok(Field::from_cells(&self.cells))
    }
}
