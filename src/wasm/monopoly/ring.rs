//! The package's export for small boards.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::bounds::Bounds;
use crate::error::Reason;
use crate::monopoly::lesson::ring::{RING_CARDS, RING_DICE, RING_FACES, RING_SQUARES};
use crate::monopoly::lesson::ring_odds::RING_TURNS;
use crate::monopoly::{self, Ring, RingDeck, RingOdds};
use crate::wasm::argument::Argument;
use crate::wasm::reply::{Reply, plain};

/// A small board's matrix, the odds after each turn, and the long run.
#[wasm_bindgen]
pub fn ring_odds(
    #[wasm_bindgen(unchecked_param_type = "Ring")] ring: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RingOptions")] options: &JsValue,
) -> Reply<Ts<RingOdds>> {
    let ring = read_ring(&Argument::new("ring", ring))?;
    let options = Argument::new("options", options);
    let options = options.options(&["start", RING_TURNS.name])?;
    let start = options.field("start")?.map_or(Ok(0), |start| start.among(below(ring.squares.into())))?;
    plain(&monopoly::ring_odds(&ring, start, options.whole(RING_TURNS)?.unwrap_or(0) as u32)?)
}

/// The numbers of this many squares or states.
pub fn below(count: usize) -> Bounds {
    Bounds { name: "square", min: 0, max: count as u64 - 1 }
}

/// The ring is not checked as a whole yet.
pub fn read_ring(ring: &Argument) -> Result<Ring> {
    let ring = ring.record(&["squares", "faces", "dice", "decks"])?;
    let squares = ring.required("squares")?.whole(RING_SQUARES)? as u8;
    let read_decks = |decks: Argument| {
        let decks = decks.items(squares.into(), || decks.refuse(Reason::RepeatedDeck))?;
        decks.iter().map(|deck| read_deck(deck, below(squares.into()))).collect()
    };
    Ok(Ring {
        squares,
        faces: ring.required("faces")?.whole(RING_FACES)? as u8,
        dice: ring.field("dice")?.map_or(Ok(1), |dice| dice.among(RING_DICE))?,
        decks: ring.field("decks")?.map_or(Ok(Vec::new()), read_decks)?,
    })
}

fn read_deck(deck: &Argument, squares: Bounds) -> Result<RingDeck> {
    let deck = deck.record(&["square", "size", "to"])?;
    let (square, size) = (deck.required("square")?.among(squares)?, deck.required("size")?.whole(RING_CARDS)? as u8);
    let to = deck.required("to")?;
    let cards = to.items(size.into(), || to.refuse(Reason::OverfullDeck { size }))?;
    Ok(RingDeck { square, size, to: cards.iter().map(|card| card.among(squares)).collect::<Result<_>>()? })
}
