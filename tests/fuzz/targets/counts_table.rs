#![no_main]

use chainlab::monopoly::Counts;

// Random text seldom has forty rows. So one row is repeated, with `$` for its square and `@` for its count, and some are replaced.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.split('~');
    let [head, row, foot] = [(); 3].map(|()| parts.next().unwrap_or(""));
    let mut rows = [row; 40];
    for other in parts {
        let mut characters = other.chars();
        let square = characters.next().map_or(0, |square| square as usize % 40);
        rows[square] = characters.as_str();
    }
    let mut text = head.to_string();
    for (square, row) in rows.into_iter().enumerate() {
        let count = if square == 30 { 0 } else { 20_000 + square * 7919 % 9001 };
        text += &row.replace('$', &square.to_string()).replace('@', &count.to_string());
    }
    text += foot;
    if let Err(error) = text.parse::<Counts>() {
        chainlab_fuzz::check_refusal(&text, &error);
    }
});
