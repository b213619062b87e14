//! Counts as programs print them: a list, a column, an array, a dictionary, pairs or a table.
//!
//! The text becomes `token`s. `body` parts the counts from titles and notes, and `table` finds which square has which.

mod body;
mod table;
mod token;

use std::str::FromStr;

use super::counts::Counts;
use crate::error::Reason;
use crate::monopoly::game::board::SQUARES;
use crate::text::check_length;
use crate::{Error, Result};
use token::{Commas, has_only_thousands};

impl FromStr for Counts {
    type Err = Error;

    /// A comma between digits may separate numbers, group thousands or start decimals, so each meaning is tried.
    fn from_str(text: &str) -> Result<Self> {
        check_length(text)?;
        let characters = token::characters(text)?;
        let read = |commas| table::read(&body::of(token::read(&characters, commas))?);
        let (likeliest, other) = match has_only_thousands(&characters) {
            true => (Commas::Thousands, Commas::Parting),
            false => (Commas::Parting, Commas::Thousands),
        };
        let counts = read(likeliest).or_else(|error| read(other).or_else(|_| read(Commas::Decimal)).map_err(|_| error));
        let all = |wanted: char| characters.iter().filter(move |placed| placed.0 == wanted);
        match (counts, all(char::REPLACEMENT_CHARACTER).next()) {
            // Badly decoded characters are harmless in words, so they are blamed only if the counts cannot be read.
            (Err(_), Some(&(_, line, column))) => Err(Reason::NotText.at(line, column)),
            (Ok(counts), _) if all('%').count() >= SQUARES - 1 => Ok(counts.into_percentages()),
            (counts, _) => counts,
        }
    }
}
