//! Lifting pairs off a finished field, last pair first.
//!
//! If a puzzle has one solution, so has what is left of it after its first moves. So each lift is checked on the short
//! puzzle that it makes, which is quick, and few long puzzles ever need solving.

use super::drill::leaves_links_to_add;
use super::looks::is_tidy;
use super::{Composer, Puzzle};
use crate::puyo::game::pair::{Direction, SPAWN_COLUMN};
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{Mask, WIDTH};
use crate::puyo::search::solve::{SearchLimits, solve_puzzle};

/// After this many lifts from one field, another field is likelier to do.
const TRIES: usize = 3;
/// A puzzle that takes longer to prove is passed over.
const LIMITS: SearchLimits = SearchLimits { max_solutions: 2, max_nodes: 3_000_000 };

impl Composer {
    /// Lifts more pairs off a position until it has as many as the level asks.
    pub(super) fn lift(&mut self, later: &Position) -> Option<Puzzle> {
        let is_first_pair = later.queue.len() + 1 == self.level.pairs as usize;
        let is_drill = self.theme.is_drill();
        let may_start = |field: &Field| is_tidy(field) && (!is_drill || leaves_links_to_add(*field, later.goal));
        let mut fields = lifts(later.field, self.liftable[later.queue.len().min(1)]);
        fields.retain(|field| { *field }.play_chain().is_empty() && (!is_first_pair || may_start(field)));
        for _ in 0..TRIES {
            let field = self.take_neatest(&mut fields)?;
            let mut lifted =
                later.field.differences(&field).cells().filter_map(|cell| later.field.cell_at(cell).color());
            let pair = self.shuffled([lifted.next()?, lifted.next()?]);
            let position = Position::new(field, [&[pair], &later.queue[..]].concat(), later.goal);
            let Some(solution) = only_solution(&position) else { continue };
            let puzzle = if is_first_pair {
                needs_steering(&solution).then_some(Puzzle { position, solution })
            } else {
                self.lift(&position)
            };
            if puzzle.is_some() {
                return puzzle;
            }
        }
        None
    }

    /// The axis is chosen at random, or it would give away how to turn the pair.
    fn shuffled(&mut self, [one, other]: [Color; 2]) -> Step {
        Step::Pair(if self.below(2) == 0 { [one, other] } else { [other, one] }, None)
    }
}

/// Whether it takes more than dropping each pair as it appears, in the puzzle and in its mirror image.
fn needs_steering(solution: &[Step]) -> bool {
    let stands_in = |column, step: &Step| matches!(step, Step::Pair(_, Some(at)) if at.column() == column && at.child() == Direction::Up);
    [SPAWN_COLUMN + 1, WIDTH - SPAWN_COLUMN]
        .into_iter()
        .all(|column| !solution.iter().all(|step| stands_in(column, step)))
}

/// The field without each two liftable, colored puyo that a pair could have left on top of it.
fn lifts(field: Field, liftable: Mask) -> Vec<Field> {
    let (tops, mut fields) = (field.surface().down(), Vec::new());
    for column in Mask::COLUMNS {
        let top = tops & column;
        for cells in [top | top.down(), top | (tops & column.right())] {
            if (cells & field.colored() & liftable).count() == 2 {
                fields.push(field.without(cells));
            }
        }
    }
    fields
}

fn only_solution(position: &Position) -> Option<Vec<Step>> {
    let mut found = solve_puzzle(position, LIMITS).ok()?;
    found.solutions.pop().filter(|_| found.complete && found.solutions.is_empty())
}
