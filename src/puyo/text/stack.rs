//! Stacks rows into one grid, and refuses to stack two grids.
//!
//! Whatever stands between the rows of one grid is alike all the way down. A gap with more in it than the plainest one
//! has, such as a blank line or another bracket, is a seam.

use super::glyph::{BLACK_SQUARES, CLOSING, ESCAPED_BREAK, Glyph, JOIN, OPENING, WHITE_SQUARES};
use super::row::{Row, not_a_cell};
use crate::Result;
use crate::error::Reason;
use crate::puyo::kernel::cell::Cell;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{HEIGHT, VISIBLE_ROWS, WIDTH};

#[derive(Default)]
pub struct Stack {
    /// Top first, each with the gap above it.
    rows: Vec<(Gap, Row)>,
    gap: Gap,
    open: Vec<Glyph>,
    unopened: Option<Glyph>,
    /// The first line that would be a row if digits were colors.
    digits: Option<Glyph>,
    last_mark: Option<char>,
}

#[derive(Clone, Copy, Default)]
struct Gap {
    /// Only breaks outside a list count, since a list may wrap anywhere.
    has_line_break: bool,
    blank_lines: u32,
    escaped_breaks: u32,
    slashes: u32,
    brackets: u32,
    quotes: u32,
    labels: u32,
    joins_literals: bool,
    is_in_list: bool,
    prose: Option<Glyph>,
}

impl Gap {
    /// The counts to compare gaps by, starting with the surest sign of a second grid.
    fn contents(self) -> [u32; 6] {
        let unless_joined = |count: u32| if self.joins_literals { 0 } else { count };
        let (line_break, quotes) = (unless_joined(self.has_line_break.into()), unless_joined(self.quotes));
        [self.blank_lines, self.labels, line_break, self.brackets, quotes, self.escaped_breaks]
    }

    fn is_only_a_space(self) -> bool {
        !self.has_line_break && !self.joins_literals && self.escaped_breaks + self.slashes + self.brackets == 0
    }
}

impl Stack {
    pub fn add_row(&mut self, row: Row) {
        self.gap.is_in_list = !self.open.is_empty();
        self.rows.push((std::mem::take(&mut self.gap), row));
        self.last_mark = None;
    }

    pub fn add_label(&mut self) {
        self.gap.labels += 1;
    }

    pub fn add_prose(&mut self, letters: Vec<Glyph>) {
        self.gap.prose = self.gap.prose.or(letters.iter().copied().find(|glyph| !glyph.is_cell()));
        if letters.len().is_multiple_of(WIDTH) && letters.iter().all(|glyph| glyph.plain.is_ascii_digit()) {
            self.digits = self.digits.or(letters.first().copied());
        }
        self.last_mark = None;
    }

    pub fn add_mark(&mut self, mark: Glyph) {
        let gap = &mut self.gap;
        match mark.plain {
            '\n' => {
                gap.has_line_break |= self.open.is_empty();
                gap.blank_lines += u32::from(self.last_mark == Some('\n'));
            }
            ESCAPED_BREAK => gap.escaped_breaks += 1,
            JOIN => gap.joins_literals = true,
            '/' => gap.slashes += 1,
            '"' => gap.quotes += 1,
            _ => gap.brackets += 1,
        }
        if mark.is_any(OPENING) {
            self.open.push(mark);
        } else if mark.is_any(CLOSING) && self.open.pop().is_none() && mark.plain == ']' && self.gap.prose.is_none() {
            self.unopened = Some(mark);
        }
        self.last_mark = Some(mark.plain);
    }

    pub fn finish(mut self) -> Result<Field> {
        let Some((_, last)) = self.rows.last() else {
            return Err(self.digits.map_or(Reason::NoGrid.at(1, 1), |digit| not_a_cell(&digit)));
        };
        let holds_rows = |bracket: &&Glyph| bracket.plain == '[' && bracket.place() < last.place.place();
        if let Some(bracket) = self.open.iter().find(holds_rows).or(self.unopened.as_ref()) {
            return Err(bracket.fault(Reason::Unclosed));
        }
        let height = self.drop_blank_rows();
        self.check_gaps(height)?;
        self.check_empty_squares()?;
        self.check_spare_delimiters()?;
        if let Some((_, row)) = self.rows.get(HEIGHT) {
            return Err(row.place.fault(Reason::TooManyRows));
        }
        Ok(Field::from_cells(&self.rows.iter().flat_map(|(_, row)| row.cells).collect::<Vec<_>>()))
    }

    /// Drops a spreadsheet's blank rows above and below the grid, and also within it if the grid writes its empty cells
    /// out. Gives the grid's height, counting the blank rows above it if they were meant as empty rows.
    fn drop_blank_rows(&mut self) -> usize {
        let written = || self.rows.iter().map(|(_, row)| row).filter(|row| !row.written.is_empty());
        let spells_empty =
            written().any(|row| row.cells.contains(&Cell::EMPTY)) && written().all(|row| row.written.len() == WIDTH);
        let are_rows = !spells_empty && written().all(|row| row.is_delimited);
        let first = self.rows.iter().position(|(_, row)| !row.written.is_empty()).unwrap_or(0);
        let end = self.rows.iter().rposition(|(_, row)| !row.written.is_empty()).map_or(0, |last| last + 1);
        let mut dropped = Gap::default();
        for (mut gap, row) in std::mem::take(&mut self.rows).into_iter().take(end).skip(first) {
            (gap.blank_lines, gap.prose) = (gap.blank_lines + dropped.blank_lines, dropped.prose.or(gap.prose));
            dropped = Gap::default();
            if are_rows || !row.written.is_empty() {
                self.rows.push((gap, row));
            } else {
                dropped = Gap { blank_lines: gap.blank_lines + 1, ..gap };
            }
        }
        self.rows.len() + if are_rows { first } else { 0 }
    }

    fn check_gaps(&self, height: usize) -> Result<()> {
        let rows = &self.rows;
        let gaps = || rows.iter().map(|&(gap, _)| gap).enumerate().skip(1);
        let plainest = gaps().map(|(_, gap)| gap.contents()).min().unwrap_or_default();
        let several = |index: usize| Err(rows[index].1.place.fault(Reason::SeveralGrids));
        let has_lines = gaps().any(|(_, gap)| gap.has_line_break);
        let is_whole = (VISIBLE_ROWS..=HEIGHT).contains(&height);

        // Each seam is given by the index of the row below it.
        let mut seams = Vec::new();
        for (index, gap) in gaps() {
            let is_seam = gap.contents().iter().zip(plainest).any(|(&count, least)| count > least);
            match gap.prose {
                Some(glyph) if index == 1 || index + 1 == rows.len() => return Err(not_a_cell(&glyph)),
                Some(_) => return several(index),
                None if has_lines && gap.is_only_a_space() && !gap.is_in_list => return several(index),
                None if gap.is_in_list && gap.quotes == 4 && gap.brackets == 0 && !gap.joins_literals => {
                    return Err(rows[index].1.place.fault(Reason::BlankRow));
                }
                None if is_seam => seams.push(index),
                None if !is_whole && rows[index].1.written.is_empty() => seams.extend([index, index + 1]),
                None => {}
            }
        }

        let starts = [&[0], &seams[..]].concat();
        let ends = seams.iter().copied().chain([rows.len()]);
        let second_block = starts.into_iter().zip(ends).filter(|&(start, end)| end >= start + 2).nth(1);
        let floats = |&seam: &usize| {
            let mut columns = rows[seam - 1].1.cells.into_iter().zip(rows[seam].1.cells);
            rows[seam - 1].1.written.is_empty()
                || columns.any(|(above, below)| above != Cell::EMPTY && below == Cell::EMPTY)
        };
        match second_block {
            Some((start, _)) if !is_whole || seams.iter().any(floats) => several(start),
            _ => Ok(()),
        }
    }

    /// A delimiter after the sixth cell is allowed only if the first column is in use. Otherwise the row may have seven
    /// columns, of which the first is the extra one.
    fn check_spare_delimiters(&self) -> Result<()> {
        let rows = || self.rows.iter().map(|(_, row)| row);
        let is_clear = rows().any(|row| row.place.is_cell())
            && rows().all(|row| row.spare_delimiter.is_some() || row.written.len() == WIDTH);
        let spare = rows().find_map(|row| row.spare_delimiter).filter(|_| !is_clear);
        spare.map_or(Ok(()), |spare| Err(spare.fault(Reason::RowLength { cells: WIDTH + 1 })))
    }

    /// Refuses a grid with both black and white squares, since one kind probably means nuisance.
    fn check_empty_squares(&self) -> Result<()> {
        let find = |shade: &str| {
            self.rows.iter().flat_map(|(_, row)| &row.written).find(|glyph| shade.contains(glyph.written))
        };
        let both = find(BLACK_SQUARES).and(find(WHITE_SQUARES));
        both.map_or(Ok(()), |white| Err(white.fault(Reason::TwoKindsOfEmpty)))
    }
}
