//! How promising a field looks: its shape, and the best chain that a few more puyo would fire.

use std::hint::black_box;

use super::aim::Aim;
use super::form::{Passage, Route};
use super::weights::{NUISANCE, TAIL_LINK, Weights};
use crate::puyo::game::pair::{Placements, SPAWN_COLUMN};
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{CELLS, Mask, Sides, VISIBLE_ROWS, WIDTH};

/// How many trial chains are played together. That many fit the first-level cache.
const WAVE: usize = 256;
const MOST_TRIALS_A_FIELD: usize = WIDTH * Color::ALL.len();
/// The best height of each column above the mean, in sixths of a row. A chain turns back on the higher left.
const SLOPE: [i32; WIDTH] = [6, 6, 6, -6, -6, -6];

type Heights = [i32; WIDTH];

/// Judges many fields together, since their trial chains run several times faster as a batch.
pub struct Judge {
    pub weights: Weights,
    colors: Vec<Color>,
    most_links: i32,
    route: Route,
    /// For each field so far, the worth of its shape and of its best trial.
    worths: Vec<[i32; 2]>,
    waiting: usize,
    fields: Box<[Field; WAVE]>,
    /// For each of `fields`, its index in `worths`, and the worth of its trigger and of its links after the form.
    trials: Box<[(u32, i32); WAVE]>,
}

impl Judge {
    pub fn new(weights: Weights, colors: &[Color], aim: Aim) -> Self {
        let (fields, trials) = (Box::new([Field::default(); WAVE]), Box::new([(0, 0); WAVE]));
        let (most_links, route) = (aim.size.most_links().min(CELLS as u32) as i32, aim.route());
        Self { weights, colors: colors.to_vec(), most_links, route, worths: Vec::new(), waiting: 0, fields, trials }
    }

    /// Takes a settled field in which nothing pops.
    #[inline(never)]
    pub fn add(&mut self, field: &Field) {
        if self.waiting + MOST_TRIALS_A_FIELD > WAVE {
            self.play_trials();
        }
        let (weights, lanes) = (&self.weights, field.occupied().0.to_array());
        let mut heights = [0; WIDTH];
        for (height, lane) in heights.iter_mut().zip(lanes) {
            *height = lane.count_ones() as i32;
        }
        let (owner, places) = (self.worths.len() as u32, trigger_places(&heights, weights));
        self.worths.push([grouping(field, weights) + outline(&heights, weights), 0]);

        let first = field.surface() & Mask::VISIBLE;
        let (second, third) = (first.up() & Mask::VISIBLE, first.up().up() & Mask::VISIBLE);
        let open = Placements::reachable(field).upright_columns();
        for &color in &self.colors {
            let puyo = field.all_of(color) & Mask::VISIBLE;
            let with_one = (puyo.completing() & first).columns();
            let with_two = Placements::popping_alike(first, puyo).upright_columns() & second.columns();
            let with_three = (puyo.sides().any() & (first | second | third)).columns() & third.columns();
            let stacks =
                [(first, 0), (first | second, weights.two_added), (first | second | third, weights.three_added)];
            let mut columns = (with_one | with_two | with_three) & open;
            while columns != 0 {
                let column = columns.trailing_zeros() as usize % WIDTH;
                let (stack, cost) = stacks[((!with_one >> column & 1) * (1 + (!with_two >> column & 1))) as usize];
                self.fields[self.waiting % WAVE] = field.with(stack & Mask::COLUMNS[column], color);
                self.trials[self.waiting % WAVE] = (owner, places[column] + cost);
                self.waiting += 1;
                columns &= columns - 1;
            }
        }
    }

    /// The worth of each field that was added, in order.
    pub fn finish(&mut self) -> impl Iterator<Item = i32> {
        self.play_trials();
        self.worths.drain(..).map(|[shape, chain]| shape + chain)
    }

    fn play_trials(&mut self) {
        if self.route.foot.is_empty() { self.play_wave::<false>() } else { self.play_wave::<true>() }
    }

    /// Plays a link of every trial at a time. One ends when nothing pops, or when nothing is left to fall.
    #[inline(never)]
    fn play_wave<const HAS_FORM: bool>(&mut self) {
        // Hidden from the optimizer, because V8 would rebuild a constant inside the loop.
        let (visible, weights, route) = (black_box(Mask::VISIBLE), &self.weights, self.route);
        let (fields, trials, mut live) = (&mut *self.fields, &mut *self.trials, std::mem::take(&mut self.waiting));
        let mut passages = [Passage::default(); WAVE];
        for links in 0.. {
            let (mut kept, counted) = (0, self.most_links.min(links));
            for index in 0..live.min(WAVE) {
                let (field, (owner, mut worth), mut passage) = (fields[index], trials[index], passages[index]);
                let popping = field.popping_within(visible);
                if links >= 2 && popping.is_empty() {
                    let link = if HAS_FORM && !passage.is_through { weights.link_elsewhere } else { weights.link };
                    let best = &mut self.worths[owner as usize][1];
                    *best = (*best).max(counted * link + worth + remains(&field, weights));
                }
                if HAS_FORM {
                    worth += i32::from(passage.is_through & !popping.is_empty()) * TAIL_LINK;
                    passage.follow(&route, popping);
                    passages[kept % WAVE] = passage;
                }
                let remains = field.pop(popping).remains;
                (fields[kept % WAVE], trials[kept % WAVE]) = (remains, (owner, worth));
                kept += usize::from(!popping.is_empty() & ((links > 0) | remains.has_floating()));
            }
            live = kept;
            if live == 0 {
                break;
            }
            fields[..live.min(WAVE)].iter_mut().for_each(|field| *field = field.settled());
        }
    }
}

/// Counts the groups of two, the groups of three, and the puyo that have their own color on top of them.
#[inline(always)]
pub fn groups(field: &Field) -> [i32; 3] {
    let (up, right) = (field.matching(Mask::down), field.matching(Mask::left));
    let threes = Sides([up, up.up(), right, right.right()]).two_or_more().count() as i32;
    let upright = up.count() as i32;
    [upright + right.count() as i32 - 2 * threes, threes, upright]
}

#[inline(always)]
fn remains(field: &Field, weights: &Weights) -> i32 {
    let [twos, threes, _] = groups(field);
    twos * weights.twos_left + threes * weights.threes_left + field.occupied().count() as i32 * weights.puyo_left
}

#[inline(always)]
fn grouping(field: &Field, weights: &Weights) -> i32 {
    let [twos, threes, upright] = groups(field);
    let (one_up, two_up) = (field.map(Mask::down), field.map(|plane| plane.down().down()));
    let count = |other: Field| (field.colored() - field.differences(&other)).count() as i32;
    twos * weights.twos
        + threes * weights.threes
        + upright * weights.upright_bonds
        + (count(one_up.map(Mask::left)) + count(one_up.map(Mask::right))) * weights.diagonals
        + (count(two_up.map(Mask::left)) + count(two_up.map(Mask::right))) * weights.knights_moves
        + count(two_up) * weights.one_between
        + count(two_up.map(Mask::down)) * weights.two_between
        + field.garbage().count() as i32 * NUISANCE
}

#[inline(always)]
fn outline(heights: &Heights, weights: &Weights) -> i32 {
    let [a, b, c, d, e, f] = *heights;
    let (total, top) = (a + b + c + d + e + f, VISIBLE_ROWS as i32);
    let (mut off_slope, mut hidden) = (0, 0);
    for (height, slope) in heights.iter().zip(SLOPE) {
        off_slope += (WIDTH as i32 * height - total - slope).abs();
        hidden += (height - top).max(0);
    }
    let well = |left: i32, height: i32, right: i32| (left.min(right) - height).max(0);
    let bump = |left: i32, height: i32, right: i32| (height - left.max(right)).max(0);
    let wells = well(b, a, b) + well(a, b, c) + well(b, c, d) + well(c, d, e) + well(d, e, f) + well(e, f, e);
    let bumps = bump(a, b, c) + bump(b, c, d) + bump(c, d, e) + bump(d, e, f);
    let rises = (a - b).abs() + (b - c).abs() + (c - d).abs() + (d - e).abs() + (e - f).abs();
    let spread = || a.max(b).max(c).max(d).max(e).max(f) - a.min(b).min(c).min(d).min(e).min(f);
    let tower = if weights.tower == 0 { 0 } else { spread() };
    off_slope * weights.off_slope / WIDTH as i32
        + tower * tower * weights.tower
        + wells * weights.wells
        + bumps * weights.bumps
        + rises * weights.rises
        + (a + f) * weights.edge_columns
        + (c + d) * weights.middle_columns
        + (heights[SPAWN_COLUMN] - 9).max(0) * weights.crowded_spawn
        + (i32::from(b >= top) + i32::from(d >= top) + i32::from(e >= top)) * weights.walls
        + hidden * weights.hidden
}

/// What a trigger in each column is worth for its height, and for the room beside it to go on building.
#[inline(always)]
fn trigger_places(heights: &Heights, weights: &Weights) -> [i32; WIDTH] {
    let mut places = [0; WIDTH];
    let all = wide::i16x8::from_array(
        [heights[0], heights[1], heights[2], heights[3], heights[4], heights[5], 99, 99].map(|height| height as i16),
    );
    for (column, place) in places.iter_mut().enumerate() {
        let own = wide::i16x8::splat(heights[column] as i16);
        let run = |columns: u32| {
            ((columns >> (column + 1)).trailing_ones() + (columns << (31 - column) << 1).leading_ones()) as i32
        };
        let (higher, lower) = (all.simd_gt(own).to_bitmask(), own.simd_gt(all).to_bitmask());
        *place = heights[column] * weights.trigger_height
            + run(higher ^ 0xff) * weights.level_beside
            + run(lower) * weights.lower_beside;
    }
    places
}
