//! The five levels. A lower one aims at less, sees less and thinks less, but never plays an absurd move on purpose.

use super::view::HORIZON;
use crate::Result;
use crate::bounds::Bounds;
use crate::puyo::search::coach::aim::Size;
use crate::puyo::search::coach::outlook::Effort;

pub const LEVEL: Bounds = Bounds { name: "level", min: 1, max: LEVELS.len() as u64 };

const LEVELS: [Style; 5] = [
    Style::new(Size::Links(1), 1, Watch::Never, [4, 4, 2]),
    Style::new(Size::Links(3), 2, Watch::Never, [4, 8, 4]),
    Style::new(Size::Links(5), 2, Watch::UnderAttack, [4, 12, 6]),
    Style { eagerness: 0.08, ..Style::new(Size::Links(6), 2, Watch::Always, [4, 16, 6]) },
    Style::new(Size::Points(100_000), HORIZON, Watch::Always, [100, 150, 13]),
];

/// When a side looks at the other field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Watch {
    Never,
    UnderAttack,
    Always,
}

#[derive(Clone, Copy)]
pub struct Style {
    /// The chain that it builds towards.
    pub size: Size,
    /// How many of its pairs it looks at, if they have been seen.
    pub sight: usize,
    pub watch: Watch,
    pub effort: Effort,
    /// Added to the chance of a line that fires.
    pub eagerness: f32,
}

impl Style {
    pub const fn new(size: Size, sight: usize, watch: Watch, [width, imagined_steps, depth]: [usize; 3]) -> Self {
        Self { size, sight, watch, effort: Effort { width, fan: 6 * width, imagined_steps, depth }, eagerness: 0.0 }
    }

    pub fn of_level(level: u32) -> Result<&'static Self> {
        LEVEL.check(level.into())?;
        Ok(&LEVELS[level as usize - 1])
    }
}
