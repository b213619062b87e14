//! Why a try has not met its goal: what popped, what the goal needed, and the puyo to look at.

use std::ops::Range;

use serde::Serialize;

use super::chain::count_chains;
use super::fates::cells_before;
use super::goal::{Goal, GoalKind, Quota, Total};
use super::pair::DEATH_CELL;
use super::play::play_from;
use super::position::Position;
use super::turn::{Game, Verdict};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::Mask;
use crate::puyo::kernel::pop::Pop;

/// A group of this size is one short of popping.
const NEARLY: u32 = 3;
/// If more than this are left to clear, the place where the chain stopped says more.
const FEW_LEFT: u32 = 4;

type Links = [(Field, Pop)];

/// The last move of a try, set against the goal.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Miss {
    /// The links that it fired.
    chains: u32,
    /// If the goal's count was not met, the nearest that the move came to it.
    count: Option<u32>,
    /// How many of the puyo to clear are left.
    left: u32,
    /// What the cells show.
    clue: Clue,
    /// The puyo to look at, on the field as the move landed.
    cells: Vec<usize>,
    /// The same puyo once the chain is over, unless they have popped.
    cells_left: Vec<usize>,
    /// For a `small_group`, the letter of its color.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "string | null"))]
    color: Option<Color>,
}

/// What there is to see of a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum Clue {
    /// The puyo in the death cell.
    ToppedOut,
    /// What popped while there were still pairs to place.
    TooSoon,
    /// The group that came nearest to popping next.
    SmallGroup,
    /// The puyo that had to be cleared.
    LeftOver,
    /// The link that came nearest to the count.
    NearestLink,
    /// The groups that popped as one link, where the chain needed them one after another.
    Together,
    /// The last two links, where the goal needed more in one.
    Apart,
    /// The first link too many.
    ExtraLink,
    /// No puyo is to blame, as when none is left.
    Nothing,
}

/// For a checked position, played as far as it is placed. There is no miss without a goal or a move, or if the goal was met.
pub fn miss(position: &Position) -> Option<Miss> {
    let (played, _) = play_from(position, Total::default());
    let last = played.moves.len().checked_sub(1)?;
    let (_, before) = play_from(&Position { queue: position.queue[..last].to_vec(), ..*position }, Total::default());
    let landed = position.queue[last].land(before.field)?;
    let miss = miss_of_move(position.goal?, before, landed, last + 1 < position.queue.len())?;
    if played.verdict != Verdict::Dead {
        return Some(miss);
    }
    let cells = cells_before(DEATH_CELL, &{ landed }.play_chain()).numbers();
    Some(Miss { clue: Clue::ToppedOut, cells, cells_left: DEATH_CELL.numbers(), color: None, ..miss })
}

/// The same for any puyo that have landed in a game, with or without more steps to come. It ignores the death cell.
pub fn miss_of_move(goal: Goal, before: Game, landed: Field, has_more: bool) -> Option<Miss> {
    let mut game = Game { field: landed, ..before };
    if game.fire(Some(&goal), |_, _| {}) == Verdict::Solved {
        return None;
    }
    let links = { landed }.play_chain();
    let nearest = goal.quota.map(|quota| nearest_count(quota, &links, game.total));
    let missed = goal.quota.zip(nearest).filter(|(quota, (count, _))| !quota.accepts(*count));
    let left = goal.clear.map_or(Mask::NONE, |target| target.cells(&game.field));

    let moved = links.last().map_or(before.field, |(before, _)| *before).differences(&game.field);
    let group = nearest_group(game.field, moved, !links.is_empty());

    // Each of these gives a clue, its cells as the move landed, and its cells at the end.
    let popped_in = |clue, indexes: Range<usize>| {
        let cells = indexes.map(|index| cells_before(links[index].1.colored, &links[..index]));
        (clue, cells.fold(Mask::NONE, |all, cells| all | cells), Mask::NONE)
    };
    let staying = |clue, cells| (clue, cells_before(cells, &links), cells);
    let (last, is_nearly_clear) = (links.len(), left.count() <= FEW_LEFT || group.count() < NEARLY);
    let (clue, cells, cells_left) =
        match missed.map(|(quota, (count, link))| (quota.kind, count > quota.n.into(), link)) {
            _ if last > 0 && has_more => popped_in(Clue::TooSoon, 0..1),
            None if last > 0 && is_nearly_clear => staying(Clue::LeftOver, left),
            Some((GoalKind::Chain, true, Some(link))) => popped_in(Clue::ExtraLink, link..link + 1),
            Some((GoalKind::Chain, false, Some(link))) => popped_in(Clue::Together, link..link + 1),
            Some((GoalKind::GroupSize, _, Some(link)) | (_, true, Some(link))) => {
                popped_in(Clue::NearestLink, link..link + 1)
            }
            Some((_, _, Some(_))) if group.count() <= 1 && last > 1 => popped_in(Clue::Apart, last - 2..last),
            Some((_, _, Some(link))) if group.is_empty() => popped_in(Clue::NearestLink, link..link + 1),
            _ if group.is_empty() => staying(Clue::Nothing, group),
            _ => staying(Clue::SmallGroup, group),
        };
    Some(Miss {
        chains: links.len() as u32,
        count: missed.map(|(_, (count, _))| count),
        left: left.count(),
        clue,
        cells: cells.numbers(),
        cells_left: cells_left.numbers(),
        color: game.field.cell_at(cells_left).color().filter(|_| clue == Clue::SmallGroup),
    })
}

/// The count that meets the quota or else comes nearest to it, with the index of the link to look at, if there is one.
fn nearest_count(quota: Quota, links: &Links, total: Total) -> (u32, Option<usize>) {
    if quota.kind == GoalKind::Chain {
        let needed = usize::from(quota.n);
        return (links.len() as u32, if links.len() > needed { Some(needed) } else { merged_link(links, needed) });
    }
    if let Some(count) = quota.count_in(total) {
        return (count, None);
    }
    let counts_of = |(before, pop): &(Field, Pop)| {
        let counted = quota.color.cells(before) & pop.removed;
        let sizes = before.groups_in(counted & pop.colored).map(|(_, group)| group.count());
        match quota.kind {
            GoalKind::ColorsAtOnce => vec![before.colors_in(pop.colored).count_ones()],
            GoalKind::CountAtOnce => vec![counted.count()],
            GoalKind::GroupsAtOnce => vec![sizes.count() as u32],
            _ => sizes.collect(),
        }
    };
    let counts =
        (0..links.len()).flat_map(|index| counts_of(&links[index]).into_iter().map(move |count| (count, index)));
    let distance = |&(count, _): &(u32, usize)| (!quota.accepts(count), count.abs_diff(quota.n.into()));
    // Of equals, the last: that is where a link that came too late is.
    counts.rev().min_by_key(distance).map_or((0, None), |(count, index)| (count, (count > 0).then_some(index)))
}

/// The first link of several groups, if the chain has as many groups as it needed links.
fn merged_link(links: &Links, needed: usize) -> Option<usize> {
    let mut groups = links.iter().map(|(before, pop)| before.groups_in(pop.colored).count());
    (groups.clone().sum::<usize>() >= needed).then(|| groups.position(|count| count > 1))?
}

/// The group that the player most likely meant to pop next: a large one, that has just changed, and that would lead on.
///
/// If nothing has popped, it is a group that the move's puyo have joined, or one of their colors that has room beside it.
fn nearest_group(field: Field, moved: Mask, has_popped: bool) -> Mask {
    let is_open = |group: Mask| !(group.sides().any() & (Mask::VISIBLE - field.occupied())).is_empty();
    let may_be_meant = |&(color, group): &(Color, Mask)| {
        has_popped || group.meets(moved) || (field.all_of(color).meets(moved) && is_open(group))
    };
    let promise = |group: &Mask| {
        (group.count() + u32::from(group.meets(moved)), count_chains(field.pop(*group).remains.settled()))
    };
    field
        .groups_in(Mask::VISIBLE)
        .filter(may_be_meant)
        .map(|(_, group)| group)
        .max_by_key(promise)
        .unwrap_or(Mask::NONE)
}
