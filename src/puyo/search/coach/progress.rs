//! Where a game stands against its aim and its form, for a player to see.

use serde::Serialize;

use super::aim::Fired;
use super::effect::Situation;
use super::form::Fit;
use super::options::{Coach, CoachOptions};
use crate::Result;
use crate::puyo::game::position::Position;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::mask::Mask;
use crate::puyo::kernel::place::{Place, places};
use crate::puyo::search::trigger::Trigger;

/// Where a game stands against its aim and its form, after a step.
#[derive(Serialize)]
#[cfg_attr(
    all(feature = "wasm", target_arch = "wasm32"),
    derive(tsify::Tsify),
    tsify(missing_as_null, rename = "AimProgress")
)]
pub struct Progress {
    /// The longest chain that three more puyo could fire now.
    reach: u32,
    /// The puyo that would fire it.
    trigger: Option<Trigger>,
    /// Whether the step, if there is one, fired as much as the aim asks.
    is_long_enough: bool,
    /// Whether its chain passed through the form.
    is_through_form: bool,
    /// What the form still lacks, if there is one and it can still be made.
    needed: Option<Vec<Needed>>,
    /// If it was this step that spoiled the form, where.
    spoiled: Vec<Place>,
    /// The letter of the color that was needed there, if a certain one was.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "string | null"))]
    color: Option<Color>,
}

/// A cell that a form still lacks.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
struct Needed {
    /// Where it is.
    cell: usize,
    /// From `A`. The cells of a letter take one color.
    letter: char,
    /// That color, once the pairs have settled it.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "string | null"))]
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
