//! Puyo Nexus: `/chainsim/?w=6&h=12&chain=CELLS`, the older `/chainsim/??(w,h)CELLS`, and its wiki's and forum's tags.

use super::Format;
use super::digits::{ANY_NUMBER, Digits, Spelling, decimal};
use super::fault::{Fault, Reading};
use super::syntax::{setting, split, strip_prefix};
use crate::Result;
use crate::error::{Reason, UrlPart};
use crate::puyo::game::position::Position;

pub const SPELLING: Spelling = Spelling { cells: Digits("0475681A"), unsupported: "23BC" };
/// The width, the visible height and the hidden rows.
const SIZE: [(&str, u64); 3] = [("w", 6), ("h", 12), ("hr", 1)];

pub fn read(url: &str) -> Reading<'_, Position> {
    let (path, query) = split(url, '?');
    let page = path.strip_prefix("/chainsim").ok_or_else(|| Fault::new(Reason::PageWithoutField, path))?;
    if page.starts_with("/chain/") || page.starts_with("/image/") {
        return Err(Fault::new(Reason::NexusShortLink, page));
    }
    if let Some(old_form) = query.strip_prefix('?') {
        return read_sized(split(old_form, '&').0);
    }
    check_size(query)?;
    read_sized(setting(query, "chain")?.ok_or_else(|| Fault::new(Reason::PageWithoutField, &url[url.len()..]))?)
}

/// Gives nothing for text that does not start with one of the tags.
pub fn read_tag(text: &str) -> Option<Reading<'_, Position>> {
    let tags = [("<puyochain", '>', "</puyochain>"), ("[puyochain", ']', "[/puyochain]")];
    let (tag, bracket, closing) = tags
        .into_iter()
        .find_map(|(opening, bracket, closing)| Some((strip_prefix(text, opening)?, bracket, closing)))?;
    let (attributes, rest) = split(tag, bracket);
    let (cells, end) = rest.split_at(rest.find(&closing[..1]).unwrap_or(rest.len()));
    Some(check_size(attributes).and_then(|()| match strip_prefix(end, closing) {
        Some("") => read_sized(cells.trim()),
        Some(more) => Err(Fault::new(Reason::LinkNotAlone, more)),
        None => Err(Fault::damage(UrlPart::Field, end)),
    }))
}

pub fn write(position: &Position) -> Result<String> {
    Format::Nexus.refuse_queue_and_goal(position)?;
    Ok(format!("https://puyonexus.com/chainsim/?w=6&h=12&chain={:0>1}", SPELLING.write(&position.field)))
}

/// Cells, perhaps after their size in brackets.
pub fn read_sized(mut cells: &str) -> Reading<'_, Position> {
    if let Some(sized) = cells.strip_prefix('(') {
        let (size, rest) = sized.split_once(')').ok_or_else(|| Fault::damage(UrlPart::Header, cells))?;
        size.splitn(SIZE.len(), ',').zip(SIZE).try_for_each(|(value, (_, usual))| check_dimension(value, usual))?;
        cells = rest;
    }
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
    if !value.is_empty() && decimal(value, UrlPart::Header, ANY_NUMBER)? != expected {
        return Err(Fault::new(Reason::OtherSize, value));
    }
    Ok(())
}
