#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| chainlab_fuzz::check_reading(&format!("puyop.com/s/{text}")));
