//! The ways in which tokens may fall into rows, likeliest first.

use super::MANY;
use super::list::looks_modal;
use super::names::Name;
use super::tally::tally;
use super::token::{Kind, SEPARATORS, Token, numbers_in};
use crate::monopoly::game::board::SQUARES;

/// Enough for a rank, a square's number, a count, a total and two shares.
const WIDEST: usize = 6;

/// A cut into more rows than this, blank ones included, is not worth trying.
const MOST_ROWS: usize = 10 * SQUARES;
/// A line with more numbers than this may hold several rows.
const LONGEST_TITLE: usize = 3;

pub type Rows<'a> = Vec<&'a [Token]>;

/// Rows that the text marks: lines, the items of a list, groups in brackets, and `key:value` pairs.
pub fn at_marks(tokens: &[Token]) -> Vec<Rows<'_>> {
    let is_often = |kind: &Kind| tokens.iter().filter(|token| token.kind == *kind).count() >= MANY;
    let mut cuts = Vec::new();
    for tokens in [Some(tokens), without_modal(tokens)].into_iter().flatten() {
        cuts.push(outside_brackets(tokens, |at| tokens[at].is_break()));
        for mark in SEPARATORS.map(Kind::Separator).into_iter().chain([Kind::Close]).filter(is_often) {
            cuts.push(within_lines(tokens, |line| outside_brackets(line, |at| line[at].kind == mark)));
        }
        cuts.extend(is_often(&Kind::Colon).then(|| within_lines(tokens, in_pairs)));
    }
    cuts
}

/// Cuts the lines that hold several rows. Titles and notes stay whole, since a piece of one could pass for a row.
fn within_lines<'a>(tokens: &'a [Token], cut: impl Fn(&'a [Token]) -> Rows<'a>) -> Rows<'a> {
    let lines = outside_brackets(tokens, |at| tokens[at].is_break());
    let times = tally(lines.iter().map(|line| numbers_in(line)));
    let is_full = |line: &[Token]| numbers_in(line) > LONGEST_TITLE || times[&numbers_in(line)] >= MANY / 2;
    // The last line may hold fewer rows than the others.
    let is_rest = |at: usize| at > 0 && is_full(lines[at - 1]) && lead(lines[at]) == lead(lines[at - 1]);
    let rows_of =
        |at: usize| if is_full(lines[at]) || is_rest(at) { cut(without_title(lines[at])) } else { vec![lines[at]] };
    (0..lines.len()).flat_map(rows_of).collect()
}

/// Without a first word and colon, as in `Result: 0 123, 1 456`, unless they are a label like those that follow.
fn without_title(line: &[Token]) -> &[Token] {
    let words = line.iter().take_while(|token| token.is_word()).count();
    let is_word_key = |two: &[Token]| two[0].is_word() && two[1].kind == Kind::Colon;
    match &line[words..] {
        [colon, rest @ ..] if words > 0 && colon.kind == Kind::Colon && numbers_in(rest) > LONGEST_TITLE => {
            let is_label = rest[0].is_number() && rest.windows(2).any(is_word_key);
            if is_label { line } else { rest }
        }
        _ => line,
    }
}

/// Cuts after each value, or after the colon if the next key follows it.
fn in_pairs(line: &[Token]) -> Rows<'_> {
    let is_colon = |at: usize| line.get(at).is_some_and(|token| token.kind == Kind::Colon);
    outside_brackets(line, |at| match is_colon(at) {
        true => is_colon(at + 2),
        false => at > 0 && is_colon(at - 1) && line[at].is_content() && !is_colon(at + 1),
    })
}

/// The tokens before the last number, if that looks like the modal string.
fn without_modal(tokens: &[Token]) -> Option<&[Token]> {
    let at = tokens.iter().rposition(Token::is_number)?;
    tokens[at].number().is_some_and(looks_modal).then(|| &tokens[..at])
}

/// Cuts after each of these tokens, unless it is in brackets.
pub fn outside_brackets(tokens: &[Token], ends_row: impl Fn(usize) -> bool) -> Rows<'_> {
    let (mut rows, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, token) in tokens.iter().enumerate() {
        depth = (depth + usize::from(token.kind == Kind::Open)).saturating_sub(usize::from(token.kind == Kind::Close));
        if at + 1 == tokens.len() || (depth == 0 && ends_row(at)) {
            rows.push(&tokens[start..=at]);
            start = at + 1;
        }
    }
    rows
}

/// Rows that nothing marks, of so many numbers each: several in a line, or each over several lines.
pub fn by_counting(tokens: &[Token]) -> Vec<Rows<'_>> {
    let mut cuts = Vec::new();
    for tokens in [Some(tokens), without_modal(tokens)].into_iter().flatten() {
        cuts.extend((1..=WIDEST).map(|width| within_lines(tokens, |line| in_rows_of(width, line))));
    }
    let [before, body, after] = around_body(tokens);
    // A total or the modal string may look like the lines beside it.
    let is_summary = |line: &&[Token]| {
        numbers_in(line) == 1 && line.iter().filter_map(Token::number).all(|number| number > SQUARES as f64)
    };
    let after_first = body.split_inclusive(Token::is_break).next().filter(is_summary).map(|line| &body[line.len()..]);
    for body in [Some(body), without_modal(body), after_first].into_iter().flatten() {
        let [before, after] = [before, after].map(|notes| notes.split_inclusive(Token::is_break).collect::<Rows>());
        cuts.extend((1..=WIDEST).map(|width| [&before[..], &in_rows_of(width, body), &after].concat()));
    }
    cuts.retain(|rows| (MANY..=MOST_ROWS).contains(&rows.len()));
    cuts
}

/// The longest run of lines that are long or whose shape comes often, with what is before it and after it.
fn around_body(tokens: &[Token]) -> [&[Token]; 3] {
    let lines: Rows = tokens.split_inclusive(Token::is_break).collect();
    let has_other_words = |line: &[Token]| {
        let words: Vec<&str> = line.iter().filter_map(Token::word).collect();
        !words.is_empty() && Name::new(&words, None).squares.is_empty()
    };
    let shapes: Vec<_> =
        lines.iter().map(|line| Some((lead(line)?, numbers_in(line), has_other_words(line)))).collect();
    let times = tally(shapes.iter().copied().flatten());
    let is_note = |&at: &usize| shapes[at].is_some_and(|shape| shape.1 <= WIDEST && times[&shape] <= MANY);
    let indices: Vec<usize> = (0..lines.len()).collect();
    let length = |run: &[usize]| run.iter().map(|&at| lines[at].len()).sum::<usize>();
    let body = indices.split(is_note).max_by_key(|run| length(run)).unwrap_or_default();
    let (before, rest) = tokens.split_at(length(&indices[..body.first().copied().unwrap_or(0)]));
    let (body, after) = rest.split_at(length(body));
    [before, body, after]
}

/// What a row starts with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lead {
    Word,
    CommonWord,
    Number,
}

pub fn lead(row: &[Token]) -> Option<Lead> {
    Some(match row.iter().find(|token| token.is_content())?.kind {
        Kind::Word(_) => Lead::Word,
        Kind::Common(_) => Lead::CommonWord,
        _ => Lead::Number,
    })
}

/// Leaves the tokens in one row if their numbers do not come out even.
fn in_rows_of(width: usize, tokens: &[Token]) -> Rows<'_> {
    let numbers: Vec<usize> = (0..tokens.len()).filter(|&at| tokens[at].is_number()).collect();
    let Some(&last) = numbers.last().filter(|_| numbers.len().is_multiple_of(width)) else { return vec![tokens] };
    // The words between two rows belong to the second, unless the names follow their numbers.
    let has_word = |tokens: &[Token]| tokens.iter().any(Token::is_word);
    let names_follow = has_word(&tokens[last..]) && !has_word(&tokens[..numbers[0]]);
    let starts =
        (width..numbers.len()).step_by(width).map(|n| if names_follow { numbers[n] } else { numbers[n - 1] + 1 });
    let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([tokens.len()]).collect();
    bounds.windows(2).map(|two| &tokens[two[0]..two[1]]).collect()
}
