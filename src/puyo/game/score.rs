//! Scoring as in Puyo Puyo Tsu.

pub const POINTS_A_NUISANCE: u32 = 70;
/// For the chain after an all clear: 30 nuisance.
pub const ALL_CLEAR_BONUS: u32 = 30 * POINTS_A_NUISANCE;

/// `link` counts from 1.
pub fn chain_power(link: u32) -> u32 {
    if link <= 3 { 8 * (link - 1) } else { 32 * (link - 3) }
}

pub fn color_bonus(colors: u32) -> u32 {
    if colors <= 1 { 0 } else { 3 << (colors - 2) }
}

pub fn group_bonus(size: u32) -> u32 {
    match size {
        ..=4 => 0,
        5..=10 => size - 3,
        _ => 10,
    }
}

/// `bonuses` is the sum of the chain power, the color bonus and the group bonuses.
pub fn link_score(puyo: u32, bonuses: u32) -> u32 {
    10 * puyo * bonuses.clamp(1, 999)
}
