//! Making chains from a seed.
//!
//! A chain is built backwards, from its last link. Each earlier link is a group of four pushed in among the puyo, so
//! that it splits the group that would have popped and is the only one that pops. A beam of the most promising fields
//! is kept after each link, and is widened until the search succeeds.

pub mod insertion;

use insertion::{Insertion, insertions};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::error::Reason;
use crate::puyo::kernel::cell::{Cell, Color};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{HEIGHT, Mask, VISIBLE_ROWS};

pub const CHAINS: Bounds = Bounds { name: "chains", min: 1, max: 19 };
pub const COLORS: Bounds = Bounds { name: "colors", min: 3, max: 5 };

/// Up to this length a chain leaves the hidden row empty.
const MAX_VISIBLE_CHAIN: u32 = 17;
/// The effort, in fields extended, after which a request is refused.
const MAX_EFFORT: usize = 100_000;
const MAX_BEAM: usize = 512;
/// Fields are ranked by their unevenness, by chance, and by how deep the new group lies, with these weights. A group
/// near the top can be split from any height below it, which keeps the most ways open for the link before it.
const CHANCE_WEIGHT: u32 = 24;
const DEPTH_WEIGHT: u32 = 4;

struct Generator {
    random: Xoshiro256PlusPlus,
    colors: &'static [Color],
    room: Mask,
    insertions: Vec<Insertion>,
    effort: usize,
}

/// A settled field that fires exactly `chains` links, using at most the first `colors` of `RGBYP`.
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
    Err(Reason::NoChainFound { chains, colors }.of("chains"))
}

/// The field with one puyo taken off the top of the group that pops, if it has one there.
pub fn without_trigger(field: Field) -> Option<Field> {
    exposed(field, field.popping()).numbers().first().map(|&cell| field.without(Mask::numbered(cell)))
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

/// Those of `cells` with nothing on top of them.
fn exposed(field: Field, cells: Mask) -> Mask {
    cells - field.occupied().down()
}

/// The sum of the squared heights. A flat field leaves room for more links in every column.
fn unevenness(field: Field) -> u32 {
    field.occupied().0.to_array().iter().map(|column| column.count_ones().pow(2)).sum()
}
