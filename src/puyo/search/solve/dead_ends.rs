//! A bounded memory of positions that lead to no solution, so that other ways into them are not searched again.

use std::hint::black_box;

use bytemuck::cast;

use crate::puyo::game::turn::Game;
use crate::puyo::search::hash_of;

/// At 48 bytes an entry, the table stays under 13 MB. One of 64 times the size saves only a twentieth of the work.
const MAX_SLOTS: usize = 1 << 18;
const FIRST_SLOTS: usize = 1 << 8;

/// A whole position, so that a match is never a false one. The planes' spare lanes hold what is not the field.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key([u64; 6]);

/// A new entry replaces whatever had its slot. The table grows with its use, so a short search stays small.
pub struct DeadEnds {
    slots: Vec<Key>,
    inserted: usize,
}

impl Key {
    /// `length` is at least 1, so no key is the default one that fills an empty slot.
    #[inline(always)]
    pub fn new(game: &Game, depth: usize, length: usize) -> Self {
        let mut lanes = game.field.planes.map(|plane| cast::<_, [u32; 4]>(plane.0));
        (lanes[0][3], lanes[1][3], lanes[2][3]) = (depth as u32, length as u32, game.total.0);
        Self(cast(lanes))
    }

    #[inline(always)]
    fn slot(&self, slots: usize) -> usize {
        hash_of(self.0) & (slots - 1)
    }
}

impl Default for DeadEnds {
    fn default() -> Self {
        Self { slots: vec![Key::default(); FIRST_SLOTS], inserted: 0 }
    }
}

impl DeadEnds {
    /// Brings these keys' slots into the cache. Read in a row, they wait for memory together rather than in turn.
    #[inline(never)]
    pub fn prefetch(&self, keys: impl Iterator<Item = Key>) {
        let (mut slots, mut count) = ([0; 32], 0);
        for (slot, key) in slots.iter_mut().zip(keys) {
            (*slot, count) = (key.slot(self.slots.len()), count + 1);
        }
        black_box(slots[..count].iter().fold(0, |sum, &slot| sum ^ self.slots[slot].0[0] ^ self.slots[slot].0[5]));
    }

    #[inline(always)]
    pub fn contains(&self, key: &Key) -> bool {
        self.slots[key.slot(self.slots.len())] == *key
    }

    #[inline(always)]
    pub fn insert(&mut self, key: Key) {
        self.inserted += 1;
        if 2 * self.inserted > self.slots.len() && self.slots.len() < MAX_SLOTS {
            // Doubling by copying needs no rehash: a key's new slot is its old one, or the same slot in the copy.
            self.slots.extend_from_within(..);
        }
        let slot = key.slot(self.slots.len());
        self.slots[slot] = key;
    }
}
