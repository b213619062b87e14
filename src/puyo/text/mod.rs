//! Grid text as people bring it: typed, pasted from a spreadsheet, or printed by a program.
//!
//! Nothing is cropped, padded sideways or guessed. What does not read as whole rows is refused with its place.

mod glyph;
mod line;
mod list;
mod rows;
mod split;
mod title;

use std::str::FromStr;

use crate::error::Reason;
use crate::puyo::kernel::batch;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{VISIBLE_ROWS, WIDTH};
use crate::{Error, Result};

pub use glyph::place_of;
pub use rows::Rows;

pub const MAX_TEXT_BYTES: usize = 64 * 1024;
pub const TEXT_TOO_LONG: Reason = Reason::TextTooLong { max_kib: MAX_TEXT_BYTES / 1024 };
const LINE_BYTES: usize = WIDTH + 1;
/// The longest text that `read_clean` takes.
pub const CLEAN_TEXT_BYTES: usize = LINE_BYTES * VISIBLE_ROWS;

impl FromStr for Field {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_clean(text.as_bytes()).map_or_else(|| read_any(text), Ok)
    }
}

pub fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::new(TEXT_TOO_LONG));
    }
    Ok(())
}

/// The quick way through Baekjoon's own form: up to 12 lines of six upper-case cells, each ending in LF or the text.
pub fn read_clean(text: &[u8]) -> Option<Field> {
    let text = text.strip_suffix(b"\n").unwrap_or(text);
    if text.len() >= CLEAN_TEXT_BYTES || text.len() % LINE_BYTES != WIDTH {
        return None;
    }
    let mut grid = [[0; WIDTH]; VISIBLE_ROWS];
    for (height, row) in grid.iter_mut().rev().enumerate() {
        *row = match text.len().checked_sub(height * LINE_BYTES).and_then(|end| text[..end].split_last_chunk()) {
            Some(([] | [.., b'\n'], cells)) => *cells,
            Some(_) => return None,
            None => [b'.'; WIDTH],
        };
    }
    batch::decode(grid.as_flattened().first_chunk()?)
}

#[inline(never)]
fn read_any(text: &str) -> Result<Field> {
    check_length(text)?;
    let glyphs = glyph::read(text, 1);
    let mut rows = Rows::default();
    list::read(&glyphs, &mut rows).unwrap_or_else(|| line::read_all(&glyphs, &mut rows))?;
    rows.finish()
}
