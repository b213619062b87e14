//! The lines of play that are open, each judged by the evaluation where it ends.
//!
//! With nothing coming, a line ends after one pair, or with an attack that the pairs in sight allow. Under attack, it
//! ends when it has offset everything or when the nuisance falls. If that lies beyond the known pairs, it runs on
//! through imagined futures, as the coach's lines do. So nothing here says when to fire, counter, harass or take a hit.

use super::evaluation::Evaluation;
use super::features::{Ending, Features, Scene};
use super::style::Style;
use super::view::{HORIZON, View};
use crate::puyo::game::clock::{FALL_TICKS, LINK_TICKS, MOST_AT_ONCE, SPLIT_TICKS, fall_of, is_topped_out, landed};
use crate::puyo::game::pair::Placements;
use crate::puyo::game::position::Step;
use crate::puyo::game::score::POINTS_A_NUISANCE;
use crate::puyo::search::coach::beam::{Beam, Node};
use crate::puyo::search::coach::futures::Futures;
use crate::puyo::search::coach::outlook::STEPS_IN_SIGHT;
use crate::puyo::search::hash_of;

/// A chain that sends less than this is no attack.
const LEAST_ATTACK: u32 = 4;
const MOST_FUTURES: usize = 20;
/// A first move that has dropped out of the beam is seldom hopeless. It keeps this share of the best chance.
const DROPPED_OUT: f32 = 0.7;
/// An imagined line is chosen with its whole future in view, which flatters it by about this share for each pair.
const FLATTERY: f32 = 0.003;
/// Two opposite guesses at the columns in which part of a row falls.
const COLUMN_GUESSES: [[usize; 5]; 2] = [[2, 0, 4, 1, 3], [5, 3, 1, 4, 0]];

/// The end of the best line of some kind.
#[derive(Clone, Copy, Default)]
pub struct Prospect {
    /// The chance of winning from there.
    pub chance: f32,
    /// How many pairs the line has.
    pub length: usize,
    /// Only training needs these.
    pub features: Option<Features>,
}

/// For each first move, by its index.
#[derive(Clone)]
pub struct Prospects {
    /// Lines that end by attacking, or by offsetting all that is coming.
    pub firing: [Prospect; 32],
    /// The other lines.
    pub building: [Prospect; 32],
}

pub struct Lines<'a> {
    pub view: &'a View,
    pub scene: &'a Scene<'a>,
    pub style: &'a Style,
    pub evaluation: &'a Evaluation,
}

impl Prospect {
    fn improve(&mut self, other: &Self) {
        if other.chance > self.chance {
            *self = *other;
        }
    }
}

impl Lines<'_> {
    pub fn search(&self, beam: &mut Beam) -> Prospects {
        let (own, effort) = (&self.view.own, self.style.effort);
        let depth = self.view.pairs_left().map_or(STEPS_IN_SIGHT.min(own.known.len()), |left| left.min(HORIZON));
        let known = &own.known[..own.known.len().min(depth)];
        let mut sure = Prospects { firing: [Prospect::default(); 32], building: [Prospect::default(); 32] };
        let mut nodes = beam.start(own.field);
        for (length, &step) in (1..).zip(known) {
            let width = match length {
                _ if own.waiting == 0 && length == depth && length > 1 => 0,
                1 | 2 => usize::MAX,
                _ if length == known.len() => 2 * effort.width,
                _ => 4 * effort.width,
            };
            self.step(beam, &mut nodes, (length, step), width, &mut sure);
        }
        if known.len() == depth {
            return sure;
        }

        let count = (effort.imagined_steps / (depth - known.len())).clamp(1, MOST_FUTURES);
        let mut futures = Futures::new(&self.view.colors, hash_of(own.field.bits()) as u64 ^ self.view.seed, true);
        let (mut hopes, firsts) = ([0.0; 32], nodes.iter().fold(Placements::NONE, |all, node| all.or(node.firsts)));
        for _ in 0..count {
            let (mut nodes, mut found) = (nodes.clone(), sure.clone());
            found.firing = [Prospect::default(); 32];
            for step in (known.len() + 1..).zip(futures.deal(depth - known.len())) {
                self.step(beam, &mut nodes, step, effort.width * 2 / 3, &mut found);
            }
            let best_of = |first: usize| found.firing[first].chance.max(found.building[first].chance);
            let least = DROPPED_OUT * (0..32).map(best_of).fold(0.0, f32::max);
            for (first, hope) in hopes.iter_mut().enumerate() {
                *hope += best_of(first).max(least).max(sure.firing[first].chance) / count as f32;
            }
        }
        for first in firsts {
            sure.building[first.index()] = Prospect { chance: hopes[first.index()], length: depth, features: None };
        }
        sure
    }

    /// Plays the pair that brings the lines to this length, and judges those that end with it.
    fn step(&self, beam: &mut Beam, nodes: &mut Vec<Node>, at: (usize, Step), width: usize, best: &mut Prospects) {
        let ((length, step), view) = (at, self.view);
        let mut offer = |node: &Node, links: u32, is_firing: bool| {
            let prospect = self.judge(node, length, links);
            let kind = if is_firing { &mut best.firing } else { &mut best.building };
            node.firsts.for_each(|first| kind[first.index()].improve(&prospect));
        };
        let is_over = |node: &Node| match view.own.waiting {
            0 => self.made(node) >= LEAST_ATTACK || (node.spent.links > 0 && node.field.occupied().is_empty()),
            waiting => self.made(node) >= waiting,
        };
        let is_hit = |node: &Node| {
            view.own.waiting > 0 && (view.confirmed > 0 || self.ticks(node, length) >= view.due || length == HORIZON)
        };
        let ends = |node: &Node| is_hit(node) || (view.own.waiting == 0 && length == 1);
        beam.step(nodes, step, width, &mut |node, fired| {
            if is_over(node) {
                offer(node, fired.links, true);
            }
            if (is_hit(node) && !is_over(node)) || (view.own.waiting == 0 && length == 1) {
                offer(node, fired.links, false);
            }
        });
        nodes.iter().filter(|node| !node.spent.has_just_fired && ends(node)).for_each(|node| offer(node, 0, false));
        nodes.retain(|node| !is_over(node) && !is_hit(node));
    }

    /// The nuisance that a line makes.
    fn made(&self, node: &Node) -> u32 {
        if node.spent.links == 0 { 0 } else { (self.view.own.points_in_hand + node.spent.points) / POINTS_A_NUISANCE }
    }

    /// The ticks that a line takes, to the end of its last chain.
    fn ticks(&self, node: &Node, length: usize) -> u32 {
        let spent = node.spent;
        self.view.own.pace * length as u32 + SPLIT_TICKS * u32::from(spent.splits) + LINK_TICKS * u32::from(spent.links)
    }

    fn judge(&self, node: &Node, length: usize, links: u32) -> Prospect {
        let (View { own, due, confirmed, .. }, made, ticks) = (self.view, self.made(node), self.ticks(node, length));
        let waiting = own.waiting.saturating_sub(made);
        let falling = waiting.min(MOST_AT_ONCE).min(if ticks < *due && *confirmed > 0 { *confirmed } else { waiting });
        let has_bonus = match node.spent.links {
            0 => own.points_in_hand >= POINTS_A_NUISANCE,
            _ => node.field.occupied().is_empty(),
        };
        let ending = Ending {
            field: node.field,
            ready: ticks + if falling > 0 { FALL_TICKS } else { 0 },
            known: own.known.get(length..).unwrap_or_default(),
            has_bonus,
            links,
            sent: made.saturating_sub(own.waiting),
            waiting: waiting - falling,
        };
        let guesses = &COLUMN_GUESSES[..if falling % 6 == 0 { 1 } else { 2 }];
        let mut prospect = Prospect { chance: f32::MIN_POSITIVE, length, features: None };
        for guess in guesses {
            let field = landed(node.field, fall_of(falling, guess.iter().copied()));
            if !is_topped_out(field) {
                let features = prospect.features.insert(self.scene.features(&Ending { field, ..ending }));
                prospect.chance += self.evaluation.chance(features) / guesses.len() as f32;
            }
        }
        prospect.chance *= 1.0 - FLATTERY * length.saturating_sub(own.known.len()) as f32;
        prospect
    }
}
