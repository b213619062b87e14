//! The pieces that several formats are made of: digits, numbers and fields.

use super::fault::{Fault, Reading};
use crate::bounds::{Bounds, MAX_SAFE_INTEGER};
use crate::error::{Reason, UrlPart};
use crate::puyo::game::pair::{Direction, Placement};
use crate::puyo::game::position::Step;
use crate::puyo::kernel::cell::{Cell, Color};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{CELLS, WIDTH};

/// The digits of puyop and Ishikawa, for 0 to 63.
pub const BASE_64: Digits = Digits("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-");

pub const DECIMAL: Digits = Digits("0123456789");

pub const ANY_NUMBER: Bounds = Bounds { name: "a number", min: 0, max: MAX_SAFE_INTEGER };

/// ASCII characters, each standing for its index.
#[derive(Clone, Copy)]
pub struct Digits(pub &'static str);

/// How a format spells each cell with one character.
pub struct Spelling {
    /// In the order of the cells' codes.
    pub cells: Digits,
    /// The characters of cells that chainlab does not model.
    pub unsupported: &'static str,
}

impl Digits {
    pub fn write(self, value: usize) -> char {
        self.0.as_bytes()[value].into()
    }

    /// Takes a digit off the front of `rest`, and reads it as what `meaning` makes of its value.
    pub fn take<'a, T>(
        self,
        rest: &mut &'a str,
        part: UrlPart,
        meaning: impl Fn(usize) -> Option<T>,
    ) -> Reading<'a, T> {
        let meant = self.peek(rest).and_then(meaning).ok_or_else(|| Fault::damage(part, rest))?;
        *rest = &rest[1..];
        Ok(meant)
    }

    pub fn peek(self, rest: &str) -> Option<usize> {
        self.0.bytes().position(|digit| rest.as_bytes().first() == Some(&digit))
    }

    /// The field in whole rows of three digits, each 8 x the left cell's code + the right one's.
    pub fn pack(self, field: &Field) -> String {
        let cells = rows_in_use(field);
        cells.chunks(2).map(|pair| self.write(usize::from(8 * pair[0].code() + pair[1].code()))).collect()
    }

    /// Reads what `pack` writes. Only our own URLs are known to spell a hard puyo this way.
    pub fn unpack(self, text: &str, has_hard: bool) -> Reading<'_, Field> {
        let (mut cells, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let at = rest;
            let pair = self.take(&mut rest, UrlPart::Field, |digit| Some([digit / 8, digit % 8]))?;
            cells.extend(pair.map(|code| Cell::from_code(code as u8)));
            if !has_hard && cells.contains(&Cell::HARD) {
                return Err(Fault::new(Reason::SpecialCell, at));
            }
            check_size(&cells, at)?;
        }
        Ok(Field::from_cells(&cells))
    }
}

impl Spelling {
    pub fn take<'a>(&self, rest: &mut &'a str) -> Reading<'a, Cell> {
        if Digits(self.unsupported).peek(rest).is_some() {
            return Err(Fault::new(Reason::SpecialCell, rest));
        }
        self.cells.take(rest, UrlPart::Field, |code| Some(Cell::from_code(code as u8)))
    }

    /// A character a cell, the last at the bottom right.
    pub fn read<'a>(&self, mut rest: &'a str) -> Reading<'a, Field> {
        let mut cells = Vec::new();
        while !rest.is_empty() {
            let at = rest;
            cells.push(self.take(&mut rest)?);
            check_size(&cells, at)?;
        }
        Ok(Field::from_cells(&cells))
    }

    /// A character a cell, from the highest row that has a puyo.
    pub fn write(&self, field: &Field) -> String {
        rows_in_use(field).iter().map(|cell| self.cells.write(cell.code().into())).collect()
    }
}

pub fn check_size<'a>(cells: &[Cell], at: &'a str) -> Reading<'a, ()> {
    if cells.len() > CELLS {
        return Err(Fault::new(Reason::TooManyCells, at));
    }
    Ok(())
}

/// A number in decimal that is all of `text`.
pub fn decimal(text: &str, part: UrlPart, bounds: Bounds) -> Reading<'_, u64> {
    let (mut number, mut rest) = (0_u64, text);
    loop {
        let digit = DECIMAL.take(&mut rest, part, Some)?;
        number = number.saturating_mul(10).saturating_add(digit as u64);
        if rest.is_empty() {
            return bounds.fault(bounds.name, number as f64).map_or(Ok(number), |reason| Err(Fault::new(reason, text)));
        }
    }
}

/// The queue that is all of `text`. `take_step` takes one step off its front.
pub fn read_queue<'a>(mut text: &'a str, take_step: fn(&mut &'a str) -> Reading<'a, Step>) -> Reading<'a, Vec<Step>> {
    let mut queue = Vec::new();
    while !text.is_empty() {
        queue.push(take_step(&mut text)?);
    }
    Ok(queue)
}

pub fn colors(axis: usize, child: usize) -> Option<[Color; 2]> {
    Some([Color::from_index(axis)?, Color::from_index(child)?])
}

pub fn placement(column: usize, direction: usize) -> Option<Placement> {
    Placement::new(column, *Direction::ALL.get(direction)?).ok()
}

pub fn has_hard_puyo(field: &Field) -> bool {
    !field.all_of(Cell::HARD).is_empty()
}

/// The cells from the highest row that has a puyo.
fn rows_in_use(field: &Field) -> Vec<Cell> {
    let cells = field.cells();
    let first = cells.iter().position(|&cell| cell != Cell::EMPTY).unwrap_or(CELLS);
    cells[first - first % WIDTH..].to_vec()
}
