//! Trains the evaluation by self-play. `make tune` runs it.
//!
//! Each round adds some matches. The end of each line that was chosen should then predict what the evaluation said later
//! in that match, and at last who won. That is TD(λ), as in Tesauro's TD-Gammon.

use std::collections::VecDeque;

use bytemuck::Zeroable;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::evaluation::{Evaluation, TRAINED, UNITS, stakes};
use super::features::Features;
use super::sparring::{Record, spar};
use crate::puyo::search::coach::tuner::in_parallel;

const MATCHES_A_ROUND: usize = 200;
/// With fewer matches than the first, it would learn their luck. With more than the second, it would learn from stale play.
const MATCHES_USED: [usize; 2] = [1200, 7000];
const LAMBDA: f32 = 0.92;
/// A lead shrinks by this much with each move, so that an early win is worth more than a late one.
const DISCOUNT: f32 = 0.998;
const BATCH: usize = 128;
const MOST_BATCHES: usize = 5000;
const RATE: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.02;

/// Features, and the chance that they should be given.
type Sample<'a> = (&'a Features, f32);

/// Starts from the trained evaluation, and gives the bytes of a better one.
pub fn train(rounds: usize) -> Vec<u8> {
    let (mut evaluation, mut random, mut records) = (*TRAINED, SplitMix64::seed_from_u64(0), VecDeque::new());
    for round in 0..rounds {
        let seed = random.next_u64();
        let played = in_parallel(MATCHES_A_ROUND, |each| spar(seed ^ each as u64, &evaluation));
        let fresh: Vec<_> = played.iter().flat_map(|record| samples(record, &evaluation)).collect();
        let squares: f32 = fresh.iter().map(|(features, target)| (evaluation.chance(features) - target).powi(2)).sum();
        println!("Opponent, round {round}: a mean squared error of {:.4} on new matches", squares / fresh.len() as f32);

        records.extend(played);
        records.drain(..records.len().saturating_sub(MATCHES_USED[1]));
        if records.len() >= MATCHES_USED[0] {
            let all: Vec<_> = records.iter().flat_map(|record| samples(record, &evaluation)).collect();
            fit(&mut evaluation, &all, &mut random);
        }
    }
    evaluation.to_bytes()
}

/// Works back from the end of the match, keeping the first side's lead over an even chance.
fn samples<'a>(record: &'a Record, evaluation: &Evaluation) -> Vec<Sample<'a>> {
    let mut lead = record.result - 0.5;
    let sample = |(side, features): &'a (usize, Features)| {
        let sign = if *side == 0 { 1.0 } else { -1.0 };
        let target = 0.5 + sign * lead;
        lead = DISCOUNT * (LAMBDA * lead + (1.0 - LAMBDA) * sign * (evaluation.chance(features) - 0.5));
        (features, target)
    };
    record.endings.iter().rev().map(sample).collect()
}

/// Adam, at a rate that rises briefly and then falls to nothing.
fn fit(evaluation: &mut Evaluation, samples: &[Sample], random: &mut SplitMix64) {
    let mut moments = vec![[0.0_f32; 2]; evaluation.weights().len()];
    let batches = MOST_BATCHES.min(2 * samples.len() / BATCH);
    for batch in 0..batches {
        let mut slopes = Evaluation::zeroed();
        (0..BATCH)
            .for_each(|_| add_slopes(&mut slopes, evaluation, samples[random.next_u32() as usize % samples.len()]));
        let rate = RATE * (batch as f32 / 100.0).min(1.0) * (1.0 - batch as f32 / batches as f32);
        for ((weight, &mut slope), [mean, square]) in
            evaluation.weights().iter_mut().zip(slopes.weights()).zip(&mut moments)
        {
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight);
        }
    }
}

/// Adds the slope of one sample's cross-entropy, roughly, for each weight.
fn add_slopes(slopes: &mut Evaluation, evaluation: &Evaluation, (features, target): Sample) {
    let add = |sums: &mut [f32; UNITS], terms: &[f32; UNITS], by: f32| {
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * by);
    };
    let units = evaluation.units(features);
    let chance = evaluation.chance_from(&units);
    let error = (chance - target) * stakes(chance);
    let errors = std::array::from_fn(|unit| if units[unit] > 0.0 { error * evaluation.outputs[unit] } else { 0.0 });
    add(&mut slopes.outputs, &units, error);
    add(&mut slopes.biases, &errors, 1.0);
    slopes.inputs.iter_mut().zip(features).for_each(|(sums, &feature)| add(sums, &errors, feature));
}
