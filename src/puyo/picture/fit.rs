//! How well a grid fits a field: blobs stacked on its floor, plain ground above them, and walls around.

use super::grid::{Fit, Grid, USUAL_SHAPE};
use super::measures::standing_out;
use super::raster::{Raster, Span};
use crate::puyo::kernel::mask::{VISIBLE_ROWS as ROWS, WIDTH};

/// What one cell's length of the left wall, the right wall, the ceiling and the floor adds to the score. A puyo adds
/// about 1. The ceiling adds least, because simulators draw theirs a row higher.
const WALL_WORTHS: [f32; 4] = [0.4, 0.4, 0.15, 0.7];
/// How much the picture's own edge counts as a wall.
pub const EDGE_AS_WALL: f32 = 0.4;
/// What a cell must earn to count as a puyo.
const PUYO_COST: f32 = 0.2;
/// The further cost of a cell within a stack that shows only the ground.
const GAP_COST: f32 = 0.4;
/// The ground may vary by this fraction of the contrast at no cost, since games draw a character's portrait there.
const PLAIN: f32 = 0.3;

/// The strips of pixels that are sampled along one direction of a grid.
#[derive(Default)]
pub struct Ruling {
    /// Strips on each line between cells: narrow ones for the seams, and wider ones for the corners.
    seams: [Span; ROWS + 1],
    pub corners: [Span; ROWS + 1],
    pub middles: [Span; ROWS],
    /// Either side of the middle, still within a puyo.
    flanks: [[Span; ROWS]; 2],
    /// Just outside each end.
    walls: [Span; 2],
}

impl Ruling {
    pub fn both(raster: &Raster, grid: &Grid) -> [Self; 2] {
        let [left, right, top, bottom] = grid.edges;
        [Self::new(left, right, WIDTH, raster.width), Self::new(top, bottom, ROWS, raster.height)]
    }

    fn new(start: f32, end: f32, cells: usize, length: usize) -> Self {
        let (count, pitch) = (cells as f32, (end - start) / cells as f32);
        let span = |from: f32, to: f32| Span::new(start + from * pitch, start + to * pitch, length);
        let mut ruling = Self { walls: [span(-0.25, 0.0), span(count, count + 0.25)], ..Self::default() };
        for line in 0..=cells {
            let at = line as f32;
            let on_line = |half_width: f32| span((at - half_width).max(0.0), (at + half_width).min(count));
            (ruling.seams[line], ruling.corners[line]) = (on_line(0.06), on_line(0.12));
            if line < cells {
                ruling.middles[line] = span(at + 0.2, at + 0.8);
                ruling.flanks[0][line] = span(at + 0.12, at + 0.35);
                ruling.flanks[1][line] = span(at + 0.65, at + 0.88);
            }
        }
        ruling
    }
}

struct Judge<'a> {
    raster: &'a Raster,
    grid: &'a Grid,
    across: Ruling,
    down: Ruling,
    /// How far each corner of a cell is from the ground's color, by column and then by row from the top.
    corners: [[Option<f32>; ROWS + 1]; WIDTH + 1],
}

pub fn judge(raster: &Raster, grid: &Grid) -> Fit {
    let [across, down] = Ruling::both(raster, grid);
    let mut judge = Judge { raster, grid, across, down, corners: Default::default() };
    for x in 0..=WIDTH {
        for y in 0..=ROWS {
            judge.corners[x][y] = judge.distance(judge.across.corners[x], judge.down.corners[y]);
        }
    }
    let mut fit = Fit { walls: 1.0, ..Fit::default() };
    for (side, worth) in WALL_WORTHS.iter().enumerate() {
        let (total, length) = judge.wall(side);
        fit.score += worth * total;
        if side != 2 {
            fit.walls = fit.walls.min(total / length.max(1.0));
        }
    }
    for x in 0..WIDTH {
        let (blobs, clutter) = judge.column(x);
        (fit.blobs, fit.clutter) = (fit.blobs + blobs, fit.clutter + clutter);
    }
    let [width, height] = grid.cell_size();
    let oddness = ((height / width - USUAL_SHAPE).abs() - 0.035).max(0.0);
    let [left, right, _, bottom] = grid.edges;
    let overhang = (-left).max(0.0) + (right - raster.width as f32).max(0.0) + (bottom - raster.height as f32).max(0.0);
    fit.score += fit.blobs - fit.clutter - 8.0 * overhang / width - oddness * (3.0 + 100.0 * oddness);
    fit
}

impl Judge<'_> {
    fn distance(&self, across: Span, down: Span) -> Option<f32> {
        self.raster.patch(across, down).map(|patch| patch.distance(self.grid.ground))
    }

    /// How much what is outside this edge stands out, summed over the corners along it, and how many those are.
    fn wall(&self, side: usize) -> (f32, f32) {
        let (mut total, mut length) = (0.0, 0.0);
        for along in 0..=if side < 2 { ROWS } else { WIDTH } {
            let (inside, outside) = if side < 2 {
                (self.corners[side * WIDTH][along], self.distance(self.across.walls[side], self.down.seams[along]))
            } else {
                let side = side - 2;
                (self.corners[along][side * ROWS], self.distance(self.across.seams[along], self.down.walls[side]))
            };
            let Some(inside) = inside else { continue };
            total +=
                outside.map_or(EDGE_AS_WALL - inside / self.grid.contrast, |outside| standing_out(outside, inside));
            length += 1.0;
        }
        (total, length)
    }

    /// The blobs and the clutter of a column, with its stack as high as explains it best.
    fn column(&self, x: usize) -> (f32, f32) {
        let (mut blobs, mut clutter, mut stack) = (0.0, 0.0, (0.0, 0.0));
        for y in (0..ROWS).rev() {
            // The top of a field may be cut off, but not its floor.
            let Some(middle) = self.distance(self.across.middles[x], self.down.middles[y]) else {
                clutter += if y == ROWS - 1 { ROWS as f32 } else { 0.0 };
                break;
            };
            let corner = |x: usize, y: usize| self.corners[x][y].unwrap_or(PLAIN * self.grid.contrast);
            let (a, b, c, d) = (corner(x, y), corner(x + 1, y), corner(x, y + 1), corner(x + 1, y + 1));
            // Take the side whose corners are least like the ground, or the edge of a wall would pass for half a blob.
            let corners = (a + b).max(c + d).max(a + c).max(b + d) / 2.0;
            let may_go_on = blobs + clutter > stack.0 + stack.1 - 2.0;
            blobs -= PUYO_COST;
            if self.boldness(middle) == 0.0 {
                blobs -= GAP_COST;
            } else if may_go_on && 1.3 * middle > corners {
                blobs += self.blob(x, y, middle, corners);
            }
            clutter += (middle.max(corners) / self.grid.contrast - PLAIN).clamp(0.0, 0.5);
            if blobs + clutter > stack.0 + stack.1 {
                stack = (blobs, clutter);
            }
        }
        (stack.0, clutter - stack.1)
    }

    /// How much a distance from the ground's color suggests a puyo: 0 for a portrait's, up to 1 for a dark puyo's.
    fn boldness(&self, distance: f32) -> f32 {
        (4.0 * distance / self.grid.contrast - 0.6).clamp(0.0, 1.0)
    }

    /// How much a cell looks like a puyo. A puyo stands out on all four flanks, and unlike a stripe it narrows both
    /// across and down.
    fn blob(&self, x: usize, y: usize, middle: f32, corners: f32) -> f32 {
        let across = |spans: [Span; 2]| self.nearer(spans.map(|span| (span, self.down.middles[y])));
        let down = |spans: [Span; 2]| self.nearer(spans.map(|span| (self.across.middles[x], span)));
        let flanks = |ruling: &Ruling, at: usize| [ruling.flanks[0][at], ruling.flanks[1][at]];
        let seams = |ruling: &Ruling, at: usize| [ruling.seams[at], ruling.seams[at + 1]];
        let flanks = [across(flanks(&self.across, x)), down(flanks(&self.down, y))];
        let body = flanks[0].min(flanks[1]).min(1.3 * middle);
        let seams = [across(seams(&self.across, x)), down(seams(&self.down, y))];
        let narrowing = 1.0 - seams[0].max(seams[1]) / middle.max(flanks[0]).max(flanks[1]);
        (2.0 * standing_out(body, corners)).min(6.0 * narrowing).min(1.3) * self.boldness(body)
    }

    /// The distance of whichever box is more like the ground.
    fn nearer(&self, boxes: [(Span, Span); 2]) -> f32 {
        boxes.iter().filter_map(|&(across, down)| self.distance(across, down)).fold(self.grid.contrast, f32::min)
    }
}
