//! What one player can build, what each way adds, and the risk that it leaves.

use serde::Serialize;

use super::building::{Scheme, best_within, schemes};
use super::edit::built;
use super::estate::{Deed, Estate, Owner};
use super::outlook::Incomes;
use super::risk::{RentThreat, threat};
use super::sets::house_price;
use super::shortage::is_bank_enough;
use crate::Result;
use crate::monopoly::game::board::HOTEL;
use crate::monopoly::game::rules::Rules;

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
    /// The players once it is built.
    after: Vec<Owner>,
    /// With the others' houses as they stand, for the cash that each step within reach leaves.
    threat: RentThreat,
    /// The same once the others have built with all their cash, if they can build.
    later_threat: Option<RentThreat>,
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
    /// Whether the bank has the houses that its hotels must replace.
    is_bank_enough: bool,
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
    let (mut schemes, cash) = (schemes(estate, &incomes, ME), estate.players()[ME].cash);
    schemes.truncate(best_within(&schemes, cash) + 2);
    let budget = cash.saturating_sub(asking.reserve);
    let chosen = best_within(&schemes, budget);

    let lefts: Vec<u64> = schemes.iter().map_while(|scheme| cash.checked_sub(scheme.cost.into())).collect();
    let threat_in = |estate: &Estate| threat(estate, ME, faces, rules, asking.place, asking.turns, &lefts);
    let later = Some(once_others_build(estate, &incomes)?).filter(|later| later.players() != estate.players());
    let step = |Scheme { cost, gain, build }: &Scheme| BuildingStep {
        cost: *cost,
        left: cash as i64 - i64::from(*cost),
        gain: gain * estate.opponents(),
        build: build.clone(),
        is_bank_enough: is_bank_enough(estate, build),
    };
    let work = |&Deed { square, houses: to, .. }: &Deed| {
        let (from, price) = (estate.houses_on(square), house_price(square).unwrap_or(0));
        let gain = (incomes.with_houses(square, to) - incomes.with_houses(square, from)) * estate.opponents();
        StreetWork { square, from, to, price, cost: price * u32::from(to - from), gain }
    };
    let Scheme { cost, build, .. } = &schemes[chosen];
    Ok(BuildingAdvice {
        steps: schemes.iter().map(step).collect(),
        budget,
        chosen,
        obstacle: (schemes.len() == 1).then(|| obstacle(estate)),
        works: build.iter().map(work).collect(),
        after: built(estate, ME, build, *cost),
        threat: threat_in(estate)?,
        later_threat: later.as_ref().map(threat_in).transpose()?,
    })
}

/// Each opponent in turn spends all that they usefully can, so that together they keep within the bank's stock.
fn once_others_build(estate: &Estate, incomes: &Incomes) -> Result<Estate> {
    (ME + 1..estate.players().len()).try_fold(estate.clone(), |estate, player| {
        let schemes = schemes(&estate, incomes, player);
        let Scheme { cost, build, .. } = &schemes[best_within(&schemes, estate.players()[player].cash)];
        Estate::new(built(&estate, player, build, *cost))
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
        let risks: Vec<f64> = advice.threat.risks.concat();
        assert!(matches!(risks[..], [0.0, one, same, all] if 0.0 < one && one == same && same < all), "{risks:?}");
    }

    #[test]
    fn the_others_may_build_too_whatever_the_reserve() {
        let later = |theirs| advised(&[(100, "1"), theirs], 500).later_threat.map(|threat| threat.risks);
        assert_eq!(later((450, "6 8 9")), Some(advised(&[(100, "1"), (0, "6x3 8x3 9x3")], 0).threat.risks));
        assert_eq!(later((49, "6 8 9")), None);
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
