//! Monopoly as a Markov chain: one token, no money, two dice (Project Euler problem 84).
//!
//! [`simulate()`] plays it, [`exact_odds`] solves it, and [`rent_table`] prices the answer.
//! [`arrivals()`], [`odds_from`] and [`transition_matrix`] look inside the chain.
//! [`rent_outlook`] tells the players of a game what they earn and what to build.
//! [`ring_odds`] solves the small boards that courses start with.
//! [`diagnose_counts`] tells what is wrong with another program's answer.
//!
//! ```
//! use chainlab::monopoly::{Decks, Rules, exact_odds, simulate};
//!
//! let simulated = simulate(6, 1000, 300, Rules::EULER, Decks::Cycled, 84)?;
//! let exact = exact_odds(6, Some(300), Rules::EULER)?;
//! assert!((simulated.probabilities[10] - exact.probabilities[10]).abs() < 0.002);
//! # Ok::<(), chainlab::Error>(())
//! ```

pub(crate) mod check;
pub(crate) mod exact;
pub(crate) mod game;
pub(crate) mod lesson;
pub(crate) mod owners;
pub(crate) mod simulate;

pub use check::counts::Counts;
pub use check::diagnosis::{Cause, Diagnosis, Verdict, diagnose_counts};
pub use check::mistakes::MistakeKind;
pub use exact::arrivals::{Arrivals, arrivals};
pub use exact::forecast::{Forecast, odds_from};
pub use exact::odds::{Odds, exact_odds};
pub use exact::rent::{Rent, rent_table};
pub use exact::states::{State, Transitions, transition_matrix};
pub use game::card::{Card, Deck, Edition};
pub use game::rules::{Decks, Jail, Rules, Unit};
pub use lesson::ring::{Ring, RingDeck};
pub use lesson::ring_odds::{RingOdds, ring_odds};
pub use owners::estate::{Deed, Owner};
pub use owners::outlook::{OwnerOutlook, RentOutlook, rent_outlook};
pub use simulate::tally::Simulation;
pub use simulate::whole::simulate;
