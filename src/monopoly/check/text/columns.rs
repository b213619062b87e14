//! The counts in a table's columns, and which column to believe.

use super::gaps;
use super::labels::{self, is_labels};
use super::list::counts_of;
use super::placing::{self, Placing};
use super::table::{Column, Row, Table};
use super::tally::distinct;
use super::token::{Kind, Token};
use crate::error::Reason;
use crate::monopoly::check::counts::{Counts, decimals_of};
use crate::monopoly::game::board::GO_TO_JAIL;
use crate::{Error, Result};

const VISITS: [&str; 12] = [
    "count",
    "counts",
    "visits",
    "visitcount",
    "visitcounts",
    "hits",
    "landings",
    "frequency",
    "freq",
    "回数",
    "횟수",
    "방문횟수",
];
const SHARES: [&str; 11] =
    ["share", "shares", "probability", "probabilities", "prob", "percent", "percentage", "pct", "確率", "割合", "확률"];
/// Two columns whose shares differ by more than this, beyond their rounding, are not the same counts.
const SAME_SHARES: f64 = 1e-4;

pub fn is_name_of_visits(heading: &str) -> bool {
    VISITS.contains(&heading)
}

/// A column headed "count" or the like is believed. Without one, all that could be counts must say the same.
pub fn read(table: &Table) -> Result<Counts> {
    let placing = match labels::of(table) {
        Some(labels) => {
            let placing = placing::by_labels(table, &labels)?;
            gaps::check(table, &labels, &placing)?;
            placing
        }
        None => placing::in_order(table)?,
    };
    let first_row = &table.rows[placing.rows.iter().flatten().min().copied().unwrap_or(0)];
    let mut columns: Vec<&Column> = table.columns.iter().filter(|column| !is_labels(table, column)).collect();
    // One number throughout is the total or a setting.
    let varies = |column: &&Column| {
        let cells = placing.rows.iter().flatten().filter_map(|&at| table.cell(&table.rows[at], column).ok());
        distinct(cells.filter_map(Token::number).map(f64::to_bits)) > 1
    };
    if columns.iter().any(varies) {
        columns.retain(varies);
    }
    let is_headed =
        |column: &Column, names: &[&str]| column.headings.iter().any(|heading| names.contains(&heading.as_str()));
    let mut readings: Vec<_> = columns.iter().map(|&column| (column, read_column(table, &placing, column))).collect();
    readings
        .sort_by_key(|(column, counts)| (!is_headed(column, &VISITS), !is_headed(column, &SHARES), counts.is_err()));
    let is_backed = readings.iter().filter(|reading| reading.1.is_ok()).count() > 1;

    let mut readings = readings.into_iter();
    let (chosen, counts) = readings.next().ok_or_else(|| first_row.fault(Reason::SquaresAlone))?;
    let mut counts = counts?;
    for (column, other) in readings {
        match other {
            Ok(other) if are_same(&counts, &other) => {
                counts = if other.visits > counts.visits { other } else { counts }
            }
            _ if is_headed(chosen, &VISITS) && !is_headed(column, &VISITS) => {}
            Err(error) if is_damage(&error) => return Err(error),
            // Standard errors or running totals, beside counts that a heading or a second column vouches for.
            Err(_) if is_backed || is_headed(chosen, &SHARES) => {}
            _ => {
                let cells = [table.cell(first_row, chosen)?, table.cell(first_row, column)?];
                return Err(cells[usize::from(cells[1].place > cells[0].place)].fault(Reason::SeveralLists));
            }
        }
    }
    Ok(counts)
}

fn is_damage(error: &Error) -> bool {
    use Reason::*;
    matches!(error.0.reason, NoCount | UnevenRow | NotACount | FractionalVisits | AmbiguousPoints)
}

fn are_same(one: &Counts, other: &Counts) -> bool {
    let tolerance = SAME_SHARES + 2.0 * (one.step + other.step);
    one.shares.iter().zip(&other.shares).all(|(one, other)| (one - other).abs() <= tolerance)
}

fn read_column(table: &Table, placing: &Placing, column: &Column) -> Result<Counts> {
    let zero = table.rows[0].tokens[0].with(Kind::Number(0.0));
    let cell = |(square, row): (usize, &Option<usize>)| match row.map(|at| &table.rows[at]) {
        Some(row) if square != GO_TO_JAIL.into() || !is_unvisited(table, row) => table.cell(row, column),
        Some(row) => Ok(table.cell(row, column).unwrap_or(&zero)),
        None => Ok(&zero),
    };
    let cells: Vec<Result<&Token>> = placing.rows.iter().enumerate().map(cell).collect();
    if let Some(error) = cells.iter().filter_map(|cell| cell.as_ref().err()).min_by_key(|error| error.place()) {
        return Err(error.clone());
    }
    let cells: Vec<&Token> = cells.into_iter().flatten().collect();
    let top = cells.iter().filter(|&&cell| !std::ptr::eq(cell, &zero)).min_by_key(|cell| cell.place);
    let counts = counts_of(&cells, top.unwrap_or(&cells[0]))?;
    for repeat in &placing.repeats {
        let again = table.cell(&table.rows[repeat.row], column)?.number();
        if again != cells[repeat.square].number() && !again.is_some_and(|again| is_share(again, &counts, repeat.square))
        {
            return Err(repeat.fault.clone());
        }
    }
    Ok(counts)
}

/// Whether the row of Go to Jail gives it no visits. It may then be blank or `NaN`, just as it may be left out.
fn is_unvisited(table: &Table, row: &Row) -> bool {
    // At either end, a label alone may mean that every label was paired with its neighbor's count.
    let is_above = |other: &Row| other.tokens[0].place < row.tokens[0].place;
    let is_inside = table.typical().any(is_above) && !table.typical().all(is_above);
    (is_inside || row.tokens.iter().any(|token| token.kind == Kind::Missing))
        && row.numbers().filter_map(Token::number).all(|number| number == 0.0 || number == GO_TO_JAIL.into())
}

/// Whether the number is the square's share or percentage, to as many decimals as it has.
fn is_share(number: f64, counts: &Counts, square: usize) -> bool {
    let unit = 10_f64.powi(-decimals_of(number).max(0));
    let is_in = |whole: f64| {
        unit / whole <= 0.01 && (number / whole - counts.shares[square]).abs() <= unit / whole + counts.step
    };
    number > 0.0 && (is_in(1.0) || is_in(100.0))
}
