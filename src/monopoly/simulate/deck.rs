//! Sixteen games' decks, one a lane, each in its own order.
//!
//! A deck never moves. Each lane keeps the position of its top card, which goes round from 0 to 15.

use bytemuck::cast;
use wide::{u8x16, u16x8};

use super::random::{Random, RangePair};
use crate::monopoly::game::card::DECK_SIZE;

/// A Community Chest with at most this many moving cards keeps only their positions, which is faster.
pub const FEW_MOVES: usize = 2;

/// A fair shuffle in each lane: entry `i` is where card `i` lies, or equally which card lies at `i`.
///
/// Card `i` is slipped in at a uniform one of `i + 1` places, and those at or below that place move down by one.
pub fn shuffle(random: &mut Random) -> [u8x16; DECK_SIZE] {
    let mut positions = [u8x16::ZERO; DECK_SIZE];
    for (pair, places) in positions.as_chunks_mut().0.iter_mut().enumerate() {
        *places = random.pairs(&RangePair::new(2 * pair as u8 + 1, 2 * pair as u8 + 2));
    }
    for card in 1..DECK_SIZE {
        let place = positions[card];
        for earlier in &mut positions[..card] {
            // A mask is -1 where it is true, so subtracting it adds 1.
            *earlier -= earlier.max(place).simd_eq(*earlier);
        }
    }
    positions
}

/// Where Community Chest's two moving cards lie in each lane. The other fourteen need no place.
pub fn shuffle_chest(random: &mut Random) -> [u8x16; FEW_MOVES] {
    let [first, among_others] = random.pairs(&RangePair::new(DECK_SIZE as u8, DECK_SIZE as u8 - 1));
    [first, among_others - among_others.max(first).simd_eq(among_others)]
}

/// A deck in each lane, stored so that a different position can be read in every lane without a gather.
///
/// Cards `i` and `i + 8` share a byte, which leaves eight vectors for bits 0 to 2 of the position to choose among.
/// Choosing between two is `a ^ (mask & (a ^ b))`; with every such difference worked out at the shuffle, each of the
/// seven choices costs one AND and one XOR.
#[derive(Clone, Copy, Default)]
pub struct PackedDeck {
    differences: [u8x16; DECK_SIZE / 2],
}

impl PackedDeck {
    pub fn new(cards: &[u8x16; DECK_SIZE]) -> Self {
        let mut differences =
            std::array::from_fn(|i| cards[i] | cast::<_, u8x16>(cast::<_, u16x8>(cards[i + 8]) << 4_u32));
        for bit in [1, 2, 4] {
            for i in (0..DECK_SIZE / 2).filter(|i| i & bit != 0) {
                let without_bit = differences[i ^ bit];
                differences[i] ^= without_bit;
            }
        }
        Self { differences }
    }

    /// The card at each lane's position, of which only the low four bits are read.
    #[inline(always)]
    pub fn card_at(&self, position: u8x16, bits: &Nibble) -> u8x16 {
        let [one, two, four, eight] = bits.each.map(|bit| (position & bit).simd_eq(bit));
        let choose = |mask: u8x16, base: u8x16, difference: u8x16| base ^ (mask & difference);
        let [a, b, c, d, e, f, g, h] = self.differences;
        let low_half = choose(two, choose(one, a, b), choose(one, c, d));
        let high_half = choose(two, choose(one, e, f), choose(one, g, h));
        let both_cards = choose(four, low_half, high_half);
        eight.select(high_nibble_down(both_cards), both_cards) & bits.all
    }
}

/// The low four bits as vectors, to be kept in memory: V8 would rebuild constants on every throw.
#[derive(Clone, Copy)]
pub struct Nibble {
    pub each: [u8x16; 4],
    pub all: u8x16,
}

impl Nibble {
    pub fn new() -> Self {
        Self { each: [1, 2, 4, 8].map(u8x16::splat), all: u8x16::splat(15) }
    }
}

/// Shifts each byte's high nibble down. It leaves rubbish in the high nibble, because clearing that would cost an AND.
#[inline(always)]
pub fn high_nibble_down(bytes: u8x16) -> u8x16 {
    cast(cast::<_, u16x8>(bytes) >> 4_u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Asserts that counts which should all be alike pass a chi-squared test at five standard deviations.
    fn assert_uniform(counts: &[u32]) {
        let mean = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
        let chi_squared: f64 = counts.iter().map(|&count| (f64::from(count) - mean).powi(2) / mean).sum();
        let freedom = counts.len() as f64;
        assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "chi-squared is {chi_squared}");
    }

    fn assert_any_two_places_are_equally_likely(mut deal: impl FnMut(&mut Random) -> [u8x16; 2]) {
        let mut random = Random::for_block(1, 0);
        let mut counts = [0; 256];
        for _ in 0..3000 {
            let [first, second] = deal(&mut random).map(u8x16::to_array);
            (0..16).for_each(|lane| counts[usize::from(first[lane] * 16 + second[lane])] += 1);
        }
        assert!(counts.iter().step_by(17).all(|&same_place| same_place == 0));
        assert_uniform(&(0..256).filter(|pair| pair % 17 != 0).map(|pair| counts[pair]).collect::<Vec<_>>());
    }

    #[test]
    fn any_two_chance_cards_lie_anywhere_with_equal_odds() {
        for first in 0..DECK_SIZE {
            for second in 0..first {
                assert_any_two_places_are_equally_likely(|random| {
                    let positions = shuffle(random);
                    [positions[first], positions[second]]
                });
            }
        }
    }

    #[test]
    fn the_chest_cards_lie_anywhere_with_equal_odds() {
        assert_any_two_places_are_equally_likely(shuffle_chest);
    }
}
