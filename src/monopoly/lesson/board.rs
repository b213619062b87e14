//! A ring or the real board, as numbered states and one rule that moves a token between them.

use num_integer::lcm;
use serde::Serialize;

use super::ring::Ring;
use crate::monopoly::exact::markov::{STATES, on_squares, state_of, token_of};
use crate::monopoly::exact::states::State;
use crate::monopoly::game::board::{GO_TO_JAIL, IN_JAIL, SQUARES};
use crate::monopoly::game::card::{DECK_SIZE, Deck};
use crate::monopoly::game::rules::Rules;
use crate::monopoly::game::token::Throw;

/// A board that has been checked. On either kind, a token that starts on square n is in state n.
pub enum Board {
    Ring(Ring),
    Real { faces: u32, rules: Rules, piles: [Deck; 2] },
}

/// What the dice show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pips {
    pub total: u32,
    pub is_double: bool,
}

/// What decided where a throw ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Dice,
    /// A card was drawn, and left the token where it landed.
    CardStays,
    CardMoves,
    Jump,
    ThirdDouble,
    FailedInJail,
}

pub struct Move {
    /// The square that the dice brought the token to, unless it never set out.
    pub landed: Option<u8>,
    pub ending: Ending,
    pub to: usize,
}

impl Pips {
    pub fn of(first: u32, second: Option<u32>) -> Self {
        Self { total: first + second.unwrap_or(0), is_double: second == Some(first) }
    }
}

impl Board {
    pub fn real(faces: u32, rules: Rules) -> crate::Result<Self> {
        rules.check(faces)?;
        Ok(Self::Real { faces, rules, piles: rules.piles() })
    }

    pub fn squares(&self) -> usize {
        if let Self::Ring(ring) = self { ring.squares.into() } else { SQUARES }
    }

    pub fn states(&self) -> usize {
        if let Self::Ring(ring) = self { ring.squares.into() } else { STATES }
    }

    /// The real board's first 40 states are its squares, so a ring's states are described as they are.
    pub fn state(state: usize) -> State {
        State::of(token_of(state))
    }

    pub fn square_of(state: usize) -> usize {
        token_of(state).square().into()
    }

    pub fn on_squares<'a>(&self, by_state: impl Iterator<Item = (usize, &'a f64)>) -> Vec<f64> {
        on_squares(self.squares(), by_state)
    }

    /// The faces of each die, and whether there is a second one.
    pub fn dice(&self) -> (u32, bool) {
        match self {
            Self::Ring(ring) => (ring.faces.into(), ring.dice == 2),
            Self::Real { faces, .. } => (*faces, true),
        }
    }

    /// The chance of any draws in one throw is a whole number of parts in this many.
    pub fn card_parts(&self) -> u64 {
        match self {
            Self::Ring(ring) => ring.decks.iter().fold(1, |parts, deck| lcm(parts, deck.size.into())),
            Self::Real { .. } => (DECK_SIZE * DECK_SIZE) as u64,
        }
    }

    /// One throw. `draw` is given the size of a deck, and picks the number of a card.
    pub fn play(&self, from: usize, pips: Pips, draw: impl FnMut(u32) -> u32) -> Move {
        match self {
            Self::Ring(ring) => play_on_ring(ring, from, pips, draw),
            Self::Real { rules, piles, .. } => play_on_real_board(rules, piles, from, pips, draw),
        }
    }
}

fn play_on_ring(ring: &Ring, from: usize, pips: Pips, mut draw: impl FnMut(u32) -> u32) -> Move {
    let landed = ((from as u32 + pips.total) % u32::from(ring.squares)) as u8;
    let deck = ring.decks.iter().find(|deck| deck.square == landed);
    let to = deck.and_then(|deck| deck.to.get(draw(deck.size.into()) as usize).copied()).unwrap_or(landed);
    let ending = match deck.map(|deck| (deck.size == 1, to == landed)) {
        None | Some((true, true)) => Ending::Dice,
        Some((true, false)) => Ending::Jump,
        Some((false, true)) => Ending::CardStays,
        Some((false, false)) => Ending::CardMoves,
    };
    Move { landed: Some(landed), ending, to: to.into() }
}

fn play_on_real_board(
    rules: &Rules,
    piles: &[Deck; 2],
    from: usize,
    Pips { total, is_double }: Pips,
    mut draw: impl FnMut(u32) -> u32,
) -> Move {
    let (before, throw) = (token_of(from), Throw { steps: (total % SQUARES as u32) as u8, is_double });
    let mut has_drawn = false;
    let after = before.after(throw, rules, |pile| {
        has_drawn = true;
        piles[pile as usize].card(draw(DECK_SIZE as u32) as u8)
    });
    let square = before.landing(throw);
    let (landed, ending) = match () {
        () if after.failures > 0 => (None, Ending::FailedInJail),
        () if before.is_speeding(throw, rules) => (None, Ending::ThirdDouble),
        () if square == GO_TO_JAIL && after.place == IN_JAIL => (Some(square), Ending::Jump),
        () if has_drawn && after.place == square => (Some(square), Ending::CardStays),
        () if has_drawn => (Some(square), Ending::CardMoves),
        () => (Some(square), Ending::Dice),
    };
    Move { landed, ending, to: state_of(after) }
}
