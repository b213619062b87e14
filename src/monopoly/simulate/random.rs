//! Random numbers, sixteen at a time: Blackman and Vigna's xoshiro256++, two generators side by side.

use bytemuck::cast;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use wide::{u8x16, u16x8, u64x2};

/// What SplitMix64 adds to its state for each output.
const SPLITMIX_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// If more than this many of the 256 bytes would be rejected, drawing two bytes is cheaper.
const MAX_REJECTED_BYTES: u32 = 14;

#[derive(Clone)]
pub struct Random {
    state: [u64x2; 4],
}

/// Two ranges, `0..first` and `0..second`, to draw from together.
///
/// This is Lemire's multiply-and-reject, batched. Read a random word as a fraction below 1. Multiplying by `first` pushes
/// the first number out above the point, and multiplying what is left by `second` pushes out the second. Rejecting the
/// words whose last remainder is under `surplus` leaves every pair the same number of words.
#[derive(Clone, Copy)]
pub struct RangePair {
    first: u16x8,
    second: u16x8,
    /// A word is one byte where few bytes would be rejected, as with ordinary dice. Otherwise it is two.
    takes_a_byte: bool,
    /// The number of possible words modulo `first x second`, repeated in each word.
    surplus: u8x16,
    /// Kept in memory, because V8 would rebuild a constant for every draw.
    low_byte: u16x8,
}

/// Sixteen pairs of numbers, and a mask of the lanes whose pair is rejected.
type Draw = ([u8x16; 2], u8x16);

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
    #[inline(never)]
    pub fn pairs(&mut self, ranges: &RangePair) -> [u8x16; 2] {
        let ([mut first, mut second], mut rejected) = self.draw(ranges);
        while rejected.any() {
            let (again, rejected_again) = self.draw(ranges);
            first = rejected.select(again[0], first);
            second = rejected.select(again[1], second);
            rejected &= rejected_again;
        }
        [first, second]
    }

    /// As `pairs`, but it only marks the rejected lanes, and does not draw again for them.
    #[inline(always)]
    pub fn draw(&mut self, ranges: &RangePair) -> Draw {
        if ranges.takes_a_byte {
            ranges.read_bytes(self.bytes())
        } else {
            ranges.read_words([self.bytes(), self.bytes()])
        }
    }
}

impl RangePair {
    /// Each range is 1 to 100 long.
    pub fn new(first: u8, second: u8) -> Self {
        let pairs = u32::from(first) * u32::from(second);
        let takes_a_byte = 256 % pairs <= MAX_REJECTED_BYTES;
        Self {
            first: u16x8::splat(first.into()),
            second: u16x8::splat(second.into()),
            takes_a_byte,
            surplus: if takes_a_byte {
                u8x16::splat((256 % pairs) as u8)
            } else {
                cast(u16x8::splat((65_536 % pairs) as u16))
            },
            low_byte: u16x8::splat(0xff),
        }
    }

    /// Only 16-bit lanes can multiply, so the even and the odd bytes go separately.
    #[inline(always)]
    fn read_bytes(&self, bytes: u8x16) -> Draw {
        let words: u16x8 = cast(bytes);
        let first = [(words & self.low_byte) * self.first, (words >> 8_u32) * self.first];
        let second = [(first[0] & self.low_byte) * self.second, (first[1] & self.low_byte) * self.second];
        let remainder: u8x16 = cast((second[0] & self.low_byte) | (second[1] << 8_u32));
        ([self.high_bytes(first), self.high_bytes(second)], !remainder.max(self.surplus).simd_eq(remainder))
    }

    #[inline(always)]
    fn read_words(&self, words: [u8x16; 2]) -> Draw {
        let (even, odd) = (self.read_eight_words(cast(words[0])), self.read_eight_words(cast(words[1])));
        ([self.high_bytes([even[0], odd[0]]), self.high_bytes([even[1], odd[1]])], !self.high_bytes([even[2], odd[2]]))
    }

    /// The two numbers, and a mask of those to keep, each in the high byte of its word.
    #[inline(always)]
    fn read_eight_words(&self, words: u16x8) -> [u16x8; 3] {
        // Bits 8 to 23 of the product, a byte at a time: wasm has no multiply that keeps the high half.
        let above_point = |fraction: u16x8, range: u16x8| {
            (fraction >> 8_u32) * range + (((fraction & self.low_byte) * range) >> 8_u32)
        };
        let rest = words * self.first;
        let remainder = rest * self.second;
        [
            above_point(words, self.first),
            above_point(rest, self.second),
            remainder.max(cast(self.surplus)).simd_eq(remainder),
        ]
    }

    /// The high bytes of the first vector go to the even lanes, and those of the second to the odd ones.
    #[inline(always)]
    fn high_bytes(&self, [even, odd]: [u16x8; 2]) -> u8x16 {
        cast((even >> 8_u32) | (odd & !self.low_byte))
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
            let ranges = RangePair::new(first, second);
            let possible_words = if ranges.takes_a_byte { 256 } else { 65_536 };
            let mut words_of = vec![0; usize::from(first) * usize::from(second)];
            for start in (0..possible_words).step_by(16) {
                let words: [u16; 16] = std::array::from_fn(|lane| (start + lane) as u16);
                let ([a, b], rejected) = match ranges.takes_a_byte {
                    true => ranges.read_bytes(words.map(|word| word as u8).into()),
                    false => ranges.read_words(cast(words)),
                };
                for lane in (0..16).filter(|&lane| rejected.to_array()[lane] == 0) {
                    words_of
                        [usize::from(a.to_array()[lane]) * usize::from(second) + usize::from(b.to_array()[lane])] += 1;
                }
            }
            let fair_share = possible_words / words_of.len();
            assert!(fair_share > 0 && words_of.iter().all(|&words| words == fair_share), "{first} x {second}");
        }
    }
}
