//! Counting the chains of many grids, straight from their letters.

use std::hint::black_box;

use bytemuck::{cast, pod_read_unaligned};
use wide::{u8x16, u16x8};

use super::cell::LETTERS;
use super::field::Field;
use super::mask::{Mask, VISIBLE_ROWS, WIDTH};
use crate::error::Reason;
use crate::{Error, Result};

/// The bytes of one grid: 12 rows, top first.
pub const GRID_BYTES: usize = WIDTH * VISIBLE_ROWS;
const MAX_GRIDS: usize = 1_000_000;
/// How many grids are played together. That many fit the first-level cache, and a byte can number them.
const WAVE: usize = 256;

/// Counts the chains of each grid in `cells`: 72 upper-case letters of `.RGBYPOH` a grid, with no line breaks.
///
/// # Errors
///
/// The length must be a multiple of 72, for at most 1,000,000 grids, and every byte a cell.
///
/// ```
/// let cells = format!("{:.>72}{:.>72}", "RRRR..", "RRGG..");
/// assert_eq!(chainlab::puyo::count_chains_batch(cells.as_bytes())?, [1, 0]);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn count_chains_batch(cells: &[u8]) -> Result<Vec<u8>> {
    let mut counts = vec![0; grids_in(cells.len())?];
    count_into(&mut counts, cells, 0)?;
    Ok(counts)
}

/// How many grids a batch of this many bytes holds.
pub fn grids_in(bytes: usize) -> Result<usize> {
    if bytes > MAX_GRIDS * GRID_BYTES {
        Err(Reason::TooManyGrids { max: MAX_GRIDS }.of("cells"))
    } else if !bytes.is_multiple_of(GRID_BYTES) {
        Err(Reason::PartialGrid { bytes }.of("cells"))
    } else {
        Ok(bytes / GRID_BYTES)
    }
}

/// Counts a piece of a batch that starts `offset` bytes into it.
pub fn count_into(counts: &mut [u8], cells: &[u8], offset: usize) -> Result<()> {
    let mut fields = [Field::default(); WAVE];
    for (grids, counts) in cells.as_chunks().0.chunks(WAVE).zip(counts.chunks_mut(WAVE)) {
        if !decode_all(grids, &mut fields) {
            return Err(first_bad_byte(cells, offset));
        }
        counts.copy_from_slice(&count_wave(&mut fields, grids.len())[..grids.len()]);
    }
    Ok(())
}

/// The field of one grid whose rows are a byte apart, if all its rows' bytes are cells.
#[inline]
pub fn decode_lines(lines: &[u8; GRID_BYTES + VISIBLE_ROWS - 1]) -> Option<Field> {
    let (field, faults) = DECODER.decode(lines, WIDTH + 1);
    faults.is_empty().then_some(field)
}

#[inline(never)]
fn decode_all(grids: &[[u8; GRID_BYTES]], fields: &mut [Field; WAVE]) -> bool {
    // Hidden from the optimizer, because V8 would rebuild constants inside the loop.
    let decoder = black_box(&DECODER);
    let mut faults = Mask::NONE;
    for (grid, field) in grids.iter().zip(fields) {
        let decoded = decoder.decode(grid, WIDTH);
        (*field, faults) = (decoded.0, faults | decoded.1);
    }
    faults.is_empty()
}

/// Plays one link of every field, then the next link of those that popped, and so on.
///
/// Playing one field to its end would mispredict a branch at the end of every chain, and each operation would wait for
/// the one before. Here finished fields drop out with no branch, and the processor works on several fields at once.
#[inline(never)]
fn count_wave(fields: &mut [Field; WAVE], mut live: usize) -> [u8; WAVE] {
    let visible = black_box(Mask::VISIBLE);
    let mut grid_of: [u8; WAVE] = std::array::from_fn(|grid| grid as u8);
    let mut counts = [0; WAVE];
    let mut links = 0;
    while live > 0 {
        let mut kept = 0;
        for index in 0..live.min(WAVE) {
            let popping = fields[index].popping_within(visible);
            counts[usize::from(grid_of[index])] = links;
            fields[kept % WAVE] = fields[index].pop(popping).remains;
            grid_of[kept % WAVE] = grid_of[index];
            kept += usize::from(!popping.is_empty());
        }
        fields[..kept].iter_mut().for_each(|field| *field = field.settled());
        (live, links) = (kept, links + 1);
    }
    counts
}

#[cold]
fn first_bad_byte(cells: &[u8], offset: usize) -> Error {
    let index = cells.iter().position(|byte| !LETTERS.contains(byte)).unwrap_or(0);
    let (byte, index) = (cells[index], offset + index);
    let (grid, row, column) = (index / GRID_BYTES + 1, index % GRID_BYTES / WIDTH + 1, index % WIDTH + 1);
    Reason::BadByte { index, grid, row, column, byte }.of("cells")
}

/// Tables that turn sixteen letters at a time into bits. They are indexed by `hash`, which tells the letters apart.
struct Decoder {
    before_letters: u8x16,
    letters: u8x16,
    planes: [u8x16; 3],
    /// Pairs each column's lower six rows with its upper six.
    pair_halves: u8x16,
    low_byte: u16x8,
}

const BEFORE_LETTERS: u8 = b'A';
const HALF_ROWS: usize = VISIBLE_ROWS / 2;

static DECODER: Decoder = {
    let (mut letters, mut planes, mut code) = ([b'.'; 16], [[0; 16]; 3], 0);
    while code < LETTERS.len() {
        let hash = LETTERS[code].saturating_sub(BEFORE_LETTERS).div_ceil(2) as usize;
        letters[hash] = LETTERS[code];
        (planes[0][hash], planes[1][hash], planes[2][hash]) = (code as u8 & 1, code as u8 >> 1 & 1, code as u8 >> 2);
        code += 1;
    }
    Decoder {
        before_letters: u8x16::splat(BEFORE_LETTERS),
        letters: u8x16::from_array(letters),
        planes: [u8x16::from_array(planes[0]), u8x16::from_array(planes[1]), u8x16::from_array(planes[2])],
        pair_halves: u8x16::from_array([10, 0, 11, 1, 12, 2, 13, 3, 14, 4, 15, 5, 0xff, 0xff, 0xff, 0xff]),
        low_byte: u16x8::splat(0xff),
    }
};

impl Decoder {
    /// The field, and a set that is empty if every byte was a cell.
    ///
    /// Each of six vectors holds a row of the upper half and the row six below it, with two spare bytes beside each.
    /// Doubling and adding stacks six rows' bits in each byte, and a shuffle then joins the halves of each column.
    ///
    /// ```text
    /// byte  0 1 2 3 4 5  6 7   8 9  10 11 12 13 14 15
    ///       upper row    - -   - -  lower row
    /// ```
    #[inline(always)]
    fn decode(&self, grid: &[u8], row_bytes: usize) -> (Field, Mask) {
        let eight_from = |start: usize| pod_read_unaligned::<u64>(&grid[start..start + 8]);
        let (mut stacks, mut faults) = ([u8x16::ZERO; 3], u8x16::ZERO);
        for row in 0..HALF_ROWS {
            let halves = [eight_from(row * row_bytes), eight_from((row + HALF_ROWS) * row_bytes - 2)];
            let letters: u8x16 = cast(wide::u64x2::from_array(halves));
            let hash = half_rounded_up(letters.saturating_sub(self.before_letters));
            faults |= letters ^ self.letters.shuffle_zeroing(hash);
            for (stack, bits) in stacks.iter_mut().zip(self.planes) {
                *stack = *stack + *stack + bits.shuffle_zeroing(hash);
            }
        }
        // A hash past the tables looks up the byte 0. The real byte 0 hashes to `.`, so neither is taken for a cell.
        let join = |stack: u8x16| {
            let halves: u16x8 = cast(stack.shuffle_zeroing(self.pair_halves));
            Mask((halves & self.low_byte) | ((halves & !self.low_byte) >> (8 - HALF_ROWS as u32)))
        };
        (
            Field { planes: [join(stacks[0]), join(stacks[1]), join(stacks[2])] },
            Mask(cast(faults.shuffle_zeroing(self.pair_halves))),
        )
    }
}

#[inline(always)]
fn half_rounded_up(bytes: u8x16) -> u8x16 {
    // `wide` has no averaging instruction.
    #[cfg(target_feature = "simd128")]
    return std::arch::wasm32::u8x16_avgr(bytes.into(), u8x16::ZERO.into()).into();
    #[cfg(not(target_feature = "simd128"))]
    return u8x16::from_array(bytes.to_array().map(|byte| byte.div_ceil(2)));
}
