//! From rough guesses to the fields in a picture.

use std::ops::Range;

use super::evidence::{CLEAR_WALLS, Candidate};
use super::grid::{Edges, Grid, take_best};
use super::raster::{Raster, View};
use super::scan::guess_grids;
use crate::puyo::kernel::mask::{VISIBLE_ROWS, WIDTH};

/// How many guesses are worked on for each range of sizes.
const TRIES: usize = 10;
const MOST_SHIFTS: usize = 4;
/// A guess that scores less after its first moves is dropped.
const HOPELESS: f32 = 0.5;

#[derive(Default)]
pub struct Finds {
    /// From left to right.
    pub fields: Vec<Candidate>,
    /// Grids that hold a pile but did not read as a field. A pattern behind it may be why.
    pub piles: Vec<Grid>,
}

/// Each range of cell sizes is tried only if those before it gave no certain field.
pub fn search(view: View, size_ranges: &[Range<f32>]) -> Finds {
    let mut finds = Finds::default();
    for sizes in size_ranges {
        try_guesses(view, guess_grids(view.shapes, sizes.clone()), &mut finds);
        if finds.fields.iter().any(Candidate::is_certain) {
            break;
        }
    }
    finds
}

/// The most promising guess is always improved first, and a field that is found rules out those under it.
fn try_guesses(view: View, mut guesses: Vec<Grid>, Finds { fields, piles }: &mut Finds) {
    let raster = view.shapes;
    for guess in &mut guesses {
        *guess = guess.moved(raster, [0.0; 4]).settled(raster, 1, 0.17);
    }
    for _ in 0..TRIES {
        let Some(guess) = take_best(&mut guesses, HOPELESS) else { break };
        let mut grid = guess.settled(raster, 4, 0.1).recolored(raster);
        if grid.fit.score > 4.0 && grid.fit.blobs > 0.7 {
            grid = shifted(raster, grid);
        }
        let candidate = Candidate::new(view, grid);
        let is_field = candidate.is_field();
        if !is_field && candidate.has_pile() {
            piles.push(grid);
        }
        if add(fields, candidate) {
            guesses.extend(opponent(raster, &grid, fields));
        }
        let is_under = |other: &Grid| is_field && grid.fit.walls > CLEAR_WALLS && other.overlaps(&grid);
        guesses.retain(|other| !(other.is_near(&guess) || other.is_near(&grid) || is_under(other)));
    }
}

/// Adds a field in its place from the left, unless one that fits as well is already there. Says whether it did.
pub fn add(fields: &mut Vec<Candidate>, field: Candidate) -> bool {
    let grid = field.grid;
    let is_as_good = |other: &Candidate| other.grid.overlaps(&grid) && other.grid.fit.score >= grid.fit.score;
    let is_new = field.is_field() && !fields.iter().any(is_as_good);
    if is_new {
        fields.retain(|other| !other.grid.overlaps(&grid));
        let to_its_left = fields.iter().filter(|other| other.grid.edges[0] < grid.edges[0]).count();
        fields.insert(to_its_left, field);
    }
    is_new
}

/// Another player's field has the same size and floor, and so is found even when it holds very little.
fn opponent(raster: &Raster, grid: &Grid, fields: &[Candidate]) -> Option<Grid> {
    const STEP: f32 = 0.2;
    const FARTHEST: f32 = 40.0;
    let cell = grid.cell_size()[0];
    let (mut by, last) = ((-grid.edges[0] / cell).max(-FARTHEST), (raster.width as f32 - grid.edges[1]) / cell);
    let mut others = Vec::new();
    while by < last.min(FARTHEST) {
        let other = grid.displaced([by, by, 0.0, 0.0]);
        if !fields.iter().any(|field| field.grid.overlaps(&other)) {
            others.push(other.recolored(raster));
        }
        by += STEP;
    }
    take_best(&mut others, HOPELESS)
}

/// Shifts the grid by whole cells while that fits better, since it can line up with the puyo and still miss the field.
pub fn shifted(raster: &Raster, mut grid: Grid) -> Grid {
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

pub fn polished(raster: &Raster, grid: Grid) -> Grid {
    grid.settled(raster, 2, 0.1).recolored(raster).settled(raster, 2, 0.04)
}

/// The grid that fits best near the outline. It is never a whole cell off.
pub fn fit_outline(raster: &Raster, outline: Edges) -> Grid {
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
