//! The counts and their labels, without the title, the modal string, the total or the notes around them.
//!
//! Leaving out too much is safe: fewer than 40 squares are then refused.

use super::token::{Kind, Token};
use crate::Result;
use crate::error::Reason;
use crate::monopoly::game::board::{JAIL, SQUARES, modal_string};

/// So many numbers together are a list of counts, and no title.
const LIST: usize = SQUARES / 2;
/// A line with more numbers than a table's row holds a list, which may have a title on the same line.
const LONGEST_ROW: usize = 9;
/// A total may be that of the throws, which a program does not quite count.
const SAME_TOTAL: f64 = 0.002;

pub fn of(tokens: Vec<Token>) -> Result<Vec<Token>> {
    let mut body = match in_brackets(&tokens)? {
        Some(list) => list.to_vec(),
        None => in_lines(&tokens),
    };
    body.retain(|token| token.is_word() || token.value().is_some());
    drop_summary(&mut body);
    Ok(body)
}

fn values_in(tokens: &[Token]) -> usize {
    tokens.iter().filter_map(Token::value).count()
}

/// The innermost brackets that hold a list, or those round both halves of one.
fn in_brackets(tokens: &[Token]) -> Result<Option<&[Token]>> {
    let (mut opened, mut values) = (Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        values += usize::from(token.value().is_some());
        if token.kind == Kind::Open {
            opened.push((index, values));
        } else if token.kind == Kind::Close
            && let Some((start, values_before)) = opened.pop()
            && values - values_before > LIST
        {
            let (before, after) = (&tokens[..start], &tokens[index..]);
            return match after.iter().find(|token| token.value().is_some()) {
                Some(next) if values_in(after) > LIST => Err(next.fault(Reason::SeveralLists)),
                _ if values_in(before) > LIST => Err(tokens[start].fault(Reason::SeveralLists)),
                _ => Ok(Some(&tokens[start..index])),
            };
        }
    }
    Ok(None)
}

/// The lines of the shape that holds the most numbers. Those with no words are all of one shape.
fn in_lines(tokens: &[Token]) -> Vec<Token> {
    let mut lines = Vec::new();
    for line in tokens.split(|token| token.kind == Kind::Break) {
        if values_in(line) > LONGEST_ROW && line.split(Token::is_word).any(|run| values_in(run) > LONGEST_ROW) {
            lines.extend(line.split(Token::is_word).filter(|run| values_in(run) > LONGEST_ROW / 2));
        } else {
            lines.push(line);
        }
    }
    let shape_of =
        |line: &[Token]| if line.iter().any(Token::is_word) { values_in(line).min(LONGEST_ROW + 1) } else { 0 };
    let mut held = [0; LONGEST_ROW + 2];
    lines.iter().for_each(|line| held[shape_of(line)] += values_in(line));
    let shape = (0..held.len()).rev().max_by_key(|&shape| held[shape]).unwrap_or(0);
    lines.retain(|line| values_in(line) > 0 && shape_of(line) == shape);
    lines.concat()
}

/// A number at either end that only sums the others up. A table that is full has no number to spare.
fn drop_summary(body: &mut Vec<Token>) {
    let values: Vec<f64> = body.iter().filter_map(Token::value).collect();
    let fills_table = |rows: usize| values.len() > SQUARES && values.len().is_multiple_of(rows);
    if values.len() < LIST || fills_table(SQUARES) || fills_table(SQUARES - 1) {
        return;
    }
    let is_summary = |value: f64, rest: &[f64]| is_total(value, rest) || is_modal_string(value, rest);
    let has_value = |token: &Token| token.value().is_some();
    let summary = match &values[..] {
        [rest @ .., last] if is_summary(*last, rest) => body.iter().rposition(has_value),
        [first, rest @ ..] if is_summary(*first, rest) => body.iter().position(has_value),
        _ => None,
    };
    if let Some(index) = summary {
        body.remove(index);
    }
}

fn is_total(value: f64, rest: &[f64]) -> bool {
    (rest.iter().sum::<f64>() - value).abs() < SAME_TOTAL * value
}

/// Six digits that name the top three, or jail and any two squares. As one of just 40 numbers, those may be a count.
fn is_modal_string(value: f64, rest: &[f64]) -> bool {
    let digits = value as u64;
    let [first, second, third] = [digits / 10_000, digits / 100 % 100, digits % 100];
    let is_shaped =
        value == value.trunc() && first == JAIL.into() && second != third && second.max(third) < SQUARES as u64;
    let weights = std::array::from_fn(|square| rest.get(square).map_or(0, |&count| count as u64));
    let is_spare = rest.len() != SQUARES - 1 || rest.iter().all(|&count| count < value);
    modal_string(weights) == digits.to_string() || (is_shaped && is_spare)
}
