#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| chainlab_fuzz::check_reading(&format!("ips.karou.jp/simu/pn.html?{text}")));
