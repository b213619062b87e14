//! Cutting a line into words and cells.

use super::glyph::Glyph;
use crate::Result;
use crate::error::Reason;
use crate::puyo::kernel::mask::WIDTH;

/// Between two of these, a blank is an empty cell.
const DELIMITERS: &str = "\t,;";
/// These and the delimiters stand between cells and mean nothing else.
const PADDING: &str = " \"";
const SEPARATORS: &str = "\t,; \"/";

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

pub fn words(line: &[Glyph]) -> Vec<&[Glyph]> {
    line.split(|glyph| glyph.is_any(SEPARATORS)).filter(|word| !word.is_empty()).collect()
}

/// A glyph for each cell of a line that is not blank, however many there are.
pub fn cells(line: &[Glyph]) -> Result<Vec<Glyph>> {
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
        let place = if long.len() == WIDTH { words[1][0] } else { long[0] };
        return Err(stranger.map_or_else(|| place.fault(Reason::UnevenCells), |glyph| glyph.is_not_a_cell()));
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
                return Err(last.fault(Reason::UnevenCells));
            }
        });
        start += field.len() + 1;
    }
    Ok(cells)
}
