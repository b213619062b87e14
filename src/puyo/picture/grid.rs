//! A grid of 6 by 12 cells laid over a picture, and the ways to move it to where it fits better.

use super::fit::{Fit, Ruling, judge};
use super::measures::{greatest, median};
use super::raster::{Raster, Rgb};
use crate::puyo::kernel::mask::{VISIBLE_ROWS as ROWS, WIDTH};

/// A cell's height over its width: between the 60 by 64 of today's games and a square.
pub const USUAL_SHAPE: f32 = 0.97;
/// Without this, faint tiles or ruled lines would pass for puyo where there are none.
const LEAST_CONTRAST: f32 = 120.0;

/// Left, right, top and bottom.
pub type Edges = [f32; 4];

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub edges: Edges,
    /// The color between the puyo, and how far from it the boldest of the low ones is.
    pub ground: Rgb,
    pub contrast: f32,
    pub fit: Fit,
}

impl Grid {
    pub fn guessed(edges: Edges, ground: Rgb, contrast: f32, score: f32) -> Self {
        Self { edges, ground, contrast: contrast.max(LEAST_CONTRAST), fit: Fit { score, ..Fit::default() } }
    }

    pub fn cell_size(&self) -> [f32; 2] {
        let [left, right, top, bottom] = self.edges;
        [(right - left) / WIDTH as f32, (bottom - top) / ROWS as f32]
    }

    /// Whether their sides and floors nearly agree.
    pub fn is_near(&self, other: &Self) -> bool {
        [0, 1, 3].iter().all(|&edge| (self.edges[edge] - other.edges[edge]).abs() < 0.4 * self.cell_size()[0])
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let shared =
            |from: usize| self.edges[from + 1].min(other.edges[from + 1]) - self.edges[from].max(other.edges[from]);
        shared(0).min(shared(2)) > 0.6 * self.cell_size()[0].min(other.cell_size()[0])
    }

    /// With each edge moved by so many cells.
    pub fn displaced(&self, cells: Edges) -> Self {
        let (mut moved, size) = (*self, self.cell_size());
        for (edge, cells) in cells.iter().enumerate() {
            moved.edges[edge] += cells * size[edge / 2];
        }
        moved
    }

    /// The same, and judged there.
    #[inline(never)]
    pub fn moved(&self, raster: &Raster, cells: Edges) -> Self {
        let moved = self.displaced(cells);
        Self { fit: judge(raster, &moved), ..moved }
    }

    pub fn keep_better(&mut self, other: Self) {
        if other.fit.score > self.fit.score {
            *self = other;
        }
    }

    /// With the colors of where it now lies.
    pub fn recolored(&self, raster: &Raster) -> Self {
        let [across, down] = Ruling::both(raster, self);
        let mut channels = [const { Vec::new() }; 3];
        for &x in &across.corners[1..WIDTH] {
            for corner in down.corners[1..ROWS].iter().filter_map(|&y| raster.patch(x, y)) {
                channels.iter_mut().zip(corner.color()).for_each(|(channel, value)| channel.push(value));
            }
        }
        let ground = channels.map(|channel| median(&channel).unwrap_or(0.0));
        let low = (0..3 * WIDTH)
            .filter_map(|cell| raster.patch(across.middles[cell % WIDTH], down.middles[ROWS - 1 - cell / WIDTH]));
        let contrast = low.map(|middle| middle.distance(ground)).fold(0.0, f32::max);
        Self::guessed(self.edges, ground, contrast, 0.0).moved(raster, [0.0; 4])
    }

    /// Moves each edge in turn to the best of `steps` steps either way. A step is in cells.
    pub fn settled(&self, raster: &Raster, steps: i32, step: f32) -> Self {
        // The ceiling is farthest from the puyo, and so first takes longer steps. Stretching both ways keeps the
        // middle of a pile in place.
        const WAYS: [Edges; 7] = [
            [0.0, 0.0, 0.0, 1.0],
            [0.0, 0.0, 3.0, 0.0],
            [0.0, 0.0, -2.0, 1.0],
            [-1.0, 1.0, 0.0, 0.0],
            [1.0, 0.0, 0.0, 0.0],
            [0.0, 1.0, 0.0, 0.0],
            [0.0, 0.0, 1.0, 0.0],
        ];
        let mut best = *self;
        for way in WAYS {
            let start = best;
            for count in (-steps..=steps).filter(|&count| count != 0) {
                best.keep_better(start.moved(raster, way.map(|cells| cells * step * count as f32)));
            }
        }
        best
    }
}

/// Takes out the one that fits best, if it scores over `least`.
pub fn take_best(grids: &mut Vec<Grid>, least: f32) -> Option<Grid> {
    let best = greatest(&mut grids.iter().map(|grid| grid.fit.score))?;
    (grids[best].fit.score > least).then(|| grids.swap_remove(best))
}
