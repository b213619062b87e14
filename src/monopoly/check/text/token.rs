//! Cuts text into numbers, words and the marks that give it a shape. Any other mark only separates them.

use super::MANY;
use super::characters::Character;
use super::notation::{Commas, Notation};
use super::tally::tally;
use crate::Error;
use crate::error::Reason;
use crate::text::is_line_break;

/// What programs and spreadsheets write in place of a number.
const NO_NUMBER: [&str; 18] = [
    "nan",
    "na",
    "n/a",
    "null",
    "none",
    "nil",
    "undefined",
    "inf",
    "infinity",
    "∞",
    "#n/a",
    "#div/0!",
    "#value!",
    "#ref!",
    "#num!",
    "#name?",
    "1.#inf",
    "1.#ind",
];
/// From the surest sign of a column to the weakest.
pub const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

#[derive(Clone, PartialEq)]
pub enum Kind {
    Number(f64),
    /// `NaN`, a spreadsheet's error, or a number with letters in it.
    Missing,
    /// In lower case.
    Word(String),
    /// A word that is in every row, such as "Square" or "np.float64", and so names no square.
    Common(String),
    /// A comma, a semicolon, a tab or a bar.
    Separator(char),
    /// A colon or an equals sign.
    Colon,
    Open,
    Close,
    Break,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    /// The line and the column.
    pub place: (usize, usize),
    /// It is a number such as `27.933`, whose point may group thousands.
    pub may_be_thousands: bool,
}

impl Token {
    pub fn number(&self) -> Option<f64> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn is_number(&self) -> bool {
        self.number().is_some()
    }

    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = &self.kind { Some(word) } else { None }
    }

    pub fn is_word(&self) -> bool {
        self.word().is_some()
    }

    /// A word, common or not.
    pub fn text(&self) -> Option<&str> {
        if let Kind::Word(word) | Kind::Common(word) = &self.kind { Some(word) } else { None }
    }

    /// Whether it is more than punctuation.
    pub fn is_content(&self) -> bool {
        self.is_number() || self.text().is_some() || self.kind == Kind::Missing
    }

    pub fn is_separator(&self) -> bool {
        matches!(self.kind, Kind::Separator(_))
    }

    pub fn is_break(&self) -> bool {
        self.kind == Kind::Break
    }

    /// Another token at this one's place.
    pub fn with(&self, kind: Kind) -> Self {
        Self { kind, place: self.place, may_be_thousands: false }
    }

    /// Refuses the text at this token.
    pub fn fault(&self, reason: Reason) -> Error {
        reason.at(self.place.0, self.place.1)
    }
}

pub fn numbers_in(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_number()).count()
}

pub fn read(characters: &[Character], notation: Notation) -> Vec<Token> {
    let mut scanner = Scanner { characters, at: 0, notation };
    let (mut tokens, mut suffixes) = (Vec::<Token>::new(), Vec::new());
    while let Some(&Character { place, .. }) = characters.get(scanner.at) {
        let (start, is_suffix) =
            (scanner.at, scanner.peek(-1).is_ascii_digit() && scanner.peek(0).is_ascii_alphabetic());
        if let Some(kind) = scanner.next() {
            suffixes.extend((is_suffix && tokens.last().is_some_and(Token::is_number)).then_some(tokens.len()));
            tokens.push(Token {
                kind,
                place,
                may_be_thousands: has_one_thousands_point(&characters[start..scanner.at]),
            });
        }
    }
    mark_common(&mut tokens);
    // Letters on one number alone are a slip, as in `27O33`, or change its size, as in `28k`. Many are units or labels.
    suffixes.retain(|&at| tokens[at].word().is_some_and(|word| !ORDINAL_ENDINGS.contains(&word)));
    if suffixes.len() < MANY {
        for at in suffixes.into_iter().rev() {
            tokens.remove(at);
            tokens[at - 1].kind = Kind::Missing;
        }
    }
    tokens
}

fn has_one_thousands_point(number: &[Character]) -> bool {
    let text: String = number.iter().map(|character| character.value).collect();
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once('.').is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3 && is_digits(rest)
    })
}

fn mark_common(tokens: &mut [Token]) {
    let times = tally(tokens.iter().filter_map(Token::word).map(String::from));
    for token in tokens {
        if let Some(word) = token.word().filter(|&word| times[word] >= MANY) {
            token.kind = Kind::Common(word.into());
        }
    }
}

struct Scanner<'a> {
    characters: &'a [Character],
    at: usize,
    notation: Notation,
}

impl Scanner<'_> {
    fn get(&self, offset: isize) -> Option<&Character> {
        self.characters.get(self.at.wrapping_add_signed(offset))
    }

    /// The character so far ahead or behind, or a space beyond the text.
    fn peek(&self, offset: isize) -> char {
        self.get(offset).map_or(' ', |character| character.value)
    }

    fn digits_from(&self, offset: isize) -> isize {
        (offset..).take_while(|&offset| self.peek(offset).is_ascii_digit()).count() as isize
    }

    fn next(&mut self) -> Option<Kind> {
        let (before, Character { value, is_quoted, .. }) = (self.peek(-1), self.characters[self.at]);
        let starts_number = |offset| self.peek(offset + isize::from(self.peek(offset) == '.')).is_ascii_digit();
        // After a label, as in `10-6240` or `GO....3095`, a dash is no sign and a dot no point.
        let is_attached = before.is_ascii_alphanumeric() || before == value;
        if let Some(length) = self.no_number() {
            self.at += length;
            return Some(Kind::Missing);
        } else if value.is_ascii_digit() || (starts_number(0) && !is_attached) {
            return self.number().map(Kind::Number);
        } else if value.is_alphabetic() {
            return Some(Kind::Word(self.word()));
        }
        let is_sign = value == '-' && starts_number(1) && !is_attached;
        self.at += 1;
        match value {
            _ if is_sign => self.number().map(|number| Kind::Number(-number)),
            _ if is_quoted => None,
            '[' | '(' | '{' => Some(Kind::Open),
            ']' | ')' | '}' => Some(Kind::Close),
            _ if SEPARATORS.contains(&value) => Some(Kind::Separator(value)),
            '│' | '┃' | '┆' => Some(Kind::Separator('|')),
            '、' => Some(Kind::Separator(',')),
            ':' | '=' => Some(Kind::Colon),
            _ => is_line_break(value).then_some(Kind::Break),
        }
    }

    /// The length of the stand-in for a number that starts here.
    fn no_number(&self) -> Option<usize> {
        let length = |text: &str| text.chars().count();
        let is_here = |text: &&str| {
            text.chars().zip(0..).all(|(letter, offset)| self.peek(offset).to_ascii_lowercase() == letter)
                && !self.peek(length(text) as isize).is_alphanumeric()
        };
        NO_NUMBER.into_iter().find(is_here).map(length)
    }

    /// An ASCII word includes its digits, as `CC3` and `int64` do. In other scripts a digit ends the word.
    fn word(&mut self) -> String {
        let (mut word, is_ascii) = (String::new(), self.peek(0).is_ascii());
        while self.peek(0).is_alphabetic() || (is_ascii && self.peek(0).is_ascii_digit()) {
            word.extend(self.peek(0).to_lowercase());
            self.at += 1;
        }
        word
    }

    /// Reads a number, or nothing for the imaginary part `0.j`.
    fn number(&mut self) -> Option<f64> {
        let mut text = String::new();
        let groups = self.groups_of_thousands();
        self.take_digits(&mut text);
        for _ in 0..groups {
            self.at += 1;
            self.take_digits(&mut text);
        }
        let has_decimal_comma = self.get(0).is_some_and(|mark| self.notation.commas_at(mark) == Commas::Decimal);
        let is_point = self.peek(0) == '.' && self.peek(1) != '.';
        if is_point || (has_decimal_comma && self.peek(0) == ',' && self.peek(1).is_ascii_digit()) {
            self.at += 1;
            text.push('.');
            self.take_digits(&mut text);
        }
        let signs = isize::from(matches!(self.peek(1), '+' | '-'));
        if matches!(self.peek(0), 'e' | 'E') && self.peek(1 + signs).is_ascii_digit() {
            text.extend((0..=signs).map(|offset| self.peek(offset)));
            self.at += 1 + signs as usize;
            self.take_digits(&mut text);
        }
        let number: f64 = text.parse().ok()?;
        // NumPy prints an eigenvector as complex numbers.
        if number == 0.0 && self.peek(0) == 'j' && !self.peek(1).is_alphabetic() {
            self.at += 1;
            return None;
        }
        Some(number)
    }

    fn take_digits(&mut self, text: &mut String) {
        while self.peek(0).is_ascii_digit() {
            text.push(self.peek(0));
            self.at += 1;
        }
    }

    /// How many groups of three digits follow the one to three that start here. It is 0 unless all that are joined fit.
    fn groups_of_thousands(&self) -> usize {
        let first = self.digits_from(0);
        let is_group = |offset: isize| self.digits_from(offset + 1) == 3;
        let is_joint = |offset: isize| self.peek(offset - 1).is_ascii_digit() && self.peek(offset + 1).is_ascii_digit();
        let is_grouping = |offset| self.get(offset).is_some_and(|mark| self.notation.groups_thousands(mark));
        // A space may also part a label from its count, so it joins only what fits.
        let joins = |offset| is_joint(offset) && is_grouping(offset) && (self.peek(offset) != ' ' || is_group(offset));
        if !(1..=3).contains(&first) || self.peek(0) == '0' || (joins(-1) && self.peek(-1) != ' ') {
            return 0;
        }
        // Two points cannot both start decimals, whatever the notation.
        let is_point = |offset: isize| self.peek(offset) == '.' && is_group(offset);
        let has_points = is_point(first) && is_point(first + 4);
        let marks = (first..).step_by(4).take_while(|&offset| joins(offset) || (has_points && is_point(offset)));
        marks.map(|offset| is_group(offset).then_some(1)).sum::<Option<usize>>().unwrap_or(0)
    }
}
