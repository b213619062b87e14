//! A grid of 6 by 12 cells laid over a picture.

use super::measures::greatest;
use super::raster::Rgb;
use crate::puyo::kernel::mask::{VISIBLE_ROWS as ROWS, WIDTH};

/// A cell's height over its width: between the 60 by 64 of today's games and a square.
pub const USUAL_SHAPE: f32 = 0.97;
/// A floor for the contrast, so that faint tiles or ruled lines in an empty field do not pass for puyo.
const LEAST_CONTRAST: f32 = 120.0;

/// Left, right, top and bottom.
pub type Edges = [f32; 4];

#[derive(Clone, Copy)]
pub struct Grid {
    pub edges: Edges,
    /// The ground is the color between the puyo. The contrast is how far from it the boldest puyo near the floor is.
    pub ground: Rgb,
    pub contrast: f32,
    pub fit: Fit,
}

#[derive(Clone, Copy, Default)]
pub struct Fit {
    pub score: f32,
    /// What the stacked blobs add to the score, and what clutter above them takes away.
    pub blobs: f32,
    pub clutter: f32,
    /// From -1 to 1, how clear the least clear of the sides and the floor is.
    pub walls: f32,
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

    /// With each edge moved inward by so many cells.
    pub fn inset(&self, cells: f32) -> Self {
        self.displaced([cells, -cells, cells, -cells])
    }

    pub fn keep_better(&mut self, other: Self) {
        if other.fit.score > self.fit.score {
            *self = other;
        }
    }
}

/// Removes and gives the grid that fits best, if it scores over `least`.
pub fn take_best(grids: &mut Vec<Grid>, least: f32) -> Option<Grid> {
    let best = greatest(grids.iter().map(|grid| grid.fit.score))?;
    (grids[best].fit.score > least).then(|| grids.swap_remove(best))
}
