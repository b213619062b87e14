//! What must hold for any text at all.

use chainlab::ErrorCode;
use chainlab::puyo::{Format, play_position, read_position, write_position};

/// Text is either refused at a place inside it, or gives a position that can be played and written back whole.
pub fn check_reading(text: &str) {
    match read_position(text) {
        Ok((position, format)) => {
            play_position(&position).unwrap();
            for format in [format, Format::Chainlab] {
                assert_eq!(read_position(&write_position(&position, format).unwrap()), Ok((position.clone(), format)));
            }
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            match error.place() {
                Some((line, column)) => assert!(line.min(column) >= 1 && line + column <= text.len() + 2, "{error:?}"),
                None => assert_eq!(error.code(), ErrorCode::Limit),
            }
        }
    }
}
