//! The long lists in a text. One holds the counts, and several are the columns of a table, as in JSON.

use super::columns::{self, is_name_of_visits};
use super::cuts::{Rows, outside_brackets};
use super::names::are_out_of_order;
use super::table::Table;
use super::tally::distinct;
use super::token::{Kind, Token, numbers_in};
use super::{MANY, MOST, labels};
use crate::Result;
use crate::error::Reason;
use crate::monopoly::check::counts::Counts;
use crate::monopoly::game::board::JAIL;

pub enum Held<'a> {
    /// What one pair of brackets holds, or the whole text.
    One(&'a [Token]),
    Several(Vec<List<'a>>),
}

pub struct List<'a> {
    /// The words before its colon, without spaces.
    key: String,
    tokens: &'a [Token],
}

/// Where a list's brackets are, and how many others are round them.
struct Span {
    open: usize,
    close: usize,
    depth: usize,
}

pub fn held(tokens: &[Token]) -> Result<Held<'_>> {
    let spans = long_lists(tokens);
    let (Some(first), Some(last)) = (spans.first(), spans.last()) else { return Ok(Held::One(tokens)) };
    if spans.len() > MANY {
        // So many are rows, each with many fields.
        return Ok(Held::One(&tokens[first.open..=last.close]));
    }
    let keys: Vec<String> = spans.iter().map(|span| key_before(&tokens[..span.open])).collect();
    if !keys.iter().any(|key| is_name_of_visits(key)) {
        let (before, after) = (&tokens[..first.open], &tokens[last.close..]);
        let is_list = |text: &[Token]| numbers_in(text) > MANY || are_out_of_order(text.iter().filter_map(Token::word));
        if is_list(before) {
            return Err(tokens[first.open].fault(Reason::SeveralLists));
        } else if numbers_in(after) > MANY {
            return Err(second_list(after));
        }
    }
    // A key that comes again further in belongs to something else, such as the pinned run in the page's JSON.
    let is_nested =
        |at: usize| (0..spans.len()).any(|other| keys[other] == keys[at] && spans[other].depth < spans[at].depth);
    let kept = (0..spans.len()).filter(|&at| keys[at].is_empty() || !is_nested(at));
    let lists: Vec<List> =
        kept.map(|at| List { key: keys[at].clone(), tokens: &tokens[spans[at].open + 1..spans[at].close] }).collect();
    Ok(match lists[..] {
        [List { tokens: inside, .. }] if numbers_in(inside) > 0 => Held::One(inside),
        [_] => Held::One(tokens),
        _ => Held::Several(lists),
    })
}

/// The innermost brackets that hold many numbers or many items.
fn long_lists(tokens: &[Token]) -> Vec<Span> {
    let (mut spans, mut opened, mut numbers) = (Vec::<Span>::new(), Vec::<(usize, usize, usize)>::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Number(_) => numbers += 1,
            Kind::Open => opened.push((at, numbers, 0)),
            Kind::Separator(_) if at > 0 && !tokens[at - 1].is_separator() => {
                opened.last_mut().into_iter().for_each(|open| open.2 += 1)
            }
            Kind::Close => {
                if let Some((open, numbers_before, items)) = opened.pop()
                    && (numbers - numbers_before > MANY || items >= MOST)
                    && spans.last().is_none_or(|inner| inner.open < open)
                {
                    spans.push(Span { open, close: at, depth: opened.len() });
                }
            }
            _ => {}
        }
    }
    spans
}

fn key_before(tokens: &[Token]) -> String {
    let [before @ .., Token { kind: Kind::Colon, .. }] = tokens else { return String::new() };
    before.rsplit(|token| token.text().is_none()).next().unwrap_or(before).iter().filter_map(Token::text).collect()
}

fn second_list(tokens: &[Token]) -> crate::Error {
    tokens.iter().find(|token| token.is_content()).unwrap_or(&tokens[0]).fault(Reason::SeveralLists)
}

/// Reads lists of one length as the columns of a table. Without keys, one of them must be the labels.
pub fn read_together(lists: &[List]) -> Result<Counts> {
    let named: Vec<&List> = lists.iter().filter(|list| is_name_of_visits(&list.key)).collect();
    let has_keys =
        named.len() == 1 || distinct(lists.iter().map(|list| &list.key).filter(|key| !key.is_empty())) == lists.len();
    let columns: Vec<(&str, Rows)> = lists.iter().map(|list| (list.key.as_str(), items_of(list.tokens))).collect();
    // Dictionaries pair up only if their keys come in one order.
    let own_keys = |items: &Rows| -> Vec<Kind> {
        items
            .iter()
            .flat_map(|item| &item[..value_start(item)])
            .filter(|token| token.is_content())
            .map(|token| token.kind.clone())
            .collect()
    };
    let pairs_up = |items: &Rows| items.len() == columns[0].1.len() && own_keys(items) == own_keys(&columns[0].1);
    if let Some(odd) = columns.iter().position(|column| !pairs_up(&column.1)) {
        // Beside a list called "counts", lists that do not go with it are something else, unless they are its labels.
        let is_labels = |list: &List| are_out_of_order(list.tokens.iter().filter_map(Token::word));
        return match named[..] {
            [list] if is_labels(list) || !lists.iter().any(is_labels) => super::read_rows_or_list(list.tokens),
            _ => Err(second_list(lists[odd].tokens)),
        };
    }
    read_columns(&columns, has_keys).unwrap_or_else(|| Err(second_list(lists[1].tokens)))
}

/// Reads a sheet that has a column for each square, if the text is one.
pub fn read_wide_sheet(tokens: &[Token]) -> Option<Result<Counts>> {
    let lines = tokens.split(Token::is_break).filter(|line| line.iter().any(Token::is_content));
    let lines: Vec<(&str, Rows)> = lines.map(|line| ("", items_of(line))).filter(|line| line.1.len() >= MOST).collect();
    let is_sheet = (2..MANY).contains(&lines.len())
        && lines
            .iter()
            .all(|(_, cells)| cells.len() == lines[0].1.len() && cells[0].last().is_some_and(Token::is_separator))
        && lines.iter().flat_map(|line| &line.1).all(|cell| numbers_in(cell) <= 1);
    is_sheet.then(|| read_columns(&lines, false))?
}

fn items_of(tokens: &[Token]) -> Rows<'_> {
    let has_separators = tokens.iter().filter(|token| token.is_separator()).count() > MANY;
    let mut items =
        outside_brackets(tokens, |at| if has_separators { tokens[at].is_separator() } else { tokens[at].is_content() });
    items.pop_if(|last| !last.iter().any(|token| token.is_content() || token.is_separator()));
    items
}

/// Where the value starts in `key: value`.
fn value_start(item: &[Token]) -> usize {
    item.iter().position(|token| token.kind == Kind::Colon).map_or(0, |at| at + 1)
}

/// Turns each column's items into a field of each row, behind the column's key.
fn read_columns(columns: &[(&str, Rows)], may_lack_labels: bool) -> Option<Result<Counts>> {
    let row = |at: usize| -> Vec<Token> {
        let own_key = &columns[0].1[at][..value_start(columns[0].1[at])];
        let fields = columns.iter().flat_map(|(key, items)| {
            let (item, place) = (items[at], &items[at][0]);
            let value = item[value_start(item)..].iter().filter(|token| !token.is_separator()).cloned();
            let key = (!key.is_empty()).then(|| place.with(Kind::Common((*key).into())));
            key.into_iter().chain(value).chain([item[item.len() - 1].with(Kind::Separator('|'))])
        });
        own_key
            .iter()
            .cloned()
            .chain(own_key.last().map(|colon| colon.with(Kind::Separator('|'))))
            .chain(fields)
            .collect()
    };
    let rows: Vec<Vec<Token>> = (0..columns[0].1.len()).map(row).collect();
    let table = Table::new(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let Some(labels) = labels::of(&table) else { return may_lack_labels.then(|| columns::read(&table)) };
    // Labels that start or end with Jail are a ranking. Unless its count is the largest, the counts are in another order.
    let squares: Vec<usize> = labels.squares.into_iter().flatten().collect();
    let is_ranking = [squares.first(), squares.last()].contains(&Some(&JAIL.into()));
    match columns::read(&table) {
        Ok(counts) if is_ranking && counts.shares.iter().any(|&share| share > counts.shares[usize::from(JAIL)]) => {
            Some(Err(second_list(columns[1].1[0])))
        }
        counts => Some(counts),
    }
}
