use chainlab::ErrorCode;
use chainlab::puyo::{Field, read_position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::support::{grids, stacks};
use crate::reference::puyo;
use crate::support::{full_width, seeded};

/// Each way of writing these rows down.
fn forms(rows: &[String]) -> Vec<String> {
    let clean = rows.join("\n");
    let each_row = |write: &dyn Fn(&str) -> String, between: &str| {
        rows.iter().map(|row| write(row)).collect::<Vec<_>>().join(between)
    };
    let cells = |row: &str, quote: &str, between: &str| {
        row.chars().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(between)
    };
    let separated = |between: &str| each_row(&|row| spread(row, between), "\r\n");

    let mut forms = vec![
        format!("{clean}\n"),
        clean.to_lowercase(),
        clean.replace("...", "…"),
        full_width(&clean),
        format!("\u{feff}{clean}"),
        format!("```text\n{clean}\n```\n"),
        format!("```{clean}```"),
        format!("```py\n{clean}```"),
        format!("({},)", each_row(&|row| format!("'{row}'"), ", ")),
        format!("[{}]", each_row(&|row| format!("({})", cells(row, "'", ",")), ", ")),
        format!("board = np.array([{}])", each_row(&|row| format!("list('{row}')"), ", ")),
        format!("[ # top\n{}]", each_row(&|row| format!("'{row}', // it's a row\n"), "")),
        each_row(&|row| format!("\t{}\t", spread(row, ",").replace('.', "")), "\n"),
        format!("~~~\n{clean}\n~~~"),
        format!("\"{clean}\""),
        format!("Title,,,,,\n{}", separated(",").replace('.', "")),
        format!("{clean}\n\t\t\t\t\t\n"),
        separated("\t").replace('.', ""),
        separated(";").replace('.', " "),
        each_row(&|row| format!("\t \u{a0}{row}\u{a0} \t"), "\n"),
        each_row(&|row| format!("\t{}\t", spread(row, " ")), "\n"),
        each_row(&|row| spread(row, ",") + ",", "\n"),
        each_row(&|row| cells(row, "\"", ","), "\n"),
        each_row(&|row| cells(row, "\"", ",").replace('.', ""), "\n"),
        each_row(&|row| format!("[{}]", spread(row, ", ")), "\n"),
        format!("{rows:?}"),
        format!("const board = {rows:#?};"),
        format!("{{\"rows\": {rows:?}}}"),
        format!("```python\ngrid = [{}]\n```", each_row(&|row| format!("'{row}\\n'"), ", ")),
        format!("[{}, '']", each_row(&|row| format!("“{row}”"), ", ")),
        format!("[{}]", each_row(&|row| format!("[{}]", cells(row, "'", " ")), "\n ")),
        format!("[\n{}\n]", each_row(&|row| format!("[\n{}\n]", cells(row, "\"", ",\n")), ",\n")),
        format!("{:.>78}", rows.concat()),
        format!("s = \"{}\";", rows.join("\\r\\n")),
        format!("String s = {};", each_row(&|row| format!("\"{row}\\n\""), " +\n    ")),
        format!("s = ({})", each_row(&|row| format!("'{row}\\n'"), "\n  ")),
        each_row(&|row| format!("s += '{row}'"), "\n"),
        format!("board = \"\"\"\\\n{clean}\n\"\"\".strip().split()"),
        format!("/*\n{}\n */", each_row(&|row| format!(" * {row}"), "\n")),
        format!("/* {clean} */"),
        format!("char map[12][7] = {{{}}};", each_row(&|row| format!("\"{row}\""), ",\n")),
        format!("+------+\n{}\n+------+\n 123456", each_row(&|row| format!("|{row}|"), "\n")),
        format!("|1|2|3|4|5|6|\n|-|-|-|-|-|-|\n{}", each_row(&|row| format!("| {} |", spread(row, " | ")), "\n")),
        format!("{}\r\n,,,,,\r\n,,,,,\r\n", separated(",").replace('.', "")),
        format!("Input:\n{clean}\n\nOutput:\n3\n"),
        format!("Example: {clean}  # the floor"),
        format!("{{\"format\":\"text\",\"rows\":{rows:?},\"queue\":[{{\"pair\":\"RG\"}}],\"seed\":123456}}"),
        format!("{{\n  \"rows\": {rows:#?},\n  \"seed\": 5\n}}"),
        [(".", "⬜\u{fe0f}"), ("R", "🔴"), ("G", "🟩"), ("B", "🔵"), ("Y", "🟨"), ("P", "🟣")]
            .iter()
            .fold(clean.clone(), |text, (letter, emoji)| text.replace(letter, emoji)),
    ];
    forms.extend(["\r\n", "\r", "\n\n \n", "/", " / ", " ", "\u{3000}"].map(|between| rows.join(between)));
    forms.extend([" ", "\t", ",", ", ", ";"].map(separated));
    forms.extend(["#", "# ", "  // ", "-- ", "> ", "- "].map(|mark| each_row(&|row| format!("{mark}{row}"), "\n")));
    let titles = [
        "Puyo Puyo",
        "PROBLEM 11559",
        "Sample Input 1",
        "예제 입력 1",
        "# My 5-chain",
        "[Test] 2",
        "123456",
        "https://example.com/11559",
        "12 6",
        "Before",
        "SAMPLE",
        "Test (b)",
        "Test (\"hard\")",
        "Title\n======",
    ];
    forms.extend(titles.map(|title| format!("{title}\n{clean}")));
    forms
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_form_reads_as_the_clean_one(grid in grids(), blank_rows in 0..13_usize) {
        let mut expected = grid;
        expected[..blank_rows].fill([b'.'; 6]);
        // Leave no row blank. A spreadsheet's blank row is dropped below a grid, and within a short one it is taken to
        // separate two grids.
        expected[blank_rows..].iter_mut().filter(|row| **row == [b'.'; 6]).for_each(|row| row[2] = b'G');
        let expected = puyo::rows(&expected);
        for text in forms(&expected[blank_rows..]) {
            prop_assert_eq!(text.parse().map(|field: Field| field.rows()), Ok(expected.clone()), "{:?}", text);
            prop_assert_eq!(read_position(&text).map(|read| read.0.field.rows()), Ok(expected.clone()), "{:?}", text);
        }
    }

    /// A leading space sends the same text down the general path.
    #[test]
    fn the_quick_path_agrees_with_the_general_one(text in "([.RGBYPOH]{6}\n){0,13}([.RGBYPOHr\n ]{6}[\nR]?){0,2}") {
        prop_assert_eq!(text.parse::<Field>().ok(), format!(" {text}").parse().ok());
    }
}

const LABELS: [&str; 12] =
    ["Example:", "top ", "1. ", "12|", "예제", "上段：", "row", "Row B: ", "A,", "=> ", "'x': ", "go "];
const NOTES: [&str; 12] = [
    " # top",
    " <- here",
    ",note",
    "\t3",
    " 여기",
    "←発火",
    " (trigger)",
    " // R pops",
    "!",
    " by",
    ", 4 pop, then G",
    "x",
];
const ASIDES: [&str; 9] =
    ["", "Sample Input 1", "예제 출력 1", "3", "```", "------", "Output: 2", "# a comment", "Title,,,,,"];

/// Writes one row, and says what joins two.
type Spelling = (fn(&str) -> String, &'static str);

const SPELLINGS: [Spelling; 8] = [
    (|row| row.into(), "\n"),
    (|row| row.to_lowercase(), "\r\n"),
    (|row| spread(row, " "), "\n"),
    (|row| spread(row, ",").replace('.', ""), "\n"),
    (|row| spread(row, "\t").replace('.', ""), "\n"),
    (|row| format!("|{row}|"), "\n"),
    (|row| format!("\"{row}\","), "\n"),
    (|row| format!("// {row}"), "\n"),
];

fn spread(row: &str, between: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(between)
}

/// Fields at rest, without their empty top rows.
fn short_fields(heights: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<String>> {
    let least = *heights.start();
    let rows = stacks("RGBYPO", 0..=*heights.end())
        .prop_map(|grid| puyo::rows(&grid).into_iter().filter(|row| row != "......"));
    rows.prop_map(Vec::from_iter).prop_filter("too low", move |rows| rows.len() >= least)
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_decorated_field_is_read_as_itself_or_refused(
        rows in short_fields(1..=12),
        (spell, between) in select(&SPELLINGS[..]),
        decorations in vec((any::<Index>(), any::<bool>(), 0..12_usize), 0..3),
        [above, below] in [select(&ASIDES[..]), select(&ASIDES[..])],
        at_an_end in 0..3,
    ) {
        let mut lines: Vec<_> = rows.iter().map(|row| spell(row)).collect();
        for &(line, is_label, choice) in &decorations {
            let line = &mut lines[[0, rows.len() - 1, line.index(rows.len())][at_an_end as usize]];
            *line = if is_label { format!("{}{line}", LABELS[choice]) } else { format!("{line}{}", NOTES[choice]) };
        }
        let text = [above, &lines.join(between), below].join(between);
        match text.parse::<Field>() {
            Ok(field) => prop_assert_eq!(field, rows.join("\n").parse().unwrap(), "{:?}", text),
            Err(error) => prop_assert!(!decorations.is_empty(), "{:?}: {}", text, error),
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn two_grids_are_never_stacked(one in short_fields(2..=5), other in short_fields(2..=5)) {
        for (one, other) in forms(&one).iter().zip(forms(&other)) {
            let is_double_spaced = one.contains("\n\n \n");
            for between in ["\n\n\n\n", "\nCase 2\n"].into_iter().chain((!is_double_spaced).then_some("\n\n")) {
                let text = [one, between, &other].concat();
                prop_assert!(text.parse::<Field>().is_err(), "{:?}", text);
            }
        }
        let sheets = [&one, &other].map(|rows| rows.iter().map(|row| spread(row, ",").replace('.', "") + "\n").collect::<String>());
        let [a, b] = [&one, &other].map(|rows| rows.join("\\n"));
        for text in [format!("[{one:?}, {other:?}]"), format!("[\"{a}\", \"{b}\"]"), sheets.join(",,,,,\n"), format!("{}\n{}", one.join("/"), other.join("/"))] {
            prop_assert!(text.parse::<Field>().unwrap_err().to_string().contains("a second grid"), "{:?}", text);
        }
    }
}

#[test]
fn a_spreadsheet_s_rows_may_end_in_a_delimiter_unless_the_spare_column_could_be_the_first() {
    assert_eq!(",Y,,,,,\nR,R,,,,B,".parse::<Field>(), ".Y....\nRR...B".parse());
    assert!(",,Y,,,,\n,R,R,,,,".parse::<Field>().unwrap_err().to_string().contains("7 cells"));
}

#[test]
fn a_blank_line_may_stray_into_a_whole_grid_where_nothing_floats() {
    let grid = |seam: &str| format!("{}R.....\nRG....\n\n{seam}\nGGBB..", "......\n".repeat(8)).parse::<Field>();
    assert_eq!([grid("BB....").is_ok(), grid("B.....").is_ok()], [true, false]);
}

#[test]
fn faults_are_refused_with_their_place() {
    let fourteen_rows = "......\n".repeat(14);
    for (text, place, cause) in [
        ("", (1, 1), "no grid"),
        ("hello, world", (1, 1), "no grid"),
        ("RRGG..\nRRXG..", (2, 3), "\"X\" is not a cell"),
        ("RRXG..\nRRGG..", (1, 3), "\"X\" is not a cell"),
        ("RXXX..\nRRGG..", (1, 2), "\"X\" is not a cell"),
        ("XXXXX.\nRRGG..", (1, 1), "\"X\" is not a cell"),
        ("R_____\nRRRGGB", (1, 2), "\"_\" is not a cell"),
        ("R01020\nRRRGGB", (1, 2), "digits are not colors"),
        ("Field\n001200\n112200", (2, 1), "digits are not colors"),
        ("\u{fffd}PNG\r\n\u{1a}\n", (1, 1), "a picture"),
        ("⬛⬛⬜🔴🔴🔴", (1, 3), "black and white squares"),
        ("⬛⬛⚪🔴🔴🔴", (1, 3), "U+26AA"),
        ("# R.....\nRRR...", (2, 1), "commented out"),
        ("#,R,R,G,G,B", (1, 1), "\"#\" is not a cell"),
        ("R,R,G,G,B,#", (1, 11), "\"#\" is not a cell"),
        (",,X,,,\n,,R,,,", (1, 3), "\"X\" is not a cell"),
        ("R·····\nRRRGGB", (1, 2), "U+00B7"),
        ("XXXXXX\nRRRGGB", (1, 1), "\"X\" is not a cell"),
        ("```RRXGBB\nRRRGGB```", (1, 6), "\"X\" is not a cell"),
        ("Sample input R.....\nRRR...", (1, 1), "\"S\" stands beside a row"),
        ("['R.....', '  ', 'RRR...']", (1, 19), "blank item"),
        ("Title\r\n\r\n  RR？G..", (3, 5), "U+FF1F"),
        ("….Ｘ.", (1, 3), "U+FF38"),
        ("RRGG\u{0}.", (1, 5), "control character"),
        ("RRRR.\nRRGG..", (1, 6), "has 5 cells"),
        ("RRGG..\nRRRR...", (2, 7), "has 7 cells"),
        ("RRGG..RRGG..", (1, 7), "has 12 cells"),
        ("R,R,,,\n,,,,,", (1, 7), "has 5 cells"),
        (",", (1, 1), "no grid"),
        (",R,R,G,G,B,B", (1, 12), "has 7 cells"),
        ("RRGG../RRGG./RRGG..", (1, 13), "has 5 cells"),
        ("RRGG.. RRGG..\nBBYY.. BBYY..", (1, 8), "a second grid"),
        ("R R,G,G,.,.,.", (1, 3), "grouped unevenly"),
        ("RRGG..\nThe answer is 3\nRRGG..", (2, 1), "\"T\" is not a cell"),
        (&fourteen_rows, (14, 1), "14th row"),
        ("[\"RRGG..\", \"RRGG..\"", (1, 1), "no partner"),
        ("\"RRGG..\", \"RRGG..\"]", (1, 19), "no partner"),
        ("[['R', 'R', 'GG', '.', '.', '.']]", (1, 14), "single characters"),
    ] {
        let error = text.parse::<Field>().expect_err(text);
        assert_eq!((error.code(), error.place()), (ErrorCode::InvalidInput, Some(place)), "{text:?}: {error}");
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn text_may_fill_64_kib() {
    let text = format!("RRGG..{}", " ".repeat(65_536 - 6));
    assert!(text.parse::<Field>().is_ok());
    assert_eq!((text + " ").parse::<Field>().unwrap_err().code(), ErrorCode::Limit);
}
