//! Matches between varied styles, for the evaluation to learn from. They use even patterns, and leave the odd ones for
//! measuring the result.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::choice::make_move;
use super::evaluation::Evaluation;
use super::features::Features;
use super::style::{Style, Watch};
use super::view::HORIZON;
use crate::puyo::game::pattern::pattern_queue;
use crate::puyo::game::versus::{Match, MatchOutcome, Replay, USUAL_PACE};
use crate::puyo::search::coach::aim::Size;

/// Level 5 with a narrow search, which plays a match in a third of a second.
const QUICK: Style = Style::new(Size::Points(100_000), HORIZON, Watch::Always, [12, 36, 11]);
const MOST_PAIRS: usize = 300;
/// One move in this many fires against the evaluation's judgment, or it would never learn that it was wrong.
const RASH_MOVES: u32 = 120;
const RASHNESS: f32 = 0.25;

pub struct Record {
    /// The end of each line that was chosen, with the side that chose it.
    pub endings: Vec<(usize, Features)>,
    /// For the first side: 1 for a win, and 0 for a loss.
    pub result: f32,
}

pub fn spar(seed: u64, evaluation: &Evaluation) -> Record {
    let mut random = SplitMix64::seed_from_u64(seed);
    let mut below = |count: u32| random.next_u32() % count;
    let mut styles = [(); 2].map(|()| Style { eagerness: below(100) as f32 / 1500.0 - 0.04, ..QUICK });
    let rival = &mut styles[below(2) as usize];
    match below(12) {
        0 => (rival.size, rival.watch) = (Size::Links(2 + below(8)), Watch::Never),
        1 => (rival.size, rival.watch) = (Size::Links(4 + below(9)), Watch::UnderAttack),
        2 => rival.watch = Watch::UnderAttack,
        3 => rival.size = Size::Links(6 + below(7)),
        _ => {}
    }
    let pace = [(); 2].map(|()| USUAL_PACE + if below(25) == 0 { 1 + below(2) } else { 0 });
    let pairs = pattern_queue(2 + 2 * below(1 << 15)).expect("the number is a pattern's");
    let game = Match { seed: below(u32::MAX).into(), pace, ..Match::new(pairs) };
    let Replay { pairs, mut clock, .. } = Replay::new(&game).expect("the match is sound");

    let mut endings = Vec::new();
    while let Some(side) = clock.run().filter(|&side| clock.sides[side].placed < MOST_PAIRS) {
        let style = if below(RASH_MOVES) == 0 { Style { eagerness: RASHNESS, ..styles[side] } } else { styles[side] };
        let choice = make_move(&mut clock, &pairs, side, &style, evaluation).expect("a side that is alive can move");
        // The evaluation predicts what becomes of a side that goes on using it.
        endings.extend(choice.prospect.features.filter(|_| style.watch == Watch::Always).map(|each| (side, each)));
    }
    let result = match MatchOutcome::of(&clock) {
        MatchOutcome::FirstWins => 1.0,
        MatchOutcome::SecondWins => 0.0,
        MatchOutcome::Playing | MatchOutcome::Draw => 0.5,
    };
    Record { endings, result }
}
