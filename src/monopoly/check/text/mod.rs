//! Counts as programs print them: a list, a column, an array, a dictionary, pairs or a table.
//!
//! The text becomes `token`s. `body` parts the counts from titles and notes, and `table` finds which square has which.

mod body;
mod table;
mod token;

use std::str::FromStr;

use super::counts::Counts;
use crate::text::check_length;
use crate::{Error, Result};
use token::{Commas, has_only_thousands};

impl FromStr for Counts {
    type Err = Error;

    /// A comma between digits may part two numbers, group thousands or start decimals. Only one way gives 40 counts.
    fn from_str(text: &str) -> Result<Self> {
        check_length(text)?;
        let characters = token::characters(text)?;
        let read = |commas| table::read(&body::of(token::read(&characters, commas))?);
        let (likeliest, other) = match has_only_thousands(&characters) {
            true => (Commas::Thousands, Commas::Parting),
            false => (Commas::Parting, Commas::Thousands),
        };
        read(likeliest).or_else(|error| read(other).or_else(|_| read(Commas::Decimal)).map_err(|_| error))
    }
}
