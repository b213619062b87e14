//! What every reader of text shares: its limit, and places as people count them.

use crate::error::Reason;
use crate::{Error, Result};

pub const MAX_TEXT_BYTES: usize = 64 * 1024;
pub const TEXT_TOO_LONG: Reason = Reason::TextTooLong { max_kib: MAX_TEXT_BYTES / 1024 };

pub fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::new(TEXT_TOO_LONG));
    }
    Ok(())
}

/// The line and column of the character at a byte offset, or of the end of the text.
pub fn place_of(text: &str, offset: usize) -> (usize, usize) {
    placed(&format!("{}.", &text[..offset])).last().map_or((1, 1), |(_, line, column)| (line, column))
}

/// Each character with its line and column. CRLF is one line break.
pub fn placed(text: &str) -> impl Iterator<Item = (char, usize, usize)> {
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

pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}')
}

/// A full-width letter, digit or mark as its ASCII form, and any other character as it is.
pub fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    }
}
