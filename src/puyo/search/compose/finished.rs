//! The field as the last pair leaves it. It is built backwards from its last link, as in `generate`.

use super::{COLORS, Composer, Level, MAX_HEIGHT, Theme};
use crate::puyo::game::goal::{Goal, GoalKind, Quota, Target};
use crate::puyo::kernel::cell::{Cell, Color};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{Mask, WIDTH};

/// This many nuisance lie under or among the colors, and any others may lie on top.
const BURIED_NUISANCE: u32 = 3;
/// Plain fours make only a few dozen neat fields of up to this many groups, so those get more puyo.
const SMALL_GROUPS: u32 = 3;
/// From this many pairs on, a goal of clearing also names the chain's length, which makes the proof far quicker.
const LONG_PAIRS: u32 = 4;

impl Composer {
    /// A field that fires by itself, and the goal that it meets in doing so.
    pub(super) fn finished_field(&mut self) -> Option<(Field, Goal)> {
        let (theme, Level { pairs, links: (fewest, most) }) = (self.theme, self.level);
        let in_last_link = if theme == Theme::AtOnce { 2 + (pairs - 1) / 2 } else { 1 };
        // Two groups allow too few ways to clear the field.
        let most = if theme == Theme::AllClear { most.max(3) } else { most };
        let groups = (fewest + self.below(most - fewest + 1)).max(in_last_link + 1);
        let links = groups - in_last_link + 1;
        self.choose_room(groups);

        let mut field = Field::default();
        for group in 0..groups {
            field = self.with_group(field, self.room, if group < in_last_link { group } else { 0 })?;
        }
        // In an all clear, groups of more than four keep it from being a chain puzzle by another name.
        let extras = if groups <= SMALL_GROUPS { 1 + self.below(3) } else { u32::from(theme == Theme::AllClear) };
        for _ in 0..extras {
            let color = Color::ALL[self.below(COLORS) as usize];
            field = self.with_extra(field, color.into(), field.occupied() | field.surface(), links)?;
        }
        for count in 0..if theme == Theme::Dig { BURIED_NUISANCE + self.below(pairs + 1) } else { 0 } {
            let places = if count < BURIED_NUISANCE { field.colored() } else { field.surface() };
            field = self.with_extra(field, Cell::NUISANCE, places, links)?;
        }

        let at_least = |kind, n: u32| Goal::of(Quota::at_least(kind, n as u16));
        let chain = at_least(GoalKind::Chain, links);
        let clearing = |target| if pairs < LONG_PAIRS { Goal::clearing(target) } else { chain.and_clear(target) };
        let goal = match theme {
            Theme::Chain | Theme::Tail | Theme::Head => chain,
            Theme::AllClear => clearing(Target::Any),
            Theme::Dig => clearing(Target::Nuisance),
            Theme::AtOnce if self.below(2) == 0 => at_least(GoalKind::ColorsAtOnce, in_last_link),
            Theme::AtOnce => at_least(GoalKind::CountAtOnce, { field }.play_chain().last()?.1.removed.count()),
        };
        Some((field, goal))
    }

    /// Picks the columns to build in: anywhere on the floor, and a little wider than the pile will be high.
    fn choose_room(&mut self, groups: u32) {
        let width = ((4 * groups).isqrt() + 1 + self.below(2)).min(WIDTH as u32);
        let columns = Mask::COLUMNS.iter().skip(self.below(WIDTH as u32 - width + 1) as usize).take(width as usize);
        self.room = columns.fold(Mask::NONE, |room, &column| room | column) & Mask::lowest_rows(MAX_HEIGHT);
    }

    /// Pushes in a group of four, among these cells, that leaves `whole` groups to pop with it, and splits any others.
    pub(super) fn with_group(&mut self, field: Field, among: Mask, whole: u32) -> Option<Field> {
        let (first, mut choices) = (self.below(COLORS), Vec::new());
        for insertion in &self.insertions {
            let fits = ((insertion.support - field.occupied()) | (insertion.cells - among)).is_empty();
            let opened = fits.then(|| insertion.open(field, self.room)).flatten();
            let Some(opened) = opened.filter(|opened| opened.popping().count() == 4 * whole) else { continue };
            // Groups that pop together each have a color of their own.
            let taken = opened.colors_in(if whole > 0 { Mask::FIELD } else { insertion.cells.sides().any() });
            let free = (first..first + COLORS).map(|index| index % COLORS).find(|index| taken >> index & 1 == 0);
            choices.extend(free.map(|index| opened.with(insertion.cells, Color::ALL[index as usize])));
        }
        self.take_neatest(&mut choices)
    }

    /// Pushes one more puyo into one of these places, so that the chain keeps its length, and still empties the field
    /// if the theme needs that.
    pub(super) fn with_extra(&mut self, field: Field, cell: Cell, places: Mask, links: u32) -> Option<Field> {
        let mut choices = Vec::new();
        for place in places.cells() {
            let above = place.and_above();
            let pushed = field.map(|plane| (plane - above) | (plane & above).up()).with(place, cell);
            let mut left = pushed;
            let fits = (pushed.occupied() - self.room).is_empty();
            let may_stay = !matches!(self.theme, Theme::AllClear | Theme::Dig);
            if fits && left.play_chain().len() == links as usize && (may_stay || left.occupied().is_empty()) {
                choices.push(pushed);
            }
        }
        self.take_neatest(&mut choices)
    }
}
