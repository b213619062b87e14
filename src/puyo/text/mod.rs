//! Grid text as people bring it: typed, pasted from a spreadsheet, or printed by a program.
//!
//! A line that holds a row is never dropped, two grids are never stacked, and a refusal names its cause and its place.
//! The text becomes `glyph`s and loses its `wrapping`; `scan` cuts it into `row`s and `prose`, and `stack` joins the rows.

mod glyph;
mod items;
mod prose;
mod row;
mod scan;
mod stack;
mod wrapping;

use std::str::FromStr;

use crate::error::Reason;
use crate::puyo::kernel::batch;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{VISIBLE_ROWS, WIDTH};
use crate::text::check_length;
use crate::{Error, Result};

pub use items::Items;

const LINE_BYTES: usize = WIDTH + 1;
/// The longest text that `read_clean` takes.
pub const CLEAN_TEXT_BYTES: usize = LINE_BYTES * VISIBLE_ROWS;

/// Reads grid text in any of the forms that people paste.
///
/// ```
/// use chainlab::puyo::Field;
///
/// let floating: Field = "r..... / ......".parse()?;
/// assert_eq!(floating.settled().rows()[12], "R.....");
/// # Ok::<(), chainlab::Error>(())
/// ```
impl FromStr for Field {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_clean(text.as_bytes()).map_or_else(|| read_any(text), Ok)
    }
}

/// The quick way through Baekjoon's own form: up to 12 lines of six upper-case cells, each ending in LF or the text.
pub fn read_clean(text: &[u8]) -> Option<Field> {
    let text = text.strip_suffix(b"\n").unwrap_or(text);
    if text.len() >= CLEAN_TEXT_BYTES || text.len() % LINE_BYTES != WIDTH {
        return None;
    }
    let decode = |lines: &[u8; CLEAN_TEXT_BYTES - 1]| {
        let has_breaks = (1..VISIBLE_ROWS).all(|line| lines[line * LINE_BYTES - 1] == b'\n');
        if has_breaks { batch::decode_lines(lines) } else { None }
    };
    if let Ok(lines) = text.try_into() {
        return decode(lines);
    }
    let mut lines = [*b"......\n"; VISIBLE_ROWS];
    let lines = lines.as_flattened_mut().first_chunk_mut::<{ CLEAN_TEXT_BYTES - 1 }>()?;
    lines[CLEAN_TEXT_BYTES - 1 - text.len()..].copy_from_slice(text);
    decode(lines)
}

#[inline(never)]
fn read_any(text: &str) -> Result<Field> {
    check_length(text)?;
    if is_picture(text) {
        return Err(Reason::Picture.at(1, 1));
    }
    let mut stack = stack::Stack::default();
    scan::scan(&wrapping::unwrapped(&glyph::read(text, 1))?, &mut stack)?;
    stack.finish()
}

/// Whether the text starts as a picture's file or a picture's data URL does.
fn is_picture(text: &str) -> bool {
    let start = String::from_iter(text.trim_start().chars().take(24));
    ["PNG\r\n\u{1a}", "PNG\n\u{1a}", "GIF87a", "GIF89a", "JFIF\0", "Exif\0", "WEBPVP8", "data:image/", "<svg"]
        .iter()
        .any(|sign| start.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Other tests would not notice if the quick way refused everything.
    #[test]
    fn the_quick_way_takes_clean_text_and_agrees_with_the_slow_way_whatever_byte_is_changed() {
        for rows in 1..=VISIBLE_ROWS {
            let clean = ["RGBYP.\n", ".OHRGB\n", "YY.PPO\n"].repeat(4)[..rows].concat();
            assert_eq!(read_clean(clean.as_bytes()), Some(read_any(&clean).unwrap()));
            for (index, other) in
                (0..clean.len()).flat_map(|index| "R.r \n\r\0X".chars().map(move |other| (index, other)))
            {
                let changed = format!("{}{other}{}", &clean[..index], &clean[index + 1..]);
                let quick = read_clean(changed.as_bytes());
                assert!(quick.is_none() || quick == read_any(&changed).ok(), "{changed:?}");
            }
        }
    }
}
