//! What each first move can lead to, in each of several futures.

use super::aim::{Aim, worth_of_form};
use super::beam::{Beam, Building, Line, Node};
use super::futures::Futures;
use super::reroute::rerouted;
use super::weights::{LARGEST, TIDY};
use crate::puyo::game::pair::{Placement, Placements};
use crate::puyo::game::position::Step;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::CELLS;
use crate::puyo::search::hash_of;

/// The pair in hand, and the two that NEXT shows.
pub const STEPS_IN_SIGHT: usize = 3;
/// The least and the most steps to look ahead. The most does not fill an empty field, but more depth would gain less
/// than more width.
const DEPTHS: [usize; 2] = [6, 13];
const IMAGINED_STEPS: usize = 150;
/// The beam's width at effort 1: when aiming at links or a form, and when aiming at points alone.
const WIDTHS_AT_LEAST_EFFORT: [usize; 2] = [20, 30];
/// With fewer puyo than this, half the width does as well.
const OPENING_PUYO: usize = 20;
const CROWDED_PUYO: u32 = 60;
/// On a crowded field, a move loses this much for each future in which it cannot survive. Otherwise dying while waiting
/// for the trigger's color would be no worse than firing nothing.
const DEATH: f64 = 2.0;

/// A position to think about. Its queue starts with a pair.
pub struct Question<'a> {
    pub field: Field,
    pub known: &'a [Step],
    pub colors: &'a [Color],
    pub aim: Aim<'a>,
    pub effort: Effort,
    /// No pair follows the known ones.
    pub is_last: bool,
    /// Another one imagines other futures.
    pub seed: u64,
}

/// One first move's prospects.
pub struct Outlook {
    pub first: Placement,
    /// The worth of the best line that it leads to, on average over the futures.
    pub worth: f64,
    /// It leads to the aim with the steps in sight.
    pub sets_up_fire: bool,
    /// How its field looks after the known steps; `i32::MIN` if it cannot survive them.
    pub promise: i32,
    /// The best line that starts with this move, in any of the futures.
    pub plan: Vec<Step>,
    plan_worth: f64,
    /// A line that it was merged into, which starts with another move.
    borrowed: Vec<Step>,
}

/// How much a search may spend.
#[derive(Clone, Copy)]
pub struct Effort {
    pub width: usize,
    /// The fields kept after the second step.
    pub fan: usize,
    /// The imagined steps of all futures together.
    pub imagined_steps: usize,
    /// The most steps to look ahead.
    pub depth: usize,
}

/// How that is spent on one field.
struct Budget {
    futures: usize,
    width: usize,
    depth: usize,
}

impl Effort {
    /// The coach's effort 1, 2 or 3.
    pub fn numbered(effort: u32, aim: Aim) -> Self {
        let width = WIDTHS_AT_LEAST_EFFORT[usize::from(aim.wants_largest())] << (2 * (effort - 1));
        Self { width, fan: usize::MAX, imagined_steps: IMAGINED_STEPS, depth: DEPTHS[1] }
    }
}

impl Outlook {
    /// If all its lines were merged into others, it takes its plan from one of those.
    pub fn with_own_plan(self, field: Field) -> Self {
        let has_none = self.plan.len() == 1 && !self.borrowed.is_empty();
        let plan = has_none.then(|| rerouted(field, self.plan[0], &self.borrowed)).flatten();
        Self { plan: plan.unwrap_or(self.plan), ..self }
    }
}

impl Question<'_> {
    fn is_crowded(&self) -> bool {
        self.field.occupied().count() >= CROWDED_PUYO
    }

    /// A fuller field needs fewer steps to its end, and what is saved goes to more futures: luck matters most there.
    fn budget(&self) -> Budget {
        let puyo = self.field.occupied().count() as usize;
        let depth = ((CELLS - puyo) / 2 + 2).max(DEPTHS[0]).min(self.effort.depth);
        let width = self.effort.width >> u32::from(puyo < OPENING_PUYO);
        let futures = self.effort.imagined_steps / depth.saturating_sub(2).max(1);
        Budget { futures, width, depth: if self.is_last { depth.min(self.known.len()) } else { depth } }
    }
}

/// An outlook for each first move that can be reached and survived, best first.
pub fn ranked(question: &Question) -> Vec<Outlook> {
    let (mut outlooks, _) = search(question);
    outlooks.sort_by(|one, other| other.worth.total_cmp(&one.worth).then(other.promise.cmp(&one.promise)));
    outlooks
}

/// The outlooks, and how many fields were judged for them.
///
/// All first moves share one beam, so the search spends little on the poor ones.
pub fn search(question: &Question) -> (Vec<Outlook>, usize) {
    let budget = question.budget();
    let mut beam = Beam::new(if question.aim.wants_largest() { LARGEST } else { TIDY }, question.colors, question.aim);
    let known = &question.known[..question.known.len().min(budget.depth)];
    let (meeting_aim, fired) = (Placements::NONE, Placements::NONE);
    let mut search = Search { question, meeting_aim, fired, best: [(0.0, Line::default(), 0); 32] };
    let mut nodes = beam.start(question.field);
    search.step(&mut beam, &mut nodes, known, 1, usize::MAX);
    let outlook = |first| Outlook {
        first,
        worth: 0.0,
        sets_up_fire: false,
        promise: i32::MIN,
        plan: vec![known[0].placed(first)],
        plan_worth: 0.0,
        borrowed: Vec::new(),
    };
    let mut outlooks: Vec<_> = nodes.iter().flat_map(|node| node.firsts).map(outlook).collect();

    for length in 2..=known.len() {
        let width = if length == 2 { question.effort.fan } else { budget.width * budget.futures };
        search.step(&mut beam, &mut nodes, known, length, width);
    }
    for outlook in &mut outlooks {
        let own = nodes.iter().filter(|node| node.firsts.contains(outlook.first));
        outlook.sets_up_fire = search.meeting_aim.contains(outlook.first);
        outlook.promise = own.map(|node| node.promise).max().unwrap_or(i32::MIN);
    }
    let keep = 2 * budget.width;
    if nodes.len() > keep {
        let mut promises: Vec<_> = nodes.iter().map(|node| -i64::from(node.promise)).collect();
        let worst = *promises.select_nth_unstable(keep - 1).1;
        nodes.retain(|node| -i64::from(node.promise) <= worst);
    }

    let seed = hash_of(question.field.bits()) as u64 ^ question.seed;
    let (mut futures, sure) = (Futures::new(question.colors, seed, question.is_crowded()), (search.best, search.fired));
    let count = if known.len() < budget.depth { budget.futures } else { 1 };
    for _ in 0..count {
        let (mut nodes, steps) = (nodes.clone(), [known, &futures.deal(budget.depth - known.len())].concat());
        (search.best, search.fired) = sure;
        for length in known.len() + 1..=steps.len() {
            // After the last step the fields matter only where they show who is still alive.
            let width = if length < steps.len() || question.is_crowded() { budget.width } else { 0 };
            search.step(&mut beam, &mut nodes, &steps, length, width);
        }
        let alive = nodes.iter().fold(search.fired, |alive, node| alive.or(node.firsts));
        for outlook in &mut outlooks {
            let (worth, line, length) = search.best[outlook.first.index()];
            let dies = question.is_crowded() && !alive.contains(outlook.first);
            outlook.worth += (worth - if dies { DEATH } else { 0.0 }) / count as f64;
            if worth > outlook.plan_worth {
                let plan = line.placing(&steps[..length]);
                // A line that was merged into another starts with that one's move.
                if plan[0] == outlook.plan[0] {
                    (outlook.plan, outlook.plan_worth) = (plan, worth);
                } else if outlook.borrowed.is_empty() {
                    outlook.borrowed = plan;
                }
            }
        }
    }
    (outlooks, beam.judged)
}

struct Search<'a> {
    question: &'a Question<'a>,
    /// The first moves that lead to the aim with the steps in sight.
    meeting_aim: Placements,
    /// The first moves with a line that ended by firing its chain.
    fired: Placements,
    /// For each first move, its best so far: the worth, the line, and the line's length.
    best: [(f64, Line, usize); 32],
}

impl Search<'_> {
    /// Plays the step that brings the lines to this length.
    fn step(&mut self, beam: &mut Beam, nodes: &mut Vec<Node>, steps: &[Step], length: usize, width: usize) {
        beam.step(nodes, steps[length - 1], width, &mut |node, fired| {
            let (Building { placed, missing, unbuilt_moves, .. }, question) = (node.form, self.question);
            let worth = match fired.links {
                // When the pairs run out, only a chain counts.
                0 if question.is_last => return,
                0 => worth_of_form(f64::from(placed) / f64::from(placed + missing), unbuilt_moves.into()),
                _ => question.aim.worth_of_chain(fired, length - 1, unbuilt_moves.into(), question.is_crowded()),
            };
            if length <= question.known.len().min(STEPS_IN_SIGHT) && question.aim.is_met_by(fired) {
                self.meeting_aim = self.meeting_aim.or(node.firsts);
            }
            if question.aim.ends_line(fired) {
                self.fired = self.fired.or(node.firsts);
            }
            for first in node.firsts {
                let best = &mut self.best[first.index()];
                *best = if worth > best.0 { (worth, node.line, length) } else { *best };
            }
        });
    }
}
