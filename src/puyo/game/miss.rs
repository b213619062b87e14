//! Why a try has not met its goal: what popped, what the goal needed, and the puyo to look at.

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
    /// The first move before it that popped something, from 1.
    earlier_pop: Option<usize>,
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
    /// The first link too many.
    ExtraLink,
    /// No puyo is to blame, as when only nuisance is left.
    Nothing,
}

/// For a checked position, played as far as it is placed. There is no miss without a goal or a move, or if the goal was met.
pub fn miss(position: &Position) -> Option<Miss> {
    let last = play_from(position, Total::default()).0.moves.len().checked_sub(1)?;
    let (earlier, before) =
        play_from(&Position { queue: position.queue[..last].to_vec(), ..*position }, Total::default());
    let landed = position.queue[last].land(before.field)?;
    let miss = miss_of_move(position.goal?, before, landed, last + 1 < position.queue.len())?;
    let earlier_pop = earlier.moves.iter().position(|each| each.chains > 0).map(|index| index + 1);
    Some(Miss { earlier_pop, ..miss })
}

/// The same for any puyo that have landed in a game, with or without more steps to come.
pub fn miss_of_move(goal: Goal, before: Game, landed: Field, has_more: bool) -> Option<Miss> {
    let mut game = Game { field: landed, ..before };
    let verdict = Some(game.fire(Some(&goal), |_, _| {})).filter(|&verdict| verdict != Verdict::Solved)?;
    let links = { landed }.play_chain();
    let nearest = goal.quota.map(|quota| nearest_count(quota, &links, game.total));
    let missed = goal.quota.zip(nearest).filter(|(quota, (count, _))| !quota.accepts(*count));
    let left = goal.clear.map_or(Mask::NONE, |target| target.cells(&game.field));

    // Each clue's cells are on the field after that many links.
    let popped_in = |clue, link: usize| (clue, links[link].1.colored, link);
    let (clue, cells, after_links) = match missed {
        _ if verdict == Verdict::Dead => (Clue::ToppedOut, DEATH_CELL, links.len()),
        _ if !links.is_empty() && has_more => popped_in(Clue::TooSoon, 0),
        Some((Quota { kind: GoalKind::Chain, n, .. }, (count, _))) if count > n.into() => {
            popped_in(Clue::ExtraLink, n.into())
        }
        Some((Quota { kind: GoalKind::Chain, .. }, (_, Some(link)))) => popped_in(Clue::Together, link),
        Some((_, (_, Some(link)))) => popped_in(Clue::NearestLink, link),
        _ => {
            let moved = links.last().map_or(before.field, |(before, _)| *before).differences(&game.field);
            let group = nearest_group(game.field, moved, !links.is_empty());
            let is_nearly_clear = !links.is_empty() && (left.count() <= FEW_LEFT || group.count() < NEARLY);
            match missed {
                None if is_nearly_clear => (Clue::LeftOver, left, links.len()),
                _ if group.is_empty() => (Clue::Nothing, group, links.len()),
                _ => (Clue::SmallGroup, group, links.len()),
            }
        }
    };
    Some(Miss {
        chains: links.len() as u32,
        earlier_pop: None,
        count: missed.map(|(_, (count, _))| count),
        left: left.count(),
        clue,
        cells: cells_before(cells, &links[..after_links]).numbers(),
        cells_left: if after_links == links.len() { cells.numbers() } else { Vec::new() },
        color: game.field.cell_at(cells).color().filter(|_| clue == Clue::SmallGroup),
    })
}

/// The count that meets the quota or else comes nearest to it, with the index of the link to look at, if there is one.
fn nearest_count(quota: Quota, links: &Links, total: Total) -> (u32, Option<usize>) {
    if quota.kind == GoalKind::Chain {
        return (links.len() as u32, merged_link(links, quota.n.into()));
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
/// If nothing has popped, a group that the move did not touch could give the trigger away. It counts only if it is the
/// field's one group of three.
fn nearest_group(field: Field, moved: Mask, has_popped: bool) -> Mask {
    let groups: Vec<_> = field.groups_in(Mask::VISIBLE).map(|(_, group)| group).collect();
    let has_one_three = groups.iter().filter(|group| group.count() == NEARLY).count() == 1;
    let may_be_named = |group: &Mask| has_popped || group.meets(moved) || (has_one_three && group.count() == NEARLY);
    let promise = |group: &Mask| {
        (group.count() + u32::from(group.meets(moved)), count_chains(field.pop(*group).remains.settled()))
    };
    groups.iter().copied().filter(may_be_named).max_by_key(promise).unwrap_or(Mask::NONE)
}
