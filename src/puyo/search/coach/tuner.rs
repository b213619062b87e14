//! Derives the coach's weights. `make tune` runs it.
//!
//! Whole games are too slow to learn from, so weights are judged by what one narrow beam finds down a known queue. An
//! evolution strategy improves that on the even patterns, which leaves the odd ones for measuring the result.

use std::thread;

use bytemuck::cast;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::aim::{Aim, Size};
use super::beam::Beam;
use super::form::{Form, Shapes};
use super::options::is_dealt;
use super::weights::{LARGEST, TIDY, Weights};
use crate::puyo::game::pattern::pattern_queue;
use crate::puyo::game::position::Step;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::Mask;

const WEIGHTS: usize = size_of::<Weights>() / size_of::<i32>();
const WIDTH: usize = 10;
const MOVES: usize = 42;
const ENOUGH_POINTS: u32 = 125_000;
const TRIALS_A_ROUND: usize = 400;
/// The aims that the tidy weights must serve, in turn.
const LESSONS: [(u32, Option<Form>); 8] = [
    (10, Some(Form::Gtr)),
    (10, Some(Form::NewGtr)),
    (12, Some(Form::Gtr)),
    (10, Some(Form::NewGtr)),
    (8, Some(Form::Stairs)),
    (8, Some(Form::Sandwich)),
    (8, None),
    (10, None),
];
/// Costs, in moves: for the squared difference between the highest and the lowest column, and for each move before the
/// form is complete.
const TOWER: f64 = 0.7;
const UNBUILT_MOVE: f64 = 0.5;

/// Starts from today's two sets of weights, and prints better ones.
pub fn tune(rounds: usize) {
    climb("LARGEST", LARGEST, rounds, 1.2e-4, |weights, queue, _| best_chain(weights, queue));
    climb("TIDY", TIDY, rounds, 0.4, |weights, queue, trial| -slowness(weights, queue, LESSONS[trial % LESSONS.len()]));
}

fn climb(name: &str, start: Weights, rounds: usize, pace: f64, merit: impl Fn(Weights, &[Step], usize) -> f64 + Sync) {
    let mut weights = cast::<_, [i32; WEIGHTS]>(start).map(f64::from);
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
            (signs, [1.0, -1.0].map(|way| merit(nudged(way), &queue, trial)))
        });
        let pace = pace * (1.0 - 0.8 * round as f64 / rounds as f64) / TRIALS_A_ROUND as f64;
        for (signs, [up, down]) in &trials {
            (0..WEIGHTS).for_each(|index| weights[index] += pace * (up - down) * signs[index] * spreads[index]);
        }
        let mean = trials.iter().map(|(_, [up, down])| up + down).sum::<f64>() / (2 * TRIALS_A_ROUND) as f64;
        println!("{name}, round {round}: {mean:.2}, {:?}", cast::<_, Weights>(weights.map(|weight| weight as i32)));
    }
}

fn queue_of(pattern: u32) -> Vec<Step> {
    pattern_queue(pattern).expect("the number is a pattern's")
}

/// The colors that a queue deals.
pub fn colors_of(queue: &[Step]) -> Vec<Color> {
    Color::ALL.into_iter().filter(|&color| is_dealt(color, queue)).collect()
}

fn best_chain(weights: Weights, queue: &[Step]) -> f64 {
    let mut beam = Beam::new(weights, &colors_of(queue), Aim { size: Size::Points(ENOUGH_POINTS), form: None });
    let (mut nodes, mut best) = (beam.start(Field::default()), 0);
    for &step in &queue[..MOVES] {
        beam.step(&mut nodes, step, WIDTH, &mut |_, fired| best = fired.points.max(best));
    }
    best.min(ENOUGH_POINTS).into()
}

/// The moves until the aim is met, and more for an uneven field and a late form on the way.
fn slowness(weights: Weights, queue: &[Step], (links, form): (u32, Option<Form>)) -> f64 {
    let shapes = form.and_then(Shapes::of);
    let aim = Aim { size: Size::Links(links), form: shapes.as_ref() };
    let mut beam = Beam::new(weights, &colors_of(queue), aim);
    let (mut nodes, mut uneven, mut unbuilt, mut is_met) = (beam.start(Field::default()), Vec::new(), 0, false);
    for &step in &queue[..MOVES] {
        beam.step(&mut nodes, step, WIDTH, &mut |_, fired| is_met |= aim.is_met_by(fired));
        let Some(best) = nodes.iter().max_by_key(|node| node.promise).filter(|_| !is_met) else { break };
        let heights = Mask::COLUMNS.map(|column| (best.field.occupied() & column).count());
        uneven.push(f64::from(heights.iter().max().unwrap_or(&0) - heights.iter().min().unwrap_or(&0)).powi(2));
        unbuilt = best.form.unbuilt_moves;
    }
    let moves = if is_met { uneven.len() + 1 } else { MOVES } as f64;
    moves + TOWER * uneven.iter().sum::<f64>() / uneven.len() as f64 + UNBUILT_MOVE * f64::from(unbuilt)
}

/// Shares the work among the cores, and gives its results in order.
pub fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (threads, work) = (thread::available_parallelism().map_or(1, usize::from), &work);
    let part = move |thread| (count * thread / threads..count * (thread + 1) / threads).map(work).collect::<Vec<_>>();
    thread::scope(|scope| {
        let running: Vec<_> = (0..threads).map(|thread| scope.spawn(move || part(thread))).collect();
        running.into_iter().flat_map(|thread| thread.join().expect("a thread failed")).collect()
    })
}
