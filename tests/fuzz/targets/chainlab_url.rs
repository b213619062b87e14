#![no_main]

// Trying every check digit lets the fuzzer reach what lies behind it.
libfuzzer_sys::fuzz_target!(|text: &str| {
    for check_digit in ('0'..='9').chain('a'..='z').chain('A'..='Z') {
        chainlab_fuzz::check_reading(&format!("#puyo={text}{check_digit}"));
    }
});
