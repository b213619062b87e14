//! The verdict on a program's counts. `docs/check.md` explains the method.

use serde::Serialize;

use super::counts::Counts;
use super::mistakes::{MistakeKind, catalogue};
use super::noise::{Noise, difference};
use super::program::{Dice, Program, Solution};
use super::search::{Fit, Search};
use crate::Result;
use crate::bounds::{Bounds, MAX_SAFE_INTEGER};
use crate::monopoly::Decks;
use crate::monopoly::exact::markov::dot;
use crate::monopoly::game::board::SQUARES;
use crate::monopoly::game::rules::FACES;
use crate::monopoly::simulate::trust::ranked;

pub const VISITS: Bounds = Bounds { name: "visits", min: 1, max: MAX_SAFE_INTEGER };
const ASSUMED_VISITS: f64 = 1e6;
/// With fewer visits, a program that has no rule for doubles could pass for a right one.
const ENOUGH_VISITS: f64 = 200_000.0;
/// Shares that are rounded this coarsely could hide such a mistake too.
const COARSE_STEP: f64 = 0.005;
/// Chance alone takes chi-square above this once in about ten thousand runs.
const MOST_MISFIT: f64 = 72.0;
/// When no set of mistakes explains all of the difference, a mistake's cost is multiplied by this.
const CAUTION: f64 = 3.5;
const MOST_SQUARES: usize = 4;
/// Counts with this many visits, and rounded no more coarsely than this, are precise enough for `slight_mistake`.
const FINE_VISITS: f64 = 1e8;
const FINE_STEP: f64 = 1e-4;

/// How a program's counts stand to the right odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// A right program could have given them.
    Agrees,
    /// Known mistakes account for them, or for most of the difference.
    Explained,
    /// They are wrong in a way that no known mistake explains.
    Differs,
    /// Nothing wrong shows, but in so few visits or digits a mistake could hide.
    TooFew,
}

/// A mistake that the counts show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// What kind it is.
    pub kind: MistakeKind,
    /// The square that draws wrongly, or the one that an ignored card should lead to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<u8>,
    /// The most that it changes a square's share, from 0 to 1.
    pub effect: f64,
}

/// What a program's counts say of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Against the long run of Project Euler's rules.
    pub verdict: Verdict,
    /// Largest first.
    pub causes: Vec<Cause>,
    /// Where to look for whatever the causes leave unexplained, likeliest first.
    pub squares: Vec<u8>,
}

/// `PageDiagnosis` in `page.d.ts` describes the fields.
#[derive(Serialize)]
pub struct Report {
    pub diagnosis: Diagnosis,
    visits: f64,
    is_shares: bool,
    is_coarse: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_faces: Option<u32>,
    shares: Vec<f64>,
    right: Vec<f64>,
    fitted: Vec<f64>,
    explained: f64,
}

/// Judges another program's answer to Project Euler problem 84, and names its mistakes.
///
/// `visits` is the number behind shares or percentages, and 1,000,000 if it is not given. Whole counts tell their own.
///
/// # Errors
///
/// `faces` must be 1 to 100, and `visits` 1 to 2^53 - 1.
///
/// ```
/// use chainlab::monopoly::{Counts, MistakeKind, Rules, diagnose_counts, exact_odds};
///
/// let mut rules = Rules::EULER;
/// rules.three_doubles = false;
/// let counts = Counts::new(&exact_odds(4, None, rules)?.probabilities)?;
/// assert_eq!(diagnose_counts(4, &counts, None)?.causes[0].kind, MistakeKind::NoDoublesRule);
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn diagnose_counts(faces: u32, counts: &Counts, visits: Option<u64>) -> Result<Diagnosis> {
    Ok(report(faces, counts, visits)?.diagnosis)
}

pub fn report(faces: u32, counts: &Counts, stated_visits: Option<u64>) -> Result<Report> {
    FACES.check(faces.into())?;
    stated_visits.map_or(Ok(()), |visits| VISITS.check(visits))?;
    let known_visits = counts.visits.or(stated_visits.map(|visits| visits as f64));
    let visits = known_visits.unwrap_or(ASSUMED_VISITS);
    let right = Program::right(faces).solve();
    let noise = Noise::new(faces, &right.shares, counts, visits, Decks::Cycled);
    let search = Search { faces, catalogue: &catalogue(faces), noise: &noise, shares: &counts.shares };
    let fits = search.run();

    // Shares that scatter all round the board come from a shorter run than was assumed.
    let may_be_short = |solution: &Solution| known_visits.is_none() && is_scattered(&surprises(&search, solution));
    let is_sure = best(&fits, 1.0).misfit <= MOST_MISFIT && !(fits[0].misfit > MOST_MISFIT && may_be_short(&right));
    let fit = best(&fits, if is_sure { 1.0 } else { CAUTION });
    let seems_right = fit.mistakes.is_empty() && fit.misfit <= MOST_MISFIT;
    let slight = if seems_right { slight_mistake(&search, &right.shares, counts, known_visits) } else { None };
    let fit = slight.as_ref().unwrap_or(fit);
    let program = search.program(&fit.mistakes);
    let fitted = program.solve();
    let is_off = fit.misfit > MOST_MISFIT;
    let squares = if is_off && !may_be_short(&fitted) { suspects(&surprises(&search, &fitted)) } else { Vec::new() };

    let is_coarse = counts.step >= COARSE_STEP;
    let verdict = if !fit.mistakes.is_empty() {
        Verdict::Explained
    } else if !squares.is_empty() {
        Verdict::Differs
    } else if is_off || visits < ENOUGH_VISITS || is_coarse {
        Verdict::TooFew
    } else {
        Verdict::Agrees
    };
    let gap = |shares: &[f64]| {
        let gaps = difference(&counts.shares, shares);
        dot(&gaps, &gaps).max(f64::MIN_POSITIVE)
    };
    Ok(Report {
        diagnosis: Diagnosis { verdict, causes: causes(&search, fit, &right.shares), squares },
        visits,
        is_shares: counts.visits.is_none(),
        is_coarse,
        other_faces: match program.dice {
            Dice::Two(1, other) if other != faces => Some(other),
            _ => None,
        },
        explained: (1.0 - gap(&fitted.shares) / gap(&right.shares)).max(0.0),
        shares: counts.shares.clone(),
        right: right.shares,
        fitted: fitted.shares,
    })
}

/// Looks for one mistake so small that the allowance for shuffled decks hid it. Only precise counts, such as an exact
/// solution's, can show one, and they must then fit it without that allowance.
fn slight_mistake(search: &Search, right: &[f64], counts: &Counts, known_visits: Option<f64>) -> Option<Fit> {
    let visits = known_visits.unwrap_or(FINE_VISITS);
    if visits < FINE_VISITS || counts.step > FINE_STEP {
        return None;
    }
    let noise = Noise::new(search.faces, right, counts, visits, Decks::Independent);
    let fits = Search { noise: &noise, ..*search }.singles();
    Some(best(&fits, 1.0).clone()).filter(|fit| fit.misfit <= MOST_MISFIT)
}

fn best(fits: &[Fit], caution: f64) -> &Fit {
    fits.iter().fold(&fits[0], |best, fit| if fit.loss(caution) < best.loss(caution) { fit } else { best })
}

/// Mistakes of one kind on one square are one cause.
fn causes(search: &Search, fit: &Fit, right: &[f64]) -> Vec<Cause> {
    let name = |&mistake: &usize| (search.catalogue[mistake].kind, search.catalogue[mistake].square);
    let mut causes = Vec::<Cause>::new();
    for first in &fit.mistakes {
        let alike: Vec<usize> = fit.mistakes.iter().copied().filter(|other| name(other) == name(first)).collect();
        if alike[0] == *first {
            let changes = difference(&search.program(&alike).solve().shares, right);
            let ((kind, square), effect) =
                (name(first), changes.iter().fold(0.0, |most, change| change.abs().max(most)));
            causes.insert(causes.partition_point(|cause| cause.effect >= effect), Cause { kind, square, effect });
        }
    }
    causes
}

/// For each square, how far off its share is, as a squared standard score.
///
/// A wrong move also changes the squares after it a little. Subtracting what one throw carries over from the other
/// squares removes that, and leaves the squares that the move itself touches.
fn surprises(search: &Search, solution: &Solution) -> Vec<f64> {
    let gaps = difference(search.shares, &solution.shares);
    let own = difference(&gaps, &solution.step(&gaps));
    own.iter().zip(&search.noise.deviations).map(|(gap, deviation)| gap * gap / (deviation * deviation)).collect()
}

/// Whether the differences are spread over the board, as chance spreads them. By chance the median is 0.45 of the mean,
/// while a few wrong squares raise only the mean.
fn is_scattered(surprises: &[f64]) -> bool {
    surprises[ranked(surprises)[SQUARES / 2]] > 0.2 * surprises.iter().sum::<f64>() / SQUARES as f64
}

/// The squares that are at least half as far off as the worst.
fn suspects(surprises: &[f64]) -> Vec<u8> {
    let order = ranked(surprises);
    let is_suspect = |&&square: &&usize| 4.0 * surprises[square] >= surprises[order[0]];
    order.iter().take(MOST_SQUARES).filter(is_suspect).map(|&square| square as u8).collect()
}
