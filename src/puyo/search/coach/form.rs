//! The bases that players build, and how far a field has come towards one.

use std::cmp::Reverse;

use super::reach::ChainInReach;
use crate::puyo::game::pair::DEATH_CELL;
use crate::puyo::kernel::cell::{Cell, Color};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{HEIGHT, Mask};

/// A base for a chain to pass through. Each of its letters is one color, and letters that touch differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// `AB. AAB BB.` in the left corner.
    Gtr,
    /// `AAC. ABBC BCC.` in the left corner.
    NewGtr,
    /// Four stairs in columns 2 to 5, each 3-1 or 2-2.
    Stairs,
    /// Four links in columns 2 to 5, as 1-2-1, 2-1-1 or 1-1-2.
    Sandwich,
    /// This field, with its colors as the letters. Nuisance, or a gap under a puyo, stands for any puyo. A chain that is
    /// ready to fire loses its trigger.
    Painted(Field),
}

/// The ways to lay out a form.
pub struct Shapes {
    shapes: Vec<Shape>,
    pub route: Route,
}

/// How a form's own chain runs. Another chain follows the route if it pops a cell of `start`, and a cell of `foot` in
/// the same link or a later one.
#[derive(Clone, Copy, Default)]
pub struct Route {
    start: Mask,
    /// The first cells on the floor that the form's chain pops. Puyo there never fall, so popping one proves that a
    /// chain went through the form.
    pub foot: Mask,
}

/// How far a chain has come along a route.
#[derive(Clone, Copy, Default)]
pub struct Passage {
    has_started: bool,
    pub is_through: bool,
}

pub struct Shape {
    /// Its colors only stand for letters.
    pub letters: Field,
    /// The cells that have another letter above them, and to their right.
    seams: [Mask; 2],
}

/// A shape that a field does not contradict.
#[derive(Clone, Copy)]
pub struct Fit<'a> {
    pub shape: &'a Shape,
    /// The field with the rest of each letter that has a color by now.
    pub filled: Field,
    pub missing: Mask,
}

impl Form {
    pub(crate) const NAMED: [(&str, Self); 4] =
        [("gtr", Self::Gtr), ("new_gtr", Self::NewGtr), ("stairs", Self::Stairs), ("sandwich", Self::Sandwich)];

    fn layouts(self) -> Vec<Field> {
        let layouts: &[&str] = match self {
            Self::Gtr => &["RG.... RRG... GG...."],
            Self::NewGtr => &["RRB... RGGB.. GBB..."],
            Self::Stairs => &[
                ".GBY.. .RGBY. .RGBY. .RGBY.",
                ".GBY.. .GBY.. .RGBY. .RGBY.",
                "...Y.. .GBY.. .RGB.. .RGBY. .RGBY.",
                "..B... .GBY.. .RGY.. .RGBY. .RGBY.",
                ".G.... .GBY.. .RBY.. .RGBY. .RGBY.",
            ],
            Self::Sandwich => {
                &[".GBY.. .RGB.. .RGBY. .GBYY.", ".GBY.. .RGBY. .GBY.. .GBY..", ".GBY.. .GBY.. .RGBY. .GBY.."]
            }
            Self::Painted(field) => return vec![at_rest(field)],
        };
        layouts.iter().filter_map(|rows| rows.parse().ok()).map(at_rest).collect()
    }
}

/// Turns a painted form into a field that a player could stack. Gaps are filled with nuisance, and a group that would
/// pop loses the puyo with the fewest others on top of it.
fn at_rest(painted: Field) -> Field {
    let below = (0..HEIGHT).fold(painted.occupied(), |cells, _| cells | cells.down());
    let mut field = painted.with(below - painted.occupied(), Cell::NUISANCE).without(DEATH_CELL.and_above());
    let load = |cell: &Mask, field: Field| (field.occupied() & cell.and_above()).count();
    while let Some(cell) = field.popping().cells().min_by_key(|cell| load(cell, field)) {
        field = field.without(cell.and_above());
    }
    field
}

impl Route {
    /// If the layout fires no chain of its own, any chain that pops one of its puyo follows the route.
    fn of(layout: Field) -> Self {
        let (reach, cells) = (ChainInReach::of(layout), layout.colored());
        let mut on_floor = reach.links.iter().map(|(_, pop)| pop.colored & cells & Mask::lowest_rows(1));
        let foot = on_floor.find(|popped| !popped.is_empty());
        foot.map_or(Self { start: cells, foot: cells }, |foot| Self { start: reach.start() & cells, foot })
    }
}

impl Passage {
    #[inline(always)]
    pub fn follow(&mut self, route: &Route, popping: Mask) {
        self.has_started |= popping.meets(route.start);
        self.is_through |= self.has_started & popping.meets(route.foot);
    }
}

impl Shapes {
    /// Gives nothing for a painted field without a colored puyo.
    pub fn of(form: Form) -> Option<Self> {
        let layouts = form.layouts();
        let route = Route::of(*layouts.first()?);
        (!route.foot.is_empty()).then(|| Self { shapes: layouts.into_iter().map(Shape::new).collect(), route })
    }

    /// The cells of its first layout.
    pub fn cells(&self) -> Mask {
        self.shapes[0].letters.occupied()
    }

    /// The first shape that has the most puyo in place, judged on the letters that have a color.
    #[inline(never)]
    pub fn nearest(&self, field: &Field) -> Option<Fit<'_>> {
        self.shapes.iter().filter_map(|shape| shape.fit(field)).min_by_key(|fit| Reverse(fit.placed()))
    }

    /// Whether one of the shapes is complete, even on a field that is about to pop.
    pub fn stands_in(&self, field: &Field) -> bool {
        let is_whole = |shape: &Shape| {
            shape.fit(&field.map(|plane| plane & shape.letters.occupied())).is_some_and(|fit| fit.missing.is_empty())
        };
        self.shapes.iter().any(is_whole)
    }

    /// As `nearest`, among those whose other letters can still be given one of these colors.
    pub fn nearest_possible(&self, field: &Field, colors: &[Color]) -> Option<Fit<'_>> {
        let fits = self.shapes.iter().filter_map(|shape| shape.fit(field));
        fits.filter(|fit| fit.can_be_colored(colors)).min_by_key(|fit| Reverse(fit.placed()))
    }
}

impl Shape {
    fn new(layout: Field) -> Self {
        let letters = layout.without(layout.garbage());
        let cells = letters.occupied();
        let seam = |shift: fn(Mask) -> Mask| (cells & shift(cells)) - letters.matching(shift);
        Self { letters, seams: [seam(Mask::down), seam(Mask::left)] }
    }

    /// Gives nothing if a letter has two colors, if two that touch have one, or if finishing them would pop something.
    fn fit(&self, field: &Field) -> Option<Fit<'_>> {
        let (mut filled, missing) = (*field, self.letters.occupied() - field.occupied());
        for letter in Color::ALL {
            let cells = self.letters.all_of(letter);
            let (placed, cell) = (cells - missing, field.cell_at(cells));
            if !(placed - (field.all_of(cell) & field.colored())).is_empty() {
                return None;
            }
            filled = filled.with(cells & missing, cell);
        }
        let [above, beside] = self.seams;
        let clashes = (filled.matching(Mask::down) & above) | (filled.matching(Mask::left) & beside);
        (clashes | filled.popping()).is_empty().then_some(Fit { shape: self, filled, missing })
    }
}

impl Fit<'_> {
    /// The color that a cell of the shape has or needs, unless its letter has none yet.
    pub fn color_at(&self, cell: Mask) -> Option<Color> {
        self.filled.cell_at(cell).color()
    }

    /// How many of the shape's puyo are in place.
    pub fn placed(&self) -> u32 {
        (self.shape.letters.occupied() - self.missing).count()
    }

    fn can_be_colored(&self, colors: &[Color]) -> bool {
        let Some(cell) = (self.missing - self.filled.occupied()).cells().next() else { return true };
        let colored = |&color: &Color| self.shape.fit(&self.filled.with(cell, color));
        colors.iter().filter_map(colored).any(|fit| fit.can_be_colored(colors))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_named_layout_fires_all_its_letters_in_order_along_its_route() {
        for ((_, form), letters) in Form::NAMED.into_iter().zip([2, 3, 4, 4]) {
            let shapes = Shapes::of(form).unwrap();
            for layout in form.layouts() {
                let (mut passage, mut popped) = (Passage::default(), Vec::new());
                for (before, pop) in ChainInReach::of(layout).links {
                    passage.follow(&shapes.route, pop.colored);
                    popped.extend(before.cell_at(pop.colored).color());
                }
                assert!(shapes.stands_in(&layout) && passage.is_through, "{layout:?}");
                assert_eq!(popped, Color::ALL[..letters], "{layout:?}");
            }
        }
    }
}
