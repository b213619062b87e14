//! The chain's states and its matrix, as a textbook would set them out.

use serde::Serialize;

use super::long_run::{among, reach};
use super::markov::{throw_matrix, token_of};
use crate::Result;
use crate::error::Reason;
use crate::monopoly::game::board::{GO_TO_JAIL, IN_JAIL, JAIL, SQUARES};
use crate::monopoly::game::rules::{Jail, Rules};
use crate::monopoly::game::token::{FREE_FAILURES, MOST_DOUBLES, Token};

/// Where a token is between two throws. The default is on GO, before a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct State {
    /// From 0 at GO.
    pub square: u8,
    /// Locked up on square 10, rather than just visiting.
    pub jailed: bool,
    /// Doubles so far in this turn, 0 to 2.
    pub doubles: u8,
    /// Throws failed in jail so far, 0 to 2.
    pub failures: u8,
}

/// The Markov chain, in which one step is one throw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Transitions {
    /// Those that can be reached from GO, by doubles and then in board order, with the jailed last.
    pub states: Vec<State>,
    /// The chance of going from each of them to each.
    pub matrix: Vec<Vec<f64>>,
}

impl State {
    /// Refuses a state that these rules do not have.
    pub(crate) fn token(self, rules: &Rules) -> Result<Token> {
        let Self { square, jailed, doubles, failures } = self;
        if usize::from(square) >= SQUARES || (square == GO_TO_JAIL && rules.go_to_jail) {
            Err(Reason::NoPlaceToStand.of("start.square"))
        } else if jailed && square != JAIL {
            Err(Reason::JailedElsewhere.of("start.jailed"))
        } else if doubles > if jailed && rules.jail_ends_turn { 0 } else { MOST_DOUBLES } {
            Err(Reason::ImpossibleDoubles.of("start.doubles"))
        } else if failures > if jailed && rules.jail == Jail::Wait { FREE_FAILURES } else { 0 } {
            Err(Reason::ImpossibleFailures.of("start.failures"))
        } else {
            Ok(Token { place: if jailed { IN_JAIL } else { square }, doubles, failures })
        }
    }

    pub(crate) fn of(token: Token) -> Self {
        let Token { place, doubles, failures } = token;
        Self { square: token.square(), jailed: place == IN_JAIL, doubles, failures }
    }
}

/// The transition matrix, with every card drawn independently.
///
/// # Errors
///
/// `faces` must be 1 to 100, and the [`Rules`] consistent.
///
/// ```
/// use chainlab::monopoly::{Rules, transition_matrix};
///
/// assert_eq!(transition_matrix(6, Rules::OFFICIAL)?.states.len(), 118);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn transition_matrix(faces: u32, rules: Rules) -> Result<Transitions> {
    rules.check(faces)?;
    let whole = throw_matrix(faces, &rules);
    let reached = &reach(&whole)[0];
    Ok(Transitions {
        states: reached.iter().map(|&state| State::of(token_of(state))).collect(),
        matrix: among(&whole, reached),
    })
}
