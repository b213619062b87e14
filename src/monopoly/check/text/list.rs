//! Forty numbers in board order, without the title, the total, the modal string or the time around them.

use super::names::are_out_of_order;
use super::token::{Kind, Token, numbers_in};
use super::{MANY, MOST};
use crate::Result;
use crate::error::Reason;
use crate::monopoly::check::counts::{Counts, is_count};
use crate::monopoly::game::board::{GO_TO_JAIL, JAIL, SQUARES, modal_string};

/// A line with more numbers together than this holds a list, which may have a title on the same line.
const LONGEST_NOTE: usize = 9;
/// A printed total may differ from the sum by this fraction, since it may count throws rather than visits.
const SAME_TOTAL: f64 = 0.002;
/// A total is larger by up to this fraction if a count is lacking.
const LARGEST_SHARE: f64 = 0.1;
/// A list may have a total, the modal string and a time around it.
const MOST_SPARE: usize = 3;

pub fn read(tokens: &[Token]) -> Result<Counts> {
    let (numbers, holes) = numbers_and_holes(tokens);
    let mut numbers = main_section(&numbers, &holes).to_vec();
    let (Some(&first), Some(&last)) = (numbers.first(), numbers.last()) else {
        // Every number stands among words, as in "Answer: 101524".
        let count = numbers_in(tokens);
        return Err(if count == SQUARES { Reason::UnknownLabel } else { Reason::NotFortyNumbers { count } }.at(1, 1));
    };
    if are_out_of_order(tokens.iter().filter_map(Token::word)) {
        return Err(first.fault(Reason::SeveralLists));
    }
    // `NaN` among the numbers is a hole for sure. A blank or a word is one if just so many numbers are lacking.
    let lacking = SQUARES.saturating_sub(numbers.len());
    let is_inside = |hole: &Token| (first.place..last.place).contains(&hole.place);
    let those =
        |is_hole: &dyn Fn(&Token) -> bool| holes.iter().copied().filter(|hole| is_hole(hole)).collect::<Vec<_>>();
    let (missing, sure) =
        (those(&|hole| hole.kind == Kind::Missing), those(&|hole| hole.kind == Kind::Missing && is_inside(hole)));
    let likely = [those(&is_inside), those(&Token::is_separator)].into_iter().find(|holes| holes.len() == lacking);
    let holes = match likely {
        _ if lacking == 0 || !sure.is_empty() => sure,
        Some(likely) => likely,
        None if missing.len() >= lacking => missing,
        None => Vec::new(),
    };
    let zero = first.with(Kind::Number(0.0));
    if let Some(hole) = holes.first() {
        let square = numbers.iter().filter(|number| number.place < hole.place).count();
        if hole.kind != Kind::Missing || lacking != 1 || square != GO_TO_JAIL.into() {
            return Err(hole.fault(Reason::NoCount));
        }
        numbers.insert(square, &zero);
    }
    match numbers.get(SQUARES) {
        Some(next) if numbers.len().is_multiple_of(SQUARES) && next.place.0 > numbers[SQUARES - 1].place.0 => {
            Err(next.fault(Reason::SeveralLists))
        }
        _ => counts_of(&numbers, first),
    }
}

/// Checks a number for each square. What is wrong with them all is reported at `first`.
pub fn counts_of(cells: &[&Token], first: &Token) -> Result<Counts> {
    let numbers: Vec<f64> = cells.iter().filter_map(|cell| cell.number()).collect();
    let those = |is_meant: fn(f64) -> bool| cells.iter().filter(move |cell| cell.number().is_some_and(is_meant));
    if let Some(cell) = those(|number| !is_count(number)).min_by_key(|cell| cell.place) {
        return Err(cell.fault(Reason::NotACount));
    }
    let reason = match Counts::new(&numbers) {
        Ok(counts) => return Ok(counts),
        Err(error) => error.0.reason,
    };
    let fractions: Vec<_> = those(|number| number.fract() != 0.0).collect();
    match fractions.iter().min_by_key(|cell| cell.place).filter(|_| matches!(reason, Reason::OddTotal { .. })) {
        // Beside 865 or 1.234.567, 27.933 is thousands. Among its like, it may as well be visits per thousand throws.
        Some(point) if fractions.iter().all(|cell| cell.may_be_thousands) => {
            if those(|number| number >= 100.0).all(|cell| cell.may_be_thousands) {
                return Err(point.fault(Reason::AmbiguousPoints));
            }
            let whole =
                |(cell, number): (&&Token, f64)| if cell.may_be_thousands { (1e3 * number).round() } else { number };
            Counts::new(&cells.iter().zip(numbers).map(whole).collect::<Vec<_>>())
                .map_err(|error| first.fault(error.0.reason))
        }
        Some(fraction) if SQUARES - fractions.len() >= MOST => Err(fraction.fault(Reason::FractionalVisits)),
        _ => Err(first.fault(reason)),
    }
}

/// Drops a header that numbers the squares in board order, since the counts under it are in that order anyway.
pub fn drop_header(tokens: &mut Vec<Token>) {
    let numbers: Vec<usize> = (0..tokens.len()).filter(|&at| tokens[at].is_number()).collect();
    let is_header =
        |run: &&[usize]| run.iter().zip(0..).all(|(&at, square)| tokens[at].number() == Some(square.into()));
    if let Some(header) = numbers.windows(SQUARES).find(is_header).filter(|_| numbers.len() >= SQUARES + MOST) {
        let (span, mut index) = (header[0]..=header[SQUARES - 1], 0..);
        tokens.retain(|token| {
            !index.next().is_some_and(|at| span.contains(&at)) || matches!(token.kind, Kind::Open | Kind::Close)
        });
    }
}

/// The list's numbers, and the places where one may be lacking: `NaN`, a word, an empty cell or a blank line.
fn numbers_and_holes(tokens: &[Token]) -> (Vec<&Token>, Vec<&Token>) {
    let (mut numbers, mut holes) = (Vec::new(), Vec::new());
    for line in tokens.split_inclusive(Token::is_break) {
        // R starts each line with the index of its first number.
        let index = [Kind::Open, Kind::Number(numbers.len() as f64 + 1.0), Kind::Close];
        let has_index = numbers_in(line) > 1 && line.iter().map(|token| &token.kind).take(3).eq(&index);
        let line = if has_index { &line[3..] } else { line };
        let is_cell =
            |at: usize| at > 0 && line[at - 1].is_separator() && line.get(at + 1).is_some_and(Token::is_separator);
        let mut at = 0..;
        let mut ends_title =
            |token: &Token| at.next().is_some_and(|at| (token.is_word() && !is_cell(at)) || token.kind == Kind::Colon);
        let runs: Vec<&[Token]> = line.split(&mut ends_title).collect();
        let values: Vec<f64> = line.iter().filter_map(Token::number).collect();
        let kept = match line.iter().find(|token| token.is_word()) {
            _ if runs.iter().any(|run| numbers_in(run) > LONGEST_NOTE) => {
                runs.into_iter().filter(|run| numbers_in(run) > LONGEST_NOTE / 2).collect()
            }
            None if !is_top_three(&values) => vec![line],
            word => {
                holes.extend(word);
                Vec::new()
            }
        };
        for run in kept {
            for (at, token) in run.iter().enumerate() {
                let is_empty =
                    (token.is_separator() && (at == 0 || run[at - 1].is_separator())) || (token.is_break() && at == 0);
                numbers.extend(token.is_number().then_some(token));
                holes.extend((is_empty || token.is_word() || token.kind == Kind::Missing).then_some(token));
            }
        }
    }
    (numbers, holes)
}

/// The counts, without summaries, and without the few numbers under another heading, such as "Top 3".
fn main_section<'a>(numbers: &'a [&'a Token], holes: &[&Token]) -> &'a [&'a Token] {
    let headings: Vec<usize> = holes.iter().filter(|hole| hole.is_word()).map(|hole| hole.place.0).collect();
    let headings_above = |number: &Token| headings.partition_point(|&line| line < number.place.0);
    let mut sections = numbers.chunk_by(|one, next| headings_above(one) == headings_above(next)).map(without_summaries);
    let all = without_summaries(numbers);
    let has_few_spare = (SQUARES + 1..SQUARES + MANY).contains(&all.len());
    sections.find(|section| has_few_spare && (SQUARES - 1..=SQUARES).contains(&section.len())).unwrap_or(all)
}

/// How well a spare number is explained.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    /// It is the total or the modal string of these very counts.
    None,
    /// It only looks like a modal string.
    Some,
}

/// Drops numbers from the ends only if every one of them is explained, and in only one way.
fn without_summaries<'a>(numbers: &'a [&'a Token]) -> &'a [&'a Token] {
    let values: Vec<f64> = numbers.iter().filter_map(|token| token.number()).collect();
    let spare = values.len().saturating_sub(SQUARES);
    if values.len() < MANY || spare > MOST_SPARE {
        return numbers;
    }
    // A summary may also stand beside a list that lacks a count, and must not make up for it.
    let lengths = [SQUARES - 1, SQUARES].map(|length| length.min(values.len() - 1));
    let found = lengths.into_iter().find_map(|length| Some((start_of_counts(&values, length)?, length)));
    found.map_or(numbers, |(start, length)| &numbers[start..start + length])
}

fn start_of_counts(values: &[f64], length: usize) -> Option<usize> {
    let doubt_from = |start: usize| {
        let (before, counts, after) = (&values[..start], &values[start..start + length], &values[start + length..]);
        // What follows a summary is a time, and so is a fraction after 40 whole numbers.
        let are_whole = length == SQUARES && counts.iter().all(|count| count.fract() == 0.0);
        let summaries = before.iter().chain(after.first().filter(|value| !are_whole || value.fract() == 0.0));
        summaries.map(|&value| doubt_of(value, counts)).try_fold(Doubt::None, |most, doubt| Some(most.max(doubt?)))
    };
    let mut starts: Vec<_> =
        (0..=values.len() - length).filter_map(|start| Some((doubt_from(start)?, start))).collect();
    // Forty numbers with Go to Jail's zero in its place are the counts, even if one looks like a modal string.
    let is_complete = values.len() == SQUARES && values[usize::from(GO_TO_JAIL)] == 0.0;
    starts.retain(|&(doubt, _)| doubt == Doubt::None || !is_complete);
    starts.sort();
    match starts[..] {
        [(doubt, _), (second, _), ..] if doubt == second => None,
        _ => starts.first().map(|&(_, start)| start),
    }
}

fn doubt_of(value: f64, counts: &[f64]) -> Option<Doubt> {
    let total: f64 = counts.iter().sum();
    let lacking = if counts.len() < SQUARES { LARGEST_SHARE } else { SAME_TOTAL };
    // Any square may be the one that lacks its count.
    let is_modal_without = |gap: usize| {
        let weight = |square: usize| counts.get(square - usize::from(square > gap)).filter(|_| square != gap);
        let weights = std::array::from_fn(|square| weight(square).map_or(0, |count| (count / total * 1e15) as u64));
        modal_string(weights).parse() == Ok(value)
    };
    let mut gaps = if counts.len() < SQUARES { 0..=SQUARES - 1 } else { SQUARES..=SQUARES };

    if (-SAME_TOTAL..lacking).contains(&(1.0 - total / value)) || gaps.any(is_modal_without) {
        return Some(Doubt::None);
    }
    // A real count could look like a modal string, so one that the list needs must at least be the largest.
    let is_spare = counts.len() != SQUARES - 1 || counts.iter().all(|&count| count < value);
    (is_spare && looks_modal(value)).then_some(Doubt::Some)
}

pub fn looks_modal(value: f64) -> bool {
    let digits = value as u64;
    value.fract() == 0.0
        && is_top_three(&[digits / 10_000, digits / 100 % 100, digits % 100].map(|square| square as f64))
}

/// Whether these could be the three likeliest squares: jail, and two others.
pub fn is_top_three(squares: &[f64]) -> bool {
    let is_other = |square: f64| square.fract() == 0.0 && square < SQUARES as f64 && square != JAIL.into();
    matches!(*squares, [first, second, third] if first == JAIL.into() && second != third && is_other(second) && is_other(third))
}
