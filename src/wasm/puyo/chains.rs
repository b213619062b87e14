//! The package's exports for chains, positions and puzzles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::position::{self, GridArg, PositionArg};
use crate::Result;
use crate::puyo::kernel::batch::{self, GRID_BYTES};
use crate::puyo::search::compose::LEVEL;
use crate::puyo::search::generate::{CHAINS, COLORS};
use crate::puyo::search::solve::{MAX_NODES, MAX_SOLUTIONS};
use crate::puyo::search::trigger::MAX_ADDED;
use crate::puyo::{
    self, Chain, Field, Format, Goal, Playthrough, Position, Puzzle, SearchLimits, Solutions, Step, Theme, Trigger,
};
use crate::wasm::argument::{Argument, BytesArg, NumberArg, TextArg, only_flag, only_whole, whole};
use crate::wasm::reply::{Reply, plain, plain_list};

/// A batch is copied in this many grids at a time, so that wasm memory does not grow with it.
const GRIDS_A_COPY: usize = 1024;
const DEFAULT_MAX_ADDED: u64 = 2;
const DEFAULT_COLORS: u64 = 4;

/// A generated chain.
#[derive(Serialize, Tsify)]
pub struct GeneratedChain {
    /// The 13 rows of a settled field that fires it.
    rows: Field,
    /// The seed that gives this field again.
    seed: u64,
}

/// A generated puzzle.
#[derive(Serialize, Tsify)]
pub struct GeneratedPuzzle {
    /// A settled field in which nothing pops, pairs without placements, and a goal.
    #[tsify(type = "Required<Position>")]
    position: PlainPosition,
    /// Its only solution, which places every pair.
    solution: Vec<Step>,
    /// The seed that gives this puzzle again.
    seed: u64,
}

/// A field, with what is to be played on it.
#[derive(Serialize, Tsify)]
pub struct PlainPosition {
    /// The field's rows, top first.
    rows: Field,
    /// Up to 1,000 steps. It may be empty.
    queue: Vec<Step>,
    /// Makes the position a puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Goal>,
}

/// A position as it was read.
#[derive(Serialize, Tsify)]
pub struct ReadPosition {
    /// The format that the text had.
    format: Format,
    #[serde(flatten)]
    position: PlainPosition,
}

impl From<Position> for PlainPosition {
    fn from(Position { field, queue, goal }: Position) -> Self {
        Self { rows: field, queue, goal }
    }
}

/// The number of links that a grid fires, as Baekjoon problem 11559 asks.
#[wasm_bindgen]
pub fn count_chains(
    grid: &GridArg,
    #[wasm_bindgen(unchecked_optional_param_type = "ChainOptions")] options: &JsValue,
) -> Reply<u32> {
    Ok(puyo::count_chains(read_start(grid, options)?))
}

/// The number of links of each grid: 72 upper-case ASCII cells a grid, and at most 1,000,000 grids.
#[wasm_bindgen]
pub fn count_chains_batch(cells: &BytesArg) -> Reply<Vec<u8>> {
    let cells = Argument::new("cells", cells).bytes()?;
    // An array whose buffer is detached has length 0. This refuses it, or it would pass for an empty batch.
    cells.copy(0, &mut [])?;
    let mut counts = vec![0; batch::grids_in(cells.len())?];
    let mut buffer = vec![0; GRID_BYTES * GRIDS_A_COPY.min(counts.len())];
    for (piece, counts) in counts.chunks_mut(GRIDS_A_COPY).enumerate() {
        let (offset, buffer) = (piece * GRIDS_A_COPY * GRID_BYTES, &mut buffer[..counts.len() * GRID_BYTES]);
        cells.copy(offset, buffer)?;
        batch::count_into(counts, buffer, offset)?;
    }
    Ok(counts)
}

/// A grid's chain, with each link's groups, score and rows.
#[wasm_bindgen]
pub fn resolve_chain(
    grid: &GridArg,
    #[wasm_bindgen(unchecked_optional_param_type = "ChainOptions")] options: &JsValue,
) -> Reply<Ts<Chain>> {
    plain(&puyo::resolve_chain(read_start(grid, options)?))
}

/// The best 50 ways to fire the settled field: longest chain first, then fewest puyo, then highest score.
#[wasm_bindgen]
pub fn find_triggers(
    grid: &GridArg,
    #[wasm_bindgen(unchecked_optional_param_type = "TriggerOptions")] options: &JsValue,
) -> Reply<Vec<Ts<Trigger>>> {
    let field = position::read_grid(&Argument::new("grid", grid))?;
    let max_added = only_whole(options, MAX_ADDED)?;
    plain_list(puyo::find_triggers(field, max_added.unwrap_or(DEFAULT_MAX_ADDED) as u32)?)
}

/// A settled field that fires exactly this many links, 1 to 19. Up to 17 it fits 12 rows.
#[wasm_bindgen]
pub fn generate_chain(
    chains: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: &JsValue,
) -> Reply<Ts<GeneratedChain>> {
    let chains = whole(chains, CHAINS)?;
    let options = Argument::new("options", options);
    let options = options.options(&[COLORS.name, "seed"])?;
    let (colors, seed) = (options.whole(COLORS)?.unwrap_or(DEFAULT_COLORS), options.seed()?);
    plain(&GeneratedChain { rows: puyo::generate_chain(chains as u32, colors as u32, seed)?, seed })
}

/// A puzzle of level 1 to 10 that has exactly one solution.
#[wasm_bindgen]
pub fn generate_puzzle(
    level: &NumberArg,
    #[wasm_bindgen(unchecked_optional_param_type = "PuzzleOptions")] options: &JsValue,
) -> Reply<Ts<GeneratedPuzzle>> {
    let level = whole(level, LEVEL)?;
    let options = Argument::new("options", options);
    let options = options.options(&["theme", "seed"])?;
    let (theme, seed) = (options.choice("theme", &Theme::NAMED)?.unwrap_or_default(), options.seed()?);
    let Puzzle { position, solution } = puyo::generate_puzzle(level as u32, theme, seed)?;
    plain(&GeneratedPuzzle { position: position.into(), solution, seed })
}

/// Reads grid text, or a URL from chainlab, Puyo Nexus, puyop, Ishikawa, pon2, rensim or mattulwan.
#[wasm_bindgen]
pub fn read_position(text: &TextArg) -> Reply<Ts<ReadPosition>> {
    let text = Argument::new("text", text).text()?;
    let (mut position, format) = puyo::read_position(&text).map_err(|error| error.blaming("text"))?;
    if format == Format::Text {
        position = position::with_rest_of_json(position.field, &text)?;
    }
    plain(&ReadPosition { format, position: position.into() })
}

/// Writes a position, and throws `unsupported` rather than lose any of it. `"chainlab"` gives a URL fragment.
#[wasm_bindgen]
pub fn write_position(
    position: &PositionArg,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &JsValue,
) -> Reply<String> {
    let position = position::read_position(position)?;
    Ok(puyo::write_position(&position, Argument::new("format", format).choice(&Format::NAMED)?)?)
}

/// Plays the queue until a step solves, kills, is unreachable or has no placement.
#[wasm_bindgen]
pub fn play_position(
    position: &PositionArg,
    #[wasm_bindgen(unchecked_optional_param_type = "PlayOptions")] options: &JsValue,
) -> Reply<Ts<Playthrough>> {
    let played = puyo::play_position(&position::read_position(position)?)?;
    let has_bonus = only_flag(options, "all_clear_bonus")?;
    plain(&if has_bonus == Some(true) { played.with_all_clear_bonus() } else { played })
}

/// Every way to place the queue that meets the goal.
#[wasm_bindgen]
pub fn solve_puzzle(
    position: &PositionArg,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: &JsValue,
) -> Reply<Ts<Solutions>> {
    let position = position::read_position(position)?;
    let options = Argument::new("options", options);
    let options = options.options(&[MAX_SOLUTIONS.name, MAX_NODES.name])?;
    let defaults = SearchLimits::default();
    let limits = SearchLimits {
        max_solutions: options.whole(MAX_SOLUTIONS)?.unwrap_or(defaults.max_solutions),
        max_nodes: options.whole(MAX_NODES)?.unwrap_or(defaults.max_nodes),
    };
    plain(&puyo::solve_puzzle(&position, limits)?)
}

/// The field in which the first link is looked for.
fn read_start(grid: &JsValue, options: &JsValue) -> Result<Field> {
    let field = position::read_grid(&Argument::new("grid", grid))?;
    // This saves a call, which would show in the time of `count_chains`.
    if options.is_undefined() {
        return Ok(field);
    }
    let drop_first = only_flag(options, "drop_first")?;
    Ok(if drop_first == Some(true) { field.settled() } else { field })
}
