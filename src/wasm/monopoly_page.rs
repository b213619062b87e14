//! What the Monopoly tab needs beyond the package's exports.

use bytemuck::Zeroable;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::argument::{Argument, part_of};
use super::monopoly::{DECKS, JAILS, PRESETS, UNITS, read_faces, read_plan, read_rules};
use super::reply::{Reply, plain};
use super::work_for;
use crate::error::refusal;
use crate::monopoly::exact::rent::investments;
use crate::monopoly::game::board::{BOARD, Group, Kind, Square};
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

#[derive(Serialize)]
struct PagePlan {
    options: FullOptions,
    max_parts: u64,
}

#[derive(Serialize)]
struct FullOptions {
    rules: &'static str,
    jail: &'static str,
    jail_ends_turn: bool,
    three_doubles: bool,
    back3_draws: bool,
    freeing_double_rolls_again: bool,
    unit: &'static str,
    decks: &'static str,
    seed: u64,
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
    let options = FullOptions {
        // The presets differ in this switch alone.
        rules: PRESETS[usize::from(plan.rules.jail_ends_turn)].0,
        jail: JAILS[plan.rules.jail as usize].0,
        jail_ends_turn: plan.rules.jail_ends_turn,
        three_doubles: plan.rules.three_doubles,
        back3_draws: plan.rules.back3_draws,
        freeing_double_rolls_again: plan.rules.freeing_double_rolls_again,
        unit: UNITS[plan.rules.unit as usize].0,
        decks: DECKS[plan.decks as usize].0,
        seed: plan.seed,
    };
    plain(&PagePlan { options, max_parts: plan.blocks() })
}

/// Merges the latest tally of each part of a run.
#[wasm_bindgen(unchecked_return_type = "PageSummary")]
pub fn page_summarize(#[wasm_bindgen(unchecked_param_type = "Uint8Array[]")] tallies: &JsValue) -> Reply {
    let mut merged = Tally::zeroed();
    for tally in Argument::new("tallies", tallies).items(4096, &|| refusal!(Limit, "tallies may be at most 4096."))? {
        let bytes = tally.bytes()?;
        if bytes.len() != size_of::<Tally>() {
            return Err(tally.is_not("what PageShare.tally returned").into());
        }
        let mut part = Tally::zeroed();
        bytes.copy(0, bytemuck::bytes_of_mut(&mut part))?;
        merged.merge(&part);
    }
    plain(&merged.summary())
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

    /// All that this part has counted so far, for `page_summarize`.
    pub fn tally(&self) -> Vec<u8> {
        bytemuck::bytes_of(&self.0.tally()).to_vec()
    }
}
