//! The move itself: the coach says how well each move builds, and the evaluation says what it does to the match.

use super::evaluation::{Evaluation, stakes};
use super::features::Scene;
use super::forecast::Forecast;
use super::lines::{Lines, Prospect};
use super::style::{Style, Watch};
use super::view::View;
use crate::puyo::game::clock::{Clock, MOST_AT_ONCE, fall_of};
use crate::puyo::game::pair::{Pair, Placement, Placements};
use crate::puyo::kernel::mask::WIDTH;
use crate::puyo::search::coach::aim::{Aim, Size};
use crate::puyo::search::coach::beam::Beam;
use crate::puyo::search::coach::outlook::{Outlook, Question, ranked};
use crate::puyo::search::coach::weights::LARGEST;

/// What a move loses of its chance if the coach foresees no chain after it. One that leads to half the best loses half this.
const COACHS_SAY: f32 = 0.1;
/// Where even the coach's best is worth less than this, its opinion counts for less.
const LEAST_WORTH: f64 = 0.02;

/// A move, and the line that it was chosen for.
#[derive(Clone, Copy)]
pub struct Choice {
    pub placement: Placement,
    pub prospect: Prospect,
    /// The line ends by attacking, or by offsetting all that is coming.
    pub is_firing: bool,
}

/// Gives nothing only if the pair cannot be placed at all.
pub fn choose(view: &View, style: &Style, evaluation: &Evaluation) -> Option<Choice> {
    let is_watching = style.watch == Watch::Always || (style.watch == Watch::UnderAttack && view.own.waiting > 0);
    let choice = if is_watching {
        weigh(view, style, evaluation)
    } else {
        building(view, style, None).first().map(|best| unjudged(best.first))
    };
    choice.or_else(|| Placements::reachable(&view.own.field).next().map(unjudged))
}

/// Chooses for the side on turn, and places its pair.
pub fn make_move(
    clock: &mut Clock,
    pairs: &[Pair],
    side: usize,
    style: &Style,
    evaluation: &Evaluation,
) -> Option<Choice> {
    let choice = choose(&View::new(clock, pairs, side, style.sight), style, evaluation)?;
    clock.place(side, pairs[clock.sides[side].placed % pairs.len()], choice.placement);
    Some(choice)
}

fn unjudged(placement: Placement) -> Choice {
    Choice { placement, prospect: Prospect::default(), is_firing: false }
}

fn weigh(view: &View, style: &Style, evaluation: &Evaluation) -> Option<Choice> {
    let mut beam = Beam::new(LARGEST, &view.colors, Aim { size: Size::Points(u32::MAX), form: None });
    let scene = Scene::new(view, Forecast::new(view, style, &mut beam));
    let prospects = Lines { view, scene: &scene, style, evaluation }.search(&mut beam);

    // Lines that run through imagined futures have done the coach's work already.
    let is_race = view.pairs_left().is_some_and(|left| left > view.own.known.len());
    let outlooks = if is_race { Vec::new() } else { building(view, style, view.pairs_left()) };
    let shortfall = |placement: Placement| {
        let Some(best) = outlooks.first() else { return 0.0 };
        let own = outlooks.iter().find(|each| each.first == placement);
        own.map_or(1.0, |own| ((best.worth - own.worth) / best.worth.abs().max(LEAST_WORTH)).min(1.0) as f32)
    };
    let merits = Placements::reachable(&view.own.field).flat_map(|placement| {
        let merit = |prospect: Prospect, is_firing, bonus: f32| {
            (prospect.chance + bonus * stakes(prospect.chance), Choice { placement, prospect, is_firing })
        };
        [
            merit(prospects.building[placement.index()], false, -COACHS_SAY * shortfall(placement)),
            merit(prospects.firing[placement.index()], true, style.eagerness),
        ]
    });
    let found = merits.filter(|(_, choice)| choice.prospect.length > 0);
    found.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, choice)| choice)
}

/// The coach's ranking. It allows for the nuisance that falls after this many pairs.
fn building(view: &View, style: &Style, falls_after: Option<usize>) -> Vec<Outlook> {
    let mut known = view.own.known.clone();
    if let Some(pairs) = falls_after {
        let falling = if view.confirmed > 0 { view.confirmed } else { view.own.waiting };
        known.insert(pairs, fall_of(falling.min(MOST_AT_ONCE), 0..WIDTH));
    }
    let aim = Aim { size: style.size, form: None };
    let (field, colors) = (view.own.field, &view.colors);
    ranked(&Question { field, known: &known, colors, aim, effort: style.effort, is_last: false, seed: view.seed })
}
