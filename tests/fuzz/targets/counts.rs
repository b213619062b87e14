#![no_main]

use chainlab::monopoly::Counts;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = text.parse::<Counts>() {
        chainlab_fuzz::check_refusal(text, &error);
    }
});
