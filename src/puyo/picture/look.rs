//! What one cell looks like: how much of a puyo's outline it fills, and with which hues.

use super::grid::Grid;
use super::measures::{distance_between, median};
use super::raster::{Patch, Raster, Rgb, View};
use super::spots::{Spot, Spots, Tint};
use crate::puyo::kernel::mask::{VISIBLE_ROWS, WIDTH};

/// A cell is looked at in this many spots each way.
const SPOTS: usize = 14;
/// Where more of a puyo's inside than this could be ground, it may be of the ground's own color.
const CLEAR: f32 = 0.35;
/// The fullness above which a cell holds something, and those beyond which there is no doubt.
pub const FILLED: f32 = 0.45;
pub const SURELY_EMPTY: f32 = 0.3;
pub const SURELY_FILLED: f32 = 0.7;
/// The least fullness of a cell that shows traces of something: too little to count, but enough to doubt.
const TRACE: f32 = 0.35;

#[derive(Clone, Copy)]
pub struct Look {
    /// The share of directions from the middle in which something stands out from the ground. A dot has none.
    pub fullness: f32,
    /// The tint of what stands out from the ground, and that of its whole body.
    pub tint: Tint,
    pub whole_tint: Tint,
    pub has_eyes: bool,
    /// Whether it has a color of the ground, so that little but its eyes shows.
    pub is_camouflaged: bool,
    /// From 0 to 1, how like its middle the corners of the cell are.
    pub squareness: f32,
    /// Whether it is dim within a vivid outline. Simulators draw the puyo that they only suggest, the ghosts, that way.
    pub is_ghostly: bool,
    /// Whether the ground shows in a top corner.
    pub is_clear_above: bool,
    /// The cell in 3 by 3 patches.
    ninths: [Rgb; 9],
}

/// What is behind the puyo: a color, and how far from it a spot may be and still belong to it.
#[derive(Clone, Copy)]
pub struct Ground {
    color: Rgb,
    tolerance: f32,
    /// Simulators have a flat ground, and games do not.
    is_flat: bool,
}

impl Ground {
    /// The grid took its ground from the cells' corners, which may show lines between tiles. This takes it from the
    /// middles of the cells that look empty.
    pub fn of(raster: &Raster, grid: &Grid) -> Self {
        let middle =
            |cell: usize| square(raster, grid, [cell % WIDTH, cell / WIDTH].map(|place| place as f32 + 0.2), 0.6);
        let is_plain = |patch: &Patch| patch.distance(grid.ground) < 0.3 * grid.contrast;
        let plain: Vec<Patch> = (0..WIDTH * VISIBLE_ROWS).filter_map(middle).filter(is_plain).collect();
        let median_of = |value: &dyn Fn(&Patch) -> f32| {
            median(&plain.iter().map(value).collect::<Vec<_>>()).filter(|_| plain.len() > 5)
        };
        let color = [0, 1, 2].map(|channel| median_of(&|patch| patch.color()[channel]).unwrap_or(grid.ground[channel]));
        // On a flat ground, even a pale nuisance puyo can be told.
        let unevenness = median_of(&|patch| patch.distance(color)).unwrap_or(grid.contrast);
        Self { color, tolerance: (0.27 * grid.contrast).min(40.0 + 3.0 * unevenness), is_flat: unevenness < 12.0 }
    }
}

/// The patch of a square. Its bottom left corner and its side are in cells, from the grid's bottom left.
fn square(raster: &Raster, grid: &Grid, [x, y]: [f32; 2], side: f32) -> Option<Patch> {
    let [width, height] = grid.cell_size();
    let (left, bottom) = (grid.edges[0] + x * width, grid.edges[3] - y * height);
    raster.patch_within([left, left + side * width, bottom - side * height, bottom])
}

impl Look {
    /// None for a cell outside the picture.
    pub fn at(view: View, grid: &Grid, ground: Ground, [column, row]: [f32; 2]) -> Option<Self> {
        let part = |[x, y]: [f32; 2], side| square(view.shapes, grid, [column + x, row + y], side);
        let color = |[x, y]: [f32; 2], side| Some(square(view.colors, grid, [column + x, row + y], side)?.color());
        let mut ninths = [Rgb::default(); 9];
        for (index, ninth) in ninths.iter_mut().enumerate() {
            *ninth = color([index % 3, index / 3].map(|place| 0.125 + 0.25 * place as f32), 0.25)?;
        }

        let spot = |spot: usize| {
            let side = 1.0 / SPOTS as f32;
            let corner = [spot % SPOTS, spot / SPOTS].map(|place| place as f32 / SPOTS as f32);
            let offset = corner.map(|place| place + side / 2.0 - 0.5);
            Some(Spot::new(offset, color(corner, side)?, part(corner, side)?.distance(ground.color), ground.tolerance))
        };
        let spots = Spots((0..SPOTS * SPOTS).filter_map(spot).collect());
        let middle = part([0.25, 0.25], 0.5)?.color();
        let boldness = distance_between(&middle, &ground.color);
        let corners =
            [[0.1, 0.1], [0.1, 0.78], [0.78, 0.1], [0.78, 0.78]].iter().filter_map(|&corner| part(corner, 0.12));
        let squareness = 1.0 - corners.map(|patch| patch.distance(middle)).sum::<f32>() / (4.0 * boldness + 1.0);
        let is_ground =
            |corner| part(corner, 0.08).is_none_or(|patch| patch.distance(ground.color) < 0.35 * grid.contrast);
        // A patch of portrait is faint, and goes on beyond the cell.
        let is_portrait = boldness < 0.3 * grid.contrast && squareness > 0.6;
        // Older games draw nuisance as a bubble, with the ground showing through.
        let (ringed, has_eyes) = (spots.ground_in_white_ring(), spots.has_eyes());
        let is_bubble = ringed.is_some_and(|ground| !spots.has_own_color(ground));
        let fullness = if is_portrait { 0.0 } else { spots.fullness() };
        // A dark puyo can all but vanish with the pattern, so what is left of one raises a doubt.
        let fullness = if view.is_patterned() && spots.has_traces() { fullness.max(TRACE) } else { fullness };
        let is_faint =
            fullness < SURELY_FILLED || (view.is_patterned() && (spots.clearness() > CLEAR || ringed.is_some()));
        let is_camouflaged = is_faint && !is_bubble && has_eyes;
        let tint = spots.tint(is_camouflaged);
        Some(Self {
            fullness: if is_bubble { 1.0 } else { fullness },
            tint: if is_bubble { Tint { vividness: 0.0, ..tint } } else { tint },
            whole_tint: spots.tint(true),
            has_eyes,
            is_camouflaged,
            squareness: squareness.max(0.0),
            is_ghostly: !view.is_patterned() && ground.is_flat && spots.is_dim_in_vivid_outline(0.65 * grid.contrast),
            is_clear_above: is_ground([0.0, 0.88]) || is_ground([0.92, 0.88]),
            ninths,
        })
    }

    /// As `fullness`, but eyes are enough.
    pub fn presence(&self) -> f32 {
        if self.is_camouflaged { 1.0 } else { self.fullness }
    }

    /// The root mean square of the distances between their ninths.
    pub fn difference(&self, other: &Self) -> f32 {
        distance_between(self.ninths.as_flattened(), other.ninths.as_flattened()) / 3.0
    }
}
