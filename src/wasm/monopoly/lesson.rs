//! What the Markov chain question needs beyond the package's exports.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::ring::{below, read_ring};
use super::rules::with_rules;
use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::monopoly::game::rules::FACES;
use crate::monopoly::lesson::board::Board;
use crate::monopoly::lesson::entries::{Entries, Entry, Table};
use crate::monopoly::lesson::luck::{Journey, Luck, THROWS, journey, luck};
use crate::monopoly::lesson::ring::{RING_CARDS, RING_DICE, RING_FACES, RING_SQUARES};
use crate::monopoly::lesson::spread::{Spread, spread};
use crate::wasm::argument::{Argument, NumberArg, whole};
use crate::wasm::reply::{Reply, plain};

const TURNS: Bounds = Bounds { name: "turns", min: 0, max: 60 };
const POWER: Bounds = Bounds { name: "power", min: 1, ..TURNS };

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "LessonBoard")]
    pub type BoardArg;
}

/// The range of each number that the question lets the user choose.
#[derive(Serialize, Tsify)]
pub struct LessonLimits {
    /// Of a ring.
    squares: Bounds,
    /// Of a ring.
    dice: Bounds,
    /// Of a ring's dice.
    faces: Bounds,
    /// In a ring's deck.
    cards: Bounds,
    /// For which the odds spread.
    turns: Bounds,
    /// Of the matrix.
    power: Bounds,
    /// Of a token.
    throws: Bounds,
}

/// The limits of a ring, and of what is asked about a board.
#[wasm_bindgen]
pub fn page_lesson_limits() -> Reply<Ts<LessonLimits>> {
    let (squares, dice, faces, cards) = (RING_SQUARES, RING_DICE, RING_FACES, RING_CARDS);
    plain(&LessonLimits { squares, dice, faces, cards, turns: TURNS, power: POWER, throws: THROWS })
}

/// The odds at the start and after each turn, from one square or two.
#[wasm_bindgen]
pub fn page_spread(
    board: &BoardArg,
    start: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] second: &JsValue,
) -> Reply<Ts<Spread>> {
    let board = read_board(board)?;
    let second = (!second.is_undefined()).then(|| read_index("second", second, board.squares())).transpose()?;
    plain(&spread(&board, read_index("start", start, board.squares())?, second, TURNS.max as usize))
}

/// A power of the matrix of one throw.
#[wasm_bindgen]
pub fn page_entries(board: &BoardArg, power: &NumberArg) -> Reply<Ts<Entries>> {
    plain(&Table::new(read_board(board)?).entries(whole(power, POWER)? as u32))
}

/// How the entry of `page_entries` in this row and column arises.
#[wasm_bindgen]
pub fn page_entry(board: &BoardArg, power: &NumberArg, from: &NumberArg, to: &NumberArg) -> Reply<Ts<Entry>> {
    let table = Table::new(read_board(board)?);
    let (from, to) = (read_index("from", from, table.size())?, read_index("to", to, table.size())?);
    plain(&table.entry(whole(power, POWER)? as u32, from, to))
}

/// One square's running share, for each of a seed's tokens.
#[wasm_bindgen]
pub fn page_luck(board: &BoardArg, start: &NumberArg, square: &NumberArg, seed: &NumberArg) -> Reply<Ts<Luck>> {
    let board = read_board(board)?;
    let (start, square) =
        (read_index("start", start, board.squares())?, read_index("square", square, board.squares())?);
    plain(&luck(&board, start, square, whole(seed, SEED)?))
}

/// The first of those tokens, after this many throws.
#[wasm_bindgen]
pub fn page_journey(board: &BoardArg, start: &NumberArg, seed: &NumberArg, throws: &NumberArg) -> Reply<Ts<Journey>> {
    let board = read_board(board)?;
    let start = read_index("start", start, board.squares())?;
    plain(&journey(&board, start, whole(seed, SEED)?, whole(throws, THROWS)? as u32))
}

fn read_index(name: &'static str, index: &JsValue, count: usize) -> Result<usize> {
    Argument::new(name, index).among(below(count)).map(usize::from)
}

fn read_board(board: &JsValue) -> Result<Board> {
    let board = Argument::new("board", board);
    let board = board.record(&["ring", "faces", "rules"])?;
    if let Some(ring) = board.field("ring")? {
        let ring = read_ring(&ring)?;
        return ring.check().map(|()| Board::Ring(ring));
    }
    Board::real(board.required("faces")?.whole(FACES)? as u32, with_rules(&board.required("rules")?, &[])?.1)
}
