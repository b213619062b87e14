//! What commas and spaces between digits mean, judged from the whole text.

use super::characters::Character;
use super::tally::distinct;
use super::{MANY, MOST};
use crate::monopoly::game::board::SQUARES;

/// Besides the comma and the point, these group thousands.
const GROUPING: [char; 6] = ['_', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];
/// No count has more groups of three digits.
const MOST_GROUPS: usize = 6;
/// Fewer commas than this may all be in a title, and prove nothing about the counts.
const FEW_COMMAS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Commas {
    Parting,
    Thousands,
    /// Points then group thousands.
    Decimal,
}

#[derive(Clone, Copy, PartialEq)]
enum Spaces {
    Parting,
    /// Those that typesetters use group thousands.
    Fixed,
    All,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Notation {
    commas: Commas,
    spaces: Spaces,
    /// As in a CSV file, a comma belongs to a number only in quotes.
    needs_quotes: bool,
}

impl Notation {
    pub fn commas_at(self, character: &Character) -> Commas {
        if self.needs_quotes && !character.is_quoted { Commas::Parting } else { self.commas }
    }

    pub fn groups_thousands(self, mark: &Character) -> bool {
        match mark.value {
            ',' => self.commas_at(mark) == Commas::Thousands,
            '.' => self.commas == Commas::Decimal,
            ' ' => self.spaces == Spaces::All,
            other => self.spaces != Spaces::Parting && GROUPING.contains(&other),
        }
    }
}

/// The likeliest notation, whose refusal is the one to give, and the others that the text does not rule out.
pub fn possible(characters: &[Character]) -> (Notation, Vec<Notation>) {
    let mut runs = runs_with_commas(characters);
    let is_number_in_quotes = |run: &Run| run.is_quoted && run.text.starts_with(|first: char| first.is_ascii_digit());
    let quoted = runs.iter().filter(|run| is_number_in_quotes(run)).count();
    let has_parting = characters.windows(2).filter(|two| two[0].value == ',' && !two[0].is_quoted).count() >= MANY;
    let needs_quotes = quoted > 0 && has_parting;
    runs.retain(|run| !needs_quotes || is_number_in_quotes(run));

    let meanings = meanings_of(&runs);
    let is_often_in_digits = |is_meant: fn(char) -> bool| {
        let is_digit = |character: &Character| character.value.is_ascii_digit();
        let joints = characters.windows(3).filter(|three| is_digit(&three[0]) && is_digit(&three[2]));
        joints.filter(|three| is_meant(three[1].value)).count() >= MANY
    };
    let mut spaces = vec![Spaces::Fixed];
    spaces.extend(is_often_in_digits(|mark| GROUPING.contains(&mark)).then_some(Spaces::Parting));
    let groups = characters.split(|character| character.value == ' ').skip(1);
    let groups =
        groups.filter(|group| group.iter().take_while(|character| character.value.is_ascii_digit()).count() == 3);
    // Nearly every count must have a group, or joining a few would make a longer list seem to be 40.
    let has_spaced_groups = is_often_in_digits(|mark| mark == ' ') && groups.count() >= MOST;
    spaces.extend(has_spaced_groups.then_some(Spaces::All));

    let first = Notation { commas: meanings[0], spaces: Spaces::Fixed, needs_quotes };
    let with_spaces = |commas| spaces.iter().map(move |&spaces| Notation { commas, spaces, needs_quotes });
    (first, meanings.into_iter().flat_map(with_spaces).skip(1).collect())
}

/// Letters, digits and marks with no space among them, such as `1,234.5` or `GO,123`.
struct Run {
    text: String,
    is_quoted: bool,
}

fn runs_with_commas(characters: &[Character]) -> Vec<Run> {
    let is_inside = |value: char| value.is_alphanumeric() || ",.%".contains(value);
    let runs = characters.split(|character| !is_inside(character.value)).filter(|run| !run.is_empty()).map(|run| {
        let text: String = run.iter().map(|character| character.value).collect();
        // A unit after the number, as in `1,234回`, says nothing of its commas.
        let text = text.trim_matches(',').trim_end_matches(|last: char| !last.is_ascii_digit() && last != '%');
        Run { text: text.into(), is_quoted: run[0].is_quoted }
    });
    runs.filter(|run| run.text.contains(',')).collect()
}

/// What the commas may mean, likeliest first.
fn meanings_of(runs: &[Run]) -> Vec<Commas> {
    use Commas::*;
    let is_most = |count: usize| 10 * count >= 9 * runs.len();
    let grouped = runs.iter().filter(|run| has_thousands(&run.text)).count();
    let wholes: Vec<&str> = runs.iter().filter_map(|run| before_decimal_comma(&run.text)).collect();
    // Shares have the same few digits before the comma, where `square,count` has another square in every row.
    let squares = wholes.iter().filter(|whole| whole.parse().is_ok_and(|square: usize| square <= SQUARES));
    let starts_with_squares = distinct(squares) >= MOST;
    // In `GO,3,09` the first comma parts and the second may start decimals.
    let after_words = runs.iter().filter(|run| run.text.starts_with(char::is_alphabetic)).count();
    match runs.len() {
        0 => vec![Parting],
        // To part these would let 1,234 make up for a count that is lacking.
        1..FEW_COMMAS if is_most(grouped) => vec![Thousands],
        1..FEW_COMMAS => vec![Thousands, Parting],
        _ if starts_with_squares => vec![Parting, Thousands],
        _ if is_most(grouped) && wholes.contains(&"0") => vec![Decimal, Thousands],
        _ if is_most(grouped) => vec![Thousands, Decimal],
        _ if is_most(wholes.len()) && 2 * distinct(&wholes) <= wholes.len() => vec![Decimal],
        _ if is_most(wholes.len() + after_words) => vec![Parting, Thousands, Decimal],
        _ => vec![Parting, Thousands],
    }
}

fn has_thousands(run: &str) -> bool {
    let groups: Vec<&str> = run.split('.').next().unwrap_or(run).split(',').collect();
    (2..=MOST_GROUPS).contains(&groups.len())
        && groups.iter().all(|group| group.bytes().all(|byte| byte.is_ascii_digit()))
        && (groups[0].len() <= 3 && !run.starts_with('0'))
        && groups[1..].iter().all(|group| group.len() == 3)
}

fn before_decimal_comma(run: &str) -> Option<&str> {
    let (whole, decimals) = run.split_once(',')?;
    (whole.starts_with(|first: char| first.is_ascii_digit()) && !decimals.contains([',', '.'])).then_some(whole)
}
