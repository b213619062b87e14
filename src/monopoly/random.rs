//! Random numbers, sixteen at a time: Blackman and Vigna's xoshiro256++, two generators side by side.

use bytemuck::cast;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use wide::{u8x16, u16x8, u64x2};

/// What SplitMix64 adds to its state for each output.
const SPLITMIX_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone)]
pub struct Random {
    state: [u64x2; 4],
}

/// Two ranges, `0..first` and `0..second`, to draw from together.
#[derive(Clone, Copy)]
pub struct RangePair {
    first: u16x8,
    second: u16x8,
    /// 2^16 mod (first x second): this many of the 16-bit words must be rejected.
    surplus: u16x8,
    /// Kept in memory, because V8 would rebuild a constant for every draw.
    low_byte: u16x8,
}

impl Random {
    /// Each block takes its own eight outputs of the seed's SplitMix64 stream, so no two blocks share a state.
    pub fn for_block(seed: u64, block: u64) -> Self {
        let stream = SplitMix64::seed_from_u64(seed).next_u64();
        let mut words = SplitMix64::seed_from_u64(stream.wrapping_add(SPLITMIX_STRIDE.wrapping_mul(8 * block)));
        Self { state: std::array::from_fn(|_| u64x2::from_array([words.next_u64(), words.next_u64()])) }
    }

    #[inline(always)]
    pub fn bytes(&mut self) -> u8x16 {
        let rotate = |word: u64x2, bits: u32| (word << bits) | (word >> (64 - bits));
        let [a, b, c, d] = &mut self.state;
        let output = rotate(*a + *d, 23) + *a;
        let shifted = *b << 17_u32;
        *c ^= *a;
        *d ^= *b;
        *b ^= *c;
        *a ^= *d;
        *c ^= shifted;
        *d = rotate(*d, 45);
        cast(output)
    }

    /// Two exactly uniform, independent numbers in each lane.
    #[inline(always)]
    pub fn pairs(&mut self, ranges: &RangePair) -> [u8x16; 2] {
        let ([mut first, mut second], mut rejected) = ranges.read([self.bytes(), self.bytes()]);
        while rejected.any() {
            let (again, rejected_again) = ranges.read([self.bytes(), self.bytes()]);
            first = rejected.select(again[0], first);
            second = rejected.select(again[1], second);
            rejected &= rejected_again;
        }
        [first, second]
    }
}

impl RangePair {
    /// Each range is 1 to 100 long.
    pub fn new(first: u8, second: u8) -> Self {
        let surplus = (1 << 16) % (u32::from(first) * u32::from(second));
        Self {
            first: u16x8::splat(first.into()),
            second: u16x8::splat(second.into()),
            surplus: u16x8::splat(surplus as u16),
            low_byte: u16x8::splat(0xff),
        }
    }

    /// Turns sixteen random words into sixteen pairs, and marks the lanes that must be drawn again.
    ///
    /// This is Lemire's multiply-and-reject, batched. Read a word as a fraction below 1. Multiplying by `first` pushes
    /// the first number out above the point, and multiplying what is left by `second` pushes out the second. Rejecting
    /// the words whose last remainder is under `surplus` leaves every pair the same number of words.
    #[inline(always)]
    fn read(&self, words: [u8x16; 2]) -> ([u8x16; 2], u8x16) {
        let (even, odd) = (self.read_eight(cast(words[0])), self.read_eight(cast(words[1])));
        let merge = |index: usize| cast((even[index] >> 8_u32) | (odd[index] & !self.low_byte));
        ([merge(0), merge(1)], !merge(2))
    }

    /// The two numbers, and a mask of those to keep, each in the high byte of its word.
    #[inline(always)]
    fn read_eight(&self, words: u16x8) -> [u16x8; 3] {
        // Bits 8 to 23 of the product, a byte at a time: wasm has no multiply that keeps the high half.
        let above_point = |fraction: u16x8, range: u16x8| {
            (fraction >> 8_u32) * range + (((fraction & self.low_byte) * range) >> 8_u32)
        };
        let rest = words * self.first;
        let remainder = rest * self.second;
        [above_point(words, self.first), above_point(rest, self.second), remainder.max(self.surplus).simd_eq(remainder)]
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn each_half_is_the_published_generator() {
        let mut ours = Random::for_block(84, 7);
        let mut theirs = [0, 1]
            .map(|half| Xoshiro256PlusPlus::from_seed(cast(ours.state.map(|word| word.to_array()[half].to_le()))));
        for _ in 0..1000 {
            assert_eq!(cast::<_, [u64; 2]>(ours.bytes()), theirs.each_mut().map(|half| half.next_u64()));
        }
    }

    #[test]
    fn every_pair_has_the_same_number_of_words() {
        let dice = (1..=100).map(|faces| (faces, faces));
        for (first, second) in dice.chain((1..16).flat_map(|cards| [(cards, cards + 1), (cards + 1, cards)])) {
            let mut words_of = vec![0; usize::from(first) * usize::from(second)];
            for start in (0..=u16::MAX).step_by(16) {
                let words: [u16; 16] = std::array::from_fn(|lane| start + lane as u16);
                let ([a, b], rejected) = RangePair::new(first, second).read(cast(words));
                for lane in (0..16).filter(|&lane| rejected.to_array()[lane] == 0) {
                    words_of
                        [usize::from(a.to_array()[lane]) * usize::from(second) + usize::from(b.to_array()[lane])] += 1;
                }
            }
            let fair_share = 65_536 / words_of.len();
            assert!(words_of.iter().all(|&words| words == fair_share), "{first} x {second}");
        }
    }
}
