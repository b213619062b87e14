#![no_main]

use chainlab::puyo::{Area, read_picture};

// The bytes are repeated, which makes patterns that are much like fields.
libfuzzer_sys::fuzz_target!(|input: (u8, u8, Option<[f32; 4]>, &[u8])| {
    let (width, height) = (usize::from(input.0), usize::from(input.1));
    let area = input.2.map(|[x, y, width, height]| Area { x, y, width, height });
    let rgba: Vec<u8> = input.3.iter().copied().cycle().take(4 * width * height).collect();
    drop(read_picture(width, height, &rgba, area));
});
