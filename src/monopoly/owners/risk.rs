//! The rents that a player may meet in the next turns, and the chance of one that is more than their cash.

use serde::Serialize;

use super::estate::{Estate, Holding};
use crate::Result;
use crate::monopoly::exact::exposure::ways_on;
use crate::monopoly::exact::forecast::chances_by_turn;
use crate::monopoly::exact::markov::{Outcome, STATES, long_run_starts, state_of, throw_from_each};
use crate::monopoly::exact::matrix::certainly;
use crate::monopoly::exact::rent::rents_due;
use crate::monopoly::game::rules::Rules;

/// What the other players' deeds can cost.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RentThreat {
    /// There is none if they can charge nothing.
    largest: Option<LargestRent>,
    /// For each sum, the chance of meeting a rent above it. From jail there are two: for paying, and for waiting.
    pub risks: Vec<Vec<f64>>,
}

/// The most that one landing can cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct LargestRent {
    /// Where it is owed.
    square: u8,
    /// With the highest throw, or a card that doubles it, if those can happen.
    rent: u32,
}

/// A token that is about to move among the other players' deeds.
struct Journey {
    /// The distribution that it starts from.
    start: Vec<f64>,
    moves: Vec<Move>,
}

/// One way for a throw to go from a state, with the rent that it costs.
struct Move {
    from: usize,
    to: usize,
    chance: f64,
    square: u8,
    rent: u32,
}

/// The threat to a player with each of these sums, in the next `turns` turns from `place`.
pub fn threat(
    estate: &Estate,
    player: usize,
    faces: u32,
    rules: Rules,
    place: Option<u8>,
    turns: usize,
    sums: &[u64],
) -> Result<RentThreat> {
    let journeys = journeys(estate, player, faces, rules, place)?;
    let by_way: Vec<Vec<f64>> = journeys.iter().map(|journey| journey.chances_of_more_than(sums, turns)).collect();
    Ok(RentThreat {
        largest: journeys.iter().filter_map(Journey::largest_rent).max_by_key(|largest| largest.rent),
        risks: (0..sums.len()).map(|sum| by_way.iter().map(|chances| chances[sum]).collect()).collect(),
    })
}

/// A token in jail has two journeys, for paying and for waiting. One whose place is not known starts by the long-run odds.
fn journeys(estate: &Estate, player: usize, faces: u32, rules: Rules, place: Option<u8>) -> Result<Vec<Journey>> {
    let journey = |start, rules| Journey { start, moves: moves(estate, player, faces, &rules) };
    let Some(place) = place else { return Ok(vec![journey(long_run_starts(faces, &rules), rules)]) };
    let (start, ways) = ways_on(faces, place, rules)?;
    let from_start = |rules: Rules| Ok(journey(certainly(state_of(start.token(&rules)?), STATES), rules));
    ways.into_iter().map(from_start).collect()
}

fn moves(estate: &Estate, player: usize, faces: u32, rules: &Rules) -> Vec<Move> {
    let mut moves = Vec::new();
    throw_from_each(&[1.0; STATES], faces, rules, |outcome: &Outcome| {
        let (from, to, square) = (state_of(outcome.from), state_of(outcome.token), outcome.token.square());
        let charges = |holding: &Holding| holding.owner != player && !holding.mortgaged;
        let rents = match estate.holding(square).filter(charges) {
            Some(holding) => rents_due(outcome, holding.level, faces),
            None => vec![(0, 1.0)],
        };
        moves.extend(rents.into_iter().map(|(rent, share)| Move {
            from,
            to,
            chance: outcome.rate * share,
            square,
            rent,
        }));
    });
    moves
}

impl Journey {
    /// The chance of meeting a rent above `cash` within this many turns.
    fn chance_of_more_than(&self, cash: u64, turns: usize) -> f64 {
        let mut matrix = vec![vec![0.0; STATES + 1]; STATES];
        for step in &self.moves {
            matrix[step.from][if u64::from(step.rent) > cash { STATES } else { step.to }] += step.chance;
        }
        chances_by_turn(matrix, &self.start, turns)[turns - 1]
    }

    /// The same for each of these sums. Neighbors that pay the same rents share one answer.
    fn chances_of_more_than(&self, sums: &[u64], turns: usize) -> Vec<f64> {
        let pay_alike = |one: &u64, other: &u64| {
            self.moves.iter().all(|step| (u64::from(step.rent) > *one) == (u64::from(step.rent) > *other))
        };
        sums.chunk_by(pay_alike)
            .flat_map(|alike| vec![self.chance_of_more_than(alike[0], turns); alike.len()])
            .collect()
    }

    /// The largest rent that the token can ever meet, in any number of turns.
    fn largest_rent(&self) -> Option<LargestRent> {
        let mut is_reached: Vec<bool> = (0..STATES).map(|state| self.start.get(state) > Some(&0.0)).collect();
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for step in &self.moves {
                if is_reached[step.from] && !is_reached[step.to] {
                    (is_reached[step.to], is_growing) = (true, true);
                }
            }
        }
        let owed = self.moves.iter().filter(|step| is_reached[step.from] && step.rent > 0);
        owed.max_by_key(|step| (step.rent, step.square))
            .map(|step| LargestRent { square: step.square, rent: step.rent })
    }
}

#[cfg(test)]
mod tests;
