//! Pruning: upper bounds on what the field and the rest of the queue can still pop.
//!
//! Every bound errs on the hopeful side, so a position that fails one has no solution.

use crate::puyo::game::goal::{Goal, GoalKind, Quota, Target, Total};
use crate::puyo::game::position::Step;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;

/// The puyo that some steps of a queue hold.
#[derive(Clone, Copy, Default)]
pub struct Supply {
    colors: [u32; Color::ALL.len()],
    nuisance: u32,
}

impl Supply {
    /// Entry `i` is the supply of `steps[i..]`.
    pub fn of_each_rest(steps: &[Step]) -> Vec<Self> {
        let mut supplies = vec![Self::default(); steps.len() + 1];
        for (index, step) in steps.iter().enumerate().rev() {
            let mut supply = supplies[index + 1];
            match step {
                Step::Pair(colors, _) => colors.iter().for_each(|&color| supply.colors[color as usize] += 1),
                Step::Nuisance(counts) => supply.nuisance += counts.iter().map(|&count| u32::from(count)).sum::<u32>(),
            }
            supplies[index] = supply;
        }
        supplies
    }
}

/// False if no steps with this supply can meet the goal from here.
pub fn can_meet(goal: &Goal, field: &Field, total: Total, supply: &Supply) -> bool {
    let on_field = Color::ALL.map(|color| field.all_of(color).count());
    let poppable = Color::ALL.map(|color| {
        let puyo = on_field[color as usize] + supply.colors[color as usize];
        if puyo >= 4 { puyo } else { 0 }
    });
    let can_pop = poppable != [0; 5];

    let can_clear = |target: Target| {
        let is_stuck = |color: Color| target.covers(color) && on_field[color as usize] > poppable[color as usize];
        !Color::ALL.into_iter().any(is_stuck) && (can_pop || !target.covers_garbage() || field.garbage().is_empty())
    };
    let can_reach = |quota: Quota| {
        let counted = Color::ALL.map(|color| if quota.color.covers(color) { poppable[color as usize] } else { 0 });
        let garbage =
            if can_pop && quota.color.covers_garbage() { field.garbage().count() + supply.nuisance } else { 0 };
        let removable = counted.iter().sum::<u32>() + garbage;
        let groups = |puyo: [u32; 5]| puyo.iter().map(|puyo| puyo / 4).sum::<u32>();
        let colors: u32 = (0..5).map(|color| u32::from(poppable[color] > 0) << color).sum();
        let (least, most) = match quota.kind {
            GoalKind::Chain => (0, groups(poppable)),
            GoalKind::ColorsAtOnce => (0, colors.count_ones()),
            GoalKind::CountAtOnce => (0, removable),
            GoalKind::GroupsAtOnce => (0, groups(counted)),
            GoalKind::GroupSize => (0, counted.into_iter().max().unwrap_or(0)),
            GoalKind::TotalColors => (total.0.count_ones(), (total.0 | colors).count_ones()),
            GoalKind::TotalCount => (total.0, total.0 + removable),
        };
        most >= quota.n.into() && (quota.at_least || least <= quota.n.into())
    };
    goal.clear.is_none_or(can_clear) && goal.quota.is_none_or(can_reach)
}
