//! Reads the cells under a grid, judging each against the others in its own picture.

use super::grid::Grid;
use super::look::{Ground, Look, square};
use super::measures::{greatest, median};
use super::raster::{Patch, Raster};
use crate::puyo::kernel::cell::Cell;
use crate::puyo::kernel::mask::{HEIGHT, Mask, VISIBLE_ROWS, WIDTH};
use crate::puyo::{Color, Field};

/// The fullness above which a cell holds something, and those beyond which there is no doubt.
const FILLED: f32 = 0.45;
const SURELY_EMPTY: f32 = 0.3;
const SURELY_FILLED: f32 = 0.7;
/// Where games draw their red cross, and Fever its second.
const CROSSES: [(usize, usize); 2] = [(2, VISIBLE_ROWS - 1), (3, VISIBLE_ROWS - 1)];
/// As parts of the contrast: two puyo of a kind differ by less than the first, and hardly ever by the second.
const ALIKE: f32 = 0.2;
const UNLIKE: f32 = 0.33;

pub struct Reading {
    pub field: Field,
    pub unsure: Mask,
}

/// A cell that holds something.
#[derive(Clone, Copy)]
struct Seen {
    place: Mask,
    look: Look,
}

impl Reading {
    pub fn of(raster: &Raster, grid: &Grid) -> Self {
        let ground = ground_of(raster, grid);
        let mut reading = Self { field: Field::default(), unsure: Mask::NONE };
        let (mut stacked, mut topmost, mut floating) = (Vec::new(), Vec::new(), Mask::NONE);
        for column in 0..WIDTH {
            let looks: Vec<Look> = (0..HEIGHT).map_while(|row| Look::at(raster, grid, ground, column, row)).collect();
            let height = stack_height(&looks[..looks.len().min(VISIBLE_ROWS)]);
            for (row, &look) in looks.iter().enumerate() {
                let (place, is_filled) = (Mask::cell(column, row), look.fullness > FILLED);
                let may_be_cross = CROSSES.contains(&(column, row)) && look.color == Color::Red;
                if row > height {
                    floating =
                        floating | if is_filled && !may_be_cross && row < VISIBLE_ROWS { place } else { Mask::NONE };
                } else if row == VISIBLE_ROWS || (may_be_cross && row < height) {
                    topmost.push(Seen { place, look });
                } else if row < height && look.fullness > SURELY_EMPTY {
                    stacked.push(Seen { place, look });
                } else {
                    reading.doubt(place, row < height || (look.fullness > SURELY_EMPTY && !may_be_cross));
                }
            }
            // The stack may go on where the picture is cut off.
            reading.doubt(Mask::cell(column, height), height == looks.len() && (1..VISIBLE_ROWS).contains(&height));
        }
        // More than the falling pair is in the air, as in the middle of a chain.
        reading.doubt(floating, floating.count() > 2);

        let palette = Palette::of(&stacked, grid.contrast);
        for seen in &stacked {
            reading.field = reading.field.with(seen.place, palette.kind(&seen.look));
            reading.doubt(seen.place, palette.is_doubtful(seen));
        }
        // Above a full column is a hidden puyo in a simulator, but a frame in a game; and a cross is red.
        for seen in &topmost {
            let difference = palette.twin(seen).map_or(f32::MAX, |(_, difference)| difference);
            let is_cross_cell = seen.place.meets(Mask::VISIBLE);
            let is_held_up = reading.field.occupied().up().meets(seen.place);
            if is_held_up && seen.look.fullness > 0.9 && difference < ALIKE {
                reading.field = reading.field.with(seen.place, palette.kind(&seen.look));
            } else {
                reading.doubt(seen.place, is_held_up && (is_cross_cell || difference < UNLIKE));
            }
        }
        reading.doubt_a_fifth_color();
        reading
    }

    fn doubt(&mut self, cells: Mask, is_doubtful: bool) {
        if is_doubtful {
            self.unsure = self.unsure | cells;
        }
    }

    /// A match has four colors, so a lone puyo of a fifth is suspect.
    fn doubt_a_fifth_color(&mut self) {
        let is_large_pile_of_five =
            self.field.colors_in(Mask::FIELD).count_ones() == 5 && self.field.colored().count() > 20;
        for cells in Color::ALL.map(|color| self.field.all_of(color)) {
            self.doubt(cells, is_large_pile_of_five && cells.count() == 1);
        }
    }
}

/// The corners may show lines between tiles, so the ground's color is better taken from cells that are near it.
fn ground_of(raster: &Raster, grid: &Grid) -> Ground {
    let middle = |cell: usize| square(raster, grid, [cell % WIDTH, cell / WIDTH].map(|place| place as f32 + 0.2), 0.6);
    let is_plain = |patch: &Patch| patch.distance(grid.ground) < 0.3 * grid.contrast;
    let plain: Vec<Patch> = (0..WIDTH * VISIBLE_ROWS).filter_map(middle).filter(is_plain).collect();
    let median_of = |value: &dyn Fn(&Patch) -> f32| {
        median(&plain.iter().map(value).collect::<Vec<_>>()).filter(|_| plain.len() > 5)
    };
    let color = [0, 1, 2].map(|channel| median_of(&|patch| patch.color()[channel]).unwrap_or(grid.ground[channel]));
    // On a flat ground, even a pale nuisance puyo can be told.
    let unevenness = median_of(&|patch| patch.distance(color)).unwrap_or(grid.contrast);
    Ground { color, tolerance: (0.27 * grid.contrast).min(40.0 + 3.0 * unevenness) }
}

/// The height that best parts full cells from empty ones. A gap ends the stack, unless more than a pair is above it.
fn stack_height(looks: &[Look]) -> usize {
    let evidence = looks.iter().map(|look| (5.0 * (look.fullness - FILLED)).min(1.0));
    let totals = evidence.scan(0.0, |total, evidence| {
        *total += evidence;
        Some(*total)
    });
    greatest(&mut std::iter::once(0.0).chain(totals)).unwrap_or(0)
}

/// The puyo of one field, as the measure for each of them.
struct Palette<'a> {
    puyo: &'a [Seen],
    contrast: f32,
    vividness: f32,
    /// A grey puyo is hard if it is squarer than this, which no puyo is in a skin of squares.
    squareness: f32,
}

impl<'a> Palette<'a> {
    fn of(puyo: &'a [Seen], contrast: f32) -> Self {
        let vividness = puyo.iter().map(|seen| seen.look.vividness).fold(0.0, f32::max);
        let mut palette = Self { puyo, contrast, vividness, squareness: 0.0 };
        let colored = puyo.iter().map(|seen| &seen.look).filter(|look| palette.colorfulness(look) >= 1.0);
        palette.squareness = colored.map(|look| look.squareness + 0.3).fold(2.0, f32::min).max(0.75);
        palette
    }

    /// Under 1 for nuisance. That is often a cool grey, while yellow is often nearly white.
    fn colorfulness(&self, look: &Look) -> f32 {
        let share = if matches!(look.color, Color::Red | Color::Yellow) {
            0.37
        } else if look.color == Color::Blue {
            0.52
        } else {
            0.42
        };
        look.vividness / (share * self.vividness.clamp(0.4, 0.72))
    }

    fn kind(&self, look: &Look) -> Cell {
        match self.colorfulness(look) {
            1.0.. => look.color.into(),
            _ if look.squareness > self.squareness => Cell::HARD,
            _ => Cell::NUISANCE,
        }
    }

    /// The other puyo that is most like it, and by what part of the contrast they differ.
    fn twin(&self, seen: &Seen) -> Option<(Cell, f32)> {
        let difference =
            |other: &Seen| if other.place == seen.place { f32::MAX } else { other.look.difference(&seen.look) };
        let twin = &self.puyo[greatest(&mut self.puyo.iter().map(|other| -difference(other)))?];
        Some((self.kind(&twin.look), difference(twin) / self.contrast))
    }

    fn is_doubtful(&self, seen: &Seen) -> bool {
        let (look, kind) = (&seen.look, self.kind(&seen.look));
        let has_kin = self.puyo.iter().filter(|other| self.kind(&other.look) == kind).count() > 2;
        let is_odd = |(twin, difference): (Cell, f32)| {
            if twin == kind { has_kin && difference > UNLIKE } else { has_kin || difference < 0.5 * ALIKE }
        };
        look.fullness < SURELY_FILLED
            || (0.87..1.15).contains(&self.colorfulness(look))
            || (kind.color().is_some() && look.purity < 0.75)
            || self.twin(seen).is_some_and(is_odd)
    }
}
