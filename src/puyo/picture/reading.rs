//! Reads the cells under a grid: which hold a puyo that rests on the floor, and which of those are in doubt.

use super::grid::Grid;
use super::look::{FILLED, Ground, Look, SURELY_EMPTY, SURELY_FILLED};
use super::measures::greatest;
use super::palette::{Palette, Seen};
use super::raster::View;
use crate::puyo::kernel::mask::{HEIGHT, Mask, VISIBLE_ROWS, WIDTH};
use crate::puyo::{Color, Field};

/// Where games draw their red cross, and Fever its second.
const CROSSES: [(usize, usize); 2] = [(2, VISIBLE_ROWS - 1), (3, VISIBLE_ROWS - 1)];

pub struct Reading {
    pub field: Field,
    pub unsure: Mask,
    /// What its puyo look like.
    pub puyo: Vec<Seen>,
}

impl Reading {
    pub const EMPTY: Self = Self { field: Field { planes: [Mask::NONE; 3] }, unsure: Mask::NONE, puyo: Vec::new() };

    pub fn of(view: View, grid: &Grid) -> Self {
        let ground = Ground::of(view.shapes, grid);
        let mut reading = Self::EMPTY;
        let (mut stacked, mut topmost, mut floating) = (Vec::new(), Vec::new(), Mask::NONE);
        for column in 0..WIDTH {
            let look = |row: usize| Look::at(view, grid, ground, [column as f32, row as f32]);
            let looks: Vec<Look> = (0..HEIGHT).map_while(look).collect();
            let height = stack_height(&looks[..looks.len().min(VISIBLE_ROWS)]);
            for (row, &look) in looks.iter().enumerate() {
                let place = Mask::cell(column, row);
                let may_be_cross = CROSSES.contains(&(column, row)) && look.tint.color == Color::Red;
                let is_marked = look.presence() > SURELY_EMPTY;
                if row == VISIBLE_ROWS || may_be_cross {
                    topmost.push(Seen { place, look });
                } else if row < height && is_marked {
                    stacked.push(Seen { place, look });
                    reading.doubt(place, look.fullness < SURELY_FILLED);
                } else if row <= height {
                    reading.doubt(place, row < height || is_marked);
                } else if look.fullness > FILLED {
                    floating = floating | place;
                }
            }
            // The stack may go on where the picture is cut off.
            reading.doubt(Mask::cell(column, height), height == looks.len() && (1..VISIBLE_ROWS).contains(&height));
        }
        // Two floating puyo are the falling pair. More may mean that the picture shows the middle of a chain.
        reading.doubt(floating, floating.count() > 2);

        let palette = Palette::of(&stacked, grid.contrast);
        let mut ghosts = Mask::NONE;
        for seen in &stacked {
            if seen.look.is_ghostly && palette.kind(seen).color().is_some() {
                ghosts = ghosts | seen.place;
            }
            reading.field = reading.field.with(seen.place, palette.kind(seen));
            reading.doubt(seen.place, palette.is_doubtful(seen));
        }
        reading.drop_ghosts(ghosts);
        topmost.iter().for_each(|seen| reading.add_topmost(seen, &palette));
        reading.doubt_a_fifth_color();
        reading.doubt_groups(&stacked);
        Self { puyo: stacked, ..reading }
    }

    /// Adds a cell where a game may draw its cross or its frame, but only if it looks like another puyo.
    fn add_topmost(&mut self, seen: &Seen, palette: &Palette) {
        let is_framed = !seen.place.meets(Mask::VISIBLE) && !seen.look.is_clear_above;
        if self.field.occupied().up().meets(seen.place) && seen.look.fullness > SURELY_EMPTY && !is_framed {
            self.doubt(seen.place, true);
            if seen.look.fullness > 0.9 && palette.twin(seen).is_some_and(|twin| palette.are_alike(seen, twin)) {
                self.field = self.field.with(seen.place, palette.kind(seen));
            }
        }
    }

    /// Removes the puyo that a simulator only suggests as a trigger: at most four, each on top of its column. If more
    /// look ghostly, that is only how the skin draws its puyo.
    fn drop_ghosts(&mut self, ghosts: Mask) {
        let solid = self.field.occupied() - ghosts;
        if ghosts.count() <= 4 && !solid.is_empty() {
            self.field = self.field.without(ghosts - solid.down());
            self.doubt(ghosts, true);
        }
    }

    pub fn doubt(&mut self, cells: Mask, is_doubtful: bool) {
        if is_doubtful {
            self.unsure = self.unsure | cells;
        }
    }

    /// A group of four would have popped, unless the picture was taken just before. So it is in doubt if any of its
    /// cells is, or if one lacks the eyes that most other puyo have.
    fn doubt_groups(&mut self, puyo: &[Seen]) {
        let with_eyes = puyo.iter().filter(|seen| seen.look.has_eyes).fold(Mask::NONE, |all, seen| all | seen.place);
        let (popping, field) = (self.field.popping(), self.field);
        let others = field.colored() - popping;
        let are_eyes_usual = (others - with_eyes).count() * 4 < others.count();
        for (_, group) in field.groups_in(popping) {
            self.doubt(group, group.meets(self.unsure) || (are_eyes_usual && !(group - with_eyes).is_empty()));
        }
    }

    /// A match has four colors, so a lone puyo of a fifth in a large pile is suspect.
    fn doubt_a_fifth_color(&mut self) {
        if self.field.colors_in(Mask::FIELD).count_ones() == 5 && self.field.colored().count() > 20 {
            for color in Color::ALL {
                self.doubt(self.field.all_of(color), self.field.all_of(color).count() == 1);
            }
        }
    }
}

/// The height that best parts full cells from empty ones. A gap ends the stack, unless more than a pair is above it.
fn stack_height(looks: &[Look]) -> usize {
    let evidence = looks.iter().map(|look| (5.0 * (look.presence() - FILLED)).min(1.0));
    let totals = evidence.scan(0.0, |total, evidence| {
        *total += evidence;
        Some(*total)
    });
    greatest(std::iter::once(0.0).chain(totals)).unwrap_or(0)
}
