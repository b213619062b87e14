use chainlab::ErrorCode;
use chainlab::puyo::{Field, read_position};
use proptest::prelude::*;

use crate::reference::puyo;
use crate::support::{grids, seeded};

/// Each way of writing these rows down.
fn forms(rows: &[String]) -> Vec<String> {
    let clean = rows.join("\n");
    let each_row = |write: &dyn Fn(&str) -> String, between: &str| {
        rows.iter().map(|row| write(row)).collect::<Vec<_>>().join(between)
    };
    let cells = |row: &str, quote: &str, between: &str| {
        row.chars().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(between)
    };
    let separated = |between: &str| each_row(&|row| cells(row, "", between), "\r\n");
    let full_width = |cell: char| if cell == '\n' { cell } else { char::from_u32(cell as u32 + 0xfee0).unwrap() };

    let mut forms = vec![
        format!("{clean}\n"),
        clean.to_lowercase(),
        clean.replace("...", "…"),
        clean.chars().map(full_width).collect(),
        format!("\u{feff}{clean}"),
        format!("```text\n{clean}\n```\n"),
        format!("```{clean}```"),
        format!("```py\n{clean}```"),
        format!("({},)", each_row(&|row| format!("'{row}'"), ", ")),
        format!("[{}]", each_row(&|row| format!("({})", cells(row, "'", ",")), ", ")),
        format!("board = np.array([{}])", each_row(&|row| format!("list('{row}')"), ", ")),
        format!("[ # top\n{}]", each_row(&|row| format!("'{row}', // it's a row\n"), "")),
        each_row(&|row| format!("\t{}\t", cells(row, "", ",").replace('.', "")), "\n"),
        format!("~~~\n{clean}\n~~~"),
        format!("\"{clean}\""),
        format!("Title,,,,,\n{}", separated(",").replace('.', "")),
        format!("{clean}\n\t\t\t\t\t\n"),
        separated("\t").replace('.', ""),
        separated(";").replace('.', " "),
        each_row(&|row| format!("\t \u{a0}{row}\u{a0} \t"), "\n"),
        each_row(&|row| format!("\t{}\t", cells(row, "", " ")), "\n"),
        each_row(&|row| cells(row, "", ",") + ",", "\n"),
        each_row(&|row| cells(row, "\"", ","), "\n"),
        each_row(&|row| cells(row, "\"", ",").replace('.', ""), "\n"),
        each_row(&|row| format!("[{}]", cells(row, "", ", ")), "\n"),
        format!("{rows:?}"),
        format!("const board = {rows:#?};"),
        format!("{{\"rows\": {rows:?}}}"),
        format!("```python\ngrid = [{}]\n```", each_row(&|row| format!("'{row}\\n'"), ", ")),
        format!("[{}, '']", each_row(&|row| format!("“{row}”"), ", ")),
        format!("[{}]", each_row(&|row| format!("[{}]", cells(row, "'", " ")), "\n ")),
        format!("[\n{}\n]", each_row(&|row| format!("[\n{}\n]", cells(row, "\"", ",\n")), ",\n")),
        format!("{:.>78}", rows.concat()),
    ];
    forms.extend(["\r\n", "\r", "\n\n \n", "/", " / ", " ", "\u{3000}"].map(|between| rows.join(between)));
    forms.extend([" ", "\t", ",", ", ", ";"].map(separated));
    let titles = [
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
        ("R01020\nRRRGGB", (1, 2), "\"0\" is not a cell"),
        ("R·····\nRRRGGB", (1, 2), "U+00B7"),
        ("XXXXXX\nRRRGGB", (1, 1), "\"X\" is not a cell"),
        ("```RRXGBB\nRRRGGB```", (1, 6), "\"X\" is not a cell"),
        ("Sample input: R.....\nRRR...", (1, 1), "\"S\" is not a cell"),
        ("Puyo Puyo\nRRR...", (1, 2), "\"u\" is not a cell"),
        ("['R.....', '  ', 'RRR...']", (1, 12), "this row is blank"),
        ("Title\r\n\r\n  RR？G..", (3, 5), "U+FF1F"),
        ("….Ｘ.", (1, 3), "U+FF38"),
        ("RRGG\u{0}.", (1, 5), "control character"),
        ("RRRR.\nRRGG..", (1, 6), "has 5 cells"),
        ("RRGG..\nRRRR...", (2, 7), "has 7 cells"),
        ("RRGG..RRGG..", (1, 7), "has 12 cells"),
        ("R,R,,,\n,,,,,", (1, 7), "has 5 cells"),
        (",", (1, 2), "has 2 cells"),
        (",R,R,G,G,B,B", (1, 12), "has 7 cells"),
        ("RRGG../RRGG./RRGG..", (1, 13), "has 5 cells"),
        ("RRGG.. RRGG..\nBBYY.. BBYY..", (1, 8), "grouped unevenly"),
        ("R R,G,G,.,.,.", (1, 3), "grouped unevenly"),
        ("RRGG..\nThe answer is 3", (2, 1), "\"T\" is not a cell"),
        (&fourteen_rows, (14, 1), "14th row"),
        ("[\"RRGG..\", \"RRGG..\"", (1, 1), "never closed"),
        ("[\"RRGG..\", \"RRGG..]", (1, 12), "never closed"),
        ("RRGG..\n[\"RRGG..\"]", (1, 1), "outside the list"),
        ("[\"RRGG..\"]\nRRGG..", (2, 1), "outside the list"),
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
