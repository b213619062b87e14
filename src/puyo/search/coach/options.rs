//! What the coach is asked for, and the same once it is checked.

use super::aim::{Aim, Size};
use super::form::{Fit, Form, Shapes};
use super::outlook::{Effort, Question};
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;

pub const EFFORT: Bounds = Bounds { name: "effort", min: 1, max: 3 };
pub const TARGET: Bounds = Bounds { name: "target", min: 1, max: 10_000_000 };
pub const LINKS: Bounds = Bounds { name: "links", min: 2, max: 15 };
const USUAL_TARGET: u32 = 100_000;
const USUAL_COLORS: usize = 4;

/// How the coach thinks, and what it aims at. Start from the default and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CoachOptions {
    /// 1 to 3, each about four times the work of the one before. The default is 2.
    pub effort: u32,
    /// The points worth firing at. The default is 100,000.
    pub target: u32,
    /// The colors in play. Left empty, they are those seen, made up to four.
    pub colors: Vec<Color>,
    /// 2 to 15: fire a chain of this length soon. With it, `target` must be left as it is.
    pub links: Option<u32>,
    /// What the chain should pass through. On a field where it can no longer be made, the coach does without.
    pub form: Option<Form>,
    /// No pair follows the queue's, so the chain must be fired by its last.
    pub queue_ends: bool,
}

/// Options that have been checked, for one game.
pub struct Coach {
    pub size: Size,
    pub shapes: Option<Shapes>,
    colors: Vec<Color>,
    effort: u32,
    queue_ends: bool,
}

impl Default for CoachOptions {
    fn default() -> Self {
        Self { effort: 2, target: USUAL_TARGET, colors: Vec::new(), links: None, form: None, queue_ends: false }
    }
}

impl Coach {
    pub fn new(position: &Position, options: &CoachOptions) -> Result<Self> {
        position.check()?;
        EFFORT.check(options.effort.into())?;
        TARGET.check(options.target.into())?;
        options.links.map(|links| LINKS.check(links.into())).transpose()?;
        if options.links.is_some() && options.target != USUAL_TARGET {
            return Err(Reason::LinksWithTarget.of(LINKS.name));
        }
        let shapes = options.form.map(|form| Shapes::of(form).ok_or_else(|| Reason::EmptyForm.of("form")));
        let size = options.links.map_or(Size::Points(options.target), Size::Links);
        let colors = colors_in_play(position, &options.colors);
        Ok(Self { size, shapes: shapes.transpose()?, colors, effort: options.effort, queue_ends: options.queue_ends })
    }

    pub fn aim(&self) -> Aim<'_> {
        Aim { size: self.size, form: self.shapes.as_ref() }
    }

    /// The nearest way to finish the form, unless there is no form or no way.
    pub fn fit(&self, field: &Field) -> Option<Fit<'_>> {
        self.shapes.as_ref()?.nearest_possible(field, &self.colors)
    }

    /// The field must be settled, and `known` must start with a pair. With `has_more`, other steps follow it.
    pub fn question<'a>(&'a self, field: Field, known: &'a [Step], has_more: bool) -> Question<'a> {
        let aim = Aim { size: self.size, form: self.fit(&field).and(self.shapes.as_ref()) };
        let effort = Effort::numbered(self.effort, aim);
        Question { field, known, colors: &self.colors, aim, effort, is_last: self.queue_ends && !has_more, seed: 0 }
    }
}

pub fn is_dealt(color: Color, queue: &[Step]) -> bool {
    queue.iter().any(|step| matches!(step, Step::Pair(pair, _) if pair.contains(&color)))
}

pub fn colors_in_play(position: &Position, given: &[Color]) -> Vec<Color> {
    if !given.is_empty() {
        return Color::ALL.into_iter().filter(|color| given.contains(color)).collect();
    }
    let is_seen = |color: &Color| !position.field.all_of(*color).is_empty() || is_dealt(*color, &position.queue);
    let (mut colors, unseen): (Vec<_>, Vec<_>) = Color::ALL.into_iter().partition(is_seen);
    colors.extend(unseen.into_iter().take(USUAL_COLORS.saturating_sub(colors.len())));
    colors
}
