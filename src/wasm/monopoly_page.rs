//! What the Monopoly tab needs beyond the package's exports.

use bytemuck::Zeroable;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::argument::{Argument, MAX_PARTS, part_of, whole};
use super::monopoly::{read_faces, read_plan, read_rules};
use super::reply::{Reply, plain, set};
use super::rules::{SQUARE, cards_for, options_of};
use super::work_for;
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Wanted;
use crate::monopoly::exact::arrivals::traffic;
use crate::monopoly::exact::exposure::{Mark, exposures};
use crate::monopoly::exact::forecast::TURNS_AHEAD;
use crate::monopoly::exact::investment::investments;
use crate::monopoly::exact::rent::tariff;
use crate::monopoly::exact::spread::spread;
use crate::monopoly::game::board::{BOARD, Group, IN_JAIL, JAIL_FINE, Kind, SQUARES, Square};
use crate::monopoly::game::card::{DECK_SIZE, Pile};
use crate::monopoly::simulate::report::{Shares, Tracker, changes};
use crate::monopoly::simulate::run::Part;
use crate::monopoly::simulate::tally::{MIN_GROUPS, MIN_VISITS, Tally};

/// Reading the clock costs about as much as a short stretch.
const STRETCHES_BETWEEN_CLOCK_READINGS: usize = 16;
const OPPONENTS: Bounds = Bounds { name: "opponents", min: 1, max: 100 };
const PLACE: Bounds = Bounds { name: "place", min: 0, max: IN_JAIL as u64 };
const LEVEL: Bounds = Bounds { name: "level", min: 0, max: 6 };

#[derive(Serialize)]
struct PageSquare {
    code: &'static str,
    us_name: &'static str,
    uk_name: &'static str,
    kind: &'static str,
    group: Option<Group>,
    rents: Vec<u16>,
}

/// The squares, the cards, and the least that a run needs to have error bars.
#[wasm_bindgen(unchecked_return_type = "PageBoard")]
pub fn page_board() -> Reply {
    let describe = |&Square { code, us_name, uk_name, kind }: &Square| PageSquare {
        code,
        us_name,
        uk_name,
        group: kind.group(),
        rents: tariff(kind),
        kind: match kind {
            Kind::Go => "go",
            Kind::Jail => "jail",
            Kind::FreeParking => "free_parking",
            Kind::GoToJail => "go_to_jail",
            Kind::Tax => "tax",
            Kind::Chance => "chance",
            Kind::Chest => "chest",
            Kind::Railroad => "railroad",
            Kind::Utility => "utility",
            Kind::Street(_) => "street",
        },
    };
    let board = js_sys::Object::new().into();
    set(&board, "squares", plain(&BOARD.iter().map(describe).collect::<Vec<_>>())?);
    Pile::ALL.into_iter().for_each(|pile| set(&board, pile.name(), cards_for(pile)));
    set(&board, "deck_size", DECK_SIZE.into());
    set(&board, "jail_fine", JAIL_FINE.into());
    set(&board, "games_for_errors", (MIN_GROUPS as f64).into());
    set(&board, "visits_for_errors", (MIN_VISITS as f64).into());
    Ok(board)
}

/// Each square's arrivals, with their sums.
#[wasm_bindgen(unchecked_return_type = "PageTraffic[]")]
pub fn page_traffic(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply {
    plain(&traffic(read_faces(faces)?, read_rules(options)?)?)
}

/// Every whole set at every number of houses, soonest payback first.
#[wasm_bindgen(unchecked_return_type = "PageInvestment[]")]
pub fn page_investments(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] opponents: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply {
    plain(&investments(read_faces(faces)?, whole(opponents, OPPONENTS)? as u32, read_rules(options)?)?)
}

/// The chance of landing on the marked squares in the next turns, and the rent to expect. Place 40 is in jail.
#[wasm_bindgen(unchecked_return_type = "PageExposure[]")]
pub fn page_exposures(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] place: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] turns: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "PageMark[]")] marks: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply {
    let marks = Argument::new("marks", marks).list(SQUARES, read_mark)?;
    let (place, turns) = (whole(place, PLACE)? as u8, whole(turns, TURNS_AHEAD)? as u32);
    plain(&exposures(read_faces(faces)?, place, turns, read_rules(options)?, &marks)?)
}

fn read_mark(mark: &Argument) -> Result<Mark> {
    let mark = mark.record(&["square", "level"])?;
    Ok(Mark { square: mark.required("square")?.among(SQUARE)?, level: mark.required("level")?.among(LEVEL)? })
}

/// The distribution on GO, and after each of these turns.
#[wasm_bindgen(unchecked_return_type = "PageSpread")]
pub fn page_spread(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] turns: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply {
    plain(&spread(read_faces(faces)?, whole(turns, TURNS_AHEAD)? as u32, read_rules(options)?)?)
}

/// Checks the arguments of `simulate`, and fills in its options, without running it.
#[wasm_bindgen(unchecked_return_type = "PagePlan")]
pub fn page_plan(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] games: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] turns: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SimulateOptions")] options: &JsValue,
) -> Reply {
    let plan = read_plan(faces, games, turns, options)?;
    let reply = js_sys::Object::new().into();
    set(&reply, "options", options_of(&plan));
    set(&reply, "max_parts", (plan.blocks() as f64).into());
    Ok(reply)
}

/// Each square's change between two runs, the largest first.
#[wasm_bindgen(unchecked_return_type = "PageChange[]")]
pub fn page_changes(
    #[wasm_bindgen(unchecked_param_type = "PageShares")] now: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "PageShares")] before: &JsValue,
) -> Reply {
    plain(&changes(&read_shares(&Argument::new("now", now))?, &read_shares(&Argument::new("before", before))?))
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
        #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] games: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] turns: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "SimulateOptions")] options: &JsValue,
    ) -> Reply<Self> {
        Ok(Self(Box::new(Tracker::new(read_plan(faces, games, turns, options)?)?)))
    }

    /// The exact odds for games of this length and for the long run, and a length at which their orders agree.
    #[wasm_bindgen(
        unchecked_return_type = "{ exact: Odds, long_run: Odds, turns_needed: number | null, ends_in_tie: boolean }"
    )]
    pub fn odds(&self) -> Reply {
        plain(&self.0)
    }

    /// Takes a part's latest `PagePart.tally`, and reports on all the parts together.
    #[wasm_bindgen(unchecked_return_type = "PageReport")]
    pub fn record(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] part: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] tally: &JsValue,
    ) -> Reply {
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
        #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] games: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] turns: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "SimulateOptions")] options: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] part: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] parts: &JsValue,
    ) -> Reply<Self> {
        let (part, parts) = part_of(part, parts)?;
        Ok(Self(Box::new(Part::new(read_plan(faces, games, turns, options)?, part, parts))))
    }

    /// Plays for about this long, and tells whether the part is done.
    pub fn advance(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: &JsValue) -> Reply<bool> {
        Ok(work_for(milliseconds, || (0..STRETCHES_BETWEEN_CLOCK_READINGS).all(|_| self.0.play_stretch()))?)
    }

    /// All that this part has counted so far, for `PageRun.record`.
    pub fn tally(&self) -> Vec<u8> {
        bytemuck::bytes_of(&self.0.tally()).to_vec()
    }
}
