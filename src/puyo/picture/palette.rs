//! Tells the kinds of puyo apart, judging each against the others in its own field.

use std::ops::Range;

use super::look::Look;
use super::measures::greatest;
use super::spots::Tint;
use crate::puyo::Color;
use crate::puyo::kernel::cell::Cell;
use crate::puyo::kernel::mask::Mask;

/// As fractions of the contrast, two puyo of one kind usually differ by less than `ALIKE`, and hardly ever by `UNLIKE`.
pub const ALIKE: f32 = 0.2;
const UNLIKE: f32 = 0.33;
/// The colorfulness that could be either a color or nuisance.
const BORDERLINE: Range<f32> = 0.87..1.15;

/// A cell that holds something.
pub struct Seen {
    pub place: Mask,
    pub look: Look,
}

pub struct Palette<'a> {
    puyo: &'a [Seen],
    contrast: f32,
    /// The vividness of the most vivid puyo, kept within the range that skins have.
    vividness: f32,
    /// A grey puyo that is squarer than this may be a hard one.
    squareness: f32,
}

impl<'a> Palette<'a> {
    pub fn of(puyo: &'a [Seen], contrast: f32) -> Self {
        let vividness = puyo.iter().map(|seen| seen.look.tint.vividness).fold(0.4, f32::max).min(0.72);
        let palette = Self { puyo, contrast, vividness, squareness: 1.0 };
        let colored = puyo.iter().map(|seen| &seen.look).filter(|look| palette.colorfulness(look.tint) >= 1.0);
        Self { squareness: colored.map(|look| look.squareness + 0.28).fold(1.0, f32::min), ..palette }
    }

    /// Below 1 means nuisance. Blue must be more vivid to count, since nuisance is often a bluish grey, and red and
    /// yellow less, since they are often nearly white.
    fn colorfulness(&self, tint: Tint) -> f32 {
        let least_share = match tint.color {
            Color::Red | Color::Yellow => 0.37,
            Color::Green | Color::Purple => 0.42,
            Color::Blue => 0.52,
        };
        tint.vividness / (least_share * self.vividness)
    }

    /// What the cell holds. A puyo on the border between a color and grey is judged with the one most like it.
    pub fn kind(&self, seen: &Seen) -> Cell {
        let own = self.colorfulness(seen.look.tint);
        let twin =
            BORDERLINE.contains(&own).then(|| self.twin(seen)).flatten().filter(|twin| self.are_alike(seen, twin));
        let colorfulness = twin.map_or(own, |twin| (own + 2.0 * self.colorfulness(twin.look.tint)) / 3.0);
        if colorfulness < 1.0 { Cell::NUISANCE } else { seen.look.tint.color.into() }
    }

    fn difference(&self, one: &Seen, other: &Seen) -> f32 {
        if one.place == other.place { f32::MAX } else { one.look.difference(&other.look) / self.contrast }
    }

    pub fn are_alike(&self, one: &Seen, other: &Seen) -> bool {
        self.difference(one, other) < ALIKE
    }

    /// The other puyo that is most like it.
    pub fn twin(&self, seen: &Seen) -> Option<&Seen> {
        self.puyo.get(greatest(self.puyo.iter().map(|other| -self.difference(seen, other)))?)
    }

    /// Nuisance that the ground shows through could be a puyo of the ground's color, unless those look different.
    fn may_be_colored(&self, seen: &Seen) -> bool {
        let tint = seen.look.whole_tint;
        let kin = || self.puyo.iter().filter(|other| self.kind(other) == tint.color.into());
        self.colorfulness(tint) > BORDERLINE.end
            && (kin().count() == 0 || kin().any(|other| self.are_alike(seen, other)))
    }

    /// Whether it is between two kinds, perhaps hard, unlike its own kind, or most like another.
    pub fn is_doubtful(&self, seen: &Seen) -> bool {
        let kind = self.kind(seen);
        let has_kin = self.puyo.iter().filter(|other| self.kind(other) == kind).count() > 2;
        let is_odd = |twin: &Seen| {
            let (other, difference) = (self.kind(twin), self.difference(seen, twin));
            // Hue tells two colors apart more surely than likeness does.
            let is_torn = (has_kin && [kind, other].contains(&Cell::NUISANCE)) || difference < ALIKE / 2.0;
            (has_kin && difference > UNLIKE) || (other != kind && is_torn)
        };
        seen.look.is_camouflaged
            || BORDERLINE.contains(&self.colorfulness(seen.look.tint))
            || (kind == Cell::NUISANCE && (seen.look.squareness > self.squareness || self.may_be_colored(seen)))
            || (kind.color().is_some() && seen.look.tint.purity < 0.75)
            || self.twin(seen).is_some_and(is_odd)
    }
}
