//! A depth-first search that keeps its own stack, so that it can pause anywhere and go a thousand steps deep.
//!
//! It looks for solutions of one step, then two, and so on for a few passes, and then for all the longer ones together.
//! Short solutions therefore come first, even from a queue too long to search to its end.

use super::dead_ends::{DeadEnds, Key};
use super::prospects::{Supply, can_meet};
use crate::Result;
use crate::error::Reason;
use crate::puyo::game::goal::Goal;
use crate::puyo::game::pair::Placements;
use crate::puyo::game::position::{Position, Step};
use crate::puyo::game::turn::{Game, Verdict};

/// Up to this length, each length of solution has a pass of its own.
const SHORT_PASSES: usize = 4;
/// Lines are dealt out to the parts of a shared search by this many first pairs.
const DEALT_PAIRS: usize = 2;

/// Returning often lets a worker report, and lets a browser switch to its optimized code.
const NODES_A_CALL: u64 = 5000;

/// One part of the search for a puzzle's solutions.
pub struct Search {
    start: Game,
    goal: Goal,
    /// The queue, with the placements of the line being tried.
    line: Vec<Step>,
    /// This many first steps keep the placements that they have.
    kept_steps: usize,
    part: u64,
    parts: u64,
    /// The number of steps that decide which part a line belongs to.
    dealt_steps: usize,
    /// This pass lists solutions longer than `listed_up_to` steps, and up to `horizon`.
    listed_up_to: usize,
    horizon: usize,
    supplies: Vec<Supply>,
    dead_ends: DeadEnds,
    /// Entry `i` is the position before step `i`.
    stack: Vec<Node>,
    nodes: u64,
    found: u64,
}

#[derive(Clone, Copy)]
struct Node {
    game: Game,
    untried: Placements,
    /// The others are known to pop nothing.
    may_pop: Placements,
    choices: usize,
    found_before: u64,
}

impl Search {
    pub fn new(position: &Position, kept_steps: usize, part: u64, parts: u64) -> Result<Self> {
        position.check()?;
        let goal = position.goal.ok_or_else(|| Reason::NoGoal.of("position.goal"))?;
        let pairs =
            position.queue.iter().enumerate().skip(kept_steps).filter(|(_, step)| matches!(step, Step::Pair(..)));
        let dealt_steps = pairs.take(DEALT_PAIRS).last().map_or(kept_steps, |(index, _)| index + 1);
        Ok(Self {
            start: Game::new(position.field),
            goal,
            line: position.queue.clone(),
            kept_steps,
            part,
            parts,
            dealt_steps,
            listed_up_to: 0,
            horizon: kept_steps,
            supplies: Vec::new(),
            dead_ends: DeadEnds::default(),
            stack: Vec::new(),
            nodes: 0,
            found: 0,
        })
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_done(&self) -> bool {
        self.horizon == self.line.len() && self.stack.iter().all(|node| node.untried.len() == 0)
    }

    /// Roughly the share of the last and longest pass that is done.
    #[cfg(target_arch = "wasm32")]
    pub fn progress(&self) -> f64 {
        if self.horizon < self.line.len() {
            return 0.0;
        }
        let (mut left, mut share) = (0.0, 1.0);
        for node in self.stack.iter().skip(self.kept_steps).take(8) {
            share /= node.choices.max(1) as f64;
            left += share * node.untried.len() as f64;
        }
        1.0 - left
    }

    /// Searches on for a moment, and at most `max_nodes` placements, unless it finds a solution first.
    #[inline(never)]
    pub fn next_solution(&mut self, max_nodes: u64) -> Option<Vec<Step>> {
        let node_limit = self.nodes + max_nodes.min(NODES_A_CALL);
        while self.nodes < node_limit {
            let length = self.stack.len();
            let Some(node) = self.stack.last_mut() else {
                self.start_next_pass()?;
                continue;
            };
            let Some(placement) = node.untried.next() else {
                self.retreat();
                continue;
            };
            let step = self.line[length - 1].placed(placement);
            self.line[length - 1] = step;
            let (mut game, may_pop) = (node.game.landed(step)?, node.may_pop.contains(placement));
            if length == self.dealt_steps && !self.owns_line(length) {
                continue;
            }

            self.nodes += 1;
            let goal = Some(&self.goal);
            let verdict = if may_pop { game.fire(goal, |_, _| {}) } else { game.quiet_verdict(goal) };
            if verdict == Verdict::Solved {
                if length > self.listed_up_to && self.owns_line(length) {
                    self.found += 1;
                    return Some(self.line[..length].to_vec());
                }
            } else if length < self.horizon && verdict == Verdict::Unsolved {
                self.advance(game, may_pop);
            }
        }
        None
    }

    fn start_next_pass(&mut self) -> Option<()> {
        if self.horizon == self.line.len() {
            return None;
        }
        self.listed_up_to = self.horizon;
        self.horizon = if self.horizon < self.kept_steps + SHORT_PASSES { self.horizon + 1 } else { self.line.len() };
        self.supplies = Supply::of_each_rest(&self.line[..self.horizon]);
        self.dead_ends = DeadEnds::new(self.horizon - self.kept_steps);
        self.advance(self.start, true);
        Some(())
    }

    /// Goes one step deeper, unless that is hopeless.
    #[inline(always)]
    fn advance(&mut self, game: Game, may_have_popped: bool) {
        let Game { field, total } = game;
        let depth = self.stack.len();
        // A step that pops nothing only moves puyo from the queue to the field, which leaves the prospects as they were.
        if may_have_popped && !can_meet(&self.goal, &field, total, &self.supplies[depth]) {
            return;
        }
        if self.remembers(depth) && self.dead_ends.contains(&Key::new(&field, total, self.horizon - depth)) {
            return;
        }

        let (mut untried, mut may_pop) = (Placements::FIRST, Placements::NONE);
        if let Step::Pair(colors, placement) = self.line[depth] {
            let distinct = match placement {
                _ if depth < self.kept_steps => placement.map_or(Placements::NONE, Placements::from),
                _ if colors[0] == colors[1] => Placements::UP_OR_RIGHT,
                _ => Placements::ALL,
            };
            (untried, may_pop) = (Placements::reachable(&field).among(distinct), Placements::popping(&field, colors));
        }
        if depth == 0 {
            // The starting field may pop by itself.
            may_pop = Placements::ALL;
        } else if depth + 1 == self.horizon && game.quiet_verdict(Some(&self.goal)) != Verdict::Solved {
            untried = untried.among(may_pop);
        }
        self.stack.push(Node { game, untried, may_pop, choices: untried.len(), found_before: self.found });
    }

    #[inline(always)]
    fn retreat(&mut self) {
        let Some(node) = self.stack.pop() else { return };
        let depth = self.stack.len();
        if self.remembers(depth) && node.found_before == self.found {
            self.dead_ends.insert(Key::new(&node.game.field, node.game.total, self.horizon - depth));
        }
    }

    /// Earlier positions are only partly this part's to search, and the last step is cheaper than looking it up.
    fn remembers(&self, depth: usize) -> bool {
        depth >= self.dealt_steps && depth + 1 < self.horizon
    }

    fn owns_line(&self, length: usize) -> bool {
        let number =
            self.line[self.kept_steps..length.min(self.dealt_steps)].iter().fold(0, |number, step| match step {
                Step::Pair(_, Some(placement)) => {
                    number * 29 + 6 * placement.child() as u64 + placement.column() as u64
                }
                _ => number,
            });
        number % self.parts == self.part
    }
}
