//! Finds the fields in a picture, and reads them. It knows no game's art, only how a field is laid out.
//!
//! `scan` guesses where fields may be, `search` moves each guess until it fits, `reading` tells the cells, and
//! `evidence` says whether to believe them. Where the ground has a `pattern`, `fields` erases it and tries again.

mod choice;
mod evidence;
mod fields;
mod fit;
mod grid;
mod look;
mod measures;
mod moves;
mod palette;
mod pattern;
mod raster;
mod reading;
mod scan;
mod search;
mod spots;
mod swatches;

use serde::Serialize;

use self::evidence::Candidate;
use self::raster::{Raster, Source, Span};
use super::Field;
use super::kernel::mask::{VISIBLE_ROWS, WIDTH};
use super::kernel::place::{Place, places};
use crate::Result;
use crate::error::Reason;

pub const MAX_PIXELS: u64 = 40_000_000;

/// A rectangle in pixels. That of a field holds its 6 columns and 12 visible rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Area {
    /// From the picture's left edge to its own.
    pub x: f32,
    /// From the picture's top edge to its own. It is negative where the top of a field is cut off.
    pub y: f32,
    /// From its left edge to its right. It is at least 6.
    pub width: f32,
    /// From its top edge to its bottom. It is at least 12.
    pub height: f32,
}

/// A field as a picture shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PicturedField {
    /// The field's 13 rows, top first. The first is empty unless the picture shows the hidden row.
    #[serde(rename = "rows")]
    pub field: Field,
    /// Where it is. `read_picture` accepts it as an `area`.
    pub area: Area,
    /// The cells that may have been misread, in reading order.
    pub unsure: Vec<Place>,
}

/// The fields in a picture of RGBA bytes, from left to right. Given roughly where one is, it reads that one alone.
///
/// # Errors
///
/// The picture may have at most 40,000,000 pixels, of 4 bytes each. An area must be at least 6 by 12 pixels, and lie at
/// least partly in the picture.
///
/// ```
/// let blank = vec![255; 4 * 320 * 224];
/// assert_eq!(chainlab::puyo::read_picture(320, 224, &blank, None)?, []);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn read_picture(width: usize, height: usize, rgba: &[u8], area: Option<Area>) -> Result<Vec<PicturedField>> {
    check_size(width as u64, height as u64)?;
    let source: Source = &|start, target| {
        target.copy_from_slice(&rgba[start..][..target.len()]);
        Ok(())
    };
    read_from(source, rgba.len(), [width, height], area)
}

pub fn check_size(width: u64, height: u64) -> Result<()> {
    if width.saturating_mul(height).max(width).max(height) > MAX_PIXELS {
        return Err(Reason::TooManyPixels { max: MAX_PIXELS }.of("picture"));
    }
    Ok(())
}

/// As `read_picture`, for a checked size and with the pixels fetched from `source`, which has this many `bytes`.
pub fn read_from(source: Source, bytes: usize, size: [usize; 2], area: Option<Area>) -> Result<Vec<PicturedField>> {
    let [width, height] = size;
    if bytes != 4 * width * height {
        return Err(Reason::NotFourBytesAPixel { bytes, pixels: width * height }.of("picture.data"));
    }
    let [across, down] = area.map_or(Ok([Span(0, width), Span(0, height)]), |area| area.surroundings(size))?;
    let raster = Raster::new(source, width, across, down)?;
    let (origin, scale) = ([across.0 as f32, down.0 as f32], raster.shrink as f32);
    let fields = match area {
        None => fields::find_fields(&raster),
        Some(Area { x, y, width, height }) => {
            let (left, top) = (x - origin[0], y - origin[1]);
            vec![fields::read_outline(&raster, [left, left + width, top, top + height].map(|edge| edge / scale))]
        }
    };
    // In a tiny picture a grid can shrink, or drift out of it. No area may come back that would be refused.
    let with_sensible_area = |field: PicturedField| {
        let area = if field.area.surroundings(size).is_ok() { field.area } else { area? };
        Some(PicturedField { area, ..field })
    };
    Ok(fields.iter().map(|field| PicturedField::new(field, origin, scale)).filter_map(with_sensible_area).collect())
}

impl Area {
    /// The part of a picture that the field in this area can reach.
    fn surroundings(self, [width, height]: [usize; 2]) -> Result<[Span; 2]> {
        let around = |start: f32, side: f32, cells: usize, length: usize| {
            let is_sensible =
                (cells as f32..=MAX_PIXELS as f32).contains(&side) && start + side > 0.0 && start < length as f32;
            is_sensible.then(|| Span::new(start - 0.25 * side, start + 1.25 * side, length))
        };
        let spans = around(self.x, self.width, WIDTH, width).zip(around(self.y, self.height, VISIBLE_ROWS, height));
        spans.map(Into::into).ok_or_else(|| Reason::BadArea.of("area"))
    }
}

impl PicturedField {
    fn new(Candidate { grid, reading, .. }: &Candidate, [x, y]: [f32; 2], scale: f32) -> Self {
        let [left, right, top, bottom] = grid.edges.map(|edge| (edge * scale + 0.5).floor());
        Self {
            field: reading.field,
            area: Area { x: x + left, y: y + top, width: right - left, height: bottom - top },
            unsure: places(reading.unsure),
        }
    }
}
