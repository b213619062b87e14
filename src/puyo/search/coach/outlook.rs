//! What each first move can lead to, in each of several futures.

use super::beam::{Beam, Line, Node};
use super::futures::Futures;
use super::judge::Judge;
use super::weights::TUNED;
use super::worth::worth;
use crate::puyo::game::pair::{Placement, Placements};
use crate::puyo::game::position::Step;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::CELLS;
use crate::puyo::search::hash_of;

/// In steps. The deepest search does not reach the end of an empty field, but more depth gains less than more width.
const DEPTHS: [usize; 2] = [6, 13];
/// The imagined steps of all futures together.
const IMAGINED_STEPS: usize = 150;
const WIDTH_AT_LEAST_EFFORT: usize = 30;
/// With fewer puyo than this, half the width does as well.
const OPENING_PUYO: usize = 20;
const CROWDED_PUYO: u32 = 60;

/// A position to think about. Its queue starts with a pair.
pub struct Question<'a> {
    pub field: Field,
    pub known: &'a [Step],
    pub colors: &'a [Color],
    pub target: u32,
}

/// One first move's prospects.
#[derive(Clone)]
pub struct Outlook {
    pub first: Placement,
    /// The best chain that it led to in each future.
    pub worths: Vec<f64>,
    /// How its field looks after the known steps; `i32::MIN` if it cannot survive them.
    pub promise: i32,
    /// The line to the best of those chains, and that chain's worth.
    pub plan: (Vec<Step>, f64),
}

/// How much to search.
pub struct Reach {
    pub futures: usize,
    pub width: usize,
    pub depth: usize,
    pub seed: u64,
}

impl Question<'_> {
    fn is_crowded(&self) -> bool {
        self.field.occupied().count() >= CROWDED_PUYO
    }
}

impl Reach {
    /// A fuller field needs fewer steps to its end, and what is saved goes to more futures: luck matters most there.
    pub fn new(field: &Field, effort: u32) -> Self {
        let puyo = field.occupied().count() as usize;
        let depth = ((CELLS - puyo) / 2 + 2).clamp(DEPTHS[0], DEPTHS[1]);
        let width = WIDTH_AT_LEAST_EFFORT << (2 * (effort - 1)) >> u32::from(puyo < OPENING_PUYO);
        let futures = IMAGINED_STEPS / (depth - 2);
        Self { futures, width, depth, seed: hash_of(field.bits()) as u64 }
    }
}

impl Outlook {
    pub fn mean(&self) -> f64 {
        self.worths.iter().sum::<f64>() / self.worths.len() as f64
    }
}

/// Every first move's outlook, best first.
pub fn ranked(question: &Question, reach: &Reach) -> Vec<Outlook> {
    let mut ranked = Vec::<Outlook>::new();
    let rank = |outlook: &Outlook| (outlook.mean(), outlook.promise);
    for outlook in outlooks(question, Placements::ALL, reach) {
        ranked.insert(ranked.partition_point(|other| rank(other) >= rank(&outlook)), outlook);
    }
    ranked
}

/// An outlook for each of `firsts` that can be reached and survived. They compete for the one beam.
pub fn outlooks(question: &Question, firsts: Placements, reach: &Reach) -> Vec<Outlook> {
    let mut beam = Beam::new(Judge::new(TUNED, question.colors));
    let known = &question.known[..question.known.len().min(reach.depth)];
    let mut search = Search { question, best: [(0.0, Line::default(), 0); 32] };
    let mut nodes = vec![Node::start(question.field)];
    search.step(&mut beam, &mut nodes, known, 1, usize::MAX);
    nodes.retain(|node| node.firsts.among(firsts).len() > 0);
    let outlook =
        |first| Outlook { first, worths: Vec::new(), promise: i32::MIN, plan: (vec![known[0].placed(first)], 0.0) };
    let mut outlooks: Vec<_> = nodes.iter().flat_map(|node| node.firsts).map(outlook).collect();

    for length in 2..=known.len() {
        search.step(
            &mut beam,
            &mut nodes,
            known,
            length,
            if length == 2 { usize::MAX } else { reach.width * reach.futures },
        );
    }
    for outlook in &mut outlooks {
        let own = nodes.iter().filter(|node| node.firsts.contains(outlook.first));
        outlook.promise = own.map(|node| node.promise).max().unwrap_or(i32::MIN);
    }
    let keep = 2 * reach.width;
    if nodes.len() > keep {
        let mut promises: Vec<_> = nodes.iter().map(|node| -i64::from(node.promise)).collect();
        let worst = *promises.select_nth_unstable(keep - 1).1;
        nodes.retain(|node| -i64::from(node.promise) <= worst);
    }

    let (mut futures, sure) = (Futures::new(question.colors, reach.seed, question.is_crowded()), search.best);
    for _ in 0..if known.len() < reach.depth { reach.futures } else { 1 } {
        let (mut nodes, steps) = (nodes.clone(), [known, &futures.deal(reach.depth - known.len())].concat());
        search.best = sure;
        for length in known.len() + 1..=steps.len() {
            search.step(&mut beam, &mut nodes, &steps, length, reach.width);
        }
        for outlook in &mut outlooks {
            let (worth, line, length) = search.best[outlook.first.index()];
            outlook.worths.push(worth);
            if worth > outlook.plan.1 {
                let plan = line.placing(&steps[..length]);
                // A line that was merged into another starts with that one's move.
                outlook.plan = if plan[0] == outlook.plan.0[0] { (plan, worth) } else { outlook.plan.clone() };
            }
        }
    }
    outlooks
}

struct Search<'a> {
    question: &'a Question<'a>,
    /// For each first move, its best chain so far: the worth, the line, and the line's length.
    best: [(f64, Line, usize); 32],
}

impl Search<'_> {
    /// Plays the step that brings the lines to this length.
    fn step(&mut self, beam: &mut Beam, nodes: &mut Vec<Node>, steps: &[Step], length: usize, width: usize) {
        beam.step(nodes, steps[length - 1], width, &mut |node, points| {
            let worth = worth(points, self.question.target, length - 1, self.question.is_crowded());
            for first in node.firsts {
                let best = &mut self.best[first.index()];
                *best = if worth > best.0 { (worth, node.line, length) } else { *best };
            }
        });
    }
}
