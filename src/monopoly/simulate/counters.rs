//! Counting throws by slot and lane.

use bytemuck::Zeroable;

use crate::monopoly::game::board::PLACES;
use crate::monopoly::game::rules::Unit;
use crate::monopoly::game::token::Token;

pub const LANES: usize = 16;

/// A throw is counted in the slot of its place, or in this one when it is no visit because the turn goes on.
pub const MID_TURN: u8 = PLACES as u8;
/// The slot of a lane that made no throw. Its bits are all set, so OR with a mask selects it without a branch.
pub const IDLE: u8 = 0xff;

/// It has a slot for every byte, so that counting needs no bounds check.
#[derive(Zeroable)]
pub struct Counters([[u64; LANES]; 256]);

pub fn slot_of(token: Token, unit: Unit) -> u8 {
    if (unit == Unit::Turn) & !token.ends_turn() { MID_TURN } else { token.place }
}

impl Counters {
    /// Counts the throws of a game that is played alone.
    pub fn add(&mut self, slot: u8, throws: u32) {
        self.0[usize::from(slot)][0] += u64::from(throws);
    }

    #[inline(always)]
    pub fn count_lanes(&mut self, slots: &[u8; LANES]) {
        for (lane, &slot) in slots.iter().enumerate() {
            self.0[usize::from(slot)][lane] += 1;
        }
    }

    pub fn get(&self, slot: u8, lane: usize) -> u64 {
        self.0[usize::from(slot)][lane]
    }
}
