//! What one color can still pop, given that no puyo ever changes its column.
//!
//! A group covers neighbouring columns, so puyo parted by a column without their color join only if the queue bridges it.
//!
//! ```text
//! reds by column   3 0 0 2 3 0     two islands: one group, and two with one more red
//! ```

use crate::puyo::kernel::mask::{Mask, WIDTH};

pub const GROUP: u32 = 4;

/// How many more groups the islands can make from the puyo left over after their whole fours. From the lowest, the
/// index's digits in base 4 are the three remainders, the supply, the first gap less one, and the second gap, which is
/// 0 if there is no third island.
static EXTRA_GROUPS: [u8; 4096] = {
    let (mut table, mut key) = ([0; 4096], 0);
    while key < table.len() {
        let [a, b, c, supply] = [key % 4, key / 4 % 4, key / 16 % 4, key / 64 % 4];
        let (left, right) = (key / 256 % 4 + 1, key / 1024);
        // Each way to share the supply: three puyo at most, so each is tried on every island and gap.
        let mut shares = 0;
        while shares < 64 {
            let (bridges_left, bridges_right) = (shares & 1, shares >> 1 & 1);
            let (to_a, to_b) = (shares >> 2 & 3, shares >> 4);
            let spent = bridges_left * left + bridges_right * right + to_a + to_b;
            if spent <= supply {
                let mut sizes = [a + to_a + bridges_left * left, b + to_b + bridges_right * right, c + supply - spent];
                (sizes[1], sizes[2]) = (sizes[1] + bridges_right * sizes[2], (1 - bridges_right) * sizes[2]);
                (sizes[0], sizes[1]) = (sizes[0] + bridges_left * sizes[1], (1 - bridges_left) * sizes[1]);
                let groups = (sizes[0] / 4 + sizes[1] / 4 + sizes[2] / 4) as u8;
                if groups > table[key] {
                    table[key] = groups;
                }
            }
            shares += 1;
        }
        key += 1;
    }
    table
};

static COLUMNS_FROM: [Mask; 8] = {
    let (mut masks, mut first) = ([Mask::NONE; 8], 0);
    while first < WIDTH {
        let (mut lanes, mut column) = ([0; 8], first);
        while column < WIDTH {
            lanes[column] = u16::MAX;
            column += 1;
        }
        masks[first] = Mask(wide::u16x8::from_array(lanes));
        first += 1;
    }
    masks
};

#[derive(Clone, Copy)]
pub struct Islands {
    /// The puyo in each island, from the left. A missing island has 0.
    sizes: [u32; 3],
    /// The columns between the first and the second, and between the second and the third.
    gaps: [u32; 2],
    supply: u32,
}

impl Islands {
    #[inline(always)]
    pub fn is_one(puyo: Mask) -> bool {
        let columns = puyo.columns();
        (columns | columns.wrapping_sub(1)).wrapping_add(1) & columns == 0
    }

    #[inline(always)]
    pub fn new(puyo: Mask, supply: u32) -> Self {
        // Four more puyo can bridge all the gaps that six columns can have, so the color then counts as one island.
        if supply >= GROUP || Self::is_one(puyo) {
            return Self { sizes: [puyo.count(), 0, 0], gaps: [0; 2], supply };
        }
        let columns = puyo.columns();
        let end_of_run = |from: u32| from + (columns >> from).trailing_ones();
        let first_end = end_of_run(columns.trailing_zeros());
        let left_gap = (columns >> first_end).trailing_zeros();
        let second_end = end_of_run(first_end + left_gap);
        // Where there is no third island, 32 zeros make a gap of 0.
        let right_gap = (columns >> second_end).trailing_zeros() % 32;
        let from = |column: u32| (puyo & COLUMNS_FROM[column as usize % 8]).count();
        let (all, after_first, third) = (puyo.count(), from(first_end), from(second_end));
        Self { sizes: [all - after_first, after_first - third, third], gaps: [left_gap, right_gap], supply }
    }

    #[inline(always)]
    pub fn puyo(&self) -> u32 {
        self.sizes[0] + self.sizes[1] + self.sizes[2] + self.supply
    }

    #[inline(always)]
    pub fn most_groups(&self) -> u32 {
        if self.sizes[1] == 0 {
            return self.puyo() / GROUP;
        }
        let remainders = self.sizes[0] % GROUP + GROUP * (self.sizes[1] % GROUP + GROUP * (self.sizes[2] % GROUP));
        let whole = self.sizes[0] / GROUP + self.sizes[1] / GROUP + self.sizes[2] / GROUP;
        let key = remainders + 64 * (self.supply + 4 * (self.gaps[0] - 1 + 4 * self.gaps[1]));
        whole + u32::from(EXTRA_GROUPS[key as usize])
    }

    pub fn can_clear(&self) -> bool {
        let lack = |size: u32| if size == 0 { 0 } else { GROUP.saturating_sub(size) };
        let ([a, b, c], [left, right]) = (self.sizes, self.gaps);
        let bridged_left = left + lack(a + left + b) + lack(c);
        let bridged_right = right + lack(a) + lack(b + right + c);
        let bridged_both = left + right + lack(a + left + b + right + c);
        (lack(a) + lack(b) + lack(c)).min(bridged_left).min(bridged_right).min(bridged_both) <= self.supply
    }
}
