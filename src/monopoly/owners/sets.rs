//! The sets of the board.

use crate::monopoly::game::board::{BOARD, Kind, PropertySet, SQUARES};

pub fn group_of(square: u8) -> Option<PropertySet> {
    BOARD.get(usize::from(square))?.kind.group()
}

/// The squares of this property's set, in board order.
pub fn set_of(square: u8) -> impl Iterator<Item = u8> + Clone {
    (0..SQUARES as u8).filter(move |&other| group_of(other) == group_of(square))
}

/// What each house costs, and the hotel too, if this is a street.
pub fn house_price(square: u8) -> Option<u32> {
    match BOARD[usize::from(square)].kind {
        Kind::Street(card) => Some(card.house_cost.into()),
        _ => None,
    }
}

/// The first street of each color.
pub fn colors() -> impl Iterator<Item = u8> {
    (0..SQUARES as u8).filter(|&square| house_price(square).is_some() && set_of(square).next() == Some(square))
}
