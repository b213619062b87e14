//! The two piles of cards, as far as they move the token.

use super::board::{BOARD, IN_JAIL, Kind, SQUARES};
use crate::Result;
use crate::error::Reason;
use Card::*;

pub const DECK_SIZE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pile {
    Chance,
    Chest,
}

/// A card that moves the token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Card {
    /// To this square, from 0 at GO. Square 10 is just visiting.
    To(u8),
    /// To jail.
    Jail,
    /// On to the next railroad. Only Chance has it.
    NextRailroad,
    /// On to the next utility. Only Chance has it.
    NextUtility,
    /// Back three squares. Only Chance has it.
    BackThree,
}

/// Sixteen cards: those that move the token, and then those that leave it where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck([Option<Card>; DECK_SIZE]);

/// Whose cards are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edition {
    /// The US cards, which UK sets sold today have too.
    Us,
    /// Waddingtons' cards.
    UkClassic,
}

impl Deck {
    /// From the cards that move. Whether they suit their pile is checked with the rest of the rules.
    ///
    /// # Errors
    ///
    /// There may be at most 16.
    pub fn new(moves: &[Card]) -> Result<Self> {
        if moves.len() > DECK_SIZE { Err(TOO_MANY_CARDS.of("moves")) } else { Ok(Self::of(moves)) }
    }

    fn of(moves: &[Card]) -> Self {
        Self(std::array::from_fn(|number| moves.get(number).copied()))
    }

    /// The card with this number, modulo 16.
    pub(crate) fn card(&self, number: u8) -> Option<Card> {
        self.0[usize::from(number) % DECK_SIZE]
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Card> {
        self.0.into_iter().flatten()
    }
}

pub const TOO_MANY_CARDS: Reason = Reason::TooManyCards { max: DECK_SIZE };

impl Edition {
    /// The deck of each pile. Seeded runs depend on the order of these cards, so it must not change.
    pub(crate) fn piles(self) -> [Deck; 2] {
        let [chance, chest]: [&[Card]; 2] = match self {
            Self::Us => [
                &[To(0), Jail, To(11), To(24), To(39), To(5), NextRailroad, NextRailroad, NextUtility, BackThree],
                &[To(0), Jail],
            ],
            Self::UkClassic => [&[To(0), Jail, To(11), To(15), To(24), To(39), BackThree], &[To(0), Jail, To(1)]],
        };
        [Deck::of(chance), Deck::of(chest)]
    }
}

impl Pile {
    pub const ALL: [Self; 2] = [Self::Chance, Self::Chest];

    /// The name of the option that gives its cards.
    pub fn name(self) -> &'static str {
        ["chance", "chest"][self as usize]
    }

    /// No card may lead to a square that would move the token again. The SIMD lanes also need each Community Chest card
    /// to lead to the same place from all three squares.
    pub fn may_hold(self, card: Card) -> bool {
        match card {
            To(square) => BOARD
                .get(usize::from(square))
                .is_some_and(|square| !matches!(square.kind, Kind::GoToJail | Kind::Chance | Kind::Chest)),
            Jail => true,
            _ => matches!(self, Self::Chance),
        }
    }
}

/// The place that a card sends a token to from `square`.
pub fn destination(card: Option<Card>, square: u8) -> u8 {
    match card {
        Some(To(place)) => place,
        Some(Jail) => IN_JAIL,
        Some(NextRailroad) => next(Kind::Railroad, square),
        Some(NextUtility) => next(Kind::Utility, square),
        Some(BackThree) => (square + SQUARES as u8 - 3) % SQUARES as u8,
        None => square,
    }
}

fn next(kind: Kind, mut square: u8) -> u8 {
    while BOARD[usize::from(square)].kind != kind {
        square = (square + 1) % SQUARES as u8;
    }
    square
}
