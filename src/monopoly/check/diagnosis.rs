//! The verdict on a program's counts, and the figures behind it. `docs/check.md` explains the method.

use std::collections::HashSet;

use serde::Serialize;

use super::counts::Counts;
use super::inquiry::{Finding, Inquiry};
use super::mistakes::{MistakeKind, catalogue};
use super::noise::difference;
use super::program::Dice;
use super::search::{Search, Suspect};
use crate::Result;
use crate::bounds::{Bounds, MAX_SAFE_INTEGER};
use crate::monopoly::game::rules::FACES;

pub const VISITS: Bounds = Bounds { name: "visits", min: 1, max: MAX_SAFE_INTEGER };
/// With fewer visits, a program that has no rule for doubles could pass for a right one.
const ENOUGH_VISITS: f64 = 200_000.0;
/// Shares that are rounded this coarsely could hide such a mistake too.
const COARSE_STEP: f64 = 0.005;

/// How a program's counts stand to the right odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(rename = "DiagnosisVerdict"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// A right program could have given them.
    Agrees,
    /// Known mistakes account for all of the difference.
    Explained,
    /// They are wrong in a way that no known mistake explains.
    Differs,
    /// Nothing wrong shows, but in so few visits or digits a mistake could hide.
    TooFew,
}

/// A mistake that the counts show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cause {
    /// What kind it is.
    pub kind: MistakeKind,
    /// For `card_square`, the square that draws wrongly, if it is one; for `card_ignored`, where the card should lead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<u8>,
    /// The most that it changes a square's share, from 0 to 1.
    pub effect: f64,
}

/// What a program's counts say of it, against the long run of Project Euler's rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Diagnosis {
    /// `differs` is wrong, and not wholly in known ways. `too_few` shows nothing wrong, in too few visits or digits to be sure.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "DiagnosisVerdict"))]
    pub verdict: Verdict,
    /// For `explained`, the mistakes, largest first.
    pub causes: Vec<Cause>,
    /// For `differs`, where to look, likeliest first.
    pub squares: Vec<u8>,
}

/// Why the verdict is `TooFew`.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum Doubt {
    FewThrows,
    FewDigits,
    Noisy,
}

#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct ShortGames {
    /// In throws or turns.
    length: usize,
    /// Whether it is in turns.
    is_turns: bool,
    /// The most that it changes a share.
    effect: f64,
}

/// A diagnosis, with the figures behind it.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(rename = "DiagnosisReport"))]
pub struct Report {
    /// As `diagnose_counts` gives it.
    pub diagnosis: Diagnosis,
    /// Shares or percentages were given, so the visits were not counted.
    is_shares: bool,
    /// The number of visits: counted, stated, shown by the digits of the shares, or assumed.
    visits: f64,
    /// Why the verdict is `too_few`. `noisy` shares come from a shorter run than was assumed.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubt: Option<Doubt>,
    /// The length of the games, if they are so short that it shows, and the most that this changes a share.
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<ShortGames>,
    /// The faces of the dice that fit, if those stated do not.
    #[serde(skip_serializing_if = "Option::is_none")]
    other_faces: Option<u32>,
    /// The kinds of mistake that are not named but would fit about as well, largest first.
    not_ruled_out: Vec<Cause>,
    /// The program's share of each square.
    shares: Vec<f64>,
    /// The right shares in the long run.
    right: Vec<f64>,
    /// The shares of a program whose only mistakes are the causes, in games of that length.
    fitted: Vec<f64>,
}

/// Judges another program's answer to Project Euler problem 84, and names its mistakes.
///
/// `visits` is the number behind shares or percentages. If it is not given, and their digits do not show it, it is taken to
/// be about 1,000,000. Whole counts tell their own.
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
    Ok(report_from(&Search::new(faces, &catalogue(faces), None), counts, stated_visits))
}

pub fn report_from(search: &Search, counts: &Counts, stated_visits: Option<u64>) -> Report {
    let inquiry = Inquiry::new(search, counts, stated_visits);
    let Finding { suspect, others, squares, visits, is_noisy } = inquiry.finding();
    let doubt = if counts.step >= COARSE_STEP {
        Some(Doubt::FewDigits)
    } else if visits < ENOUGH_VISITS {
        Some(Doubt::FewThrows)
    } else {
        is_noisy.then_some(Doubt::Noisy)
    };
    let verdict = if !suspect.is_right() {
        Verdict::Explained
    } else if !squares.is_empty() {
        Verdict::Differs
    } else {
        doubt.map_or(Verdict::Agrees, |_| Verdict::TooFew)
    };
    Report {
        diagnosis: Diagnosis { verdict, causes: causes(search, &suspect.mistakes), squares },
        is_shares: counts.visits.is_none(),
        visits,
        doubt: doubt.filter(|_| verdict == Verdict::TooFew),
        games: suspect.games.filter(|_| verdict != Verdict::Differs).map(|games| ShortGames {
            length: games.length,
            is_turns: games.is_turns,
            effect: largest(&games.shift),
        }),
        other_faces: match search.program(&suspect.mistakes).dice {
            Dice::Two(1, other) if other != search.faces => Some(other),
            _ => None,
        },
        not_ruled_out: other_kinds(search, &suspect, &others),
        shares: counts.shares.clone(),
        right: search.right().shares.clone(),
        fitted: suspect.shares,
    }
}

/// Mistakes of one kind on one square are one cause.
fn causes(search: &Search, mistakes: &[usize]) -> Vec<Cause> {
    let name = |&mistake: &usize| (search.catalogue[mistake].kind, search.catalogue[mistake].square);
    let mut causes = Vec::new();
    for first in mistakes {
        let alike: Vec<usize> = mistakes.iter().copied().filter(|other| name(other) == name(first)).collect();
        if alike[0] == *first {
            let (kind, square) = name(first);
            let effect = largest(&difference(&search.program(&alike).solve().shares, &search.right().shares));
            causes.push(Cause { kind, square, effect });
        }
    }
    causes.sort_by(|one, other| other.effect.total_cmp(&one.effect));
    causes
}

/// The largest mistake of each kind that the others have, and the suspect has not.
fn other_kinds(search: &Search, suspect: &Suspect, others: &[Suspect]) -> Vec<Cause> {
    let mut mistakes: Vec<usize> = others.iter().flat_map(|other| other.mistakes.clone()).collect();
    let kind_of = |mistake: usize| search.catalogue[mistake].kind;
    mistakes.retain(|&one| suspect.mistakes.iter().all(|&own| kind_of(own) != kind_of(one)));
    let mut causes: Vec<Cause> = mistakes.into_iter().flat_map(|one| causes(search, &[one])).collect();
    causes.sort_by(|one, other| other.effect.total_cmp(&one.effect));
    let mut seen = HashSet::new();
    causes.retain(|cause| seen.insert(cause.kind as u8));
    causes
}

fn largest(changes: &[f64]) -> f64 {
    changes.iter().fold(0.0, |most, change| change.abs().max(most))
}
