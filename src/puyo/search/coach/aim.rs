//! What a player is after, and what a chain is worth to that player.

use super::form::{Route, Shapes};
use crate::puyo::game::score::{chain_power, link_score};

/// Maps a chain's points, as a share of the target, to its worth. Four fifths of the target earns most of the worth,
/// and passing the target adds too little to be worth waiting a move for.
const CURVE: [(f64, f64); 7] =
    [(0.0, 0.0), (0.79, 0.35), (NEAR_TARGET, 0.7), (0.99, 0.73), (1.0, 1.0), (1.7, 1.014), (1e6, 1.015)];
const NEAR_TARGET: f64 = 0.8;
/// A chain's worth is multiplied by this for each move of waiting, or the coach would never fire. The second is for a
/// crowded field, where waiting can kill. A lower one would die less, but would miss the target more often.
const DISCOUNTS: [f64; 2] = [0.985, 0.974];
/// The discount for a chain of the wanted links. It is steeper, since that aim is to fire soon.
const LINKS_DISCOUNT: f64 = 0.96;
/// A chain with too few links is worth less than this.
const SHORT_CHAIN: f64 = 0.3;
/// The discount for each link past the aim, since a learner finds a longer chain harder to follow.
const EXTRA_LINK: f64 = 0.99;
/// This share of the worth is for building the form. A chain that misses the form keeps `ELSEWHERE` of its worth.
const FORM_SHARE: f64 = 0.5;
const ELSEWHERE: f64 = 0.2;
/// The discount for each move after which the form is still unfinished.
const FORM_DISCOUNT: f64 = 0.96;
/// A chain of this many points ends a line of play. A smaller one only makes room, and the line goes on.
const FIRED_POINTS: u32 = 5000;

/// The chain that is wanted.
#[derive(Clone, Copy)]
pub enum Size {
    Points(u32),
    Links(u32),
}

#[derive(Clone, Copy)]
pub struct Aim<'a> {
    pub size: Size,
    pub form: Option<&'a Shapes>,
}

/// What one step set off.
#[derive(Clone, Copy, Default)]
pub struct Fired {
    pub links: u32,
    pub points: u32,
    /// The form was complete, and the chain passed through it.
    pub is_through_form: bool,
}

impl Size {
    pub fn is_met_by(self, fired: Fired) -> bool {
        match self {
            Self::Points(target) => f64::from(fired.points) >= NEAR_TARGET * f64::from(target),
            Self::Links(links) => fired.links >= links,
        }
    }

    /// Links beyond these add nothing.
    pub fn most_links(self) -> u32 {
        if let Self::Links(links) = self { links } else { u32::MAX }
    }

    /// The worth of a chain that fires `later_moves` after the first move.
    fn worth(self, fired: Fired, later_moves: usize, is_crowded: bool) -> f64 {
        let discount = DISCOUNTS[usize::from(is_crowded)];
        let (worth, discount) = match self {
            Self::Points(target) => (along(CURVE, f64::from(fired.points) / f64::from(target)), discount),
            Self::Links(links) => match fired.links.checked_sub(links) {
                Some(extra) => (power(EXTRA_LINK, extra as usize), LINKS_DISCOUNT),
                None => (SHORT_CHAIN * power(f64::from(fired.links) / f64::from(links), 2), discount),
            },
        };
        worth * power(discount, later_moves)
    }

    /// The points of a chain that would be worth as much if it fired now.
    pub fn points(self, worth: f64) -> u32 {
        let points = match self {
            Self::Points(target) => along(CURVE.map(|(share, worth)| (worth, share)), worth) * f64::from(target),
            Self::Links(links) => {
                worth * f64::from((1..=links).map(|link| link_score(4, chain_power(link))).sum::<u32>())
            }
        };
        (points + 0.5) as u32
    }
}

impl Aim<'_> {
    pub fn wants_largest(self) -> bool {
        matches!(self, Aim { size: Size::Points(_), form: None })
    }

    pub fn is_met_by(self, fired: Fired) -> bool {
        self.size.is_met_by(fired) && (self.form.is_none() || fired.is_through_form)
    }

    pub fn ends_line(self, fired: Fired) -> bool {
        fired.points >= FIRED_POINTS || fired.links >= self.size.most_links() || fired.is_through_form
    }

    /// The form's route, or without a form an empty one, which no chain follows.
    pub fn route(self) -> Route {
        self.form.map(|shapes| shapes.route).unwrap_or_default()
    }

    /// `unbuilt_moves` counts the moves of the line after which the form was unfinished.
    pub fn worth_of_chain(self, fired: Fired, later_moves: usize, unbuilt_moves: usize, is_crowded: bool) -> f64 {
        let worth = self.size.worth(fired, later_moves, is_crowded);
        match self.form {
            None => worth,
            Some(_) if fired.is_through_form => {
                (FORM_SHARE + (1.0 - FORM_SHARE) * worth) * power(FORM_DISCOUNT, unbuilt_moves)
            }
            Some(_) => ELSEWHERE * worth,
        }
    }
}

/// The worth of having this share of the form in place.
pub fn worth_of_form(share: f64, unbuilt_moves: usize) -> f64 {
    FORM_SHARE * share * power(FORM_DISCOUNT, unbuilt_moves)
}

/// `powi` may round differently from one platform to the next.
fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

fn along(curve: [(f64, f64); 7], at: f64) -> f64 {
    let end = curve.iter().position(|point| point.0 > at).unwrap_or(curve.len() - 1).max(1);
    let [(x0, y0), (x1, y1)] = [curve[end - 1], curve[end]];
    y0 + (at - x0) * (y1 - y0) / (x1 - x0)
}
