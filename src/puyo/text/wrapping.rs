//! Takes off what source code and chat put round a grid: comment marks, notes, fences and the names of calls.

use super::glyph::{BRACKETS, CLOSING, Glyph, JOIN, OPENING, trim};
use super::prose::{holds_row, is_prose, words};
use crate::Result;
use crate::error::Reason;
use crate::puyo::kernel::mask::WIDTH;

/// What may start a comment, a quotation or a list's item.
const MARKS: &str = "#/*->%<!";

pub fn unwrapped(glyphs: &[Glyph]) -> Result<Vec<Glyph>> {
    let (mut bare, mut depth) = (Vec::new(), 0_usize);
    let (mut marks_of_list, mut marks_of_rows) = (String::new(), None);
    for line in glyphs.split_inclusive(|glyph| glyph.plain == '\n') {
        let (text, end) = line.split_at(line.len() - usize::from(line[line.len() - 1].plain == '\n'));
        let (marks, text) = split_marks(if is_fence(text) { &[] } else { text });
        let text = without_note(text);
        if depth == 0 {
            marks_of_list.clone_from(&marks);
        }
        let is_row = !words(text).is_empty() && !is_prose(text);
        let opens_block = ["/*", "<!--"].iter().any(|opening| marks.starts_with(opening));
        if is_row && !opens_block && *marks_of_rows.get_or_insert_with(|| marks.clone()) != marks {
            return Err(line[0].fault(Reason::PartlyCommented));
        }
        if is_row || marks == marks_of_list || words(text).is_empty() {
            for glyph in text {
                depth = (depth + usize::from(glyph.is_any(OPENING))).saturating_sub(glyph.is_any(CLOSING).into());
            }
            push_code(text, &mut bare);
            bare.extend(end);
        }
    }
    join_cells_of_a_list(&mut bare);
    Ok(bare)
}

/// Whether a line is only three backticks or tildes, and perhaps a language. In chat the first row often follows the
/// backticks, and must not be taken for a language.
fn is_fence(line: &[Glyph]) -> bool {
    let line = trim(line, " \t");
    let (marks, rest) = line.split_at(line.iter().take_while(|glyph| matches!(glyph.written, '`' | '~')).count());
    let language = trim(rest, " \"");
    let is_name = language.iter().all(|glyph| glyph.plain.is_ascii_alphanumeric() || glyph.is_any("+-#"));
    let capital_cells = language.iter().filter(|glyph| glyph.is_cell() && glyph.plain.is_ascii_uppercase()).count();
    marks.len() >= 3 && is_name && capital_cells < 3 && !holds_row(language)
}

/// Splits the comment marks off the start of a line. A mark that could be a cell in another notation stays, so that the
/// row is refused.
fn split_marks(line: &[Glyph]) -> (String, &[Glyph]) {
    let lead = line.iter().take_while(|glyph| glyph.is_any(MARKS) || glyph.is_any(" \t")).count();
    let length = line[..lead].iter().rposition(|glyph| glyph.is_any(MARKS)).map_or(0, |last| last + 1);
    let marks: String = line[..length].iter().filter(|glyph| glyph.is_any(MARKS)).map(|glyph| glyph.plain).collect();
    let could_be_cells = words(line).concat().len() == WIDTH && line.iter().all(|glyph| glyph.plain != '/');
    let is_cell =
        could_be_cells && trim(line, " \t").len() == WIDTH || line.get(length).is_some_and(|next| next.is_any(",;"));
    let is_tag = marks == "<";
    let is_rule = lead == line.len() && marks.len() >= WIDTH - 1;
    if is_cell || is_rule || is_tag { (String::new(), line) } else { (marks, &line[length..]) }
}

fn without_note(line: &[Glyph]) -> &[Glyph] {
    let starts_with =
        |at: usize, mark: &str| line[at..].iter().map(|glyph| glyph.plain).take(mark.len()).eq(mark.chars());
    let start = (0..line.len()).find(|&at| ["#", "//", "/*", "*/", "-->"].iter().any(|mark| starts_with(at, mark)));
    let (text, note) = line.split_at(start.unwrap_or(line.len()));
    let could_be_cells = words(note).concat().iter().all(|glyph| glyph.plain == '#') && !words(note).is_empty();
    let stands_alone = holds_row(text) || words(text).is_empty() || is_prose(line);
    if stands_alone && !could_be_cells && !holds_row(note) { text } else { line }
}

/// Leaves out names such as `list` and `.split` and a closing backslash, and marks the `+` between literals.
fn push_code(line: &[Glyph], bare: &mut Vec<Glyph>) {
    let appends = line.windows(2).any(|pair| (pair[0].plain, pair[1].plain) == ('+', '='));
    let has_literal = !appends && line.iter().any(|glyph| glyph.plain == '"');
    for piece in trim_end(line).split_inclusive(|glyph| glyph.plain == '(') {
        let before = piece.len() - usize::from(piece[piece.len() - 1].plain == '(');
        let is_name = |glyph: &&Glyph| glyph.plain.is_ascii_alphabetic() || glyph.is_any("._");
        let name = before - piece[..before].iter().rev().take_while(is_name).count()..before;
        let is_call =
            before < piece.len() && !piece[name.clone()].iter().all(Glyph::is_cell) && !holds_row(&piece[name.clone()]);
        let kept = piece.iter().enumerate().filter(|(at, _)| !(is_call && name.contains(at)));
        bare.extend(
            kept.map(|(_, &glyph)| if has_literal && glyph.plain == '+' { glyph.read_as(JOIN) } else { glyph }),
        );
    }
}

fn trim_end(line: &[Glyph]) -> &[Glyph] {
    line.split_last().filter(|(last, _)| last.plain == '\\').map_or(line, |(_, rest)| rest)
}

/// A list of single cells is one row, however many lines it was printed on.
fn join_cells_of_a_list(glyphs: &mut [Glyph]) {
    let mut is_inside = false;
    for piece in glyphs.split_inclusive_mut(|glyph| glyph.is_any(BRACKETS)) {
        let last = piece[piece.len() - 1];
        let items = words(piece);
        let is_row = items.iter().all(|word| word.len() == 1) && (2..=WIDTH + 1).contains(&items.len());
        if is_inside
            && last.is_any(CLOSING)
            && (is_row || piece.split(|glyph| glyph.plain == '\n').all(|line| words(line).concat().len() <= 1))
        {
            piece.iter_mut().filter(|glyph| glyph.plain == '\n').for_each(|glyph| glyph.plain = ' ');
        }
        is_inside = last.is_any(OPENING);
    }
}
