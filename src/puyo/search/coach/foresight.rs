//! What a move is for, as the coach's plan shows it.

use std::cmp::Reverse;

use serde::Serialize;

use super::aim::Fired;
use super::effect::{Effect, Situation};
use super::outlook::Outlook;
use crate::puyo::game::fates::Fates;
use crate::puyo::game::play::play;
use crate::puyo::kernel::cell::{Cell, Color};
use crate::puyo::kernel::place::{Place, places};

/// A link of a plan's chain that needs one of a move's puyo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PreparedLink {
    /// Its place in that chain, from 1.
    pub link: u32,
    /// Where its puyo are after the move, and where the plan puts the others if nothing pops before then.
    pub cells: Vec<Place>,
    /// The color of the move's puyo in it, written as a letter.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "string"))]
    pub color: Color,
}

/// An end of the chain in reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Head,
    Tail,
}

/// What only a search knows of a move.
#[derive(Default)]
pub struct Foresight {
    pub sets_up_fire: bool,
    /// The links that the plan ends by firing.
    pub planned: u32,
    /// That chain is longer than the one in reach before the move, or it is as large as the aim.
    pub gains: bool,
    pub prepares: Option<PreparedLink>,
    /// Where the prepared link lies, if it pops before or after all the puyo of the chain that was in reach.
    pub end: Option<End>,
}

impl Foresight {
    /// A move prepares a link only if the plan's chain would be shorter with nuisance in its place.
    pub fn of(effect: &Effect, before: &Situation, outlook: &Outlook) -> Self {
        let fired_on = |field| {
            let last = play(field, &outlook.plan[1..]).moves.pop();
            last.map_or(Fired::default(), |last| Fired { links: last.chains, points: last.score, ..Fired::default() })
        };
        let fired = fired_on(effect.after.field);
        let with_nuisance = effect.landed.without(effect.cells).with(effect.cells, Cell::NUISANCE);
        let is_needed = effect.fired.links == 0 && fired.links >= 2 && fired_on(with_nuisance).links < fired.links;
        let fates = is_needed.then(|| Fates::of_plan(before.field, &outlook.plan));
        let prepares = fates.as_ref().and_then(|fates| prepared_link(effect, fates));
        Self {
            sets_up_fire: outlook.sets_up_fire,
            planned: if outlook.plan.len() == 1 { effect.fired.links } else { fired.links },
            gains: fired.links > before.reach.length() || before.coach.size.is_met_by(fired),
            end: prepares.as_ref().zip(fates).and_then(|(prepared, fates)| end_of(prepared.link, before, &fates)),
            prepares,
        }
    }
}

/// Of the move's two links, the one that has more of its puyo on the field already, since that is the easier to see.
fn prepared_link(effect: &Effect, fates: &Fates) -> Option<PreparedLink> {
    let link_of = |cell| Some((fates.among(cell).next()?, effect.landed.cell_at(cell).color()?));
    let in_place =
        |&(link, color): &(u32, Color)| ((fates.cells_of(link) & effect.landed.all_of(color)).count(), Reverse(link));
    let (link, color) = effect.cells.cells().filter_map(link_of).max_by_key(in_place)?;
    Some(PreparedLink { link, cells: places(fates.cells_of(link)), color })
}

fn end_of(link: u32, before: &Situation, planned: &Fates) -> Option<End> {
    let chain = before.field.occupied() - before.reach.fates().cells_of(0);
    let (first, last) = (planned.among(chain).min()?, planned.among(chain).max()?);
    let is_chain = before.reach.length() >= 2;
    [(link < first, End::Head), (link > last, End::Tail)].into_iter().find(|end| end.0 && is_chain).map(|end| end.1)
}
