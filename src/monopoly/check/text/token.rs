//! Cuts text into numbers, squares' codes, words, brackets and line breaks. Any other mark only separates them.

use crate::error::Reason;
use crate::monopoly::game::board::{BOARD, SQUARES};
use crate::text::{is_invisible, is_line_break, narrowed, placed};
use crate::{Error, Result};

/// Besides the comma, these group thousands.
const GROUPING: [char; 6] = ['_', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];
/// A word that comes this often is on every line, such as "Square" or "np.float64", and is dropped.
const REPEATED: usize = SQUARES / 2;

/// A character in its narrow form, with its line and column.
pub type Placed = (char, usize, usize);

/// What a comma between two digits does.
#[derive(Clone, Copy, PartialEq)]
pub enum Commas {
    Parting,
    Thousands,
    Decimal,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number(f64),
    /// The square of a code such as `JAIL`.
    Code(usize),
    /// A hash of the word's letters.
    Word(u32),
    Open,
    Close,
    Break,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    place: (usize, usize),
}

impl Token {
    /// A number as it is, and a code as its square.
    pub fn value(&self) -> Option<f64> {
        match self.kind {
            Kind::Number(number) => Some(number),
            Kind::Code(square) => Some(square as f64),
            _ => None,
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }

    /// Refuses the text at this token.
    pub fn fault(&self, reason: Reason) -> Error {
        reason.at(self.place.0, self.place.1)
    }
}

pub fn characters(text: &str) -> Result<Vec<Placed>> {
    let mut characters = Vec::new();
    for (character, line, column) in placed(text).filter(|placed| !is_invisible(placed.0)) {
        // UTF-16 has a zero between each two digits, and a color code has digits of its own.
        if character.is_control() && !character.is_whitespace() {
            return Err(Reason::NotText.at(line, column));
        }
        characters.push((if character == '−' { '-' } else { narrowed(character) }, line, column));
    }
    Ok(characters)
}

/// Whether every comma between digits could group thousands.
pub fn has_only_thousands(characters: &[Placed]) -> bool {
    let tokens = |commas| read(characters, commas).len();
    let commas =
        characters.windows(3).filter(|three| three[1].0 == ',' && is_digit(three[0].0) && is_digit(three[2].0));
    tokens(Commas::Parting) >= tokens(Commas::Thousands) + commas.count()
}

pub fn read(characters: &[Placed], commas: Commas) -> Vec<Token> {
    let mut scanner = Scanner { characters, at: 0, commas };
    let mut tokens = Vec::new();
    while let Some(&(_, line, column)) = characters.get(scanner.at) {
        tokens.extend(scanner.next().map(|kind| Token { kind, place: (line, column) }));
    }
    // If the text has few codes, they are ordinary words, as GO is in "Go to Jail" and D4 in "Project Euler, d4".
    let codes = (0..SQUARES).filter(|&square| tokens.iter().any(|token| token.kind == Kind::Code(square))).count();
    let mut words = Vec::<(u32, usize)>::new();
    for token in &mut tokens {
        if let (Kind::Code(square), true) = (token.kind, codes < REPEATED) {
            token.kind = Kind::Word(square as u32);
        }
        if let Kind::Word(word) = token.kind {
            match words.binary_search_by_key(&word, |known| known.0) {
                Ok(index) => words[index].1 += 1,
                Err(index) => words.insert(index, (word, 1)),
            }
        }
    }
    words.retain(|&(_, times)| times >= REPEATED);
    tokens.retain(|token| words.iter().all(|&(word, _)| token.kind != Kind::Word(word)));
    tokens
}

struct Scanner<'a> {
    characters: &'a [Placed],
    at: usize,
    commas: Commas,
}

impl Scanner<'_> {
    /// The character so far ahead or behind, or a space beyond the text.
    fn peek(&self, offset: isize) -> char {
        self.characters.get(self.at.wrapping_add_signed(offset)).map_or(' ', |placed| placed.0)
    }

    fn next(&mut self) -> Option<Kind> {
        let (before, character) = (self.peek(-1), self.peek(0));
        let starts_number =
            |offset| is_digit(self.peek(offset)) || (self.peek(offset) == '.' && is_digit(self.peek(offset + 1)));
        // After a label, as in `10-6240` or `GO....3095`, a dash is no sign and a dot no point.
        let is_attached = before.is_ascii_alphanumeric() || before == character;
        if is_digit(character) || (starts_number(0) && !is_attached) {
            return self.number().map(Kind::Number);
        } else if is_letter(character) {
            return Some(self.word());
        }
        let is_sign = character == '-' && starts_number(1) && !is_attached;
        self.at += 1;
        match character {
            _ if is_sign => self.number().map(|number| Kind::Number(-number)),
            '[' | '(' | '{' => Some(Kind::Open),
            ']' | ')' | '}' => Some(Kind::Close),
            _ => is_line_break(character).then_some(Kind::Break),
        }
    }

    /// An ASCII word includes its digits, as `CC3` and `int64` do. In other scripts a digit ends the word.
    fn word(&mut self) -> Kind {
        let (start, is_ascii) = (self.at, self.peek(0).is_ascii());
        while is_letter(self.peek(0)) || (is_ascii && is_digit(self.peek(0))) {
            self.at += 1;
        }
        let letters = || self.characters[start..self.at].iter().map(|placed| placed.0.to_ascii_uppercase());
        match BOARD.iter().position(|square| square.code.chars().eq(letters())) {
            Some(square) => Kind::Code(square),
            None => {
                Kind::Word(letters().fold(1, |hash: u32, letter| hash.wrapping_mul(131).wrapping_add(letter.into())))
            }
        }
    }

    /// Reads a number, or nothing for the imaginary part `0.j`. The standard parser would add 10 kB to the download,
    /// and is more exact only in the last bit.
    fn number(&mut self) -> Option<f64> {
        let is_grouped = self.commas == Commas::Thousands && self.starts_thousands();
        let mut digits = 0.0;
        self.digits(&mut digits);
        while is_grouped && self.is_grouping(0) {
            self.at += 1;
            self.digits(&mut digits);
        }
        let mut power = 0;
        let is_point = self.peek(0) == '.' && self.peek(1) != '.';
        if is_point || (self.commas == Commas::Decimal && self.peek(0) == ',' && is_digit(self.peek(1))) {
            self.at += 1;
            power -= self.digits(&mut digits);
        }
        let has_sign = matches!(self.peek(1), '+' | '-');
        if matches!(self.peek(0), 'e' | 'E') && is_digit(self.peek(1 + isize::from(has_sign))) {
            let (mut exponent, sign) = (0.0, if self.peek(1) == '-' { -1 } else { 1 });
            self.at += 1 + usize::from(has_sign);
            self.digits(&mut exponent);
            power += sign * i32::from(exponent as u16);
        }
        // NumPy prints an eigenvector as complex numbers.
        if digits == 0.0 && self.peek(0) == 'j' && !is_letter(self.peek(1)) {
            self.at += 1;
            return None;
        }
        Some(if power < 0 { digits / 10_f64.powi(-power) } else { digits * 10_f64.powi(power) })
    }

    /// Appends the digits that follow, and gives how many there were.
    fn digits(&mut self, number: &mut f64) -> i32 {
        let start = self.at;
        while let Some(digit) = self.peek(0).to_digit(10) {
            *number = 10.0 * *number + f64::from(digit);
            self.at += 1;
        }
        (self.at - start) as i32
    }

    fn is_grouping(&self, offset: isize) -> bool {
        (self.peek(offset) == ',' || GROUPING.contains(&self.peek(offset))) && is_digit(self.peek(offset + 1))
    }

    /// Whether one to three digits start here, and every group that is joined to them has three.
    fn starts_thousands(&self) -> bool {
        let length_from = |start: isize| (start..).take_while(|&offset| is_digit(self.peek(offset))).count() as isize;
        let mut end = length_from(0);
        let mut is_grouped = end <= 3 && self.peek(0) != '0' && !(is_digit(self.peek(-2)) && self.is_grouping(-1));
        while is_grouped && self.is_grouping(end) {
            is_grouped = length_from(end + 1) == 3;
            end += 4;
        }
        is_grouped
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// A rough test that leaves out arrows, box drawing and other marks. Unicode's own table would add to the download.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}
