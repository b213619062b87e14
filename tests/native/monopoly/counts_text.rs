//! Counts as programs print them.

use chainlab::ErrorCode;
use chainlab::monopoly::{Counts, Decks, Rules, simulate};
use proptest::prelude::*;
use proptest::sample::select;

use crate::reference::monopoly::NAMES;
use crate::support::{full_width, records, seeded};

/// A run, and what a program might print of it.
struct Run {
    visits: Vec<u64>,
    total: u64,
    modal: String,
}

impl Run {
    fn new(turns: u64) -> Self {
        let run = simulate(6, 1, turns, Rules::EULER, Decks::Cycled, turns).unwrap();
        Self { visits: run.counts, total: run.total, modal: run.modal }
    }

    fn in_order(&self) -> Vec<usize> {
        (0..40).collect()
    }

    /// Most visited first, without Go to Jail.
    fn ranked(&self) -> Vec<usize> {
        let mut squares: Vec<usize> = (0..40).filter(|&square| square != 30).collect();
        squares.sort_by_key(|&square| std::cmp::Reverse(self.visits[square]));
        squares
    }

    /// Each square in a pattern such as `{code}: {visits}`.
    fn print(&self, squares: &[usize], pattern: &str, between: &str) -> String {
        let names = records(include_str!("../../fixtures/square-names.txt"));
        let line = |(index, &square): (usize, &usize)| {
            let (visits, percent) = (self.visits[square], format!("{:.2}", self.percent(square)));
            let grouped =
                if visits < 1000 { visits.to_string() } else { format!("{},{:03}", visits / 1000, visits % 1000) };
            [
                ("{square}", square.to_string()),
                ("{padded}", format!("{square:02}")),
                ("{rank}", (index + 1).to_string()),
                ("{code}", NAMES[square].into()),
                ("{lower}", NAMES[square].to_lowercase()),
                ("{name}", ["Go", "Park Lane", "Just Visiting", "B&O Railroad", "Jail"][square % 5].into()),
                ("{street}", names[square][0].into()),
                ("{german}", names[square][4].into()),
                ("{visits}", visits.to_string()),
                ("{points}", grouped.replace(',', ".")),
                ("{spaces}", grouped.replace(',', " ")),
                ("{error}", format!("{:.7}", (visits as f64).sqrt() / self.total as f64)),
                ("{grouped}", grouped),
                ("{scientific}", format!("{:.7e}", visits as f64)),
                ("{total}", self.total.to_string()),
                ("{comma}", percent.replace('.', ",")),
                ("{percent}", percent),
            ]
            .into_iter()
            .fold(pattern.to_string(), |line, (slot, text)| line.replace(slot, &text))
        };
        squares.iter().enumerate().map(line).collect::<Vec<_>>().join(between)
    }

    fn percent(&self, square: usize) -> f64 {
        (1e4 * self.visits[square] as f64 / self.total as f64).round() / 100.0
    }
}

/// The text before, the pattern, what parts the squares, and the text after.
const BARE: [[&str; 4]; 13] = [
    ["[", "{visits}", ", ", "]"],
    ["", "{visits}", "\n", ""],
    ["", "{visits}", ",", ""],
    ["Counts for 4 faces: ", "{visits}", "\t", " done"],
    ["array([", "{visits}.", ",\n       ", "], shape=(40,), dtype=float64)"],
    ["[[", "{scientific}", "]\n [", "]]"],
    ["[", "np.int64({visits})", ", ", "]"],
    ["[", "{visits}.+0.j", " ", "]"],
    ["", "{grouped}", "\n", ""],
    ["", "{grouped}", ", ", ""],
    ["", "{percent}%", "\n", ""],
    ["", "{comma}", "\n", ""],
    ["", "{square}-{visits}", "\n", ""],
];

const LABELLED: [[&str; 4]; 17] = [
    ["{", "{square}: {visits}", ", ", "}"],
    ["Counter({", "'{code}': {visits}", ", ", "})"],
    ["defaultdict(<class 'int'>, {", "'{lower}': {visits}", ",\n ", "})"],
    ["[", "({visits}, '{padded}')", ", ", "]"],
    ["{", "<Square.{code}: {square}>: {visits}", ", ", "}"],
    ["map[", "{square}:{visits}", " ", "]"],
    ["square,count\n", "{square},{visits}", "\n", ""],
    ["", "{square} {code} {percent}%", "\n", ""],
    ["", "{code} ({percent}%) = Square {padded}", "\n", ""],
    ["", "{rank}. {code} {square} {visits}", "\n", ""],
    ["", "#{rank} square {square}: {grouped} visits ({percent}%)", "\n", ""],
    ["", "{code} {percent}% {visits}/{total}", "\n", ""],
    ["", "{square};{comma} %", "\n", ""],
    ["", "{square} {name} {visits}", "\n", ""],
    ["", "{square}번 칸: {visits}회", "\n", ""],
    ["| Square | Share |\n|---|---|\n", "| {code} | {percent} |", "\n", ""],
    ["", "{code}    {visits}", "\n", "\nName: count, dtype: int64"],
];

#[test]
fn every_form_reads_as_the_numbers_that_it_prints() {
    // In the longest run, other counts than the modal string have six digits.
    for run in [30_000, 830_000, 3_400_000].map(Run::new) {
        let visits = Counts::new(&run.visits.iter().map(|&visits| visits as f64).collect::<Vec<_>>());
        let percentages = Counts::new(&(0..40).map(|square| run.percent(square)).collect::<Vec<_>>());
        let forms = BARE.iter().chain(&LABELLED).map(|form| (form, run.in_order()));
        for ([before, pattern, between, after], squares) in
            forms.chain(LABELLED.iter().map(|form| (form, run.ranked())))
        {
            let text = format!("{before}{}{after}", run.print(&squares, pattern, between));
            let has_visits = ["{visits}", "{grouped}", "{scientific}"].iter().any(|slot| pattern.contains(slot));
            for text in [
                format!("{text}\n{}\n", run.modal),
                format!("{}\n{text}", run.modal),
                format!("{text}\n10 24 0\n"),
                format!(
                    "Project Euler 84, two 6-sided dice, 1,000,000 rolls, 1 game, seed 7:\n{text}\nAnswer: {}",
                    run.modal
                ),
                format!("\u{feff}```\r\n$ python3 p084.py\r\n{}\r\n```", text.replace('\n', "\r\n")),
                full_width(&text),
                text,
            ] {
                assert_eq!(&text.parse(), if has_visits { &visits } else { &percentages }, "{text}");
            }
        }
    }
}

#[test]
fn a_header_of_squares_and_numbers_within_names_are_no_counts() {
    let run = Run::new(830_000);
    let row = |pattern| run.print(&run.in_order(), pattern, ",");
    let table = run.print(&run.ranked(), "{square} {name}: {visits}", "\n");
    for text in [
        format!("{}\n{}", row("{code}"), row("{visits}")),
        format!("[{}]\n[{}]", row("{square}"), row("{visits}")),
        table.replace("\n17 Just Visiting", "\n17 Community Chest 2").replace("\n7 Just Visiting", "\n7 Chance 1"),
    ] {
        assert_eq!(text.parse::<Counts>().unwrap(), row("{visits}").parse().unwrap(), "{text}");
    }
}

#[test]
fn sheets_records_and_maps_read_as_their_visits() {
    for run in [30_000, 830_000].map(Run::new) {
        let (all, ranked) = (run.in_order(), run.ranked());
        let lines = |squares: &[usize], pattern| run.print(squares, pattern, "\n");
        let items = |squares: &[usize], pattern| run.print(squares, pattern, ",");
        let side_by_side = |rows: usize, pattern| {
            let line = |squares| run.print(squares, pattern, "   ");
            all.chunks(rows).map(line).collect::<Vec<_>>().join("\n")
        };
        for text in [
            format!(",square,count\n{}", lines(&ranked, "{rank},{square},{visits}")),
            format!("0,1\n{}", lines(&all, "{square},{visits}")),
            format!("square,count,expected\n{}", lines(&all, "{square},{visits},1{rank}00")),
            format!("count,percent\n{}", lines(&all, "{visits},{percent}")),
            format!("  name visits error\n{}", lines(&all, "{square} {street} {visits} {error}")),
            format!("square,{}\ncount,{}", items(&ranked, "{code}"), items(&ranked, "{visits}")),
            format!("{{\"labels\": [{}], \"data\": [{}]}}", items(&ranked, "\"{code}\""), items(&ranked, "{visits}")),
            format!(
                "{{\"a\": {{{}}}, \"b\": {{{}}}}}",
                items(&ranked, "{rank}: {square}"),
                items(&ranked, "{rank}: {visits}")
            ),
            format!("{}\nTotal {}", lines(&all, "{german} {visits}"), run.total),
            format!("{}\n\n{}", lines(&all, "{square} {visits}"), lines(&ranked[..3], "{square} {percent}%")),
            format!("[{}]", lines(&all, "{\"square\": {square}, \"code\": \"{code}\", \"n\": {visits}},"))
                .replace("\"code\": \"GO\",", ""),
            lines(&all, "{rank} {street} {visits}"),
            lines(&ranked, "{square} {visits}/{total}") + "\n[10, 24, 0]",
            lines(&all, "{square};{points};{comma}"),
            lines(&all, "- square: {square}\n  count: {visits}"),
            lines(&all, "←[32m{code}←[0m {visits}"),
            lines(&all, "{square} {visits}").replace("\n30 0", "\n30 NaN"),
            side_by_side(3, "{code}: {visits}"),
            side_by_side(4, "{square} {street} {visits}"),
            items(&all, "{visits}") + "\u{1a}",
        ] {
            assert_eq!(text.parse::<Counts>(), items(&all, "{visits}").parse(), "{text}");
        }
    }
}

#[test]
fn points_and_spaces_group_thousands_only_where_nothing_else_is_meant() {
    let read = |turns, pattern| {
        let run = Run::new(turns);
        run.print(&run.in_order(), pattern, "\n").parse::<Counts>()
    };
    // The short run has counts below 1,000, which cannot be decimals beside the others.
    assert_eq!(read(50_000, "{points}"), read(50_000, "{visits}"));
    assert_eq!(read(830_000, "{code};{spaces}"), read(830_000, "{visits}"));
    assert!(read(830_000, "{points}").unwrap_err().to_string().starts_with("Line 1, column 1: The point in this"));
}

#[test]
fn a_table_that_is_incomplete_or_unclear_is_refused_at_the_row_to_mend() {
    let run = Run::new(830_000);
    let (all, ranked) = (run.in_order(), run.ranked());
    let without = |square: usize| [&all[..square], &all[square + 1..]].concat();
    let lines = |squares: &[usize], pattern| run.print(squares, pattern, "\n");
    let items = |squares: &[usize], pattern| run.print(squares, pattern, ",");
    let table = lines(&all, "{square},{visits}");
    let mut swapped = all.clone();
    swapped.swap(7, 8);
    let first_shared = ranked.iter().position(|&square| NAMES[square].starts_with("CC")).unwrap() + 1;
    for (text, line, cause) in [
        (lines(&without(5), "{street} {visits}"), 6, "Square 5 has no count"),
        (format!("{}\nTotal {}", lines(&without(39), "{german} {visits}"), run.total), 39, "Square 39 has no count"),
        (lines(&ranked, "{street} {visits}"), first_shared, "Several squares have this name"),
        (lines(&swapped, "{german} {visits}"), 1, "This label is no square"),
        (lines(&all, "{german} {visits}") + "\nIm Gefängnis 39000", 2, "This label is no square"),
        (
            lines(&all, "{square} {visits}").replace(&format!("39 {}", run.visits[39]), "39\nTop 3:\n10 7\n24 3\n0 2"),
            40,
            "A count is missing",
        ),
        (table.replace("\n12,", "\n,"), 13, "This label is no square"),
        (table.replace("\n12,", "\n52,"), 13, "This label is no square"),
        (table.replace("\n12,", "\n12,about "), 13, "A count is missing here"),
        (table.replace("\n13,", ".5\n13,"), 13, "This number has a fraction"),
        (table.replace("\n30,0", "\n30,7 9"), 31, "This row has more numbers"),
        (format!("{table}\n10,5"), 41, "Square 10 has two counts"),
        (format!("{table}\nAgain\n{}", lines(&all, "{square},1{visits}")), 42, "A second list"),
        (format!("square,count\n{}", lines(&all, "{square},{grouped}")), 2, "A second list"),
        (format!("{}\n{}", items(&ranked, "{square}"), items(&without(30), "{visits}")), 2, "A second list"),
        (format!("{}\n{}", run.total, lines(&without(5), "{visits}")), 2, "Found 39 numbers"),
        (format!("{}\n{}\n0.5", lines(&without(5), "{visits}"), run.modal), 1, "Found 39 numbers"),
        (lines(&all, "{percent}e-6"), 1, "These shares add up to 0.01%"),
    ] {
        let error = text.parse::<Counts>().expect_err(&text);
        assert!(error.place().unwrap().0 == line && error.to_string().contains(cause), "{line} {cause}: {error}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause_and_place() {
    let run = Run::new(830_000);
    let (all, ranked) = (run.in_order(), run.ranked());
    let without_30: Vec<usize> = all.iter().copied().filter(|&square| square != 30).collect();
    let lines = |squares: &[usize], pattern| run.print(squares, pattern, "\n");
    let list = format!("[{}]", run.print(&all, "{visits}", ", "));
    let sorted = [&ranked[..], &[30]].concat();
    for (text, start) in [
        (String::new(), "Line 1, column 1: Found 0 numbers"),
        (run.modal.clone(), "Line 1, column 1: Found 1 number,"),
        (format!("Answer: {}", run.modal), "Line 1, column 1: Found 1 number,"),
        (lines(&without_30, "{visits}"), "Line 1, column 1: Found 39 numbers"),
        (format!("{}\n{}", lines(&without_30, "{visits}"), run.modal), "Line 1, column 1: Found 39 numbers"),
        (format!("{}\n{}", run.total, lines(&without_30, "{visits}")), "Line 2, column 1: Found 39 numbers"),
        (format!("{}\n4000", lines(&all, "{visits}")), "Line 1, column 1: Found 41 numbers"),
        (lines(&sorted, "{visits}"), "Line 1, column 1: These numbers are sorted"),
        (lines(&sorted, "{square}"), "Line 1, column 1: These are the squares' numbers alone"),
        (lines(&ranked[..20], "{square} {visits}"), "Line 1, column 1: Square 1 has no count"),
        (lines(&ranked[1..], "{code} {visits}"), "Line 1, column 1: Square 10 has no count"),
        (lines(&all, "{rank} {visits}"), "Line 40, column 1: There is no square 40"),
        (lines(&all, "{code} {visits}").replace("CC3", "C3"), "Line 34, column 1: Square 14 has two counts"),
        (lines(&all, "{code}x {visits}"), "Line 1, column 1: This label is no square"),
        (format!("{list}\n{list}"), "Line 2, column 2: A second list"),
        (format!("{}\n{list}", run.print(&sorted, "{code}", " ")), "Line 2, column 1: A second list"),
        (lines(&all, "\u{fffd}X{square}\u{fffd}F{visits}"), "Line 1, column 1: This is not plain text"),
        (lines(&all, "{code} {visits} 1{visits}"), "Line 1, column 10: A second list"),
        (list.replace('[', "[-"), "Line 1, column 2: A count is a number from 0"),
        (lines(&all, "{percent}e1"), "Line 1, column 1: These shares add up to 1000%"),
        (list.chars().flat_map(|letter| [letter, '\0']).collect(), "Line 1, column 2: This is not plain text"),
    ] {
        let error = text.parse::<Counts>().unwrap_err();
        assert!(error.code() == ErrorCode::InvalidInput && error.to_string().starts_with(start), "{start}: {error}");
    }
    assert_eq!(" ".repeat(65_537).parse::<Counts>().unwrap_err().code(), ErrorCode::Limit);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_read_or_refused_at_a_place(pieces in proptest::collection::vec(select(vec![
        "0", "7", "39", "40", "101524", "1e999", ".", ",", "-", "e", "j", " ", " ", "\n", "\n", "[", "]", "GO", "é", ",000",
        "NaN", "Chance", "\"", ":", ";", "\u{1b}[1m", "\n5,21\n6,22\n7,23\n8,24\n9,25\n", "count",
    ]), 0..400)) {
        prop_assert!(pieces.concat().parse::<Counts>().err().is_none_or(|error| error.place().is_some()));
    }
}

#[test]
fn a_count_that_looks_like_the_modal_string_is_still_a_count() {
    let mut visits: Vec<f64> = Run::new(800_000).visits.iter().map(|&visits| visits as f64).collect();
    visits[0] = 100_702.0;
    for between in [", ", "\n"] {
        let text = visits.iter().map(f64::to_string).collect::<Vec<_>>().join(between);
        assert_eq!(text.parse::<Counts>().unwrap(), Counts::new(&visits).unwrap());
    }
}
