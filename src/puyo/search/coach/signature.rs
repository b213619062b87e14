//! The coach's signature: how many fields it judges in a few fixed games. `make signature` prints it.
//!
//! Nearly any change to the search or its weights changes the number. A change that should only be faster or tidier must
//! leave it as it is. After one that is meant to alter the coach's play, write the new number here.

use super::form::Form;
use super::options::{Coach, CoachOptions};
use super::outlook::{STEPS_IN_SIGHT, search};
use crate::puyo::game::pattern::pattern_queue;
use crate::puyo::game::play::play;
use crate::puyo::game::position::Position;
use crate::puyo::kernel::field::Field;

const SIGNATURE: usize = 4_455_758;
/// Enough to fill the field, where the search changes its ways.
const MOVES: usize = 36;

fn fields_judged(pattern: u32, options: &CoachOptions) -> usize {
    let (mut field, mut judged, pairs) = (Field::default(), 0, pattern_queue(pattern).unwrap());
    let coach = Coach::new(&Position::new(field, pairs.clone(), None), options).unwrap();
    for known in pairs.windows(STEPS_IN_SIGHT).take(MOVES) {
        let (outlooks, fields) = search(&coach.question(field, known, false));
        let best = outlooks.iter().max_by(|one, other| one.worth.total_cmp(&other.worth)).unwrap();
        (field, judged) = (play(field, &[known[0].placed(best.first)]).field, judged + fields);
    }
    judged
}

#[test]
fn the_coach_searches_as_before() {
    let largest = CoachOptions { effort: 1, ..CoachOptions::default() };
    let short = CoachOptions { links: Some(5), ..largest.clone() };
    let through_form = CoachOptions { links: Some(10), form: Some(Form::Gtr), ..largest.clone() };
    let signature = fields_judged(43, &largest) + fields_judged(1001, &short) + fields_judged(20_001, &through_form);
    println!("The coach's signature: {signature}");
    assert_eq!(signature, SIGNATURE);
}
