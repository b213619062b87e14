//! A refusal that points into the link being read.

use crate::puyo::text::Quoted;
use crate::{Error, ErrorCode};

pub type Reading<'a, T> = Result<T, Fault<'a>>;

pub struct Fault<'a> {
    pub code: ErrorCode,
    /// A sentence without its full stop.
    pub message: String,
    /// A slice of the decoded link that starts at the fault.
    pub at: &'a str,
}

impl<'a> Fault<'a> {
    #[cold]
    #[inline(never)]
    pub fn new(code: ErrorCode, at: &'a str, message: std::fmt::Arguments) -> Self {
        Self { code, message: message.to_string(), at }
    }

    /// For what the engine's own checks refuse.
    pub fn from_error(error: &Error, at: &'a str) -> Self {
        Self::new(error.code(), at, format_args!("{}", error.to_string().trim_end_matches('.')))
    }

    /// For a link that does not have `expected` at the start of `at`.
    pub fn expected(expected: &str, at: &'a str) -> Self {
        let advice = "copy the whole link again";
        match at.chars().next().map(Quoted) {
            Some(found) => fault!(InvalidInput, at, "This link has {found} where {expected} should be: {advice}"),
            None => {
                fault!(InvalidInput, at, "This link ends, or a part of it does, where {expected} should be: {advice}")
            }
        }
    }
}

macro_rules! fault {
    ($code:ident, $at:expr, $($message:tt)+) => {
        $crate::puyo::link::fault::Fault::new($crate::ErrorCode::$code, $at, format_args!($($message)+))
    };
}
pub(super) use fault;
