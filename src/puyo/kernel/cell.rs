//! What a cell of the field can hold.

use serde::{Serialize, Serializer};

/// The letters of the cells, in the order of their codes.
pub const LETTERS: &[u8; 8] = b".RGBYPOH";

/// The color of a puyo that can pop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Color {
    /// `R`
    Red,
    /// `G`
    Green,
    /// `B`
    Blue,
    /// `Y`
    Yellow,
    /// `P`
    Purple,
}

/// A 3-bit code: 0 for empty, 1 to 5 for the colors, then nuisance and hard.
///
/// The two that are not colors are the ones with both high bits set, and cracking a hard puyo clears the low bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Color {
    pub(crate) const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];

    pub(crate) fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Cell::from_letter(letter)?.color()
    }

    pub(crate) fn letter(self) -> char {
        Cell::from(self).letter()
    }
}

impl Cell {
    pub const EMPTY: Self = Self(0);
    pub const NUISANCE: Self = Self(6);
    pub const HARD: Self = Self(7);

    /// From the low three bits.
    pub const fn from_code(code: u8) -> Self {
        Self(code & 7)
    }

    /// From a letter of either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS.iter().position(|&known| char::from(known) == letter.to_ascii_uppercase()).map(|code| Self(code as u8))
    }

    pub const fn code(self) -> u8 {
        self.0 & 7
    }

    pub fn letter(self) -> char {
        LETTERS[usize::from(self.code())].into()
    }

    pub fn color(self) -> Option<Color> {
        Color::from_index(usize::from(self.0).wrapping_sub(1))
    }
}

impl From<Color> for Cell {
    fn from(color: Color) -> Self {
        Self(color as u8 + 1)
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.letter())
    }
}
