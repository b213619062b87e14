//! The stated limits of whole numbers.

use serde::Serialize;

use crate::Result;
use crate::error::Reason;

/// The range that a named argument must lie in. Both ends are at most `MAX_SAFE_INTEGER`.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Bounds {
    #[serde(skip)]
    pub name: &'static str,
    /// The least value allowed.
    pub min: u64,
    /// The greatest.
    pub max: u64,
}

/// The largest whole number that JavaScript holds exactly.
pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

pub const SEED: Bounds = Bounds { name: "seed", min: 0, max: MAX_SAFE_INTEGER };

impl Bounds {
    pub fn check(self, value: u64) -> Result<()> {
        self.fault(self.name, value as f64).map_or(Ok(()), |reason| Err(reason.of(self.name)))
    }

    /// Why a whole number is out of range, if it is. The message calls it `name`.
    pub fn fault(self, name: &str, value: f64) -> Option<Reason> {
        let Self { min, max, .. } = self;
        if value < min as f64 {
            Some(Reason::TooSmall { name: name.into(), min, max })
        } else {
            (value > max as f64).then(|| Reason::TooLarge { name: name.into(), min, max })
        }
    }
}
