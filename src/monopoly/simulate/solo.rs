//! One game at a time, for runs with too few games to fill the lanes.

use super::counters::{Counters, LANES, slot_of};
use super::deck::shuffle;
use super::dice::Dice;
use crate::monopoly::game::card::{DECK_SIZE, Pile};
use crate::monopoly::game::rules::{Decks, Rules};
use crate::monopoly::game::token::Token;

/// A game in progress.
#[derive(Default)]
pub struct Solo {
    token: Token,
    /// Chance, then Community Chest: the cards' numbers, and the position of the top one.
    orders: [([u8; DECK_SIZE], u8); 2],
}

impl Solo {
    pub fn deal(dice: &mut Dice) -> Self {
        let shuffles = shuffle(dice.random());
        Self { token: Token::default(), orders: [0, 1].map(|lane| (shuffles.map(|cards| cards.to_array()[lane]), 0)) }
    }

    /// Plays `turns` more turns, taking its throws from each vector's lanes in order.
    pub fn play(&mut self, mut turns: u32, rules: &Rules, decks: Decks, dice: &mut Dice, counters: &mut Counters) {
        let (mut token, piles) = (self.token, rules.piles());
        while turns > 0 {
            let throws = &dice.upcoming()[0];
            for lane in 0..LANES {
                let Some(throw) = throws.lane(lane) else { continue };
                token = token.after(throw, rules, |pile: Pile| {
                    let (cards, top) = &mut self.orders[pile as usize];
                    *top = match decks {
                        Decks::Cycled => top.wrapping_add(1),
                        Decks::Independent => throws.cuts.as_array()[lane] >> (4 * pile as u8),
                    };
                    piles[pile as usize].card(cards[usize::from(*top) % DECK_SIZE])
                });
                counters.count(slot_of(token, rules.unit), 0);
                turns -= u32::from(token.ends_turn());
                if turns == 0 {
                    break;
                }
            }
            dice.consume(1);
        }
        self.token = token;
    }
}
