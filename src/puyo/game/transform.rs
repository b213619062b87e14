//! Mirroring and swapping colors. A puzzle stays the same, except for which columns are reachable.

use super::goal::Target;
use super::pair::{Direction, Placement};
use super::position::{Position, Step};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::WIDTH;

impl Position {
    pub(crate) fn mirror(&mut self) {
        let mut cells = self.field.cells();
        cells.chunks_mut(WIDTH).for_each(<[_]>::reverse);
        self.field = Field::from_cells(&cells);
        for step in &mut self.queue {
            match step {
                Step::Pair(_, placement) => *placement = placement.and_then(mirrored),
                Step::Nuisance(counts) => counts.reverse(),
            }
        }
    }

    pub(crate) fn swap_colors(&mut self, one: Color, other: Color) {
        let (ones, others) = (self.field.all_of(one), self.field.all_of(other));
        self.field = self.field.without(ones | others).with(ones, other).with(others, one);
        let swap = |color: &mut Color| {
            if *color == one || *color == other {
                *color = if *color == one { other } else { one };
            }
        };
        for step in &mut self.queue {
            if let Step::Pair(colors, _) = step {
                colors.iter_mut().for_each(swap);
            }
        }
        let Some(goal) = &mut self.goal else { return };
        for target in [goal.quota.as_mut().map(|quota| &mut quota.color), goal.clear.as_mut()] {
            if let Some(Target::Only(color)) = target {
                swap(color);
            }
        }
    }
}

fn mirrored(placement: Placement) -> Option<Placement> {
    let child = match placement.child() {
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
        upright => upright,
    };
    Placement::new(WIDTH + 1 - placement.column(), child).ok()
}
