//! The games' patterns, and the coach's logic. Its strength is for `make tune` to measure.

use chainlab::puyo::{
    CoachOptions, Color, Direction, Field, Placement, Step, Suggestion, Verdict, find_patterns,
    find_patterns_in_either_order, pattern_queue,
};
use proptest::collection::vec;
use proptest::prelude::*;

use super::support::{COLORS, advise, field, pairs, play, stacks, steps};
use crate::reference::puzzle::distinct_placements;
use crate::support::seeded;

fn aim(target: u32) -> CoachOptions {
    let mut options = CoachOptions::default();
    (options.effort, options.target) = (1, target);
    options
}

#[test]
fn patterns_begin_as_players_list_them_and_are_found_again() {
    for (pattern, start) in [(1, "RR PR PY PY RB BB PB BP"), (34_067, "BP BP BP YP GY BG BP BB")] {
        let queue = pattern_queue(pattern).unwrap();
        assert_eq!((queue.len(), &queue[..8]), (128, &pairs(start)[..]));
        assert_eq!(find_patterns(&pairs(start)).unwrap(), [pattern]);
    }
    assert!(find_patterns(&[Step::Nuisance([0; 6])]).is_err());
}

#[test]
fn a_pattern_is_found_whichever_way_its_pairs_were_read() {
    let seen = pairs("PP GG YR RR RY YG RG RR");
    assert_eq!((find_patterns(&seen).unwrap(), find_patterns_in_either_order(&seen).unwrap()), (vec![], vec![43]));
    let mut each_way = ["RG RB", "GR RB", "RG BR", "GR BR"].map(|start| find_patterns(&pairs(start)).unwrap()).concat();
    each_way.sort_unstable();
    assert_eq!(find_patterns_in_either_order(&pairs("RG RB")).unwrap(), each_way);
}

#[test]
fn the_all_clear_bonus_waits_for_the_next_chain() {
    let flat = |color, column| Step::Pair([color; 2], Placement::new(column, Direction::Right).ok());
    let queue =
        [flat(Color::Red, 1), flat(Color::Blue, 5), flat(Color::Green, 1), flat(Color::Green, 1), flat(Color::Blue, 5)];
    let played = play("RR....".parse().unwrap(), &queue).with_all_clear_bonus();
    assert_eq!(played.moves.iter().map(|played| played.score).collect::<Vec<_>>(), [40, 0, 0, 2140, 40]);
}

#[test]
fn the_coach_fires_a_chain_that_meets_its_target_and_otherwise_builds_on() {
    let stairs: Field = ".GBYR. .RGBYR .RGBYR .RGBYR".parse().unwrap();
    let fired = |target| play(stairs, &advise(stairs, &pairs("RG BY"), &aim(target))[0].plan[..1]).moves[0].chains;
    assert_eq!((fired(4000), fired(100_000)), (5, 0));
}

#[test]
fn the_coach_leaves_room_for_the_next_pair_in_a_field_of_nuisance() {
    let rows = format!("OO.OOO OO.OOO OO.OOO OO.OOO OOROOO OOROOO {}", "OOOOOO ".repeat(7));
    let best = &advise(rows.parse().unwrap(), &pairs("RG RR"), &aim(100_000))[0];
    assert_eq!((best.column, best.child), (3, Direction::Up));
}

#[test]
fn nuisance_before_the_first_pair_falls_first() {
    let [some, deadly] =
        [[0, 2, 0, 0, 0, 1], [0, 0, 12, 0, 0, 0]].map(|counts| [vec![Step::Nuisance(counts)], pairs("RG")].concat());
    let expected = advise(".O.... .O...O".parse().unwrap(), &some[1..], &aim(1000));
    assert_eq!(advise(Field::default(), &some, &aim(1000))[0].plan, [&some[..1], &expected[0].plan].concat());
    assert_eq!(advise(Field::default(), &deadly, &aim(1000)), []);
}

#[test]
fn a_game_ends_in_a_chain_near_its_target_without_building_on_for_ever() {
    for (target, moves) in [(1000, 12), (15_000, 32)] {
        let (queue, mut field, mut best) = (pattern_queue(43).unwrap(), Field::default(), 0);
        for known in queue.windows(2).take(moves) {
            let played = play(field, &advise(field, known, &aim(target))[0].plan[..1]);
            (field, best) = (played.field, best.max(played.moves[0].score));
        }
        assert!(best >= target * 4 / 5, "{best} for {target}");
    }
}

#[test]
fn the_coach_fires_before_a_long_wait_for_green_fills_its_field() {
    let (queue, mut field, mut options) = (pattern_queue(36_989).unwrap(), Field::default(), CoachOptions::default());
    options.colors = vec![Color::Red, Color::Green, Color::Yellow, Color::Purple];
    let fires = |known: &[Step]| {
        let advice = advise(field, known, &options);
        let played = play(field, &advice.first().expect("a move survives").plan[..1]);
        field = played.field;
        played.moves[0].score >= 80_000
    };
    assert!(queue.windows(2).take(50).any(fires));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn suggestions_are_the_moves_that_survive_in_order_each_with_a_plan_that_plays(
        grid in prop_oneof![stacks("RGBYPO", 0..=11), stacks("RGBOH", 9..=13)],
        [axis, child] in [prop::sample::select(&COLORS[..]), prop::sample::select(&COLORS[..])],
        later in vec(steps(5, 1), 0..4),
    ) {
        let (start, queue) = (field(&grid), [vec![Step::Pair([axis, child], None)], later].concat());
        let suggestions = advise(start, &queue, &aim(20_000));
        let survivors = distinct_placements([axis, child]).into_iter().filter(|&at| {
            play(start, &[Step::Pair([axis, child], Some(at))]).verdict == Verdict::Unsolved
        });
        let mut expected: Vec<_> = survivors.map(|at| (at.column(), at.child() as u8)).collect();
        let mut listed: Vec<_> = suggestions.iter().map(|found| (found.column, found.child as u8)).collect();
        expected.sort_unstable();
        listed.sort_unstable();
        prop_assert_eq!(listed, expected);
        prop_assert!(suggestions.is_sorted_by(|one, next| one.expected >= next.expected));

        let unplaced = |step: &Step| if let Step::Pair(pair, _) = *step { Step::Pair(pair, None) } else { *step };
        for Suggestion { column, child: direction, plan, .. } in &suggestions {
            prop_assert_eq!(plan[0], Step::Pair([axis, child], Placement::new(*column, *direction).ok()));
            prop_assert!(plan.iter().zip(&queue).all(|(planned, known)| unplaced(planned) == unplaced(known)));
            let played = play(start, plan);
            prop_assert_eq!((played.verdict, played.moves.len()), (Verdict::Unsolved, plan.len()));
        }
        prop_assert_eq!(advise(start, &queue.iter().map(unplaced).collect::<Vec<_>>(), &aim(20_000)), suggestions);
    }
}
