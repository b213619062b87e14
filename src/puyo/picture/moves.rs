//! Moves a grid to where it fits better.

use super::fit::{Ruling, judge};
use super::grid::{Edges, Grid};
use super::measures::median;
use super::raster::Raster;
use crate::puyo::kernel::mask::{VISIBLE_ROWS as ROWS, WIDTH};

impl Grid {
    /// The grid with each edge moved by so many cells, and judged there.
    pub fn moved(&self, raster: &Raster, cells: Edges) -> Self {
        let moved = self.displaced(cells);
        Self { fit: judge(raster, &moved), ..moved }
    }

    /// The grid with its ground and contrast measured again where it now lies.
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
        // The ceiling is far from the puyo and so the least certain edge, and takes longer steps first. Moving two
        // opposite edges apart keeps the middle of a pile in place.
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
