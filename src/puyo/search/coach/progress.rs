//! Where a game stands against its aim and its form, for a player to see.

use serde::Serialize;

use super::aim::Fired;
use super::effect::{Foresight, MoveReason, Situation};
use super::form::Fit;
use super::options::{Coach, CoachOptions};
use crate::Result;
use crate::puyo::game::position::Position;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::mask::Mask;
use crate::puyo::kernel::place::{Place, places};
use crate::puyo::search::trigger::Trigger;

/// `PageProgress` in `page.d.ts` describes the fields.
#[derive(Serialize)]
pub struct Progress {
    reason: Option<MoveReason>,
    chains: u32,
    reach: u32,
    trigger: Option<Trigger>,
    is_long_enough: bool,
    is_through_form: bool,
    needed: Option<Vec<Needed>>,
    spoiled: Vec<Place>,
    color: Option<Color>,
}

#[derive(Serialize)]
struct Needed {
    cell: usize,
    letter: char,
    color: Option<Color>,
}

/// After the first step of the queue if that is placed, and else on the field as it is.
pub fn progress(position: &Position, options: &CoachOptions) -> Result<Progress> {
    let coach = Coach::new(position, options)?;
    let before = Situation::new(position.field, &coach);
    let effect = position.queue.first().and_then(|&step| before.play(step));
    let (fired, now) = effect.as_ref().map_or((Fired::default(), &before), |effect| (effect.fired, &effect.after));
    let spoiling = effect.as_ref().filter(|effect| effect.fired.links == 0 && effect.harms_form(&before));
    let (spoiled, color) = spoiling.map_or((Mask::NONE, None), |effect| effect.spoiled_cells(&before));
    Ok(Progress {
        reason: effect.as_ref().map(|effect| effect.reason(&before, Foresight::default())),
        chains: fired.links,
        reach: now.reach.length(),
        trigger: now.reach.trigger.clone(),
        is_long_enough: coach.size.is_met_by(fired),
        is_through_form: fired.is_through_form,
        needed: now.fit.map(|fit| fit.missing.numbers().into_iter().map(|cell| needed(fit, cell)).collect()),
        spoiled: places(spoiled),
        color,
    })
}

fn needed(fit: Fit, cell: usize) -> Needed {
    let at = Mask::numbered(cell);
    Needed { cell, letter: char::from(b'A' + fit.shape.letters.cell_at(at).code() - 1), color: fit.color_at(at) }
}
