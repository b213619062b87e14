//! The syntax that all URLs share, and what people paste around them: white space, brackets, quotes and punctuation.

use super::fault::{Fault, Reading};
use crate::Error;
use crate::error::Reason;
use crate::text::place_of;

/// What follows a URL at the end of a sentence or a clause.
const CLOSING_MARKS: [char; 12] = ['.', ',', ';', '!', ')', '>', '"', '\'', '。', '、', '）', '」'];
const MOST_CLOSING_MARKS: usize = 3;

/// A URL with its escapes undone. It remembers where each byte came from, which no URL library offers.
pub struct DecodedUrl<'a> {
    text: &'a str,
    decoded: String,
    /// For each byte of `decoded`, and for its end, an offset into `text`.
    origins: Vec<usize>,
}

impl<'a> DecodedUrl<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut decoded, mut origins) = (String::new(), Vec::new());
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let (character, length) = escape_at(rest).unwrap_or((first, first.len_utf8()));
            decoded.push(character);
            origins.resize(decoded.len(), text.len() - rest.len());
            rest = &rest[length..];
        }
        origins.push(text.len());
        Self { text, decoded, origins }
    }

    /// The URL without what surrounds it.
    pub fn unwrapped(&self) -> &str {
        unwrapped(&self.decoded)
    }

    /// The unwrapped URL, and then with one more closing mark left off each time. Two dots stay, since they may mean
    /// that the URL was cut short.
    pub fn without_punctuation(&self) -> impl Iterator<Item = &str> {
        let shorter = |url: &&'_ str| url.strip_suffix(CLOSING_MARKS).filter(|_| !url.ends_with("..")).map(str::len);
        std::iter::successors(Some(self.unwrapped()), move |url| Some(unwrapped(&url[..shorter(url)?])))
            .take(1 + MOST_CLOSING_MARKS)
    }

    /// Gives a fault its line and column in the text as given.
    pub fn locate(&self, fault: Fault) -> Error {
        let offset = fault.at.as_ptr().addr().wrapping_sub(self.decoded.as_ptr().addr());
        let (line, column) = place_of(self.text, self.origins.get(offset).copied().unwrap_or(0));
        fault.reason.at(line, column).in_url()
    }
}

fn unwrapped(text: &str) -> &str {
    let is_space = |character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}');
    let url = text.trim_matches(is_space);
    let brackets = [('<', '>'), ('"', '"'), ('\'', '\''), ('`', '`'), ('(', ')'), ('（', '）'), ('「', '」')];
    let inside = brackets
        .into_iter()
        .find_map(|(open, close)| url.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close)));
    inside.map_or(url, |inside| inside.trim_matches(is_space))
}

/// The ASCII character that an escape at the start of `text` stands for, and the escape's length.
fn escape_at(text: &str) -> Option<(char, usize)> {
    if text.starts_with("&amp;") {
        return Some(('&', "&amp;".len()));
    }
    let mut digits = text.strip_prefix('%')?.chars().map(|digit| digit.to_digit(16));
    let code = 16 * digits.next()?? + digits.next()??;
    char::from_u32(code).filter(char::is_ascii).map(|character| (character, 3))
}

/// Like `str::strip_prefix`, in either case.
pub fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// The host without `www.`, and what follows it.
pub fn split_host(url: &str) -> (&str, &str) {
    let url = ["https://", "http://", "//"].iter().find_map(|scheme| strip_prefix(url, scheme)).unwrap_or(url);
    let url = strip_prefix(url, "www.").unwrap_or(url);
    url.split_at(url.find(['/', '?', '#']).unwrap_or(url.len()))
}

/// The parts before and after the first `separator`. Without one, the second is the empty end of `text`.
pub fn split(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or(text.split_at(text.len()))
}

/// The value of `name` among the `name=value` settings of a query or a tag. Other settings are passed over.
pub fn setting<'a>(settings: &'a str, name: &'static str) -> Reading<'a, Option<&'a str>> {
    let mut values = settings
        .split(|character: char| character == '&' || character.is_whitespace())
        .map(|setting| split(setting, '='))
        .filter(|setting| setting.0 == name);
    match (values.next(), values.next()) {
        (_, Some((again, _))) => Err(Fault::new(Reason::RepeatedSetting { name }, again)),
        (first, None) => Ok(first.map(|(_, value)| value)),
    }
}
