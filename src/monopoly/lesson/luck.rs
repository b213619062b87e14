//! Tokens played throw by throw, and the share of their throws that end on one square.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};
use serde::Serialize;

use super::band::band;
use super::board::{Board, Ending, Move, Pips};
use crate::bounds::Bounds;
use crate::monopoly::exact::long_run::{long_run, traps};

pub const THROWS: Bounds = Bounds { name: "throws", min: 0, max: 100_000 };
/// So many that, at any one throw, about one of them is outside the band.
pub const TOKENS: usize = 20;

/// How one square's share settles, for several tokens.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Luck {
    /// Round numbers of throws, spread along a logarithmic axis.
    stops: Vec<u32>,
    /// For each token, the square's share of its throws at each stop.
    paths: Vec<Vec<f64>>,
    /// The least and greatest share of the middle 95% of all tokens, at each stop as far as that is known.
    band: Vec<[f64; 2]>,
    /// Each square's exact share of throws in the long run.
    long_run: Vec<f64>,
    /// Whether the square's share depends on which trap catches the token, so that tokens do not approach the long run.
    depends_on_trap: bool,
}

/// The first token after some throws.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Journey {
    /// Where it is.
    square: usize,
    /// How many of its throws ended on each square.
    visits: Vec<u32>,
    /// Those as shares, which are all 0 before the first throw.
    shares: Vec<f64>,
    /// Its latest throw.
    last: Option<LastThrow>,
}

#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
struct LastThrow {
    /// The square that it was made from.
    from: usize,
    /// What each die showed.
    dice: Vec<u32>,
    /// The square that they brought the token to, unless it never set out.
    landed: Option<u8>,
    /// What happened there.
    ending: Ending,
}

struct Played {
    from: usize,
    dice: (u32, Option<u32>),
    result: Move,
}

/// The endless throws of one of a seed's tokens. URLs hold seeds, so the way that dice and cards are drawn must not change.
fn play(board: &Board, start: usize, seed: u64, token: usize) -> impl Iterator<Item = Played> {
    let stream = SplitMix64::seed_from_u64(seed).next_u64();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(stream.wrapping_add(token as u64));
    // No number is likelier than another by more than a part in 10^17.
    let mut below = move |count: u32| ((u128::from(random.next_u64()) * u128::from(count)) >> 64) as u32;
    let ((faces, has_second), mut state) = (board.dice(), start);
    std::iter::repeat_with(move || {
        let dice = (1 + below(faces), has_second.then(|| 1 + below(faces)));
        let result = board.play(state, Pips::of(dice.0, dice.1), &mut below);
        Played { from: std::mem::replace(&mut state, result.to), dice, result }
    })
}

/// Every throw up to 20, and then 35 round numbers in each power of ten.
fn stops() -> Vec<u32> {
    let next = |&throws: &u32| {
        let unit = 10_u32.pow(throws.ilog10().saturating_sub(1));
        let step = match throws / unit {
            ..20 => 1,
            20..50 => 2,
            _ => 5,
        };
        Some(throws + step * unit)
    };
    std::iter::successors(Some(1), next).take_while(|&throws| u64::from(throws) <= THROWS.max).collect()
}

/// How many of a token's throws have ended on the square, at each stop.
fn counts(throws: impl Iterator<Item = Played>, square: usize, stops: &[u32]) -> Vec<u32> {
    let (mut hits, mut made, mut count) = (throws.map(|played| Board::square_of(played.result.to) == square), 0, 0);
    let count_to = |&stop: &u32| {
        count += hits.by_ref().take((stop - made) as usize).map(u32::from).sum::<u32>();
        made = stop;
        count
    };
    stops.iter().map(count_to).collect()
}

pub fn luck(board: &Board, start: usize, square: usize, seed: u64) -> Luck {
    let (matrix, stops) = (board.throw_matrix().chances, stops());
    let share = |count: u32, throws: &u32| f64::from(count) / f64::from(*throws);
    let path = |token| {
        let counts = counts(play(board, start, seed, token), square, &stops);
        counts.into_iter().zip(&stops).map(|(count, throws)| share(count, throws)).collect()
    };
    let band = band(&matrix, start, square, &stops).into_iter().zip(&stops);
    let by_state = long_run(&matrix, start);
    let long_run = board.on_squares(by_state.iter().enumerate());
    let reached = traps(&matrix).into_iter().filter(|trap| by_state[trap[0]] > 0.0);
    Luck {
        paths: (0..TOKENS).map(path).collect(),
        band: band.map(|(ends, throws)| ends.map(|count| share(count, throws))).collect(),
        depends_on_trap: reached.count() > 1 && long_run[square] > 0.0,
        long_run,
        stops,
    }
}

pub fn journey(board: &Board, start: usize, seed: u64, throws: u32) -> Journey {
    let mut visits = vec![0; board.squares()];
    let count = |played: &Played| visits[Board::square_of(played.result.to)] += 1;
    let last = play(board, start, seed, 0).take(throws as usize).inspect(count).last();
    Journey {
        square: Board::square_of(last.as_ref().map_or(start, |played| played.result.to)),
        shares: visits.iter().map(|&count| f64::from(count) / f64::from(throws.max(1))).collect(),
        last: last.map(|Played { from, dice: (first, second), result: Move { landed, ending, .. } }| LastThrow {
            from: Board::square_of(from),
            dice: std::iter::once(first).chain(second).collect(),
            landed,
            ending,
        }),
        visits,
    }
}

#[cfg(test)]
mod tests;
