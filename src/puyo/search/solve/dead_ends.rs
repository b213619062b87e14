//! A bounded memory of positions that lead to no solution, so that other ways into them are not searched again.

use bytemuck::cast;

use crate::puyo::game::goal::Total;
use crate::puyo::kernel::field::Field;

/// At 48 bytes an entry, the table stays under 13 MB. A larger one loses more to cache misses than it saves.
const MAX_BITS: u32 = 18;

/// A whole position, so that a match is never a false one. The planes' spare lanes hold what is not the field.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key([u64; 6]);

/// A new entry replaces whatever had its slot.
#[derive(Default)]
pub struct DeadEnds {
    slots: Vec<Key>,
}

impl Key {
    /// `steps_left` is at least 1, so no key is the default one that fills an empty slot.
    #[inline(always)]
    pub fn new(field: &Field, total: Total, steps_left: usize) -> Self {
        let mut lanes = field.planes.map(|plane| cast::<_, [u32; 4]>(plane.0));
        (lanes[0][3], lanes[1][3]) = (steps_left as u32, total.0);
        Self(cast(lanes))
    }
}

impl DeadEnds {
    /// Sized for a search this many steps deep.
    pub fn new(steps: usize) -> Self {
        Self { slots: vec![Key::default(); 1 << MAX_BITS.min(3 * steps as u32)] }
    }

    #[inline(always)]
    pub fn contains(&self, key: &Key) -> bool {
        self.slots[self.slot(key)] == *key
    }

    #[inline(always)]
    pub fn insert(&mut self, key: Key) {
        let slot = self.slot(&key);
        self.slots[slot] = key;
    }

    #[inline(always)]
    fn slot(&self, key: &Key) -> usize {
        let hash =
            key.0.iter().fold(0, |hash: u64, word| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        (hash >> (64 - MAX_BITS)) as usize & (self.slots.len() - 1)
    }
}
