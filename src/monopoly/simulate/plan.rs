//! A simulation cut into blocks, so that workers can share it and pause it without changing its result.
//!
//! The blocks depend only on `games` and `turns`, and a block's random numbers only on the seed and the block's number.

use super::counters::LANES;
use crate::Result;
use crate::bounds::SEED;
use crate::error::Reason;
use crate::monopoly::game::rules::{Decks, GAMES, MAX_TURNS_IN_ALL, Rules, TURNS};

/// With fewer games than this, one at a time is faster than lanes that mostly idle.
const MIN_GAMES_FOR_LANES: u64 = 4;
/// Blocks grow, to waste less on set-up, until a run has only this many or each lane plays this many turns.
const MIN_BLOCKS: u64 = 16;
const MAX_TURNS_A_LANE: u64 = 1 << 18;

/// The checked settings of a simulation.
#[derive(Clone, Copy)]
pub struct Plan {
    pub faces: u8,
    pub games: u64,
    pub turns: u64,
    pub rules: Rules,
    pub decks: Decks,
    pub seed: u64,
}

impl Plan {
    pub fn new(faces: u32, games: u64, turns: u64, rules: Rules, decks: Decks, seed: u64) -> Result<Self> {
        rules.check(faces)?;
        GAMES.check(games)?;
        TURNS.check(turns)?;
        SEED.check(seed)?;
        if games.saturating_mul(turns) > MAX_TURNS_IN_ALL {
            return Err(Reason::RunTooLarge { max: MAX_TURNS_IN_ALL }.of("games"));
        }
        Ok(Self { faces: faces as u8, games, turns, rules, decks, seed })
    }

    pub fn blocks(&self) -> u64 {
        self.games.div_ceil(self.games_a_block())
    }

    pub fn is_solo(&self) -> bool {
        self.games < MIN_GAMES_FOR_LANES
    }

    pub fn games_a_block(&self) -> u64 {
        let deals = (self.games / LANES as u64 / MIN_BLOCKS).min(MAX_TURNS_A_LANE / self.turns).max(1);
        if self.is_solo() { 1 } else { deals * LANES as u64 }
    }
}
