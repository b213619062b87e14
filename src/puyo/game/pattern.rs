//! The 65,536 sequences of pairs that the current games deal, as their players have worked them out.

use super::pair::Pair;
use super::position::Step;
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::puyo::kernel::cell::Color;

pub const PATTERN: Bounds = Bounds { name: "pattern", min: 1, max: 1 << 16 };
const PUYO: usize = 256;
/// These first puyo come from three colors, so that two pairs never show four.
const OPENING: usize = 4;

/// The games' linear congruential generator.
#[derive(Clone, Copy)]
pub struct Draws(pub u32);

impl Draws {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(0x5d58_8b65).wrapping_add(0x26_9ec3);
        ((self.0 >> 16) as usize * count) >> 16
    }

    /// Equally many of each color's number, shuffled by swaps between neighbouring blocks of 16, then 32, then 64.
    fn shuffled(&mut self, colors: usize) -> [u8; PUYO] {
        let mut puyo = std::array::from_fn(|index| (index % colors) as u8);
        for block in [16, 32, 64] {
            for start in (0..PUYO - block).step_by(block) {
                for _ in 0..block / 2 {
                    let (one, other) = (self.below(block), self.below(block));
                    puyo.swap(start + one, start + block + other);
                }
            }
        }
        puyo
    }
}

/// A pattern's pairs, or nothing if `passes` rejects the first two. Stopping there saves a search most of its work.
fn pairs(pattern: u32, passes: impl Fn(&[Pair]) -> bool) -> Option<Vec<Pair>> {
    let (mut draws, mut unused) = (Draws(pattern - 1), Color::ALL.to_vec());
    let palette = Color::ALL.map(|_| unused.remove(draws.below(unused.len())));
    let colors = |pair: &[u8; 2]| pair.map(|number| palette[usize::from(number)]);
    let mut pairs: Vec<Pair> = draws.shuffled(3)[..OPENING].as_chunks().0.iter().map(colors).collect();
    passes(&pairs).then_some(())?;
    pairs.extend(draws.shuffled(4)[OPENING..].as_chunks().0.iter().map(colors));
    Some(pairs)
}

/// The 128 pairs of one of the games' patterns, 1 to 65,536. A game deals them over and over.
///
/// # Errors
///
/// The number must be in that range.
///
/// ```
/// use chainlab::puyo::{Color, Step, pattern_queue};
///
/// assert_eq!(pattern_queue(43)?[0], Step::Pair([Color::Purple; 2], None));
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn pattern_queue(pattern: u32) -> Result<Vec<Step>> {
    PATTERN.check(pattern.into())?;
    Ok(pairs(pattern, |_| true).unwrap_or_default().into_iter().map(|pair| Step::Pair(pair, None)).collect())
}

/// The patterns that begin with these pairs, in rising order. Eight pairs tell any pattern from all others.
///
/// # Errors
///
/// Every step must be a pair. Placements are ignored.
pub fn find_patterns(start: &[Step]) -> Result<Vec<u32>> {
    patterns_beginning(start, |dealt, wanted| dealt == wanted)
}

/// As [`find_patterns`], whichever puyo of each pair is its axis. A video does not show that.
///
/// # Errors
///
/// Every step must be a pair.
pub fn find_patterns_in_either_order(start: &[Step]) -> Result<Vec<u32>> {
    patterns_beginning(start, |dealt, [axis, child]| dealt == [axis, child] || dealt == [child, axis])
}

fn patterns_beginning(start: &[Step], is_same: fn(Pair, Pair) -> bool) -> Result<Vec<u32>> {
    let colors =
        |step: &Step| if let Step::Pair(colors, _) = step { Ok(*colors) } else { Err(Reason::NoPair.of("start")) };
    let wanted = start.iter().map(colors).collect::<Result<Vec<_>>>()?;
    let begins = |dealt: &[Pair]| {
        wanted.chunks(PUYO / 2).all(|round| dealt.iter().zip(round).all(|(&dealt, &wanted)| is_same(dealt, wanted)))
    };
    Ok((1..=PATTERN.max as u32).filter(|&pattern| pairs(pattern, begins).is_some_and(|dealt| begins(&dealt))).collect())
}

/// The shapes of two first pairs that players drill, whatever the order within a pair.
pub const OPENINGS: [&str; 8] = ["AAAA", "AAAB", "AABB", "AABC", "ABAA", "ABAB", "ABAC", "ABCC"];

/// The first pattern from this one on that opens in the shape with this index.
pub fn next_with_opening(from: u32, opening: usize) -> u32 {
    let shape = |pairs: &[Pair]| {
        let puyo = pairs.as_flattened();
        let shared = puyo[2..4].iter().filter(|color| puyo[..2].contains(color)).count();
        match (puyo[0] == puyo[1], puyo[2] == puyo[3], shared) {
            (true, true, 2) => "AAAA",
            (true, true, _) => "AABB",
            (true, false, 1) => "AAAB",
            (true, false, _) => "AABC",
            (false, true, 2) => "ABAA",
            (false, true, _) => "ABCC",
            (false, false, 2) => "ABAB",
            (false, false, _) => "ABAC",
        }
    };
    let mut patterns = (from..=PATTERN.max as u32).chain(1..from);
    patterns.find(|&pattern| pairs(pattern, |first| shape(first) == OPENINGS[opening]).is_some()).unwrap_or(from)
}
