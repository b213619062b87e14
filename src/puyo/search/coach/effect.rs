//! What a move does, as facts that can be seen on the field. Reasons, the review and a form's outline all come from these.

use super::aim::Fired;
use super::form::Fit;
use super::options::Coach;
use super::reach::ChainInReach;
use crate::puyo::game::chain::link_score;
use crate::puyo::game::pair::Placements;
use crate::puyo::game::position::Step;
use crate::puyo::game::turn::{Game, Verdict};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::Mask;

/// A field between two moves.
pub struct Situation<'a> {
    pub coach: &'a Coach,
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
}
