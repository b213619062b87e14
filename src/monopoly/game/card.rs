//! The two piles of cards, as far as they move the token.

use super::board::{BOARD, IN_JAIL, Kind, SQUARES};
use Card::*;

pub const DECK_SIZE: usize = 16;

/// The cards that move the token come first in each pile; the rest leave it where it is.
pub const CHANCE_MOVES: [Card; 10] =
    [To(0), To(IN_JAIL), To(11), To(24), To(39), To(5), NextRailroad, NextRailroad, NextUtility, BackThree];
pub const CHEST_MOVES: [Card; 2] = [To(0), To(IN_JAIL)];

#[derive(Clone, Copy)]
pub enum Pile {
    Chance,
    Chest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Card {
    To(u8),
    NextRailroad,
    NextUtility,
    BackThree,
    Stay,
}

impl Pile {
    /// The card with this number, 0 to 15.
    pub fn card(self, number: u8) -> Card {
        let moves: &[Card] = match self {
            Pile::Chance => &CHANCE_MOVES,
            Pile::Chest => &CHEST_MOVES,
        };
        moves.get(usize::from(number)).copied().unwrap_or(Stay)
    }
}

impl Card {
    /// The place that this card sends a token to from `square`.
    pub fn destination(self, square: u8) -> u8 {
        match self {
            To(place) => place,
            NextRailroad => next(Kind::Railroad, square),
            NextUtility => next(Kind::Utility, square),
            BackThree => square - 3,
            Stay => square,
        }
    }
}

fn next(kind: Kind, mut square: u8) -> u8 {
    while BOARD[usize::from(square)].kind != kind {
        square = (square + 1) % SQUARES as u8;
    }
    square
}
