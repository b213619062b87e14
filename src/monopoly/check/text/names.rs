//! The squares that a row's words may name: by a code, or by a US or UK name as people shorten and punctuate it.

use std::sync::LazyLock;

use super::MANY;
use super::tally::distinct;
use crate::monopoly::game::board::{BOARD, GO_TO_JAIL, JAIL, Kind, SQUARES};

const OTHER_NAMES: [(&str, u8); 9] = [
    ("Jail", JAIL),
    ("Jailed", JAIL),
    ("In Jail", JAIL),
    ("Just Visiting Jail", JAIL),
    ("Go 2 Jail", GO_TO_JAIL),
    ("Go Directly to Jail", GO_TO_JAIL),
    ("GTJ", GO_TO_JAIL),
    ("B and O Railroad", 25),
    ("Short Line Railroad", 35),
];
/// Names that several squares share, besides those on the board.
const SHARED_NAMES: [(&str, Kind); 5] =
    [("CC", Kind::Chest), ("CH", Kind::Chance), ("RR", Kind::Railroad), ("Utility", Kind::Utility), ("Tax", Kind::Tax)];
/// Short forms that are not the start of their word.
const CONTRACTIONS: [(&str, &str); 8] = [
    ("road", "rd"),
    ("railroad", "rr"),
    ("railroad", "railway"),
    ("station", "stn"),
    ("gardens", "gdns"),
    ("lane", "ln"),
    ("st", "saint"),
    ("st", "street"),
];
/// A shortened name keeps at least this many letters of one word.
const SHORTEST_STEM: usize = 3;
/// More words than this are a sentence.
const MOST_WORDS: usize = 8;

/// Every known name as its words in lower case, with its square.
static KNOWN: LazyLock<Vec<(Vec<String>, usize)>> = LazyLock::new(|| {
    let mut names: Vec<(&str, usize)> = OTHER_NAMES.map(|(name, square)| (name, square.into())).into();
    for (index, square) in BOARD.iter().enumerate() {
        names.extend([(square.us_name, index), (square.uk_name, index)]);
        names.extend(SHARED_NAMES.iter().filter(|shared| shared.1 == square.kind).map(|shared| (shared.0, index)));
    }
    let words = |name: &str| {
        name.split(|mark: char| !mark.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect()
    };
    names.into_iter().map(|(name, square)| (words(name), square)).collect()
});

#[derive(Clone)]
pub struct Name {
    /// Its letters, without a number at the end.
    pub stem: String,
    /// Rising. There are none for an unknown name, and three for "Chance".
    pub squares: Vec<usize>,
    pub is_code: bool,
}

impl Name {
    /// From words in lower case, and perhaps the number in "Chance 2".
    pub fn new(words: &[&str], number: Option<usize>) -> Self {
        let letters = words.concat();
        let stem = letters.trim_end_matches(|last: char| last.is_ascii_digit());
        if let Some(square) = code_among(words) {
            return Self { stem: stem.into(), squares: vec![square], is_code: true };
        }
        let mut squares = if words.len() > MOST_WORDS { Vec::new() } else { squares_named(stem, words) };
        let number = number.or_else(|| letters[stem.len()..].parse().ok()).filter(|_| squares.len() > 1);
        let nth = |number: usize| squares.get(number.checked_sub(1)?).copied();
        if let Some(square) = number.and_then(|number| nth(number).or(squares.contains(&number).then_some(number))) {
            squares = vec![square];
        }
        Self { stem: stem.into(), squares, is_code: false }
    }

    pub fn square(&self) -> Option<usize> {
        if let [square] = self.squares[..] { Some(square) } else { None }
    }
}

/// GO and JAIL are also words, as in "Go to Jail", so they are left to the names.
fn code_among(words: &[&str]) -> Option<usize> {
    let square_of = |word: &&str| (0..SQUARES).find(|&square| BOARD[square].code.eq_ignore_ascii_case(word));
    words.iter().filter(|word| !["go", "jail"].contains(word)).find_map(square_of)
}

/// Tries the whole name, then a shortened one, then the longest whole name among other words.
fn squares_named(letters: &str, words: &[&str]) -> Vec<usize> {
    let those = |fits: &dyn Fn(&[String]) -> bool| {
        let mut squares: Vec<usize> = KNOWN.iter().filter(|known| fits(&known.0)).map(|known| known.1).collect();
        squares.sort();
        squares.dedup();
        Some(squares).filter(|squares| !squares.is_empty())
    };
    let spelled = |letters: &str| {
        those(&|name| name.iter().try_fold(letters, |rest, word| rest.strip_prefix(word.as_str())) == Some(""))
    };
    let mut parts = (1..words.len()).rev().flat_map(|length| words.windows(length));
    (spelled(letters))
        .or_else(|| those(&|name| shortens(letters, name, false)))
        .or_else(|| parts.find_map(|part| spelled(&part.concat())))
        .unwrap_or_default()
}

/// Whether the letters are the starts or contractions of some of the words, in order.
fn shortens(letters: &str, name: &[String], has_stem: bool) -> bool {
    let Some((word, later)) = name.split_first() else { return letters.is_empty() && has_stem };
    let starts = (0..=word.len()).map(|length| &word[..length]);
    let contractions = CONTRACTIONS.iter().filter(|pair| pair.0 == word).map(|pair| pair.1);
    starts.chain(contractions).any(|short| {
        let is_stem = short.len() >= SHORTEST_STEM || short == "rr";
        letters.strip_prefix(short).is_some_and(|rest| shortens(rest, later, has_stem || is_stem))
    })
}

/// Whether the words name many squares, but not in board order. Counts that stand apart from them may follow either.
pub fn are_out_of_order<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let squares: Vec<usize> = words.filter_map(|word| Name::new(&[word], None).square()).collect();
    distinct(&squares) >= MANY && !mostly_rise(&squares)
}

/// A title, or the top three printed again, may break the order a few times.
pub fn mostly_rise(squares: &[usize]) -> bool {
    5 * squares.windows(2).filter(|two| two[0] > two[1]).count() < squares.len()
}
