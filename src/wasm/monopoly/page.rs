//! What the Monopoly tab needs beyond the package's exports.

use bytemuck::Zeroable;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::odds::{BoardSquare, read_faces, read_plan, read_rules};
use super::rules::{SQUARE, cards_for, options_of};
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Wanted;
use crate::monopoly::exact::arrivals::{Traffic, traffic};
use crate::monopoly::exact::exposure::{Exposure, Mark, exposures};
use crate::monopoly::exact::forecast::TURNS_AHEAD;
use crate::monopoly::exact::investment::{Investment, investments};
use crate::monopoly::exact::rent::tariff;
use crate::monopoly::game::board::{BOARD, HOTEL, IN_JAIL, JAIL_FINE, Kind, PropertySet, SQUARES, Square};
use crate::monopoly::game::card::{DECK_SIZE, Pile};
use crate::monopoly::owners::estate::{PLAYERS, STARTING_CASH};
use crate::monopoly::owners::stock::{BANK, Buildings};
use crate::monopoly::simulate::report::{Change, Report, Shares, Tracker, changes};
use crate::monopoly::simulate::run::Part;
use crate::monopoly::simulate::tally::{MIN_GROUPS, MIN_VISITS, Tally};
use crate::wasm::argument::{Argument, BytesArg, MAX_PARTS, NumberArg, part_of, whole};
use crate::wasm::reply::{Reply, plain, plain_list};
use crate::wasm::work_for;

/// Reading the clock costs about as much as a short stretch.
const STRETCHES_BETWEEN_CLOCK_READINGS: usize = 16;
const OPPONENTS: Bounds = Bounds { name: "opponents", min: 1, max: 100 };
pub const PLACE: Bounds = Bounds { name: "place", min: 0, max: IN_JAIL as u64 };
const LEVEL: Bounds = Bounds { name: "level", min: 0, max: 6 };

/// What the page must know of the game.
#[derive(Serialize, Tsify)]
pub struct Board {
    /// The 40, from GO.
    squares: Vec<SquareFacts>,
    /// The cards that Chance may hold.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Card[]")]
    chance: JsValue,
    /// The cards that Community Chest may hold.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Card[]")]
    chest: JsValue,
    /// How many cards a deck has.
    deck_size: usize,
    /// What it costs to leave jail.
    jail_fine: u16,
    /// The buildings that the bank has.
    bank: Buildings,
    /// How many players a game may have.
    players: Bounds,
    /// What each starts with.
    starting_cash: u64,
    /// How many houses a hotel is written as.
    hotel: u8,
    /// The fewest games that give standard errors.
    games_for_errors: u64,
    /// The fewest visits that give standard errors.
    visits_for_errors: u64,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct SquareFacts {
    #[serde(flatten)]
    names: BoardSquare,
    /// What it is.
    kind: Kind,
    /// Its set, if it is a property.
    group: Option<PropertySet>,
    /// The rent at each level; for a utility, the rent a pip.
    rents: Vec<u16>,
}

/// A simulation's settings, checked.
#[derive(Serialize, Tsify)]
pub struct CheckedRun {
    /// The options with the preset applied and nothing left out. A seed is drawn if none was given.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Required<SimulateOptions>")]
    options: JsValue,
    /// Into how many parts the run can usefully be cut, at most.
    max_parts: u64,
}

/// The squares, the cards, and the least that a run needs to have error bars.
#[wasm_bindgen]
pub fn page_board() -> Reply<Ts<Board>> {
    let describe = |square @ &Square { kind, .. }: &Square| SquareFacts {
        names: square.into(),
        kind,
        group: kind.group(),
        rents: tariff(kind),
    };
    plain(&Board {
        squares: BOARD.iter().map(describe).collect(),
        chance: cards_for(Pile::Chance),
        chest: cards_for(Pile::Chest),
        deck_size: DECK_SIZE,
        jail_fine: JAIL_FINE,
        bank: BANK,
        players: PLAYERS,
        starting_cash: STARTING_CASH,
        hotel: HOTEL,
        games_for_errors: MIN_GROUPS,
        visits_for_errors: MIN_VISITS,
    })
}

/// Each square's arrivals, with their sums.
#[wasm_bindgen]
pub fn page_traffic(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply<Vec<Ts<Traffic>>> {
    plain_list(traffic(read_faces(faces)?, read_rules(options)?)?)
}

/// Every whole set at every number of houses, soonest payback first.
#[wasm_bindgen]
pub fn page_investments(
    faces: &NumberArg,
    opponents: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply<Vec<Ts<Investment>>> {
    plain_list(investments(read_faces(faces)?, whole(opponents, OPPONENTS)? as u32, read_rules(options)?)?)
}

/// The chance of landing on the marked squares in the next turns, and the rent to expect. Place 40 is in jail.
#[wasm_bindgen]
pub fn page_exposures(
    faces: &NumberArg,
    place: &NumberArg,
    turns: &NumberArg,
    #[wasm_bindgen(unchecked_param_type = "Mark[]")] marks: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply<Vec<Ts<Exposure>>> {
    let marks = Argument::new("marks", marks).list(SQUARES, read_mark)?;
    let (place, turns) = (whole(place, PLACE)? as u8, whole(turns, TURNS_AHEAD)? as u32);
    plain_list(exposures(read_faces(faces)?, place, turns, read_rules(options)?, &marks)?)
}

fn read_mark(mark: &Argument) -> Result<Mark> {
    let mark = mark.record(&["square", "level"])?;
    Ok(Mark { square: mark.required("square")?.among(SQUARE)?, level: mark.required("level")?.among(LEVEL)? })
}

/// Checks the arguments of `simulate`, and fills in its options, without running it.
#[wasm_bindgen]
pub fn page_plan(
    faces: &NumberArg,
    games: &NumberArg,
    turns: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "SimulateOptions")] options: &JsValue,
) -> Reply<Ts<CheckedRun>> {
    let plan = read_plan(faces, games, turns, options)?;
    plain(&CheckedRun { options: options_of(&plan), max_parts: plan.blocks() })
}

/// Each square's change between two runs, the largest first.
#[wasm_bindgen]
pub fn page_changes(
    #[wasm_bindgen(unchecked_param_type = "Shares")] now: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Shares")] before: &JsValue,
) -> Reply<Vec<Ts<Change>>> {
    plain_list(changes(&read_shares(&Argument::new("now", now))?, &read_shares(&Argument::new("before", before))?))
}

fn read_shares(shares: &Argument) -> Result<Shares> {
    let each_square = |given: Argument| -> Result<Vec<f64>> {
        let shares = given.list(SQUARES, |share| share.amount())?;
        if shares.len() == SQUARES { Ok(shares) } else { Err(given.is_not(Wanted::Other)) }
    };
    let shares = shares.record(&["probabilities", "errors"])?;
    let errors = Some(shares.required("errors")?).filter(|errors| !errors.is_null());
    Ok((each_square(shares.required("probabilities")?)?, errors.map(each_square).transpose()?))
}

/// A simulation whose parts are played elsewhere.
#[wasm_bindgen]
pub struct PageRun(Box<Tracker>);

#[wasm_bindgen]
impl PageRun {
    /// Takes the arguments of `simulate`, seed included.
    #[wasm_bindgen(constructor)]
    pub fn new(
        faces: &NumberArg,
        games: &NumberArg,
        turns: &NumberArg,
        #[wasm_bindgen(unchecked_param_type = "SimulateOptions")] options: &JsValue,
    ) -> Reply<Self> {
        Ok(Self(Box::new(Tracker::new(read_plan(faces, games, turns, options)?)?)))
    }

    /// The exact odds for games of this length and for the long run, and a length at which their orders agree.
    pub fn odds(&self) -> Reply<Ts<Tracker>> {
        plain(&*self.0)
    }

    /// Takes a part's latest `PagePart.tally`, and reports on all the parts together.
    pub fn record(&mut self, part: &NumberArg, tally: &BytesArg) -> Reply<Ts<Report>> {
        let part = whole(part, Bounds { name: "part", min: 0, max: MAX_PARTS - 1 })?;
        let (given, mut tally) = (Argument::new("tally", tally), Tally::zeroed());
        let bytes = given.bytes()?;
        if bytes.len() != size_of::<Tally>() {
            return Err(given.is_not(Wanted::Other).into());
        }
        bytes.copy(0, bytemuck::bytes_of_mut(&mut tally))?;
        plain(&self.0.record(part as usize, tally))
    }
}

/// One worker's part of a simulation.
#[wasm_bindgen]
pub struct PagePart(Box<Part>);

#[wasm_bindgen]
impl PagePart {
    /// Takes the arguments of `simulate`, seed included, and which of how many parts this is, from 0.
    #[wasm_bindgen(constructor)]
    pub fn new(
        faces: &NumberArg,
        games: &NumberArg,
        turns: &NumberArg,
        #[wasm_bindgen(unchecked_param_type = "SimulateOptions")] options: &JsValue,
        part: &NumberArg,
        parts: &NumberArg,
    ) -> Reply<Self> {
        let (part, parts) = part_of(part, parts)?;
        Ok(Self(Box::new(Part::new(read_plan(faces, games, turns, options)?, part, parts))))
    }

    /// Plays for about this long, and tells whether the part is done.
    pub fn advance(&mut self, milliseconds: &NumberArg) -> Reply<bool> {
        Ok(work_for(milliseconds, || (0..STRETCHES_BETWEEN_CLOCK_READINGS).all(|_| self.0.play_stretch()))?)
    }

    /// All that this part has counted so far, for `PageRun.record`.
    pub fn tally(&self) -> Vec<u8> {
        bytemuck::bytes_of(&self.0.tally()).to_vec()
    }
}
