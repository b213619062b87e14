//! Grids pasted from a program: a list of rows, or a list of lists of cells.

use super::glyph::Glyph;
use super::rows::Rows;
use super::split::trim;
use super::title::{is_fence, is_title};
use crate::Result;
use crate::error::Reason;

const SPACE: &str = " \t\n";
/// Enough for any title, and few enough that hostile text costs only a few passes.
const MAX_OPENINGS_TRIED: usize = 8;

/// A string or a bare word in a list. A blank one has no glyphs.
struct Item<'a> {
    glyphs: &'a [Glyph],
    place: Glyph,
}

/// Reads the text if it is a list. Before it may stand titles and an assignment, and after it punctuation.
pub fn read(glyphs: &[Glyph], rows: &mut Rows) -> Option<Result<()>> {
    let code = without_comments(glyphs);
    let mut openings = (0..code.len()).filter(|&index| code[index].is_any("[(")).take(MAX_OPENINGS_TRIED);
    let (preamble, list) = code.split_at(openings.find(|&index| opens_grid(&code[index..]))?);
    Some(check_preamble(preamble).and_then(|()| read_lists(list, rows)))
}

fn without_comments(glyphs: &[Glyph]) -> Vec<Glyph> {
    let mut code = Vec::new();
    for line in glyphs.split_inclusive(|glyph| glyph.plain == '\n') {
        let mut is_quoted = false;
        let comment = (0..line.len()).find(|&index| {
            is_quoted ^= line[index].plain == '"';
            !is_quoted
                && matches!(
                    line[index..],
                    [Glyph { plain: '#', .. }, ..] | [Glyph { plain: '/', .. }, Glyph { plain: '/', .. }, ..]
                )
        });
        code.extend(&line[..comment.unwrap_or(line.len())]);
        code.extend(line.last().filter(|last| comment.is_some() && last.plain == '\n'));
    }
    code
}

/// Tells a list from brackets in a title, such as `[Sample] 1` or `Test (b)`.
fn opens_grid(list: &[Glyph]) -> bool {
    let mut inside = trim(list, "[( \t\n");
    inside = &inside[call_length(inside)..];
    let first_item = trim(inside, "(\"").split(|glyph| glyph.is_any("]),\"\n")).next().unwrap_or(&[]);
    let is_cells = !first_item.is_empty() && first_item.iter().all(|glyph| glyph.is_cell() || glyph.plain == ' ');
    let is_quoted = trim(inside, "(").first().is_some_and(|glyph| glyph.plain == '"');
    if list[0].plain == '[' { is_quoted || is_cells } else { is_quoted && is_cells }
}

/// The length of the name in a call such as `list("RRGG..")`, or 0.
fn call_length(code: &[Glyph]) -> usize {
    let length = code.iter().take_while(|glyph| glyph.plain.is_ascii_alphabetic()).count();
    if code.get(length).is_some_and(|glyph| glyph.plain == '(') { length } else { 0 }
}

fn check_preamble(preamble: &[Glyph]) -> Result<()> {
    for line in preamble.split(|glyph| glyph.plain == '\n').filter(|line| !is_fence(line)) {
        let line = trim(line, " \t\"");
        let is_code = line.iter().any(|glyph| glyph.plain == '=') || line.last().is_none_or(|last| last.is_any(":({"));
        if !is_code && !is_title(line) {
            return Err(line[0].fault(Reason::OutsideList));
        }
    }
    Ok(())
}

fn read_lists(list: &[Glyph], rows: &mut Rows) -> Result<()> {
    let (mut rest, mut depth, mut items) = (list, 0, Vec::new());
    while let &[place, ref after @ ..] = rest {
        let mut length = 1;
        match place.plain {
            ';' | ')' | '}' | '"' | '~' if depth == 0 => {}
            '[' | '(' | ']' | ')' if depth > 0 || place.plain != ']' => {
                depth += if place.is_any("[(") { 1 } else { -1 };
                push_items(&std::mem::take(&mut items), rows)?;
            }
            ',' if depth > 0 && after.iter().find(|next| !next.is_any(SPACE)).is_some_and(|next| next.plain == ',') => {
                items.push(Item { glyphs: &[], place: place.next_place() });
            }
            ' ' | '\t' | '\n' | ',' => {}
            _ if depth == 0 => return Err(place.fault(Reason::OutsideList)),
            '"' => {
                let Some(end) =
                    after.iter().position(|glyph| glyph.is_any("\"\n")).filter(|&end| after[end].plain == '"')
                else {
                    return Err(place.fault(Reason::Unclosed));
                };
                items.push(Item { glyphs: without_escaped_line_break(trim(&after[..end], " ")), place });
                length = end + 2;
            }
            _ if call_length(rest) > 0 => length = call_length(rest),
            _ => {
                length = rest.iter().position(|glyph| glyph.is_any("[](),\" \t\n")).unwrap_or(rest.len());
                items.push(Item { glyphs: &rest[..length], place });
            }
        }
        rest = &rest[length..];
    }
    if depth > 0 {
        return Err(list[0].fault(Reason::Unclosed));
    }
    Ok(())
}

/// Python's `readlines` leaves one at the end of each row.
fn without_escaped_line_break(mut string: &[Glyph]) -> &[Glyph] {
    while let [rest @ .., Glyph { plain: '\\', .. }, Glyph { plain: 'r' | 'n', .. }] = string {
        string = rest;
    }
    string
}

/// The items of an innermost list are the cells of a row when most are that short, and rows otherwise.
fn push_items(items: &[Item], rows: &mut Rows) -> Result<()> {
    if 2 * items.iter().filter(|item| item.glyphs.len() <= 1).count() <= items.len() {
        return items.iter().try_for_each(|item| rows.push_item(item.glyphs, item.place));
    }
    let cells = items.iter().map(|item| match item.glyphs {
        [] => Ok(Glyph { plain: '.', ..item.place }),
        [cell] => Ok(*cell),
        [first, ..] => Err(first.fault(Reason::UnevenCells)),
    });
    rows.push_run(&cells.collect::<Result<Vec<_>>>()?)
}
