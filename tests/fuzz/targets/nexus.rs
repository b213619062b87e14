#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    chainlab_fuzz::check_reading(&format!("puyonexus.com/chainsim/{text}"));
    chainlab_fuzz::check_reading(&format!("<puyochain{text}"));
    chainlab_fuzz::check_reading(&format!("[puyochain{text}"));
});
