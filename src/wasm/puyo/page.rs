//! What the Puyo tab needs beyond the package's exports.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::chains::PlainPosition;
use super::position::{
    GridArg, PositionArg, read_added_puyo, read_color, read_direction, read_grid, read_position, read_step,
};
use crate::Result;
use crate::bounds::{Bounds, SEED};
use crate::error::Wanted;
use crate::puyo::game::clock::TICK_MILLISECONDS;
use crate::puyo::game::deal::random_queue;
use crate::puyo::game::pair::{DEATH_CELL, Placements, SPAWN_COLUMN};
use crate::puyo::game::pattern::{OPENINGS, PATTERN};
use crate::puyo::game::position::MAX_STEPS;
use crate::puyo::game::standing::{Carried, Standing, play_on};
use crate::puyo::game::timeline::{Timeline, timeline};
use crate::puyo::game::versus::USUAL_PACE;
use crate::puyo::kernel::mask::{CELLS, WIDTH};
use crate::puyo::picture::MAX_PIXELS;
use crate::puyo::search::coach::outlook::STEPS_IN_SIGHT;
use crate::puyo::search::compose::LEVEL;
use crate::puyo::search::generate::{CHAINS, COLORS, without_trigger};
use crate::puyo::search::opponent::style;
use crate::puyo::search::trigger::{MAX_ADDED, with_added};
use crate::puyo::{Direction, Field, Form, GoalKind, Placement, Step, Target, Theme};
use crate::wasm::argument::{Argument, NumberArg, TextArg, only_flag, whole};
use crate::wasm::reply::{Reply, plain, plain_list};

/// No game scores this much, and adding a game's score to it cannot overflow.
const MAX_CARRIED: u64 = 1 << 30;

/// What the page must know of the rules and limits.
#[derive(Serialize, Tsify)]
pub struct Facts {
    /// The cell that ends the game when it is filled.
    death_cell: usize,
    /// The column in which a pair appears, from 1.
    spawn_column: usize,
    /// How many steps a player sees, with the one in hand.
    steps_in_sight: usize,
    /// The length of a match's tick.
    tick_milliseconds: u32,
    /// The ticks that a pair usually takes.
    pace: u32,
    /// The kinds of goal.
    goal_kinds: Vec<GoalFacts>,
    /// The shapes in which a pattern's first two pairs can come.
    openings: &'static [&'static str],
    /// The forms that have a name.
    #[tsify(type = "Form[]")]
    forms: Vec<&'static str>,
    /// The most steps and pixels, and the ranges of options.
    limits: Limits,
}

#[derive(Serialize, Tsify)]
struct GoalFacts {
    /// What the goal counts.
    #[tsify(type = "GoalKind")]
    kind: &'static str,
    /// The puyo that it can count. There are none if it ignores `color`.
    #[tsify(type = "Color[]")]
    colors: Vec<&'static str>,
    /// The counts that a pop can give.
    counts: Bounds,
}

#[derive(Serialize, Tsify)]
struct Limits {
    /// In a queue.
    steps: usize,
    /// In a picture.
    pixels: u64,
    /// Of a generated chain.
    chains: Bounds,
    /// In a generated chain or queue.
    colors: Bounds,
    /// Of a trigger.
    max_added: Bounds,
    /// The numbers of the games' patterns.
    pattern: Bounds,
    /// Of a generated puzzle.
    level: Bounds,
    /// Of a generated puzzle on a tail or a head.
    drill_level: Bounds,
    /// Of the opponent in a match.
    opponent: Bounds,
}

/// A settled field with puyo landed on it, before anything pops.
#[derive(Serialize, Tsify)]
pub struct Landing {
    /// The 13 rows.
    rows: Field,
    /// The cells of the new puyo, without those that vanished above the field.
    cells: Vec<usize>,
}

/// Where a pair is steered to.
#[derive(Serialize, Tsify)]
pub struct Steered {
    /// The axis's column, from 1.
    column: usize,
    /// Where the child lies.
    child: Direction,
}

/// The limits, and the places on the field that the rules single out.
#[wasm_bindgen]
pub fn page_facts() -> Reply<Ts<Facts>> {
    let describe = |(name, kind): (&'static str, GoalKind)| GoalFacts {
        kind: name,
        colors: Target::NAMED.iter().filter(|named| kind.can_count(named.1)).map(|named| named.0).collect(),
        counts: kind.possible_counts(),
    };
    plain(&Facts {
        death_cell: DEATH_CELL.numbers()[0],
        spawn_column: SPAWN_COLUMN + 1,
        steps_in_sight: STEPS_IN_SIGHT,
        tick_milliseconds: TICK_MILLISECONDS,
        pace: USUAL_PACE,
        goal_kinds: GoalKind::NAMED.map(describe).into(),
        openings: &OPENINGS,
        forms: Form::NAMED.map(|named| named.0).into(),
        limits: Limits {
            steps: MAX_STEPS,
            pixels: MAX_PIXELS,
            chains: CHAINS,
            colors: COLORS,
            max_added: MAX_ADDED,
            pattern: PATTERN,
            level: LEVEL,
            drill_level: Theme::Tail.levels(),
            opponent: style::LEVEL,
        },
    })
}

/// The position with left and right exchanged, in its queue too.
#[wasm_bindgen]
pub fn page_mirror(position: &PositionArg) -> Reply<Ts<PlainPosition>> {
    let mut position = read_position(position)?;
    position.mirror();
    plain(&position.into())
}

/// The position with two colors exchanged, in its queue and its goal too.
#[wasm_bindgen]
pub fn page_swap_colors(position: &PositionArg, one: &TextArg, other: &TextArg) -> Reply<Ts<PlainPosition>> {
    let mut position = read_position(position)?;
    position.swap_colors(read_color(&Argument::new("one", one))?, read_color(&Argument::new("other", other))?);
    plain(&position.into())
}

/// A field's chain, frame by frame. Here `drop_first` is on unless it is turned off.
#[wasm_bindgen]
pub fn page_timeline(
    rows: &GridArg,
    #[wasm_bindgen(unchecked_optional_param_type = "ChainOptions")] options: &JsValue,
) -> Reply<Ts<Timeline>> {
    let drop_first = only_flag(options, "drop_first")?;
    plain(&timeline(read_rows(rows)?, drop_first.unwrap_or(true)))
}

/// Where a game stands once it has gone on through a position's queue.
#[wasm_bindgen]
pub fn page_play_on(
    position: &PositionArg,
    #[wasm_bindgen(unchecked_optional_param_type = "Carried")] carried: &JsValue,
) -> Reply<Ts<Standing>> {
    let carried = Argument::new("carried", carried);
    let carried = carried.options(&["score", "splits", "total", "is_bonus_due", "is_over"])?;
    let count = |name| carried.whole(Bounds { name, min: 0, max: MAX_CARRIED }).map(|count| count.unwrap_or(0) as u32);
    let flag = |name| carried.flag(name).map(|flag| flag.unwrap_or(false));
    let carried = Carried {
        score: count("score")?,
        splits: count("splits")?,
        total: count("total")?,
        is_bonus_due: flag("is_bonus_due")?,
        is_over: flag("is_over")?,
    };
    plain(&play_on(&read_position(position)?, carried))
}

/// Where a placed step or a trigger lands on the settled field.
#[wasm_bindgen]
pub fn page_landing(
    rows: &GridArg,
    #[wasm_bindgen(unchecked_param_type = "Step | AddedPuyo[]")] drop: &JsValue,
) -> Reply<Ts<Landing>> {
    let (before, drop) = (read_rows(rows)?.settled(), Argument::new("drop", drop));
    let after = if drop.is_array() {
        with_added(before, &drop.list(CELLS, read_added_puyo)?)
    } else {
        read_step(&drop)?.land(before).ok_or_else(|| drop.is_not(Wanted::Other))?
    };
    plain(&Landing { rows: after, cells: before.differences(&after).numbers() })
}

/// A pair that is moved to a column and turned clockwise, once the walls have pushed it back in.
#[wasm_bindgen]
pub fn page_steer(
    column: &NumberArg,
    #[wasm_bindgen(unchecked_param_type = "Direction")] child: &JsValue,
    quarter_turns: &NumberArg,
) -> Reply<Ts<Steered>> {
    let column = whole(column, Bounds { name: "column", min: 0, max: WIDTH as u64 + 1 })?;
    let quarter_turns = whole(quarter_turns, Bounds { name: "quarter_turns", min: 0, max: 3 })?;
    let child = read_direction(&Argument::new("child", child))?.turned(quarter_turns as usize);
    let placement = Placement::within_walls(column as usize, child);
    plain(&Steered { column: placement.column(), child })
}

/// Whether a placed pair can get to its place on the settled field.
#[wasm_bindgen]
pub fn page_can_reach(rows: &GridArg, #[wasm_bindgen(unchecked_param_type = "Step")] step: &JsValue) -> Reply<bool> {
    let reachable = Placements::reachable(&read_rows(rows)?.settled());
    Ok(
        matches!(read_step(&Argument::new("step", step))?, Step::Pair(_, Some(placement)) if reachable.contains(placement)),
    )
}

/// Random pairs. A longer queue from one seed extends a shorter one.
#[wasm_bindgen]
pub fn page_random_queue(seed: &NumberArg, colors: &NumberArg, length: &NumberArg) -> Reply<Vec<Ts<Step>>> {
    let length = whole(length, Bounds { name: "length", min: 0, max: MAX_STEPS as u64 })?;
    plain_list(random_queue(whole(seed, SEED)?, whole(colors, COLORS)? as u32, length as usize))
}

/// A chain with its trigger taken off.
#[wasm_bindgen]
pub fn page_without_trigger(rows: &GridArg) -> Reply<Ts<Field>> {
    let field = without_trigger(read_rows(rows)?);
    plain(&field.ok_or_else(|| Argument::new("rows", rows).is_not(Wanted::Other))?)
}

fn read_rows(rows: &JsValue) -> Result<Field> {
    read_grid(&Argument::new("rows", rows))
}
