//! Random pairs.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::position::Step;
use crate::puyo::kernel::cell::Color;

/// Pairs of the first `colors` colors. A longer queue from one seed extends a shorter one.
///
/// Drafts and URLs hold seeds, so the pairs that a seed gives must never change.
pub fn random_queue(seed: u64, colors: u32, length: usize) -> Vec<Step> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut color = || Color::ALL[(random.next_u64() % u64::from(colors)) as usize];
    (0..length).map(|_| Step::Pair([color(), color()], None)).collect()
}
