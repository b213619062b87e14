//! One row's cells, written together or apart.

use super::glyph::{DELIMITERS, Glyph, PADDING, trim};
use super::prose::holds_row;
use crate::error::{Found, Reason};
use crate::puyo::kernel::cell::Cell;
use crate::puyo::kernel::mask::{CELLS, WIDTH};
use crate::{Error, Result};

pub struct Row {
    pub cells: [Cell; WIDTH],
    /// What was written for the cells. A blank one has none.
    pub written: Vec<Glyph>,
    pub place: Glyph,
    /// Its cells stand between delimiters, as a spreadsheet's do.
    pub is_delimited: bool,
    /// A delimiter after the sixth cell, which might also mean seven columns.
    pub spare_delimiter: Option<Glyph>,
}

/// The rows in a piece of a line: none, one, several with spaces between them, or a whole grid in one run.
pub fn read_rows(text: &[Glyph]) -> Result<Vec<Row>> {
    let text = match trim(text, " \t") {
        [Glyph { plain: '|', .. }, inside @ .., Glyph { plain: '|', .. }] => inside,
        // Beside other delimiters, a tab at either end is only white space.
        trimmed if text.iter().any(|glyph| glyph.is_any(",;")) => trimmed,
        _ => text,
    };
    let is_gap = |glyph: &Glyph| glyph.is_any(DELIMITERS) || glyph.is_any(PADDING);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let letters = words.concat();
    if let Some(stranger) = letters.iter().find(|glyph| !glyph.is_cell()) {
        let is_beside = holds_row(text) && !words.iter().all(|word| word.len() == WIDTH) && letters.len() != WIDTH;
        return Err(if is_beside {
            stranger.fault(Reason::BesideRow { found: Found(stranger.written) })
        } else {
            not_a_cell(stranger)
        });
    }

    let Some(long) = words.iter().find(|word| word.len() > 1) else {
        let is_delimited = text.iter().any(is_delimiter);
        let mut cells = spread_cells(text, letters)?;
        let spare_delimiter = if cells.len() == WIDTH + 1 { cells.pop_if(|last| !last.is_cell()) } else { None };
        if words.is_empty() && cells.len() != WIDTH {
            return Ok(Vec::new());
        }
        return Ok(cut(&cells)?.into_iter().map(|row| Row { is_delimited, spare_delimiter, ..row }).collect());
    };
    if words.len() > 1 && (letters.len() == WIDTH || words.iter().any(|word| word.len() == 1)) {
        return Err(long[0].fault(Reason::UnevenCells));
    }
    let mut rows = Vec::new();
    for word in words {
        rows.extend(cut(word)?);
    }
    Ok(rows)
}

/// A glyph for each cell of a row whose `letters` stand apart. A blank cell is a space.
fn spread_cells(text: &[Glyph], letters: Vec<Glyph>) -> Result<Vec<Glyph>> {
    // Six cells with nothing blank between them may be indented by tabs, and may end in a delimiter.
    let written = trim(text, " \t\"");
    let inner = written.split_last().filter(|(last, _)| is_delimiter(last)).map_or(written, |(_, rest)| rest);
    let has_no_blank = inner.split(is_delimiter).all(|field| !trim(field, PADDING).is_empty());
    let is_spaced = letters.len() > 1 && written.split(is_delimiter).count() == 1;
    if is_spaced || !text.iter().any(is_delimiter) || (letters.len() == WIDTH && has_no_blank) {
        return Ok(letters);
    }
    let mut start = 0;
    let cell_in = |field: &[Glyph]| {
        let place = text[start.min(text.len() - 1)];
        start += field.len() + 1;
        match trim(field, PADDING) {
            [] => Ok(place.read_as(' ')),
            [cell] => Ok(*cell),
            [.., last] => Err(last.fault(Reason::UnevenCells)),
        }
    };
    text.split(is_delimiter).map(cell_in).collect()
}

/// A run of cells that is one row, or a whole grid of 72 or 78.
fn cut(run: &[Glyph]) -> Result<Vec<Row>> {
    if ![WIDTH, CELLS - WIDTH, CELLS].contains(&run.len()) {
        let place = run.get(WIDTH).copied().unwrap_or(run[run.len() - 1].next_place());
        return Err(place.fault(Reason::RowLength { cells: run.len() }));
    }
    let row = |glyphs: &[Glyph; WIDTH]| Row {
        cells: glyphs.map(|glyph| Cell::from_letter(glyph.plain).unwrap_or(Cell::EMPTY)),
        written: glyphs.iter().copied().filter(Glyph::is_cell).collect(),
        place: glyphs[0],
        is_delimited: false,
        spare_delimiter: None,
    };
    Ok(run.as_chunks().0.iter().map(row).collect())
}

pub fn not_a_cell(glyph: &Glyph) -> Error {
    let is_digit = glyph.plain.is_ascii_digit();
    glyph.fault(if is_digit { Reason::DigitsForColors } else { Reason::NotACell { found: Found(glyph.written) } })
}

fn is_delimiter(glyph: &Glyph) -> bool {
    glyph.is_any(DELIMITERS)
}
