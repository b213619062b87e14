//! Grids pasted from a program: a list of rows, or a list of lists of cells.

use super::glyph::Glyph;
use super::line::{self, is_fence, is_title, trim};
use super::rows::Rows;
use crate::Result;

const SPACE: &str = " \t\n";

/// Where the list opens, if the text is one. A title such as `[Sample] 1` is not.
pub fn start(glyphs: &[Glyph]) -> Option<usize> {
    let open = |index: &usize| glyphs[*index].plain == '[' && (*index == 0 || glyphs[index - 1].plain != '[');
    // A few candidates are enough for any title, and keep hostile text from costing more than a few passes.
    (0..glyphs.len()).filter(open).take(8).find(|&index| {
        let mut inside = glyphs[index..].iter().skip_while(|glyph| glyph.is_any("[ \t\n")).peekable();
        let is_quoted = inside.peek().is_some_and(|glyph| glyph.plain == '"');
        let first_item: Vec<_> = inside.take_while(|glyph| !glyph.is_any("],\n")).collect();
        is_quoted || (!first_item.is_empty() && first_item.iter().all(|glyph| glyph.is_cell() || glyph.plain == ' '))
    })
}

/// Reads the list or lists from `start` on. Before them may stand titles and an assignment, after them punctuation.
pub fn read(glyphs: &[Glyph], start: usize, rows: &mut Rows) -> Result<()> {
    check_preamble(&glyphs[..start])?;
    let mut depth = 0;
    let mut items: Vec<Vec<Glyph>> = Vec::new();
    let mut rest = &glyphs[start..];
    while let [glyph, after @ ..] = rest {
        let mut length = 1;
        match glyph.plain {
            '[' | ']' if depth > 0 || glyph.plain == '[' => {
                depth += if glyph.plain == '[' { 1 } else { -1 };
                push_items(&std::mem::take(&mut items), rows)?;
            }
            ',' if depth > 0 && after.iter().find(|next| !next.is_any(SPACE)).is_some_and(|next| next.plain == ',') => {
                items.push(vec![Glyph { plain: '.', ..glyph.next_place() }]);
            }
            ' ' | '\t' | '\n' | ',' => {}
            ';' | ')' | '}' | '"' | '~' if depth == 0 => {}
            _ if depth == 0 => return Err(glyph.fault(format_args!("{glyph} follows the list; paste the list alone"))),
            '"' => {
                let Some(end) =
                    after.iter().position(|glyph| glyph.is_any("\"\n")).filter(|&end| after[end].plain == '"')
                else {
                    return Err(glyph.fault(format_args!("this quote is never closed on its line")));
                };
                items.push(string_item(&after[..end], *glyph));
                length = end + 2;
            }
            _ => {
                length = rest.iter().position(|glyph| glyph.is_any("[],\" \t\n")).unwrap_or(rest.len());
                items.push(rest[..length].to_vec());
            }
        }
        rest = &rest[length..];
    }
    if depth > 0 {
        return Err(glyphs[start].fault(format_args!("this list is never closed; paste it up to its last ]")));
    }
    Ok(())
}

fn check_preamble(preamble: &[Glyph]) -> Result<()> {
    for line in preamble.split(|glyph| glyph.plain == '\n').filter(|line| !is_fence(line)) {
        let line = trim(line, " \t\"");
        if line.last().is_some_and(|last| !last.is_any("=:({")) && !is_title(line) {
            return Err(line[0].fault(format_args!("this looks like a row, but stands outside the list that follows")));
        }
    }
    Ok(())
}

/// A string's glyphs without the escaped line break that `readlines` leaves. A blank string is an empty cell.
fn string_item(mut contents: &[Glyph], quote: Glyph) -> Vec<Glyph> {
    while let [rest @ .., backslash, letter] = contents
        && backslash.plain == '\\'
        && letter.is_any("rn")
    {
        contents = rest;
    }
    if trim(contents, " ").is_empty() { vec![Glyph { plain: '.', ..quote }] } else { contents.to_vec() }
}

/// The items of an innermost list are the cells of a row when most are single characters, and rows otherwise.
fn push_items(items: &[Vec<Glyph>], rows: &mut Rows) -> Result<()> {
    let is_cell = |item: &&Vec<Glyph>| item.len() == 1;
    if 2 * items.iter().filter(is_cell).count() <= items.len() {
        // Splitting text on line breaks leaves a blank last item.
        let is_blank = |item: &&Vec<Glyph>| item.len() == 1 && matches!(item[0].written, '"' | '\'');
        return items.iter().filter(|item| !is_blank(item)).try_for_each(|item| line::read_row(item, rows));
    }
    match items.iter().find(|item| !is_cell(item)) {
        Some(long) => Err(long[0].fault(format_args!("a cell must be one character"))),
        None => rows.push_run(&items.concat()),
    }
}
