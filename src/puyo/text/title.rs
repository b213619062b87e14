//! Lines that are no part of the grid. When in doubt a line is a row, since a row passed over would go unnoticed.

use super::glyph::Glyph;
use super::split::{trim, words};
use crate::puyo::kernel::mask::WIDTH;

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
