//! What one throw does to one token: the rules in their plainest form.
//!
//! The exact solver calls this, the one-game simulator makes its tables from it, and the SIMD lanes are tested against it.

use super::board::{CHANCE_SQUARES, CHEST_SQUARES, GO_TO_JAIL, IN_JAIL, JAIL, SQUARES};
use super::card::{Card, Pile, destination};
use crate::monopoly::game::rules::{Jail, Rules};

/// The throws that a waiting player may fail before having to pay.
pub const FREE_FAILURES: u8 = 2;
/// The doubles that a turn may have before another jails.
pub const MOST_DOUBLES: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub struct Throw {
    /// The pips of both dice, less whole laps of the board.
    pub steps: u8,
    pub is_double: bool,
}

/// A state of the Markov chain. The default is on GO, before a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Token {
    pub place: u8,
    /// Doubles so far in this turn, at most 2. The turn is over exactly when this is 0.
    pub doubles: u8,
    /// Throws failed in jail so far.
    pub failures: u8,
}

impl Token {
    #[inline]
    pub fn after(self, throw: Throw, rules: &Rules, mut draw: impl FnMut(Pile) -> Option<Card>) -> Self {
        let is_waiting = rules.jail == Jail::Wait && self.place == IN_JAIL;
        if is_waiting && !throw.is_double && self.failures < FREE_FAILURES {
            return Self { failures: self.failures + 1, ..self };
        }
        let throws_again = throw.is_double & (!is_waiting | rules.freeing_double_rolls_again);
        let doubles = (self.doubles + 1) * u8::from(throws_again);
        if self.is_speeding(throw, rules) {
            return Self { place: IN_JAIL, ..Self::default() };
        }

        let landed = self.landing(throw);
        let mut place = if (landed == GO_TO_JAIL) & rules.go_to_jail { IN_JAIL } else { landed };
        if is_among(const { square_set(CHANCE_SQUARES) }, place) {
            place = destination(draw(Pile::Chance), place);
        }
        if is_among(const { square_set(CHEST_SQUARES) }, if rules.back3_draws { place } else { landed }) {
            place = destination(draw(Pile::Chest), place);
        }

        let is_stopped = (place == IN_JAIL) & rules.jail_ends_turn;
        Self { place, doubles: doubles.min(MOST_DOUBLES) * u8::from(!is_stopped), failures: 0 }
    }

    /// Whether this throw is a third double, and jails.
    #[inline(always)]
    pub fn is_speeding(self, throw: Throw, rules: &Rules) -> bool {
        (self.doubles == MOST_DOUBLES) & throw.is_double & rules.three_doubles
    }

    /// The square that the dice point to.
    #[inline(always)]
    pub fn landing(self, throw: Throw) -> u8 {
        let ahead = throw.steps + self.square();
        ahead.min(ahead.wrapping_sub(SQUARES as u8))
    }

    #[inline(always)]
    pub fn square(self) -> u8 {
        if self.place == IN_JAIL { JAIL } else { self.place }
    }

    pub fn ends_turn(self) -> bool {
        self.doubles == 0
    }
}

const fn square_set([first, second, third]: [u8; 3]) -> u64 {
    1 << first | 1 << second | 1 << third
}

fn is_among(squares: u64, place: u8) -> bool {
    squares >> place & 1 == 1
}
