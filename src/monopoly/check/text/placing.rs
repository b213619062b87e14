//! One row for each square, among titles, totals, damaged rows and the top three printed again.

use std::cmp::Reverse;

use super::MANY;
use super::labels::{Labels, is_outlier};
use super::list::looks_modal;
use super::table::{Row, Table};
use super::token::Token;
use crate::error::Reason;
use crate::monopoly::game::board::{GO_TO_JAIL, SQUARES};
use crate::{Error, Result};

/// Rows are given by their index in the table.
pub struct Placing {
    /// Only Go to Jail may have none.
    pub rows: [Option<usize>; SQUARES],
    pub repeats: Vec<Repeat>,
}

/// A square's second row, which must say what the first does.
pub struct Repeat {
    pub square: usize,
    pub row: usize,
    /// The refusal if it does not.
    pub fault: Error,
}

/// A table without labels is in board order.
pub fn in_order(table: &Table) -> Result<Placing> {
    let typical: Vec<usize> = (0..table.rows.len()).filter(|&at| table.rows[at].is_typical).collect();
    let (Some(&first), Some(&last)) = (typical.first(), typical.last()) else {
        return Err(Reason::NotFortyNumbers { count: 0 }.at(1, 1));
    };
    let has_numbers = |at: usize| table.rows.get(at).is_some_and(|row| row.numbers().next().is_some());
    // One row short, a damaged row at either end is the missing one.
    let (first, last) = match last + 1 - first == SQUARES - 1 {
        true if first > 0 && has_numbers(first - 1) && table.rows[first - 1].name.is_none() => (first - 1, last),
        true if has_numbers(last + 1) && table.rows[last + 1].name.is_none() => (first, last + 1),
        _ => (first, last),
    };
    match last + 1 - first {
        _ if table.has_names() => Err(unknown_label(&table.rows[first])),
        SQUARES => Ok(Placing { rows: std::array::from_fn(|square| Some(first + square)), repeats: Vec::new() }),
        _ => Err(table.rows[first].fault(Reason::NotFortyNumbers { count: typical.len() })),
    }
}

pub fn by_labels(table: &Table, labels: &Labels) -> Result<Placing> {
    let rows = &table.rows;
    let has_unknown_name = |at: usize| rows[at].name.as_ref().is_some_and(|name| name.squares.is_empty());
    // pandas heads columns that have no names with 0, 1, 2.
    let is_header = |at: usize| at == 0 && rows[0].numbers().zip(0..).all(|(cell, n)| cell.number() == Some(n.into()));
    let top = rows.iter().position(|row| row.is_typical);
    let has_total = |at: usize| Some(at) == top && is_outlier(&rows[at], table.typical().skip(1));
    let is_doubtful = |at: usize| is_header(at) || (has_unknown_name(at) && (labels.has_known_names || has_total(at)));
    let is_sure: Vec<bool> =
        (0..rows.len()).map(|at| rows[at].is_typical && labels.squares[at].is_some() && !is_doubtful(at)).collect();
    let (Some(first), Some(last)) = (is_sure.iter().position(|&sure| sure), is_sure.iter().rposition(|&sure| sure))
    else {
        return in_order(table);
    };
    let is_intact = |at: usize| table.columns.iter().all(|column| table.cell(&rows[at], column).is_ok());
    // A title beside the table may look like a row, as "4 faces, 1000000 throws" does.
    let is_title = |at: usize| {
        let sure = (first..=last).filter(|&at| is_sure[at]).map(|at| &rows[at]);
        let is_beside = at + 1 == first || at == last + 1;
        let ends_in_note =
            || rows[at].tokens.iter().skip_while(|token| !token.is_word()).all(|token| !token.is_number());
        let is_unlike = || !(table.has_names() || ends_in_note()) || is_outlier(&rows[at], sure.clone());
        // "Go to Jail is off" names a square, and has no count.
        let is_sentence = rows[at].name.as_ref().is_some_and(|name| !name.is_code)
            && !rows[at].has_cell()
            && labels.squares[at] == Some(GO_TO_JAIL.into());
        !is_beside || is_sentence || (has_unknown_name(at) && is_intact(at) && is_unlike())
    };
    let square_of = |at: usize| labels.squares[at].filter(|_| (first..=last).contains(&at) || !is_title(at));

    // A block is a run of rows with no heading among them. The largest is the table itself, so it goes first.
    let is_row: Vec<bool> = (0..rows.len()).map(|at| square_of(at).is_some()).collect();
    let indices: Vec<usize> = (0..rows.len()).collect();
    let mut blocks: Vec<&[usize]> = indices.chunk_by(|&a, &b| is_row[a] && is_row[b]).collect();
    blocks.sort_by_key(|block| Reverse(block.len()));
    let main = blocks[0];
    let is_complete = main.len() >= SQUARES - 1;
    let in_turn = |block: &[usize]| {
        // A doubtful row yields to a sure one, unless that is past the board's end, where it may be in other units.
        let mut order = block.to_vec();
        order.sort_by_key(|&at| (is_sure[at] && at >= block[0] + SQUARES, !is_sure[at]));
        order
    };

    let mut placing = Placing { rows: [None; SQUARES], repeats: Vec::new() };
    for (at, block) in blocks.iter().flat_map(|&block| in_turn(block).into_iter().map(move |at| (at, block))) {
        let Some(square) = square_of(at) else { continue };
        let is_note = !is_sure[at] || (is_complete && block.len() < MANY);
        match placing.rows.get(square) {
            None if is_note => {}
            None => return Err(rows[at].fault(Reason::SquareForty)),
            Some(None) => placing.rows[square] = Some(at),
            Some(Some(_)) if is_note => {}
            Some(&Some(earlier)) => {
                let fault = match block.len() >= MANY && block[0] != main[0] {
                    true => rows[block[0].max(main[0])].fault(Reason::SeveralLists),
                    false => rows[at.max(earlier)].fault(Reason::RepeatedSquare { square }),
                };
                placing.repeats.push(Repeat { square, row: at, fault });
            }
        }
    }
    check(table, labels, placing)
}

/// Refuses a table that lacks a square, at the row that should have been its own if there is one.
fn check(table: &Table, labels: &Labels, placing: Placing) -> Result<Placing> {
    let rows = &table.rows;
    let placed = || placing.rows.iter().enumerate().filter_map(|(square, at)| Some((square, (*at)?)));
    let other_code = |&(square, at): &(usize, usize)| {
        rows[at].name.as_ref().is_some_and(|name| name.is_code && name.square() != Some(square))
    };
    if let Some((_, at)) = placed().find(other_code) {
        return Err(rows[at].fault(Reason::UnknownLabel));
    }
    let (first, last) = placed().fold((usize::MAX, 0), |(first, last), (_, at)| (first.min(at), last.max(at)));
    check_cut(rows, &placing, first, last)?;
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
        (_, None, _) => Ok(placing),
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

fn unknown_label(row: &Row) -> Error {
    let is_shared = row.name.as_ref().is_some_and(|name| name.squares.len() > 1);
    row.fault(if is_shared { Reason::AmbiguousName } else { Reason::UnknownLabel })
}
