//! What is wrong with a labelled table once its rows have their squares, and which row is to blame.

use super::labels::{Labels, is_outlier};
use super::list::looks_modal;
use super::placing::{Placing, unknown_label};
use super::table::{Row, Table};
use super::token::Token;
use crate::Result;
use crate::error::Reason;
use crate::monopoly::game::board::{GO_TO_JAIL, SQUARES};

/// Refuses a table that lacks a square, at the row that should have been its own if there is one.
pub fn check(table: &Table, labels: &Labels, placing: &Placing) -> Result<()> {
    let rows = &table.rows;
    let placed = || placing.rows.iter().enumerate().filter_map(|(square, at)| Some((square, (*at)?)));
    let other_code = |&(square, at): &(usize, usize)| {
        rows[at].name.as_ref().is_some_and(|name| name.is_code && name.square() != Some(square))
    };
    if let Some((_, at)) = placed().find(other_code) {
        return Err(rows[at].fault(Reason::UnknownLabel));
    }
    let (first, last) = placed().fold((usize::MAX, 0), |(first, last), (_, at)| (first.min(at), last.max(at)));
    check_cut(rows, placing, first, last)?;
    let missing = (0..SQUARES).find(|&square| placing.rows[square].is_none() && square != GO_TO_JAIL.into());
    let has_all = placed().count() == SQUARES;

    // A row with a count and no square is damaged if it is among the others, or beside them while they lack one.
    let sure = || placed().map(|(_, at)| &rows[at]);
    let is_unlabelled = |&at: &usize| {
        let (row, is_inside) = (&rows[at], (first..last).contains(&at));
        let is_shared = row.name.as_ref().is_some_and(|name| name.squares.len() > 1);
        let has_count = row.numbers().count() + usize::from(labels.column.is_some()) >= table.columns.len();
        let is_suspect = match missing {
            Some(_) => has_count && (is_inside || is_shared || !is_outlier(row, sure())),
            None => is_inside && row.is_typical && (!has_all || row.name.is_none()),
        };
        labels.squares[at].is_none() && is_suspect
    };
    let beside = [first.checked_sub(1), Some(last + 1).filter(|&at| at < rows.len())].into_iter().flatten();
    let beside = beside.filter(|&at| rows[at].is_typical || rows[at].name.is_none() || table.is_sheet_row(&rows[at]));
    let unlabelled = (first..last).chain(beside).find(is_unlabelled);
    let repeat = placing.repeats.iter().find(|repeat| repeat.row < last);
    match (unlabelled, missing, repeat) {
        (Some(at), ..) => Err(unknown_label(&rows[at])),
        (_, None, _) => Ok(()),
        (_, Some(_), Some(repeat)) => Err(repeat.fault.clone()),
        (_, Some(square), None) => {
            // In board order, the place to look is where the row should be.
            let next = placed().find(|next| next.0 > square).map_or(last, |next| next.1);
            let at = if placed().map(|(_, at)| at).is_sorted() { next } else { first };
            Err(rows[at].fault(Reason::MissingSquare { square }))
        }
    }
}

/// Refuses rows that were cut in the wrong places. The first and last are those that have a square.
fn check_cut(rows: &[Row], placing: &Placing, first: usize, last: usize) -> Result<()> {
    // What is left over on the line of the first or last row, or between two rows, shows that the cut is wrong.
    let is_left_over = |&at: &usize| {
        let is_placed = |at: usize| placing.rows.contains(&Some(at));
        let follows = at > 0 && is_placed(at - 1) && rows[at - 1].runs_into(&rows[at]);
        let precedes = is_placed(at + 1) && rows[at].runs_into(&rows[at + 1]);
        let is_summary = at > last && rows[at].numbers().filter_map(Token::number).all(looks_modal);
        let is_setting = rows[at].name.as_ref().is_some_and(|name| name.squares.is_empty());
        (follows || precedes) && !is_placed(at) && !is_summary && !is_setting && rows[at].has_cell()
    };
    if let Some(at) = (0..rows.len()).filter(|&at| !rows[at].is_typical).find(is_left_over) {
        return Err(rows[at].fault(Reason::UnevenRow));
    }
    // So does the label of Go to Jail at one end with a number at the other: each count went to its neighbor.
    let ends = first.checked_sub(1).zip(rows.get(last + 1)).map(|(before, after)| [&rows[before], after]);
    let is_label = |row: &&Row| match &row.name {
        Some(name) => name.square() == Some(GO_TO_JAIL.into()) && (name.is_code || row.has_cell()),
        None => row.numbers().any(|cell| cell.number() == Some(GO_TO_JAIL.into())),
    };
    let is_shifted = |ends: &[&Row; 2]| {
        placing.rows[usize::from(GO_TO_JAIL)].is_none() && ends.iter().any(|row| !is_label(row) && row.has_cell())
    };
    if let Some(row) = ends.filter(is_shifted).into_iter().flatten().find(is_label) {
        return Err(row.fault(Reason::NoCount));
    }
    // And a label that took the total on the next line for its count.
    let others = |end: usize| placing.rows.iter().flatten().filter(move |&&at| at != end).map(|&at| &rows[at]);
    let has_total = |&end: &usize| rows.get(end).is_some_and(|row| row.spans_lines() && is_total(row, others(end)));
    if let Some(end) = [first, last].into_iter().find(has_total) {
        return Err(rows[end].fault(Reason::NoCount));
    }
    Ok(())
}

/// Whether the row has a number near the sum of the others' largest.
fn is_total<'a>(row: &Row, others: impl Iterator<Item = &'a Row<'a>>) -> bool {
    let largest = |row: &Row| row.numbers().filter_map(Token::number).fold(0.0, f64::max);
    (0.9..1.1).contains(&(largest(row) / others.map(largest).sum::<f64>()))
}
