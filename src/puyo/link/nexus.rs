//! Puyo Nexus: `/chainsim/?w=6&h=12&chain=CELLS`, the older `/chainsim/??(w,h)CELLS`, and its wiki's tag.

use super::Format;
use super::address::{setting, split, strip_prefix};
use super::digits::{ANY_NUMBER, Digits, Spelling, decimal};
use super::fault::{Fault, Reading};
use crate::Result;
use crate::error::{LinkPart, Reason};
use crate::puyo::game::position::Position;

pub const WIKI_TAG: &str = "<puyochain";
const SPELLING: Spelling = Spelling { cells: Digits("0475681A"), unsupported: "23BC" };
/// The width, the visible height and the hidden rows.
const SIZE: [(&str, u64); 3] = [("w", 6), ("h", 12), ("hr", 1)];

pub fn read(link: &str) -> Reading<'_, Position> {
    let (path, query) = split(link, '?');
    let page = path.strip_prefix("/chainsim").ok_or_else(|| Fault::damage(LinkPart::Address, path))?;
    if page.starts_with("/chain/") || page.starts_with("/image/") {
        return Err(Fault::new(Reason::NexusShortLink, page));
    }
    if let Some(old_form) = query.strip_prefix('?') {
        let Some(sized) = old_form.strip_prefix('(') else { return read_cells(old_form) };
        let (size, cells) = sized.split_once(')').ok_or_else(|| Fault::damage(LinkPart::Address, old_form))?;
        size.splitn(SIZE.len(), ',')
            .zip(SIZE)
            .try_for_each(|(value, (_, expected))| check_dimension(value, expected))?;
        return read_cells(cells);
    }
    check_size(query)?;
    read_cells(setting(query, "chain")?.ok_or_else(|| Fault::damage(LinkPart::Address, &link[link.len()..]))?)
}

/// Reads what follows `<puyochain`.
pub fn read_wiki_tag(tag: &str) -> Reading<'_, Position> {
    let (attributes, rest) = split(tag, '>');
    check_size(attributes)?;
    let (cells, end) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
    match strip_prefix(end, "</puyochain>") {
        Some("") => read_cells(cells.trim()),
        Some(more) => Err(Fault::damage(LinkPart::Address, more)),
        None => Err(Fault::damage(LinkPart::Field, end)),
    }
}

pub fn write(position: &Position) -> Result<String> {
    Format::Nexus.refuse_queue_and_goal(position)?;
    Ok(format!("https://puyonexus.com/chainsim/?w=6&h=12&chain={:0>1}", SPELLING.write(&position.field)))
}

fn read_cells(cells: &str) -> Reading<'_, Position> {
    Ok(Position::new(SPELLING.read(cells)?, Vec::new(), None))
}

fn check_size(settings: &str) -> Reading<'_, ()> {
    for (name, expected) in SIZE {
        if let Some(value) = setting(settings, name)? {
            check_dimension(value.trim_matches(['"', '\'']), expected)?;
        }
    }
    Ok(())
}

fn check_dimension(value: &str, expected: u64) -> Reading<'_, ()> {
    if decimal(value, LinkPart::Address, ANY_NUMBER)? != expected {
        return Err(Fault::new(Reason::OtherSize, value));
    }
    Ok(())
}
