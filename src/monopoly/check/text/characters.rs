//! The characters that matter, without color codes and invisible marks, each with its place in the text as given.

use crate::Result;
use crate::error::Reason;
use crate::text::{is_invisible, is_line_break, narrowed, placed};

const ESCAPE: char = '\u{1b}';
/// What is left of the escape character when a terminal's output has been copied or logged.
const SHOWN_ESCAPES: [&str; 8] = ["^[", "\\033", "\\x1b", "\\u001b", "\\e", "␛", "←", ""];
/// Ctrl+Z, with which Windows may end a file.
const END_OF_FILE: char = '\u{1a}';
const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
/// Quotes round more characters than this hold the whole output, not one cell.
const LONGEST_CELL: usize = 200;

#[derive(Clone, Copy)]
pub struct Character {
    pub value: char,
    /// The line and the column.
    pub place: (usize, usize),
    /// It is in a quoted cell, where no mark parts anything.
    pub is_quoted: bool,
}

pub fn read(text: &str) -> Result<Vec<Character>> {
    let visible = placed(text.trim_end_matches(END_OF_FILE)).filter(|placed| !is_invisible(placed.0));
    let (values, places): (Vec<char>, Vec<_>) =
        visible.map(|(value, line, column)| (if value == '−' { '-' } else { narrowed(value) }, (line, column))).unzip();
    let (mut characters, mut at) = (Vec::new(), 0);
    while let Some(&value) = values.get(at) {
        if let Some(length) = terminal_code(&values[at..]) {
            at += length;
        } else if value.is_control() && !value.is_whitespace() {
            return Err(Reason::NotText.at(places[at].0, places[at].1));
        } else {
            characters.push(Character { value, place: places[at], is_quoted: false });
            at += 1;
        }
    }
    mark_quoted(&mut characters);
    Ok(without_stray_brackets(&characters))
}

/// The length of the code that starts here, if one does. It may set a color, move the cursor or name the window.
fn terminal_code(text: &[char]) -> Option<usize> {
    let parameters =
        |rest: &[char]| rest.iter().take_while(|value| matches!(value, '0'..='9' | ';' | ':' | '?')).count();
    match text {
        [ESCAPE, '[', rest @ ..] => rest.get(parameters(rest))?.is_ascii_alphabetic().then(|| parameters(rest) + 3),
        [ESCAPE, ']', rest @ ..] => {
            let end = rest.iter().position(|value| value.is_control())?;
            matches!(rest[end], '\u{7}' | ESCAPE).then(|| end + 3 + usize::from(rest[end] == ESCAPE))
        }
        [ESCAPE, '(', _, ..] => Some(3),
        _ => SHOWN_ESCAPES.iter().find_map(|escape| {
            let start = escape.chars().count() + 1;
            let (opening, rest) = text.split_at_checked(start)?;
            let length = opening.iter().copied().eq(escape.chars().chain(['['])).then(|| parameters(rest))?;
            (length > 0 && rest.get(length) == Some(&'m')).then_some(start + length + 1)
        }),
    }
}

fn mark_quoted(characters: &mut [Character]) {
    let quotes: Vec<usize> = (0..characters.len()).filter(|&at| characters[at].value == '"').collect();
    for pair in quotes.chunks_exact(2) {
        let cell = &mut characters[pair[0] + 1..pair[1]];
        let breaks = cell.iter().filter(|character| is_line_break(character.value)).count();
        // A line break belongs to a cell only among words. Otherwise a stray quote would join two rows.
        let has_digits = cell.iter().any(|character| character.value.is_ascii_digit());
        if cell.len() <= LONGEST_CELL && (breaks == 0 || !has_digits) {
            cell.iter_mut().for_each(|character| character.is_quoted = true);
        }
    }
}

/// Makes a plain mark of a bracket that has no partner, such as that of `1)` or of a text that was cut short.
fn without_stray_brackets(characters: &[Character]) -> Vec<Character> {
    let (mut kept, mut opened) = (characters.to_vec(), Vec::<(usize, char)>::new());
    for (at, character) in characters.iter().enumerate().filter(|(_, character)| !character.is_quoted) {
        if let Some(&(_, close)) = BRACKETS.iter().find(|pair| pair.0 == character.value) {
            opened.push((at, close));
        } else if BRACKETS.iter().any(|pair| pair.1 == character.value)
            && opened.pop_if(|open| open.1 == character.value).is_none()
        {
            kept[at].value = '#';
        }
    }
    opened.into_iter().for_each(|(at, _)| kept[at].value = ' ');
    kept
}
