//! A refusal that points into the URL being read.

use crate::error::{Found, Reason, UrlPart};

pub type Reading<'a, T> = Result<T, Fault<'a>>;

pub struct Fault<'a> {
    pub reason: Box<Reason>,
    /// A slice of the decoded URL that starts at the fault.
    pub at: &'a str,
}

impl<'a> Fault<'a> {
    #[cold]
    pub fn new(reason: Reason, at: &'a str) -> Self {
        Self { reason: Box::new(reason), at }
    }

    /// Refuses a URL whose `part` has a wrong character at the start of `at`, or ends there too soon.
    pub fn damage(part: UrlPart, at: &'a str) -> Self {
        let found = at.chars().next().map(Found);
        Self::new(found.map_or(Reason::CutLink { part }, |found| Reason::DamagedLink { part, found }), at)
    }
}
