//! Cuts text into lines, then at brackets, then at quotes, until each piece is rows or prose.

use super::glyph::{BRACKETS, BREAKS, DELIMITERS, Glyph, PADDING, PARTINGS, trim};
use super::prose::{holds_row, is_prose, words};
use super::row::read_rows;
use super::stack::Stack;
use crate::Result;

const CUTS: [&str; 3] = [BREAKS, PARTINGS, "\""];

pub fn scan(text: &[Glyph], stack: &mut Stack) -> Result<()> {
    cut(text, 0, stack)
}

fn cut(text: &[Glyph], level: usize, stack: &mut Stack) -> Result<()> {
    for piece in text.split_inclusive(|glyph| glyph.is_any(CUTS[level])) {
        let (inside, end) = piece.split_at(piece.len() - usize::from(piece[piece.len() - 1].is_any(CUTS[level])));
        let is_label = level > 0 && trim(inside, PADDING).last().is_some_and(is_label_end);
        if is_prose(inside) {
            if is_label {
                stack.add_label()
            } else {
                stack.add_prose(words(inside).concat())
            }
            inside.iter().filter(|glyph| glyph.is_any(BRACKETS)).for_each(|&bracket| stack.add_mark(bracket));
        } else if level == 0 || (level == 1 && quotes_hold_rows(inside)) {
            cut(inside, level + 1, stack)?;
        } else {
            read_rows(without_label(inside, stack))?.into_iter().for_each(|row| stack.add_row(row));
        }
        end.iter().for_each(|&mark| stack.add_mark(mark));
    }
    Ok(())
}

/// Whether to cut at the quotes. They may stand round whole rows, or only round the single cells of one row.
fn quotes_hold_rows(text: &[Glyph]) -> bool {
    let is_more_than_a_cell = |piece: &[Glyph]| {
        let delimiters = piece.iter().filter(|glyph| glyph.is_any(DELIMITERS)).count();
        let letters = words(piece).concat().len();
        letters > 0 && letters + delimiters >= 4
    };
    let has_cells = !words(text).is_empty();
    let is_blank_row = text.iter().filter(|glyph| glyph.is_any(DELIMITERS)).count() >= 5;
    !(has_cells || is_blank_row) || text.split(|glyph| glyph.plain == '"').any(is_more_than_a_cell)
}

/// Takes off a label such as `top:`. If a delimiter follows it, there may or may not be a blank cell between them, so
/// the label stays and the row is refused.
fn without_label<'a>(text: &'a [Glyph], stack: &mut Stack) -> &'a [Glyph] {
    let Some(end) = text.iter().rposition(is_label_end) else { return text };
    let (label, row) = (&text[..end], &text[end + 1..]);
    if holds_row(label) || trim(row, PADDING).first().is_none_or(|first| first.is_any(",;\t")) {
        return text;
    }
    stack.add_label();
    row
}

fn is_label_end(glyph: &Glyph) -> bool {
    glyph.is_any(":=")
}
