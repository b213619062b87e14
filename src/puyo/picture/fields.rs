//! Reads each field on its own ground: as the picture is if that is plain, and with the pattern erased if it is not.

use super::choice::better;
use super::evidence::Candidate;
use super::grid::{Edges, Grid, take_best};
use super::pattern::Pattern;
use super::raster::{Raster, View};
use super::scan::size_ranges;
use super::search::{add, fit_outline, polished, search, shifted};
use super::swatches::patterns_in;

/// A ground whose colors lie farther apart than this has a pattern.
const PLAIN_SPREAD: f32 = 70.0;
/// How many cells a grid or an outline may be off. So much is left out at each edge, or walls would count as ground.
const GRID_SLACK: f32 = 0.1;
const OUTLINE_SLACK: f32 = 0.4;
/// How many piles of each search are read again.
const MOST_PILES: usize = 3;

/// The fields in the picture, from left to right.
pub fn find_fields(raster: &Raster) -> Vec<Candidate> {
    let (mut fields, finds) = (Vec::new(), search(View::plain(raster), &size_ranges(raster)));
    for plain in finds.fields {
        let erased = is_on_pattern(raster, &plain).then(|| on_own_pattern(raster, &plain.grid, shifted));
        add(&mut fields, better(plain, erased));
    }
    try_piles(raster, finds.piles, &mut fields);
    for (pattern, sizes) in patterns_in(raster, &certain(&fields)) {
        if !has_room(raster, &fields) {
            break;
        }
        let finds = search(View { shapes: &pattern.shaded().erased_from(raster), colors: raster }, &[sizes]);
        let piles = finds.fields.iter().map(|field| field.grid).chain(finds.piles).collect();
        try_piles(raster, piles, &mut fields);
    }
    fields
}

/// The grids of those fields that are beyond doubt.
fn certain(fields: &[Candidate]) -> Vec<Grid> {
    fields.iter().filter(|field| field.is_certain()).map(|field| field.grid).collect()
}

/// Whether another field may be left to find. A match has two, side by side.
fn has_room(raster: &Raster, fields: &[Candidate]) -> bool {
    match certain(fields)[..] {
        [] => true,
        [Grid { edges: [left, right, ..], .. }] => left.max(raster.width as f32 - right) > right - left,
        _ => false,
    }
}

/// Reads the likeliest piles on their own patterns.
fn try_piles(raster: &Raster, mut piles: Vec<Grid>, fields: &mut Vec<Candidate>) {
    for _ in 0..MOST_PILES {
        piles.retain(|pile| !certain(fields).iter().any(|grid| grid.overlaps(pile)));
        let Some(pile) = take_best(&mut piles, 0.0).filter(|_| has_room(raster, fields)) else { break };
        let first = on_own_pattern(raster, &pile, shifted);
        // A grid that was far off has learned the wrong cells.
        let shift = (0..2).map(|side| (first.grid.edges[side] - pile.edges[side]).abs()).fold(0.0, f32::max);
        let is_off = first.has_pile() && (shift > 2.0 * GRID_SLACK * pile.cell_size()[0] || !first.grid.is_near(&pile));
        add(fields, if is_off { on_own_pattern(raster, &first.grid, shifted) } else { first });
    }
}

/// Reads the field near an outline that the user drew.
pub fn read_outline(raster: &Raster, outline: Edges) -> Candidate {
    let plain = Candidate::new(View::plain(raster), fit_outline(raster, outline));
    let (pattern, _) = Pattern::of_field(raster, &Grid::guessed(outline, [0.0; 3], 0.0, 0.0).inset(OUTLINE_SLACK));
    let erased = (pattern.spread() > PLAIN_SPREAD || is_on_pattern(raster, &plain)).then(|| {
        let grid = fit_outline(&pattern.erased_from(raster), outline);
        on_own_pattern(raster, &grid, polished)
    });
    better(plain, erased).into_outlined()
}

/// Whether the ground's colors lie far apart, or the plain reading sees something in a cell like the empty ones.
fn is_on_pattern(raster: &Raster, Candidate { grid, reading, .. }: &Candidate) -> bool {
    let (pattern, empty) = Pattern::of_field(raster, &grid.inset(GRID_SLACK));
    pattern.spread() > PLAIN_SPREAD || (reading.field.occupied() | reading.unsure).meets(empty)
}

/// Erases the pattern that is under a grid, and reads the field where the grid then fits.
fn on_own_pattern(raster: &Raster, grid: &Grid, refit: fn(&Raster, Grid) -> Grid) -> Candidate {
    let shapes = &Pattern::of_field(raster, &grid.inset(GRID_SLACK)).0.erased_from(raster);
    Candidate::new(View { shapes, colors: raster }, refit(shapes, grid.recolored(shapes)))
}
