//! Derives the coach's weights, and measures its strength. `make tune` runs it.
//!
//! Whole games are too slow to learn from. So the weights are judged by what the coach needs them for: the best chain
//! that one narrow beam finds down a known queue. An evolution strategy climbs that, on even patterns; odd ones report.

use std::thread;

use bytemuck::cast;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::CoachOptions;
use super::beam::{Beam, Node};
use super::judge::Judge;
use super::outlook::{Question, Reach, ranked};
use super::review::review;
use super::weights::{TUNED, Weights};
use crate::puyo::game::pattern::pattern_queue;
use crate::puyo::game::play::play_position;
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;

const WEIGHTS: usize = size_of::<Weights>() / size_of::<i32>();
const WIDTH: usize = 10;
const MOVES: usize = 42;
const ENOUGH_POINTS: u32 = 125_000;
const TRIALS_A_ROUND: usize = 400;
const GAME_MOVES: usize = 50;

#[derive(Default)]
struct Outcome {
    pattern: u32,
    /// The points of the best chain.
    best: u32,
    is_dead: bool,
    /// Those reviewed, and those faulted.
    moves: [usize; 2],
}

/// Starts from today's weights, and prints better ones.
pub fn tune(rounds: usize) {
    let mut weights = cast::<_, [i32; WEIGHTS]>(TUNED).map(f64::from);
    for round in 0..rounds {
        // The first weight sets the scale, and stays.
        let spreads: [f64; WEIGHTS] =
            std::array::from_fn(|index| if index == 0 { 0.0 } else { 25.0 + 0.25 * weights[index].abs() });
        let trials = in_parallel(TRIALS_A_ROUND, |trial| {
            let mut random = SplitMix64::seed_from_u64((round * TRIALS_A_ROUND + trial) as u64);
            let signs = [(); WEIGHTS].map(|()| if random.next_u32() & 1 == 0 { 1.0 } else { -1.0 });
            let queue = queue_of(2 + 2 * (random.next_u32() >> 17));
            let nudged = |way: f64| {
                cast(std::array::from_fn::<_, WEIGHTS, _>(|index| {
                    (weights[index] + way * signs[index] * spreads[index]) as i32
                }))
            };
            (signs, [1.0, -1.0].map(|way| best_chain(nudged(way), &queue)))
        });
        let pace = 1.2e-4 * (1.0 - 0.8 * round as f64 / rounds as f64) / TRIALS_A_ROUND as f64;
        for (signs, [up, down]) in &trials {
            (0..WEIGHTS).for_each(|index| weights[index] += pace * (up - down) * signs[index] * spreads[index]);
        }
        let mean = trials.iter().map(|(_, [up, down])| up + down).sum::<f64>() / (2 * TRIALS_A_ROUND) as f64;
        println!("round {round}: {mean:.0} points, {:?}", cast::<_, Weights>(weights.map(|weight| weight as i32)));
    }
}

/// Plays games with two pairs known, each to its first chain of 80,000 points or to move 50, and reviews a tenth of them.
pub fn measure(games: usize) {
    let games = in_parallel(games, |game| play(1 + (1306 * game % 65_536) as u32, game % 10 == 0));
    let count = |least: u32| games.iter().filter(|game| game.best >= least).count();
    let deaths = games.iter().filter(|game| game.is_dead).count();
    println!(
        "Of {} games, {} reach 80,000 and {} reach 100,000; {deaths} die.",
        games.len(),
        count(80_000),
        count(100_000)
    );
    let short: Vec<_> = games.iter().filter(|game| game.best < 80_000).map(|game| (game.pattern, game.best)).collect();
    println!("Short of 80,000, by pattern: {short:?}");
    let [reviewed, faulted] = [0, 1].map(|index| games.iter().map(|game| game.moves[index]).sum::<usize>());
    println!("Imagining other futures, its review faults {faulted} of its own {reviewed} moves.");
}

fn queue_of(pattern: u32) -> Vec<Step> {
    pattern_queue(pattern).expect("the number is a pattern's")
}

fn colors_of(queue: &[Step]) -> Vec<Color> {
    Color::ALL
        .into_iter()
        .filter(|color| queue.iter().any(|step| matches!(step, Step::Pair(pair, _) if pair.contains(color))))
        .collect()
}

fn best_chain(weights: Weights, queue: &[Step]) -> f64 {
    let mut beam = Beam::new(Judge::new(weights, &colors_of(queue)));
    let (mut nodes, mut best) = (vec![Node::start(Field::default())], 0);
    for &step in &queue[..MOVES] {
        beam.step(&mut nodes, step, WIDTH, &mut |_, points| best = points.max(best));
    }
    best.min(ENOUGH_POINTS).into()
}

fn play(pattern: u32, is_reviewed: bool) -> Outcome {
    let queue = queue_of(pattern);
    let options = CoachOptions { colors: colors_of(&queue), ..CoachOptions::default() };
    let (mut field, mut outcome) = (Field::default(), Outcome { pattern, ..Outcome::default() });
    for known in queue.windows(2).take(GAME_MOVES) {
        let question = Question { field, known, colors: &options.colors, target: options.target };
        let reach = Reach::new(&field, options.effort);
        let Some(best) = ranked(&question, &reach).first().map(|outlook| outlook.first) else {
            return Outcome { is_dead: true, ..outcome };
        };
        if is_reviewed {
            outcome.moves[0] += 1;
            outcome.moves[1] +=
                usize::from(review(&question, best, &Reach { seed: reach.seed + 1, ..reach }).is_some());
        }
        let played =
            play_position(&Position::new(field, vec![known[0].placed(best)], None)).expect("the move is sound");
        (field, outcome.best) = (played.field, played.moves[0].score.max(outcome.best));
        if outcome.best >= 80_000 {
            break;
        }
    }
    outcome
}

fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (threads, work) = (thread::available_parallelism().map_or(1, usize::from), &work);
    thread::scope(|scope| {
        let share = |thread| {
            scope
                .spawn(move || (count * thread / threads..count * (thread + 1) / threads).map(work).collect::<Vec<_>>())
        };
        (0..threads)
            .map(share)
            .collect::<Vec<_>>()
            .into_iter()
            .flat_map(|share| share.join().expect("a thread failed"))
            .collect()
    })
}
