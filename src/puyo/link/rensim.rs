//! rensim: `/puyo/rensim/??CELLS`, with Puyo Nexus's cells.

use super::address::split;
use super::fault::{Fault, Reading};
use super::{Format, nexus};
use crate::Result;
use crate::error::Reason;
use crate::puyo::game::position::Position;

pub fn read(link: &str) -> Reading<'_, Position> {
    let (path, query) = split(link, '?');
    match query.strip_prefix('?') {
        Some(cells) if path.starts_with("/puyo/rensim") => nexus::read_sized(split(cells, '&').0),
        _ => Err(Fault::new(Reason::PageWithoutField, path)),
    }
}

pub fn write(position: &Position) -> Result<String> {
    Format::Rensim.refuse_queue_and_goal(position)?;
    Ok(format!("http://www.inosendo.com/puyo/rensim/??{:0>1}", nexus::SPELLING.write(&position.field)))
}
