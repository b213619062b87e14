//! The pairs that the coach imagines after those that it can see.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::puyo::game::position::Step;
use crate::puyo::kernel::cell::Color;

/// Imagined puyo come from a bag with this many of each color. A small bag rules out long waits for one color, which
/// would only add noise. On a crowded field such a wait can kill, so the second bag is large enough to allow them.
const OF_EACH_COLOR: [usize; 2] = [2, 64];

/// Deals futures in turn. Their first pairs run through every kind of pair, so that none is overlooked.
pub struct Futures {
    colors: Vec<Color>,
    full_bag: Vec<Color>,
    random: SplitMix64,
    first_pairs: Vec<[Color; 2]>,
}

impl Futures {
    pub fn new(colors: &[Color], seed: u64, is_crowded: bool) -> Self {
        let full_bag = colors.repeat(OF_EACH_COLOR[usize::from(is_crowded)]);
        Self { colors: colors.to_vec(), full_bag, random: SplitMix64::seed_from_u64(seed), first_pairs: Vec::new() }
    }

    pub fn deal(&mut self, length: usize) -> Vec<Step> {
        if self.first_pairs.is_empty() {
            let colors = &self.colors;
            self.first_pairs = (0..colors.len())
                .flat_map(|axis| colors[axis..].iter().map(move |&child| [colors[axis], child]))
                .collect();
        }
        let mut bag = Vec::new();
        let mut puyo = take_any(&mut self.first_pairs, &mut self.random).to_vec();
        while puyo.len() < 2 * length {
            if bag.is_empty() {
                bag.clone_from(&self.full_bag);
            }
            puyo.push(take_any(&mut bag, &mut self.random));
        }
        puyo.as_chunks().0.iter().take(length).map(|&pair| Step::Pair(pair, None)).collect()
    }
}

fn take_any<T>(items: &mut Vec<T>, random: &mut SplitMix64) -> T {
    items.swap_remove(random.next_u32() as usize % items.len())
}
