//! A beam search down one queue: after each step, only the most promising fields are played on.

use super::judge::Judge;
use super::weights::SPLIT;
use crate::puyo::game::chain::link_score;
use crate::puyo::game::pair::{Placement, Placements};
use crate::puyo::game::position::Step;
use crate::puyo::game::turn::{Game, Verdict};
use crate::puyo::kernel::field::Field;
use crate::puyo::search::hash_of;

/// A smaller chain only clears the way, and its line goes on.
const FIRED_POINTS: u32 = 5000;

/// The latest 25 placements of a line of play, five bits each.
#[derive(Clone, Copy, Default)]
pub struct Line(u128);

#[derive(Clone, Copy)]
pub struct Node {
    field: Field,
    pub line: Line,
    /// The first moves that lead here.
    pub firsts: Placements,
    /// For the splits and the small chains along the line.
    cost: i32,
    pub promise: i32,
}

pub struct Beam {
    pub judge: Judge,
    children: Vec<Node>,
    /// A hash table of 1 + an index into `children`, through which equal fields are merged.
    seen: Vec<u32>,
    ranks: Vec<i64>,
}

impl Line {
    fn then(self, placement: Placement) -> Self {
        Self(self.0 << 5 | placement.index() as u128)
    }

    /// These steps, the last of which ends the line, as it places them.
    pub fn placing(self, steps: &[Step]) -> Vec<Step> {
        let placed = |(step, back): (&Step, usize)| step.placed(Placement::from_index((self.0 >> (5 * back)) as usize));
        steps.iter().zip((0..steps.len()).rev()).map(placed).collect()
    }
}

impl Node {
    pub fn start(field: Field) -> Self {
        Self { field, line: Line::default(), firsts: Placements::NONE, cost: 0, promise: 0 }
    }
}

impl Beam {
    pub fn new(judge: Judge) -> Self {
        Self { judge, children: Vec::new(), seen: Vec::new(), ranks: Vec::new() }
    }

    /// Replaces `nodes` with the best `width` that follow from them. Each chain fired on the way goes to `on_chain`.
    #[inline(never)]
    pub fn step(&mut self, nodes: &mut Vec<Node>, step: Step, width: usize, on_chain: &mut dyn FnMut(&Node, u32)) {
        self.children.clear();
        self.seen.clear();
        self.seen.resize((nodes.len() * 64).next_power_of_two(), 0);
        for node in nodes.iter() {
            let (placements, mut may_pop) = match step {
                Step::Pair(pair, _) => {
                    (Placements::distinct(&node.field, pair), Placements::popping(&node.field, pair))
                }
                Step::Nuisance(_) => (Placements::FIRST, Placements::NONE),
            };
            let is_start = node.firsts.len() == 0;
            // The starting field may pop by itself.
            may_pop = if is_start { Placements::ALL } else { may_pop };
            let splits =
                if matches!(step, Step::Pair(..)) { Placements::splitting(&node.field) } else { Placements::NONE };
            for placement in placements {
                let Some(mut game) = Game::at(node.field).landed(step.placed(placement)) else { continue };
                let (mut links, mut points, mut popped) = (0, 0, 0);
                let verdict = if may_pop.contains(placement) {
                    game.fire(None, |before, pop| {
                        links += 1;
                        points += link_score(links, before, pop);
                        popped += pop.colored.count() as i32;
                    })
                } else {
                    game.quiet_verdict(None)
                };
                let cost =
                    node.cost + popped * self.judge.weights.popped + i32::from(splits.contains(placement)) * SPLIT;
                let firsts = if is_start { placement.into() } else { node.firsts };
                let child = Node { field: game.field, line: node.line.then(placement), firsts, cost, promise: cost };
                if verdict == Verdict::Unsolved && points > 0 {
                    on_chain(&child, points);
                }
                if verdict == Verdict::Unsolved && (points < FIRED_POINTS || is_start) {
                    self.add(child, is_start);
                }
            }
        }
        self.keep_best(nodes, width);
    }

    /// Fields after the first move are never merged, so that each keeps a line of its own.
    #[inline(always)]
    fn add(&mut self, child: Node, is_first: bool) {
        let slot = hash_of(child.field.bits()) & (self.seen.len() - 1);
        match self.children.get_mut((self.seen[slot] as usize).wrapping_sub(1)) {
            Some(twin) if twin.field == child.field && !is_first => twin.firsts = twin.firsts.or(child.firsts),
            _ => {
                self.judge.add(&child.field);
                self.children.push(child);
                self.seen[slot] = self.children.len() as u32;
            }
        }
    }

    fn keep_best(&mut self, nodes: &mut Vec<Node>, width: usize) {
        self.ranks.clear();
        for ((index, child), worth) in (0..).zip(&mut self.children).zip(self.judge.finish()) {
            child.promise += worth;
            self.ranks.push(-i64::from(child.promise) << 32 | index);
        }
        // The ranks all differ, so this is the same set in the same order whatever the library's method.
        let worst = if width < self.ranks.len() { *self.ranks.select_nth_unstable(width - 1).1 } else { i64::MAX };
        let is_kept = |(index, child): &(i64, &Node)| -i64::from(child.promise) << 32 | index <= worst;
        nodes.clear();
        nodes.extend((0..).zip(&self.children).filter(is_kept).map(|(_, child)| *child));
    }
}
