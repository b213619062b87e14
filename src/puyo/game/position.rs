//! A field with what is to be played on it.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::goal::Goal;
use super::pair::{Placement, Placements};
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::puyo::kernel::cell::{Cell, Color};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{HEIGHT, WIDTH};

pub const MAX_STEPS: usize = 1000;
pub const TOO_MANY_STEPS: Reason = Reason::TooManySteps { max: MAX_STEPS };
pub const NUISANCE: Bounds = Bounds { name: "nuisance", min: 0, max: 63 };

/// A field, a queue of up to 1,000 steps, and perhaps a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The field before the first step.
    pub field: Field,
    /// What is to be dropped, in order.
    pub queue: Vec<Step>,
    /// Makes the position a puzzle.
    pub goal: Option<Goal>,
}

/// One entry of a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    all(feature = "wasm", target_arch = "wasm32"),
    derive(tsify::Tsify),
    tsify(type = "PairStep | NuisanceStep")
)]
#[non_exhaustive]
pub enum Step {
    /// The colors of the axis and the child, and where the pair goes once that is chosen.
    Pair([Color; 2], Option<Placement>),
    /// How many nuisance fall in each column, at most 63.
    Nuisance([u8; WIDTH]),
}

impl Position {
    /// Puts the three together. The limits are checked by whatever takes the position.
    pub fn new(field: Field, queue: Vec<Step>, goal: Option<Goal>) -> Self {
        Self { field, queue, goal }
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.queue.len() > MAX_STEPS {
            return Err(TOO_MANY_STEPS.of("position.queue"));
        }
        if self.goal.is_some_and(|goal| goal.quota.is_none() && goal.clear.is_none()) {
            return Err(Reason::IncompleteGoal.of("position.goal"));
        }
        for step in &self.queue {
            if let Step::Nuisance(counts) = step {
                counts.iter().try_for_each(|&count| NUISANCE.check(count.into()))?;
            }
        }
        Ok(())
    }
}

impl Step {
    /// The placements that are worth trying for this step, on a settled field.
    #[inline(always)]
    pub(crate) fn choices(self, field: &Field) -> Placements {
        if let Self::Pair(colors, _) = self { Placements::distinct(field, colors) } else { Placements::FIRST }
    }

    /// The settled field with this step landed on it, unless it is a pair with no placement.
    #[inline(always)]
    pub(crate) fn land(self, field: Field) -> Option<Field> {
        match self {
            Self::Pair(colors, placement) => placement.map(|placement| placement.land(field, colors)),
            Self::Nuisance(counts) => Some(with_nuisance(field, counts)),
        }
    }

    #[inline(always)]
    pub(crate) fn placed(self, placement: Placement) -> Self {
        match self {
            Self::Pair(colors, _) => Self::Pair(colors, Some(placement)),
            Self::Nuisance(_) => self,
        }
    }
}

#[inline(never)]
fn with_nuisance(mut field: Field, counts: [u8; WIDTH]) -> Field {
    for (column, count) in counts.into_iter().enumerate() {
        for _ in 0..HEIGHT.min(count.into()) {
            field = field.with_dropped(column, Cell::NUISANCE);
        }
    }
    field
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let fields = if matches!(self, Self::Pair(_, Some(_))) { 3 } else { 1 };
        let mut step = serializer.serialize_struct("Step", fields)?;
        match self {
            Self::Nuisance(counts) => step.serialize_field("nuisance", &counts[..])?,
            Self::Pair(colors, placement) => {
                step.serialize_field("pair", &String::from_iter(colors.map(Color::letter)))?;
                if let Some(placement) = placement {
                    step.serialize_field("column", &placement.column())?;
                    step.serialize_field("child", &placement.child())?;
                }
            }
        }
        step.end()
    }
}
