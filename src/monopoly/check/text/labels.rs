//! The square that each row of a table stands for: by a column of numbers, by names, or by the names' order.

use super::MANY;
use super::names::mostly_rise;
use super::table::{Column, Row, Table};
use super::tally::{commonest, distinct};
use super::token::Token;
use crate::monopoly::game::board::{CHANCE_SQUARES, CHEST_SQUARES, SQUARES};

const HEADINGS: [&str; 6] = ["square", "squares", "position", "pos", "space", "tile"];
/// Fewer rows than this are no table.
const FEWEST_ROWS: usize = 3;
/// It takes this many known names to show that the rows are in board order.
const FEWEST_ANCHORS: usize = 6;
/// A row whose numbers are this many times larger or smaller than any other's is a total or a time.
const OUTLYING: f64 = 5.0;

pub struct Labels {
    /// For each row. It may be 40, which is refused later.
    pub squares: Vec<Option<usize>>,
    /// The column that gave them, unless names did.
    pub column: Option<usize>,
    /// Most rows have a known name, so a row with other words is likely a note.
    pub has_known_names: bool,
}

/// Whether the table has labels, and numbers beside them.
pub fn are_in(table: &Table) -> bool {
    table.size() >= FEWEST_ROWS && table.columns.iter().any(|column| !is_labels(table, column)) && of(table).is_some()
}

pub fn of(table: &Table) -> Option<Labels> {
    let named = by_names(table);
    let is_enough = |squares: usize| squares >= FEWEST_ROWS && 2 * squares >= table.size().min(SQUARES);
    let has_known_names = is_enough(distinct(table.typical().filter_map(|row| row.name.as_ref()?.square())));
    let mut columns = (0..table.columns.len()).filter(|&column| is_labels(table, &table.columns[column]));
    let numbered = |column: usize, first: f64| {
        let square = |row| table.label(row, column)?.number().and_then(|label| as_square(label - first));
        Labels { squares: table.rows.iter().map(square).collect(), column: Some(column), has_known_names }
    };
    let in_typical = named.iter().zip(&table.rows).filter(|(_, row)| row.is_typical).filter_map(|pair| *pair.0);
    if is_enough(distinct(in_typical)) {
        // Numbers that the names do not bear out are ranks.
        let is_borne_out = |labels: &Labels| {
            let pairs: Vec<_> = labels.squares.iter().zip(&named).filter_map(|(a, b)| a.zip(*b)).collect();
            !pairs.is_empty() && 10 * pairs.iter().filter(|pair| pair.0 == pair.1).count() >= 9 * pairs.len()
        };
        let numbers =
            columns.find_map(|column| [0.0, 1.0].map(|first| numbered(column, first)).into_iter().find(is_borne_out));
        return numbers.or(Some(Labels { squares: named, column: None, has_known_names }));
    }
    // Ranks start at 1, and an index rises.
    let merit = |&column: &usize| {
        let (values, headings) = (table.values(&table.columns[column]), &table.columns[column].headings);
        let is_headed = headings.iter().any(|heading| HEADINGS.contains(&heading.as_str()));
        (is_headed, values.contains(&0.0), !values.iter().take(SQUARES - 1).is_sorted())
    };
    columns.max_by_key(merit).map(|column| numbered(column, 0.0))
}

/// Whether a column holds squares' numbers or ranks. Nearly all must differ, or a tiny run's counts would pass for them.
pub fn is_labels(table: &Table, column: &Column) -> bool {
    let values = table.values(column);
    let squares: Vec<usize> = values.iter().copied().filter_map(as_square).collect();
    5 * squares.len() >= 4 * values.len() && 10 * distinct(squares) >= 9 * values.len().min(SQUARES)
}

fn as_square(number: f64) -> Option<usize> {
    (number.fract() == 0.0 && (0.0..=SQUARES as f64).contains(&number)).then_some(number as usize)
}

/// Whether the row's numbers are far from those of the rows that are surely squares.
pub fn is_outlier<'a>(row: &Row, squares: impl Iterator<Item = &'a Row<'a>>) -> bool {
    let size = |row: &Row| {
        let is_label = |number: f64| as_square(number).is_some() && row.numbers().nth(1).is_some();
        row.numbers().filter_map(Token::number).filter(|&number| !is_label(number)).fold(0.0, f64::max)
    };
    let sizes = squares.map(size).filter(|&size| size > 0.0);
    let (least, most) = sizes.fold((f64::MAX, 0.0_f64), |(least, most), size| (least.min(size), most.max(size)));
    size(row) > 0.0 && !(least / OUTLYING..=most * OUTLYING).contains(&size(row))
}

fn by_names(table: &Table) -> Vec<Option<usize>> {
    let mut squares: Vec<_> = table.rows.iter().map(|row| row.name.as_ref()?.square()).collect();
    if distinct(squares.iter().flatten()) < MANY
        && let Some(start) = start_of_card_squares(&table.rows)
    {
        for square in CHEST_SQUARES.into_iter().chain(CHANCE_SQUARES).map(usize::from) {
            squares[start + square] = Some(square);
        }
    }
    let known: Vec<usize> = squares.iter().copied().flatten().collect();
    if known.len() >= FEWEST_ANCHORS && mostly_rise(&known) {
        fill_by_order(&table.rows, &mut squares);
    }
    squares
}

/// GO's row, if one name repeats just where Community Chest is, and another where Chance is. That shows board order in
/// any language.
fn start_of_card_squares(rows: &[Row]) -> Option<usize> {
    rows.windows(SQUARES).position(|board| {
        let stem = |square: u8| board[usize::from(square)].name.as_ref().map(|name| &name.stem);
        let is_only_on = |squares: [u8; 3]| {
            stem(squares[0]).is_some() && (0..SQUARES as u8).filter(|&at| stem(at) == stem(squares[0])).eq(squares)
        };
        is_only_on(CHEST_SQUARES) && is_only_on(CHANCE_SQUARES)
    })
}

/// Gives squares to the rows that their names leave in doubt, from the known rows on either side.
fn fill_by_order(rows: &[Row], squares: &mut [Option<usize>]) {
    let anchors: Vec<(usize, usize)> = (0..rows.len()).filter_map(|at| Some((at, squares[at]?))).collect();
    let mut has_unknown_names = false;
    for two in anchors.windows(2) {
        let ((above, low), (below, high)) = (two[0], two[1]);
        let is_exact = high + above == low + below;
        for at in above + 1..below {
            let between: Vec<_> = options(&rows[at]).iter().filter(|&&square| low < square && square < high).collect();
            if is_exact && may_be(&rows[at], low + at - above) {
                squares[at] = Some(low + at - above);
                has_unknown_names |= options(&rows[at]).is_empty();
            } else if let [&square] = between[..] {
                squares[at] = Some(square);
            }
        }
    }
    if has_unknown_names {
        fill_ends(rows, squares, &anchors);
    }
}

/// Past the last known name on either side, an unknown one may be a title or a total. So there must be exactly 40 rows
/// that could be squares.
fn fill_ends(rows: &[Row], squares: &mut [Option<usize>], anchors: &[(usize, usize)]) {
    let offsets = anchors.iter().filter_map(|&(at, square)| at.checked_sub(square));
    let Some(start) = commonest(offsets).filter(|start| start + SQUARES <= rows.len()) else { return };
    let board = start..start + SQUARES;
    let sure: Vec<&Row> = board.clone().filter(|&at| squares[at].is_some()).map(|at| &rows[at]).collect();
    let is_summary = |row: &Row| row.is_typical && is_outlier(row, sure.iter().copied());
    let has_fraction = |row: &Row| row.numbers().filter_map(Token::number).any(|number| number.fract() != 0.0);
    let has_shares = sure.iter().any(|row| has_fraction(row));
    let is_spare = |row: &Row| row.is_typical && !is_summary(row) && has_fraction(row) == has_shares;
    let mut beside = start.checked_sub(1).map(|at| &rows[at]).into_iter().chain(rows.get(board.end));
    if beside.any(is_spare) || anchors.iter().any(|&(at, square)| board.contains(&at) && at != start + square) {
        return;
    }
    for (square, at) in board.enumerate() {
        if squares[at].is_none() && rows[at].name.is_some() && may_be(&rows[at], square) && !is_summary(&rows[at]) {
            squares[at] = Some(square);
        }
    }
}

/// The squares that have the row's name.
fn options<'a>(row: &'a Row) -> &'a [usize] {
    row.name.as_ref().map_or(&[], |name| &name.squares)
}

fn may_be(row: &Row, square: usize) -> bool {
    options(row).is_empty() || options(row).contains(&square)
}
