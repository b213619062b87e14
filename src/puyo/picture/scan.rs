//! Looks all over a picture, at every size, for places where a field may be.
//!
//! In any skin, a puyo is a blob: the middle of its cell stands out from the four corners, where the ground shows.

use std::ops::Range;

use super::grid::{Grid, USUAL_SHAPE, take_best};
use super::measures::{chroma, standing_out};
use super::raster::{Patch, Raster, Span};
use crate::puyo::kernel::mask::{VISIBLE_ROWS, WIDTH};

/// A cell is tried at this many places along its side.
const STEPS: usize = 5;
/// Each size that is tried is this much larger than the last.
const GROWTH: f32 = 1.08;
const SMALLEST_CELL: f32 = 9.0;
/// In a large picture, the smallest cell is this fraction of the square root of the number of pixels.
const SMALLEST_SHARE: f32 = 1.0 / 85.0;
const FAINTEST_BLOB: f32 = 0.15;
/// A grey blob starts no guess, since most are letters.
const LEAST_CHROMA: f32 = 20.0;
const GUESSES_A_SIZE: usize = 5;
/// Fewer guesses are kept at sizes where the field would be taller than the picture, since few such grids fit in it.
const GUESSES_CUT_OFF: usize = 2;

/// The large sizes of cell to look for, and then the small ones. The large take a quarter of the time, and nearly
/// always find the field.
pub fn size_ranges(raster: &Raster) -> [Range<f32>; 2] {
    let (width, height) = (raster.width as f32, raster.height as f32);
    let (smallest, largest) = (SMALLEST_CELL.max((width * height).sqrt() * SMALLEST_SHARE), height.min(width / 5.5));
    [1.8 * smallest..largest, smallest..largest.min(1.8 * smallest)]
}

/// Grids that lie roughly on blobs. Few of them are fields.
pub fn guess_grids(raster: &Raster, sizes: Range<f32>) -> Vec<Grid> {
    let (mut guesses, mut size) = (Vec::new(), sizes.start);
    while size < sizes.end {
        let mut grids = Scan::new(raster, size).grids();
        let is_cut_off = size * (VISIBLE_ROWS - 1) as f32 > raster.height as f32;
        for _ in 0..if is_cut_off { GUESSES_CUT_OFF } else { GUESSES_A_SIZE } {
            let Some(best) = take_best(&mut grids, 0.0) else { break };
            grids.retain(|grid| !grid.is_near(&best));
            // Overlapping grids are marked down, or one full field would take all the guesses.
            grids.iter_mut().filter(|grid| grid.overlaps(&best)).for_each(|grid| grid.fit.score *= 0.6);
            guesses.push(best);
        }
        size *= GROWTH;
    }
    guesses
}

/// The cells of one size, at every step across and down.
struct Scan<'a> {
    raster: &'a Raster,
    size: f32,
    /// How many places are tried in each row.
    width: usize,
    corners: Vec<Patch>,
    middles: [Vec<Span>; 2],
}

impl<'a> Scan<'a> {
    fn new(raster: &'a Raster, size: f32) -> Self {
        let step = size / STEPS as f32;
        let spans = |length: usize, from: f32, to: f32| -> Vec<Span> {
            let places = (0..(length as f32 / step + 1.5) as usize).map(|place| place as f32);
            places.map(|place| Span::new((place + from) * step, (place + to) * step, length)).collect()
        };
        let (across, down) = (spans(raster.width, -0.5, 0.5), spans(raster.height, -0.5, 0.5));
        let mut corners = Vec::with_capacity(across.len() * down.len());
        for &y in &down {
            across.iter().for_each(|&x| corners.push(raster.patch(x, y).unwrap_or_default()));
        }
        let middles = [spans(raster.width, 1.0, 4.0), spans(raster.height, 1.0, 4.0)];
        Self { raster, size, width: across.len(), corners, middles }
    }

    /// The four corners together, and the middle, of the cell whose top left is at this step.
    #[inline(always)]
    fn parts(&self, x: usize, y: usize) -> (Patch, Patch) {
        let pair = |y: usize| self.corners[y * self.width + x].0 + self.corners[y * self.width + x + STEPS].0;
        let corners = Patch((pair(y) + pair(y + STEPS)) * 0.25);
        (corners, self.raster.patch(self.middles[0][x], self.middles[1][y]).unwrap_or(corners))
    }

    /// For each blob, the likeliest grid that has it on the floor.
    fn grids(&self) -> Vec<Grid> {
        let (width, height) = (self.width, self.corners.len() / self.width);
        let mut strengths = vec![0.0; width * height];
        for y in 0..height - STEPS {
            for x in 0..width - STEPS {
                let (corners, middle) = self.parts(x, y);
                let ground = corners.color();
                strengths[y * width + x] = standing_out(middle.distance(ground), corners.distance(ground));
            }
        }

        let stride = width as isize;
        let around = [-stride - 1, -stride, 1 - stride, -1, 0, 1, stride - 1, stride, stride + 1];
        // A blob is also noted at the steps around it, since the size is only roughly right.
        let (mut places, mut blobs) = (Vec::new(), vec![0.0; strengths.len()]);
        for (place, &strength) in strengths.iter().enumerate().filter(|&(_, &strength)| strength > FAINTEST_BLOB) {
            let near = |by: isize| beside(&strengths, place, by);
            if around.iter().any(|&by| near(by) > strength) {
                continue;
            }
            // Unlike a blob, a stripe is just as strong half a cell further along.
            let along = near(-2).min(near(2)).max(near(-2 * stride).min(near(2 * stride)));
            let strength = strength.min(2.5 * (strength - along));
            if strength > FAINTEST_BLOB {
                places.push(place);
                for by in around {
                    blobs.get_mut(place.wrapping_add_signed(by)).into_iter().for_each(|blob| *blob = strength);
                }
            }
        }
        places.iter().filter_map(|&place| self.grid_round(place, &blobs)).collect()
    }

    /// Scores a grid quickly: stacks of blobs with none under them, plain ground above, and walls.
    fn grid_round(&self, place: usize, blobs: &[f32]) -> Option<Grid> {
        let (x, y, size) = (place % self.width, place / self.width, self.size);
        let blob = |right: isize, up: isize| beside(blobs, place, (right - up * self.width as isize) * STEPS as isize);
        let stack =
            |right| (0..3).map(|up| blob(right, up)).take_while(|&blob| blob > 0.0).sum::<f32>() - blob(right, -1);
        let stacks: [f32; 2 * WIDTH - 1] = std::array::from_fn(|column| stack(column as isize + 1 - WIDTH as isize));
        let (corners, middle) = self.parts(x, y);
        let (ground, floor) = (corners.color(), (y + STEPS) as f32 * size / STEPS as f32);
        let contrast = middle.distance(ground);
        if chroma(middle.color()) < LEAST_CHROMA {
            return None;
        }

        let mut best: Option<Grid> = None;
        for (first, stacks) in stacks.windows(WIDTH).enumerate() {
            let left = (x as f32 / STEPS as f32 + first as f32 + 1.0 - WIDTH as f32) * size;
            let edges = [left, left + WIDTH as f32 * size, floor - VISIBLE_ROWS as f32 * USUAL_SHAPE * size, floor];
            if left < -0.5 * size || edges[1] > self.raster.width as f32 + 0.5 * size {
                continue;
            }
            // How unlike the ground a box is. Its edges are in cells from the grid's bottom left corner.
            let unlikeness = |[from, to, high, low]: [f32; 4], outside: f32| {
                let edges = [left + from * size, left + to * size, floor - high * size, floor - low * size];
                self.raster.patch_within(edges).map_or(outside, |patch| patch.distance(ground) / contrast)
            };
            let upper = unlikeness([0.4, 5.6, 10.0, 5.0], 0.3);
            let walls = [[-0.5, 0.2, 10.0, 5.0], [5.8, 6.5, 10.0, 5.0], [0.0, 6.0, -0.1, -0.4]];
            let walls: f32 = walls.iter().map(|&wall| (unlikeness(wall, 0.5) - upper).clamp(0.0, 0.3)).sum();
            let score = stacks.iter().sum::<f32>() + 4.0 * (0.4 - upper).max(0.0) + 2.0 * walls;
            if best.is_none_or(|best| score > best.fit.score) {
                best = Some(Grid::guessed(edges, ground, contrast, score));
            }
        }
        best
    }
}

fn beside(values: &[f32], place: usize, by: isize) -> f32 {
    values.get(place.wrapping_add_signed(by)).copied().unwrap_or(0.0)
}
