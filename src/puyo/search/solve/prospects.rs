//! Pruning: upper bounds on what the field and the rest of the queue can still pop.
//!
//! Every bound errs on the hopeful side, so a position that fails one has no solution.

use super::islands::{GROUP, Islands};
use crate::puyo::game::goal::{Goal, GoalKind, Quota, Target};
use crate::puyo::game::position::Step;
use crate::puyo::game::turn::Game;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{CELLS, Mask, VISIBLE_ROWS, WIDTH};

const VISIBLE_CELLS: u32 = (WIDTH * VISIBLE_ROWS) as u32;

/// A goal, to be met by the last of some steps.
pub struct Prospects {
    goal: Goal,
    /// Entry `i` is what the last `i` steps hold.
    supplies: Vec<Supply>,
}

#[derive(Clone, Copy, Default)]
struct Supply {
    colors: [u32; Color::ALL.len()],
    nuisance: u32,
}

/// What a chain goal leaves to spare.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The chain needs every group that can be made, one to a link, so nothing may pop before the last step.
    pub is_tight: bool,
    groups: [u32; Color::ALL.len()],
    /// By color, the puyo that those groups leave over.
    pub spare: [u32; Color::ALL.len()],
    pub most_in_a_link: u32,
}

impl Prospects {
    pub fn new(goal: Goal, steps: &[Step]) -> Self {
        let mut supplies = vec![Supply::default()];
        for step in steps.iter().rev() {
            let mut supply = supplies[supplies.len() - 1];
            match step {
                Step::Pair(colors, _) => colors.iter().for_each(|&color| supply.colors[color as usize] += 1),
                Step::Nuisance(counts) => supply.nuisance += counts.iter().map(|&count| u32::from(count)).sum::<u32>(),
            }
            supplies.push(supply);
        }
        Self { goal, supplies }
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// Gives nothing if the last `steps_left` steps cannot meet the goal from here.
    pub fn budget(&self, game: &Game, steps_left: usize) -> Option<Budget> {
        let (field, supply) = (&game.field, &self.supplies[steps_left]);
        let (mut groups, mut spare) = ([0; 5], [0; 5]);
        for (index, color) in Color::ALL.into_iter().enumerate() {
            let islands = Islands::new(field.all_of(color), supply.colors[index]);
            if self.goal.clear.is_some_and(|target| target.covers(color)) && !islands.can_clear() {
                return None;
            }
            groups[index] = islands.most_groups();
            spare[index] = islands.puyo() - GROUP * groups[index];
        }
        let can_pop = groups.iter().sum::<u32>() > 0;

        let can_clear = |target: Target| {
            // Some of the last pair lands, and stays unless it pops.
            let last_pair = || Color::ALL.into_iter().filter(|&color| self.supplies[1].colors[color as usize] > 0);
            let needs_pop = last_pair().next().is_some() && last_pair().all(|color| target.covers(color));
            let forbids_pop = self
                .goal
                .quota
                .is_some_and(|quota| (quota.kind, quota.n, quota.at_least) == (GoalKind::Chain, 0, false));
            !(forbids_pop && needs_pop) && (can_pop || !target.covers_garbage() || field.garbage().is_empty())
        };
        let can_meet_quota = |quota: Quota| {
            let counted =
                || Color::ALL.into_iter().filter(|&color| quota.color.covers(color) && groups[color as usize] > 0);
            let puyo = || counted().map(|color| GROUP * groups[color as usize] + spare[color as usize]);
            let garbage =
                || u32::from(can_pop && quota.color.covers_garbage()) * (field.garbage().count() + supply.nuisance);
            let colors = || (0..5).map(|color| u32::from(groups[color] > 0) << color).sum::<u32>();
            let so_far = quota.count_in(game.total).unwrap_or(0);
            let most = match quota.kind {
                GoalKind::Chain => groups.iter().sum::<u32>().min(CELLS as u32 / GROUP),
                GoalKind::ColorsAtOnce => colors().count_ones(),
                GoalKind::CountAtOnce => (puyo().sum::<u32>() + garbage()).min(VISIBLE_CELLS),
                GoalKind::GroupsAtOnce => {
                    counted().map(|color| groups[color as usize]).sum::<u32>().min(VISIBLE_CELLS / GROUP)
                }
                GoalKind::GroupSize => puyo().max().unwrap_or(0).min(VISIBLE_CELLS),
                GoalKind::TotalColors => (game.total.0 | colors()).count_ones(),
                GoalKind::TotalCount => so_far + puyo().sum::<u32>() + garbage(),
            };
            let n = u32::from(quota.n);
            let needs_pop = quota.count_in(game.total).is_none() && quota.kind != GoalKind::Chain;
            most >= n
                && (can_pop || !needs_pop)
                && (quota.at_least || (so_far <= n && can_add_exactly(quota, n - so_far)))
        };
        let needs_all = |quota: Quota| quota.kind == GoalKind::Chain && groups.iter().sum::<u32>() == quota.n.into();
        let is_tight = self.goal.quota.is_some_and(needs_all);
        let most_in_a_link = if is_tight { GROUP + spare.into_iter().fold(0, u32::max) } else { VISIBLE_CELLS };
        let can_meet = self.goal.quota.is_none_or(can_meet_quota) && self.goal.clear.is_none_or(can_clear);
        can_meet.then_some(Budget { is_tight, groups, spare, most_in_a_link })
    }

    /// False if this pair, landed with nothing popped, has stranded puyo that the budget counted on.
    #[inline(always)]
    pub fn still_holds(&self, field: &Field, [axis, child]: [Color; 2], budget: &Budget, steps_left: usize) -> bool {
        let (axes, children) = (field.all_of(axis), field.all_of(child));
        (Islands::is_one(axes) || self.holds_for(axes, axis, budget, steps_left))
            && (Islands::is_one(children) || self.holds_for(children, child, budget, steps_left))
    }

    #[inline(never)]
    fn holds_for(&self, puyo: Mask, color: Color, budget: &Budget, steps_left: usize) -> bool {
        let islands = Islands::new(puyo, self.supplies[steps_left].colors[color as usize]);
        (!budget.is_tight || islands.most_groups() == budget.groups[color as usize])
            && (!self.goal.clear.is_some_and(|target| target.covers(color)) || islands.can_clear())
    }
}

/// Whether pops can count exactly this much. Colored puyo go four or more at a time, and a link pops some of them.
fn can_add_exactly(quota: Quota, count: u32) -> bool {
    let counts_every_color = matches!(quota.color, Target::Any | Target::Colored);
    let is_whole_groups = count >= GROUP || quota.color == Target::Nuisance;
    match quota.kind {
        GoalKind::Chain | GoalKind::TotalColors => true,
        GoalKind::ColorsAtOnce => count > 0,
        GoalKind::GroupsAtOnce => count > 0 || !counts_every_color,
        GoalKind::GroupSize => count >= GROUP,
        GoalKind::CountAtOnce => is_whole_groups || (count == 0 && !counts_every_color),
        GoalKind::TotalCount => is_whole_groups || count == 0,
    }
}
