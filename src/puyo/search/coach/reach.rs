//! The chain *in reach* of a field: the longest that three more puyo could fire.

use crate::puyo::game::fates::Fates;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::Mask;
use crate::puyo::kernel::pop::Pop;
use crate::puyo::search::trigger::{Trigger, best_triggers, with_added};

const MOST_ADDED: usize = 3;

pub struct ChainInReach {
    pub trigger: Option<Trigger>,
    /// Where the trigger's puyo would land.
    pub added: Mask,
    /// Each link, with the field before it.
    pub links: Vec<(Field, Pop)>,
}

impl ChainInReach {
    /// The field must be settled. If it pops by itself, the chain in reach has no links.
    pub fn of(field: Field) -> Self {
        let trigger = best_triggers(field, MOST_ADDED, 1).pop();
        let mut firing = trigger.as_ref().map_or(Field::default(), |trigger| with_added(field, &trigger.added));
        Self { trigger, added: firing.occupied() - field.occupied(), links: firing.play_chain() }
    }

    pub fn length(&self) -> u32 {
        self.links.len() as u32
    }

    /// The puyo of its first link, with those added.
    pub fn start(&self) -> Mask {
        self.links.first().map_or(Mask::NONE, |(_, pop)| pop.colored)
    }

    /// The link in which each puyo pops, with those added.
    pub fn fates(&self) -> Fates {
        Fates::of_chain(&self.links)
    }

    /// A bit for each color that pops, link by link.
    pub fn colors(&self) -> Vec<u8> {
        self.links.iter().map(|(before, pop)| before.colors_in(pop.colored)).collect()
    }
}
