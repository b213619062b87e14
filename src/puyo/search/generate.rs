//! Making chains and queues from a seed.
//!
//! A chain is built backwards. Each step pushes a group of four in among the puyo, so that it splits the group that
//! would have popped and is the only thing that pops itself. A beam of the most promising fields is kept at each step,
//! and widened until it gets through.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use wide::u16x8;

use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::error::refusal;
use crate::puyo::game::position::Step;
use crate::puyo::kernel::cell::{Cell, Color};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{HEIGHT, Mask, VISIBLE_ROWS, WIDTH};

pub const CHAINS: Bounds = Bounds { name: "chains", min: 1, max: 19 };
pub const COLORS: Bounds = Bounds { name: "colors", min: 3, max: 5 };

/// Up to this length a chain leaves the hidden row empty.
const MAX_VISIBLE_CHAIN: u32 = 17;
/// The effort, in fields extended, after which a request is refused.
const MAX_EFFORT: usize = 100_000;
const MAX_BEAM: usize = 512;
/// Fields are ranked by their unevenness, by chance, and by how deep the new group lies, with these weights. A group
/// near the top can be split from any height below it, which keeps the most ways open for the next step.
const CHANCE_WEIGHT: u32 = 24;
const DEPTH_WEIGHT: u32 = 4;

/// The 19 shapes of four cells, as the bits of each column.
const SHAPES: [&[u16]; 19] = [
    &[0b1111],
    &[0b111, 0b001],
    &[0b111, 0b010],
    &[0b111, 0b100],
    &[0b001, 0b111],
    &[0b010, 0b111],
    &[0b100, 0b111],
    &[0b11, 0b11],
    &[0b011, 0b110],
    &[0b110, 0b011],
    &[0b11, 0b01, 0b01],
    &[0b11, 0b10, 0b10],
    &[0b01, 0b11, 0b01],
    &[0b10, 0b11, 0b10],
    &[0b01, 0b01, 0b11],
    &[0b10, 0b10, 0b11],
    &[0b01, 0b11, 0b10],
    &[0b10, 0b11, 0b01],
    &[1, 1, 1, 1],
];

/// A shape at a place in the field.
struct Insertion {
    cells: Mask,
    /// The cells under the shape, in its columns. They must be filled, and stay where they are.
    support: Mask,
    /// For each column, 2 to the number of cells that the shape has in it.
    lift: u16x8,
    /// The bits of a lane that lie above the shape.
    depth: u32,
}

struct Generator {
    random: Xoshiro256PlusPlus,
    colors: &'static [Color],
    room: Mask,
    insertions: Vec<Insertion>,
    effort: usize,
}

/// A settled field that fires exactly `chains` links, from the first `colors` of `RGBYP`.
///
/// Up to 17 links it fits 12 rows. One puyo of its first group lies on top of a column, so a player could fire it.
///
/// # Errors
///
/// `chains` must be 1 to 19, `colors` 3 to 5 and `seed` below 2^53. The effort is bounded, and a request that it does
/// not meet is a [`Limit`](crate::ErrorCode::Limit).
///
/// ```
/// use chainlab::puyo::{count_chains, generate_chain};
///
/// assert_eq!(count_chains(generate_chain(12, 4, 11559)?), 12);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn generate_chain(chains: u32, colors: u32, seed: u64) -> Result<Field> {
    CHAINS.check(chains.into())?;
    COLORS.check(colors.into())?;
    SEED.check(seed)?;
    let mut generator = Generator {
        random: Xoshiro256PlusPlus::seed_from_u64(seed),
        colors: &Color::ALL[..colors as usize],
        room: Mask::lowest_rows(if chains <= MAX_VISIBLE_CHAIN { VISIBLE_ROWS } else { HEIGHT }),
        insertions: insertions(),
        effort: 0,
    };
    let mut beam_width = 1;
    while generator.effort < MAX_EFFORT {
        if let Some(field) = generator.build(chains, beam_width) {
            return Ok(field);
        }
        beam_width = MAX_BEAM.min(2 * beam_width);
    }
    Err(refusal!(
        Limit,
        "No chain of {chains} links in {colors} colors was found within the effort allowed: try more colors or another seed."
    ))
}

/// The field with one puyo taken off the top of the group that pops, if it has one there.
pub fn without_trigger(field: Field) -> Option<Field> {
    exposed(field, field.popping()).numbers().first().map(|&cell| field.without(Mask::numbered(cell)))
}

/// Pairs of the first `colors` colors. A longer queue from one seed extends a shorter one.
pub fn random_queue(seed: u64, colors: u32, length: usize) -> Vec<Step> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut color = || Color::ALL[(random.next_u64() % u64::from(colors)) as usize];
    (0..length).map(|_| Step::Pair([color(), color()], None)).collect()
}

impl Generator {
    fn build(&mut self, chains: u32, beam_width: usize) -> Option<Field> {
        let mut beam = vec![(0, Field::default())];
        for links in 1..=chains {
            self.effort += beam.len();
            let mut next = Vec::new();
            for (_, field) in beam {
                self.extend(field, links == chains, &mut |rank, field| {
                    if next.len() < beam_width || next.last().is_some_and(|&(worst, _)| rank < worst) {
                        next.insert(next.partition_point(|&(other, _)| other <= rank), (rank, field));
                        next.truncate(beam_width);
                    }
                });
            }
            beam = next;
        }
        beam.first().map(|&(_, field)| field)
    }

    /// Offers every field that fires one link and becomes `field`, with its rank. Lower ranks are better.
    fn extend(&mut self, field: Field, is_first_link: bool, offer: &mut dyn FnMut(u32, Field)) {
        for insertion in self.insertions.iter().filter(|insertion| (insertion.support - field.occupied()).is_empty()) {
            let Some(opened) = insertion.open(field, self.room) else { continue };
            let filled = opened.with(insertion.cells, Cell::NUISANCE);
            if !opened.popping().is_empty() || (is_first_link && exposed(filled, insertion.cells).is_empty()) {
                continue;
            }
            // One color for each shape: more would fill the beam with fields that differ in color alone.
            let (neighbours, chance) = (insertion.cells.sides().any() & Mask::VISIBLE, self.random.next_u32());
            let mut colors =
                self.colors.iter().cycle().skip((chance >> 16) as usize % self.colors.len()).take(self.colors.len());
            if let Some(&color) = colors.find(|&&color| !opened.all_of(color).meets(neighbours)) {
                let flaws = unevenness(filled) + DEPTH_WEIGHT * insertion.depth;
                offer((flaws << 16) + CHANCE_WEIGHT * (chance & 0xffff), opened.with(insertion.cells, color));
            }
        }
    }
}

impl Insertion {
    /// The field with its columns lifted to leave the shape's cells empty, if it still fits the room.
    fn open(&self, field: Field, room: Mask) -> Option<Field> {
        let lift = |plane: Mask| (plane & self.support) | Mask((plane - self.support).0 * self.lift);
        // Whatever is lifted past bit 15 leaves a trail of puyo below it, outside the room.
        (lift(field.occupied()) - room).is_empty().then(|| field.map(lift))
    }
}

fn insertions() -> Vec<Insertion> {
    let mut insertions = Vec::new();
    for shape in SHAPES {
        for (left, bottom) in
            (0..=WIDTH - shape.len()).flat_map(|left| (0..VISIBLE_ROWS).map(move |bottom| (left, bottom)))
        {
            let (mut cells, mut support, mut lift) = ([0_u16; 8], [0; 8], [1; 8]);
            for (column, bits) in (left..).zip(shape) {
                cells[column] = bits << bottom;
                support[column] = (1 << cells[column].trailing_zeros()) - 1;
                lift[column] = 1 << bits.count_ones();
            }
            let depth = cells.iter().fold(0, |rows, column| rows | column).leading_zeros();
            let [cells, support, lift] = [cells, support, lift].map(u16x8::from_array);
            if (Mask(cells) - Mask::VISIBLE).is_empty() {
                insertions.push(Insertion { cells: Mask(cells), support: Mask(support), lift, depth });
            }
        }
    }
    insertions
}

/// Those of `cells` with nothing on top of them.
fn exposed(field: Field, cells: Mask) -> Mask {
    cells - field.occupied().down()
}

/// The sum of the squared heights. A flat field leaves room for more links in every column.
fn unevenness(field: Field) -> u32 {
    field.occupied().0.to_array().iter().map(|column| column.count_ones().pow(2)).sum()
}
