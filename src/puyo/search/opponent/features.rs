//! What the evaluation is told of a match, at the end of a line of play. Each number is scaled to about 1.

use super::forecast::Forecast;
use super::view::{Player, View};
use crate::puyo::game::chain::link_score;
use crate::puyo::game::clock::MOST_AT_ONCE;
use crate::puyo::game::pair::{Placements, SPAWN_COLUMN};
use crate::puyo::game::position::Step;
use crate::puyo::game::score::POINTS_A_NUISANCE;
use crate::puyo::game::turn::Game;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{Mask, VISIBLE_ROWS, WIDTH};
use crate::puyo::search::coach::judge::groups;

const OF_A_FIELD: usize = 18;
const OF_THE_EXCHANGE: usize = 23;
pub const FEATURES: usize = 2 * OF_A_FIELD + OF_THE_EXCHANGE;
const MOST_ADDED: usize = 3;
/// With four colors, a puyo of a given one comes about this often.
const PAIRS_A_PUYO: usize = 2;

pub type Features = [f32; FEATURES];

/// Where a line of play leaves the side that plays it.
#[derive(Clone, Copy)]
pub struct Ending<'a> {
    pub field: Field,
    /// When it can place again, in ticks from now.
    pub ready: u32,
    pub known: &'a [Step],
    pub has_bonus: bool,
    /// The links of its last pair.
    pub links: u32,
    /// What it has sent beyond offsetting, and what still waits to fall on it.
    pub sent: u32,
    pub waiting: u32,
}

/// The part of the features that no line changes.
pub struct Scene<'a> {
    view: &'a View,
    forecast: Forecast,
    other: [f32; OF_A_FIELD],
}

/// A chain that a few puyo of one color, in one column, would fire.
#[derive(Clone, Copy, Default)]
struct Shot {
    nuisance: u32,
    links: u32,
    /// The pairs until those puyo have come.
    wait: usize,
    height: u32,
}

impl<'a> Scene<'a> {
    pub fn new(view: &'a View, forecast: Forecast) -> Self {
        let Player { field, known, points_in_hand, .. } = &view.other;
        let other = of_field(*field, known, *points_in_hand >= POINTS_A_NUISANCE, &view.colors);
        Self { view, forecast, other }
    }

    pub fn features(&self, end: &Ending) -> Features {
        let (View { own, other, due, colors, .. }, forecast) = (self.view, &self.forecast);
        let (sent, their_pairs) = (end.sent as f32, other.pairs_until(end.ready));
        let [_, small_answer, answer] = forecast.within(their_pairs);
        let [quick_soon, small_soon, soon] = forecast.within(their_pairs.min(2) + 1);
        let room = (WIDTH * VISIBLE_ROWS) as f32 - other.field.occupied().count() as f32;
        let on_them = sent + other.waiting as f32;
        let if_sent = |feature: f32| if end.sent > 0 { feature } else { 0.0 };
        let exchange = [
            // What is sent, and whether it could fill their field.
            size(sent),
            sent.min(6.0) / 6.0,
            on_them.min(MOST_AT_ONCE as f32) / 30.0,
            size(other.waiting as f32),
            ((on_them - room) / 20.0).clamp(-1.0, 1.0) + 1.0,
            // How they can answer it.
            if_sent(size(answer) - size(sent)),
            if_sent(((small_answer - sent) / 15.0).clamp(-1.5, 1.5)),
            if_sent(((answer - sent) / 30.0).clamp(-2.0, 2.0)),
            // What they threaten.
            size(quick_soon) * 2.0,
            size(small_soon),
            size(soon),
            size(forecast.within(their_pairs + 4)[2]),
            size(forecast.within(their_pairs + 12)[2]),
            // What is still to fall here.
            size(end.waiting as f32),
            end.waiting.min(MOST_AT_ONCE) as f32 / 30.0,
            if end.waiting > 0 { pairs(due.saturating_sub(end.ready), own.pace) } else { 0.0 },
            // Who has time to build.
            pairs(end.ready.saturating_sub(other.ready), other.pace),
            pairs(other.ready.saturating_sub(end.ready), own.pace),
            end.links as f32 / 10.0,
            end.links.min(3) as f32 / 3.0,
            // How near column 3 would come to the top, there and here.
            danger(other.field, on_them),
            danger(end.field, (end.waiting as f32).max(quick_soon)),
            if_sent(size(forecast.within(their_pairs + 1)[2]) - size(answer)),
        ];
        let mut features = [0.0; FEATURES];
        features[..OF_A_FIELD].copy_from_slice(&of_field(end.field, end.known, end.has_bonus, colors));
        features[OF_A_FIELD..2 * OF_A_FIELD].copy_from_slice(&self.other);
        features[2 * OF_A_FIELD..].copy_from_slice(&exchange);
        features
    }
}

/// Nuisance runs from 1 to thousands, and its first rows matter most.
fn size(nuisance: f32) -> f32 {
    nuisance.sqrt() / 15.0
}

fn danger(field: Field, nuisance: f32) -> f32 {
    let height = (field.occupied() & Mask::COLUMNS[SPAWN_COLUMN]).count() as f32;
    ((height + nuisance / WIDTH as f32 - 8.0) / 4.0).clamp(0.0, 1.25)
}

fn pairs(ticks: u32, pace: u32) -> f32 {
    (ticks as f32 / pace as f32).min(30.0) / 10.0
}

fn of_field(field: Field, known: &[Step], has_bonus: bool, colors: &[Color]) -> [f32; OF_A_FIELD] {
    let (mut main, mut soon, mut quick, mut small) = (Shot::default(), 0, 0, 0);
    for_each_shot(field, known, colors, |shot| {
        main = if shot.nuisance > main.nuisance { shot } else { main };
        soon = soon.max(if shot.wait <= 2 { shot.nuisance } else { 0 });
        quick = quick.max(if shot.wait <= 3 && shot.links <= 2 { shot.nuisance } else { 0 });
        small = small.max(if shot.wait <= 3 && shot.links <= 4 { shot.nuisance } else { 0 });
    });
    let heights = field.occupied().0.to_array().map(|column| column.count_ones() as f32);
    let above = |column: usize, row: f32| (heights[column] - row).max(0.0);
    let rises: f32 = heights[..WIDTH].windows(2).map(|two| (two[0] - two[1]).abs()).sum();
    let open = field.colored() & (Mask::VISIBLE - field.occupied()).sides().any();
    let on_nuisance = field.colored() & field.garbage().and_above();
    let [twos, threes, _] = groups(&field);
    [
        field.colored().count() as f32 / 40.0,
        field.garbage().count() as f32 / 20.0,
        (field.occupied().count() as f32 - 54.0).max(0.0) / 12.0,
        above(SPAWN_COLUMN, 7.0) / 3.0,
        (above(SPAWN_COLUMN - 1, 9.0) + above(SPAWN_COLUMN + 1, 9.0)) / 4.0,
        rises / 10.0,
        open.count() as f32 / 10.0,
        on_nuisance.count() as f32 / 15.0,
        twos as f32 / 8.0,
        threes as f32 / 6.0,
        f32::from(has_bonus),
        main.links as f32 / 8.0,
        size(main.nuisance as f32),
        main.wait as f32 / 5.0,
        main.height as f32 / 8.0,
        size(soon as f32),
        size(quick as f32) * 2.0,
        size(small as f32),
    ]
}

fn for_each_shot(field: Field, known: &[Step], colors: &[Color], mut take: impl FnMut(Shot)) {
    let open = Placements::reachable(&field).upright_columns();
    for &color in colors {
        let near = (field.all_of(color) & Mask::VISIBLE).sides().any() - field.occupied();
        for column in (0..WIDTH).filter(|column| (open & near.columns()) >> column & 1 == 1) {
            let mut game = Game::at(field);
            let Some(added) = (1..=MOST_ADDED).find(|_| {
                game.field = game.field.with_dropped(column, color);
                !game.field.popping().is_empty()
            }) else {
                continue;
            };
            let (mut links, mut points) = (0, 0);
            game.fire(None, |before, pop| {
                links += 1;
                points += link_score(links, before, pop);
            });
            let height = (field.occupied() & Mask::COLUMNS[column]).count();
            take(Shot { nuisance: points / POINTS_A_NUISANCE, links, wait: wait_for(added, color, known), height });
        }
    }
}

/// The pairs that it takes to get this many puyo of a color.
fn wait_for(mut count: usize, color: Color, known: &[Step]) -> usize {
    let known = &known[..known.len().min(PAIRS_A_PUYO * MOST_ADDED)];
    for (number, step) in (1..).zip(known) {
        if let Step::Pair(pair, _) = step {
            count = count.saturating_sub(pair.iter().filter(|&&half| half == color).count());
        }
        if count == 0 {
            return number;
        }
    }
    known.len() + PAIRS_A_PUYO * count
}
