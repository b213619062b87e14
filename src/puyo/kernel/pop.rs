//! Which puyo pop: every group of every color at once, with no flood fill.
//!
//! Call a puyo's neighbours of its own color its bonds. A group has four or more puyo exactly when one of them has
//! three bonds, or two bonded ones have two each. Those are the cores, and the rest of the group touches them.
//!
//! ```text
//! field        bonds        cores        popping
//! . R . G      . 1 . 1      . . . .      . # . .
//! R R R G      1 3 1 2      . # . .      # # # .
//! B B Y G      1 2 0 1      . . . .      # # . .
//! Y B B Y      0 2 1 0      . # . .      . # # .
//! ```

use super::cell::Color;
use super::field::Field;
use super::mask::{Mask, Sides};

/// One link's effect on a field.
#[derive(Clone, Copy)]
pub struct Pop {
    /// The puyo of the groups.
    pub colored: Mask,
    /// The puyo of the groups, and the nuisance and hard puyo that vanish with them.
    pub removed: Mask,
    /// What is left, before it falls.
    pub remains: Field,
}

impl Mask {
    /// For the puyo of one color, the visible cells where one more would be in a group of four.
    ///
    /// It would have to touch a group of three, or two puyo of which one has a bond, or three puyo.
    #[inline(always)]
    pub fn completing(self) -> Self {
        let puyo = self & Self::VISIBLE;
        let touching = puyo.sides();
        let bonded = puyo & touching.any();
        let middles = puyo & touching.two_or_more();
        let in_threes = puyo & (middles | middles.sides().any());
        (in_threes.sides().any() | (touching.two_or_more() & bonded.sides().any()) | touching.three_or_more())
            & Self::VISIBLE
    }
}

impl Field {
    /// The puyo in groups of four or more.
    #[inline(always)]
    pub(crate) fn popping(&self) -> Mask {
        self.popping_within(Mask::VISIBLE)
    }

    /// `popping`, for a hot loop that keeps `Mask::VISIBLE` in a register.
    #[inline(always)]
    pub(crate) fn popping_within(&self, visible: Mask) -> Mask {
        let colored = self.colored() & visible;
        let bonded_up = colored.down() - self.differences(&self.map(Mask::down));
        let bonded_right = colored - self.differences(&self.map(Mask::left));
        let bonds = Sides([bonded_up, bonded_up.up(), bonded_right, bonded_right.right()]);

        let two = bonds.two_or_more();
        let (lower, lefter) = (two & two.down() & bonded_up, two & two.left() & bonded_right);
        let cores = bonds.three_or_more() | (lower | lower.up()) | (lefter | lefter.right());

        // A bond belongs to a group if either of its ends is a core.
        let (vertical, horizontal) = ((cores | cores.down()) & bonded_up, (cores | cores.left()) & bonded_right);
        (vertical | vertical.up()) | (horizontal | horizontal.right())
    }

    /// Removes the `colored` puyo, and hits the visible nuisance and hard puyo beside them.
    #[inline(always)]
    pub(crate) fn pop(&self, colored: Mask) -> Pop {
        if self.garbage().is_empty() {
            return Pop { colored, removed: colored, remains: self.without(colored) };
        }
        let hit = self.garbage() & Mask::VISIBLE & colored.sides().any();
        let cracked = (hit & self.planes[0]) - colored.sides().two_or_more();
        let removed = colored | (hit - cracked);
        let mut remains = self.without(removed);
        remains.planes[0] = remains.planes[0] - cracked;
        Pop { colored, removed, remains }
    }

    /// Plays the next link, if there is one, and lets everything fall.
    #[inline(always)]
    pub(crate) fn play_link(&mut self) -> Option<Pop> {
        let colored = self.popping();
        if colored.is_empty() {
            return None;
        }
        let pop = self.pop(colored);
        *self = pop.remains.settled();
        Some(pop)
    }

    /// Plays the whole chain, and gives each link with the field before it. It allocates, so hot loops use `play_link`.
    pub(crate) fn play_chain(&mut self) -> Vec<(Self, Pop)> {
        std::iter::from_fn(|| Some((*self, self.play_link()?))).collect()
    }

    /// The groups among `cells`, color by color.
    pub(crate) fn groups_in(self, cells: Mask) -> impl Iterator<Item = (Color, Mask)> {
        Color::ALL
            .into_iter()
            .flat_map(move |color| (self.all_of(color) & cells).groups().map(move |group| (color, group)))
    }

    /// A bit for each color among `cells`.
    pub(crate) fn colors_in(&self, cells: Mask) -> u8 {
        Color::ALL.into_iter().map(|color| u8::from(self.all_of(color).meets(cells)) << color as u8).sum()
    }
}
