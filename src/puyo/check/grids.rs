//! The grids to try a program on: twelve that are fixed, and then as many as are wanted from a seed.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::Serialize;

use super::grid::Grid;
use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::puyo::game::chain::count_chains;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{Mask, VISIBLE_ROWS, WIDTH};

pub const GRIDS: Bounds = Bounds { name: "count", min: 1, max: 10_000 };

/// What a fixed grid tests.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    NoGroup,
    LastColumn,
    LoneColumn,
    FallingOrder,
    TwoGroups,
    Compact,
    Bends,
    Gaps,
    TopPops,
    TopFalls,
    TopRow,
    LongChain,
}

/// The lowest rows of each grid, top first. Shared URLs hold answers to these grids, so never change or reorder them.
pub const FIXED: [(Topic, &str); 12] = [
    (Topic::NoGroup, "...R.. RRRBYR"),
    (Topic::LastColumn, ".....P .....P .....P .....P"),
    (Topic::LoneColumn, "R..... R..... R..... R..... G....."),
    (Topic::FallingOrder, "..R... ..G... ..BB.. .BBRRR"),
    (Topic::TwoGroups, "GRBB.. GRRR.. GGBB.."),
    (Topic::Compact, ".G.... .G.... RR.... RR.... GR.... GR...."),
    (Topic::Bends, ".R.R.. .GGB.. .BGB.. .GGG.. .GRG.. .BBGR."),
    (Topic::Gaps, "B.B... Y.RR.. YBRR.. YYYB.."),
    (Topic::TopPops, "R..... R..... R..... R..... R..... G..... R..... G..... G..... R..... R..... G....."),
    (Topic::TopFalls, "R..... R..... R..... G..... R..... B..... B..... RR.... RG.... RB.... BG.... GG...."),
    (Topic::TopRow, "RRRR.. GGBB.. YYRR.. GGBB.. YYRR.. GGBB.. YYRR.. GGBB.. YYRR.. GGBB.. YYRR.. GGBB.."),
    (Topic::LongChain, "...P.. ...B.. ...B.. ..GB.. ..BGG. ..YGB. ..GYB. P.PBY. BGPBPY GGYGGB BBBPGG PPPYYY"),
];

/// Legal grids for Baekjoon problem 11559: 12 rows of `.RGBYP`, with nothing floating.
///
/// The first twelve are fixed, and together they catch every mistake that programs are known to make. The rest are drawn
/// from the seed, and a longer list begins with a shorter one.
///
/// # Errors
///
/// `count` must be 1 to 10,000, and `seed` below 2^53.
///
/// ```
/// use chainlab::puyo::{count_chains, test_grids};
///
/// assert_eq!(count_chains(test_grids(200, 0)?[1]), 1);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn test_grids(count: u32, seed: u64) -> Result<Vec<Field>> {
    GRIDS.check(count.into())?;
    SEED.check(seed)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let grid = |index| FIXED.get(index).map_or_else(|| Ok(draw(index, &mut random)), |(_, rows)| rows.parse());
    (0..count as usize).map(grid).collect()
}

/// Random grids take these recipes in turn. Each gives the number of colors, the most cells that a column may leave
/// empty, and how many fields to draw, of which the one with the longest chain is kept.
///
/// Long chains are wanted because each link depends on all before it, so they show mistakes that short ones hide.
/// Allowing more than 12 empty cells leaves many columns empty, and the others as towers.
const RECIPES: [(usize, usize, usize); 8] =
    [(4, 0, 40), (3, 6, 40), (5, 0, 200), (3, 30, 40), (3, 0, 1), (4, 12, 40), (2, 18, 4), (5, 3, 1)];

fn draw(index: usize, random: &mut Xoshiro256PlusPlus) -> Field {
    let mut below = |count: usize| random.next_u32() as usize % count;
    let (colors, lack, tries) = RECIPES[(index - FIXED.len()) % RECIPES.len()];
    let first_color = below(Color::ALL.len());
    let heights: [usize; WIDTH] = std::array::from_fn(|_| VISIBLE_ROWS.saturating_sub(below(lack + 1)));
    let mut longest = (0, Field::default());
    for _ in 0..tries {
        let mut field = Field::default();
        for (column, height) in heights.into_iter().enumerate() {
            for row in 0..height {
                field =
                    field.with(Mask::cell(column, row), Color::ALL[(first_color + below(colors)) % Color::ALL.len()]);
            }
        }
        let chains = count_chains(field);
        if chains >= longest.0 {
            longest = (chains, field);
        }
    }
    longest.1
}

/// A legal grid for Baekjoon problem 11559.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct TestGrid {
    /// 12 rows of `.RGBYP`, top first, with nothing floating.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "string[]"))]
    rows: Grid,
    /// The right answer.
    chains: u32,
}

impl TestGrid {
    pub fn new(field: Field) -> Self {
        Self { rows: Grid::of(field), chains: count_chains(field) }
    }
}
