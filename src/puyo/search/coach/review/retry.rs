//! The verdict on another try at a move that was a mistake. It is its own reason, so the two cannot disagree.

use serde::Serialize;

use super::MistakeKind;
use super::losses::Line;
use crate::puyo::game::position::Step;
use crate::puyo::search::coach::effect::Effect;

/// One place for the pair of a mistake.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Retry {
    /// The placed pair.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "PairStep"))]
    pub step: Step,
    /// Whether it puts the mistake right.
    pub is_better: bool,
    /// Why, or what it lacks.
    verdict: RetryVerdict,
    /// The links that it fires.
    chains: u32,
    /// The reach after it.
    reach: u32,
}

/// What a place does about a mistake. Those up to `favored` put it right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum RetryVerdict {
    FiresAim,
    Survives,
    KeepsForm,
    KeepsChain,
    AddsLinks,
    AddsToForm,
    /// It adds nothing at once, as the coach's own move does not, but it is one of the coach's best.
    Favored,
    TopsOut,
    BreaksForm,
    LosesChain,
    HoldsFire,
    AddsNothing,
    NotFavored,
}

/// What a try at one mistake is measured against.
pub struct Standard<'a> {
    pub line: &'a Line<'a>,
    pub index: usize,
    pub kind: MistakeKind,
    /// The coach's move that avoids the mistake. It always passes.
    pub better: &'a Effect<'a>,
    /// The coach's best few moves, of those that it prefers to the one played.
    pub favored: &'a [Effect<'a>],
}

impl Standard<'_> {
    pub fn judge(&self, tried: &Effect) -> Retry {
        let verdict = self.verdict(tried);
        let (chains, reach) = (tried.fired.links, tried.after.reach.length());
        Retry { step: tried.step, is_better: verdict <= RetryVerdict::Favored, verdict, chains, reach }
    }

    /// A try must not put one mistake right by making another, which the coach's move does not make.
    fn verdict(&self, tried: &Effect) -> RetryVerdict {
        use MistakeKind::*;
        use RetryVerdict::*;
        let (before, better, aim) = (self.line.before(self.index), self.better, self.line.before(0).coach.aim());
        let [had, played, kept, has] = [before, &self.line.effects[self.index].after, &better.after, &tried.after]
            .map(|situation| situation.reach.length());
        // Where the coach's move fires the aim, a try that does not must keep the whole chain.
        let could_fire = aim.is_met_by(better.fired);
        let keeps_less = has < if could_fire { had } else { had.min(kept) }.min(aim.size.most_links());
        let falls_short = |verdict| if could_fire { HoldsFire } else { verdict };
        match self.kind {
            _ if tried.is_dead => TopsOut,
            _ if aim.is_met_by(tried.fired) => FiresAim,
            ToppedOut => Survives,
            MissedFire => HoldsFire,
            _ if tried.harms_form(before) && (could_fire || !better.harms_form(before)) => BreaksForm,
            FiredEarly | Buried if keeps_less || has <= played => falls_short(LosesChain),
            FiredEarly | Buried => KeepsChain,
            _ if keeps_less && self.line.loses_chain(self.index, tried) => falls_short(LosesChain),
            BrokeForm => KeepsForm,
            Drifted if tried.after.placed() > before.placed() => AddsToForm,
            Drifted if tried.adds_to(before) => AddsLinks,
            Drifted if could_fire || better.adds_to(before) => falls_short(AddsNothing),
            Drifted if self.favored.iter().any(|other| other.landed == tried.landed) => Favored,
            Drifted => NotFavored,
        }
    }
}
