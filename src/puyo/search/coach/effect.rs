//! What a move does, as facts that can be seen on the field. Reasons, the review and the drill all come from these.

use serde::Serialize;

use super::aim::Fired;
use super::form::Fit;
use super::options::Coach;
use super::outlook::Outlook;
use super::reach::ChainInReach;
use crate::puyo::game::chain::link_score;
use crate::puyo::game::pair::Placements;
use crate::puyo::game::play::play;
use crate::puyo::game::position::Step;
use crate::puyo::game::turn::{Game, Verdict};
use crate::puyo::kernel::cell::{Cell, Color};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::Mask;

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
    /// The chain in reach is shorter, and the move lies on its trigger.
    CoversTrigger,
    /// The chain in reach is shorter for some other cause.
    CutsChain,
    /// Fewer puyo now fire the chain in reach.
    ReadiesTrigger,
    /// It puts a puyo beside one of its own color.
    JoinsColors,
    /// The chain of the coach's plan needs its colors.
    PreparesLink,
    /// It does none of these.
    SetsAside,
}

/// A field between two moves.
pub struct Situation<'a> {
    coach: &'a Coach,
    pub field: Field,
    pub reach: ChainInReach,
    /// The nearest way to finish the form, if there is a form and it can still be made.
    pub fit: Option<Fit<'a>>,
}

pub struct Effect<'a> {
    pub step: Step,
    /// Where the step landed.
    pub cells: Mask,
    /// The field before anything popped.
    pub landed: Field,
    pub popped_first: Mask,
    pub fired: Fired,
    pub is_dead: bool,
    pub after: Situation<'a>,
}

/// What only a search knows of a move.
#[derive(Clone, Copy, Default)]
pub struct Foresight {
    pub sets_up_fire: bool,
    pub is_needed_later: bool,
}

impl<'a> Situation<'a> {
    pub fn new(field: Field, coach: &'a Coach) -> Self {
        let field = field.settled();
        Self { coach, field, reach: ChainInReach::of(field), fit: coach.fit(&field) }
    }

    /// How many of the form's puyo are in place, while it can be made.
    pub fn placed(&self) -> Option<u32> {
        self.fit.map(|fit| fit.placed())
    }

    /// Whether the step could be placed so that it meets the aim.
    pub fn can_fire(&self, step: Step) -> bool {
        let (Step::Pair(pair, _), Some(best)) = (step, &self.reach.trigger) else { return false };
        let meets_aim = |at| self.play(step.placed(at)).is_some_and(|effect| self.coach.aim().is_met_by(effect.fired));
        self.coach.size.is_met_by(Fired { links: best.chains, points: best.score, is_through_form: false })
            && Placements::distinct(&self.field, pair).any(meets_aim)
    }

    /// Gives nothing for a pair with no placement.
    pub fn play(&self, step: Step) -> Option<Effect<'a>> {
        let mut game = Game::at(self.field).landed(step)?;
        let landed = game.field;
        let links = game.field.play_chain();
        // Unlike the search, a player may finish the form with the move that fires, or run through it backwards.
        let foot =
            self.coach.shapes.as_ref().filter(|shapes| shapes.stands_in(&landed)).map(|shapes| shapes.route.foot);
        let fired = Fired {
            links: links.len() as u32,
            points: (1..).zip(&links).map(|(number, (before, pop))| link_score(number, before, pop)).sum(),
            is_through_form: links.iter().any(|(_, pop)| foot.is_some_and(|foot| pop.colored.meets(foot))),
        };
        Some(Effect {
            step,
            cells: landed.occupied() - self.field.occupied(),
            landed,
            popped_first: links.first().map_or(Mask::NONE, |(_, pop)| pop.colored),
            fired,
            is_dead: game.quiet_verdict(None) == Verdict::Dead,
            after: Self::new(game.field, self.coach),
        })
    }
}

impl Effect<'_> {
    /// The form could be made before, and now it cannot, or part of it has popped.
    pub fn harms_form(&self, before: &Situation) -> bool {
        self.after.placed() < before.placed() && (self.after.fit.is_none() || self.fired.links > 0)
    }

    /// Whether the move leaves a longer chain in reach, or more of the form, than `earlier` had. One link does not
    /// count, since any puyo puts that much in reach.
    pub fn adds_to(&self, earlier: &Situation) -> bool {
        self.after.reach.length() > earlier.reach.length().max(1) || self.after.placed() > earlier.placed()
    }

    /// For a move that harms the form: the puyo at fault, and the color that was needed there if it was a certain one.
    pub fn spoiled_cells(&self, before: &Situation) -> (Mask, Option<Color>) {
        if self.fired.links > 0 {
            return (self.popped_first, None);
        }
        let spoils_alone =
            |&cell: &Mask| before.coach.fit(&before.field.with(cell, self.landed.cell_at(cell))).is_none();
        let Some(cell) = self.cells.cells().filter(spoils_alone).last() else { return (self.cells, None) };
        (cell, before.fit.and_then(|fit| fit.color_at(cell)).filter(|&color| !self.landed.all_of(color).meets(cell)))
    }

    /// The move is needed later if the chain of its plan would be shorter with nuisance in its place.
    pub fn foresight(&self, outlook: &Outlook) -> Foresight {
        let later = |field| play(field, &outlook.plan[1..]).moves.pop();
        let [without, with] = [self.landed.without(self.cells).with(self.cells, Cell::NUISANCE), self.landed]
            .map(|field| later(field).map_or(0, |last| last.chains));
        Foresight { sets_up_fire: outlook.sets_up_fire, is_needed_later: without < with }
    }

    pub fn reason(&self, before: &Situation, foresight: Foresight) -> MoveReason {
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
        let is_harmless = is_chain && !is_shorter && !harms_form && !before.coach.size.is_met_by(self.fired);
        let facts = [
            (self.fired.links == 1 && is_harmless, MakesRoom),
            (self.fired.links > 0, Fires),
            (harms_form, BreaksForm),
            (foresight.sets_up_fire, SetsUpFire),
            (builds_form && self.after.fit.is_some_and(|fit| fit.missing.is_empty()), CompletesForm),
            (builds_form, BuildsForm),
            (is_chain && starts_as_before && has.last_link_of(self.cells) > had.length(), ExtendsTail),
            (is_longer && is_chain && !starts_as_before && has.colors().ends_with(&had.colors()), ExtendsHead),
            (is_longer && has.length() >= 2, AddsLinks),
            (is_shorter && is_chain && self.cells.and_above().meets(had.added & had.start()), CoversTrigger),
            (is_shorter && is_chain, CutsChain),
            (is_chain && has.added.count() < had.added.count(), ReadiesTrigger),
            (Color::ALL.into_iter().any(own_color), JoinsColors),
            (foresight.is_needed_later, PreparesLink),
        ];
        facts.into_iter().find(|fact| fact.0).map_or(SetsAside, |fact| fact.1)
    }
}
