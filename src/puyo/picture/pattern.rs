//! Learns a patterned ground from a field's own empty cells, and erases it from the picture.
//!
//! A pattern is kept as the set of colors that it shows, so tiles need not be in step with the cells, or repeat at all.

use std::cell::OnceCell;
use std::ops::Range;

use super::grid::{Edges, Grid};
use super::measures::distance_between;
use super::raster::{GREY, Raster, Rgb};
use crate::puyo::kernel::mask::{Mask, VISIBLE_ROWS as ROWS, WIDTH};

/// How many spots of a cell are looked at, and how many of them may be strange in an empty cell.
const SPOTS: usize = 128;
const MOST_STRANGE: usize = 7;
/// A color that has fewer spots in a cell is only where two others meet, or noise.
const FEWEST_SPOTS: usize = 4;
/// Colors nearer than `SAME` count as one. Those nearer than `NEAR` may be one ground, since it can change gradually.
const SAME: f32 = 14.0;
const NEAR: f32 = 36.0;
/// The ground is first looked for in so many of the highest rows, where each cell votes for the colors that it shows.
const HIGH_ROWS: usize = 4;
/// A color needs the votes of most cells, or of a few that are not shaped like puyo.
const FEWEST_VOTES: usize = 15;
const SHAPELESS_VOTES: usize = 3;
/// The shares of its brightness that a color may keep in the shadow of a wall.
const SHADES: [f32; 4] = [1.0, 0.75, 0.55, 0.4];
/// No ground has more colors. The limit keeps noise from taking long.
const MOST_COLORS: usize = 120;

#[derive(Default)]
pub struct Pattern {
    colors: Vec<Rgb>,
    /// The side in pixels of the spots whose colors these are. Averaging over it takes out noise.
    grain: f32,
}

impl Pattern {
    /// The ground under a grid, and the cells that show nothing else. Empty cells reach down from the top and are
    /// like one another, which puyo cannot be for long without popping.
    pub fn of_field(raster: &Raster, grid: &Grid) -> (Self, Mask) {
        let ([left, _, top, _], [width, height]) = (grid.edges, grid.cell_size());
        let grain = grain_for(width);
        let cell = |at: usize| {
            let (x, y) = (left + (at % WIDTH) as f32 * width, top + (at / WIDTH) as f32 * height);
            spots_within(raster, [x, x + width, y, y + height], grain)
        };
        let cut_off = (-top / height).round() as usize;
        let cells: Vec<Vec<Rgb>> = (cut_off.min(ROWS) * WIDTH..ROWS * WIDTH).map(cell).collect();
        let high = &cells[..cells.len().min(HIGH_ROWS * WIDTH)];
        let votes = |spots: &[Rgb]| if is_blob(spots) { 1 } else { SHAPELESS_VOTES };
        let common = Self::common_to(high, votes, FEWEST_VOTES, grain);

        let (mut pattern, mut is_open) = (Self { colors: Vec::new(), grain }, [true; WIDTH]);
        let mut empty = Mask::NONE;
        for (at, spots) in cells.iter().enumerate() {
            let (column, row) = (at % WIDTH, at / WIDTH);
            let is_high = row < HIGH_ROWS;
            // A shadow falls from the ceiling, or from the top of a wall.
            let may_be_shaded = row == 0 || ([0, WIDTH - 1].contains(&column) && row < ROWS / 2);
            let colors = pattern.colors_in_empty(spots, may_be_shaded).or_else(|| {
                (is_high && is_open[column]).then(|| common.colors_in_empty(spots, may_be_shaded)).flatten()
            });
            is_open[column] = colors.is_some();
            if is_open[column] {
                empty = empty | Mask::cell(column, ROWS - 1 - cut_off - row);
            }
            colors.into_iter().flatten().for_each(|color| pattern.add(color));
        }
        (pattern, empty)
    }

    /// The colors that show in cells with at least so many votes between them.
    pub fn common_to(cells: &[Vec<Rgb>], votes: impl Fn(&[Rgb]) -> usize, fewest: usize, grain: f32) -> Self {
        let votes: Vec<usize> = cells.iter().map(|spots| votes(spots)).collect();
        let mut common = Self { colors: Vec::new(), grain };
        cells.iter().flat_map(|spots| main_colors(spots)).for_each(|color| common.add(color));
        let shows = |spots: &[Rgb], color: Rgb| spots.iter().any(|&spot| is_within(spot, color, 1.5 * SAME));
        common.colors.retain(|&color| {
            let voters = cells.iter().zip(&votes).filter(|(spots, _)| shows(spots, color));
            voters.map(|(_, votes)| votes).sum::<usize>() >= fewest
        });
        common
    }

    /// With the colors that it would have in shadow too.
    pub fn shaded(&self) -> Self {
        let shade = |share: f32| move |color: &Rgb| color.map(|channel| share * channel + (share - 1.0) * GREY as f32);
        let colors = SHADES.iter().flat_map(|&share| self.colors.iter().map(shade(share))).collect();
        Self { colors, grain: self.grain }
    }

    fn add(&mut self, color: Rgb) {
        if self.colors.len() < MOST_COLORS && !self.has(color, SAME) {
            self.colors.push(color);
        }
    }

    fn has(&self, color: Rgb, within: f32) -> bool {
        self.colors.iter().any(|&own| is_within(own, color, within))
    }

    /// Whether these spots show nothing but this ground.
    pub fn covers(&self, spots: &[Rgb]) -> bool {
        self.strange(spots) <= MOST_STRANGE
    }

    fn strange(&self, spots: &[Rgb]) -> usize {
        spots.iter().filter(|&&spot| !self.has(spot, NEAR)).count()
    }

    /// The colors of a cell, if it shows nothing but this ground.
    fn colors_in_empty(&self, spots: &[Rgb], may_be_shaded: bool) -> Option<Vec<Rgb>> {
        // A shadow changes much of a cell. A little that is darker is only the edge of a wall.
        let strange = self.strange(spots);
        if may_be_shaded && strange > SPOTS / 6 && !is_blob(spots) {
            return self.shaded().colors_in_empty(spots, false);
        }
        (strange <= MOST_STRANGE)
            .then(|| main_colors(spots).into_iter().filter(|&color| self.has(color, NEAR)).collect())
    }

    /// The greatest distance between two of its colors.
    pub fn spread(&self) -> f32 {
        let pairs = self.colors.iter().flat_map(|one| self.colors.iter().map(|other| distance_between(one, other)));
        pairs.fold(0.0, f32::max)
    }

    /// The picture on a black ground. A pixel keeps its hue, and is as bright as it is unlike the pattern.
    pub fn erased_from(&self, raster: &Raster) -> Raster {
        const BRIGHTEST: f32 = 250.0;
        const GAIN: f32 = 3.0;
        // Colors are looked up in steps of 8, and each step is worked out when it is first met.
        let table = vec![OnceCell::new(); 32 * 32 * 32];
        raster.repainted(self.grain as usize, |color| {
            let steps = color.map(|channel| ((channel + GREY as f32) as usize / 8).min(31));
            *table[(steps[0] * 32 + steps[1]) * 32 + steps[2]].get_or_init(|| {
                let light = steps.map(|step| 8.0 * step as f32 + 4.0);
                let color = light.map(|channel| channel - GREY as f32);
                let nearest = self.colors.iter().map(|own| distance_between(own, &color)).fold(f32::MAX, f32::min);
                let brightness = (GAIN * (nearest - SAME)).clamp(0.0, BRIGHTEST);
                light.map(|channel| (channel * brightness / distance_between(&light, &[0.0; 3])) as u8)
            })
        })
    }
}

pub fn grain_for(cell: f32) -> f32 {
    (cell / 12.0).round().max(1.0)
}

/// Where a spot is in its box, from 0 to 1 each way. Spots in even rows could fall in step with tiles.
fn place_of(spot: usize) -> [f32; 2] {
    const GOLDEN: f32 = 0.618_034;
    [(spot as f32 * GOLDEN).fract(), spot as f32 / SPOTS as f32]
}

/// Whether most of a cell's middle has colors that are rare in its corners.
fn is_blob(spots: &[Rgb]) -> bool {
    let ring = |radii: Range<f32>| -> Vec<&Rgb> {
        let is_in_ring = |&(spot, _): &(usize, _)| radii.contains(&distance_between(&place_of(spot), &[0.5; 2]));
        spots.iter().enumerate().filter(is_in_ring).map(|(_, color)| color).collect()
    };
    let (middle, corners) = (ring(0.0..0.4), ring(0.56..1.0));
    let is_rare =
        |color: &Rgb| 4 * corners.iter().filter(|&&other| is_within(*other, *color, NEAR)).count() < corners.len();
    2 * middle.iter().filter(|color| is_rare(color)).count() > middle.len()
}

#[inline(always)]
fn is_within([red, green, blue]: Rgb, other: Rgb, distance: f32) -> bool {
    let [red, green, blue] = [red - other[0], green - other[1], blue - other[2]];
    red * red + green * green + blue * blue < distance * distance
}

pub fn spots_within(raster: &Raster, [left, right, top, bottom]: Edges, grain: f32) -> Vec<Rgb> {
    let spot = |spot: usize| {
        let [across, down] = place_of(spot);
        let (x, y) = (left + across * (right - left - grain), top + down * (bottom - top - grain));
        raster.patch_within([x, x + grain, y, y + grain]).map(|patch| patch.color())
    };
    (0..SPOTS).filter_map(spot).collect()
}

/// One of each color that several of the spots have.
fn main_colors(spots: &[Rgb]) -> Vec<Rgb> {
    let mut main = Pattern::default();
    for &spot in spots {
        let mut alike = spots.iter().filter(|&&other| is_within(other, spot, 1.5 * SAME));
        if !main.has(spot, SAME) && alike.nth(FEWEST_SPOTS - 1).is_some() {
            main.add(spot);
        }
    }
    main.colors
}
