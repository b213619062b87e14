//! What the page needs for a game in progress, beyond `rent_outlook`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::odds::read_faces;
use super::outlook::{HOUSES, read_options, read_players};
use super::page::PLACE;
use super::ring::below;
use super::rules::SQUARE;
use crate::Result;
use crate::bounds::Bounds;
use crate::monopoly::Owner;
use crate::monopoly::exact::forecast::TURNS_AHEAD;
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::owners::advice::{Asking, BuildingAdvice, advice};
use crate::monopoly::owners::edit::{Edit, edited};
use crate::monopoly::owners::estate::{CASH, Estate, Holding};
use crate::monopoly::owners::trade::{Offer, TradeResult, judge};
use crate::wasm::argument::{Argument, NumberArg};
use crate::wasm::reply::{Reply, plain, plain_list};

/// Checks a position, and describes each deed that is owned, in board order.
#[wasm_bindgen]
pub fn page_holdings(#[wasm_bindgen(unchecked_param_type = "Owner[]")] players: &JsValue) -> Reply<Vec<Ts<Holding>>> {
    plain_list(read_estate(players)?.holdings().iter().copied())
}

/// The players after a change to some squares of one set.
#[wasm_bindgen]
pub fn page_edit_deeds(
    #[wasm_bindgen(unchecked_param_type = "Owner[]")] players: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] squares: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "DeedEdit")] edit: &JsValue,
) -> Reply<Vec<Ts<Owner>>> {
    let (estate, squares) = (read_estate(players)?, read_squares(&Argument::new("squares", squares))?);
    let edit = read_edit(&Argument::new("edit", edit), below(estate.players().len()))?;
    plain_list(edited(&estate, &squares, edit)?.players().iter().cloned())
}

/// What the first player can build, and the risk that it leaves. `token.place` is 40 in jail, and left out if it is not known.
#[wasm_bindgen]
pub fn page_building_advice(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_param_type = "Owner[]")] players: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ place?: number, turns: number }")] token: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OutlookOptions")] options: &JsValue,
) -> Reply<Ts<BuildingAdvice>> {
    let (faces, estate, (rules, reserve)) = (read_faces(faces)?, read_estate(players)?, read_options(options)?);
    let token = Argument::new("token", token);
    let token = token.record(&[PLACE.name, TURNS_AHEAD.name])?;
    let place = token.whole(PLACE)?.map(|place| place as u8);
    let turns = token.required(TURNS_AHEAD.name)?.whole(TURNS_AHEAD)? as usize;
    plain(&advice(&estate, faces, rules, &Asking { reserve, place, turns })?)
}

/// What a trade between the first player and another changes, once everyone has built.
#[wasm_bindgen]
pub fn page_trade(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_param_type = "Owner[]")] players: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "TradeOffer")] offer: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OutlookOptions")] options: &JsValue,
) -> Reply<Ts<TradeResult>> {
    let (faces, estate, (rules, reserve)) = (read_faces(faces)?, read_estate(players)?, read_options(options)?);
    let offer = read_offer(&Argument::new("offer", offer), Bounds { min: 1, ..below(estate.players().len()) })?;
    plain(&judge(&estate, faces, rules, &offer, reserve)?)
}

fn read_estate(players: &JsValue) -> Result<Estate> {
    Estate::new(read_players(players)?)
}

fn read_squares(squares: &Argument) -> Result<Vec<u8>> {
    squares.list(SQUARES, |square| square.among(SQUARE))
}

fn read_edit(edit: &Argument, players: Bounds) -> Result<Edit> {
    let edit = edit.record(&["owner", "houses", "mortgaged"])?;
    Ok(match (edit.field("houses")?, edit.flag("mortgaged")?) {
        (Some(houses), _) => Edit::Build(houses.among(HOUSES)?),
        (_, Some(is_on)) => Edit::Mortgage(is_on),
        _ => Edit::Give(edit.field("owner")?.map(|owner| owner.among(players)).transpose()?.map(usize::from)),
    })
}

fn read_offer(offer: &Argument, partners: Bounds) -> Result<Offer> {
    let offer = offer.record(&["partner", "squares", "pay", "get"])?;
    Ok(Offer {
        partner: offer.required("partner")?.among(partners)?.into(),
        squares: read_squares(&offer.required("squares")?)?,
        payments: [offer.required("pay")?.whole(CASH)?, offer.required("get")?.whole(CASH)?],
    })
}
