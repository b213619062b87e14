//! A depth-first search that keeps its own stack, so that it can pause anywhere and go a thousand steps deep.
//!
//! It makes a pass for each length of solution, so shorter ones always come first. A pass costs about a tenth of the
//! next, and knowing which step is the last lets it prune harder.

use std::ops::RangeInclusive;

use super::dead_ends::{DeadEnds, Key};
use super::endings::{self, Ending, Endings};
use super::prospects::{Budget, Prospects};
use crate::Result;
use crate::error::Reason;
use crate::puyo::game::pair::Placements;
use crate::puyo::game::position::{Position, Step};
use crate::puyo::game::turn::{Game, Verdict};

/// Lines are dealt out to the parts of a shared search by this many first pairs.
const DEALT_PAIRS: usize = 2;

/// Returning often lets a worker report, and lets a browser switch to its optimized code.
const NODES_A_CALL: u64 = 5000;

/// Which of a puzzle's solutions to look for.
pub struct Scope {
    /// This many first steps keep the placements that they have.
    pub kept_steps: usize,
    pub lengths: RangeInclusive<usize>,
    pub part: u64,
    pub parts: u64,
}

/// One part of the search for a puzzle's solutions.
pub struct Search {
    start: Game,
    /// The queue, with the placements of the line being tried.
    line: Vec<Step>,
    scope: Scope,
    /// The number of steps that decide which part a line belongs to.
    dealt_steps: usize,
    /// This pass lists the solutions of this many steps.
    length: usize,
    prospects: Prospects,
    dead_ends: DeadEnds,
    endings: Endings,
    /// Entry `i` is the position before step `i`.
    stack: Vec<Node>,
    /// Whether this pass gave up a line that more steps might have saved.
    has_open_lines: bool,
    nodes: u64,
    found: u64,
}

#[derive(Clone, Copy)]
struct Node {
    game: Game,
    untried: Placements,
    /// The placements that may pop something. The others are known not to.
    may_pop: Placements,
    budget: Budget,
    found_before: u64,
}

impl Search {
    pub fn new(position: &Position, scope: Scope) -> Result<Self> {
        position.check()?;
        let goal = position.goal.ok_or_else(|| Reason::NoGoal.of("position.goal"))?;
        let steps = position.queue.iter().enumerate().skip(scope.kept_steps);
        let pairs = steps.filter(|(_, step)| matches!(step, Step::Pair(..)));
        Ok(Self {
            start: Game::new(position.field),
            line: position.queue[..*scope.lengths.end()].to_vec(),
            dealt_steps: pairs.take(DEALT_PAIRS).last().map_or(scope.kept_steps, |(index, _)| index + 1),
            length: scope.lengths.start() - 1,
            scope,
            prospects: Prospects::new(goal, &[]),
            dead_ends: DeadEnds::default(),
            endings: Endings::new(),
            stack: Vec::new(),
            has_open_lines: true,
            nodes: 0,
            found: 0,
        })
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_done(&self) -> bool {
        !self.has_longer_pass() && self.stack.iter().all(|node| node.untried.len() == 0)
    }

    fn has_longer_pass(&self) -> bool {
        self.length < self.line.len() && self.has_open_lines
    }

    /// Whether a longer solution than those looked for is still thinkable.
    pub fn has_open_lines(&self) -> bool {
        self.has_open_lines
    }

    /// Roughly the share of this pass that is done.
    pub fn progress(&self) -> f64 {
        let (mut left, mut share) = (0.0, 1.0);
        for (node, &step) in self.stack.iter().zip(&self.line).skip(self.scope.kept_steps).take(8) {
            share /= step.choices(&node.game.field).len().max(1) as f64;
            left += share * node.untried.len() as f64;
        }
        1.0 - left
    }

    /// Searches on for a moment, and at most `max_nodes` placements, unless it finds a solution first.
    #[inline(never)]
    pub fn next_solution(&mut self, max_nodes: u64) -> Option<Vec<Step>> {
        let (pause_at, stop_at) = (self.nodes + max_nodes.min(NODES_A_CALL), self.nodes.saturating_add(max_nodes));
        while self.nodes < pause_at {
            let depth = self.stack.len();
            let Some(node) = self.stack.last_mut() else {
                self.start_next_pass()?;
                continue;
            };
            let Some(placement) = node.untried.next() else {
                self.retreat();
                continue;
            };
            let step = self.line[depth - 1].placed(placement);
            self.line[depth - 1] = step;
            let (mut game, may_pop) = (node.game.landed(step)?, node.may_pop.contains(placement));
            if depth == self.dealt_steps && !self.owns_line(depth) {
                continue;
            }

            self.nodes += 1;
            let goal = Some(self.prospects.goal());
            match if may_pop { game.fire(goal, |_, _| {}) } else { game.quiet_verdict(goal) } {
                Verdict::Solved if depth == self.length && self.owns_line(depth) => {
                    self.found += 1;
                    return Some(self.line[..depth].to_vec());
                }
                Verdict::Unsolved if depth < self.length => {
                    self.advance(game, may_pop, self.nodes + endings::MAX_NODES <= stop_at)
                }
                _ => {}
            }
        }
        None
    }

    fn start_next_pass(&mut self) -> Option<()> {
        self.has_longer_pass().then_some(())?;
        (self.length, self.has_open_lines) = (self.length + 1, false);
        self.prospects = Prospects::new(*self.prospects.goal(), &self.line[..self.length]);
        self.advance(self.start, true, false);
        Some(())
    }

    /// Goes one step deeper, unless that is hopeless.
    #[inline(always)]
    fn advance(&mut self, game: Game, may_have_popped: bool, may_look_ahead: bool) {
        let depth = self.stack.len();
        let steps_left = self.length - depth;
        let budget = match (self.stack.last(), depth.checked_sub(1).map(|step| self.line[step])) {
            // A pair that pops nothing only moves puyo from the queue to the field.
            (Some(Node { budget, .. }), Some(Step::Pair(pair, _))) if budget.is_tight && !may_have_popped => {
                self.prospects.still_holds(&game.field, pair, budget, steps_left).then_some(*budget)
            }
            _ => self.prospects.budget(&game, steps_left),
        };
        self.has_open_lines |= steps_left <= 2 || budget.is_none_or(|budget| budget.is_tight);
        let Some(budget) = budget else { return };
        let key = self.remembers(depth).then(|| self.key(&game, depth));
        if key.is_some_and(|key| self.dead_ends.contains(&key)) {
            return;
        }
        if let (Some(key), &[Step::Pair(first, _), Step::Pair(last, _)]) = (key, &self.line[depth..self.length])
            && may_look_ahead
            && !self
                .endings
                .may_solve(&Ending { game, first, last, prospects: &self.prospects, budget: &budget }, &mut self.nodes)
        {
            return self.dead_ends.insert(key);
        }

        let (mut untried, mut may_pop) = (self.line[depth].choices(&game.field), Placements::NONE);
        if let Step::Pair(colors, _) = self.line[depth] {
            may_pop = Placements::popping(&game.field, colors);
            // For two colors, those placements are sure to pop.
            if budget.is_tight && steps_left > 1 && depth > 0 && colors[0] != colors[1] {
                untried = untried.without(may_pop);
            }
        }
        if let Step::Pair(_, placement) = self.line[depth]
            && depth < self.scope.kept_steps
        {
            untried = Placements::reachable(&game.field).among(placement.map_or(Placements::NONE, Placements::from));
            may_pop = Placements::ALL;
        }
        if depth == 0 {
            // The starting field may pop by itself.
            may_pop = Placements::ALL;
        } else if steps_left == 1 && game.quiet_verdict(Some(self.prospects.goal())) != Verdict::Solved {
            untried = untried.among(may_pop);
        }
        if self.remembers(depth + 1) {
            let children = untried.filter_map(|placement| game.landed(self.line[depth].placed(placement)));
            self.dead_ends.prefetch(children.map(|child| self.key(&child, depth + 1)));
        }
        self.stack.push(Node { game, untried, may_pop, budget, found_before: self.found });
    }

    #[inline(always)]
    fn retreat(&mut self) {
        let Some(node) = self.stack.pop() else { return };
        let depth = self.stack.len();
        if self.remembers(depth) && node.found_before == self.found {
            self.dead_ends.insert(self.key(&node.game, depth));
        }
    }

    #[inline(always)]
    fn key(&self, game: &Game, depth: usize) -> Key {
        Key::new(game, depth, self.length)
    }

    /// Whether dead ends are recorded at this depth. Below an earlier position, other parts search some of the lines,
    /// and the last step is quicker to search than to look up.
    fn remembers(&self, depth: usize) -> bool {
        depth >= self.dealt_steps && depth + 1 < self.length
    }

    fn owns_line(&self, length: usize) -> bool {
        let dealt = &self.line[self.scope.kept_steps.min(length)..length.min(self.dealt_steps)];
        let number = dealt.iter().fold(0, |number, step| match step {
            Step::Pair(_, Some(placement)) => number * 29 + 6 * placement.child() as u64 + placement.column() as u64,
            _ => number,
        });
        number % self.scope.parts == self.scope.part
    }
}
