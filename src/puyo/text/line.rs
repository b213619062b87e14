//! Grids written line by line, with or without separators.

use super::glyph::Glyph;
use super::rows::Rows;
use super::split::{cells, trim, words};
use super::title::{is_fence, is_title};
use crate::Result;
use crate::puyo::kernel::mask::WIDTH;

/// Reads every line: titles above the grid and Markdown fences are passed over.
pub fn read_all(glyphs: &[Glyph], rows: &mut Rows) -> Result<()> {
    let lines: Vec<_> = glyphs.split(|glyph| glyph.plain == '\n').filter(|line| !is_fence(line)).collect();
    let body: Vec<_> = lines.into_iter().skip_while(|line| is_title(line) || is_blank(line)).collect();

    // Five tabs are a row of a spreadsheet, but only white space among rows that are written otherwise.
    let is_sheet_row =
        |line: &[Glyph]| line.iter().any(|glyph| glyph.plain == '\t') && words(line).iter().all(|word| word.len() == 1);
    let is_sheet = body.iter().all(|line| words(line).is_empty() || is_sheet_row(line));
    let body: Vec<_> =
        body.into_iter().filter(|line| !is_blank(line) && (is_sheet || !trim(line, " \t").is_empty())).collect();

    if let [line] = body[..]
        && !line.iter().any(|glyph| glyph.plain == '/')
    {
        return read_only_line(line, rows);
    }
    body.into_iter().flat_map(|line| line.split(|glyph| glyph.plain == '/')).try_for_each(|row| read_row(row, rows))
}

/// Reads one row. A blank one is passed over.
pub fn read_row(line: &[Glyph], rows: &mut Rows) -> Result<()> {
    if is_blank(line) { Ok(()) } else { rows.push(&cells(line)?) }
}

/// A grid on one line may be rows with spaces between them, or one long run.
fn read_only_line(line: &[Glyph], rows: &mut Rows) -> Result<()> {
    let words = words(line);
    if words.len() > 1 && words.iter().any(|word| word.len() > 1) {
        words.into_iter().try_for_each(|word| rows.push(word))
    } else if is_blank(line) {
        Ok(())
    } else {
        rows.push_run(&cells(line)?)
    }
}

/// White space that is not the five tabs of an empty spreadsheet row.
fn is_blank(line: &[Glyph]) -> bool {
    trim(line, " \t\"").is_empty() && line.iter().filter(|glyph| glyph.plain == '\t').count() != WIDTH - 1
}
