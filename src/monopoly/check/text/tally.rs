//! How often values come. The reader goes by what most rows do.

use std::collections::BTreeMap;

pub fn tally<T: Ord>(values: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut times = BTreeMap::new();
    values.into_iter().for_each(|value| *times.entry(value).or_default() += 1);
    times
}

/// The value that comes most often, and the least such.
pub fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<T> {
    tally(values).into_iter().rev().max_by_key(|&(_, times)| times).map(|(value, _)| value)
}

pub fn distinct<T: Ord>(values: impl IntoIterator<Item = T>) -> usize {
    tally(values).len()
}
