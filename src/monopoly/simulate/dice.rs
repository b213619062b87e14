//! Throws of two dice, made ahead in bulk so that the generator and the games do not compete for registers.

use wide::u8x16;

use super::random::{Random, RangePair};
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::card::Pile;
use crate::monopoly::game::rules::Decks;

/// How many vectors of throws are made at a time.
pub const STOCK: usize = 128;

/// Everything random about one throw, for each of sixteen lanes.
#[derive(Clone, Copy, Default)]
pub struct Throws {
    /// The pips of both dice, less whole laps of the board.
    pub steps: u8x16,
    /// A mask of the doubles.
    pub is_double: u8x16,
    /// A mask of the throws rejected to keep the dice fair. Skipping one is cheaper than a branch to throw again.
    pub is_void: u8x16,
    /// With independent decks, where Chance (low nibble) and Community Chest (high nibble) are cut before a draw.
    pub cuts: u8x16,
}

pub struct Dice {
    random: Random,
    faces: RangePair,
    decks: Decks,
    stock: [Throws; STOCK],
    used: usize,
}

impl Throws {
    #[inline(always)]
    pub fn cut(&self, lane: usize, pile: Pile) -> u8 {
        self.cuts.as_array()[lane] >> (4 * pile as u8) & 15
    }
}

impl Dice {
    pub fn new(faces: u8, decks: Decks, random: Random) -> Self {
        Self { random, faces: RangePair::new(faces, faces), decks, stock: [Throws::default(); STOCK], used: STOCK }
    }

    /// The generator, for shuffles.
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// The next throws, at least one. They stay next until `consume` is called.
    pub fn upcoming(&mut self) -> &[Throws] {
        if self.used == STOCK {
            self.restock();
        }
        &self.stock[self.used..]
    }

    pub fn consume(&mut self, count: usize) {
        self.used += count;
    }

    #[inline(never)]
    fn restock(&mut self) {
        // Local copies stay in registers.
        let (mut random, faces) = (self.random.clone(), self.faces);
        let [two, lap, two_laps] = std::hint::black_box([2, SQUARES as u8, 2 * SQUARES as u8].map(u8x16::splat));
        for throws in &mut self.stock {
            let ([first, second], is_void) = random.draw(&faces);
            let pips = first + second + two;
            throws.steps = wrap(wrap(wrap(pips, two_laps), two_laps), lap);
            (throws.is_double, throws.is_void) = (first.simd_eq(second), is_void);
        }
        if self.decks == Decks::Independent {
            self.stock.iter_mut().for_each(|throws| throws.cuts = random.bytes());
        }
        (self.random, self.used) = (random, 0);
    }
}

/// Takes `length` off the lanes that have reached it. In the others the difference wraps round, and is the larger.
#[inline(always)]
pub fn wrap(value: u8x16, length: u8x16) -> u8x16 {
    value.min(value - length)
}
