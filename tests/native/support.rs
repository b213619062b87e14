//! What the tests of both games use.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(11559), failure_persistence: None, ..ProptestConfig::default() }
}

/// The lines of a fixture, cut at ` | `.
pub fn records(fixture: &str) -> Vec<Vec<&str>> {
    let records: Vec<Vec<_>> =
        fixture.lines().filter(|line| !line.starts_with("# ")).map(|line| line.split(" | ").collect()).collect();
    assert!(!records.is_empty());
    records
}

/// The text with its ASCII letters, digits and marks in their full-width forms.
pub fn full_width(text: &str) -> String {
    let widened = |narrow: char| char::from_u32(narrow as u32 + 0xfee0).filter(|_| narrow.is_ascii_graphic());
    text.chars().map(|narrow| widened(narrow).unwrap_or(narrow)).collect()
}
