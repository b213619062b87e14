//! Rows as fields and columns. Most rows have one shape. The others are titles, notes or damaged rows.

use super::cuts::{Lead, lead};
use super::names::Name;
use super::tally::{commonest, tally};
use super::token::{Kind, SEPARATORS, Token, numbers_in};
use crate::error::Reason;
use crate::{Error, Result};

/// A row with more numbers is a list.
const MOST_COLUMNS: usize = 100;
/// A header may have a row of units below it.
const HEADER_ROWS: usize = 2;
/// No name is on more squares than the railroads'.
const LAST_ORDINAL: f64 = 4.0;

pub struct Table<'a> {
    /// Without the blank ones.
    pub rows: Vec<Row<'a>>,
    pub columns: Vec<Column>,
    /// The shape of most rows.
    shape: Shape,
    /// What the first of those starts with.
    lead: Option<Lead>,
}

pub struct Row<'a> {
    pub tokens: &'a [Token],
    pub name: Option<Name>,
    /// It has the shape of most rows.
    pub is_typical: bool,
    fields: Vec<Field<'a>>,
}

/// What stands between two separators, or a whole row in a table that has none.
struct Field<'a> {
    tokens: &'a [Token],
    numbers: Vec<&'a Token>,
    /// The number in "Chance 2".
    ordinal: Option<usize>,
}

/// One number of each row.
pub struct Column {
    /// What the header or the key calls it, in lower case and without spaces.
    pub headings: Vec<String>,
    field: usize,
    index: usize,
    /// Its cells hold a number and no word, so a word there is damage.
    is_bare: bool,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    /// How many each field has.
    numbers: Vec<usize>,
    has_name: bool,
}

impl<'a> Table<'a> {
    pub fn new(rows: &[&'a [Token]]) -> Self {
        let without_break =
            |row: &&'a [Token]| row.split_last().filter(|(last, _)| last.is_break()).map_or(*row, |(_, rest)| rest);
        let rows: Vec<&[Token]> =
            rows.iter().map(without_break).filter(|row| row.iter().any(Token::is_content)).collect();
        let fields = SEPARATORS.into_iter().find_map(|separator| split(&rows, separator));
        let fields = fields.unwrap_or_else(|| rows.iter().map(|&row| vec![row]).collect());
        let mut rows: Vec<Row> = rows.iter().zip(fields).map(|(tokens, fields)| Row::new(tokens, &fields)).collect();
        let shape_of =
            |rows: &[Row]| commonest(rows.iter().filter(|row| row.numbers().next().is_some()).map(Row::shape));
        let widths = shape_of(&rows).unwrap_or_default().numbers;
        take_ordinals(&mut rows, &widths);
        rows.iter_mut().for_each(|row| row.name = row.best_name());
        let shape = shape_of(&rows).unwrap_or_default();
        rows.iter_mut().for_each(|row| row.is_typical = row.shape() == shape);

        let is_narrow = shape.numbers.iter().sum::<usize>() <= MOST_COLUMNS;
        let places = shape.numbers.iter().enumerate().flat_map(|(field, &width)| (0..width).map(move |n| (field, n)));
        let columns = places.filter(|_| is_narrow).map(|(field, index)| {
            let has_words = commonest(rows.iter().filter(|row| row.is_typical).map(|row| row.fields[field].has_word()));
            let is_bare = shape.numbers.len() > 1 && has_words == Some(false);
            Column { headings: headings(&rows, field, index), field, index, is_bare }
        });
        let lead = rows.iter().find(|row| row.is_typical).and_then(|row| lead(row.tokens));
        Self { columns: columns.collect(), rows, shape, lead }
    }

    pub fn typical(&self) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(|row| row.is_typical)
    }

    pub fn size(&self) -> usize {
        self.typical().count()
    }

    /// How many numbers the typical rows hold.
    pub fn cells(&self) -> usize {
        self.size() * self.columns.len()
    }

    pub fn has_names(&self) -> bool {
        self.shape.has_name
    }

    /// Whether the table has separators, and the row has as many as most.
    pub fn is_sheet_row(&self, row: &Row) -> bool {
        self.shape.numbers.len() > 1 && row.fields.len() == self.shape.numbers.len()
    }

    /// The column's number in each typical row.
    pub fn values(&self, column: &Column) -> Vec<f64> {
        self.typical().filter_map(|row| row.fields[column.field].numbers[column.index].number()).collect()
    }

    /// The row's number in this column, or what is wrong there.
    pub fn cell(&self, row: &Row<'a>, column: &Column) -> Result<&'a Token> {
        let widths = &self.shape.numbers;
        if row.fields.len() != widths.len() {
            return Err(misfit(row.tokens, row.numbers().count() > self.columns.len()));
        }
        let (field, width) = (&row.fields[column.field], widths[column.field]);
        if field.numbers.len() != width || (column.is_bare && field.has_stray_word()) {
            return Err(misfit(field.tokens, field.numbers.len() > width));
        }
        Ok(field.numbers[column.index])
    }

    /// The number that labels the row, even if the row lacks others or has too many.
    pub fn label(&self, row: &Row<'a>, column: usize) -> Option<&'a Token> {
        self.cell(row, &self.columns[column]).ok().or_else(|| {
            let starts_alike = lead(row.tokens) == self.lead;
            let is_named = row.name.as_ref().is_some_and(|name| !name.squares.is_empty());
            let (field, index) = (self.columns[column].field, self.columns[column].index);
            match self.is_sheet_row(row) {
                true if self.shape.numbers[field] == 1 => None,
                true => row.fields[field].numbers.get(index).copied(),
                false if !starts_alike && !is_named => None,
                false if column + 1 == self.columns.len() => row.numbers().last(),
                false => row.numbers().nth(column),
            }
        })
    }
}

impl<'a> Row<'a> {
    fn new(tokens: &'a [Token], fields: &[&'a [Token]]) -> Self {
        let field = |&tokens: &&'a [Token]| Field {
            tokens,
            numbers: tokens.iter().filter(|token| token.is_number()).collect(),
            ordinal: None,
        };
        Self { tokens, name: None, is_typical: false, fields: fields.iter().map(field).collect() }
    }

    pub fn numbers(&self) -> impl Iterator<Item = &'a Token> {
        self.fields.iter().flat_map(|field| field.numbers.iter().copied())
    }

    /// Whether it has a number, or something in place of one.
    pub fn has_cell(&self) -> bool {
        self.tokens.iter().any(|token| token.is_number() || token.kind == Kind::Missing)
    }

    pub fn spans_lines(&self) -> bool {
        !self.runs_into(self)
    }

    /// Whether the next row starts on the line where this one ends.
    pub fn runs_into(&self, next: &Row) -> bool {
        let line = |token: &Token| token.is_content().then_some(token.place.0);
        self.tokens.iter().rev().find_map(line) == next.tokens.iter().find_map(line)
    }

    /// Refuses the text at the row's start.
    pub fn fault(&self, reason: Reason) -> Error {
        self.tokens.iter().find(|token| token.is_content()).unwrap_or(&self.tokens[0]).fault(reason)
    }

    fn shape(&self) -> Shape {
        let numbers = self.fields.iter().map(|field| field.numbers.len()).collect();
        Shape { numbers, has_name: self.tokens.iter().any(Token::is_word) }
    }

    /// Of its fields' names, the one that leaves the least doubt.
    fn best_name(&self) -> Option<Name> {
        let names = self.fields.iter().filter_map(|field| {
            let words: Vec<&str> = field.tokens.iter().filter_map(Token::word).collect();
            (!words.is_empty()).then(|| Name::new(&words, field.ordinal))
        });
        names.min_by_key(|name| (!name.is_code, name.squares.is_empty(), name.squares.len()))
    }
}

impl Field<'_> {
    /// A word before a colon is a key or a title.
    fn has_stray_word(&self) -> bool {
        self.tokens.iter().rev().take_while(|token| token.kind != Kind::Colon).any(Token::is_word)
    }

    fn has_word(&self) -> bool {
        self.tokens.iter().any(Token::is_word)
    }
}

/// Blames tokens that have too many numbers or too few.
fn misfit(tokens: &[Token], has_too_many: bool) -> Error {
    let first = tokens.iter().find(|token| token.is_content()).unwrap_or(&tokens[0]);
    match tokens.iter().find(|token| token.kind == Kind::Missing) {
        _ if has_too_many => first.fault(Reason::UnevenRow),
        missing => missing.unwrap_or(first).fault(Reason::NoCount),
    }
}

/// Each row's fields, if this separator makes columns. Tabs that only line numbers up do not.
fn split<'a>(rows: &[&'a [Token]], separator: char) -> Option<Vec<Vec<&'a [Token]>>> {
    let is_separator = |token: &Token| token.kind == Kind::Separator(separator);
    let mut split: Vec<Vec<_>> = rows.iter().map(|row| row.split_inclusive(is_separator).collect()).collect();
    let filled =
        |fields: &[&[Token]]| fields.iter().rposition(|field| field.iter().any(Token::is_content)).map(|at| at + 1);
    let with_numbers = || (0..rows.len()).filter(|&at| numbers_in(rows[at]) > 0);
    let (width, numbers) =
        commonest(with_numbers().filter_map(|at| Some((filled(&split[at])?, numbers_in(rows[at])))))?;
    for (fields, row) in split.iter_mut().zip(rows) {
        // An empty last cell is only the place after its separator. The comma after a record starts no cell.
        let ends_empty = matches!(row, [.., before, last] if is_separator(last) && before.kind != Kind::Close);
        fields.extend(ends_empty.then(|| &row[row.len() - 1..]));
        fields.truncate(width.max(filled(fields).unwrap_or(0)));
    }
    let fits = |at: &usize| split[*at].len() == width;
    let (first, last) = (with_numbers().find(fits)?, with_numbers().rfind(fits)?);
    let mut others = with_numbers().filter(|at| !fits(at) && (first.saturating_sub(1)..=last + 1).contains(at));
    // Beside the table, only a row that starts like its rows counts. The others are titles.

    let is_row = |at: usize| {
        numbers_in(rows[at]) == numbers && ((first..last).contains(&at) || lead(rows[at]) == lead(rows[first]))
    };
    (width > 1 && !others.any(is_row)).then_some(split)
}

/// Moves the numbers that belong to names, as in "Community Chest 2", out of their fields' numbers.
fn take_ordinals(rows: &mut [Row], widths: &[usize]) {
    for (at, &width) in widths.iter().enumerate() {
        let fitting = rows.iter_mut().filter(|row| row.fields.len() == widths.len());
        let mut fields: Vec<&mut Field> = fitting.map(|row| &mut row.fields[at]).collect();
        let spare = fields.iter().filter(|field| field.numbers.len() == width + 1);
        let numbered = tally(spare.filter_map(|field| ordinal_in(field.tokens)).map(|(word, _)| word));
        for field in &mut fields {
            let ordinal = ordinal_in(field.tokens);
            if width == 0 && field.has_word() {
                field.ordinal = field.numbers.first().and_then(|token| token.number()).map(|number| number as usize);
                field.numbers.clear();
            } else if let Some((word, token)) = ordinal {
                // Once one "Chance" has a number, so has another whose count is lost.
                let times = numbered.get(word).copied().unwrap_or(0);
                if times > 1 || (times == 1 && (word == "go" || Name::new(&[word], None).squares.len() > 1)) {
                    field.ordinal = token.number().map(|number| number as usize);
                    field.numbers.retain(|&number| !std::ptr::eq(number, token));
                }
            }
        }
    }
}

/// The first small number that follows a word, with that word.
fn ordinal_in(tokens: &[Token]) -> Option<(&str, &Token)> {
    let tokens: Vec<&Token> = tokens.iter().filter(|token| token.kind != Kind::Open).collect();
    tokens.windows(2).find_map(|two| {
        let (word, number) = (two[0].word()?, two[1].number()?);
        let is_own_square = || Name::new(&[word], None).squares.contains(&(number as usize));
        (number.fract() == 0.0 && ((1.0..=LAST_ORDINAL).contains(&number) || is_own_square())).then_some((word, two[1]))
    })
}

/// The key before the number in a record, and what the header has above it.
fn headings(rows: &[Row], field: usize, index: usize) -> Vec<String> {
    let Some(start) = rows.iter().position(|row| row.is_typical) else { return Vec::new() };
    let first = &rows[start];
    let (tokens, number) = (first.fields[field].tokens, first.fields[field].numbers[index]);
    let at = tokens.iter().position(|token| std::ptr::eq(token, number)).unwrap_or(0);
    let key = tokens[..at].rsplit(|token| token.is_number() || token.is_word() || token.is_separator()).next();
    let letters = |tokens: &[Token]| tokens.iter().filter_map(Token::text).collect::<String>();

    let is_header = |row: &&Row| row.fields.len() == first.fields.len() && row.numbers().next().is_none();
    let second = rows.iter().skip(start + 1).position(|row| row.is_typical).map_or(start, |gap| start + 1 + gap);
    let above = rows[..second].iter().rev().filter(is_header).take(HEADER_ROWS).filter_map(|header| {
        if first.fields.len() > 1 {
            return Some(letters(header.fields[field].tokens));
        }
        // With only spaces between them, headings are trusted if each is one word. pandas gives its index none.
        let words: Vec<&str> = header.tokens.iter().filter_map(Token::text).collect();
        let cells = first.numbers().count() + usize::from(first.name.is_some());
        let later = first.numbers().count() - index - 1 + usize::from(tokens[at..].iter().any(Token::is_word));
        let has_commas = header.tokens.iter().any(|token| token.kind == Kind::Separator(','));
        (!has_commas && (cells - 1..=cells).contains(&words.len()))
            .then(|| words.iter().rev().nth(later).map(|&word| word.into()))?
    });
    key.map(letters).into_iter().chain(above).collect()
}
