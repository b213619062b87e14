//! Any size and bytes get an answer or a refusal. `tests/node/picture.test.js` has the pictures of fields.

use chainlab::ErrorCode;
use chainlab::puyo::{Area, read_picture};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::seeded;

fn sides() -> impl Strategy<Value = (usize, usize)> {
    prop_oneof![
        (0..12usize, 0..12usize),
        (0..200usize, 0..200usize),
        (0..20_000usize, 1..4usize),
        (1..4usize, 0..20_000usize)
    ]
}

fn areas() -> impl Strategy<Value = Area> {
    let number = || prop_oneof![8 => -50.0..250f32, 1 => -1e8..1e8f32, 1 => proptest::num::f32::ANY];
    [number(), number(), number(), number()].prop_map(|[x, y, width, height]| Area { x, y, width, height })
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Repeated bytes make stripes and lattices, which get furthest into the search.
    #[test]
    fn any_picture_is_read_or_refused(
        (width, height) in sides(),
        pattern in vec(any::<u8>(), 1..120),
        spare in prop_oneof![9 => Just(0), 1 => 1..9usize],
        area in proptest::option::of(areas()),
    ) {
        let rgba: Vec<u8> = pattern.iter().copied().cycle().take(4 * width * height + spare).collect();
        match read_picture(width, height, &rgba, area) {
            Ok(fields) => {
                prop_assert!(spare == 0 && (area.is_none() || fields.len() == 1));
                prop_assert!(fields.is_sorted_by(|left, right| left.area.x <= right.area.x));
                for field in fields {
                    prop_assert!(read_picture(width, height, &rgba, Some(field.area)).is_ok(), "{:?}", field.area);
                }
            }
            Err(error) => prop_assert!((spare > 0 || area.is_some()) && error.code() == ErrorCode::InvalidInput),
        }
    }

    #[test]
    fn noise_holds_no_field(grain in 1..24usize, colors in vec(any::<[u8; 3]>(), 997)) {
        let pixel = |at: usize| colors[(at % 160 / grain + 160 * (at / 160 / grain)) % colors.len()];
        let rgba: Vec<u8> = (0..160 * 200).map(pixel).flat_map(|[red, green, blue]| [red, green, blue, 255]).collect();
        prop_assert_eq!(read_picture(160, 200, &rgba, None), Ok(Vec::new()));
    }
}

#[test]
fn a_size_past_the_limit_is_refused_before_the_bytes_are_looked_at() {
    for (width, height) in [(8000, 5001), (usize::MAX, 2), (usize::MAX, 0)] {
        assert_eq!(read_picture(width, height, &[], None).unwrap_err().code(), ErrorCode::Limit);
    }
}
