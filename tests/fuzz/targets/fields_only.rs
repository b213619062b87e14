#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    chainlab_fuzz::check_reading(&format!("inosendo.com/puyo/rensim/{text}"));
    chainlab_fuzz::check_reading(&format!("pndsng.com/puyo/index.html?{text}"));
});
