//! The rule switches as options: a flag, a choice among words, or a list of cards.

use super::card::Deck;

pub enum Switch<'a> {
    Flag(&'a mut bool),
    Choice(&'a mut dyn Choice),
    Cards(&'a mut Option<Deck>),
}

pub trait Choice {
    fn names(&self) -> &'static [&'static str];
    fn name(&self) -> &'static str;
    /// Becomes the choice with this index in `names`.
    fn choose(&mut self, index: usize);
}

impl<'a> From<&'a mut bool> for Switch<'a> {
    fn from(flag: &'a mut bool) -> Self {
        Self::Flag(flag)
    }
}

impl<'a> From<&'a mut Option<Deck>> for Switch<'a> {
    fn from(deck: &'a mut Option<Deck>) -> Self {
        Self::Cards(deck)
    }
}

macro_rules! choice {
    ($type:ident { $($name:literal => $variant:ident),+ }) => {
        impl Choice for $type {
            fn names(&self) -> &'static [&'static str] {
                &[$($name),+]
            }

            fn name(&self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            fn choose(&mut self, index: usize) {
                *self = [$(Self::$variant),+][index];
            }
        }

        impl<'a> From<&'a mut $type> for Switch<'a> {
            fn from(choice: &'a mut $type) -> Self {
                Self::Choice(choice)
            }
        }
    };
}
pub(super) use choice;
