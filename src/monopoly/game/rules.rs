//! The rule switches, and the limits of a run.

use serde::Serialize;

use super::card::{Deck, Edition, Pile};
use super::switch::{Choice, Switch, choice};
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;

pub const MAX_TURNS_IN_ALL: u64 = 100_000_000_000;
pub const FACES: Bounds = Bounds { name: "faces", min: 1, max: 100 };
pub const GAMES: Bounds = Bounds { name: "games", min: 1, max: MAX_TURNS_IN_ALL };
pub const TURNS: Bounds = Bounds { name: "turns", min: 1, max: MAX_TURNS_IN_ALL };

/// How a jailed player gets out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Jail {
    /// Leave at once.
    Pay,
    /// Throw for a double; the third failure pays, and moves by that throw.
    Wait,
}

/// When a visit is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// After each throw.
    Roll,
    /// After each turn.
    Turn,
}

/// How a simulation draws its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decks {
    /// Each game shuffles once, and a drawn card goes to the bottom.
    Cycled,
    /// Each draw is uniform, as [`exact_odds`](crate::monopoly::exact_odds) assumes.
    Independent,
}

choice!(Jail { "pay" => Pay, "wait" => Wait });
choice!(Unit { "roll" => Roll, "turn" => Turn });
choice!(Edition { "us" => Us, "uk_classic" => UkClassic });

/// Declares each switch once: as a field, with its value for Project Euler, and as an option that JavaScript can name.
macro_rules! switches {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $euler:expr,)+) => {
        /// The rules of the walk. Start from a preset and set what differs.
        ///
        /// ```
        /// use chainlab::monopoly::{Jail, Rules};
        ///
        /// let mut rules = Rules::OFFICIAL;
        /// rules.jail = Jail::Wait;
        /// assert!(chainlab::monopoly::exact_odds(6, None, rules)?.in_jail > 0.09);
        /// # Ok::<(), chainlab::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[$doc])* pub $name: $type,)+
        }

        impl Rules {
            /// Project Euler problem 84: a double throws again even from jail.
            pub const EULER: Self = Self { $($name: $euler,)+ };

            pub(crate) fn switches(&mut self) -> [(&'static str, Switch<'_>); [$(stringify!($name)),+].len()] {
                [$((stringify!($name), (&mut self.$name).into())),+]
            }
        }
    };
}

switches! {
    /// How a jailed player gets out. [`Jail::Wait`] needs `jail_ends_turn`.
    jail: Jail = Jail::Pay,
    /// Being jailed by the square or by a card ends the turn, even after a double.
    jail_ends_turn: bool = false,
    /// A third double in a row jails. Without it, dice need two faces or more.
    three_doubles: bool = true,
    /// Going back three squares onto Community Chest draws a card there.
    back3_draws: bool = true,
    /// The double that frees a waiting player counts as a first double.
    freeing_double_rolls_again: bool = false,
    /// Square 30 jails. Without this it is an ordinary square.
    go_to_jail: bool = true,
    /// When a visit is counted.
    unit: Unit = Unit::Roll,
    /// Whose cards are used.
    edition: Edition = Edition::Us,
    /// Takes the place of the edition's Chance.
    chance: Option<Deck> = None,
    /// Takes the place of the edition's Community Chest.
    chest: Option<Deck> = None,
}

impl Rules {
    /// The rules in the box, for a player who pays to leave jail at once.
    pub const OFFICIAL: Self = Self { jail_ends_turn: true, ..Self::EULER };

    /// The deck of each pile.
    pub(crate) fn piles(&self) -> [Deck; 2] {
        let [chance, chest] = self.edition.piles();
        [self.chance.unwrap_or(chance), self.chest.unwrap_or(chest)]
    }

    /// Refuses dice, cards and switches that do not make a game.
    pub(crate) fn check(self, faces: u32) -> Result<()> {
        FACES.check(faces.into())?;
        let has_bad_card = |pile: &Pile| self.piles()[*pile as usize].moves().any(|card| !pile.may_hold(card));
        if let Some(pile) = Pile::ALL.into_iter().find(has_bad_card) {
            Err(Reason::BadCard.of(pile.name()))
        } else if faces == 1 && !self.three_doubles {
            Err(Reason::EndlessTurn.of("three_doubles"))
        } else if self.jail == Jail::Wait && !self.jail_ends_turn {
            Err(Reason::WaitNeedsJailEndsTurn.of("jail_ends_turn"))
        } else {
            Ok(())
        }
    }
}
