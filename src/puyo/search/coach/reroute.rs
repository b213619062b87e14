//! The search merges lines that reach the same field, and keeps the moves of only one. This finds the other's again.

use crate::puyo::game::position::Step;
use crate::puyo::kernel::field::Field;

/// Lines nearly always merge within this many steps, and the work grows quickly with each.
const MOST_STEPS: usize = 6;

/// A line that starts with `first`, and joins `line` before anything has popped.
pub fn rerouted(field: Field, first: Step, line: &[Step]) -> Option<Vec<Step>> {
    let (start, mut target) = (first.land(field)?, line[0].land(field)?);
    for length in 2..=line.len().min(MOST_STEPS) {
        target = line[length - 1].land(Some(target).filter(|target| target.popping().is_empty())?)?;
        if let Some(between) = way_to(target, start, &line[1..length]) {
            return Some([&[first], &between[..], &line[length..]].concat());
        }
    }
    None
}

/// Placements of these steps that turn the field into the target. Each must put only the target's own puyo down.
fn way_to(target: Field, field: Field, steps: &[Step]) -> Option<Vec<Step>> {
    if field.differences(&target).meets(field.occupied()) {
        return None;
    }
    let Some((step, later)) = steps.split_first() else { return (field == target).then(Vec::new) };
    if !field.popping().is_empty() {
        return None;
    }
    step.choices(&field)
        .map(|at| step.placed(at))
        .find_map(|step| Some([vec![step], way_to(target, step.land(field)?, later)?].concat()))
}
