//! The error type, which every refusal of input uses.

mod reason;
mod terms;

use std::fmt;

pub(crate) use reason::Reason;
pub(crate) use terms::*;

/// The result of anything that checks its input.
pub type Result<T> = std::result::Result<T, Error>;

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// The wrong type or shape, or a number below its minimum.
    InvalidInput,
    /// Above a stated maximum.
    Limit,
    /// Well-formed, but a field size, cell or rule that chainlab does not model.
    Unsupported,
    /// A short URL whose field lives in another site's database.
    NeedsServer,
}

/// A refusal. It displays as one sentence: what was wrong, where, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error(pub(crate) Box<Refusal>);

/// An `Error` keeps this in a box, so that a `Result` stays small enough for registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub reason: Reason,
    pub argument: Option<String>,
    pub place: Option<(usize, usize)>,
    /// The fault is in a URL on the first line, so the message gives only its column.
    pub is_in_url: bool,
}

impl Error {
    /// The kind of refusal.
    pub fn code(&self) -> ErrorCode {
        self.0.reason.code()
    }

    /// For a fault in text, its line and its column in characters, both from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.place
    }

    #[cold]
    pub(crate) fn new(reason: Reason) -> Self {
        Self(Box::new(Refusal { reason, argument: None, place: None, is_in_url: false }))
    }

    /// Names the argument or option at fault, unless one is named already.
    #[cold]
    pub(crate) fn blaming(mut self, argument: &str) -> Self {
        self.0.argument.get_or_insert_with(|| argument.into());
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.place = Some((line, column));
        self
    }

    pub(crate) fn in_url(mut self) -> Self {
        self.0.is_in_url = matches!(self.0.place, Some((1, _)));
        self
    }
}

impl Reason {
    /// The refusal of `argument` for this reason.
    pub fn of(self, argument: &str) -> Error {
        Error::new(self).blaming(argument)
    }

    /// The refusal of a text for this reason, at a line and a column from 1.
    pub fn at(self, line: usize, column: usize) -> Error {
        Error::new(self).at(line, column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0.place {
            Some((_, column)) if self.0.is_in_url => write!(formatter, "Character {column}: ")?,
            Some((line, column)) => write!(formatter, "Line {line}, column {column}: ")?,
            None => {}
        }
        write!(formatter, "{}", self.0.reason)
    }
}
