//! Looking for triggers, solutions, chains, puzzles and good moves.

pub mod coach;
pub mod compose;
pub mod generate;
pub mod opponent;
pub mod solve;
pub mod trigger;

/// 24 well-mixed bits of a field's planes.
#[inline(always)]
fn hash_of([a, b, c, d, e, f]: [u64; 6]) -> usize {
    let (low, high) = (a ^ c.rotate_left(21) ^ e.rotate_left(43), b ^ d.rotate_left(21) ^ f.rotate_left(43));
    let hash = low.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ high.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    ((hash ^ hash >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
}
