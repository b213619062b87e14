//! Whether a reading can be believed: what a real field is like, and what speaks against one.

use super::fit::EDGE_AS_WALL;
use super::grid::Grid;
use super::look::{Ground, Look, SURELY_FILLED};
use super::palette::ALIKE;
use super::raster::View;
use super::reading::Reading;
use crate::puyo::kernel::mask::{Mask, VISIBLE_ROWS as ROWS, WIDTH};
use crate::puyo::{Color, Field};

/// Walls that stand out more than this are clear. The picture's own edges just pass.
pub const CLEAR_WALLS: f32 = 0.28;
/// Walls that stand out less than this are not there.
const NO_WALLS: f32 = 0.05;
/// A pattern that shows in fewer rows than this may be anything.
const FEWEST_PATTERN_ROWS: f32 = 8.0;

/// A grid, what was read under it, and what lies round it.
pub struct Candidate {
    pub grid: Grid,
    pub reading: Reading,
    /// Whether there are more pieces like its own beyond a wall, or under the floor, as on another game's board.
    goes_on_sideways: bool,
    goes_on_below: bool,
    is_on_pattern: bool,
}

impl Candidate {
    pub fn new(view: View, grid: Grid) -> Self {
        let reading = Reading::of(view, &grid);
        let ground = Ground::of(view.shapes, &grid);
        let goes_on = |cells: usize, place: &dyn Fn(f32) -> [f32; 2]| {
            let looks = (0..cells).filter_map(|cell| Look::at(view, &grid, ground, place(cell as f32)));
            are_pieces(&looks.collect::<Vec<_>>(), cells, &reading, grid.contrast)
        };
        let goes_on_sideways = goes_on(ROWS, &|row| [-1.0, row]) || goes_on(ROWS, &|row| [WIDTH as f32, row]);
        let goes_on_below = goes_on(WIDTH, &|column| [column, -1.0]);
        Self { grid, reading, goes_on_sideways, goes_on_below, is_on_pattern: view.is_patterned() }
    }

    /// Whether it is a real field. Between clear walls two puyo are enough, and fainter walls need a larger pile.
    pub fn is_field(&self) -> bool {
        let (fit, field) = (self.grid.fit, self.reading.field);
        let (puyo, colored) = (field.occupied(), field.colored());
        let (sure, count) = (colored - self.reading.unsure, puyo.count() as f32);
        let (columns, colors) = (puyo.columns().count_ones(), field.colors_in(sure).count_ones());
        let is_clean = fit.blobs > 0.3 * count && fit.clutter < 1.5 + 0.2 * count;
        let is_sure =
            3 * sure.count() >= 2 * colored.count() && 2 * (puyo - self.reading.unsure).count() >= puyo.count();
        let walls = if self.is_on_pattern && self.rows_in_sight() < FEWEST_PATTERN_ROWS { 0.0 } else { fit.walls };
        let is_enough = match walls {
            EDGE_AS_WALL.. => count >= 2.0 && colors >= 1,
            CLEAR_WALLS.. => count >= 4.0 && colors >= 1 && columns >= 2,
            _ => count >= 7.0 && colors >= 3 && columns >= 4,
        };
        // With no wall and no puyo at one side, it could as well be a column further along.
        let is_placed = fit.walls > NO_WALLS || (puyo.meets(Mask::COLUMNS[0]) && puyo.meets(Mask::COLUMNS[WIDTH - 1]));
        is_clean && is_sure && is_enough && is_placed && !self.is_against_itself() && !self.goes_on_below
    }

    /// Whether a field has walls and puyo enough that no better grid need be looked for.
    pub fn is_certain(&self) -> bool {
        self.grid.fit.walls > CLEAR_WALLS && self.grid.fit.blobs > 5.0
    }

    /// Whether there are blobs of several colors on its floor, whatever is above them.
    pub fn has_pile(&self) -> bool {
        let field = self.reading.field;
        self.grid.fit.blobs > 1.5 && field.colors_in(Mask::lowest_rows(2)).count_ones() >= 2
    }

    /// How many rows there are from its floor to the top of the picture.
    fn rows_in_sight(&self) -> f32 {
        self.grid.edges[3] / self.grid.cell_size()[1]
    }

    /// Whether it looks like tiles or another game, read as if they were puyo.
    pub fn is_against_itself(&self) -> bool {
        let field = self.reading.field;
        self.goes_on_sideways || self.is_part_of_board() || mostly_pops(field) || is_topped_with_nuisance(field)
    }

    /// Part of another game's board has no walls. It is full, or its holes pass for a pattern.
    fn is_part_of_board(&self) -> bool {
        let (field, walls) = (self.reading.field, self.grid.fit.walls);
        let is_two_sided = field.colors_in(field.colored()).count_ones() <= 2;
        let has_holes = self.is_on_pattern && (is_two_sided || self.rows_in_sight() < FEWEST_PATTERN_ROWS);
        let level = (1..ROWS).find(|&rows| field.occupied() == Mask::lowest_rows(rows)).unwrap_or(0);
        let hides_ground = level > 0 && level as f32 + 0.7 > self.rows_in_sight();
        let is_full = level >= 5 && (walls < EDGE_AS_WALL || self.is_on_pattern);
        let gaps = (field.occupied().down() - field.occupied()).count();
        hides_ground || is_full || (walls < CLEAR_WALLS && (has_holes || level >= 2 || gaps >= 2))
    }

    /// For a field that the user outlined, and so may be odd. It is emptied unless the cells have either the shapes of
    /// puyo or at least three sure colors, and all is in doubt if the reading speaks against itself.
    pub fn into_outlined(mut self) -> Self {
        let (fit, field, unsure) = (self.grid.fit, self.reading.field, self.reading.unsure);
        let count = field.occupied().count();
        let is_plain = field.colors_in(field.occupied()).count_ones() >= 3 && 5 * unsure.count() <= count;
        let is_shaped = fit.blobs > 0.25 * count as f32 + 0.1 * fit.clutter;
        let is_one_color = Color::ALL.iter().any(|&color| 2 * field.all_of(color).count() > Mask::VISIBLE.count());
        if is_one_color || !(is_plain || is_shaped) {
            self.reading = Reading::EMPTY;
        } else if self.is_against_itself() {
            self.reading.unsure = unsure | field.occupied();
        }
        self
    }
}

/// Stripes, tiles, or a grid of half the true size, are read as large groups that would nearly all pop.
fn mostly_pops(field: Field) -> bool {
    let colored = field.colored().count();
    colored >= 10 && 10 * field.popping().count() > 7 * colored
}

/// Grey tiles are read so. A game ends before its highest rows can fill.
fn is_topped_with_nuisance(field: Field) -> bool {
    (field.garbage() - Mask::lowest_rows(ROWS - 2)).count() >= 8
}

/// Whether some of a line of so many `cells` are like the puyo that were read. A wall of like blocks is no such line.
fn are_pieces(line: &[Look], cells: usize, reading: &Reading, contrast: f32) -> bool {
    let are_alike = |one: &Look, other: &Look| one.difference(other) < 0.6 * ALIKE * contrast;
    let is_piece = |look: &&Look| {
        look.fullness > SURELY_FILLED
            && look.is_clear_above
            && reading.puyo.iter().any(|own| are_alike(look, &own.look))
    };
    let is_wall = line.len() == cells && line.iter().all(|look| are_alike(look, &line[0]));
    line.iter().filter(is_piece).count() >= 2 && !is_wall
}
