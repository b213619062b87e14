//! The parameters of reasons. Each goes to JavaScript as data, and displays as a piece of an English sentence.

use std::fmt;

use serde::Serialize;

/// A character in text. It displays with its code where it could be mistaken for another or for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Found(pub char);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum UrlPart {
    /// JavaScript gets it under the name that was released.
    #[error("the version or the size")]
    #[serde(rename = "address")]
    Header,
    #[error("the field")]
    Field,
    #[error("the queue")]
    Queue,
    #[error("the goal")]
    Goal,
}

/// What a format would lose of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    #[error("a queue")]
    Queue,
    #[error("a goal")]
    Goal,
    #[error("a drop of nuisance")]
    Nuisance,
    #[error("a drop of nuisance over 5 high, or uneven by more than 1")]
    UnevenNuisance,
    #[error("a goal that joins clearing to anything but a chain of any color")]
    JoinedGoal,
    #[error("a goal's number above 63")]
    LargeGoal,
}

/// What an argument should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Wanted {
    #[error("true or false")]
    Boolean,
    #[error("a string")]
    String,
    #[error("an array")]
    Array,
    #[error("a plain object")]
    Object,
    #[error("a Uint8Array")]
    Bytes,
    #[error("text, or an array of rows")]
    Grid,
    #[error("6 cells, as a string or an array")]
    Row,
    #[error("one or more of the letters RGBYP, each once")]
    Colors,
    #[error("two of the letters RGBYP")]
    Pair,
    #[error("an array of 6 counts")]
    Counts,
    #[error("a pair, perhaps with both column and child, or else nuisance alone")]
    Step,
    #[error("a placed pair, or else wait alone")]
    Move,
    #[error("an array of two, one for each side")]
    TwoSides,
    #[error("text, or an array of 40 numbers")]
    Visits,
    #[error("a number")]
    Number,
    /// Only the page's own exports want this.
    #[error("what the page passes")]
    Other,
}

/// A value that was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Given {
    /// Its `typeof`, or `"array"`.
    pub kind: String,
    /// For a primitive, how it is written; a long string is cut short.
    pub text: Option<String>,
}

impl fmt::Display for Found {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (character, code) = (self.0, u32::from(self.0));
        match character {
            ' '..='~' => write!(formatter, "\"{character}\""),
            _ if character.is_control() => write!(formatter, "the control character U+{code:04X}"),
            _ => write!(formatter, "\"{character}\" (U+{code:04X})"),
        }
    }
}

impl fmt::Display for Given {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.text {
            Some(text) => formatter.write_str(text),
            None => write!(formatter, "this {}", self.kind),
        }
    }
}
