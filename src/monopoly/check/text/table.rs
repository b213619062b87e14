//! Which square has which count: by the labels if there are any, and otherwise by their order.

use super::token::{Kind, Token};
use crate::Result;
use crate::error::Reason;
use crate::monopoly::check::counts::{Counts, is_count};
use crate::monopoly::game::board::{GO_TO_JAIL, SQUARES};
use crate::monopoly::simulate::trust::ranked;

/// Enough for a rank, a square's number, its code, a count, a total and a share.
const MOST_COLUMNS: usize = 6;
/// Two columns whose shares differ by more than this, beyond their rounding, are not the same counts.
const SAME_SHARES: f64 = 1e-4;

type Column = Vec<Token>;

pub fn read(body: &[Token]) -> Result<Counts> {
    let cells: Vec<Token> = body.iter().copied().filter(|token| !token.is_word()).collect();
    let Some(first) = cells.first() else { return Err(Reason::NotFortyNumbers { count: 0 }.at(1, 1)) };
    if let Some(cell) = cells.iter().find(|cell| !is_count(value(cell))) {
        return Err(cell.fault(Reason::NotACount));
    }
    let numbers: Vec<f64> = cells.iter().filter(|cell| !is_code(cell)).map(value).collect();
    let bare = counts_at(first, &numbers);
    if bare.as_ref().is_err_and(|error| error.0.reason == Reason::SquaresAlone) {
        return bare;
    }
    // The width that makes about 40 rows is tried first.
    let fitness = |width: usize| -((cells.len() / width).abs_diff(SQUARES) as f64);
    let widths = ranked(&(1..=MOST_COLUMNS).map(fitness).collect::<Vec<_>>()).into_iter().map(|index| index + 1);
    for width in widths.filter(|&width| cells.len().is_multiple_of(width)) {
        let column = |index: usize| cells[index..].iter().step_by(width).copied().collect::<Column>();
        let (labels, others): (Vec<_>, _) = (0..width).map(column).partition(|column| is_labels(column));
        if !labels.is_empty() && !others.is_empty() {
            return read_labelled(&labels, &others);
        }
    }
    match body.iter().find(|token| token.is_word() || is_code(token)) {
        Some(label) if numbers.len() == SQUARES => Err(label.fault(Reason::UnknownLabel)),
        _ => bare,
    }
}

fn read_labelled(labels: &[Column], others: &[Column]) -> Result<Counts> {
    // A rising column of labels may be only a rank, so codes and labels in another order are preferred to it.
    let is_rising = |column: &Column| column.iter().map(value).is_sorted();
    let rank = |column: &&Column| (is_code(&column[0]), !is_rising(column), value(&column[0]) == 0.0);
    let squares = labels.iter().max_by_key(rank).unwrap_or(&labels[0]);
    for other in labels.iter().filter(|column| !is_rising(column)) {
        let offset = value(&other[0]) - value(&squares[0]);
        if let Some((label, _)) = other.iter().zip(squares).find(|(one, other)| value(one) - value(other) != offset) {
            return Err(label.fault(Reason::UnknownLabel));
        }
    }

    // Any other column must hold the same counts in another form, or one number throughout, such as the total.
    let varies = |column: &&Column| column.iter().any(|cell| value(cell) != value(&column[0]));
    let mut columns = others.iter().filter(varies);
    let mut counts = by_square(squares, columns.next().unwrap_or(&others[0]))?;
    for column in columns {
        let other = by_square(squares, column).ok().filter(|other| {
            let tolerance = SAME_SHARES + 2.0 * (counts.step + other.step);
            counts.shares.iter().zip(&other.shares).all(|(one, other)| (one - other).abs() <= tolerance)
        });
        let other = other.ok_or_else(|| column[0].fault(Reason::SeveralLists))?;
        if other.visits > counts.visits {
            counts = other;
        }
    }
    Ok(counts)
}

fn by_square(squares: &[Token], counts: &[Token]) -> Result<Counts> {
    let mut numbers = [None; SQUARES];
    for (label, count) in squares.iter().zip(counts) {
        let square = value(label) as usize;
        let number = numbers.get_mut(square).ok_or_else(|| label.fault(Reason::SquareForty))?;
        // A square may come twice with the same count, since programs often print the top three again.
        if number.replace(value(count)).is_some_and(|earlier| earlier != value(count)) {
            return Err(label.fault(Reason::RepeatedSquare { square }));
        }
    }
    numbers[usize::from(GO_TO_JAIL)].get_or_insert(0.0);
    match numbers.iter().position(Option::is_none) {
        Some(square) => Err(squares[0].fault(Reason::MissingSquare { square })),
        None => counts_at(&counts[0], &numbers.map(Option::unwrap_or_default)),
    }
}

fn counts_at(first: &Token, numbers: &[f64]) -> Result<Counts> {
    Counts::new(numbers).map_err(|error| first.fault(error.0.reason))
}

/// Whether a column holds only codes, or only squares' numbers. Nearly all must differ, or the small counts of a tiny
/// run would pass for labels.
fn is_labels(column: &[Token]) -> bool {
    let mut seen = 0_u64;
    for cell in column {
        if is_code(cell) != is_code(&column[0]) || value(cell) > SQUARES as f64 || value(cell) != value(cell).trunc() {
            return false;
        }
        seen |= 1 << value(cell) as u32;
    }
    column.len() >= SQUARES / 2 && 10 * seen.count_ones() as usize >= 9 * column.len().min(SQUARES)
}

fn is_code(cell: &Token) -> bool {
    matches!(cell.kind, Kind::Code(_))
}

fn value(cell: &Token) -> f64 {
    cell.value().unwrap_or(0.0)
}
