//! Lifting pairs off a finished field, last pair first.
//!
//! What is left of a puzzle with one solution has one solution too. So each lift is tried on the short puzzle that it
//! makes, which is quick, and few long ones are ever solved.

use super::looks::is_tidy;
use super::{Composer, Puzzle};
use crate::puyo::game::position::{Position, Step};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::Mask;
use crate::puyo::search::solve::{SearchLimits, solve_puzzle};

/// After this many lifts from one field, another field is likelier to do.
const TRIES: usize = 3;
/// A puzzle that takes longer to prove is passed over.
const LIMITS: SearchLimits = SearchLimits { max_solutions: 2, max_nodes: 3_000_000 };

impl Composer {
    /// Goes on from a position that has fewer pairs than the level's.
    pub(super) fn lift(&mut self, later: &Position) -> Option<Puzzle> {
        let is_first_pair = later.queue.len() + 1 == self.level.pairs as usize;
        let mut fields = lifts(later.field);
        fields.retain(|field| { *field }.play_chain().is_empty() && (!is_first_pair || is_tidy(field)));
        for _ in 0..TRIES {
            let field = self.take_neatest(&mut fields)?;
            let mut lifted =
                later.field.differences(&field).cells().filter_map(|cell| later.field.cell_at(cell).color());
            let (one, other) = (lifted.next()?, lifted.next()?);
            // Which half is the axis would otherwise tell how the pair is turned.
            let pair = if self.below(2) == 0 { [one, other] } else { [other, one] };
            let position = Position::new(field, [&[Step::Pair(pair, None)], &later.queue[..]].concat(), later.goal);
            let Some(solution) = only_solution(&position) else { continue };
            let puzzle = if is_first_pair { Some(Puzzle { position, solution }) } else { self.lift(&position) };
            if puzzle.is_some() {
                return puzzle;
            }
        }
        None
    }
}

/// The field without each two colored puyo that a pair could have left on top of it.
fn lifts(field: Field) -> Vec<Field> {
    let (tops, mut fields) = (field.surface().down(), Vec::new());
    for column in Mask::COLUMNS {
        let top = tops & column;
        for cells in [top | top.down(), top | (tops & column.right())] {
            if (cells & field.colored()).count() == 2 {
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
