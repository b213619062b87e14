//! The last two pairs of a line, which is where nearly all of a search's time goes.
//!
//! Almost no line ends in a solution, so this only asks whether any may, and errs towards yes. It works in stages with few
//! branches: the first pair's placements that leave the last one something to pop, those endings landed, and then their
//! chains, a link of all of them at a time.

use std::hint::black_box;

use super::prospects::{Budget, Prospects};
use crate::puyo::game::goal::GoalKind;
use crate::puyo::game::pair::{Placement, Placements};
use crate::puyo::game::turn::{Game, Verdict};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{Mask, VISIBLE_ROWS};

/// The most placements that one call of `may_solve` tries.
pub const MAX_NODES: u64 = 22 + 22 * 22;
const ROOM: usize = 512;

/// A game in which nothing pops yet, with two pairs to go.
pub struct Ending<'a> {
    pub game: Game,
    pub first: [Color; 2],
    pub last: [Color; 2],
    pub prospects: &'a Prospects,
    pub budget: &'a Budget,
}

/// Buffers that are kept from one call to the next.
pub struct Endings {
    /// For each placement of the first pair, those of the last that are worth trying.
    worth_trying: [Placements; 32],
    fields: Vec<Field>,
}

impl Endings {
    pub fn new() -> Self {
        Self { worth_trying: [Placements::NONE; 32], fields: vec![Field::default(); ROOM] }
    }

    /// False if the two pairs cannot meet the goal. Adds the placements that it tries to `nodes`.
    #[inline(never)]
    pub fn may_solve(&mut self, ending: &Ending, nodes: &mut u64) -> bool {
        let &Ending { game, first, last, prospects, budget } = ending;
        let goal = prospects.goal();
        let links = goal.quota.filter(|quota| quota.kind == GoalKind::Chain).map_or(0, |quota| quota.n.into());
        let placements = Placements::distinct(&game.field, first);
        let popping = placements.among(Placements::popping(&game.field, first));
        *nodes += placements.len() as u64;
        if links == 0 {
            return placements.into_iter().any(|placement| ending.solves_after(placement, popping, nodes));
        }
        let is_sure = |placement: &Placement| !placement.land(game.field, first).popping().is_empty();
        let popping = if first[0] != first[1] {
            popping
        } else {
            popping.filter(is_sure).fold(Placements::NONE, Placements::with)
        };
        if !budget.is_tight && popping.into_iter().any(|placement| ending.solves_after(placement, popping, nodes)) {
            return true;
        }

        let mut waiting = 0;
        for placement in self.find_worth_trying(ending, placements.without(popping), links) {
            let field = placement.land(game.field, first);
            if prospects.still_holds(&field, first, budget, 1) {
                for ending in Placements::distinct(&field, last).among(self.worth_trying[placement.index()]) {
                    self.fields[waiting] = ending.land(field, last);
                    waiting += 1;
                }
            }
        }
        *nodes += waiting as u64;
        let live = play_links(&mut self.fields[..waiting], links, budget.most_in_a_link);
        self.fields[..live].iter().any(|&(mut field)| {
            let links = links + std::iter::from_fn(|| field.play_link()).count() as u32;
            goal.is_met(&field, game.total, links, false)
        })
    }

    /// Those of the `quiet` placements that have an ending worth trying.
    #[inline(never)]
    fn find_worth_trying(&mut self, ending: &Ending, quiet: Placements, links: u32) -> Placements {
        let &Ending { game: Game { field, .. }, first, last, .. } = ending;
        let (surface, puyo) = (field.surface(), [field.all_of(last[0]), field.all_of(last[1])]);
        let if_same = |one: usize, other: usize| if first[one] == last[other] { Mask::FIELD } else { Mask::NONE };
        let joins = [[if_same(0, 0), if_same(1, 0)], [if_same(0, 1), if_same(1, 1)]];
        let (unchanged, is_changed) = (
            [puyo[0].completing(), puyo[1].completing()],
            [first[0] == last[0] || first[1] == last[0], first[0] == last[1] || first[1] == last[1]],
        );
        let mut promising = Placements::NONE;
        for placement in quiet {
            let [axis, child] = placement.cells(surface);
            let with_pair = |half: usize| puyo[half] | (axis & joins[half][0]) | (child & joins[half][1]);
            let surface = (field.occupied() | axis | child).surface();
            let endings = if last[0] == last[1] {
                Placements::popping_alike(surface, with_pair(0))
            } else {
                let axes = if is_changed[0] { with_pair(0).completing() } else { unchanged[0] };
                let children = if is_changed[1] { with_pair(1).completing() } else { unchanged[1] };
                Placements::completing(surface, [axes, children])
            }
            .among(Placements::ALL);
            self.worth_trying[placement.index()] = endings;
            promising = promising.with_if(placement, endings.len() > 0);
        }

        for placement in Placements::distinct(&field, last).among(Placements::popping(&field, last)) {
            for futile in ending.futile_with(placement, promising, links) {
                let endings = self.worth_trying[futile.index()].without(placement.into());
                self.worth_trying[futile.index()] = endings;
                promising = promising.without(Placements::NONE.with_if(futile, endings.len() == 0));
            }
        }
        promising
    }
}

impl Ending<'_> {
    /// The plain way: plays the first pair, and then each ending that may pop.
    #[inline(never)]
    fn solves_after(&self, placement: Placement, may_pop: Placements, nodes: &mut u64) -> bool {
        let goal = Some(self.prospects.goal());
        let mut game = Game { field: placement.land(self.game.field, self.first), ..self.game };
        let goes_on = if may_pop.contains(placement) {
            game.fire(goal, |_, _| {}) == Verdict::Unsolved && self.prospects.budget(&game, 1).is_some()
        } else {
            self.prospects.still_holds(&game.field, self.first, self.budget, 1)
        };
        if !goes_on {
            return false;
        }
        let mut endings =
            Placements::distinct(&game.field, self.last).among(Placements::popping(&game.field, self.last));
        *nodes += endings.len() as u64;
        let fire = |at: Placement| Game { field: at.land(game.field, self.last), ..game }.fire(goal, |_, _| {});
        game.quiet_verdict(goal) == Verdict::Solved || endings.any(|ending| fire(ending) == Verdict::Solved)
    }

    /// The first pair's `placements` that cannot lengthen the chain which this ending fires without that pair.
    ///
    /// A pair in other columns changes nothing until it pops itself. So the chain is played once without it, and a
    /// placement is kept if the pair would pop there at some link. If its colors have no puyo to spare, it cannot join
    /// a link, so only the end of the chain is checked.
    #[inline(always)]
    fn futile_with(&self, ending: Placement, placements: Placements, links: u32) -> Placements {
        let (first, budget) = (self.first, self.budget);
        let may_join = !budget.is_tight || budget.spare[first[0] as usize] + budget.spare[first[1] as usize] > 0;
        // Tall columns are left out, since there a pair that lands before a fall may vanish or be hidden.
        let low_columns = !self.game.field.occupied().columns_in_row(VISIBLE_ROWS - 2);
        let mut futile = placements.among(ending.apart_within(low_columns));
        let mut field = ending.land(self.game.field, self.last);
        for _ in 0..links {
            if futile.len() < 2 {
                break;
            }
            let popping = field.popping();
            if may_join || popping.is_empty() {
                futile = futile.without(Placements::popping(&field, first));
            }
            if popping.is_empty() || popping.count() > budget.most_in_a_link {
                return futile;
            }
            field = field.pop(popping).remains.settled();
        }
        Placements::NONE
    }
}

/// Plays this many links of each field. Moves to the front the fields that fire them all with no link too large, and
/// gives their number.
#[inline(never)]
fn play_links(fields: &mut [Field], links: u32, most_in_a_link: u32) -> usize {
    // Hidden from the optimizer, because V8 would rebuild a constant inside the loop.
    let (visible, mut live) = (black_box(Mask::VISIBLE), fields.len());
    for link in 1..=links {
        let mut kept = 0;
        for index in 0..live {
            let popping = fields[index].popping_within(visible);
            let remains = fields[index].pop(popping).remains;
            let goes_on = (link == links) | remains.has_floating();
            fields[kept] = remains;
            kept += usize::from((popping.count().wrapping_sub(1) < most_in_a_link) & goes_on);
        }
        live = kept;
        if live == 0 {
            break;
        }
        fields[..live].iter_mut().for_each(|field| *field = field.settled());
    }
    live
}
