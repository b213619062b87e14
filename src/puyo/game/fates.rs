//! Following puyo back through pops and falls, to the cells in which a player can see them now.

use super::position::Step;
use super::timeline::falls;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{CELLS, Mask};
use crate::puyo::kernel::pop::Pop;

/// A number for each cell, in reading order. It belongs to the cell's puyo, and 0 is none.
pub struct Fates(pub [u32; CELLS]);

impl Fates {
    /// The link in which each puyo pops, on the field before these links.
    pub fn of_chain(links: &[(Field, Pop)]) -> Self {
        let mut fates = Self([0; CELLS]);
        for (index, (_, pop)) in links.iter().enumerate().rev() {
            fates.undo(pop);
            fates.set(pop.colored, index as u32 + 1);
        }
        fates
    }

    /// The links of the chain that the last step fires, on the field as it is when something first pops. So a cell that
    /// is empty now has the link of the puyo that is to land there.
    pub fn of_plan(field: Field, steps: &[Step]) -> Self {
        let mut field = field.settled();
        let play = |step: &Step| {
            field = step.land(field)?;
            Some(field.play_chain())
        };
        let mut chains: Vec<_> = steps.iter().map_while(play).collect();
        let mut fates = Self::of_chain(&chains.pop().unwrap_or_default());
        chains.iter().flatten().rev().for_each(|(_, pop)| fates.undo(pop));
        fates
    }

    /// The cells with this number.
    pub fn cells_of(&self, number: u32) -> Mask {
        (0..CELLS).filter(|&cell| self.0[cell] == number).fold(Mask::NONE, |all, cell| all | Mask::numbered(cell))
    }

    /// The numbers of those of these cells that have one.
    pub fn among(&self, cells: Mask) -> impl Iterator<Item = u32> {
        cells.numbers().into_iter().map(|cell| self.0[cell]).filter(|&number| number > 0)
    }

    fn set(&mut self, cells: Mask, number: u32) {
        cells.numbers().into_iter().for_each(|cell| self.0[cell] = number);
    }

    /// Goes back to before a pop. Puyo that landed after it are forgotten.
    fn undo(&mut self, pop: &Pop) {
        self.set(Mask::FIELD - pop.remains.settled().occupied(), 0);
        falls(pop.remains).iter().rev().for_each(|fall| self.0.swap(fall.from, fall.to));
    }
}

/// Where the puyo in these cells were before these links.
pub fn cells_before(cells: Mask, links: &[(Field, Pop)]) -> Mask {
    let mut fates = Fates([0; CELLS]);
    fates.set(cells, 1);
    links.iter().rev().for_each(|(_, pop)| fates.undo(pop));
    fates.cells_of(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puyo::game::pair::{Direction, Placement};
    use crate::puyo::kernel::cell::Color::{Blue, Red};

    #[test]
    fn a_plans_links_are_followed_back_through_an_earlier_pop() {
        let at = |pair, column| Step::Pair(pair, Placement::new(column, Direction::Up).ok());
        // The blues pop first, and let a green down to the other two.
        let steps = [at([Blue, Blue], 5), at([Red, Blue], 1)];
        let fates = Fates::of_plan(".G.G.. .RYB.. .RGB.. .RGYY.".parse().unwrap(), &steps);
        let numbers: String = fates.0[CELLS - 24..].iter().map(u32::to_string).collect();
        assert_eq!(numbers, concat!("020200", "010000", "012000", "012000"));
    }
}
