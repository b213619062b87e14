//! Counts as programs print them and as people save them: a list, a dictionary, records, a table or a sheet.
//!
//! The `characters` become `token`s, by the `notation` that the numbers are in. If `brackets` hold the counts, the rest
//! is left out. Each of the `cuts` into rows is then tried as a `table`. Its `labels` and `names` give each row a
//! square, `placing` gives each square one row, `gaps` finds the row to blame if one has none, and `columns` gives the
//! counts. What is no table is a bare `list`.

mod brackets;
mod characters;
mod columns;
mod cuts;
mod gaps;
mod labels;
mod list;
mod names;
mod notation;
mod placing;
mod table;
mod tally;
mod token;

use std::str::FromStr;

use super::counts::Counts;
use crate::error::Reason;
use crate::monopoly::game::board::SQUARES;
use crate::text::check_length;
use crate::{Error, Result};
use brackets::Held;
use table::Table;
use token::Token;

/// More numbers or rows than this are counts, not a title or a note.
const MANY: usize = SQUARES / 2;
/// A cut that gives this many rows has one square in each.
const MOST: usize = SQUARES * 3 / 4;

impl FromStr for Counts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check_length(text)?;
        let characters = characters::read(text)?;
        let read_in = |notation| read(token::read(&characters, notation));
        let (likeliest, others) = notation::possible(&characters);
        let counts = read_in(likeliest)
            .or_else(|error| others.into_iter().find_map(|notation| read_in(notation).ok()).ok_or(error));
        let all = |wanted: char| characters.iter().filter(move |character| character.value == wanted);
        match (counts, all(char::REPLACEMENT_CHARACTER).next()) {
            // Badly decoded characters are harmless in words, so they are blamed only for what they could cause.
            (Err(error), Some(first)) if may_come_from_bad_decoding(&error) => {
                Err(Reason::NotText.at(first.place.0, first.place.1))
            }
            (Ok(counts), _) if all('%').count() >= SQUARES - 1 => Ok(counts.into_percentages()),
            (counts, _) => counts,
        }
    }
}

fn may_come_from_bad_decoding(error: &Error) -> bool {
    use Reason::*;
    matches!(error.0.reason, NotFortyNumbers { .. } | UnknownLabel | SeveralLists | UnevenRow)
}

fn read(mut tokens: Vec<Token>) -> Result<Counts> {
    list::drop_header(&mut tokens);
    match brackets::held(&tokens)? {
        Held::One(inside) => read_rows_or_list(inside),
        Held::Several(lists) => brackets::read_together(&lists),
    }
}

fn read_rows_or_list(tokens: &[Token]) -> Result<Counts> {
    if let Some(counts) = brackets::read_wide_sheet(tokens) {
        return counts;
    }
    // Tables are made only as they are needed, since the first usually reads.
    let all_cuts = cuts::at_marks(tokens).into_iter().chain(cuts::by_counting(tokens));
    let mut whole =
        all_cuts.map(|rows| Table::new(&rows)).filter(|table| table.size() >= MOST && labels::are_in(table));
    if let Some(table) = whole.next() {
        let counts = columns::read(&table);
        if counts.is_ok() && table.size() >= SQUARES {
            return counts;
        }
        // The marks may have misled. Another cut is believed only if more of the numbers fall into its rows.
        let mut fuller = whole.filter(|other| other.cells() > table.cells());
        return fuller.find_map(|other| columns::read(&other).ok()).map_or(counts, Ok);
    }
    let marked: Vec<Table> = cuts::at_marks(tokens).iter().map(|rows| Table::new(rows)).collect();
    let lacks_labels = |table: &&Table| table.size() >= MOST && (table.has_names() || table.columns.len() > 1);
    let lacks_rows = |table: &&Table| table.size() >= MANY && labels::are_in(table);
    let counted: Vec<Table> = cuts::by_counting(tokens).iter().map(|rows| Table::new(rows)).collect();
    if let Some(table) = marked.iter().find(lacks_labels).or_else(|| marked.iter().chain(&counted).find(lacks_rows)) {
        return columns::read(table);
    }
    // A few labelled rows are better refused for the squares that they lack than for how many numbers they have.
    list::read(tokens).or_else(|error| match (&error.0.reason, marked.iter().find(|table| labels::are_in(table))) {
        (Reason::NotFortyNumbers { .. }, Some(table)) => columns::read(table),
        _ => Err(error),
    })
}
