//! Grids and positions from JavaScript.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

use super::argument::{Argument, Record};
use crate::Result;
use crate::bounds::Bounds;
use crate::error::refusal;
use crate::puyo::game::goal::QUOTA;
use crate::puyo::game::position::{MAX_STEPS, NUISANCE, too_many_steps};
use crate::puyo::kernel::mask::{HEIGHT, WIDTH};
use crate::puyo::text::{CLEAN_TEXT_BYTES, Rows, check_length, read_clean};
use crate::puyo::{
    AddedPuyo, Color, Direction, Field, Format, Goal, GoalKind, Placement, Position, Quota, Step, Target,
};

/// Longer arrays are refused unread. Shorter ones get a message with the place of their first fault.
const MAX_ROW_ITEMS: usize = 100;
const DIRECTIONS: [(&str, Direction); 4] =
    [("up", Direction::Up), ("right", Direction::Right), ("down", Direction::Down), ("left", Direction::Left)];

thread_local! {
    /// Kept between calls, since even clearing it would show in the time of `count_chains`.
    static CLEAN_TEXT: RefCell<[u8; CLEAN_TEXT_BYTES]> = const { RefCell::new([0; CLEAN_TEXT_BYTES]) };
}

pub fn read_grid(grid: &Argument) -> Result<Field> {
    match CLEAN_TEXT.with_borrow_mut(|buffer| read_clean(grid.as_short_ascii(buffer))) {
        Some(field) => Ok(field),
        None => read_any_grid(grid),
    }
}

#[inline(never)]
fn read_any_grid(grid: &Argument) -> Result<Field> {
    if let Some(text) = grid.as_text()? {
        return text.parse();
    }
    if !grid.is_array() {
        return Err(grid.is_not("text, or an array of rows"));
    }
    let mut rows = Rows::default();
    let too_many =
        || refusal!(InvalidInput, "{} has too many rows: a grid has at most 13.", grid.name()).at(HEIGHT + 1, 1);
    for (line, row) in (1..).zip(grid.items(MAX_ROW_ITEMS, &too_many)?) {
        if let Some(text) = row.as_text()? {
            check_length(&text)?;
            rows.push_text(&text, line)?;
        } else if row.is_array() {
            let cells = row.items(MAX_ROW_ITEMS, &|| row.is_not("a row of 6 cells"))?;
            rows.push_cells(&cells.iter().map(Argument::text).collect::<Result<Vec<_>>>()?, line)?;
        } else {
            return Err(row.is_not("a string of 6 cells, or an array of them"));
        }
    }
    rows.finish()
}

pub fn read_position(position: &JsValue) -> Result<Position> {
    let position = Argument::new("position", position);
    // `format` is allowed, so that what `read_position` returns can be passed on as it is.
    let position = position.record(&["rows", "queue", "goal", "format"])?;
    position.choice("format", &Format::NAMED)?;
    let field = read_grid(&position.required("rows")?)?;
    let steps = position.field("queue")?.map(|queue| queue.items(MAX_STEPS, &too_many_steps)).transpose()?;
    let queue = steps.iter().flatten().map(read_step).collect::<Result<_>>()?;
    Ok(Position::new(field, queue, position.field("goal")?.map(|goal| read_goal(&goal)).transpose()?))
}

pub fn read_step(step: &Argument) -> Result<Step> {
    if let Some(nuisance) = step.record(&["pair", "column", "child", "nuisance"])?.field("nuisance")? {
        step.record(&["nuisance"])?;
        let not_six = || refusal!(InvalidInput, "{} must have 6 numbers, one for each column.", nuisance.name());
        let counts = nuisance.items(WIDTH, &not_six)?;
        let counts: Vec<_> = counts.iter().map(|count| Ok(count.whole(NUISANCE)? as u8)).collect::<Result<_>>()?;
        return counts.try_into().map(Step::Nuisance).map_err(|_| not_six());
    }

    let fields = step.record(&["pair", "column", "child", "nuisance"])?;
    let pair = read_colors(&fields.required("pair")?, "two of the letters RGBYP")?;
    if fields.field("column")?.is_none() && fields.field("child")?.is_none() {
        return Ok(Step::Pair(pair, None));
    }
    let placement =
        Placement::new(read_column(&fields)?, fields.required("child")?.choice(&DIRECTIONS)?).map_err(|_| {
            refusal!(InvalidInput, "{} puts its child outside the field: turn it, or move it inward.", step.name())
        })?;
    Ok(Step::Pair(pair, Some(placement)))
}

pub fn read_added_puyo(puyo: &Argument) -> Result<AddedPuyo> {
    let puyo = puyo.record(&["color", "column"])?;
    let [color] = read_colors(&puyo.required("color")?, "one of the letters RGBYP")?;
    Ok(AddedPuyo { color, column: read_column(&puyo)? })
}

fn read_colors<const N: usize>(letters: &Argument, expected: &str) -> Result<[Color; N]> {
    let colors = letters.as_text()?.and_then(|text| text.chars().map(Color::from_letter).collect::<Option<Vec<_>>>());
    colors.and_then(|colors| colors.try_into().ok()).ok_or_else(|| letters.is_not(expected))
}

/// A column that the field does not have is a wrong value, not a size past a limit.
fn read_column(record: &Record) -> Result<usize> {
    let column = record.required("column")?;
    let number = column.whole(Bounds { name: "column", min: 1, max: WIDTH as u64 });
    number.map(|number| number as usize).map_err(|_| column.is_not("a whole number from 1 to 6"))
}

fn read_goal(goal: &Argument) -> Result<Goal> {
    let fields = goal.record(&["kind", "n", "at_least", "color", "clear"])?;
    let clear = fields.choice("clear", &Target::NAMED)?;
    let at_least = fields.flag("at_least")?.unwrap_or(false);
    let color = fields.choice("color", &Target::NAMED)?.unwrap_or(Target::Any);
    match (fields.choice("kind", &GoalKind::NAMED)?, fields.whole(QUOTA)?, clear) {
        (Some(kind), Some(n), _) => Ok(Goal { quota: Some(Quota { kind, n: n as u16, at_least, color }), clear }),
        (None, None, Some(clear)) if !at_least && color == Target::Any => Ok(Goal::clearing(clear)),
        _ => Err(refusal!(
            InvalidInput,
            "{} is incomplete: it needs both kind and n, or clear with no other key, or all three.",
            goal.name()
        )),
    }
}
