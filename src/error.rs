//! The one way in which chainlab refuses.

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
    /// A short link whose field lives in another site's database.
    NeedsServer,
}

/// A refusal. It displays as one sentence: what was wrong, where, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    code: ErrorCode,
    message: String,
    place: Option<(usize, usize)>,
}

impl Error {
    /// The kind of refusal.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// For a fault in text, its line and its column in characters, both from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn new(code: ErrorCode, message: std::fmt::Arguments) -> Self {
        Self { code, message: message.to_string(), place: None }
    }

    pub(crate) fn with_advice(self, advice: &str) -> Self {
        Self { message: format!("{} ({advice}).", self.message.trim_end_matches('.')), ..self }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }
}

/// Makes an [`Error`] from a code and a format string.
macro_rules! refusal {
    ($code:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorCode::$code, format_args!($($message)+))
    };
}
pub(crate) use refusal;
