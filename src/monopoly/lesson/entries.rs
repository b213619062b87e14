//! The matrix and its powers as a slide shows them, and how each entry arises.

use std::collections::BTreeMap;

use num_integer::gcd;
use serde::Serialize;

use super::board::{Board, Ending, Pips};
use super::ways::ThrowMatrix;
use crate::monopoly::exact::long_run::{among, reach};
use crate::monopoly::exact::matrix::{Matrix, certainly, power, steps_from};
use crate::monopoly::exact::states::State;

/// Up to this denominator, rounding error is far below one part, so a chance still tells its numerator.
const LARGEST_KNOWN_DENOMINATOR: u64 = 1 << 42;
/// A power's fractions get longer with each throw. Past this, decimals are easier to read.
const LARGEST_READABLE_DENOMINATOR: u64 = 9999;
/// A larger ring's matrix is a picture.
const MOST_SQUARES_IN_FIGURES: usize = 12;

/// A probability.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Chance {
    /// From 0 to 1.
    value: f64,
    /// Its numerator and denominator in lowest terms, if they are worth reading.
    fraction: Option<[u64; 2]>,
}

/// The matrix of some number of throws.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Entries {
    /// Every square of a ring, or the real board's states that can be reached from GO.
    states: Vec<State>,
    /// The chance of going from each to each.
    chances: Vec<Vec<f64>>,
    /// The chance of going from each to each square.
    by_square: Vec<Vec<f64>>,
    /// If the matrix is small enough to be read, `chances` with fractions. Either all have one or none has.
    figures: Option<Vec<Vec<Chance>>>,
}

/// One entry, as a sum.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Entry {
    /// The sum.
    chance: Chance,
    /// For one throw, its terms.
    ways: Vec<Way>,
    /// For more throws, its terms, the largest first.
    routes: Vec<Route>,
}

/// Throws that reach a state in the same way.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
struct Way {
    /// The totals of the dice.
    totals: Vec<u32>,
    /// Whether they must be doubles or must not be, where that matters.
    is_double: Option<bool>,
    /// The square that they bring the token to, unless it never sets out.
    landed: Option<u8>,
    /// What happens there.
    ending: Ending,
    /// The chance of those throws.
    dice: Chance,
    /// The chance that the cards then agree, which is 1 if none is drawn.
    cards: Chance,
    /// The product of the two.
    chance: Chance,
}

/// The paths whose last throw is made from one state.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct Route {
    /// That state's row.
    through: usize,
    /// The chance of being there before the last throw.
    before: Chance,
    /// The chance that the last throw goes on to the entry's column.
    last: Chance,
    /// The product of the two.
    chance: Chance,
}

/// A board's matrix, over the states that are shown.
pub struct Table {
    board: Board,
    states: Vec<usize>,
    chances: Matrix,
    denominator: u64,
}

impl Chance {
    fn ratio(part: u64, whole: u64) -> Self {
        let divisor = gcd(part, whole);
        Self { value: part as f64 / whole as f64, fraction: Some([part / divisor, whole / divisor]) }
    }
}

impl Table {
    pub fn new(board: Board) -> Self {
        let ThrowMatrix { chances, denominator } = board.throw_matrix();
        let states = if let Board::Ring(_) = board { (0..board.states()).collect() } else { reach(&chances).remove(0) };
        Self { chances: among(&chances, &states), board, states, denominator }
    }

    pub fn size(&self) -> usize {
        self.states.len()
    }

    pub fn entries(&self, throws: u32) -> Entries {
        let chances = power(&self.chances, throws);
        let figures = (self.board.squares() <= MOST_SQUARES_IN_FIGURES).then(|| {
            let has_fractions = chances.iter().flatten().all(|&value| self.chance(value, throws).fraction.is_some());
            let figure =
                |&value| if has_fractions { self.chance(value, throws) } else { Chance { value, fraction: None } };
            chances.iter().map(|row| row.iter().map(figure).collect()).collect()
        });
        let on_squares = |row: &Vec<f64>| self.board.on_squares(self.states.iter().copied().zip(row));
        let states = self.states.iter().map(|&state| Board::state(state)).collect();
        Entries { states, by_square: chances.iter().map(on_squares).collect(), chances, figures }
    }

    pub fn entry(&self, throws: u32, from: usize, to: usize) -> Entry {
        let before =
            steps_from(certainly(from, self.size()), &self.chances).nth(throws as usize - 1).unwrap_or_default();
        let route = |(through, (&before, row)): (usize, (&f64, &Vec<f64>))| Route {
            through,
            before: self.chance(before, throws - 1),
            last: self.chance(row[to], 1),
            chance: self.chance(before * row[to], throws),
        };
        let mut routes: Vec<_> = before.iter().zip(&self.chances).enumerate().map(route).collect();
        routes.retain(|route| route.chance.value > 0.0);
        routes.sort_by(|one, other| other.chance.value.total_cmp(&one.chance.value));
        let chance = self.chance(routes.iter().fold(0.0, |sum, route| sum + route.chance.value), throws);
        match throws {
            1 => Entry { chance, ways: self.ways(self.states[from], self.states[to]), routes: Vec::new() },
            _ => Entry { chance, ways: Vec::new(), routes },
        }
    }

    /// The chance of something that takes this many throws.
    fn chance(&self, value: f64, throws: u32) -> Chance {
        let whole = self.denominator.checked_pow(throws).filter(|&whole| whole <= LARGEST_KNOWN_DENOMINATOR);
        let fraction = whole.and_then(|whole| Chance::ratio((value * whole as f64).round() as u64, whole).fraction);
        let is_readable = |&[_, denominator]: &[u64; 2]| throws == 1 || denominator <= LARGEST_READABLE_DENOMINATOR;
        Chance { value, fraction: fraction.filter(is_readable) }
    }

    fn ways(&self, from: usize, to: usize) -> Vec<Way> {
        let throws = self.board.throws();
        let mut groups = BTreeMap::<_, BTreeMap<Pips, u64>>::new();
        for &pips in throws.keys() {
            self.board.for_each_draw(from, pips, |played, cards| {
                if played.to == to {
                    *groups.entry((played.ending, played.landed)).or_default().entry(pips).or_default() += cards;
                }
            });
        }
        let (all_throws, all_cards) = (throws.values().sum(), self.board.card_parts());
        let way = |((ending, landed), group): (_, BTreeMap<Pips, u64>)| {
            let count: u64 = group.keys().map(|pips| throws[pips]).sum();
            let parts: u64 = group.iter().map(|(pips, cards)| throws[pips] * cards).sum();
            let mut totals: Vec<u32> = group.keys().map(|pips| pips.total).collect();
            totals.dedup();
            let left_out = throws.keys().find(|pips| totals.contains(&pips.total) && !group.contains_key(pips));
            Way {
                is_double: left_out.map(|pips| !pips.is_double),
                dice: Chance::ratio(count, all_throws),
                cards: Chance::ratio(parts, count * all_cards),
                chance: Chance::ratio(parts, all_throws * all_cards),
                totals,
                landed,
                ending,
            }
        };
        groups.into_iter().map(way).collect()
    }
}

#[cfg(test)]
mod tests;
