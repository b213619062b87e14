//! A token's distribution as it spreads from GO and forgets where it began.

use serde::Serialize;

use super::forecast::{Walk, on_squares};
use super::markov::certainly;
use super::odds::exact_odds;
use super::states::State;
use crate::Result;
use crate::monopoly::game::rules::{Rules, Unit};

/// A token's distribution over the squares, as it spreads from GO.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Spread {
    /// At the start, and after each turn.
    shares: Vec<Vec<f64>>,
    /// For each of those, the total variation distance from the long run.
    distances: Vec<f64>,
    /// Where turns end in the long run.
    long_run: Vec<f64>,
}

pub fn spread(faces: u32, turns: u32, rules: Rules) -> Result<Spread> {
    let ends = Walk::new(faces, State::default(), turns, &rules)?.ends;
    let long_run = exact_odds(faces, None, Rules { unit: Unit::Turn, ..rules })?.probabilities;
    let shares: Vec<_> = [certainly(0)].iter().chain(&ends).map(|end| on_squares(end)).collect();
    let distance =
        |now: &Vec<f64>| now.iter().zip(&long_run).map(|(now, limit)| (now - limit).abs()).sum::<f64>() / 2.0;
    Ok(Spread { distances: shares.iter().map(distance).collect(), shares, long_run })
}
