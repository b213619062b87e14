//! The counts and their labels, without the title, the modal string, the total or the notes around them.
//!
//! Dropping too much cannot give a wrong answer, because a text with fewer than 40 squares is refused.

use super::token::{Kind, Token};
use crate::Result;
use crate::error::Reason;
use crate::monopoly::game::board::{JAIL, SQUARES, modal_string};

/// More numbers than this in one place are a list of counts, not a title.
const LIST: usize = SQUARES / 2;
/// A line with more numbers than a table's row holds a list, which may have a title on the same line.
const LONGEST_ROW: usize = 9;
/// A printed total may differ from the sum by this fraction, since it may count throws rather than visits.
const SAME_TOTAL: f64 = 0.002;

pub fn of(mut tokens: Vec<Token>) -> Result<Vec<Token>> {
    drop_header(&mut tokens);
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

/// Drops a header that lists all the squares in board order, since the counts under it are in that order anyway.
fn drop_header(tokens: &mut Vec<Token>) {
    let values: Vec<_> = tokens.iter().enumerate().filter_map(|(index, token)| Some((index, token.value()?))).collect();
    let is_header = |run: &&[(usize, f64)]| run.iter().enumerate().all(|(square, value)| value.1 == square as f64);
    if let Some(header) = values.windows(SQUARES).find(is_header).filter(|_| values.len() >= 2 * SQUARES) {
        tokens.drain(header[0].0..=header[SQUARES - 1].0);
    }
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

/// Keeps the lines of whichever shape holds the most numbers in all. A line's shape is how many numbers it has, except
/// that all lines without words share one shape.
fn in_lines(tokens: &[Token]) -> Vec<Token> {
    let mut lines = Vec::new();
    for line in tokens.split(|token| token.kind == Kind::Break) {
        if values_in(line) > LONGEST_ROW && line.split(Token::is_word).any(|run| values_in(run) > LONGEST_ROW) {
            lines.extend(line.split(Token::is_word).filter(|run| values_in(run) > LONGEST_ROW / 2));
        } else if !is_top_three(&line.iter().filter_map(Token::value).collect::<Vec<_>>()) {
            lines.push(line);
        }
    }
    let shape_of =
        |line: &[Token]| if line.iter().any(Token::is_word) { values_in(line).min(LONGEST_ROW + 1) } else { 0 };
    let mut held = [0; LONGEST_ROW + 2];
    lines.iter().for_each(|line| held[shape_of(line)] += values_in(line));
    let shape = (0..held.len()).rev().max_by_key(|&shape| held[shape]).unwrap_or(0);
    let lacks_rows = shape > 0 && held[shape] < shape * (SQUARES - 1);
    let mut body = Vec::new();
    for line in lines.into_iter().filter(|line| values_in(line) > 0) {
        if shape_of(line) == shape {
            body.extend(line);
        } else if let Some(index) = ordinal_in(line).filter(|_| lacks_rows && shape_of(line) == shape + 1) {
            body.extend(&line[..index]);
            body.extend(&line[index + 1..]);
        }
    }
    body
}

/// The place of a small number that ends a name, as in "Community Chest 2".
fn ordinal_in(line: &[Token]) -> Option<usize> {
    let is_ordinal = |token: &Token| [1.0, 2.0, 3.0, 4.0].into_iter().any(|small| token.kind == Kind::Number(small));
    (1..line.len()).find(|&index| line[index - 1].is_word() && is_ordinal(&line[index]))
}

/// Whether these could be the three likeliest squares: jail, and two others.
fn is_top_three(squares: &[f64]) -> bool {
    let is_other = |square: f64| square == square.trunc() && square < SQUARES as f64 && square != JAIL.into();
    matches!(*squares, [first, second, third] if first == JAIL.into() && second != third && is_other(second) && is_other(third))
}

/// Drops a first or last number that is the total or the modal string, unless a table needs it to be complete.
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

/// Whether the six digits name the top three of `rest`, or jail and any two squares. The looser test could match a real
/// count, so among exactly 40 numbers it applies only to the largest.
fn is_modal_string(value: f64, rest: &[f64]) -> bool {
    let digits = value as u64;
    let squares = [digits / 10_000, digits / 100 % 100, digits % 100].map(|square| square as f64);
    let is_shaped = value == value.trunc() && is_top_three(&squares);
    let weights = std::array::from_fn(|square| rest.get(square).map_or(0, |&count| count as u64));
    let is_spare = rest.len() != SQUARES - 1 || rest.iter().all(|&count| count < value);
    modal_string(weights) == digits.to_string() || (is_shaped && is_spare)
}
