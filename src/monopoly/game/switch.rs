//! The rule switches as options: a flag, or a choice among words.

use super::rules::{Jail, Unit};

pub enum Switch<'a> {
    Flag(&'a mut bool),
    Choice(&'a mut dyn Choice),
}

pub trait Choice {
    fn names(&self) -> &'static [&'static str];
    fn name(&self) -> &'static str;
    /// By its place in `names`.
    fn choose(&mut self, index: usize);
}

impl<'a> From<&'a mut bool> for Switch<'a> {
    fn from(flag: &'a mut bool) -> Self {
        Self::Flag(flag)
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
choice!(Jail { "pay" => Pay, "wait" => Wait });
choice!(Unit { "roll" => Roll, "turn" => Turn });
