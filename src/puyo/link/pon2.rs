//! pon2: `/pon2/stable/studio/?field=0_CELLS&steps=STEPS&goal=GOAL`.
//!
//! A pair is two letters, then perhaps the axis's column and `N`, `S` or the child's column. Nuisance is six counts, as
//! in `o0_1_0_0_0_1o`. GOAL is `kind_color_n_op_clear`, or `_clear` alone.

use super::address::{setting, split};
use super::digits::{Digits, Spelling, decimal};
use super::fault::{Fault, Reading};
use crate::error::{LinkPart, Reason};
use crate::puyo::game::goal::{Goal, GoalKind, QUOTA, Quota, Target};
use crate::puyo::game::pair::{Direction, Placement};
use crate::puyo::game::position::{NUISANCE, Position, Step};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::mask::WIDTH;

const SPELLING: Spelling = Spelling { cells: Digits(".rgbypoh"), unsupported: "" };
const COLORS: Digits = Digits("rgbyp");
const DECIMAL: Digits = Digits("0123456789");
/// What follows the axis's column: above, the child's own column, or below.
const CHILD: Digits = Digits("N123456S");

pub fn read(link: &str) -> Reading<'_, Position> {
    let (path, query) = split(link, '?');
    if !path.starts_with("/pon2/") {
        return Err(Fault::damage(LinkPart::Address, path));
    }
    let field = setting(query, "field")?.ok_or_else(|| Fault::damage(LinkPart::Address, &link[link.len()..]))?;
    let field = match field.split_once('_') {
        Some(("0", cells)) => SPELLING.read(cells)?,
        Some(_) => return Err(Fault::new(Reason::OtherRule, field)),
        None => return Err(Fault::damage(LinkPart::Field, field)),
    };
    let mut steps = setting(query, "steps")?.unwrap_or("");
    let mut queue = Vec::new();
    while !steps.is_empty() {
        queue.push(take_step(&mut steps)?);
    }
    let goal = setting(query, "goal")?.filter(|goal| !matches!(*goal, "" | "_"));
    Ok(Position::new(field, queue, goal.map(read_goal).transpose()?))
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
    if let Some(drop) = rest.strip_prefix('o') {
        let (text, after) = drop.split_once('o').ok_or_else(|| Fault::damage(LinkPart::Queue, &drop[drop.len()..]))?;
        let (mut counts, mut text) = ([0; WIDTH], text);
        for (column, count) in counts.iter_mut().enumerate() {
            let (number, more) = if column + 1 < WIDTH { split(text, '_') } else { (text, "") };
            (*count, text) = (decimal(number, LinkPart::Queue, NUISANCE)? as u8, more);
        }
        *rest = after;
        return Ok(Step::Nuisance(counts));
    }

    let pair = [
        COLORS.take(rest, LinkPart::Queue, Color::from_index)?,
        COLORS.take(rest, LinkPart::Queue, Color::from_index)?,
    ];
    let Ok(column) = DECIMAL.take(rest, LinkPart::Queue, Some) else { return Ok(Step::Pair(pair, None)) };
    let placement = CHILD.take(rest, LinkPart::Queue, |digit| {
        let mut placements = Direction::ALL.into_iter().filter_map(|child| Placement::new(column, child).ok());
        placements.find(|&placement| child_digit(placement) == digit)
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
                n: decimal(n, LinkPart::Goal, QUOTA)? as u16,
                at_least: one_digit(at_least, |digit| (digit < 2).then_some(digit == 1))?,
            }),
            clear: if clear.is_empty() { None } else { Some(target(clear)?) },
        }),
        _ => Err(Fault::damage(LinkPart::Goal, text)),
    }
}

fn one_digit<T>(mut text: &str, meaning: fn(usize) -> Option<T>) -> Reading<'_, T> {
    let meant = DECIMAL.take(&mut text, LinkPart::Goal, meaning)?;
    if text.is_empty() { Ok(meant) } else { Err(Fault::damage(LinkPart::Goal, text)) }
}
