//! The exports in a real browser, where the kernels run as wasm SIMD.
#![cfg(target_arch = "wasm32")]

#[expect(dead_code, reason = "the native tests use the rest")]
#[path = "reference/puyo.rs"]
mod plain;

use chainlab::wasm::{monopoly, puyo};
use js_sys::{JSON, Reflect, Uint8Array};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NONE: &JsValue = &JsValue::UNDEFINED;

fn js<T: JsCast>(json: &str) -> T {
    given(JSON::parse(json).unwrap())
}

/// Any value, as an argument of any declared type.
fn given<T: JsCast>(value: impl Into<JsValue>) -> T {
    value.into().unchecked_into()
}

/// The JSON of the value at a path such as `links.0.score`.
fn at(value: &(impl Clone + Into<JsValue>), path: &str) -> String {
    let value = path.split('.').fold(given(value.clone()), |value, key| Reflect::get(&value, &key.into()).unwrap());
    JSON::stringify(&value).unwrap().into()
}

fn records(fixture: &str) -> impl Iterator<Item = Vec<&str>> {
    fixture.lines().filter(|line| !line.starts_with("# ")).map(|line| line.split(" | ").collect())
}

#[wasm_bindgen_test]
fn fields_that_others_got_wrong() {
    for record in records(include_str!("fixtures/chains.txt")) {
        let chain = puyo::resolve_chain(&given(record[1]), NONE).unwrap();
        assert_eq!(["chains", "score", "nuisance"].map(|field| at(&chain, field)), record[2..5], "{}", record[0]);
    }
}

#[wasm_bindgen_test]
fn random_grids_match_the_flood_fill_alone_and_in_a_batch() {
    let mut random = SplitMix64::seed_from_u64(11559);
    let (mut cells, mut expected) = (Vec::new(), Vec::new());
    for palette in ["RGB", "RGBYP..", "RRGGBBOH."].map(str::as_bytes).iter().cycle().take(1500) {
        let mut grid = plain::EMPTY;
        grid[1..].as_flattened_mut().fill_with(|| palette[random.next_u32() as usize % palette.len()]);
        let links = plain::chain(grid);
        let chain = puyo::resolve_chain(&given(plain::rows(&grid)[1..].join("\n")), NONE).unwrap();
        let end = plain::rows(&links.last().map_or(grid, |link| link.after));
        assert_eq!(at(&chain, "rows"), format!("{end:?}").replace(' ', ""));
        assert_eq!(at(&chain, "score"), links.iter().map(|link| link.score).sum::<u32>().to_string());
        cells.extend(grid[1..].as_flattened());
        expected.push(links.len() as u8);
    }
    assert_eq!(puyo::count_chains_batch(&given(Uint8Array::from(&cells[..]))).unwrap(), expected);
}

#[wasm_bindgen_test]
fn a_batch_takes_exactly_the_eight_letters() {
    for byte in 0..=255 {
        let mut cells = [b'.'; 72];
        cells[usize::from(byte) % 72] = byte;
        assert_eq!(puyo::count_chains_batch(&given(Uint8Array::from(&cells[..]))).is_ok(), b".RGBYPOH".contains(&byte));
    }
}

#[wasm_bindgen_test]
fn floating_puyo_fall_first_only_on_request() {
    let grid = js(r#"["R.....", "......", "RRR..."]"#);
    assert_eq!(
        [NONE, &js(r#"{"drop_first": true}"#)].map(|options| puyo::count_chains(&grid, options)),
        [Ok(0), Ok(1)]
    );
}

#[wasm_bindgen_test]
fn a_refusal_is_an_error_with_a_code_and_a_place() {
    let error = puyo::count_chains(&given("RRGG..\nRRXG.."), NONE).unwrap_err();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(["code", "line", "column"].map(|field| at(&error, field)), ["\"invalid_input\"", "2", "3"]);
}

#[wasm_bindgen_test]
fn a_url_is_read_solved_played_and_written() {
    let url = "https://24ik.github.io/pon2/stable/studio/?field=0_g.....rrr...ggg...&steps=rb&goal=0_0_2_0_";
    let read = puyo::read_position(&given(url)).unwrap();
    let position = given(read.clone());
    assert_eq!(puyo::write_position(&position, &"pon2".into()).unwrap(), url);

    let found = puyo::solve_puzzle(&position, NONE).unwrap();
    assert_eq!(at(&found, "complete"), "true");
    Reflect::set(&position, &"queue".into(), &js(&at(&found, "solutions.0"))).unwrap();
    assert_eq!(at(&puyo::play_position(&position, NONE).unwrap(), "verdict"), "\"solved\"");
    assert_eq!(at(&puyo::find_triggers(&js(&at(&read, "rows")), NONE).unwrap(), "0.chains"), "2");
}

#[wasm_bindgen_test]
fn the_coach_fires_the_stairs_and_a_jailed_player_is_advised() {
    let position = js(r#"{"rows": [".GBYR.", ".RGBYR", ".RGBYR", ".RGBYR"], "queue": [{"pair": "RG"}]}"#);
    let advice = puyo::suggest_moves(&position, &js(r#"{"effort": 1, "target": 4000}"#)).unwrap();
    Reflect::set(&position, &"queue".into(), &js(&at(&advice, "0.plan"))).unwrap();
    assert_eq!(at(&puyo::play_position(&position, NONE).unwrap(), "moves.0.chains"), "5");

    let (jailed, oranges) =
        (js(r#"{"square": 10, "jailed": true}"#), js(r#"{"rules": "official", "targets": [16, 18, 19]}"#));
    assert!(
        at(&monopoly::odds_from(&given(6), &jailed, &given(1), &oranges).unwrap(), "hit_targets.0")
            .starts_with("0.409234")
    );
}

#[wasm_bindgen_test]
fn the_longest_chain_is_generated() {
    let generated = puyo::generate_chain(&given(19), &js(r#"{"seed": 1}"#)).unwrap();
    assert_eq!(puyo::count_chains(&js(&at(&generated, "rows")), NONE), Ok(19));
}

#[wasm_bindgen_test]
fn a_seed_gives_the_same_puzzle_in_every_browser() {
    for record in records(include_str!("fixtures/seeded-puzzles.txt")) {
        let options = js(&format!(r#"{{"theme": "{}", "seed": {}}}"#, record[1], record[2]));
        let puzzle = puyo::generate_puzzle(&js(record[0]), &options).unwrap();
        assert_eq!(puyo::write_position(&js(&at(&puzzle, "position")), &"chainlab".into()).unwrap(), record[3]);
    }
}

#[wasm_bindgen_test]
fn an_image_data_is_a_picture() {
    let blank = web_sys::ImageData::new_with_sw(320, 224).unwrap();
    assert_eq!(at(&puyo::read_picture(&blank, NONE).unwrap(), "fields"), "[]");
}

/// The native tests check the same fixture.
#[wasm_bindgen_test]
fn a_seed_gives_the_same_counts_everywhere() {
    for record in records(include_str!("fixtures/seeded-counts.txt")) {
        let options = js(&format!(r#"{{"seed": {}}}"#, record[3]));
        let run = monopoly::simulate(&js(record[0]), &js(record[1]), &js(record[2]), &options).unwrap();
        assert_eq!(at(&run, "counts"), record[4].replace(' ', ""));
    }
}

#[wasm_bindgen_test]
fn a_run_without_a_seed_draws_one_that_repeats_it() {
    let run = |options: &JsValue| monopoly::simulate(&given(6), &given(20), &given(100), options).unwrap();
    let (first, second) = (run(NONE), run(NONE));
    assert_ne!(at(&first, "seed"), at(&second, "seed"));
    assert_eq!(at(&run(&js(&format!(r#"{{"seed": {}}}"#, at(&first, "seed")))), "counts"), at(&first, "counts"));
}

#[wasm_bindgen_test]
fn exact_odds_and_rent() {
    assert_eq!(at(&monopoly::exact_odds(&given(6), NONE).unwrap(), "modal"), "\"102400\"");
    let table = monopoly::rent_table(&given(6), &js(r#"{"rules": "official"}"#)).unwrap();
    assert!(at(&table, "27.income.6").starts_with("52.519"));
}

#[wasm_bindgen_test]
fn a_program_is_given_grids_and_its_counts_are_diagnosed() {
    assert_eq!(at(&puyo::test_grids(&given(12), NONE).unwrap(), "11.chains"), "8");
    let odds = monopoly::exact_odds(&given(4), &js(r#"{"unit": "turn"}"#)).unwrap();
    let diagnosis = monopoly::diagnose_counts(&given(4), &at(&odds, "probabilities").into(), NONE).unwrap();
    assert_eq!(at(&diagnosis, "causes.0.kind"), "\"counts_turns\"");
}

#[wasm_bindgen_test]
fn a_ring_is_solved() {
    let ring = js(r#"{"squares": 3, "faces": 2, "decks": [{"square": 2, "size": 1, "to": [1]}]}"#);
    let odds = monopoly::ring_odds(&ring, &js(r#"{"turns": 2}"#)).unwrap();
    assert_eq!([at(&odds, "after_turn"), at(&odds, "denominator")], ["[[0,1,0],[0.5,0.5,0]]", "2"]);
}

#[wasm_bindgen_test]
fn a_player_is_told_what_to_build() {
    let players = js(r#"[{"cash": 250, "deeds": [{"square": 37}, {"square": 39}]}, {"cash": 0, "deeds": []}]"#);
    let outlook = monopoly::rent_outlook(&given(6), &players, &js(r#"{"reserve": 50}"#)).unwrap();
    assert_eq!(at(&outlook, "players.0.build"), r#"[{"square":39,"houses":1}]"#);
}
