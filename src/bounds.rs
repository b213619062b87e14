//! The stated limits of whole numbers.

use crate::Result;
use crate::error::refusal;

/// The range that a named argument must lie in.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub name: &'static str,
    pub min: u64,
    pub max: u64,
}

/// The largest whole number that JavaScript holds exactly.
pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

pub const SEED: Bounds = Bounds { name: "seed", min: 0, max: MAX_SAFE_INTEGER };

impl Bounds {
    pub fn check(self, value: u64) -> Result<()> {
        let Self { name, min, max } = self;
        if value < min {
            Err(refusal!(InvalidInput, "{name} is too small: it must be from {min} to {max}."))
        } else if value > max {
            Err(refusal!(Limit, "{name} is too large: it must be from {min} to {max}."))
        } else {
            Ok(())
        }
    }
}
