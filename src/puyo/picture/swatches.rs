//! Looks all over a picture for patterns that may be a field's ground, before any field is known.

use std::ops::Range;

use super::grid::{Edges, Grid};
use super::measures::{distance_between, greatest};
use super::pattern::{Pattern, grain_for, spots_within};
use super::raster::{Raster, Rgb};
use super::scan::size_ranges;

/// How many patterns are tried. Walls have them too.
const MOST_PATTERNS: usize = 3;
/// The sides of the swatches, as fractions of the square root of the number of pixels.
const SIDES: [f32; 4] = [0.36, 0.22, 0.13, 0.08];
/// A swatch whose pixels vary less than this is plain.
const FAINTEST: f32 = 14.0;

struct Swatch {
    edges: Edges,
    /// Larger for a large swatch whose quarters are much alike.
    promise: f32,
}

/// The patterns that cover large squares away from the fields that were `found`, the largest first. Each comes with
/// the sizes of cell that a field round its square could have.
pub fn patterns_in(raster: &Raster, found: &[Grid]) -> Vec<(Pattern, Range<f32>)> {
    let mut swatches = swatches(raster);
    swatches.retain(|swatch| !found.iter().any(|grid| grid.overlaps(&Grid::guessed(swatch.edges, [0.0; 3], 0.0, 0.0))));
    let mut patterns = Vec::new();
    while patterns.len() < MOST_PATTERNS {
        let Some(best) = greatest(swatches.iter().map(|swatch| swatch.promise)) else { break };
        let edges = swatches.swap_remove(best).edges;
        let side = edges[1] - edges[0];
        let grain = grain_for(side / 4.0);
        let quarters: Vec<Vec<Rgb>> = quarters(edges).map(|edges| spots_within(raster, edges, grain)).into();
        let pattern = Pattern::common_to(&quarters, |_| 1, 2, grain);
        swatches.retain(|swatch| !pattern.covers(&spots_within(raster, swatch.edges, grain)));
        let [large, small] = size_ranges(raster);
        patterns.push((pattern, small.start.max(side / 7.0)..large.end.min(side)));
    }
    patterns
}

fn swatches(raster: &Raster) -> Vec<Swatch> {
    let (width, height) = (raster.width as f32, raster.height as f32);
    let mut swatches = Vec::new();
    for side in SIDES.map(|share| (share * (width * height).sqrt()).max(24.0)) {
        let starts = |length: f32| (0..).map(move |at| at as f32 * side / 3.0).take_while(move |at| at + side < length);
        for y in starts(height) {
            swatches.extend(starts(width).filter_map(|x| Swatch::within(raster, [x, x + side, y, y + side])));
        }
    }
    swatches
}

impl Swatch {
    /// None unless each quarter has about the same color as the whole, and varies about as much.
    fn within(raster: &Raster, edges: Edges) -> Option<Self> {
        let whole = raster.patch_within(edges)?;
        let (color, mut unevenness) = (whole.color(), 0.0f32);
        let variation = whole.distance(color);
        for quarter in quarters(edges) {
            let patch = raster.patch_within(quarter)?;
            let shift = distance_between(&patch.color(), &color);
            unevenness = unevenness.max((shift + (patch.distance(patch.color()) - variation).abs()) / variation);
        }
        let promise = (edges[1] - edges[0]) * (0.5 - unevenness);
        (variation > FAINTEST && promise > 0.0).then_some(Self { edges, promise })
    }
}

fn quarters([left, right, top, bottom]: Edges) -> [Edges; 4] {
    let (x, y) = (left.midpoint(right), top.midpoint(bottom));
    [[left, x, top, y], [x, right, top, y], [left, x, y, bottom], [x, right, y, bottom]]
}
