//! Tells text that may be passed over from text that may be a row. In doubt it is a row, which is then read or refused.

use super::glyph::{BREAKS, DELIMITERS, Glyph, PADDING, PARTINGS};
use crate::puyo::kernel::mask::WIDTH;

pub fn words(text: &[Glyph]) -> Vec<&[Glyph]> {
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}

pub fn is_prose(text: &[Glyph]) -> bool {
    !words(text).is_empty() && !holds_row(text) && !is_row_shaped(text)
}

/// Whether a row, or one with a slip in it, stands anywhere in the text.
pub fn holds_row(text: &[Glyph]) -> bool {
    let has_one_slip = |word: &&[Glyph]| {
        let capitals = word.iter().filter(|glyph| glyph.is_cell() && !glyph.plain.is_ascii_lowercase()).count();
        word.len() == WIDTH && (capitals >= WIDTH - 1 || word.iter().filter(|glyph| glyph.plain == '.').count() > 1)
    };
    text.windows(WIDTH).any(|run| run.iter().all(Glyph::is_cell))
        || words(text).iter().any(has_one_slip)
        || has_spread_row(text)
}

/// Whether five cells follow one another with only separators between them. Blank cells count, and the letters of a
/// word do not.
fn has_spread_row(text: &[Glyph]) -> bool {
    let (mut written, mut blank, mut is_after_delimiter) = (0, 0, true);
    let case = |glyph: &Glyph| glyph.plain.is_ascii_alphabetic().then_some(glyph.plain.is_ascii_uppercase());
    for run in text.chunk_by(|a, b| case(a).is_some() && case(a) == case(b)) {
        if run.iter().all(Glyph::is_cell) {
            (written, is_after_delimiter) = (written + run.len(), false);
        } else if run[0].is_any(DELIMITERS) {
            (blank, is_after_delimiter) = (blank + usize::from(is_after_delimiter), true);
        } else if !is_separator(&run[0]) {
            (written, blank, is_after_delimiter) = (0, 0, false);
        }
        if written > 0 && written + blank + usize::from(is_after_delimiter) >= WIDTH - 1 {
            return true;
        }
    }
    false
}

/// Whether the text as a whole could be a broken row, or a row in some other notation.
fn is_row_shaped(text: &[Glyph]) -> bool {
    let words = words(text);
    let letters = words.concat();
    let others: Vec<_> = letters.iter().filter(|glyph| !glyph.is_cell()).map(|glyph| glyph.plain).collect();
    let (is_mostly_cells, is_full) = (2 * others.len() < letters.len(), letters.len() == WIDTH);
    let is_cell_by_cell = words.len() == letters.len();
    if words.len() > 1 && !is_cell_by_cell {
        return others.is_empty() || (is_full && is_mostly_cells);
    }

    let is_ruling = |&other: &char| (other.is_ascii() && !other.is_alphabetic()) || ('─'..='╿').contains(&other);
    if others.len() == letters.len() && others.iter().all(is_ruling) {
        return false;
    }
    let has_dot = letters.iter().any(|glyph| glyph.plain == '.');
    let is_word = others.iter().any(|other| other.is_alphabetic()) && others.iter().any(|&other| other != others[0]);
    let has_blank_cells = is_cell_by_cell && text.iter().filter(|glyph| glyph.is_any(DELIMITERS)).count() >= WIDTH - 1;
    if is_full {
        is_mostly_cells || has_dot || !is_word
    } else {
        has_blank_cells && letters.len() < WIDTH
            || is_mostly_cells && (has_dot || others.len() <= usize::from(letters.len() >= WIDTH - 1))
    }
}

fn is_separator(glyph: &Glyph) -> bool {
    [BREAKS, PARTINGS, DELIMITERS, PADDING].iter().any(|separators| glyph.is_any(separators))
}
