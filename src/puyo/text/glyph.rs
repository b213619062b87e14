//! Characters in their plain forms, each remembering where it stood.

use crate::Error;
use crate::error::{Found, Reason};
use crate::puyo::kernel::cell::Cell;

#[derive(Clone, Copy)]
pub struct Glyph {
    /// ASCII where the character has such a form. Every line break is `\n`, every space ` `, and every quote `"`.
    pub plain: char,
    pub written: char,
    pub line: usize,
    pub column: usize,
}

/// The glyphs of a text whose first line has this number. Invisible marks have none, and `…` has three.
pub fn read(text: &str, first_line: usize) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(text.len());
    for (written, line, column) in placed(text) {
        let (plain, times) = match written {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => continue,
            _ if is_line_break(written) => ('\n', 1),
            '…' => ('.', 3),
            '。' | '・' => ('.', 1),
            '\t' => ('\t', 1),
            '\'' | '`' | '‘' | '’' | '“' | '”' => ('"', 1),
            '！'..='～' => (char::from((u32::from(written) - u32::from('！')) as u8 + b'!'), 1),
            _ if written.is_whitespace() => (' ', 1),
            _ => (written, 1),
        };
        glyphs.extend(std::iter::repeat_n(Glyph { plain, written, line: line + first_line - 1, column }, times));
    }
    glyphs
}

/// The line and column of the character at a byte offset, or of the end of the text.
pub fn place_of(text: &str, offset: usize) -> (usize, usize) {
    placed(&format!("{}.", &text[..offset])).last().map_or((1, 1), |(_, line, column)| (line, column))
}

/// Each character with its line and column. CRLF is one line break.
fn placed(text: &str) -> impl Iterator<Item = (char, usize, usize)> {
    let (mut line, mut column, mut previous) = (1, 0, ' ');
    text.chars().filter_map(move |character| {
        if (std::mem::replace(&mut previous, character), character) == ('\r', '\n') {
            return None;
        }
        let here = (character, line, column + 1);
        (line, column) = if is_line_break(character) { (line + 1, 0) } else { (line, column + 1) };
        Some(here)
    })
}

fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

impl Glyph {
    pub fn empty_cell(line: usize, column: usize) -> Self {
        Self { plain: '.', written: '.', line, column }
    }

    pub fn is_any(&self, characters: &str) -> bool {
        characters.contains(self.plain)
    }

    pub fn is_cell(&self) -> bool {
        Cell::from_letter(self.plain).is_some()
    }

    /// Refuses the text at this glyph.
    pub fn fault(&self, reason: Reason) -> Error {
        Error::new(reason).at(self.line, self.column)
    }

    pub fn is_not_a_cell(&self) -> Error {
        self.fault(Reason::NotACell { found: Found(self.written) })
    }

    /// The place just after this glyph.
    pub fn next_place(self) -> Self {
        Self { column: self.column + 1, ..self }
    }
}
