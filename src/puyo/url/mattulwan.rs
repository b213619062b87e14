//! mattulwan's simulator and its mirror: `?RUNS`, all 78 cells from the top left, each a letter and perhaps a count.

use super::Format;
use super::digits::{ANY_NUMBER, Digits, Spelling, check_size, decimal};
use super::fault::{Fault, Reading};
use super::syntax::split;
use crate::Result;
use crate::error::{Reason, UrlPart};
use crate::puyo::game::position::Position;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::CELLS;

const SPELLING: Spelling = Spelling { cells: Digits("abecdfgk"), unsupported: "hij" };

pub fn read(url: &str) -> Reading<'_, Position> {
    let (path, query) = split(url, '?');
    let mut rest = split(query, '&').0;
    if rest.is_empty() || !["/puyo/", "/mattulwan/puyo_simulator"].iter().any(|page| path.starts_with(page)) {
        return Err(Fault::new(Reason::PageWithoutField, path));
    }
    let mut cells = Vec::new();
    while !rest.is_empty() {
        let at = rest;
        let cell = SPELLING.take(&mut rest)?;
        let (count, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let count = if count.is_empty() { 1 } else { decimal(count, UrlPart::Field, ANY_NUMBER)? };
        cells.resize(cells.len() + count.min(CELLS as u64 + 1) as usize, cell);
        check_size(&cells, at)?;
        rest = after;
    }
    // Cells count from the top, so a URL that was cut short cannot be padded.
    if cells.len() < CELLS {
        return Err(Fault::damage(UrlPart::Field, rest));
    }
    Ok(Position::new(Field::from_cells(&cells), Vec::new(), None))
}

pub fn write(position: &Position) -> Result<String> {
    Format::Mattulwan.refuse_queue_and_goal(position)?;
    let mut url = String::from("https://www.pndsng.com/puyo/index.html?");
    for run in position.field.cells().chunk_by(|a, b| a == b) {
        url.push(SPELLING.cells.write(run[0].code().into()));
        url.extend((run.len() > 1).then(|| run.len().to_string()));
    }
    Ok(url)
}
