//! The package's export for a game in progress.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::odds::read_faces;
use super::rules::{SQUARE, with_rules};
use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::monopoly::game::board::HOTEL;
use crate::monopoly::owners::estate::{CASH, PLAYERS};
use crate::monopoly::{self, Deed, Owner, RentOutlook, Rules};
use crate::wasm::argument::{Argument, NumberArg};
use crate::wasm::reply::{Reply, plain};

pub const HOUSES: Bounds = Bounds { name: "houses", min: 0, max: HOTEL as u64 };
const RESERVE: Bounds = Bounds { name: "reserve", ..CASH };
/// More than there are for sale, so that the engine can name the square that is repeated. A longer list is refused unread.
const DEEDS: Bounds = Bounds { name: "deeds.length", min: 0, max: 1000 };

/// Each player's expected rent a round, and the way to build that earns each the most. There are 2 to 8 players.
#[wasm_bindgen]
pub fn rent_outlook(
    faces: &NumberArg,
    #[wasm_bindgen(unchecked_param_type = "Owner[]")] players: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OutlookOptions")] options: &JsValue,
) -> Reply<Ts<RentOutlook>> {
    let (faces, players, (rules, reserve)) = (read_faces(faces)?, read_players(players)?, read_options(options)?);
    plain(&monopoly::rent_outlook(faces, &players, rules, reserve)?)
}

/// The rules and the reserve.
pub fn read_options(options: &JsValue) -> Result<(Rules, u64)> {
    let options = Argument::new("options", options);
    let (options, rules) = with_rules(&options, &[RESERVE.name])?;
    Ok((rules, options.whole(RESERVE)?.unwrap_or(0)))
}

/// The position is not checked as a whole yet.
pub fn read_players(players: &JsValue) -> Result<Vec<Owner>> {
    Argument::new("players", players).items_within(PLAYERS)?.iter().map(read_owner).collect()
}

fn read_owner(owner: &Argument) -> Result<Owner> {
    let owner = owner.record(&["cash", "deeds"])?;
    let cash = owner.required("cash")?.whole(CASH)?;
    Ok(Owner {
        cash,
        deeds: owner.required("deeds")?.items_within(DEEDS)?.iter().map(read_deed).collect::<Result<_>>()?,
    })
}

fn read_deed(deed: &Argument) -> Result<Deed> {
    let deed = deed.record(&["square", "houses", "mortgaged"])?;
    let square = deed.required("square")?.among(SQUARE)?;
    let read_houses = |houses: Argument| {
        let is_too_many = houses.number().is_ok_and(|houses| houses > HOTEL.into());
        if is_too_many { Err(houses.refuse(Reason::MoreThanAHotel { square })) } else { houses.among(HOUSES) }
    };
    Ok(Deed {
        square,
        houses: deed.field("houses")?.map_or(Ok(0), read_houses)?,
        mortgaged: deed.flag("mortgaged")?.unwrap_or(false),
    })
}
