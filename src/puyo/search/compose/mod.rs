//! Composing puzzles with exactly one solution.
//!
//! A finished field is built for the theme, and pairs are lifted off its top for as long as the solver finds only one
//! way to put them back. Wherever there is a choice, the neater field is likelier.

mod drill;
mod finished;
mod lifting;
mod looks;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::generate::insertion::{Insertion, insertions};
use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::Mask;

pub const LEVEL: Bounds = Bounds { name: "level", min: 1, max: LEVELS.len() as u64 };
/// One pair cannot both add links and fire them.
const DRILL_LEVEL: Bounds = Bounds { min: 3, ..LEVEL };

/// Among published puzzles, the number of pairs says nearly all about how hard their authors think them.
const LEVELS: [Level; 10] = [
    Level { pairs: 1, links: (2, 2) },
    Level { pairs: 1, links: (3, 4) },
    Level { pairs: 2, links: (3, 3) },
    Level { pairs: 2, links: (4, 5) },
    Level { pairs: 3, links: (4, 5) },
    Level { pairs: 3, links: (6, 7) },
    Level { pairs: 4, links: (5, 6) },
    Level { pairs: 4, links: (7, 8) },
    Level { pairs: 5, links: (7, 9) },
    Level { pairs: 5, links: (10, 12) },
];

/// Puzzles use four of the five colors, as the real game does.
const COLORS: u32 = 4;
/// Up to this height every placement is reachable, so a mirrored puzzle has the mirrored solution.
const MAX_HEIGHT: usize = 10;
/// Chance can outweigh this many flaws, divided by the level's links. Small fields need more chance, or the same few
/// would always be the neatest.
const CHANCE: u32 = 80;

/// What a composed puzzle asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Fire a chain of the level's length.
    #[default]
    Chain,
    /// Leave nothing.
    AllClear,
    /// Clear three or more nuisance puyo.
    Dig,
    /// Pop several colors, several groups or many puyo in one link.
    AtOnce,
    /// A GTR or new GTR stands, as in a game. Add links at its chain's end, then fire. It starts at level 3.
    Tail,
    /// The same, but add links in front of its trigger.
    Head,
}

/// A puzzle and its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// A settled field in which nothing pops, pairs without placements, and a goal.
    pub position: Position,
    /// Every pair of the queue, placed.
    pub solution: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Level {
    pairs: u32,
    /// The fewest and the most.
    links: (u32, u32),
}

struct Composer {
    level: Level,
    theme: Theme,
    random: Xoshiro256PlusPlus,
    insertions: Vec<Insertion>,
    /// The cells that the field being built may use.
    room: Mask,
    /// The cells from which the last pair may be lifted, and those for the others.
    liftable: [Mask; 2],
}

impl Theme {
    pub(crate) const NAMED: [(&str, Self); 6] = [
        ("chain", Self::Chain),
        ("all_clear", Self::AllClear),
        ("dig", Self::Dig),
        ("at_once", Self::AtOnce),
        ("tail", Self::Tail),
        ("head", Self::Head),
    ];

    fn is_drill(self) -> bool {
        matches!(self, Self::Tail | Self::Head)
    }

    pub(crate) fn levels(self) -> Bounds {
        if self.is_drill() { DRILL_LEVEL } else { LEVEL }
    }
}

/// A puzzle with exactly one solution, which takes every pair: one pair at levels 1 and 2, and five at 9 and 10.
///
/// # Errors
///
/// `level` must be 1 to 10, or from 3 for a tail or a head, and `seed` below 2^53.
///
/// ```
/// use chainlab::puyo::{SearchLimits, Theme, generate_puzzle, solve_puzzle};
///
/// let puzzle = generate_puzzle(5, Theme::Dig, 11559)?;
/// assert_eq!(solve_puzzle(&puzzle.position, SearchLimits::default())?.solutions, [puzzle.solution]);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn generate_puzzle(level: u32, theme: Theme, seed: u64) -> Result<Puzzle> {
    theme.levels().check(level.into())?;
    SEED.check(seed)?;
    let mut composer = Composer {
        level: LEVELS[level as usize - 1],
        theme,
        // Each level and theme has a stream of its own, or one seed would give them all the same last links.
        random: Xoshiro256PlusPlus::seed_from_u64(seed | u64::from(level) << 53 | (theme as u64) << 57),
        insertions: insertions(),
        room: Mask::NONE,
        liftable: [Mask::FIELD; 2],
    };
    loop {
        let finished = if theme.is_drill() { composer.drill_field() } else { composer.finished_field() };
        let Some((field, goal)) = finished else { continue };
        if let Some(puzzle) = composer.lift(&Position::new(field, Vec::new(), Some(goal))) {
            return Ok(puzzle);
        }
    }
}

impl Composer {
    fn below(&mut self, count: u32) -> u32 {
        self.random.next_u32() % count
    }

    fn take_neatest(&mut self, choices: &mut Vec<Field>) -> Option<Field> {
        // In sixteenths, so that ties are few and the leftmost choice has no advantage.
        let rank = |&index: &usize| 16 * looks::flaws(&choices[index]) + self.below(16 * CHANCE / self.level.links.0);
        let neatest = (0..choices.len()).min_by_key(rank)?;
        Some(choices.swap_remove(neatest))
    }
}
