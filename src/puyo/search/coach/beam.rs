//! A beam search down one queue: after each step, only the most promising fields are played on.

use super::aim::{Aim, Fired};
use super::form::Passage;
use super::judge::Judge;
use super::weights::{BROKEN_FORM, SPLIT, Weights};
use crate::puyo::game::chain::link_score;
use crate::puyo::game::pair::{Placement, Placements};
use crate::puyo::game::position::Step;
use crate::puyo::game::turn::{Game, Verdict};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::search::hash_of;

/// The latest 25 placements of a line of play, five bits each.
#[derive(Clone, Copy, Default)]
pub struct Line(u128);

#[derive(Clone, Copy)]
pub struct Node {
    pub field: Field,
    pub line: Line,
    /// The first moves that lead here.
    pub firsts: Placements,
    /// The sum of the weights for the splits, the small chains and the unfinished form along the line.
    cost: i32,
    pub promise: i32,
    pub form: Building,
    pub spent: Spent,
}

/// What a line has fired, and what has slowed it. Only a match cares.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub points: u32,
    pub links: u8,
    pub splits: u8,
    pub has_just_fired: bool,
}

/// How the form is coming on. With no form, none of it is missing.
#[derive(Clone, Copy, Default)]
pub struct Building {
    pub placed: u8,
    pub missing: u8,
    pub is_broken: bool,
    /// How many moves of the line left the form unfinished.
    pub unbuilt_moves: u8,
}

pub struct Beam<'a> {
    aim: Aim<'a>,
    judge: Judge,
    children: Vec<Node>,
    /// A hash table of 1 + an index into `children`, through which equal fields are merged.
    seen: Vec<u32>,
    ranks: Vec<i64>,
    /// How many fields have been judged, for the signature.
    pub judged: usize,
}

impl Line {
    fn then(self, placement: Placement) -> Self {
        Self(self.0 << 5 | placement.index() as u128)
    }

    /// Gives these steps the line's placements. The last of them must be the line's last.
    pub fn placing(self, steps: &[Step]) -> Vec<Step> {
        let placed = |(step, back): (&Step, usize)| step.placed(Placement::from_index((self.0 >> (5 * back)) as usize));
        steps.iter().zip((0..steps.len()).rev()).map(placed).collect()
    }
}

impl Building {
    fn stands(self) -> bool {
        self.missing == 0 && !self.is_broken
    }

    /// The progress after a move that left this field.
    fn on(self, field: &Field, aim: Aim) -> Self {
        let Some(shapes) = aim.form else { return self };
        let now = match shapes.nearest(field) {
            Some(fit) => {
                Self { placed: fit.placed() as u8, missing: fit.missing.count() as u8, is_broken: false, ..self }
            }
            None => Self { is_broken: true, ..self },
        };
        Self { unbuilt_moves: self.unbuilt_moves + u8::from(!now.stands()), ..now }
    }
}

impl<'a> Beam<'a> {
    pub fn new(weights: Weights, colors: &[Color], aim: Aim<'a>) -> Self {
        let judge = Judge::new(weights, colors, aim);
        Self { aim, judge, children: Vec::new(), seen: Vec::new(), ranks: Vec::new(), judged: 0 }
    }

    pub fn start(&self, field: Field) -> Vec<Node> {
        let form = Building { unbuilt_moves: 0, ..Building::default().on(&field, self.aim) };
        vec![Node {
            field,
            line: Line::default(),
            firsts: Placements::NONE,
            cost: 0,
            promise: 0,
            form,
            spent: Spent::default(),
        }]
    }

    /// Replaces `nodes` with the best `width` that follow from them. Each move that fires a chain or adds to the form goes
    /// to `on_gain`.
    #[inline(never)]
    pub fn step(&mut self, nodes: &mut Vec<Node>, step: Step, width: usize, on_gain: &mut dyn FnMut(&Node, Fired)) {
        self.children.clear();
        self.seen.clear();
        self.seen.resize((nodes.len() * 64).next_power_of_two(), 0);
        let (aim, route, weights) = (self.aim, self.aim.route(), self.judge.weights);
        for node in nodes.iter() {
            let placements = step.choices(&node.field);
            let (mut may_pop, splits) = match step {
                Step::Pair(pair, _) => (Placements::popping(&node.field, pair), Placements::splitting(&node.field)),
                Step::Nuisance(_) => (Placements::NONE, Placements::NONE),
            };
            let (is_start, stood) = (node.firsts.len() == 0, node.form.stands());
            // The starting field may pop by itself.
            may_pop = if is_start { Placements::ALL } else { may_pop };
            // If no field is kept and the form is complete, only a placement that pops can gain anything.
            for placement in if width == 0 && stood { placements.among(may_pop) } else { placements } {
                let Some(mut game) = Game::at(node.field).landed(step.placed(placement)) else { continue };
                let (mut fired, mut passage, mut popped) = (Fired::default(), Passage::default(), 0);
                let verdict = if may_pop.contains(placement) {
                    game.fire(None, |before, pop| {
                        fired.links += 1;
                        fired.points += link_score(fired.links, before, pop);
                        passage.follow(&route, pop.colored);
                        popped += pop.colored.count() as i32;
                    })
                } else {
                    game.quiet_verdict(None)
                };
                if verdict != Verdict::Unsolved {
                    continue;
                }
                let is_split = splits.contains(placement);
                let cost = node.cost + popped * weights.popped + i32::from(is_split) * SPLIT;
                let spent = Spent {
                    points: node.spent.points + fired.points,
                    links: node.spent.links + fired.links as u8,
                    splits: node.spent.splits + u8::from(is_split),
                    has_just_fired: fired.links > 0,
                };
                let (line, firsts) = (node.line.then(placement), if is_start { placement.into() } else { node.firsts });
                let mut child = Node { field: game.field, line, firsts, cost, promise: cost, form: node.form, spent };
                if fired.links > 0 {
                    fired.is_through_form = stood && passage.is_through;
                    on_gain(&child, fired);
                    if aim.ends_line(fired) && !is_start {
                        continue;
                    }
                }
                if !stood || fired.links > 0 {
                    self.follow_form(&mut child);
                    if child.form.placed > node.form.placed {
                        on_gain(&child, Fired::default());
                    }
                }
                if width > 0 {
                    self.add(child, is_start);
                }
            }
        }
        self.judged += self.children.len();
        self.keep_best(nodes, width);
    }

    fn follow_form(&self, child: &mut Node) {
        child.form = child.form.on(&child.field, self.aim);
        let (missing, weights) = (i32::from(child.form.missing), &self.judge.weights);
        child.cost += missing * weights.form_delay;
        child.promise = child.cost + missing * weights.form_missing + i32::from(child.form.is_broken) * BROKEN_FORM;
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
