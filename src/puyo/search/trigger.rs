//! The few puyo that would set a waiting chain off.

use std::cmp::Reverse;

use serde::Serialize;

use crate::Result;
use crate::bounds::Bounds;
use crate::puyo::game::chain::{count_chains, resolve_chain};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{Mask, WIDTH};

pub const MAX_ADDED: Bounds = Bounds { name: "max_added", min: 1, max: 4 };
const MAX_TRIGGERS: usize = 50;

/// Puyo that set off a chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Trigger {
    /// The puyo, in the order in which they are dropped.
    pub added: Vec<AddedPuyo>,
    /// The links of the chain that follows.
    pub chains: u32,
    /// That chain's score.
    pub score: u32,
}

/// One puyo dropped on a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AddedPuyo {
    /// Its color, written as one of `RGBYP`.
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), tsify(type = "string"))]
    pub color: Color,
    /// From 1 at the left.
    pub column: usize,
}

struct TriggerSearch {
    start: Field,
    max_added: usize,
    most: usize,
    added: Vec<AddedPuyo>,
    best: Vec<Trigger>,
}

/// The best 50 ways to fire the settled field with up to `max_added` puyo, none of them needless.
///
/// The longest chain comes first, then the fewest puyo, then the highest score. A field that pops by itself has none.
///
/// # Errors
///
/// `max_added` must be 1 to 4.
///
/// ```
/// let triggers = chainlab::puyo::find_triggers(".Y.... .YG... .RYG.. RRYGG.".parse()?, 1)?;
/// assert_eq!((triggers[0].chains, triggers[0].added[0].column), (3, 1));
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn find_triggers(field: Field, max_added: u32) -> Result<Vec<Trigger>> {
    MAX_ADDED.check(max_added.into())?;
    Ok(best_triggers(field, max_added as usize, MAX_TRIGGERS))
}

/// As `find_triggers`, for a checked `max_added` and with at most `most` triggers.
pub fn best_triggers(field: Field, max_added: usize, most: usize) -> Vec<Trigger> {
    let start = field.settled();
    let mut search = TriggerSearch { start, max_added, most, added: Vec::new(), best: Vec::new() };
    if start.popping().is_empty() {
        search.add_one_more(start, 0);
    }
    search.best
}

/// The field with these puyo dropped on it.
pub fn with_added<'a>(field: Field, added: impl IntoIterator<Item = &'a AddedPuyo>) -> Field {
    added.into_iter().fold(field, |field, puyo| field.with_dropped(puyo.column - 1, puyo.color))
}

impl TriggerSearch {
    /// Columns are filled from left to right, since their order makes no difference.
    fn add_one_more(&mut self, field: Field, first_column: usize) {
        for column in (first_column..WIDTH).filter(|&column| field.surface().meets(Mask::COLUMNS[column])) {
            for color in Color::ALL {
                let field = field.with_dropped(column, color);
                self.added.push(AddedPuyo { color, column: column + 1 });
                self.consider(field);
                if self.added.len() < self.max_added {
                    self.add_one_more(field, column);
                }
                self.added.pop();
            }
        }
    }

    fn consider(&mut self, field: Field) {
        let chains = count_chains(field);
        let is_needed = |skipped: usize| {
            let others = self.added[..skipped].iter().chain(&self.added[skipped + 1..]);
            count_chains(with_added(self.start, others)) < chains
        };
        let fewest_links = self.best.get(self.most - 1).map_or(1, |last| last.chains);
        if chains >= fewest_links && (0..self.added.len()).all(is_needed) {
            let trigger = Trigger { added: self.added.clone(), chains, score: resolve_chain(field).score };
            let rank = |trigger: &Trigger| (Reverse(trigger.chains), trigger.added.len(), Reverse(trigger.score));
            self.best.insert(self.best.partition_point(|known| rank(known) <= rank(&trigger)), trigger);
            self.best.truncate(self.most);
        }
    }
}
