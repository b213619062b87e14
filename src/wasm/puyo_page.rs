//! What the Puyo tab needs beyond the package's exports.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::argument::{Argument, only_flag, part_of, whole};
use super::position::{read_added_puyo, read_color, read_grid, read_position, read_step};
use super::puyo::PlainPosition;
use super::reply::{Reply, plain};
use super::work_for;
use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::error::Wanted;
use crate::puyo::game::deal::random_queue;
use crate::puyo::game::pair::{DEATH_CELL, Placements, SPAWN_COLUMN};
use crate::puyo::game::pattern::{OPENINGS, PATTERN};
use crate::puyo::game::position::MAX_STEPS;
use crate::puyo::game::standing::{Carried, play_on};
use crate::puyo::game::timeline::timeline;
use crate::puyo::kernel::mask::CELLS;
use crate::puyo::picture::MAX_PIXELS;
use crate::puyo::search::compose::LEVEL;
use crate::puyo::search::generate::{CHAINS, COLORS, without_trigger};
use crate::puyo::search::solve::{Scope, Search, possible_lengths};
use crate::puyo::search::trigger::{MAX_ADDED, with_added};
use crate::puyo::{Direction, Field, Form, GoalKind, Position, Step, Target};
use crate::text::MAX_TEXT_BYTES;

const MAX_SOLUTIONS_A_SLICE: usize = 100;
/// No game scores this much, and adding a game's score to it cannot overflow.
const MAX_CARRIED: u64 = 1 << 30;

#[derive(Serialize)]
struct PageFacts {
    death_cell: usize,
    spawn_column: usize,
    goal_kinds: Vec<PageGoalKind>,
    openings: &'static [&'static str],
    forms: Vec<&'static str>,
    limits: PageLimits,
}

#[derive(Serialize)]
struct PageGoalKind {
    kind: &'static str,
    colors: Vec<&'static str>,
    counts: Bounds,
}

#[derive(Serialize)]
struct PageLimits {
    text_bytes: usize,
    steps: usize,
    pixels: u64,
    chains: Bounds,
    colors: Bounds,
    max_added: Bounds,
    pattern: Bounds,
    level: Bounds,
}

#[derive(Serialize)]
struct PageLanding {
    rows: Field,
    cells: Vec<usize>,
}

#[derive(Serialize)]
struct PagePlacement {
    column: usize,
    child: Direction,
    reachable: bool,
}

#[derive(Serialize)]
struct PageSearchProgress {
    solutions: Vec<Vec<Step>>,
    nodes: u64,
    progress: f64,
    done: bool,
    has_open_lines: bool,
}

/// The limits, and the places on the field that the rules single out.
#[wasm_bindgen(unchecked_return_type = "PageFacts")]
pub fn page_facts() -> Reply {
    let describe = |(name, kind): (&'static str, GoalKind)| PageGoalKind {
        kind: name,
        colors: Target::NAMED.iter().filter(|named| kind.can_count(named.1)).map(|named| named.0).collect(),
        counts: kind.possible_counts(),
    };
    plain(&PageFacts {
        death_cell: DEATH_CELL.numbers()[0],
        spawn_column: SPAWN_COLUMN + 1,
        goal_kinds: GoalKind::NAMED.map(describe).into(),
        openings: &OPENINGS,
        forms: Form::NAMED.map(|named| named.0).into(),
        limits: PageLimits {
            text_bytes: MAX_TEXT_BYTES,
            steps: MAX_STEPS,
            pixels: MAX_PIXELS,
            chains: CHAINS,
            colors: COLORS,
            max_added: MAX_ADDED,
            pattern: PATTERN,
            level: LEVEL,
        },
    })
}

/// The position with left and right exchanged, in its queue too.
#[wasm_bindgen(unchecked_return_type = "Position")]
pub fn page_mirror(#[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue) -> Reply {
    let mut position = read_position(position)?;
    position.mirror();
    plain(&PlainPosition::new(position, None))
}

/// The position with two colors exchanged, in its queue and its goal too.
#[wasm_bindgen(unchecked_return_type = "Position")]
pub fn page_swap_colors(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] one: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] other: &JsValue,
) -> Reply {
    let mut position = read_position(position)?;
    position.swap_colors(read_color(&Argument::new("one", one))?, read_color(&Argument::new("other", other))?);
    plain(&PlainPosition::new(position, None))
}

/// A field's chain, frame by frame. Here `drop_first` is on unless it is turned off.
#[wasm_bindgen(unchecked_return_type = "PageTimeline")]
pub fn page_timeline(
    #[wasm_bindgen(unchecked_param_type = "string[]")] rows: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ChainOptions")] options: &JsValue,
) -> Reply {
    let drop_first = only_flag(options, "drop_first")?;
    plain(&timeline(read_rows(rows)?, drop_first.unwrap_or(true)))
}

/// Where a game stands once it has gone on through a position's queue.
#[wasm_bindgen(unchecked_return_type = "PageStanding")]
pub fn page_play_on(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PageCarried")] carried: &JsValue,
) -> Reply {
    let carried = Argument::new("carried", carried);
    let carried = carried.options(&["score", "splits", "total", "is_bonus_due"])?;
    let count = |name| carried.whole(Bounds { name, min: 0, max: MAX_CARRIED }).map(|count| count.unwrap_or(0) as u32);
    let is_bonus_due = carried.flag("is_bonus_due")?.unwrap_or(false);
    let carried = Carried { score: count("score")?, splits: count("splits")?, total: count("total")?, is_bonus_due };
    plain(&play_on(&read_position(position)?, carried))
}

/// Where a placed step or a trigger lands on the settled field.
#[wasm_bindgen(unchecked_return_type = "PageLanding")]
pub fn page_landing(
    #[wasm_bindgen(unchecked_param_type = "string[]")] rows: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Step | AddedPuyo[]")] drop: &JsValue,
) -> Reply {
    let (before, drop) = (read_rows(rows)?.settled(), Argument::new("drop", drop));
    let after = if drop.is_array() {
        with_added(before, &drop.list(CELLS, read_added_puyo)?)
    } else {
        read_step(&drop)?.land(before).ok_or_else(|| drop.is_not(Wanted::Other))?
    };
    plain(&PageLanding { rows: after, cells: before.differences(&after).numbers() })
}

/// The 22 placements, and which of them a pair can reach on the settled field.
#[wasm_bindgen(unchecked_return_type = "PagePlacement[]")]
pub fn page_placements(#[wasm_bindgen(unchecked_param_type = "string[]")] rows: &JsValue) -> Reply {
    let reachable = Placements::reachable(&read_rows(rows)?.settled());
    let placements = Placements::ALL.map(|placement| PagePlacement {
        column: placement.column(),
        child: placement.child(),
        reachable: reachable.contains(placement),
    });
    plain(&placements.collect::<Vec<_>>())
}

/// Random pairs. A longer queue from one seed extends a shorter one.
#[wasm_bindgen(unchecked_return_type = "Step[]")]
pub fn page_random_queue(
    #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] colors: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] length: &JsValue,
) -> Reply {
    let length = whole(length, Bounds { name: "length", min: 0, max: MAX_STEPS as u64 })?;
    plain(&random_queue(whole(seed, SEED)?, whole(colors, COLORS)? as u32, length as usize))
}

/// A chain with its trigger taken off.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn page_without_trigger(#[wasm_bindgen(unchecked_param_type = "string[]")] rows: &JsValue) -> Reply {
    let field = without_trigger(read_rows(rows)?);
    plain(&field.ok_or_else(|| Argument::new("rows", rows).is_not(Wanted::Other))?)
}

/// The lengths, above `kept`, that a solution might have.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn page_solution_lengths(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] kept: &JsValue,
) -> Reply {
    let position = read_position(position)?;
    plain(&possible_lengths(&position, read_kept(kept, &position)?))
}

fn read_kept(kept: &JsValue, position: &Position) -> Result<usize> {
    whole(kept, Bounds { name: "kept", min: 0, max: position.queue.len() as u64 }).map(|kept| kept as usize)
}

/// One worker's part of the search for a puzzle's solutions.
#[wasm_bindgen]
pub struct PageSearch(Box<Search>);

#[wasm_bindgen]
impl PageSearch {
    /// Looks for solutions of the whole queue. The first `kept` steps keep their placements. `part` counts from 0.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] kept: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] part: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] parts: &JsValue,
    ) -> Reply<Self> {
        let (part, parts) = part_of(part, parts)?;
        let position = read_position(position)?;
        let length = position.queue.len();
        let scope = Scope { kept_steps: read_kept(kept, &position)?, lengths: length.max(1)..=length, part, parts };
        Ok(Self(Box::new(Search::new(&position, scope)?)))
    }

    /// Searches for about this long.
    #[wasm_bindgen(unchecked_return_type = "PageSearchProgress")]
    pub fn advance(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: &JsValue) -> Reply {
        let (search, mut solutions) = (&mut self.0, Vec::new());
        work_for(milliseconds, || {
            solutions.extend(search.next_solution(u64::MAX));
            !search.is_done() && solutions.len() < MAX_SOLUTIONS_A_SLICE
        })?;
        plain(&PageSearchProgress {
            solutions,
            nodes: search.nodes(),
            progress: search.progress(),
            done: search.is_done(),
            has_open_lines: search.has_open_lines(),
        })
    }
}

fn read_rows(rows: &JsValue) -> Result<Field> {
    read_grid(&Argument::new("rows", rows))
}
