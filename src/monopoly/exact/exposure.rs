//! How likely a token is to land on the squares that a player has marked in its next turns, and the rent to expect.

use serde::Serialize;

use super::forecast::Walk;
use super::markov::throw_from_each;
use super::rent::Landings;
use super::states::{State, transition_matrix};
use crate::Result;
use crate::monopoly::game::board::{GO_TO_JAIL, IN_JAIL, JAIL};
use crate::monopoly::game::rules::{Jail, Rules};

/// A square to watch, and its level of rent.
#[derive(Clone, Copy)]
pub struct Mark {
    pub square: u8,
    pub level: u8,
}

/// How likely a token is to land on the marked squares in its next turns, and the rent to expect.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Exposure {
    /// How it leaves jail, if it is there.
    pub way: Option<Jail>,
    /// Where it starts.
    pub square: u8,
    /// For each square, the chance that a throw ends there.
    pub hit: Vec<f64>,
    /// The chance that one ends on any marked square.
    pub any_mark: f64,
    /// The rent to expect on those, in dollars.
    pub rent: f64,
}

/// A token in jail or on Go to Jail has two exposures, for paying and for waiting. Any other has one.
pub fn exposures(faces: u32, place: u8, turns: u32, rules: Rules, marks: &[Mark]) -> Result<Vec<Exposure>> {
    let (start, ways) = ways_on(faces, place, rules)?;
    ways.into_iter().map(|rules| exposure(faces, start, turns, rules, marks)).collect()
}

/// The state of a token in this place, and the rules by which it may go on: from jail, by paying or by waiting.
pub fn ways_on(faces: u32, place: u8, rules: Rules) -> Result<(State, Vec<Rules>)> {
    let is_in_jail = place == IN_JAIL || (place == GO_TO_JAIL && rules.go_to_jail);
    // Under rules that never jail anybody, the token is only visiting.
    let jailed = is_in_jail && transition_matrix(faces, rules)?.states.iter().any(|state| state.jailed);
    let start = State { square: if is_in_jail { JAIL } else { place }, jailed, ..State::default() };
    let paying = Rules { jail: Jail::Pay, ..rules };
    let waiting = Rules { jail: Jail::Wait, jail_ends_turn: true, ..rules };
    Ok((start, if jailed { vec![paying, waiting] } else { vec![rules] }))
}

fn exposure(faces: u32, start: State, turns: u32, rules: Rules, marks: &[Mark]) -> Result<Exposure> {
    let targets: Vec<u8> = marks.iter().map(|mark| mark.square).collect();
    let walk = Walk::new(faces, start, turns, &rules)?;
    let odds = walk.forecast(&targets);
    let mut landings = Landings::new();
    throw_from_each(&walk.throws, faces, &rules, |outcome| landings.add(outcome));
    let rent_on = |mark: &Mark| landings.income(mark.square.into(), faces).get(usize::from(mark.level)).copied();
    Ok(Exposure {
        way: start.jailed.then_some(rules.jail),
        square: start.square,
        any_mark: odds.hit_targets[turns as usize - 1],
        hit: odds.hit,
        rent: marks.iter().filter_map(rent_on).fold(0.0, |sum, rent| sum + rent),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::monopoly::game::card::Deck;

    const ORANGES: [Mark; 3] =
        [Mark { square: 16, level: 4 }, Mark { square: 18, level: 4 }, Mark { square: 19, level: 4 }];

    #[test]
    fn a_token_in_jail_or_sent_there_may_pay_or_wait() {
        for place in [IN_JAIL, GO_TO_JAIL] {
            let ways = exposures(6, place, 1, Rules::EULER, &ORANGES).unwrap();
            let starts: Vec<_> = ways.iter().map(|each| (each.way, each.square)).collect();
            assert_eq!(starts, [(Some(Jail::Pay), JAIL), (Some(Jail::Wait), JAIL)]);
            // Two doubles reach St. James and Tennessee, and a third draws "back 3" to New York.
            assert!((ways[1].rent - (1100.0 / 36.0 + 600.0 / 576.0)).abs() < 1e-12);
        }
    }

    #[test]
    fn where_nobody_is_jailed_there_is_one_way_on() {
        let none = Deck::new(&[]).ok();
        let ring = Rules { go_to_jail: false, three_doubles: false, chance: none, chest: none, ..Rules::OFFICIAL };
        let ways = exposures(6, IN_JAIL, 1, ring, &[]).unwrap();
        assert_eq!(ways.iter().map(|each| (each.way, each.rent)).collect::<Vec<_>>(), [(None, 0.0)]);
    }
}
