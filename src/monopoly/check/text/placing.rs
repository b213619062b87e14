//! One row for each square, among titles, totals, damaged rows and the top three printed again.

use std::cmp::Reverse;

use super::MANY;
use super::labels::{Labels, is_outlier};
use super::list::is_top_three;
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
    let is_ranking = |at: usize| is_top_three(&rows[at].numbers().filter_map(Token::number).collect::<Vec<_>>());
    let is_doubtful = |at: usize| {
        is_header(at) || is_ranking(at) || (has_unknown_name(at) && (labels.has_known_names || has_total(at)))
    };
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
        !is_beside || is_sentence || is_ranking(at) || (has_unknown_name(at) && is_intact(at) && is_unlike())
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
    Ok(placing)
}

pub fn unknown_label(row: &Row) -> Error {
    let is_shared = row.name.as_ref().is_some_and(|name| name.squares.len() > 1);
    row.fault(if is_shared { Reason::AmbiguousName } else { Reason::UnknownLabel })
}
