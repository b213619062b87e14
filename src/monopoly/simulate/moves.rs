//! The rules worked out ahead, so that a throw or a card is one look in a table.
//!
//! A state is a byte. The Markov chain's `STATES` come first, and each later one is a token that must draw a card.

use wide::u8x16;

use super::counters::LANES;
use super::dice::Throws;
use crate::monopoly::exact::markov::{STATES, state_of, token_of};
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::card::{Card, DECK_SIZE, Pile};
use crate::monopoly::game::rules::Rules;
use crate::monopoly::game::token::{Throw, Token};

#[derive(Default)]
pub struct Moves {
    /// A row for each throw. It has room for any byte, so that reading it needs no bounds check.
    after_throw: Vec<[u8; 256]>,
    draws: Vec<Draw>,
}

/// A token that has landed where it must draw.
pub struct Draw {
    token: Token,
    pub pile: Pile,
    /// The state that each of the pile's cards leads to.
    pub after_card: [u8; DECK_SIZE],
}

/// Each lane's row in the table. A void throw's is past the table's end.
#[inline(always)]
pub fn rows_of(throws: &Throws) -> [u8; LANES] {
    let rows = throws.steps + throws.steps + (throws.is_double & u8x16::splat(1));
    (rows | throws.is_void).to_array()
}

impl Moves {
    pub fn new(faces: u8, rules: &Rules) -> Self {
        let mut moves = Self { after_throw: vec![[0; 256]; 2 * SQUARES], draws: Vec::new() };
        for steps in (2..=2 * faces).take(SQUARES).map(|pips| pips % SQUARES as u8) {
            for (row, is_double) in [(2 * steps, false), (2 * steps + 1, true)] {
                for state in 0..STATES {
                    moves.after_throw[usize::from(row)][state] =
                        moves.work_out(token_of(state), Throw { steps, is_double }, &[], rules);
                }
            }
        }
        moves
    }

    /// The state after the throw of this row, unless it is void.
    #[inline(always)]
    pub fn after(&self, state: u8, row: u8) -> Option<u8> {
        self.after_throw.get(usize::from(row)).map(|states| states[usize::from(state)])
    }

    /// The draw that a state is waiting for, unless the token is at rest.
    #[inline(always)]
    pub fn draw_in(&self, state: u8) -> Option<&Draw> {
        usize::from(state).checked_sub(STATES).map(|index| &self.draws[index])
    }

    /// The state after a throw and these cards. If the rules ask for one more card, it is the state that draws it.
    fn work_out(&mut self, before: Token, throw: Throw, cards: &[Option<Card>], rules: &Rules) -> u8 {
        let (mut unread, mut asked) = (cards.iter(), None);
        let token = before.after(throw, rules, |pile| {
            let card = unread.next();
            asked = card.is_none().then_some(pile);
            *card?
        });
        let Some(pile) = asked else { return state_of(token) as u8 };
        let index = self.draws.iter().position(|draw| draw.token == token).unwrap_or_else(|| {
            let deck = rules.piles()[pile as usize];
            let after_card = std::array::from_fn(|card| {
                self.work_out(before, throw, &[cards, &[deck.card(card as u8)]].concat(), rules)
            });
            self.draws.push(Draw { token, pile, after_card });
            self.draws.len() - 1
        });
        (STATES + index) as u8
    }
}
