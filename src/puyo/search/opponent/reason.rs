//! What is said of a move in a match. Each reason is a fact about the move, or about the line that it was chosen for.

use serde::Serialize;

use super::MatchSuggestion;
use super::choice::Choice;
use super::view::View;
use crate::puyo::game::clock::{MOST_AT_ONCE, fall_of, is_topped_out, landed};
use crate::puyo::game::play::play;
use crate::puyo::game::score::POINTS_A_NUISANCE;
use crate::puyo::kernel::mask::HEIGHT;
use crate::puyo::search::coach::reach::ChainInReach;

/// A chain of more links than this is no longer a quick one.
const QUICK_LINKS: u32 = 3;

/// What a move in a match does. Where several are true, it is the first of them here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MatchReason {
    /// It fills column 3, since no move survives.
    TopsOut,
    /// It cancels all that is coming, and sends some back.
    Counters,
    /// It cancels some or all of what is coming.
    Offsets,
    /// What it sends would top the other side out, unless that side answers.
    Finishes,
    /// It empties the field, which adds 30 nuisance to the next chain.
    ClearsAll,
    /// It attacks with up to three links, and leaves a longer chain in reach.
    Harasses,
    /// It attacks with some other chain.
    Attacks,
    /// It removes nuisance from the field.
    Digs,
    /// It pops puyo, and does none of the above.
    MakesRoom,
    /// It starts a line that, with the pairs in sight, cancels all that is coming.
    PreparesAnswer,
    /// It starts a line that attacks with the pairs in sight.
    PreparesAttack,
    /// It lets the nuisance fall.
    TakesHit,
    /// It builds on while the other side's chain runs.
    UsesTime,
    /// It builds on.
    Builds,
}

pub fn explained(view: &View, choice: &Choice) -> MatchSuggestion {
    use MatchReason::*;
    let (View { own, other, .. }, placement) = (view, choice.placement);
    let played = play(own.field, &[own.known[0].placed(placement)]);
    let (chains, points) = played.moves.first().map_or((0, 0), |fired| (fired.chains, fired.score));
    let nuisance = if chains == 0 { 0 } else { (own.points_in_hand + points) / POINTS_A_NUISANCE };
    let buries = |count: u32| {
        // Part of a row might miss column 3, so only whole rows count.
        let rows = fall_of(count.min(HEIGHT as u32 * MOST_AT_ONCE), std::iter::empty());
        is_topped_out(landed(other.field, rows))
    };
    let reach = ChainInReach::of(played.field).length();
    let is_attack = nuisance > 0 && (choice.is_firing || chains > 1);
    let facts = [
        (is_topped_out(played.field), TopsOut),
        (own.waiting > 0 && nuisance > own.waiting, Counters),
        (own.waiting > 0 && nuisance > 0, Offsets),
        (nuisance > 0 && buries(other.waiting + nuisance) && !buries(other.waiting), Finishes),
        (chains > 0 && played.field.occupied().is_empty(), ClearsAll),
        (is_attack && chains <= QUICK_LINKS && reach > chains, Harasses),
        (is_attack, Attacks),
        (played.field.garbage().count() < own.field.garbage().count(), Digs),
        (chains > 0, MakesRoom),
        (choice.is_firing && own.waiting > 0, PreparesAnswer),
        (choice.is_firing, PreparesAttack),
        (view.pairs_left() == Some(1), TakesHit),
        (own.waiting > 0, UsesTime),
    ];
    let reason = facts.into_iter().find(|fact| fact.0).map_or(Builds, |fact| fact.1);
    MatchSuggestion {
        column: placement.column(),
        child: placement.child(),
        reason,
        chains,
        nuisance,
        incoming: own.waiting,
        reach,
    }
}
