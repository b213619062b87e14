//! A chain from its first link to its last.

use serde::Serialize;

use super::score::{self, POINTS_A_NUISANCE};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::pop::Pop;

/// A chain, link by link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chain {
    /// The number of links.
    pub chains: u32,
    /// The total score.
    pub score: u32,
    /// The total nuisance sent.
    pub nuisance: u32,
    /// Whether a chain fired and left the field empty.
    pub all_clear: bool,
    /// The field's 13 rows at the end.
    #[serde(rename = "rows")]
    pub field: Field,
    /// The links, in order.
    pub links: Vec<Link>,
}

/// One link of a chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Link {
    /// 10 times the colored puyo removed, times the sum of power and bonuses (kept within 1 to 999).
    pub score: u32,
    /// Nuisance sent, with the points left over from earlier links.
    pub nuisance: u32,
    /// The field's 13 rows after this link's fall.
    #[serde(rename = "rows")]
    pub field: Field,
    /// The groups that popped together.
    pub groups: Vec<Group>,
    /// What the link's place in the chain adds to the multiplier.
    pub chain_power: u32,
    /// What the number of colors adds to the multiplier.
    pub color_bonus: u32,
    /// What the sizes of the groups add to the multiplier.
    pub group_bonus: u32,
}

/// A group that popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Group {
    /// Its color, written as one of `RGBYP`.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "string"))]
    pub color: Color,
    /// How many puyo it had.
    pub size: u32,
}

impl Link {
    /// The link with this number, from 1. Its nuisance depends on the links before it, and is left at 0.
    pub(crate) fn new(number: u32, before: &Field, pop: &Pop) -> Self {
        let groups: Vec<_> =
            before.groups_in(pop.colored).map(|(color, cells)| Group { color, size: cells.count() }).collect();
        let chain_power = score::chain_power(number);
        let color_bonus = score::color_bonus(before.colors_in(pop.colored).count_ones());
        let group_bonus = groups.iter().map(|group| score::group_bonus(group.size)).sum();
        let score = score::link_score(pop.colored.count(), chain_power + color_bonus + group_bonus);
        Self { score, nuisance: 0, field: pop.remains.settled(), groups, chain_power, color_bonus, group_bonus }
    }
}

/// The score of [`Link::new`], quickly for the usual link of one group.
#[inline(always)]
pub fn link_score(number: u32, before: &Field, pop: &Pop) -> u32 {
    match pop.colored.count() {
        puyo @ ..8 => score::link_score(puyo, score::chain_power(number) + score::group_bonus(puyo)),
        _ => Link::new(number, before, pop).score,
    }
}

/// The number of links that a field fires, as Baekjoon problem 11559 asks.
///
/// Nothing falls until something pops. To drop floating puyo first, pass [`Field::settled`].
///
/// ```
/// use chainlab::puyo::{Field, count_chains};
///
/// let floating: Field = "R..... ...... RRR...".parse()?;
/// assert_eq!((count_chains(floating), count_chains(floating.settled())), (0, 1));
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn count_chains(mut field: Field) -> u32 {
    let mut chains = 0;
    while field.play_link().is_some() {
        chains += 1;
    }
    chains
}

/// The chain of [`count_chains`], with each link's groups, score and field.
///
/// ```
/// let chain = chainlab::puyo::resolve_chain(".Y.... .YG... RRYG.. RRYGG.".parse()?);
/// assert_eq!((chain.chains, chain.score, chain.nuisance, chain.all_clear), (3, 1000, 14, true));
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn resolve_chain(mut field: Field) -> Chain {
    let mut chain = Chain { chains: 0, score: 0, nuisance: 0, all_clear: false, field, links: Vec::new() };
    while let Some(pop) = field.play_link() {
        let before = std::mem::replace(&mut chain.field, field);
        chain.chains += 1;
        let mut link = Link::new(chain.chains, &before, &pop);
        chain.score += link.score;
        link.nuisance = chain.score / POINTS_A_NUISANCE - chain.nuisance;
        chain.nuisance += link.nuisance;
        chain.all_clear = field.occupied().is_empty();
        chain.links.push(link);
    }
    chain
}
