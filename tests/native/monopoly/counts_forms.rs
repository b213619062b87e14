//! Known counts, written in generated forms and sometimes damaged. Each is read rightly, or refused at the damage.

use chainlab::monopoly::{Counts, Decks, Rules, simulate};
use proptest::prelude::*;
use proptest::sample::select;

use crate::reference::monopoly::NAMES;
use crate::support::{records, seeded};

/// The header, a row with `L` for its label and `V` for its value, and the footer. Each row is a line.
const LAYOUTS: [[&str; 3]; 16] = [
    ["", "L V", ""],
    ["", "L: V", ""],
    ["", "V <- L", ""],
    ["", "L ........ V", ""],
    ["", "\u{1b}[1;32mL\u{1b}[0m => \u{1b}[33mV\u{1b}[m", ""],
    ["square,result\n", "\"L\",\"V\"", ""],
    ["sep=;\nsquare;result;\n", "L;V;", "\n;;"],
    ["Square\tResult\tNote\n", "L\tV\t", ""],
    ["| Square | Result |\n|:--|--:|\n", "| **L** | V |", ""],
    ["{\n", "  \"L\": V,", "\n}"],
    ["{\"faces\": 6, \"data\": [\n", "  {\"square\": \"L\", \"result\": \"V\"},", "\n]}"],
    ["", "{\"value\": V, \"label\": \"L\"}", ""],
    ["[\n", "    (\"L\", V),", "\n]"],
    ["Map(40) {\n", "  L => V,", "\n}"],
    ["Array\n(\n", "    [L] => V", "\n)"],
    ["", "Entry[key=L, value=V]", ""],
];
/// Rows without labels, in board order.
const BARE: [[&str; 3]; 4] =
    [["", "V", ""], ["result\n", "\"V\"", ""], ["[\n", "  V,", "\n]"], ["array([\n", " V", "])"]];
const TITLES: [&str; 5] = ["", "{total}\n", "Rolls: {total}\n\n", "4 faces, {total} throws\n", "$ ./p84 --seed 7\n"];
const ENDINGS: [&str; 7] = [
    "",
    "\n{modal}",
    "\n{modal}\n0.53",
    "\nTotal {total}\nElapsed: 12 s",
    "\nTop 3:\n{top}",
    "\n\nTop 3:\n{top in percent}\n{modal}",
    "\nNone",
];
const HOLES: [&str; 8] = ["", "NaN", "NA", "n/a", "null", "#DIV/0!", "?", "27O33"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Label {
    None,
    Number,
    Code,
    /// A column of the fixture.
    Name(usize),
    /// With a number after Chance and Community Chest.
    NumberedName(usize),
    NumberAndName(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Value {
    Visits,
    Grouped(&'static str),
    Share,
    Percent,
    PercentWithComma,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    Board,
    Ranked,
    Alphabetical,
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    Hole(&'static str),
    Negative,
    SecondNumber,
}

#[derive(Clone, Debug)]
struct Form {
    turns: u64,
    layout: [&'static str; 3],
    label: Label,
    value: Value,
    order: Order,
    around: [&'static str; 2],
    line_end: &'static str,
}

fn forms() -> impl Strategy<Value = Form> {
    let labels = prop_oneof![
        select(vec![Label::None, Label::Number, Label::Code]),
        select(vec![Label::None, Label::Number, Label::Code]),
        (0..5_usize).prop_map(Label::Name),
        (0..4_usize).prop_map(Label::NumberedName),
        (0..5_usize).prop_map(Label::NumberAndName),
    ];
    let values = vec![
        Value::Visits,
        Value::Visits,
        Value::Grouped(","),
        Value::Grouped("\u{202f}"),
        Value::Share,
        Value::Percent,
        Value::PercentWithComma,
    ];
    let orders = select(vec![Order::Board, Order::Ranked, Order::Alphabetical]);
    let around = (select(&TITLES[..]), select(&ENDINGS[..]), select(vec!["\n", "\r\n", "\r"]));
    let layouts = (select(&LAYOUTS[..]), select(&BARE[..]));
    (select(vec![20_000, 90_000, 830_000]), 0..20_u64, layouts, labels, select(values), orders, around).prop_map(
        |(turns, more, (labelled, bare), label, value, order, (title, ending, line_end))| Form {
            turns: turns + more,
            layout: if label == Label::None { bare } else { labelled },
            label,
            value,
            // Only their order tells the three Chance squares apart.
            order: if matches!(label, Label::None | Label::Name(_)) { Order::Board } else { order },
            around: [title, ending],
            line_end,
        },
    )
}

struct Writer {
    form: Form,
    visits: Vec<u64>,
    modal: String,
    names: Vec<Vec<&'static str>>,
}

impl Writer {
    fn new(form: Form) -> Self {
        let run = simulate(6, 1, form.turns, Rules::EULER, Decks::Cycled, form.turns).unwrap();
        Self {
            form,
            visits: run.counts,
            modal: run.modal,
            names: records(include_str!("../../fixtures/square-names.txt")),
        }
    }

    fn squares(&self, order: Order) -> Vec<usize> {
        let mut squares: Vec<usize> = (0..40).collect();
        match order {
            Order::Board => {}
            Order::Ranked => squares.sort_by_key(|&square| std::cmp::Reverse(self.visits[square])),
            Order::Alphabetical => squares.sort_by_key(|&square| self.label(square)),
        }
        squares
    }

    fn label(&self, square: usize) -> String {
        match self.form.label {
            Label::None | Label::Number => square.to_string(),
            Label::Code => NAMES[square].into(),
            Label::NumberedName(edition) if ["CC", "CH"].iter().any(|deck| NAMES[square].starts_with(deck)) => {
                format!("{} {}", self.names[square][edition], &NAMES[square][2..])
            }
            Label::Name(edition) | Label::NumberedName(edition) => self.names[square][edition].into(),
            Label::NumberAndName(edition) => format!("{square:02} {}", self.names[square][edition]),
        }
    }

    fn share(&self, square: usize) -> f64 {
        self.visits[square] as f64 / self.visits.iter().sum::<u64>() as f64
    }

    fn value(&self, square: usize) -> String {
        let visits = self.visits[square];
        match self.form.value {
            Value::Grouped(mark) if visits >= 1000 => format!("{}{mark}{:03}", visits / 1000, visits % 1000),
            Value::Visits | Value::Grouped(_) => visits.to_string(),
            Value::Share => format!("{:.6}", self.share(square)),
            Value::Percent => format!("{:.2}%", 100.0 * self.share(square)),
            Value::PercentWithComma => format!("{:.2}", 100.0 * self.share(square)).replace('.', ","),
        }
    }

    fn counts(&self) -> Counts {
        let number = |square| match self.form.value {
            Value::Visits | Value::Grouped(_) => self.visits[square] as f64,
            _ => self.value(square).replace(',', ".").trim_end_matches('%').parse().unwrap(),
        };
        Counts::new(&(0..40).map(number).collect::<Vec<_>>()).unwrap()
    }

    /// The text with these values, and the line of its first row.
    fn text(&self, value: impl Fn(usize) -> String) -> (String, usize) {
        let [header, pattern, footer] = self.form.layout;
        let row = |square: usize| {
            let fill = |part: &str| part.replace('L', &self.label(square));
            pattern.split('V').map(fill).collect::<Vec<_>>().join(&value(square))
        };
        let top = |value: &dyn Fn(usize) -> String| {
            let squares = self.squares(Order::Ranked).into_iter().take(3);
            squares.map(|square| format!("{} {}", self.label(square), value(square))).collect::<Vec<_>>().join("\n")
        };
        let [title, ending] = self.form.around.map(|text| {
            text.replace("{total}", &self.visits.iter().sum::<u64>().to_string())
                .replace("{modal}", &self.modal)
                .replace("{top}", &top(&|square| self.value(square)))
                .replace("{top in percent}", &top(&|square| format!("{:.1}%", 100.0 * self.share(square))))
        });
        let rows = self.squares(self.form.order).into_iter().map(row).collect::<Vec<_>>().join("\n");
        let text = format!("{title}{header}{rows}{footer}{ending}").replace('\n', self.form.line_end);
        (text, 1 + format!("{title}{header}").matches('\n').count())
    }
}

/// Above a column of bare shares, nothing shows that a bare total is not one of them.
fn is_fair(form: &Form) -> bool {
    let has_visits = matches!(form.value, Value::Visits | Value::Grouped(_));
    has_visits || form.label != Label::None || form.around[0] != "{total}\n"
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(1000) })]

    #[test]
    fn every_form_reads_as_its_counts(form in forms().prop_filter("unfair", is_fair)) {
        let writer = Writer::new(form);
        let (text, _) = writer.text(|square| writer.value(square));
        prop_assert_eq!(text.parse(), Ok(writer.counts()), "{}", text);
    }

    #[test]
    fn a_damaged_count_is_refused_at_its_line(
        form in forms().prop_filter("unfair", is_fair),
        row in prop_oneof![0..40_usize, select(vec![0, 39])],
        damage in prop_oneof![4 => select(&HOLES[..]).prop_map(Damage::Hole), 1 => select(vec![Damage::Negative, Damage::SecondNumber])],
    ) {
        let writer = Writer::new(form);
        let damaged = writer.squares(writer.form.order)[row];
        let is_bare = writer.form.label == Label::None;
        // Go to Jail needs no count. In a bare list, neither a spare number nor a blank at an end has a place.
        prop_assume!(damaged != 30 && !(is_bare && matches!((damage, row), (Damage::SecondNumber, _) | (Damage::Hole("" | "?"), 0 | 39))));
        let (spoiled, cause) = match damage {
            Damage::Hole(hole) => (hole.into(), "A count is missing here"),
            Damage::Negative => (format!("-{}", writer.value(damaged)), "A count is a number from 0"),
            Damage::SecondNumber => (format!("{} 57", writer.value(damaged)), "This row has more numbers"),
        };
        let (text, first_line) = writer.text(|square| if square == damaged { spoiled.clone() } else { writer.value(square) });
        let refusal = text.parse::<Counts>().err().map(|error| (error.place().unwrap().0, error.to_string().contains(cause)));
        prop_assert_eq!(refusal, Some((first_line + row, true)), "{}\n{:?}", text, text.parse::<Counts>());
    }
}
