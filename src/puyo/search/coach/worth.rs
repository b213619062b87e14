//! What a chain is worth to a player who is after a number of points.

/// Points as a share of the target, and their worth. Coming within a fifth is most of the way, and more than the
/// target is never worth a move of waiting.
const CURVE: [(f64, f64); 7] =
    [(0.0, 0.0), (0.79, 0.55), (0.8, 0.8), (0.99, 0.83), (1.0, 1.0), (1.7, 1.014), (1e6, 1.015)];
/// For each move of waiting. Without it the coach puts off firing for ever. On a crowded field waiting can kill:
/// a harder discount there dies less, but settles more often for less than the target.
const DISCOUNTS: [f64; 2] = [0.985, 0.974];

/// Of a chain that fires after this many more moves than the first.
pub fn worth(points: u32, target: u32, later_moves: usize, is_crowded: bool) -> f64 {
    (0..later_moves).fold(along(CURVE, f64::from(points) / f64::from(target)), |worth, _| {
        worth * DISCOUNTS[usize::from(is_crowded)]
    })
}

/// The chain that would be worth as much if it fired now.
pub fn points(worth: f64, target: u32) -> u32 {
    (along(CURVE.map(|(share, worth)| (worth, share)), worth) * f64::from(target) + 0.5) as u32
}

fn along(curve: [(f64, f64); 7], at: f64) -> f64 {
    let end = curve.iter().position(|point| point.0 > at).unwrap_or(curve.len() - 1).max(1);
    let [(x0, y0), (x1, y1)] = [curve[end - 1], curve[end]];
    y0 + (at - x0) * (y1 - y0) / (x1 - x0)
}
