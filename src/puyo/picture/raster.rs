//! A picture as running sums, so that the color of any box of it costs four lookups.

use wide::{f32x4, i32x4};

use crate::Result;

/// A larger picture is shrunk until it has no more pixels than this. A 1080p frame is halved.
const MOST_PIXELS: usize = 1_500_000;
/// Rows are fetched in pieces, so that memory does not grow with the picture's width.
const PIXELS_A_COPY: usize = 4096;
/// Colors are stored as offsets from `GREY`, and their squares in larger units, so that no box's sum overflows.
pub const GREY: i32 = 128;
const SQUARES_UNIT: i32 = 64;

/// Fills a buffer with a picture's RGBA bytes, from the given byte on.
pub type Source<'a> = &'a dyn Fn(usize, &mut [u8]) -> Result<()>;

/// Red, green and blue, counted from `GREY`.
pub type Rgb = [f32; 3];

/// The mean red, green and blue of a box, and the mean of their squares together, which tells how much they vary.
#[derive(Clone, Copy, Default)]
pub struct Patch(pub f32x4);

impl Patch {
    #[inline(always)]
    pub fn color(self) -> Rgb {
        let [red, green, blue, _] = self.0.to_array();
        [red, green, blue]
    }

    /// The root mean square of its pixels' distances from a color.
    #[inline(always)]
    pub fn distance(self, [red, green, blue]: Rgb) -> f32 {
        let color = f32x4::from_array([red, green, blue, 0.0]);
        // Rounding can take a square just below zero.
        (self.0.to_array()[3] + (color * (color - self.0 - self.0)).reduce_add()).abs().sqrt()
    }
}

/// Whole pixels, from the first to before the last.
#[derive(Clone, Copy, Default)]
pub struct Span(pub usize, pub usize);

impl Span {
    /// The span has at least one pixel, unless it lies outside the `length` of the picture.
    pub fn new(from: f32, to: f32, length: usize) -> Self {
        let nearest = |at: f32| ((at + 0.5) as usize).min(length);
        Self(nearest(from), nearest(to).max(nearest(from + 1.0)))
    }
}

pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's pixels make one, each way.
    pub shrink: usize,
    /// For each corner of a pixel, the sums of all above it and to its left.
    sums: Vec<i32x4>,
}

impl Raster {
    /// Sums the part of a picture that lies within the two spans.
    pub fn new(source: Source, picture_width: usize, Span(left, right): Span, Span(top, bottom): Span) -> Result<Self> {
        let size = |shrink: usize| ((right - left) / shrink, (bottom - top) / shrink);
        let corners = |(width, height): (usize, usize)| (width + 1) * (height + 1);
        let shrink = (1..).find(|&shrink| corners(size(shrink)) <= MOST_PIXELS).unwrap_or(1);
        let (width, height) = size(shrink);

        let mut sums = vec![i32x4::ZERO; corners((width, height))];
        let mut bytes = [[0; 4]; PIXELS_A_COPY];
        for y in 0..height {
            let (above, row) = sums[y * (width + 1)..].split_at_mut(width + 1);
            for line in top + y * shrink..top + (y + 1) * shrink {
                for (piece, totals) in row[1..=width].chunks_mut(PIXELS_A_COPY / shrink).enumerate() {
                    let pixels = &mut bytes[..totals.len() * shrink];
                    let x = left + piece * (PIXELS_A_COPY / shrink) * shrink;
                    source(4 * (line * picture_width + x), pixels.as_flattened_mut())?;
                    for (total, pixels) in totals.iter_mut().zip(pixels.chunks(shrink)) {
                        pixels.iter().for_each(|&pixel| *total += on_white(pixel));
                    }
                }
            }
            accumulate(&mut row[..=width], above, shrink * shrink);
        }
        Ok(Self { width, height, shrink, sums })
    }

    /// A copy in which `paint` gives each pixel's red, green and blue, from the mean color of a square round it.
    pub fn repainted(&self, side: usize, paint: impl Fn(Rgb) -> [u8; 3]) -> Self {
        let around = |at: usize, length: usize| Span(at.saturating_sub(side / 2), (at + side.div_ceil(2)).min(length));
        let mut sums = vec![i32x4::ZERO; self.sums.len()];
        for y in 0..self.height {
            let (above, row) = sums[y * (self.width + 1)..].split_at_mut(self.width + 1);
            for (x, pixel) in row[1..=self.width].iter_mut().enumerate() {
                let patch = self.patch(around(x, self.width), around(y, self.height)).unwrap_or_default();
                let [red, green, blue] = paint(patch.color());
                *pixel = on_white([red, green, blue, u8::MAX]);
            }
            accumulate(&mut row[..=self.width], above, 1);
        }
        Self { sums, ..*self }
    }

    /// The patch of a box, or nothing if the box is outside the picture.
    #[inline(always)]
    pub fn patch(&self, Span(left, right): Span, Span(top, bottom): Span) -> Option<Patch> {
        let (upper, lower) = (top * (self.width + 1), bottom * (self.width + 1));
        let sum =
            self.sums[lower + right] - self.sums[lower + left] - self.sums[upper + right] + self.sums[upper + left];
        let units = f32x4::from_array([1.0, 1.0, 1.0, SQUARES_UNIT as f32]);
        let pixels = ((right - left) * (bottom - top)) as i32;
        (pixels > 0).then_some(Patch(sum.round_float() * (units / pixels as f32)))
    }

    /// The patch between these left, right, top and bottom edges.
    pub fn patch_within(&self, [left, right, top, bottom]: [f32; 4]) -> Option<Patch> {
        self.patch(Span::new(left, right, self.width), Span::new(top, bottom, self.height))
    }
}

/// Turns a row of totals, each of so many pixels, into running sums.
fn accumulate(row: &mut [i32x4], above: &[i32x4], pixels: usize) {
    let (mut sum, share) = (i32x4::ZERO, 1.0 / pixels as f32);
    for (total, &above) in row.iter_mut().zip(above).skip(1) {
        let [red, green, blue, _] = ((total.round_float() * share).fast_round_int() - GREY).to_array();
        let squares = (red * red + green * green + blue * blue + SQUARES_UNIT / 2) / SQUARES_UNIT;
        sum += i32x4::from_array([red, green, blue, squares]);
        *total = above + sum;
    }
}

/// A picture as the reader sees it: where things stand out from the ground, and what colors they have.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The picture itself if its ground is plain, or else a copy with the pattern erased.
    pub shapes: &'a Raster,
    pub colors: &'a Raster,
}

impl<'a> View<'a> {
    pub fn plain(raster: &'a Raster) -> Self {
        Self { shapes: raster, colors: raster }
    }

    pub fn is_patterned(self) -> bool {
        !std::ptr::eq(self.shapes, self.colors)
    }
}

/// A transparent pixel is read as if it lay on white.
#[inline(always)]
fn on_white([red, green, blue, alpha]: [u8; 4]) -> i32x4 {
    let pixel = i32x4::from_array([red.into(), green.into(), blue.into(), 0]);
    if alpha == u8::MAX { pixel } else { 255 - (((255 - pixel) * i32::from(alpha)) >> 8) }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    /// An opaque pixel of nearly extreme channels, so that the sums of squares are as large as they get.
    fn pixel(index: usize) -> [u8; 4] {
        [(index % 251) as u8, (index % 7) as u8, 255 - (index % 3) as u8, 255]
    }

    #[test]
    fn a_patch_is_what_plain_sums_give_at_any_shrink_and_offset() {
        let source: Source = &|start, bytes| {
            bytes.iter_mut().zip(start..).for_each(|(byte, at)| *byte = pixel(at / 4)[at % 4]);
            Ok(())
        };
        for (width, height, shrink) in [(40, 30, 1), (1400, 1000, 1), (9001, 300, 2), (3000, 2500, 3)] {
            let raster = Raster::new(source, width, Span(5, width), Span(2, height)).unwrap();
            assert_eq!(raster.shrink, shrink);
            let shrunk = |x: usize, y: usize, channel: usize| {
                let at = |place: usize| (2 + y * shrink + place / shrink) * width + 5 + x * shrink + place % shrink;
                let sum: f64 = (0..shrink * shrink).map(|place| f64::from(pixel(at(place))[channel])).sum();
                sum / (shrink * shrink) as f64 - f64::from(GREY)
            };
            let (right, bottom, color) = (raster.width, raster.height, [-100.0, 20.0, 90.0]);
            for (left, top) in [(0, 0), (right - 9, 3), (right - 1, bottom - 1)] {
                let places = || (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
                let squared = |(x, y)| (0..3).map(|at| (shrunk(x, y, at) - f64::from(color[at])).powi(2)).sum::<f64>();
                let expected = (places().map(squared).sum::<f64>() / places().count() as f64).sqrt();
                let got = raster.patch(Span(left, right), Span(top, bottom)).unwrap().distance(color);
                assert!((f64::from(got) - expected).abs() < 1.0, "{width} by {height}: {got} is not {expected}");
            }
        }
    }
}
