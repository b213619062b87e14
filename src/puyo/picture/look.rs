//! What one cell looks like: how much of a puyo's outline it fills, and with which hues.

use super::grid::Grid;
use super::measures::{chroma, greatest, median};
use super::raster::{GREY, Patch, Raster, Rgb};
use crate::puyo::Color;
use crate::puyo::kernel::mask::{VISIBLE_ROWS, WIDTH};

/// A cell is looked at in this many spots each way.
const SPOTS: usize = 14;
/// Distances from a cell's middle, in cells: where a puyo's rim starts and ends, and how far the dots reach that games
/// draw where a pair will land.
const RIM_START: f32 = 0.2;
const RIM_END: f32 = 0.44;
const BEYOND_DOTS: f32 = 0.34;
/// Spots this near the middle are on a puyo's face, even if the grid is a little off.
const FACE: f32 = 0.27;
/// A cell needs this many spots beyond `BEYOND_DOTS` to hold more than a dot.
const FEWEST_FAR_SPOTS: u32 = 4;
/// Each color, and the hue in degrees at which it gives way to the next. Skins differ in all but their hues.
const HUES: [(Color, f32); 5] =
    [(Color::Red, 18.0), (Color::Yellow, 72.0), (Color::Green, 172.0), (Color::Blue, 250.0), (Color::Purple, 325.0)];

#[derive(Clone, Copy)]
pub struct Look {
    /// The share of directions from the middle in which something stands out from the ground. A dot has none.
    pub fullness: f32,
    /// The color of most of what stands out, and its share of all hues there.
    pub color: Color,
    pub purity: f32,
    /// From 0 for grey to 1.
    pub vividness: f32,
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
    pub fn at(raster: &Raster, grid: &Grid, ground: Ground, column: usize, row: usize) -> Option<Self> {
        let part = |[x, y]: [f32; 2], side| square(raster, grid, [column as f32 + x, row as f32 + y], side);
        let mut ninths = [Rgb::default(); 9];
        for (index, ninth) in ninths.iter_mut().enumerate() {
            *ninth = part([index % 3, index / 3].map(|place| 0.125 + 0.25 * place as f32), 0.25)?.color();
        }

        let mut spots = Spots::default();
        for spot in 0..SPOTS * SPOTS {
            let corner = [spot % SPOTS, spot / SPOTS].map(|place| place as f32 / SPOTS as f32);
            if let Some(patch) = part(corner, 1.0 / SPOTS as f32) {
                spots.add(corner.map(|place| place + 0.5 / SPOTS as f32 - 0.5), patch, ground);
            }
        }
        let (most, colored) = (greatest(&mut spots.votes.into_iter())?, spots.votes.iter().sum::<f32>());
        let middle = part([0.25, 0.25], 0.5)?.color();
        let boldness = distance_between(&middle, &ground.color);
        let corners =
            [[0.1, 0.1], [0.1, 0.78], [0.78, 0.1], [0.78, 0.78]].iter().filter_map(|&corner| part(corner, 0.12));
        let squareness = 1.0 - corners.map(|patch| patch.distance(middle)).sum::<f32>() / (4.0 * boldness + 1.0);
        let is_ground =
            |corner| part(corner, 0.08).is_none_or(|patch| patch.distance(ground.color) < 0.35 * grid.contrast);
        // A patch of portrait is faint, and goes on beyond the cell.
        let is_nothing = spots.far < FEWEST_FAR_SPOTS || (boldness < 0.3 * grid.contrast && squareness > 0.6);
        Some(Self {
            fullness: if is_nothing { 0.0 } else { spots.directions.count_ones() as f32 / 16.0 },
            squareness: squareness.max(0.0),
            color: HUES[most].0,
            purity: spots.votes[most] / (colored + 1.0),
            vividness: (colored / (spots.brightness + 1.0)).sqrt(),
            is_ghostly: ground.is_flat && spots.face_distance < 0.65 * grid.contrast && spots.has_vivid_outline(),
            is_clear_above: is_ground([0.0, 0.88]) || is_ground([0.92, 0.88]),
            ninths,
        })
    }

    /// The root mean square of the distances between their ninths.
    pub fn difference(&self, other: &Self) -> f32 {
        distance_between(self.ninths.as_flattened(), other.ninths.as_flattened()) / 3.0
    }
}

/// Totals over the spots of a cell.
#[derive(Default)]
struct Spots {
    /// A bit for each direction in which the rim stands out, and how many spots stand out beyond `BEYOND_DOTS`.
    directions: u16,
    far: u32,
    /// Squared chroma for each hue, and squared value. Squaring lets the color outvote eyes, gloss and outline.
    votes: [f32; HUES.len()],
    brightness: f32,
    /// The face's greatest distance from the ground and chroma, and the outline's greatest chroma by direction.
    face_distance: f32,
    face_chroma: f32,
    outline_chromas: [f32; 16],
}

impl Spots {
    /// Adds a spot, given its offset from the cell's middle.
    fn add(&mut self, [x, y]: [f32; 2], patch: Patch, ground: Ground) {
        let (radius, direction) = ((x * x + y * y).sqrt(), direction(x, y));
        let ((hue, chroma, value), distance) = (hue_chroma_value(patch.color()), patch.distance(ground.color));
        if radius < FACE {
            (self.face_chroma, self.face_distance) = (self.face_chroma.max(chroma), self.face_distance.max(distance));
        } else if (BEYOND_DOTS..0.55).contains(&radius) {
            self.outline_chromas[direction] = self.outline_chromas[direction].max(chroma);
        }
        if radius < RIM_END && distance > ground.tolerance {
            self.directions |= u16::from(radius > RIM_START) << direction;
            self.far += u32::from(radius > BEYOND_DOTS);
            self.votes[HUES.iter().position(|&(_, end)| hue < end).unwrap_or(0)] += chroma * chroma;
            self.brightness += value * value;
        }
    }

    fn has_vivid_outline(&self) -> bool {
        self.outline_chromas.iter().filter(|&&chroma| chroma > 1.15 * self.face_chroma + 10.0).count() >= 6
    }
}

fn distance_between(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| (one - other) * (one - other)).sum::<f32>().sqrt()
}

/// One of 16 equal slices round the middle.
fn direction(x: f32, y: f32) -> usize {
    const TANGENT_OF_SLICE: f32 = std::f32::consts::SQRT_2 - 1.0;
    let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let halves = [x > 0.0, y > 0.0, x.abs() > y.abs(), short > TANGENT_OF_SLICE * long];
    halves.iter().fold(0, |slice, &half| 2 * slice + usize::from(half))
}

fn hue_chroma_value([red, green, blue]: Rgb) -> (f32, f32, f32) {
    let (most, chroma) = (red.max(green).max(blue), chroma([red, green, blue]));
    let (start, lean) = match most {
        _ if most == green => (120.0, blue - red),
        _ if most == blue => (240.0, red - green),
        _ => (if green < blue { 360.0 } else { 0.0 }, green - blue),
    };
    (start + 60.0 * lean / chroma.max(1.0), chroma, most + GREY as f32)
}
