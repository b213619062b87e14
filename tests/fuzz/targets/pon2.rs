#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| chainlab_fuzz::check_reading(&format!("24ik.github.io/pon2/?{text}")));
