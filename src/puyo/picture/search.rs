//! From rough guesses to the fields in a picture.

use super::fit::EDGE_AS_WALL;
use super::grid::{Edges, Grid, take_best};
use super::raster::Raster;
use super::reading::Reading;
use super::scan::{guess_grids, size_ranges};
use crate::puyo::kernel::mask::{VISIBLE_ROWS, WIDTH};

/// How many guesses are worked on for each range of sizes.
const TRIES: usize = 10;
const MOST_SHIFTS: usize = 4;
/// A guess that scores less after its first moves is dropped.
const HOPELESS: f32 = 0.5;
/// Walls that stand out more than this are clear. The picture's own edges just pass.
const CLEAR_WALLS: f32 = 0.28;

/// The fields in the picture, from left to right.
pub fn find_fields(raster: &Raster) -> Vec<(Grid, Reading)> {
    let mut fields = Vec::new();
    for sizes in size_ranges(raster) {
        try_guesses(raster, guess_grids(raster, sizes), &mut fields);
        if fields.iter().any(|(grid, _)| grid.fit.walls > CLEAR_WALLS && grid.fit.blobs > 5.0) {
            break;
        }
    }
    fields
}

/// The most promising guess is always improved first, and a field that is found rules out those under it.
fn try_guesses(raster: &Raster, mut guesses: Vec<Grid>, fields: &mut Vec<(Grid, Reading)>) {
    for guess in &mut guesses {
        *guess = guess.moved(raster, [0.0; 4]).settled(raster, 1, 0.17);
    }
    for _ in 0..TRIES {
        let Some(guess) = take_best(&mut guesses, HOPELESS) else { break };
        let mut grid = guess.settled(raster, 4, 0.1).recolored(raster);
        if grid.fit.score > 4.0 && grid.fit.blobs > 0.7 {
            grid = shifted(raster, grid);
        }
        let reading = Reading::of(raster, &grid);
        let is_field = is_field(&grid, &reading);
        let is_as_good = |other: &Grid| other.overlaps(&grid) && other.fit.score >= grid.fit.score;
        if is_field && !fields.iter().any(|(other, _)| is_as_good(other)) {
            fields.retain(|(other, _)| !other.overlaps(&grid));
            let to_its_left = fields.iter().filter(|(other, _)| other.edges[0] < grid.edges[0]).count();
            fields.insert(to_its_left, (grid, reading));
            guesses.extend(opponent(raster, &grid, fields));
        }
        let is_under = |other: &Grid| is_field && grid.fit.walls > CLEAR_WALLS && other.overlaps(&grid);
        guesses.retain(|other| !(other.is_near(&guess) || other.is_near(&grid) || is_under(other)));
    }
}

/// Whether a reading is of a real field. Between clear walls two puyo are enough, and fainter walls need a larger pile.
fn is_field(grid: &Grid, reading: &Reading) -> bool {
    let (fit, field) = (grid.fit, reading.field);
    let (puyo, colored) = (field.occupied(), field.colored());
    let (sure, count) = (colored - reading.unsure, puyo.count() as f32);
    let (columns, colors) = (puyo.columns().count_ones(), field.colors_in(sure).count_ones());
    let is_clean =
        fit.blobs > 0.3 * count && fit.clutter < 1.5 + 0.2 * count && 3 * sure.count() >= 2 * colored.count();
    // Stripes, or a grid of half the true size, are read as large groups that would nearly all pop.
    let is_mixed = colored.count() < 10 || 10 * field.popping().count() <= 7 * colored.count();
    let is_enough = match fit.walls {
        EDGE_AS_WALL.. => count >= 2.0 && colors >= 1,
        CLEAR_WALLS.. => count >= 4.0 && colors >= 1 && columns >= 2,
        _ => count >= 7.0 && colors >= 3 && columns >= 4,
    };
    is_clean && is_mixed && is_enough
}

/// Another player's field has the same size and floor, and so is found even when it holds very little.
fn opponent(raster: &Raster, grid: &Grid, fields: &[(Grid, Reading)]) -> Option<Grid> {
    const STEP: f32 = 0.2;
    const FARTHEST: f32 = 40.0;
    let cell = grid.cell_size()[0];
    let (mut by, last) = ((-grid.edges[0] / cell).max(-FARTHEST), (raster.width as f32 - grid.edges[1]) / cell);
    let mut others = Vec::new();
    while by < last.min(FARTHEST) {
        let other = grid.displaced([by, by, 0.0, 0.0]);
        if !fields.iter().any(|(field, _)| field.overlaps(&other)) {
            others.push(other.recolored(raster));
        }
        by += STEP;
    }
    take_best(&mut others, HOPELESS)
}

/// Shifts the grid by whole cells while that fits better, since it can line up with the puyo and still miss the field.
fn shifted(raster: &Raster, mut grid: Grid) -> Grid {
    for _ in 0..MOST_SHIFTS {
        let start = polished(raster, grid);
        grid = best_shift(raster, start);
        if grid.is_near(&start) {
            break;
        }
    }
    grid
}

/// The grid itself, or one that fits better whole cells away. Only those that come close are worth settling.
fn best_shift(raster: &Raster, start: Grid) -> Grid {
    const WAYS: [(Edges, usize); 4] = [
        ([-1.0, -1.0, 0.0, 0.0], WIDTH - 1),
        ([1.0, 1.0, 0.0, 0.0], WIDTH - 1),
        ([0.0, 0.0, -1.0, -1.0], VISIBLE_ROWS - 1),
        ([0.0, 0.0, 1.0, 1.0], VISIBLE_ROWS - 1),
    ];
    let mut best = start;
    for (way, farthest) in WAYS {
        let by = |cells: usize| start.moved(raster, way.map(|edge| edge * cells as f32));
        let mut far = by(2);
        (3..=farthest).for_each(|cells| far.keep_better(by(cells)));
        for (other, least) in [(by(1), 0.6), (far, 0.85)] {
            let close = (other.fit.score > least * start.fit.score).then(|| other.settled(raster, 2, 0.1));
            if let Some(other) = close.filter(|other| other.fit.score > 0.95 * best.fit.score) {
                best.keep_better(other.settled(raster, 2, 0.05));
            }
        }
    }
    best
}

fn polished(raster: &Raster, grid: Grid) -> Grid {
    grid.settled(raster, 2, 0.1).recolored(raster).settled(raster, 2, 0.04)
}

/// Reads the field near an outline that the user drew. The reading is empty unless the cells have either the shapes of
/// puyo or at least three sure colors.
pub fn read_outline(raster: &Raster, outline: Edges) -> (Grid, Reading) {
    let grid = fit_outline(raster, outline);
    let reading = Reading::of(raster, &grid);
    let (field, count) = (reading.field, reading.field.occupied().count());
    let is_plain = field.colors_in(field.occupied()).count_ones() >= 3 && 5 * reading.unsure.count() <= count;
    let is_shaped = grid.fit.blobs > 0.25 * count as f32 + 0.1 * grid.fit.clutter;
    (grid, if is_plain || is_shaped { reading } else { Reading::EMPTY })
}

/// The grid that fits best near the outline. It is never a whole cell off.
fn fit_outline(raster: &Raster, outline: Edges) -> Grid {
    let drawn = Grid::guessed(outline, [0.0; 3], 0.0, 0.0).recolored(raster);
    let leeways = [0.65, 0.65, 1.5, 0.6];
    let is_close = |grid: &Grid| {
        (0..4).all(|edge| (grid.edges[edge] - outline[edge]).abs() < leeways[edge] * drawn.cell_size()[edge / 2])
    };
    let mut best = drawn;
    for start in 0..9 {
        let [across, down] = [start % 3, start / 3].map(|place| (place - 1) as f32 * 0.25);
        let mut grid = drawn.displaced([across, across, down, down]).recolored(raster).settled(raster, 4, 0.07);
        if grid.fit.score > 0.8 * best.fit.score {
            grid = polished(raster, grid);
        }
        if is_close(&grid) {
            best.keep_better(grid);
        }
    }
    best
}
