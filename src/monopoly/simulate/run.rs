//! Plays a plan's blocks in short stretches, so that a worker can pause between them.

use bytemuck::Zeroable;

use super::counters::{Counters, LANES};
use super::dice::Dice;
use super::lanes::{Lanes, Tables};
use super::plan::Plan;
use super::random::Random;
use super::solo::Solo;
use super::tally::Tally;

/// The turns played between chances to pause. A lane counts its turns in a byte.
const LANES_STRETCH: u64 = u8::MAX as u64;
const SOLO_STRETCH: u64 = 4096;

/// One worker's part of a plan, which is every `parts`-th block.
pub struct Part {
    plan: Plan,
    tables: Box<Tables>,
    parts: u64,
    next_block: u64,
    playing: Option<Box<Block>>,
    finished: Tally,
}

struct Block {
    dice: Dice,
    counters: Counters,
    games_to_deal: u64,
    /// The games in play use one of these two, as `Plan::is_solo` says.
    lanes: Lanes,
    solo: Solo,
    games_in_play: u64,
    turns_left: u64,
    turns_played: u64,
}

impl Part {
    pub fn new(plan: Plan, number: u64, parts: u64) -> Self {
        let tables = Box::new(Tables::new(&plan.rules, plan.decks));
        Self { plan, tables, parts, next_block: number, playing: None, finished: Tally::zeroed() }
    }

    /// Plays a few microseconds' worth. Returns false once there is nothing left to play.
    pub fn play_stretch(&mut self) -> bool {
        if self.playing.is_none() && self.next_block < self.plan.blocks() {
            self.playing = Some(Box::new(Block::new(&self.plan, self.next_block)));
            self.next_block += self.parts;
        }
        let Some(block) = &mut self.playing else { return false };
        block.play(self.plan.turns, &self.plan, &self.tables);
        if block.turns_left == 0 && block.games_to_deal == 0 {
            self.finished = self.tally();
            self.playing = None;
        }
        true
    }

    /// All that has been counted, games in progress included.
    pub fn tally(&self) -> Tally {
        let mut tally = self.finished;
        if let Some(block) = &self.playing {
            tally.add_block(&block.counters, block.turns_played);
        }
        tally
    }
}

fn stretch(plan: &Plan) -> u64 {
    if plan.is_solo() { SOLO_STRETCH } else { LANES_STRETCH }
}

/// Tallies of the run's first turns, more and more of them, for as long as they are asked for.
///
/// Pausing inside a stretch would change the throws after it, and with them a seed's counts. So each shorter part of the
/// first stretch is played afresh, with the same dice.
pub fn beginnings(plan: Plan) -> impl Iterator<Item = Tally> {
    let (tables, mut part) = (Tables::new(&plan.rules, plan.decks), Part::new(plan, 0, 1));
    let lengths = std::iter::successors(Some(1_u64), |turns| Some(turns + turns.div_ceil(4)));
    let within_stretch = lengths.take_while(move |&turns| turns < stretch(&plan).min(plan.turns)).map(move |turns| {
        let (mut block, mut tally) = (Block::new(&plan, 0), Tally::zeroed());
        block.play(turns, &plan, &tables);
        tally.add_block(&block.counters, block.turns_played);
        tally
    });
    within_stretch.chain(std::iter::from_fn(move || part.play_stretch().then(|| part.tally())))
}

impl Block {
    fn new(plan: &Plan, number: u64) -> Self {
        Self {
            dice: Dice::new(plan.faces, plan.decks, Random::for_block(plan.seed, number)),
            counters: Counters::zeroed(),
            games_to_deal: plan.games_a_block().min(plan.games - number * plan.games_a_block()),
            lanes: Lanes::default(),
            solo: Solo::default(),
            games_in_play: 0,
            turns_left: 0,
            turns_played: 0,
        }
    }

    /// Plays a stretch of at most `turns` turns.
    fn play(&mut self, turns: u64, plan: &Plan, tables: &Tables) {
        if self.turns_left == 0 {
            self.deal(plan, tables);
        }
        let turns = self.turns_left.min(turns).min(stretch(plan));
        if plan.is_solo() {
            self.solo.play(turns as u32, plan, &mut self.dice, &mut self.counters);
        } else {
            self.lanes.play(turns as u8, tables, &mut self.dice, &mut self.counters);
        }
        self.turns_left -= turns;
        self.turns_played += turns * self.games_in_play;
    }

    fn deal(&mut self, plan: &Plan, tables: &Tables) {
        self.games_in_play = self.games_to_deal.min(LANES as u64);
        self.games_to_deal -= self.games_in_play;
        self.turns_left = plan.turns;
        if plan.is_solo() {
            self.solo = Solo::deal(plan, &mut self.dice);
        } else {
            self.lanes = Lanes::deal(self.games_in_play as usize, tables, &mut self.dice);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::monopoly::game::rules::{Decks, MAX_TURNS_IN_ALL, Rules};

    fn tally_in_parts(plan: Plan, parts: u64) -> Tally {
        let mut merged = Tally::zeroed();
        for number in (0..parts).rev() {
            let mut part = Part::new(plan, number, parts);
            while part.play_stretch() {}
            merged.merge(&part.tally());
        }
        merged
    }

    #[test]
    fn any_number_of_parts_gives_the_same_tally() {
        for (games, turns) in [(1, 9000), (3, 5000), (17, 600), (5003, 7)] {
            let plan = Plan::new(6, games, turns, Rules::EULER, Decks::Cycled, 84).unwrap();
            let whole = tally_in_parts(plan, 1);
            assert_eq!(whole.turns, games * turns);
            for parts in [2, 3, 40] {
                assert_eq!(tally_in_parts(plan, parts), whole);
            }
        }
    }

    #[test]
    fn each_beginning_of_a_run_is_contained_in_the_next_and_the_last_is_the_run() {
        for (games, turns, decks) in [(1, 5000, Decks::Cycled), (3, 40, Decks::Independent), (20, 300, Decks::Cycled)] {
            let plan = Plan::new(6, games, turns, Rules::EULER, decks, 84).unwrap();
            let counts: Vec<_> = beginnings(plan).map(|tally| tally.simulation(&plan).counts).collect();
            assert!(counts.len() > 10 && counts.is_sorted_by(|a, b| a != b && a.iter().zip(b).all(|(a, b)| a <= b)));
            assert_eq!(counts.last(), Some(&plan.simulate().counts));
        }
    }

    #[test]
    fn the_longest_game_pauses_and_shows_what_it_counted() {
        let mut part = Part::new(Plan::new(6, 1, MAX_TURNS_IN_ALL, Rules::EULER, Decks::Cycled, 1).unwrap(), 0, 1);
        assert!(part.play_stretch());
        let tally = part.tally();
        assert_eq!(tally.turns, SOLO_STRETCH);
        assert!(tally.simulation(&part.plan).total > SOLO_STRETCH);
    }
}
