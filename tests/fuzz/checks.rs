//! What must hold for any text at all.

use chainlab::puyo::{Format, Step, play_position, read_position, write_position};
use chainlab::{Error, ErrorCode};

/// Text is either refused at a place inside it, or gives a position that can be played and written back whole.
pub fn check_reading(text: &str) {
    match read_position(text) {
        Ok((position, format)) => {
            play_position(&position).unwrap();
            let has_nuisance = position.queue.iter().any(|step| matches!(step, Step::Nuisance(_)));
            for format in [format, Format::Chainlab] {
                let written = write_position(&position, format);
                // puyop's nuisance is only ever read.
                if format == Format::Puyop && has_nuisance {
                    assert_eq!(written.unwrap_err().code(), ErrorCode::Unsupported);
                } else {
                    assert_eq!(read_position(&written.unwrap()), Ok((position.clone(), format)));
                }
            }
        }
        Err(error) => check_refusal(text, &error),
    }
}

/// It is one line, and has a place inside the text unless the text is too long.
pub fn check_refusal(text: &str, error: &Error) {
    assert!(!error.to_string().contains(char::is_control), "{error:?}");
    match error.place() {
        Some((line, column)) => assert!(line.min(column) >= 1 && line + column <= text.len() + 2, "{error:?}"),
        None => assert_eq!(error.code(), ErrorCode::Limit),
    }
}
