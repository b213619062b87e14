//! Characters in their plain forms, each remembering where it stood.

use crate::Error;
use crate::error::Reason;
use crate::puyo::kernel::cell::Cell;
use crate::text::{is_invisible, is_line_break, narrowed, placed};

/// Stands for `\n` in a string literal. It and `JOIN` are free to use, since `read` turns both into spaces.
pub const ESCAPED_BREAK: char = '\u{b}';
/// Stands for the `+` between two literals.
pub const JOIN: char = '\u{c}';

pub const BREAKS: &str = "\n\u{b}";
pub const OPENING: &str = "[({";
pub const CLOSING: &str = "])}";
pub const BRACKETS: &str = "[({])}";
/// These separate rows within a line.
pub const PARTINGS: &str = "[({])}/\u{c}";
/// Between two of these, a blank is an empty cell.
pub const DELIMITERS: &str = "\t,;|";
pub const PADDING: &str = " \"";

pub const BLACK_SQUARES: &str = "⬛◼◾▪";
pub const WHITE_SQUARES: &str = "⬜◻◽▫";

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
    let mut characters = placed(text).peekable();
    while let Some((written, line, column)) = characters.next() {
        let (plain, times) = match written {
            _ if is_invisible(written) => continue,
            '\\' => match characters.next_if(|next| "nrt\"'".contains(next.0)).map(|next| next.0) {
                Some('n' | 'r') => (ESCAPED_BREAK, 1),
                Some('t') => ('\t', 1),
                Some(_) => ('"', 1),
                None => ('\\', 1),
            },
            _ if is_line_break(written) => ('\n', 1),
            '…' => ('.', 3),
            '。' | '・' => ('.', 1),
            '🔴' | '🟥' => ('R', 1),
            '🟢' | '🟩' => ('G', 1),
            '🔵' | '🟦' => ('B', 1),
            '🟡' | '🟨' => ('Y', 1),
            '🟣' | '🟪' => ('P', 1),
            _ if BLACK_SQUARES.contains(written) || WHITE_SQUARES.contains(written) => ('.', 1),
            '│' | '┃' | '║' => ('|', 1),
            '\t' => ('\t', 1),
            '\'' | '`' | '‘' | '’' | '“' | '”' => ('"', 1),
            _ if written.is_whitespace() => (' ', 1),
            _ => (narrowed(written), 1),
        };
        glyphs.extend(std::iter::repeat_n(Glyph { plain, written, line: line + first_line - 1, column }, times));
    }
    glyphs
}

pub fn trim<'a>(glyphs: &'a [Glyph], characters: &str) -> &'a [Glyph] {
    let is_kept = |glyph: &Glyph| !glyph.is_any(characters);
    let ends = glyphs.iter().position(is_kept).zip(glyphs.iter().rposition(is_kept));
    ends.map_or(&[], |(first, last)| &glyphs[first..=last])
}

impl Glyph {
    pub fn read_as(self, plain: char) -> Self {
        Self { plain, ..self }
    }

    pub fn place(&self) -> (usize, usize) {
        (self.line, self.column)
    }

    pub fn is_any(&self, characters: &str) -> bool {
        characters.contains(self.plain)
    }

    pub fn is_cell(&self) -> bool {
        Cell::from_letter(self.plain).is_some()
    }

    /// Refuses the text at this glyph.
    pub fn fault(&self, reason: Reason) -> Error {
        reason.at(self.line, self.column)
    }

    /// The place just after this glyph.
    pub fn next_place(self) -> Self {
        Self { column: self.column + 1, ..self }
    }
}
