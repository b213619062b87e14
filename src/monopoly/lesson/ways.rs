//! Every way for a throw to go, counted in whole numbers so that its chances are exact fractions.

use std::collections::BTreeMap;

use num_integer::gcd;

use super::board::{Board, Move, Pips};
use crate::monopoly::exact::matrix::Matrix;

/// What the dice can show, and how many of their equally likely throws show it.
pub type Throws = BTreeMap<Pips, u64>;

/// The matrix of one throw, with the least denominator that makes every entry whole.
pub struct ThrowMatrix {
    pub chances: Matrix,
    pub denominator: u64,
}

impl Board {
    pub fn throws(&self) -> Throws {
        let ((faces, has_second), mut throws) = (self.dice(), Throws::new());
        for first in 1..=faces {
            for second in 1..=if has_second { faces } else { 1 } {
                *throws.entry(Pips::of(first, has_second.then_some(second))).or_default() += 1;
            }
        }
        throws
    }

    /// Plays one throw with every card that it could draw. `visit` is given each move, and its share of `card_parts`.
    pub fn for_each_draw(&self, from: usize, pips: Pips, mut visit: impl FnMut(Move, u64)) {
        let mut untried = vec![(Vec::new(), self.card_parts())];
        while let Some((cards, parts)) = untried.pop() {
            let (mut unread, mut asked) = (cards.iter(), None);
            let played = self.play(from, pips, |size| {
                unread.next().copied().unwrap_or_else(|| {
                    asked.get_or_insert(size);
                    0
                })
            });
            match asked {
                Some(size) => {
                    untried.extend((0..size).map(|card| ([&cards[..], &[card]].concat(), parts / u64::from(size))));
                }
                None => visit(played, parts),
            }
        }
    }

    pub fn throw_matrix(&self) -> ThrowMatrix {
        let (throws, mut parts) = (self.throws(), vec![vec![0; self.states()]; self.states()]);
        for (from, row) in parts.iter_mut().enumerate() {
            for (&pips, count) in &throws {
                self.for_each_draw(from, pips, |played, cards| row[played.to] += count * cards);
            }
        }
        let whole: u64 = parts[0].iter().sum();
        ThrowMatrix {
            chances: parts.iter().map(|row| row.iter().map(|&part| part as f64 / whole as f64).collect()).collect(),
            denominator: whole / parts.iter().flatten().fold(0, |divisor, &part| gcd(divisor, part)),
        }
    }
}
