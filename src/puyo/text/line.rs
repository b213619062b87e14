//! Grids written line by line, with or without separators.

use super::glyph::Glyph;
use super::rows::Rows;
use crate::Result;
use crate::puyo::mask::WIDTH;

/// Between two of these, a blank is an empty cell.
const DELIMITERS: &str = "\t,;";
/// These and the delimiters stand between cells and mean nothing else.
const PADDING: &str = " \"";
const SEPARATORS: &str = "\t,; \"/";

/// Reads every line: titles above the grid and Markdown fences are passed over.
pub fn read_all(glyphs: &[Glyph], rows: &mut Rows) -> Result<()> {
    let lines: Vec<_> = glyphs.split(|glyph| glyph.plain == '\n').filter(|line| !is_fence(line)).collect();
    let body: Vec<_> = lines.into_iter().skip_while(|line| is_title(line) || is_blank(line)).collect();

    // Five tabs are a row of a spreadsheet, but only white space among rows that are written otherwise.
    let is_sheet =
        body.iter().all(|line| words(line).is_empty() || trim(line, " ").iter().any(|glyph| glyph.plain == '\t'))
            && body.iter().all(|line| words(line).iter().all(|word| word.len() == 1));
    let body: Vec<_> =
        body.into_iter().filter(|line| !is_blank(line) && (is_sheet || !trim(line, " \t").is_empty())).collect();

    if let [line] = body[..]
        && !line.iter().any(|glyph| glyph.plain == '/')
    {
        return read_only_line(line, rows);
    }
    for (index, line) in body.into_iter().enumerate() {
        let may_be_title = index == 0 && !line.iter().any(|glyph| glyph.is_any(".,;\t"));
        let read = line.split(|glyph| glyph.plain == '/').try_for_each(|row| read_row(row, rows));
        read.map_err(
            |error| if may_be_title { error.with_advice("if this line is a title, remove it") } else { error },
        )?;
    }
    Ok(())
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

/// A line that is not mostly cells, holds no row, and does not look like a row in some other notation.
pub fn is_title(line: &[Glyph]) -> bool {
    let words = words(line);
    let letters = words.concat();
    let others: Vec<_> = letters.iter().filter(|glyph| !glyph.is_cell()).map(|glyph| glyph.plain).collect();
    let cells = letters.len() - others.len();
    let looks_like_row = letters.len() == WIDTH
        && (words.len() == 1 || words.len() == WIDTH)
        && (letters.iter().any(|glyph| glyph.plain == '.')
            || (cells > 0 && others.iter().all(char::is_ascii_digit))
            || others.iter().all(|&other| other == others[0] && (cells > 0 || other.is_ascii_uppercase())));
    !letters.is_empty() && cells <= others.len() && !looks_like_row && !words.iter().any(|word| is_row(word))
}

/// Three backticks or tildes, and perhaps a language. In chat, the first row often follows them on the same line.
pub fn is_fence(line: &[Glyph]) -> bool {
    let line = trim(line, " \t");
    let (marks, rest) = line.split_at(line.iter().take_while(|glyph| matches!(glyph.written, '`' | '~')).count());
    let language = trim(rest, " \"");
    let capital_cells = language.iter().filter(|glyph| glyph.is_cell() && glyph.plain.is_ascii_uppercase()).count();
    let is_name = language.iter().all(|glyph| glyph.plain.is_ascii_alphanumeric() || glyph.is_any("+-#"));
    marks.len() >= 3 && is_name && capital_cells < 3 && !is_row(language)
}

fn is_row(word: &[Glyph]) -> bool {
    word.len() >= WIDTH && word.iter().all(Glyph::is_cell)
}

pub fn trim<'a>(mut glyphs: &'a [Glyph], characters: &str) -> &'a [Glyph] {
    while let [first, rest @ ..] = glyphs
        && first.is_any(characters)
    {
        glyphs = rest;
    }
    while let [rest @ .., last] = glyphs
        && last.is_any(characters)
    {
        glyphs = rest;
    }
    glyphs
}

/// White space that is not the five tabs of an empty spreadsheet row.
fn is_blank(line: &[Glyph]) -> bool {
    trim(line, " \t\"").is_empty() && line.iter().filter(|glyph| glyph.plain == '\t').count() != WIDTH - 1
}

fn words(line: &[Glyph]) -> Vec<&[Glyph]> {
    line.split(|glyph| glyph.is_any(SEPARATORS)).filter(|word| !word.is_empty()).collect()
}

/// A glyph for each cell of a line that is not blank, however many there are.
fn cells(line: &[Glyph]) -> Result<Vec<Glyph>> {
    let is_delimiter = |glyph: &Glyph| glyph.is_any(DELIMITERS);
    // Beside commas or semicolons, a tab at either end is only white space.
    let line = if line.iter().any(|glyph| glyph.is_any(",;")) { trim(line, " \t") } else { line };
    let is_gap = |glyph: &Glyph| glyph.is_any(DELIMITERS) || glyph.is_any(PADDING);
    let words: Vec<_> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    if let [word] = words[..]
        && word.len() > 1
    {
        return Ok(word.to_vec());
    }
    if let Some(long) = words.iter().find(|word| word.len() > 1) {
        let stranger = words.concat().into_iter().find(|glyph| !glyph.is_cell());
        let (place, problem) = match stranger {
            Some(glyph) => (glyph, format!("{glyph} is not a cell")),
            None => (if long.len() == WIDTH { words[1][0] } else { long[0] }, "cells are grouped unevenly".into()),
        };
        return Err(place.fault(format_args!("{problem}; a row is 6 of .RGBYPOH, all together or all separated")));
    }

    // Six cells with nothing blank between them may be indented by tabs, and may end in a separator.
    let written = trim(line, " \t\"");
    let inner = written.split_last().filter(|(last, _)| is_delimiter(last)).map_or(written, |(_, rest)| rest);
    let has_no_blank = inner.split(is_delimiter).all(|field| !trim(field, PADDING).is_empty());
    let is_spaced = !(if words.len() > 1 { written } else { line }).iter().any(is_delimiter);
    if is_spaced || (words.len() == WIDTH && has_no_blank) {
        return Ok(words.concat());
    }

    let mut cells = Vec::new();
    let mut start = 0;
    for field in line.split(is_delimiter) {
        let place = line[start.min(line.len() - 1)];
        cells.push(match trim(field, PADDING) {
            [] => Glyph { plain: '.', ..place },
            [cell] => *cell,
            [.., last] => {
                return Err(last.fault(format_args!("two cells share one separator; put one between each two")));
            }
        });
        start += field.len() + 1;
    }
    Ok(cells)
}
