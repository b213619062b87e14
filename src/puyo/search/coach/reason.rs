//! The one thing that is most worth saying of a move.

use serde::Serialize;

use super::effect::{Effect, Situation};
use super::foresight::{End, Foresight};
use crate::puyo::kernel::cell::Color;

/// What a move does. Where several are true, it is the first of them here. The manual explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MoveReason {
    /// It pops one link that is not the chain: the reach and the form are as good as before.
    MakesRoom,
    /// It fires a chain.
    Fires,
    /// After it, the form can no longer be made.
    BreaksForm,
    /// It lets the pairs in sight fire the chain that is aimed at.
    SetsUpFire,
    /// It adds the form's last puyo.
    CompletesForm,
    /// It adds to the form.
    BuildsForm,
    /// The chain in reach starts as before, and runs on further through a puyo of this move.
    ExtendsTail,
    /// The chain in reach has a new trigger, which leads into the old one.
    ExtendsHead,
    /// The chain in reach is longer in some other way.
    AddsLinks,
    /// It covers the trigger, and the coach's plan goes on to fire a longer chain, or the one that is aimed at.
    BuildsOnTrigger,
    /// It shortens the chain in reach in some other way, for such a plan.
    ReshapesChain,
    /// The chain in reach is shorter, and the move lies on its trigger.
    CoversTrigger,
    /// The chain in reach is shorter for some other cause.
    CutsChain,
    /// Fewer puyo now fire the chain in reach.
    ReadiesTrigger,
    /// The coach's plan needs it for a link in front of the chain in reach.
    PreparesHead,
    /// The plan needs it for a link behind that chain.
    PreparesTail,
    /// The plan needs it for some other link.
    PreparesLink,
    /// It puts a puyo beside one of its own color.
    JoinsColors,
    /// It does none of these.
    SetsAside,
}

impl Effect<'_> {
    pub fn reason(&self, before: &Situation, foresight: &Foresight) -> MoveReason {
        use MoveReason::*;
        let (had, has) = (&before.reach, &self.after.reach);
        let (is_longer, is_shorter) = (has.length() > had.length(), has.length() < had.length());
        let (is_chain, starts_as_before) = (had.length() >= 2, has.start().meets(had.start() - had.added));
        let harms_form = self.harms_form(before);
        let builds_form = before.fit.is_some() && self.after.placed() > before.placed();
        let own_color = |color| {
            let puyo = self.landed.all_of(color);
            (puyo & self.cells).meets((puyo - self.cells).sides().any())
        };
        let covers_trigger = is_shorter && is_chain && self.cells.and_above().meets(had.added & had.start());
        let is_harmless = is_chain && !is_shorter && !harms_form && !before.coach.size.is_met_by(self.fired);
        let facts = [
            (self.fired.links == 1 && is_harmless, MakesRoom),
            (self.fired.links > 0, Fires),
            (harms_form, BreaksForm),
            (foresight.sets_up_fire, SetsUpFire),
            (builds_form && self.after.fit.is_some_and(|fit| fit.missing.is_empty()), CompletesForm),
            (builds_form, BuildsForm),
            (
                is_chain && starts_as_before && has.fates().among(self.cells).any(|link| link > had.length()),
                ExtendsTail,
            ),
            (is_longer && is_chain && !starts_as_before && has.colors().ends_with(&had.colors()), ExtendsHead),
            (is_longer && has.length() >= 2, AddsLinks),
            (covers_trigger && foresight.gains, BuildsOnTrigger),
            (is_shorter && is_chain && foresight.gains, ReshapesChain),
            (covers_trigger, CoversTrigger),
            (is_shorter && is_chain, CutsChain),
            (is_chain && has.added.count() < had.added.count(), ReadiesTrigger),
            (foresight.end == Some(End::Head), PreparesHead),
            (foresight.end == Some(End::Tail), PreparesTail),
            (foresight.prepares.is_some(), PreparesLink),
            (Color::ALL.into_iter().any(own_color), JoinsColors),
        ];
        facts.into_iter().find(|fact| fact.0).map_or(SetsAside, |fact| fact.1)
    }
}
