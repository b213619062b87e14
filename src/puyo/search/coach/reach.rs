//! The chain *in reach* of a field: the longest that three more puyo could fire.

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

    /// The last link that pops one of the puyo in these cells, or 0.
    pub fn last_link_of(&self, cells: Mask) -> u32 {
        let occupied = self.links.first().map_or(Mask::NONE, |(before, _)| before.occupied());
        // A stand-in field of the same outline falls in the same way, and its second plane tracks where the cells go.
        let (mut followed, mut last) = (Field { planes: [occupied, cells & occupied, Mask::NONE] }, 0);
        for (number, (_, pop)) in (1..).zip(&self.links) {
            last = if pop.colored.meets(followed.planes[1]) { number } else { last };
            followed = followed.without(pop.removed).settled();
        }
        last
    }

    /// A bit for each color that pops, link by link.
    pub fn colors(&self) -> Vec<u8> {
        self.links.iter().map(|(before, pop)| before.colors_in(pop.colored)).collect()
    }
}
