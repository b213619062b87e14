//! The finished field of a puzzle on a tail or a head, laid out as players build: GTR or new GTR in the corner, a tail along the
//! floor, and a head that turns back over them. Like any other, it is built backwards from its last link.

use super::{COLORS, Composer, MAX_HEIGHT, Theme};
use crate::puyo::game::fates::Fates;
use crate::puyo::game::goal::{Goal, GoalKind, Quota};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::Mask;
use crate::puyo::search::coach::form::{Form, Shapes};
use crate::puyo::search::trigger::best_triggers;

/// The goal is this much longer than any chain that one puyo could fire at the start.
const LINKS_TO_ADD: u32 = 2;
const MOST_LINKS_AT_AN_END: u32 = 5;
/// The forms are this high, and a head lies above them.
const FIRST_FLOOR: usize = 3;

/// Each form's groups where they pop, the last first.
const GTR: &[&str] = &[".RR... RR....", "R..... R..... RR.... ......"];
const NEW_GTR: &[&str] = &["..RR.. .RR...", "RRR... R.....", ".R.... RR.... R..... ......"];

impl Composer {
    /// It also settles which puyo may be lifted: for all but the last pair, only those at the theme's end.
    pub(super) fn drill_field(&mut self) -> Option<(Field, Goal)> {
        let (form, groups) = if self.below(4) == 0 { (Form::NewGtr, NEW_GTR) } else { (Form::Gtr, GTR) };
        let (end, other_end) =
            (MOST_LINKS_AT_AN_END.min(1 + self.level.links.0 / 2), self.below(self.level.pairs.min(3)));
        let (head, tail) = if self.theme == Theme::Head { (end, 1 + other_end) } else { (other_end, end) };
        let links = head + groups.len() as u32 + tail;

        self.room = Mask::lowest_rows(MAX_HEIGHT);
        let floor = Mask::lowest_rows(FIRST_FLOOR + tail as usize / 3) - Mask::COLUMNS[0];
        let mut field = (0..tail).try_fold(Field::default(), |field, _| self.with_group(field, floor, 0))?;
        for group in groups {
            field = self.with_group(field, group.parse::<Field>().ok()?.occupied(), 0)?;
        }
        let upstairs = self.room - Mask::lowest_rows(FIRST_FLOOR);
        field = (0..head).try_fold(field, |field, _| self.with_group(field, upstairs, 0))?;
        // No real game uses every puyo.
        let form = Shapes::of(form)?.cells();
        for _ in 0..1 + self.below(3) {
            let color = Color::ALL[self.below(COLORS) as usize];
            field =
                self.with_extra(field, color.into(), (field.occupied() | field.surface()) - form - form.down(), links)?;
        }

        let fates = Fates::of_chain(&{ field }.play_chain());
        let end = if self.theme == Theme::Head { 1..=head + 1 } else { links - tail + 1..=links };
        let end = end.fold(Mask::NONE, |cells, link| cells | fates.cells_of(link));
        self.liftable = [Mask::FIELD - form, end - form];
        Some((field, Goal::of(Quota::at_least(GoalKind::Chain, links as u16))))
    }
}

/// Whether enough of the goal is still to be built.
pub fn leaves_links_to_add(field: Field, goal: Option<Goal>) -> bool {
    let ready = best_triggers(field, 1, 1).first().map_or(0, |best| best.chains);
    goal.and_then(|goal| goal.quota).is_some_and(|quota| ready + LINKS_TO_ADD <= quota.n.into())
}
