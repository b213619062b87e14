//! Our own URL: `#puyo=1.FIELD.STEPS.GOAL` and a check digit. Empty parts at the end are left out.
//!
//! Version 1 is kept for good; `docs/formats.md` spells it out. The check digit catches a URL that was cut short or
//! mistyped, and ends it with a letter or a number, which chat programs do not take for punctuation.

use super::digits::{ANY_NUMBER, Digits, colors, decimal, placement, read_queue};
use super::fault::{Fault, Reading};
use super::syntax::split;
use crate::error::{Reason, UrlPart};
use crate::puyo::game::goal::{Goal, GoalKind, QUOTA, Quota, Target};
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::mask::WIDTH;

pub const MARK: &str = "#puyo=";
const VERSION: &str = "1";
const DIGITS: Digits = Digits("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_");

/// A step's first digit is 5 x axis + child for a pair, plus `PLACED` if a placement follows. `NUISANCE` starts a drop.
const PLACED: usize = 25;
const NUISANCE: usize = 50;

/// Reads what follows `#puyo=`. Anything after an ampersand is a setting of the page, and is passed over.
pub fn read(url: &str) -> Reading<'_, Position> {
    let (version, rest) = split(split(url, '&').0, '.');
    if version != VERSION {
        decimal(version, UrlPart::Header, ANY_NUMBER)?;
        return Err(Fault::new(Reason::NewerLink, version));
    }
    let (body, check) = rest.split_at_checked(rest.len().saturating_sub(1)).unwrap_or((rest, ""));
    if !check.starts_with(check_digit(body)) {
        return Err(Fault::new(Reason::WrongCheckDigit, &rest[body.len()..]));
    }

    let (field, rest) = split(body, '.');
    let (steps, goal) = split(rest, '.');
    if !field.len().is_multiple_of(WIDTH / 2) {
        return Err(Fault::damage(UrlPart::Field, field));
    }
    let (field, queue) = (DIGITS.unpack(field, true)?, read_queue(steps, take_step)?);
    Ok(Position::new(field, queue, if goal.is_empty() { None } else { Some(read_goal(goal)?) }))
}

pub fn write(position: &Position) -> String {
    let steps: String = position.queue.iter().flat_map(step_digits).map(|digit| DIGITS.write(digit)).collect();
    let goal = position.goal.map_or(String::new(), write_goal);
    let body = format!("{}.{steps}.{goal}", DIGITS.pack(&position.field));
    let body = body.trim_end_matches('.');
    format!("{MARK}{VERSION}.{body}{}", check_digit(body))
}

fn check_digit(body: &str) -> char {
    DIGITS.write(body.bytes().fold(1, |sum, byte| (2 * sum + usize::from(byte)) % 61))
}

fn take_step<'a>(rest: &mut &'a str) -> Reading<'a, Step> {
    if DIGITS.peek(rest) == Some(NUISANCE) {
        *rest = &rest[1..];
        let mut counts = [0; WIDTH];
        for count in &mut counts {
            *count = DIGITS.take(rest, UrlPart::Queue, Some)? as u8;
        }
        return Ok(Step::Nuisance(counts));
    }
    let (pair, is_placed) = DIGITS.take(rest, UrlPart::Queue, |digit| {
        colors(digit % PLACED / 5, digit % 5).filter(|_| digit < NUISANCE).map(|pair| (pair, digit >= PLACED))
    })?;
    let placed =
        is_placed.then(|| DIGITS.take(rest, UrlPart::Queue, |digit| placement(digit % WIDTH + 1, digit / WIDTH)));
    Ok(Step::Pair(pair, placed.transpose()?))
}

fn step_digits(step: &Step) -> Vec<usize> {
    match *step {
        Step::Nuisance(counts) => [NUISANCE].into_iter().chain(counts.map(usize::from)).collect(),
        Step::Pair([axis, child], placement) => {
            let pair = 5 * axis as usize + child as usize;
            placement.map_or(vec![pair], |at| vec![PLACED + pair, WIDTH * at.child() as usize + at.column() - 1])
        }
    }
}

fn read_goal(text: &str) -> Reading<'_, Goal> {
    let target = |digit: usize| Some(Target::NAMED.get(digit)?.1);
    let mut rest = text;
    let clear = DIGITS.take(&mut rest, UrlPart::Goal, |digit| {
        digit.checked_sub(1).map_or(Some(None), |digit| target(digit).map(Some))
    })?;
    if let (Some(clear), "") = (clear, rest) {
        return Ok(Goal::clearing(clear));
    }
    let (kind, at_least) =
        DIGITS.take(&mut rest, UrlPart::Goal, |digit| Some((GoalKind::NAMED.get(digit / 2)?.1, digit % 2 == 1)))?;
    let color = DIGITS.take(&mut rest, UrlPart::Goal, target)?;
    Ok(Goal { quota: Some(Quota { kind, at_least, color, n: decimal(rest, UrlPart::Goal, QUOTA)? as u16 }), clear })
}

fn write_goal(goal: Goal) -> String {
    let clear = DIGITS.write(goal.clear.map_or(0, |target| target.number() + 1));
    goal.quota.map_or(clear.into(), |quota| {
        let kind = DIGITS.write(2 * quota.kind as usize + usize::from(quota.at_least));
        format!("{clear}{kind}{}{}", DIGITS.write(quota.color.number()), quota.n)
    })
}
