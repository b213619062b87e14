//! rensim: `/puyo/rensim/??CELLS`, with Puyo Nexus's cells. Some programs write one question mark.

use super::fault::{Fault, Reading};
use super::syntax::split;
use super::{Format, nexus};
use crate::Result;
use crate::error::Reason;
use crate::puyo::game::position::Position;

pub fn read(url: &str) -> Reading<'_, Position> {
    let (path, query) = split(url, '?');
    let cells = split(query.strip_prefix('?').unwrap_or(query), '&').0;
    let has_field = query.starts_with('?') || !(cells.is_empty() || cells.contains('='));
    if !(has_field && path.starts_with("/puyo/rensim")) {
        return Err(Fault::new(Reason::PageWithoutField, path));
    }
    nexus::read_sized(cells)
}

pub fn write(position: &Position) -> Result<String> {
    Format::Rensim.refuse_queue_and_goal(position)?;
    Ok(format!("http://www.inosendo.com/puyo/rensim/??{:0>1}", nexus::SPELLING.write(&position.field)))
}
