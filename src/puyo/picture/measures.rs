//! Small calculations that several stages share.

/// Differences of color well under this are noise.
const NOISE: f32 = 20.0;

/// From -1 to 1: how much farther from the ground's color one part is than another, whatever the picture's contrast.
#[inline(always)]
pub fn standing_out(part: f32, other: f32) -> f32 {
    (part - other) / (part + other + NOISE)
}

/// The index of the greatest value, or of the first one in a tie.
pub fn greatest(values: impl Iterator<Item = f32>) -> Option<usize> {
    values.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(index, _)| index)
}

pub fn median(values: &[f32]) -> Option<f32> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    sorted.get(sorted.len() / 2).copied()
}

#[inline(always)]
pub fn distance_between(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| (one - other) * (one - other)).sum::<f32>().sqrt()
}

/// The largest difference between two channels, which is 0 for a grey.
pub fn chroma([red, green, blue]: [f32; 3]) -> f32 {
    (red - green).abs().max((green - blue).abs()).max((blue - red).abs())
}
