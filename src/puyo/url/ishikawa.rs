//! Ishikawa Puyo: `/simu/PAGE.html?FIELD_STEPS__GOAL`.
//!
//! FIELD is packed, or `~` and rows of a digit a cell that a `.` may end early. A step is 2 x axis + 12 x child, then
//! 2 x (column - 1) + 12 x direction or 1. With 5 for the axis it is that many rows of nuisance, and a mask of columns
//! that get one more. GOAL is a kind, a color and a number.

use super::Format;
use super::digits::{BASE_64, Digits, Spelling, check_size, colors, has_hard_puyo, placement, read_queue};
use super::fault::{Fault, Reading};
use super::syntax::split;
use crate::Result;
use crate::error::{Loss, Reason, UrlPart};
use crate::puyo::game::goal::{Goal, GoalKind, Quota, Target};
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::cell::{Cell, Color};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::WIDTH;

const SPELLING: Spelling = Spelling { cells: Digits("01234569"), unsupported: "78" };
const NUISANCE_AXIS: usize = 5;
const MAX_NUISANCE_ROWS: u8 = 4;
const NOT_PLACED: usize = 1;

const CLEAR_ALONE: char = '2';
/// The digits for exactly and for at least, the kind, and whether the color is one to clear rather than to count.
const KINDS: [([char; 2], GoalKind, bool); 8] = [
    (['a', 'b'], GoalKind::TotalColors, false),
    (['c', 'd'], GoalKind::TotalCount, false),
    (['u', 'v'], GoalKind::Chain, false),
    (['w', 'x'], GoalKind::Chain, true),
    (['E', 'F'], GoalKind::ColorsAtOnce, false),
    (['G', 'H'], GoalKind::CountAtOnce, false),
    (['I', 'J'], GoalKind::GroupsAtOnce, false),
    (['Q', 'R'], GoalKind::GroupSize, false),
];
pub const TARGETS: [Target; 8] = [
    Target::Any,
    Target::Only(Color::Red),
    Target::Only(Color::Green),
    Target::Only(Color::Blue),
    Target::Only(Color::Yellow),
    Target::Only(Color::Purple),
    Target::Nuisance,
    Target::Colored,
];

pub fn read(url: &str) -> Reading<'_, Position> {
    let (path, query) = split(url, '?');
    if !matches!(path, "/simu/pe.html" | "/simu/ps.html" | "/simu/pv.html" | "/simu/pn.html") {
        return Err(Fault::new(Reason::PageWithoutField, path));
    }
    // Anything after an ampersand, such as a tracker, was added by another site.
    let query = split(query, '&').0;
    let (rest, goal) = query.rsplit_once("__").unwrap_or((query, ""));
    let (field, steps) = split(rest, '_');
    let field = match field.strip_prefix('~') {
        Some(rows) => read_rows(rows)?,
        None => BASE_64.unpack(field, false)?,
    };
    let queue = read_queue(steps, take_step)?;
    Ok(Position::new(field, queue, if goal.is_empty() { None } else { Some(read_goal(goal)?) }))
}

pub fn write(position: &Position) -> Result<String> {
    let Position { field, queue, goal } = position;
    let page = match goal {
        Some(_) => "pn",
        None if queue.iter().any(|step| matches!(step, Step::Pair(_, Some(_)))) => "pv",
        None if queue.is_empty() => "pe",
        None => "ps",
    };
    let field = if has_hard_puyo(field) { format!("~{}", SPELLING.write(field)) } else { BASE_64.pack(field) };
    let mut url = format!("https://ishikawapuyo.net/simu/{page}.html?{field}{}", if page == "pe" { "" } else { "_" });
    for step in queue {
        url.extend(step_digits(*step)?.map(|digit| BASE_64.write(digit)));
    }
    if let Some(goal) = goal {
        url += "__";
        url.extend(goal_digits(*goal)?);
    }
    Ok(url)
}

/// A dot ends a row, so one after a full row adds nothing, and one after a dot ends an empty row.
fn read_rows(text: &str) -> Reading<'_, Field> {
    // Without dots, a short row is ambiguous: pon2 means it as the last row, and another program as the first.
    if !text.contains('.') && text.len() > WIDTH && !text.len().is_multiple_of(WIDTH) {
        // A bad digit is the likelier cause of the odd length, so it is named first.
        SPELLING.read(text)?;
        return Err(Fault::new(Reason::UnclearRows, text));
    }
    let mut cells = Vec::new();
    let closes_full_row =
        |rows: &&str| rows.rsplit('.').next().is_some_and(|row| !row.is_empty() && row.len() % WIDTH == 0);
    for mut rest in text.strip_suffix('.').filter(closes_full_row).unwrap_or(text).split('.') {
        let (at, start) = (rest, cells.len());
        while !rest.is_empty() {
            let at = rest;
            cells.push(SPELLING.take(&mut rest)?);
            check_size(&cells, at)?;
        }
        cells.resize(cells.len().max(start + 1).next_multiple_of(WIDTH), Cell::EMPTY);
        check_size(&cells, at)?;
    }
    Ok(Field::from_cells(&cells))
}

fn take_step<'a>(rest: &mut &'a str) -> Reading<'a, Step> {
    let halves = |digit: usize| digit.is_multiple_of(2).then_some((digit % 12 / 2, digit / 12));
    let at = *rest;
    let (axis, child) = match BASE_64.take(rest, UrlPart::Queue, Some)? {
        60.. => return Err(Fault::new(Reason::SpecialStep, at)),
        digit => halves(digit).ok_or_else(|| Fault::new(Reason::OtherRoute, at))?,
    };
    match colors(axis, child) {
        None => BASE_64.take(rest, UrlPart::Queue, |mask| {
            Some(Step::Nuisance(std::array::from_fn(|column| (child + (mask >> (WIDTH - 1 - column) & 1)) as u8)))
        }),
        Some(pair) => BASE_64.take(rest, UrlPart::Queue, |digit| match digit {
            NOT_PLACED => Some(Step::Pair(pair, None)),
            _ => Some(Step::Pair(pair, Some(halves(digit).and_then(|(column, child)| placement(column + 1, child))?))),
        }),
    }
}

fn step_digits(step: Step) -> Result<[usize; 2]> {
    match step {
        Step::Pair([axis, child], placement) => Ok([
            2 * axis as usize + 12 * child as usize,
            placement.map_or(NOT_PLACED, |placed| 2 * (placed.column() - 1) + 12 * placed.child() as usize),
        ]),
        Step::Nuisance(counts) => {
            let rows = counts.into_iter().fold(MAX_NUISANCE_ROWS, u8::min);
            if counts.iter().any(|count| count - rows > 1) {
                return Err(Format::Ishikawa.cannot_hold(Loss::UnevenNuisance));
            }
            let mask = counts.iter().fold(0, |mask, count| 2 * mask + usize::from(count - rows));
            Ok([2 * NUISANCE_AXIS + 12 * usize::from(rows), mask])
        }
    }
}

fn read_goal(text: &str) -> Reading<'_, Goal> {
    let mut rest = text;
    let letter = BASE_64.take(&mut rest, UrlPart::Goal, |digit| Some(BASE_64.write(digit)))?;
    let color = BASE_64.take(&mut rest, UrlPart::Goal, |digit| TARGETS.get(digit).copied())?;
    let n = BASE_64.take(&mut rest, UrlPart::Goal, Some)? as u16;
    // Some real URLs have a fourth digit, which no reader heeds.
    rest = &rest[usize::from(BASE_64.peek(rest).is_some())..];
    if !rest.is_empty() {
        return Err(Fault::damage(UrlPart::Goal, rest));
    }
    let mut letters = [CLEAR_ALONE].into_iter().chain(KINDS.iter().flat_map(|kind| kind.0));
    let goal = letters.position(|known| known == letter).and_then(|kind| numbered_goal(kind, color, n));
    goal.ok_or_else(|| Fault::new(Reason::SpecialGoal, text))
}

/// The goal of the kind with this number: 0 is `clear` alone, and then each of `KINDS` has a number for exactly and one
/// for at least. pon2's older URLs number them so too.
pub fn numbered_goal(number: usize, color: Target, n: u16) -> Option<Goal> {
    let Some(number) = number.checked_sub(1) else { return Some(Goal::clearing(color)) };
    let &(_, kind, clears) = KINDS.get(number / 2)?;
    let quota = Quota { kind, n, at_least: number % 2 == 1, color: if clears { Target::Any } else { color } };
    Some(Goal { quota: Some(quota), clear: clears.then_some(color) })
}

fn goal_digits(goal: Goal) -> Result<[char; 3]> {
    let color = goal.clear.or(goal.quota.map(|quota| quota.color));
    let color = BASE_64.write(TARGETS.iter().position(|&target| Some(target) == color).unwrap_or(0));
    let Some(quota) = goal.quota else { return Ok([CLEAR_ALONE, color, '0']) };
    let clears = goal.clear.is_some();
    let found = KINDS.iter().find(|kind| (kind.1, kind.2) == (quota.kind, clears));
    match found {
        None => Err(Format::Ishikawa.cannot_hold(Loss::JoinedGoal)),
        Some(_) if clears && quota.color != Target::Any => Err(Format::Ishikawa.cannot_hold(Loss::JoinedGoal)),
        Some(_) if usize::from(quota.n) >= BASE_64.0.len() => Err(Format::Ishikawa.cannot_hold(Loss::LargeGoal)),
        Some((letters, ..)) => Ok([letters[usize::from(quota.at_least)], color, BASE_64.write(quota.n.into())]),
    }
}
