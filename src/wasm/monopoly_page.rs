//! What the Monopoly tab needs beyond the package's exports.

use bytemuck::Zeroable;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::argument::{Argument, MAX_PARTS, part_of, whole};
use super::monopoly::{read_faces, read_plan, read_rules};
use super::reply::{Reply, plain, set};
use super::rules::options_of;
use super::work_for;
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Wanted;
use crate::monopoly::exact::investment::investments;
use crate::monopoly::game::board::{BOARD, Group, Kind, SQUARES, Square};
use crate::monopoly::simulate::report::{Shares, Tracker, changes};
use crate::monopoly::simulate::run::Share;
use crate::monopoly::simulate::tally::Tally;

/// Reading the clock costs about as much as a short stretch.
const STRETCHES_BETWEEN_CLOCK_READINGS: usize = 16;

#[derive(Serialize)]
struct PageSquare {
    code: &'static str,
    us_name: &'static str,
    uk_name: &'static str,
    kind: &'static str,
    group: Option<Group>,
}

/// The 40 squares from GO.
#[wasm_bindgen(unchecked_return_type = "PageSquare[]")]
pub fn page_board() -> Reply {
    let describe = |&Square { code, us_name, uk_name, kind }: &Square| PageSquare {
        code,
        us_name,
        uk_name,
        group: kind.group(),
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
    plain(&BOARD.iter().map(describe).collect::<Vec<_>>())
}

/// Every whole group at every number of houses.
#[wasm_bindgen(unchecked_return_type = "PageInvestment[]")]
pub fn page_investments(
    #[wasm_bindgen(unchecked_param_type = "number")] faces: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Rules")] options: &JsValue,
) -> Reply {
    plain(&investments(read_faces(faces)?, read_rules(options)?)?)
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
    let each_square = |list: Argument| -> Result<Vec<f64>> {
        let items = list.items(SQUARES, &|| list.is_not(Wanted::Other))?;
        let shares: Vec<f64> = items.iter().map(Argument::amount).collect::<Result<_>>()?;
        if shares.len() == SQUARES { Ok(shares) } else { Err(list.is_not(Wanted::Other)) }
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

    /// The exact odds for games of this length, and for the long run.
    #[wasm_bindgen(unchecked_return_type = "{ exact: Odds, long_run: Odds }")]
    pub fn odds(&self) -> Reply {
        plain(&self.0)
    }

    /// Takes a part's latest `PageShare.tally`, and reports on all the parts together.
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
pub struct PageShare(Box<Share>);

#[wasm_bindgen]
impl PageShare {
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
        Ok(Self(Box::new(Share::new(read_plan(faces, games, turns, options)?, part, parts))))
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
