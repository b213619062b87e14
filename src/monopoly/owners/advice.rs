//! What one player can build, what each way adds, and the risk that it leaves.

use serde::Serialize;

use super::building::{Scheme, best_within, schemes};
use super::edit::built;
use super::estate::{Deed, Estate, Owner};
use super::outlook::Incomes;
use super::risk::{LargestRent, journeys};
use super::sets::house_price;
use super::shortage::is_bank_enough;
use crate::Result;
use crate::monopoly::game::board::HOTEL;
use crate::monopoly::game::rules::{Jail, Rules};

/// The player who asks.
pub const ME: usize = 0;

/// What the advice depends on, besides the position.
pub struct Asking {
    pub reserve: u64,
    /// Where the token stands, if that is known.
    pub place: Option<u8>,
    pub turns: usize,
}

/// What the first player should build.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BuildingAdvice {
    /// Each way to build that earns more than every cheaper one, from building nothing to the first that the cash does not reach.
    steps: Vec<BuildingStep>,
    /// The cash less the reserve.
    budget: u64,
    /// The place among the steps of the best that the budget pays for.
    chosen: usize,
    /// Why there is no step but the first, if there is none.
    obstacle: Option<Obstacle>,
    /// Each street of the chosen step.
    works: Vec<StreetWork>,
    /// Whether the bank has the houses that its hotels must replace.
    is_bank_enough: bool,
    /// The players once it is built.
    after: Vec<Owner>,
    /// The most that the others can charge, with their houses as they stand.
    largest_rent: Option<LargestRent>,
    /// How the token leaves jail, for each of a step's risks.
    ways: Vec<Option<Jail>>,
}

#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct BuildingStep {
    /// What it costs.
    cost: u32,
    /// The cash that it leaves, below 0 if it is out of reach.
    left: i64,
    /// The rent that it adds a round.
    gain: f64,
    /// The deeds that change.
    build: Vec<Deed>,
    /// For each way on, the chance of meeting a rent above `left`. A step that is out of reach has none.
    risks: Vec<f64>,
}

#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct StreetWork {
    /// The street.
    square: u8,
    /// Its houses now.
    from: u8,
    /// Its houses afterwards.
    to: u8,
    /// What each costs.
    price: u32,
    /// What they all cost.
    cost: u32,
    /// The rent that they add a round.
    gain: f64,
}

/// Why no cash could add any rent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum Obstacle {
    NoSet,
    Mortgage,
    AllBuilt,
    /// The bank has run out, or nobody ever lands there.
    NothingGains,
}

pub fn advice(estate: &Estate, faces: u32, rules: Rules, asking: &Asking) -> Result<BuildingAdvice> {
    let incomes = Incomes::new(faces, rules)?;
    let journeys = journeys(estate, ME, faces, rules, asking.place)?;
    let (mut schemes, cash) = (schemes(estate, &incomes, ME), estate.players()[ME].cash);
    schemes.truncate(best_within(&schemes, cash) + 2);
    let budget = cash.saturating_sub(asking.reserve);
    let chosen = best_within(&schemes, budget);

    let lefts: Vec<u64> = schemes.iter().map_while(|scheme| cash.checked_sub(scheme.cost.into())).collect();
    let risks: Vec<Vec<f64>> =
        journeys.iter().map(|journey| journey.chances_of_more_than(&lefts, asking.turns)).collect();
    let step = |(index, Scheme { cost, gain, build }): (usize, &Scheme)| BuildingStep {
        cost: *cost,
        left: cash as i64 - i64::from(*cost),
        gain: gain * estate.opponents(),
        build: build.clone(),
        risks: risks.iter().filter_map(|of_way| of_way.get(index).copied()).collect(),
    };
    let work = |&Deed { square, houses: to, .. }: &Deed| {
        let (from, price) = (estate.houses_on(square), house_price(square).unwrap_or(0));
        let gain = (incomes.with_houses(square, to) - incomes.with_houses(square, from)) * estate.opponents();
        StreetWork { square, from, to, price, cost: price * u32::from(to - from), gain }
    };
    let Scheme { cost, build, .. } = &schemes[chosen];
    Ok(BuildingAdvice {
        steps: schemes.iter().enumerate().map(step).collect(),
        budget,
        chosen,
        obstacle: (schemes.len() == 1).then(|| obstacle(estate)),
        works: build.iter().map(work).collect(),
        is_bank_enough: is_bank_enough(estate, build),
        after: built(estate, ME, build, *cost),
        largest_rent: journeys.iter().filter_map(|journey| journey.largest_rent()).max_by_key(|largest| largest.rent),
        ways: journeys.iter().map(|journey| journey.way).collect(),
    })
}

fn obstacle(estate: &Estate) -> Obstacle {
    let streets = estate.held_by(ME).filter(|holding| holding.is_set_whole && house_price(holding.square).is_some());
    if streets.clone().any(|street| street.takes_houses && street.houses < HOTEL) {
        Obstacle::NothingGains
    } else if streets.clone().any(|street| !street.takes_houses) {
        Obstacle::Mortgage
    } else if streets.count() > 0 {
        Obstacle::AllBuilt
    } else {
        Obstacle::NoSet
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{deeds, estate};
    use super::*;

    fn advised(players: &[(u64, &str)], reserve: u64) -> BuildingAdvice {
        advice(&estate(players), 6, Rules::OFFICIAL, &Asking { reserve, place: Some(0), turns: 3 }).unwrap()
    }

    #[test]
    fn the_steps_end_with_the_first_that_is_out_of_reach() {
        let advice = advised(&[(350, "16 18 19"), (0, "6x2 8x2 9x3"), (0, "")], 100);
        let lefts: Vec<i64> = advice.steps.iter().map(|step| step.left).collect();
        assert_eq!((lefts, advice.chosen), (vec![350, 250, 150, 50, -50], 2));
        assert_eq!((advice.after[ME].cash, &advice.after[ME].deeds), (150, &deeds("16 18x1 19x1")));
        let gain: f64 = advice.works.iter().map(|work| work.gain).sum();
        assert!((gain - advice.steps[2].gain).abs() < 1e-12);

        // The rents are 90, 90 and 300.
        let risks: Vec<f64> = advice.steps.iter().flat_map(|step| step.risks.clone()).collect();
        assert!(matches!(risks[..], [0.0, one, same, all] if 0.0 < one && one == same && same < all), "{risks:?}");
    }

    #[test]
    fn a_player_who_cannot_build_is_told_why() {
        for (mine, theirs, expected) in [
            ("16 18 5 15 25 35", "19", Some(Obstacle::NoSet)),
            ("1x5 3x5 37m 39", "", Some(Obstacle::Mortgage)),
            ("1x5 3x5 39m", "", Some(Obstacle::AllBuilt)),
            ("1x4 3x4", "6x5 8x5 9x5 11x5 13x5 14x5 16x5 18x5 19x5 21x5 23x5 24x5", Some(Obstacle::NothingGains)),
            ("1 3", "", None),
        ] {
            assert_eq!(advised(&[(0, mine), (0, theirs)], 0).obstacle, expected, "{mine}");
        }
    }
}
