//! pon2: `/pon2/stable/studio/?field=0_CELLS&steps=STEPS&goal=GOAL`.
//!
//! A pair is two letters, then perhaps the axis's column and `N`, `S` or the child's column. Nuisance is six counts, as
//! in `o0_1_0_0_0_1o`. GOAL is `kind_color_n_op_clear`, or `_clear` alone.
//!
//! Older URLs have `t-` or `t_` for `0_`, `pairs` for `steps`, `F` for `S`, and the goal as three `req-` settings.

use super::digits::{DECIMAL, Digits, Spelling, decimal, read_queue};
use super::fault::{Fault, Reading};
use super::ishikawa::{TARGETS, numbered_goal};
use super::syntax::{setting, split};
use crate::error::{Reason, UrlPart};
use crate::puyo::game::goal::{Goal, GoalKind, QUOTA, Quota, Target};
use crate::puyo::game::pair::{Direction, Placement};
use crate::puyo::game::position::{NUISANCE, Position, Step};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::WIDTH;

const SPELLING: Spelling = Spelling { cells: Digits(".rgbypoh"), unsupported: "" };
const COLORS: Digits = Digits("rgbyp");
/// What follows the axis's column: above, the child's own column, or below.
const CHILD: Digits = Digits("N123456SF");

pub fn read(url: &str) -> Reading<'_, Position> {
    let (path, query) = split(url, '?');
    let page = path.strip_prefix("/pon2").ok_or_else(|| Fault::new(Reason::PageWithoutField, path))?;
    if page.contains("/grimoire") {
        return Err(Fault::new(Reason::PuzzleBookLink, page));
    }
    let steps = setting(query, "steps")?.or(setting(query, "pairs")?);
    let text = setting(query, "field")?;
    if text.or(steps).or(setting(query, "mode")?).or(setting(query, "goal")?).is_none() {
        return Err(Fault::new(Reason::PageWithoutField, &url[url.len()..]));
    }
    let text = text.unwrap_or("");
    let field = match text.split_once(['_', '-']) {
        Some(("0" | "t", cells)) => SPELLING.read(cells)?,
        Some(_) => return Err(Fault::new(Reason::OtherRule, text)),
        None if text.is_empty() => Field::default(),
        None => return Err(Fault::damage(UrlPart::Field, text)),
    };
    let queue = read_queue(steps.unwrap_or(""), take_step)?;
    let goal = match setting(query, "goal")?.filter(|goal| !matches!(*goal, "" | "_")) {
        Some(goal) if text.starts_with('t') => return Err(Fault::new(Reason::UnstableGoal, goal)),
        Some(goal) => Some(read_goal(goal)?),
        None => read_older_goal(query)?,
    };
    Ok(Position::new(field, queue, goal))
}

pub fn write(position: &Position) -> String {
    let field = SPELLING.write(&position.field);
    let steps: String = position.queue.iter().map(write_step).collect();
    let quota = position.goal.and_then(|goal| goal.quota).map_or(String::new(), |quota| {
        format!("{}_{}_{}_{}", quota.kind as usize, quota.color.number(), quota.n, usize::from(quota.at_least))
    });
    let clear =
        String::from_iter(position.goal.and_then(|goal| goal.clear).map(|target| DECIMAL.write(target.number())));
    format!("https://24ik.github.io/pon2/stable/studio/?field=0_{field}&steps={steps}&goal={quota}_{clear}")
}

fn take_step<'a>(rest: &mut &'a str) -> Reading<'a, Step> {
    if rest.starts_with('h') {
        return Err(Fault::new(Reason::SpecialStep, rest));
    }
    if rest.starts_with(['R', 'C']) {
        return Err(Fault::new(Reason::TurnsField, rest));
    }
    if let Some(drop) = rest.strip_prefix('o') {
        let (text, after) = drop.split_once('o').ok_or_else(|| Fault::damage(UrlPart::Queue, &drop[drop.len()..]))?;
        let (mut counts, mut text) = ([0; WIDTH], text);
        for (column, count) in counts.iter_mut().enumerate() {
            let (number, more) = if column + 1 < WIDTH { split(text, '_') } else { (text, "") };
            (*count, text) = (decimal(number, UrlPart::Queue, NUISANCE)? as u8, more);
        }
        *rest = after;
        return Ok(Step::Nuisance(counts));
    }

    let pair =
        [COLORS.take(rest, UrlPart::Queue, Color::from_index)?, COLORS.take(rest, UrlPart::Queue, Color::from_index)?];
    let Ok(column) = DECIMAL.take(rest, UrlPart::Queue, Some) else { return Ok(Step::Pair(pair, None)) };
    let placement = CHILD.take(rest, UrlPart::Queue, |digit| {
        let mut placements = Direction::ALL.into_iter().filter_map(|child| Placement::new(column, child).ok());
        placements.find(|&placement| child_digit(placement) == digit.min(WIDTH + 1))
    })?;
    Ok(Step::Pair(pair, Some(placement)))
}

fn write_step(step: &Step) -> String {
    match step {
        Step::Nuisance([a, b, c, d, e, f]) => format!("o{a}_{b}_{c}_{d}_{e}_{f}o"),
        Step::Pair(colors, placement) => {
            let place = placement.map(|placed| [DECIMAL.write(placed.column()), CHILD.write(child_digit(placed))]);
            colors.iter().map(|&color| COLORS.write(color as usize)).chain(place.into_iter().flatten()).collect()
        }
    }
}

fn child_digit(placement: Placement) -> usize {
    match placement.child() {
        Direction::Up => 0,
        Direction::Down => WIDTH + 1,
        Direction::Left | Direction::Right => placement.child_column(),
    }
}

fn read_goal(text: &str) -> Reading<'_, Goal> {
    let target = |text| one_digit(text, |digit| Some(Target::NAMED.get(digit)?.1));
    match text.split('_').collect::<Vec<_>>()[..] {
        ["", clear] => Ok(Goal::clearing(target(clear)?)),
        [kind, color, n, at_least, clear] => Ok(Goal {
            quota: Some(Quota {
                kind: one_digit(kind, |digit| Some(GoalKind::NAMED.get(digit)?.1))?,
                color: target(color)?,
                n: decimal(n, UrlPart::Goal, QUOTA)? as u16,
                at_least: one_digit(at_least, |digit| (digit < 2).then_some(digit == 1))?,
            }),
            clear: if clear.is_empty() { None } else { Some(target(clear)?) },
        }),
        _ => Err(Fault::damage(UrlPart::Goal, text)),
    }
}

fn read_older_goal(query: &str) -> Reading<'_, Option<Goal>> {
    let given = |name| setting(query, name).map(|value| value.filter(|value| !value.is_empty()));
    let Some(kind) = given("req-kind")? else { return Ok(None) };
    let color =
        given("req-color")?.map_or(Ok(Target::Any), |color| one_digit(color, |digit| TARGETS.get(digit).copied()))?;
    let number = decimal(kind, UrlPart::Goal, QUOTA)? as usize;
    let n = match given("req-number")? {
        None if number == 0 => 0,
        n => decimal(n.unwrap_or(&query[query.len()..]), UrlPart::Goal, QUOTA)? as u16,
    };
    numbered_goal(number, color, n).map(Some).ok_or_else(|| Fault::new(Reason::SpecialGoal, kind))
}

fn one_digit<T>(mut text: &str, meaning: fn(usize) -> Option<T>) -> Reading<'_, T> {
    let meant = DECIMAL.take(&mut text, UrlPart::Goal, meaning)?;
    if text.is_empty() { Ok(meant) } else { Err(Fault::damage(UrlPart::Goal, text)) }
}
