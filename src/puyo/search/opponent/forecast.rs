//! What the other side could fire, and how soon.

use super::style::Style;
use super::view::{HORIZON, Player, View};
use crate::puyo::game::clock::{MOST_AT_ONCE, fall_of};
use crate::puyo::game::position::Step;
use crate::puyo::game::score::POINTS_A_NUISANCE;
use crate::puyo::kernel::mask::WIDTH;
use crate::puyo::search::coach::beam::{Beam, Node};
use crate::puyo::search::coach::futures::Futures;
use crate::puyo::search::hash_of;

/// Chains of up to this many links are quick, small and of any size.
const LINKS: [u32; 3] = [2, 4, u32::MAX];
const IMAGINED_WIDTH: usize = 5;
const KNOWN_WIDTH: usize = 40;
/// A style imagines one more future for each this much of its own width.
const WIDTH_A_FUTURE: usize = 20;

/// The most nuisance that a quick chain, a small chain and any chain can make.
pub type Firepower = [f32; 3];

/// The firepower within one pair, two pairs and so on, on average over some futures.
pub struct Forecast([Firepower; HORIZON]);

impl Forecast {
    pub fn new(view: &View, style: &Style, beam: &mut Beam) -> Self {
        let other = &view.other;
        let known = &other.known[..other.known.len().min(HORIZON)];
        let (mut nodes, mut sure) = (beam.start(other.field), Self([[0.0; 3]; HORIZON]));
        for (index, &step) in known.iter().enumerate() {
            sure.step(other, beam, &mut nodes, (index, step), if index < 2 { KNOWN_WIDTH } else { 2 * IMAGINED_WIDTH });
        }
        let mut futures = Futures::new(&view.colors, hash_of(other.field.bits()) as u64, false);
        let count = 1 + style.effort.width / WIDTH_A_FUTURE;
        let mut mean = [[0.0; 3]; HORIZON];
        for _ in 0..count {
            let (mut nodes, mut forecast) = (nodes.clone(), Self(sure.0));
            for step in (known.len()..HORIZON).zip(futures.deal(HORIZON - known.len())) {
                forecast.step(other, beam, &mut nodes, step, IMAGINED_WIDTH);
            }
            for (mean, found) in mean.as_flattened_mut().iter_mut().zip(forecast.0.as_flattened()) {
                *mean += found / count as f32;
            }
        }
        Self(mean)
    }

    pub fn within(&self, pairs: usize) -> Firepower {
        self.0[pairs.clamp(1, HORIZON) - 1]
    }

    #[inline(never)]
    fn step(&mut self, other: &Player, beam: &mut Beam, nodes: &mut Vec<Node>, at: (usize, Step), width: usize) {
        let (index, step) = at;
        let mut best = self.within(index);
        beam.step(nodes, step, width, &mut |node, _| {
            let nuisance = ((other.points_in_hand + node.spent.points) / POINTS_A_NUISANCE) as f32;
            for (best, links) in best.iter_mut().zip(LINKS) {
                *best = if u32::from(node.spent.links) <= links { best.max(nuisance) } else { *best };
            }
        });
        self.0[index] = best;
        let falling = other.waiting.saturating_sub(MOST_AT_ONCE * index as u32).min(MOST_AT_ONCE);
        if falling > 0 {
            beam.step(nodes, fall_of(falling, 0..WIDTH), width, &mut |_, _| ());
        }
    }
}
