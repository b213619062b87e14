//! One step of play: land, fire, check the goal, die. Whatever plays or searches goes through here.

use serde::Serialize;

use super::goal::{Goal, Total};
use super::pair::DEATH_CELL;
use super::position::Step;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::pop::Pop;

/// A game between two steps.
#[derive(Clone, Copy)]
pub struct Game {
    /// The field is settled. Nothing in it pops, except perhaps before the first step.
    pub field: Field,
    pub total: Total,
}

/// Why play stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The last step played met the goal.
    Solved,
    /// The queue ended, or came to a pair with no placement.
    Unsolved,
    /// The last step played left column 3 filled up to row 12.
    Dead,
    /// The next pair cannot get to its placement, and was not played.
    Unreachable,
}

impl Game {
    pub fn new(field: Field) -> Self {
        Self::at(field.settled())
    }

    /// For a field that is settled already.
    #[inline(always)]
    pub fn at(field: Field) -> Self {
        Self { field, total: Total::default() }
    }

    /// The game with the step landed and nothing fired yet, unless it is a pair with no placement.
    #[inline(always)]
    pub fn landed(self, step: Step) -> Option<Self> {
        Some(Self { field: step.land(self.field)?, ..self })
    }

    /// Plays out the chain of the step that has landed. `on_link` gets each link with the field before it.
    #[inline(always)]
    pub fn fire(&mut self, goal: Option<&Goal>, mut on_link: impl FnMut(&Field, &Pop)) -> Verdict {
        let (mut links, mut some_link_meets) = (0, false);
        loop {
            let before = self.field;
            let Some(pop) = self.field.play_link() else { break };
            links += 1;
            on_link(&before, &pop);
            some_link_meets |= goal.is_some_and(|goal| goal.watch_link(&before, &pop, &mut self.total));
        }
        self.verdict(goal, links, some_link_meets)
    }

    /// What `fire` gives for a step that is known to pop nothing.
    #[inline(always)]
    pub fn quiet_verdict(&self, goal: Option<&Goal>) -> Verdict {
        self.verdict(goal, 0, false)
    }

    #[inline(always)]
    fn verdict(&self, goal: Option<&Goal>, links: u32, some_link_meets: bool) -> Verdict {
        if goal.is_some_and(|goal| goal.is_met(&self.field, self.total, links, some_link_meets)) {
            Verdict::Solved
        } else if self.field.occupied().meets(DEATH_CELL) {
            Verdict::Dead
        } else {
            Verdict::Unsolved
        }
    }
}
