//! Grids and positions from JavaScript.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::Result;
use crate::bounds::Bounds;
use crate::error::{Reason, Wanted};
use crate::puyo::game::goal::QUOTA;
use crate::puyo::game::position::{MAX_STEPS, NUISANCE, TOO_MANY_STEPS};
use crate::puyo::kernel::mask::{HEIGHT, WIDTH};
use crate::puyo::text::{CLEAN_TEXT_BYTES, Items, read_clean};
use crate::puyo::{
    AddedPuyo, Color, Direction, Field, Format, Goal, GoalKind, Placement, Position, Quota, Step, Target,
};
use crate::text::check_length;
use crate::wasm::argument::{Argument, Record};

/// Longer arrays are refused unread. Shorter ones get a message with the place of their first fault.
const MAX_ROW_ITEMS: usize = 100;

// As in `argument`, these give a parameter its declared type, and may hold any value.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Grid")]
    pub type GridArg;
    #[wasm_bindgen(typescript_type = "Position")]
    pub type PositionArg;
}

#[wasm_bindgen(module = "/src/wasm/puyo/ascii.js")]
extern "C" {
    /// This crosses to JavaScript once and allocates nothing. The usual ways take longer than counting a grid's chain.
    #[wasm_bindgen(js_name = copyAscii)]
    fn copy_ascii(text: &JsValue, bytes: &mut [u8]) -> usize;
}

thread_local! {
    /// This buffer is kept between calls, since even clearing a new one would show in the time of `count_chains`.
    static CLEAN_TEXT: RefCell<[u8; CLEAN_TEXT_BYTES]> = const { RefCell::new([0; CLEAN_TEXT_BYTES]) };
}

pub fn read_grid(grid: &Argument) -> Result<Field> {
    let clean = CLEAN_TEXT.with_borrow_mut(|buffer| {
        let length = copy_ascii(grid.value(), buffer);
        read_clean(&buffer[..length])
    });
    match clean {
        Some(field) => Ok(field),
        None => read_any_grid(grid).map_err(|error| error.blaming(grid.name())),
    }
}

#[inline(never)]
fn read_any_grid(grid: &Argument) -> Result<Field> {
    if let Some(text) = grid.as_text()? {
        return text.parse();
    }
    if !grid.is_array() {
        return Err(grid.is_not(Wanted::Grid));
    }
    let mut rows = Items::default();
    let too_many = || grid.refuse(Reason::TooManyRows).at(HEIGHT + 1, 1);
    for (line, row) in (1..).zip(grid.items(MAX_ROW_ITEMS, too_many)?) {
        if let Some(text) = row.as_text()? {
            check_length(&text)?;
            rows.push_text(&text, line)?;
        } else if row.is_array() {
            let cells = row.items(MAX_ROW_ITEMS, || row.is_not(Wanted::Row))?;
            rows.push_cells(&cells.iter().map(Argument::text).collect::<Result<Vec<_>>>()?, line)?;
        } else {
            return Err(row.is_not(Wanted::Row));
        }
    }
    rows.finish()
}

pub fn read_position(position: &JsValue) -> Result<Position> {
    let position = Argument::new("position", position);
    // `format` is allowed, so that what `read_position` returns can be passed on as it is.
    let position = position.record(&["rows", "queue", "goal", "format"])?;
    position.choice("format", &Format::NAMED)?;
    with_play(read_grid(&position.required("rows")?)?, &position)
}

/// A field that was read from our own JSON, with the queue and the goal that stand beside its rows.
pub fn with_rest_of_json(field: Field, text: &str) -> Result<Position> {
    let braces = text.find('{').zip(text.rfind('}')).and_then(|(start, end)| text.get(start..=end));
    let Some(json) = braces.and_then(|json| js_sys::JSON::parse(json).ok()) else {
        return Ok(Position::new(field, Vec::new(), None));
    };
    with_play(field, &Argument::new("text", &json).any_record()?)
}

fn with_play(field: Field, position: &Record) -> Result<Position> {
    let queue = position.field("queue")?.map_or(Ok(Vec::new()), |queue| read_queue(&queue))?;
    Ok(Position::new(field, queue, position.field("goal")?.map(|goal| read_goal(&goal)).transpose()?))
}

pub fn read_queue(queue: &Argument) -> Result<Vec<Step>> {
    queue.items(MAX_STEPS, || queue.refuse(TOO_MANY_STEPS))?.iter().map(read_step).collect()
}

pub fn read_step(step: &Argument) -> Result<Step> {
    let fields = step.record(&["pair", "column", "child", "nuisance"])?;
    match (fields.field("pair")?, fields.field("column")?, fields.field("child")?, fields.field("nuisance")?) {
        (None, None, None, Some(nuisance)) => {
            let counts = nuisance.items(WIDTH, || nuisance.is_not(Wanted::Counts))?;
            let counts = counts.iter().map(|count| Ok(count.whole(NUISANCE)? as u8)).collect::<Result<Vec<_>>>()?;
            Ok(Step::Nuisance(counts.try_into().map_err(|_| nuisance.is_not(Wanted::Counts))?))
        }
        (Some(pair), None, None, None) => Ok(Step::Pair(read_colors(&pair, Wanted::Pair)?, None)),
        (Some(pair), Some(column), Some(child), None) => {
            let (pair, column) = (read_colors(&pair, Wanted::Pair)?, read_column(&column)?);
            let placement = Placement::new(column, read_direction(&child)?);
            Ok(Step::Pair(pair, Some(placement.map_err(|error| step.refuse(error.0.reason))?)))
        }
        _ => Err(step.is_not(Wanted::Step)),
    }
}

pub fn read_direction(name: &Argument) -> Result<Direction> {
    Ok(Direction::ALL[name.index_among(&Direction::NAMES)?])
}

pub fn read_added_puyo(puyo: &Argument) -> Result<AddedPuyo> {
    let puyo = puyo.record(&["color", "column"])?;
    Ok(AddedPuyo { color: read_color(&puyo.required("color")?)?, column: read_column(&puyo.required("column")?)? })
}

pub fn read_color(letter: &Argument) -> Result<Color> {
    read_colors(letter, Wanted::Other).map(|[color]| color)
}

/// One or more colors, each once.
pub fn read_palette(letters: &Argument) -> Result<Vec<Color>> {
    let colors = letters.text()?.chars().map(Color::from_letter).collect::<Option<Vec<_>>>().unwrap_or_default();
    let distinct: Vec<_> = Color::ALL.into_iter().filter(|color| colors.contains(color)).collect();
    if colors.is_empty() || distinct.len() < colors.len() { Err(letters.is_not(Wanted::Colors)) } else { Ok(distinct) }
}

fn read_colors<const N: usize>(letters: &Argument, wanted: Wanted) -> Result<[Color; N]> {
    let colors = letters.as_text()?.and_then(|text| text.chars().map(Color::from_letter).collect::<Option<Vec<_>>>());
    colors.and_then(|colors| colors.try_into().ok()).ok_or_else(|| letters.is_not(wanted))
}

fn read_column(column: &Argument) -> Result<usize> {
    column.among(Bounds { name: "column", min: 1, max: WIDTH as u64 }).map(usize::from)
}

fn read_goal(goal: &Argument) -> Result<Goal> {
    let fields = goal.record(&["kind", "n", "at_least", "color", "clear"])?;
    let clear = fields.choice("clear", &Target::NAMED)?;
    let at_least = fields.flag("at_least")?.unwrap_or(false);
    let color = fields.choice("color", &Target::NAMED)?.unwrap_or(Target::Any);
    match (fields.choice("kind", &GoalKind::NAMED)?, fields.whole(QUOTA)?, clear) {
        (Some(kind), Some(n), _) => Ok(Goal { quota: Some(Quota { kind, n: n as u16, at_least, color }), clear }),
        (None, None, Some(clear)) if !at_least && color == Target::Any => Ok(Goal::clearing(clear)),
        _ => Err(goal.refuse(Reason::IncompleteGoal)),
    }
}
