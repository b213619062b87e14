use chainlab::ErrorCode::{self, InvalidInput, Limit, NeedsServer, Unsupported};
use chainlab::puyo::{Format, Position, read_position, write_position};
use proptest::collection::vec;
use proptest::prelude::*;

use super::support::{field, goals, grids, steps};
use crate::support::{records, seeded};

const FORMATS: [Format; 8] = [
    Format::Text,
    Format::Chainlab,
    Format::Nexus,
    Format::Puyop,
    Format::Ishikawa,
    Format::Pon2,
    Format::Rensim,
    Format::Mattulwan,
];

fn positions() -> impl Strategy<Value = Position> {
    let queues = prop_oneof![Just(vec![]), vec(steps(5, 1), 0..12), vec(steps(5, 63), 0..12)];
    let goals = prop_oneof![Just(None), goals(5, 1).prop_map(Some), goals(5, 4000).prop_map(Some)];
    (grids(), queues, goals).prop_map(|(grid, queue, goal)| Position::new(field(&grid), queue, goal))
}

/// Each record is a URL, and the field, queue and goal that it holds, in the JavaScript API's shapes.
fn assert_fixture_opens(fixture: &str) {
    for record in records(fixture) {
        let (position, _) = read_position(record[0]).unwrap_or_else(|error| panic!("{}: {error}", record[0]));
        assert_eq!(position.field, record[1].parse().unwrap(), "{}", record[0]);
        assert_eq!(serde_json::to_string(&position.queue).unwrap(), record[2], "{}", record[0]);
        assert_eq!(serde_json::to_string(&position.goal).unwrap(), record[3], "{}", record[0]);
    }
}

#[test]
fn other_sites_urls_open() {
    assert_fixture_opens(include_str!("../../fixtures/site-urls.txt"));
}

#[test]
fn version_1_urls_open() {
    assert_fixture_opens(include_str!("../../fixtures/puyo-urls-v1.txt"));
}

#[test]
fn a_mistyped_url_of_ours_is_refused() {
    for url in records(include_str!("../../fixtures/puyo-urls-v1.txt")).iter().map(|record| record[0]) {
        for index in url.find("=1.").unwrap() + 3..url.len() {
            let typo = if &url[index..=index] == "a" { "b" } else { "a" };
            assert!(read_position(&[&url[..index], typo, &url[index + 1..]].concat()).is_err(), "{url} at {index}");
        }
    }
}

#[test]
fn what_cannot_be_read_whole_is_refused_at_its_place() {
    let (nexus, puyop) = ("puyonexus.com/chainsim/", "puyop.com/s/");
    let (ishikawa, pon2) = ("ips.karou.jp/simu/pn.html?", "24ik.github.io/pon2/?field=");
    let full_field = format!("??{}", "4".repeat(78));
    // Each URL is cut in two where the fault is.
    let cases: &[(&str, &str, &str, ErrorCode)] = &[
        ("puyonexus.com/chainsim", "", "/chain/Ab1cD", NeedsServer),
        ("puyonexus.com/chainsim", "", "/image/Ab1cD.png", NeedsServer),
        (nexus, "?w=", "8&chain=44", Unsupported),
        (nexus, "?chain=44&amp;hr=", "2", Unsupported),
        (nexus, "??%286%2C", "13%2944", Unsupported),
        (nexus, "?chain=44", "B4", Unsupported),
        (nexus, "?chain=44", "9", InvalidInput),
        (nexus, "?chain=44&", "chain=55", InvalidInput),
        (nexus, "?w=6", "", Unsupported),
        (nexus, &full_field, "4", InvalidInput),
        ("<puyochain w=6 h=", "", "26>44</puyochain>", Unsupported),
        (pon2, "0_r.....", "\nrrr...", InvalidInput),
        ("[see](https://", "", "puyop.com/s/9)", InvalidInput),
        ("<puyochain\tw=", "", "8>44</puyochain>", Unsupported),
        ("<puyochain>44", "", "", InvalidInput),
        (puyop, "9", "7", Unsupported),
        (puyop, "=1", "8", Unsupported),
        (puyop, "_", "p0", Unsupported),
        (puyop, "_", "19", Unsupported),
        (puyop, "_1", "e", InvalidInput),
        (puyop, "_1", "", InvalidInput),
        (puyop, "9", "é", InvalidInput),
        (puyop, "9", " 9", InvalidInput),
        (ishikawa, "~1", "7", Unsupported),
        (ishikawa, "~", "9000112233", Unsupported),
        (ishikawa, "g00", ".", Unsupported),
        (puyop, "", "?_=9a0", InvalidInput),
        (puyop, "", "?9a0", InvalidInput),
        (puyop, "9a", "...", InvalidInput),
        ("inosendo.com", "", "/puyo/rensim/?utm_source=x", Unsupported),
        (ishikawa, "9_", "11", Unsupported),
        (ishikawa, "9_", "Y1", Unsupported),
        (ishikawa, "9_0", "m", InvalidInput),
        (ishikawa, "9_01__", "z03", Unsupported),
        (ishikawa, "9_01__u", "83", InvalidInput),
        (ishikawa, "9_01__u033", "3", InvalidInput),
        ("pndsng.com/puyo/index.html?", "a70", "", InvalidInput),
        ("pndsng.com/puyo/index.html?", "a77", "h", Unsupported),
        ("pndsng.com/puyo/index.html?", "a77", "b9999999999", InvalidInput),
        ("24ik.github.io/pon2", "", "/stable/grimoire/#entry=4", NeedsServer),
        ("www.puyop.com", "", "/n/abc", Unsupported),
        (pon2, "0_r&steps=rr", "C", Unsupported),
        (pon2, "t_r&goal=", "0_0_2_0_", Unsupported),
        (pon2, "", "w-r~~", Unsupported),
        (pon2, "t-r&req-kind=", "17&req-number=1", Unsupported),
        (pon2, "", "1_rr", Unsupported),
        (pon2, "0_r&steps=", "h1_0_0_0_0_0h", Unsupported),
        (pon2, "0_r&steps=rg1", "3", InvalidInput),
        (pon2, "0_r&steps=o1_1", "o", InvalidInput),
        (pon2, "0_r&steps=o", "64_0_0_0_0_0o", Limit),
        (pon2, "0_r&goal=0_0_", "99999999999999999999999_0_", Limit),
        (pon2, "0_r&goal=", "7_0_1_0_", InvalidInput),
        ("https://", "", "example.com/s/9", InvalidInput),
        ("https://", "", "puyop.com.example.com/s/9", InvalidInput),
        ("#puyo=", "", "2.abc", Unsupported),
        ("#puyo=", "", "x", InvalidInput),
    ];
    for &(site, sound, faulty, code) in cases {
        let url = [site, sound, faulty].concat();
        let error = read_position(&url).expect_err(&url);
        assert_eq!((error.code(), error.place()), (code, Some((1, site.len() + sound.len() + 1))), "{url}: {error}");
        assert!(error.to_string().starts_with("Character "), "{error}");
    }
    assert!(read_position(&format!("{puyop}_{}", "00".repeat(1000))).is_ok());
    assert_eq!(read_position(&format!("{puyop}_{}", "00".repeat(1001))).unwrap_err().code(), Limit);
}

#[test]
fn a_url_of_another_app_is_not_sent_to_a_site_of_a_like_name() {
    assert!(!read_position("https://rens.im/s/abc").unwrap_err().to_string().contains("rensim"));
}

#[test]
fn a_control_character_is_named_and_never_repeated() {
    for url in ["#puyo=\u{1}", "puyop.com/s/9%1B"] {
        let message = read_position(url).unwrap_err().to_string();
        assert!(message.contains("the control character U+00") && !message.contains(char::is_control), "{message:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_format_gives_back_all_of_a_position_or_refuses_it(position in positions()) {
        for format in FORMATS {
            let is_field_alone = position.queue.is_empty() && position.goal.is_none();
            match write_position(&position, format) {
                Ok(text) => prop_assert_eq!(read_position(&text), Ok((position.clone(), format)), "{}", text),
                Err(error) => {
                    prop_assert_eq!(error.code(), Unsupported);
                    prop_assert!(!is_field_alone && !matches!(format, Format::Chainlab | Format::Pon2));
                }
            }
        }
    }

    #[test]
    fn wrapping_makes_no_difference(position in positions(), format in proptest::sample::select(&FORMATS[1..])) {
        let position = if write_position(&position, format).is_ok() { position } else { Position::new(position.field, vec![], None) };
        let url = write_position(&position, format).unwrap().replace('#', "https://example.com/lab/?a=b#");
        let bare = url.trim_start_matches("https://").trim_start_matches("http://").trim_start_matches("www.");
        let escaped: String = url.bytes().map(|byte| format!("%{byte:02X}")).collect();
        for text in [format!("\u{feff} <{url}>\r\n"), format!("HTTP://WWW.{bare}"), bare.into(), format!("`{url}`"), format!("\"{url}\""), url.replace('&', "&amp;"), escaped] {
            prop_assert_eq!(read_position(&text), Ok((position.clone(), format)), "{}", text);
        }
        // A dot that follows the field of these two is one of its digits.
        let ends_in_field = match format {
            Format::Ishikawa => !url.contains('_'),
            _ => url.rsplit(['?', '&']).next().unwrap().starts_with("field="),
        };
        let sentences = [format!("{url})."), format!("({url})."), format!("<{url}>, "), format!("「{url}」。")];
        for text in sentences.into_iter().chain((!ends_in_field).then(|| format!("{url}."))) {
            prop_assert_eq!(read_position(&text), Ok((position.clone(), format)), "{}", text);
        }
    }
}
