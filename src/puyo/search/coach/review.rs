//! Whether a move that was played was a mistake, beyond the noise of the search.

use serde::Serialize;

use super::outlook::{Question, Reach, outlooks, ranked};
use super::worth::points;
use crate::puyo::game::pair::{Placement, Placements};
use crate::puyo::game::position::Step;

/// A gap counts only if it is this many standard errors wide, and this much of the target's worth.
const STANDARD_ERRORS: f64 = 3.0;
const LEAST_GAP: f64 = 0.04;
const FUTURES: usize = 24;

/// What a review says of one step.
#[derive(Serialize)]
pub struct Note {
    /// The links that one more pair could fire after it, or those that it fired.
    pub offered: u32,
    pub mistake: Option<Mistake>,
}

/// The coach's move, where the one played was clearly worse.
#[derive(Serialize)]
pub struct Mistake {
    pub better: Step,
    /// The points by which the coach expects less of the move played.
    pub cost: u32,
}

/// The coach's choice won on its own futures, partly by luck, and left the other moves little of the beam. So it meets
/// the move played again: each with a beam to itself, and both down the same new futures.
pub fn review(question: &Question, played: Placement, reach: &Reach) -> Option<Mistake> {
    let best = ranked(question, reach).first()?.first;
    let lands = |placement| question.known[0].placed(placement).land(question.field);
    if lands(best) == lands(played) {
        return None;
    }
    let rematch = Reach { futures: FUTURES, width: reach.width / 4, seed: !reach.seed, ..*reach };
    let [ours, theirs] = [best, played].map(|first| {
        let same = Placements::reachable(&question.field).filter(|&other| lands(other) == lands(first));
        let outlook = outlooks(question, same.fold(Placements::NONE, Placements::with), &rematch).pop();
        // A move that cannot be survived has no outlook.
        outlook.map_or(vec![0.0; FUTURES], |outlook| outlook.worths)
    });
    let gaps = || ours.iter().zip(&theirs).map(|(ours, theirs)| ours - theirs);
    let count = gaps().len() as f64;
    let gap = gaps().sum::<f64>() / count;
    let variance = gaps().map(|each| (each - gap) * (each - gap)).sum::<f64>() / (count - 1.0).max(1.0);
    let expected = |worths: &[f64]| points(worths.iter().sum::<f64>() / worths.len() as f64, question.target);
    (gap > LEAST_GAP.max(STANDARD_ERRORS * (variance / count).sqrt()))
        .then(|| Mistake { better: question.known[0].placed(best), cost: expected(&ours) - expected(&theirs) })
}
