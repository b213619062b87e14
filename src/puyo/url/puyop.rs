//! puyop: `/s/FIELD_STEPS`.
//!
//! FIELD is packed, or `=` and a digit a cell. A step is 5 x axis + child, then 8 x column + 2 x direction or 0. A mask
//! of columns before `U` drops nuisance. Only some other programs write that, so chainlab reads it but never writes it.

use super::Format;
use super::digits::{BASE_64, Digits, Spelling, colors, has_hard_puyo, placement, read_queue};
use super::fault::{Fault, Reading};
use super::syntax::split;
use crate::Result;
use crate::error::{Loss, Reason, UrlPart};
use crate::puyo::game::position::{Position, Step};

const SPELLING: Spelling = Spelling { cells: Digits("01234567"), unsupported: "89" };

/// The first 62 digits: puyop has no `.` or `-`.
const DIGITS: Digits = Digits(BASE_64.0.split_at(62).0);

const MASKS: Digits = Digits("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]");

pub fn read(url: &str) -> Reading<'_, Position> {
    let path = url.split(['?', '&']).next().unwrap_or(url);
    // If the path is empty, a query that is not a tracker's `name=value` is a misplaced field or queue. It must not be
    // read as an empty field.
    let is_tracker = |item: &str| item.starts_with(|first: char| first.is_ascii_alphabetic()) && item.contains('=');
    let mut query = url[path.len()..].split(['?', '&']).filter(|item| !item.is_empty());
    if path == "/s/" && !query.all(is_tracker) {
        return Err(Fault::damage(UrlPart::Field, &url[path.len()..]));
    }
    let (field, steps) =
        split(path.strip_prefix("/s/").ok_or_else(|| Fault::new(Reason::PageWithoutField, path))?, '_');
    let field = match field.strip_prefix('=') {
        Some(cells) => SPELLING.read(cells)?,
        None => DIGITS.unpack(field, false)?,
    };
    let queue = read_queue(steps, take_step)?;
    Ok(Position::new(field, queue, None))
}

pub fn write(position: &Position) -> Result<String> {
    if position.goal.is_some() {
        return Err(Format::Puyop.cannot_hold(Loss::Goal));
    }
    let field = &position.field;
    let field = if has_hard_puyo(field) { format!("={}", SPELLING.write(field)) } else { DIGITS.pack(field) };
    let mut url = format!("https://www.puyop.com/s/{field}{}", if position.queue.is_empty() { "" } else { "_" });
    for step in &position.queue {
        let Step::Pair([axis, child], placement) = *step else { return Err(Format::Puyop.cannot_hold(Loss::Nuisance)) };
        url.push(DIGITS.write(5 * axis as usize + child as usize));
        url.push(DIGITS.write(placement.map_or(0, |placed| 8 * placed.column() + 2 * placed.child() as usize)));
    }
    Ok(url)
}

fn take_step<'a>(rest: &mut &'a str) -> Reading<'a, Step> {
    let at = *rest;
    if let (Some(mask), Some("U")) = (MASKS.peek(at), at.get(1..2)) {
        *rest = &at[2..];
        return Ok(Step::Nuisance(std::array::from_fn(|column| (mask >> column & 1) as u8)));
    }
    let pair = DIGITS.take(rest, UrlPart::Queue, |digit| Some(colors(digit / 5, digit % 5)))?;
    let (Some(pair), None | Some(0)) = (pair, DIGITS.peek(rest).map(|digit| digit % 2)) else {
        return Err(Fault::new(Reason::SpecialStep, at));
    };
    DIGITS.take(rest, UrlPart::Queue, |digit| match digit {
        0 => Some(Step::Pair(pair, None)),
        _ => Some(Step::Pair(pair, Some(placement(digit / 8, digit % 8 / 2)?))),
    })
}
