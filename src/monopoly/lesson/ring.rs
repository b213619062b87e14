//! The small boards that courses start with.

use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::monopoly::game::rules::FACES;

pub const RING_SQUARES: Bounds = Bounds { name: "ring.squares", min: 2, max: 40 };
pub const RING_FACES: Bounds = Bounds { name: "ring.faces", ..FACES };
pub const RING_DICE: Bounds = Bounds { name: "ring.dice", min: 1, max: 2 };
pub const RING_CARDS: Bounds = Bounds { name: "size", min: 1, max: 20 };

/// A board whose squares form a circle. A turn is one throw, and doubles mean nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring {
    /// How many squares it has, 2 to 40. They are numbered from 0.
    pub squares: u8,
    /// 1 or 2.
    pub dice: u8,
    /// Of each die, 1 to 100. A coin has 2.
    pub faces: u8,
    /// At most one for each square.
    pub decks: Vec<RingDeck>,
}

/// The cards of one square. Each draw is independent, and a card never leads to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RingDeck {
    /// A token that the dice bring here draws a card.
    pub square: u8,
    /// How many cards it has, 1 to 20. Go to Jail is a deck of one.
    pub size: u8,
    /// Where the cards that move the token send it. The others leave it on the square.
    pub to: Vec<u8>,
}

impl Ring {
    pub(crate) fn check(&self) -> Result<()> {
        RING_SQUARES.check(self.squares.into())?;
        RING_FACES.check(self.faces.into())?;
        RING_DICE.check(self.dice.into()).map_err(|_| Reason::BadDice.of(RING_DICE.name))?;
        for (index, RingDeck { square, size, to }) in self.decks.iter().enumerate() {
            let name = |field| format!("ring.decks[{index}].{field}");
            self.check_square(*square, &name("square"))?;
            if self.decks[..index].iter().any(|earlier| earlier.square == *square) {
                return Err(Reason::RepeatedDeck.of(&name("square")));
            }
            if let Some(reason) = RING_CARDS.fault(&name("size"), (*size).into()) {
                return Err(reason.of(&name("size")));
            }
            if to.len() > usize::from(*size) {
                return Err(Reason::OverfullDeck { size: *size }.of(&name("to")));
            }
            to.iter().try_for_each(|&square| self.check_square(square, &name("to")))?;
        }
        Ok(())
    }

    pub(crate) fn check_square(&self, square: u8, name: &str) -> Result<()> {
        if square < self.squares { Ok(()) } else { Err(Reason::OffTheRing { last: self.squares - 1 }.of(name)) }
    }
}
