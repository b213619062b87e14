//! The coach's aims and forms, its reasons, and its review.

use chainlab::puyo::Direction::{Down, Right, Up};
use chainlab::puyo::MistakeKind::*;
use chainlab::puyo::MoveReason::*;
use chainlab::puyo::{
    CoachOptions, Color, Direction, Field, Form, MistakeKind, MoveReason, Placement, Position, ReviewedMove, Step,
    find_triggers, pattern_queue, read_position, resolve_chain, review_game,
};
use proptest::prelude::*;

use super::support::{COLORS, advise, field, pairs, play, spent, stacks};
use crate::reference::form::missing;
use crate::reference::puyo::from_rows;
use crate::reference::puzzle::letter;
use crate::support::seeded;

const GTR: [&str; 3] = ["AB", "AAB", "BB"];
const NEW_GTR: [&str; 3] = ["AAC", "ABBC", "BCC"];
const STAIRS: &str = ".GBYR. .RGBYR .RGBYR .RGBYR";
/// The same five links, which can be fired only from column 1.
const WALLED: &str = ".OOOOO .GBYRO .RGBYR ORGBYR ORGBYR";
const THREE_STAIRS: &str = ".GB... .RGB.. .RGB.. .RGB..";

fn aim(links: u32, form: Option<Form>) -> CoachOptions {
    let mut options = CoachOptions::default();
    (options.effort, options.links, options.form) = (1, Some(links), form);
    options
}

fn at(pair: &str, column: usize, child: Direction) -> Step {
    let Step::Pair(colors, _) = pairs(pair)[0] else { unreachable!() };
    Step::Pair(colors, Some(Placement::new(column, child).unwrap()))
}

/// The field with a pair on it, before anything pops.
fn landed(start: Field, step: Step) -> Field {
    let Step::Pair(colors, Some(at)) = step else { unreachable!() };
    let (mut grid, [axis, child]) = (from_rows(&start.rows()), colors.map(letter));
    let beside = at.column() + usize::from(at.child() == Right) - usize::from(at.child() == Direction::Left);
    let halves = if at.child() == Down {
        [(beside, child), (at.column(), axis)]
    } else {
        [(at.column(), axis), (beside, child)]
    };
    for (column, cell) in halves {
        if let Some(row) = grid.iter_mut().rev().find(|row| row[column - 1] == b'.') {
            row[column - 1] = cell;
        }
    }
    field(&grid)
}

fn review(start: &str, moves: &[Step], options: &CoachOptions) -> Vec<ReviewedMove> {
    review_game(&Position::new(start.parse().unwrap(), moves.to_vec(), None), options).unwrap().moves
}

fn marks(moves: &[ReviewedMove]) -> Vec<(usize, MistakeKind)> {
    moves.iter().enumerate().filter_map(|(index, each)| Some((index, each.mistake.as_ref()?.kind))).collect()
}

/// The coach's moves, with three pairs in sight, until it has fired its aim or the queue has run out.
fn coachs_game(queue: &[Step], options: &CoachOptions) -> Vec<Step> {
    let (mut field, mut moves) = (Field::default(), Vec::new());
    for index in 0..queue.len() {
        let mut options = options.clone();
        options.queue_ends &= index + 3 >= queue.len();
        let best = advise(field, &queue[index..queue.len().min(index + 3)], &options).remove(0);
        field = play(field, &best.plan[..1]).field;
        moves.push(best.plan[0]);
        if Some(best.chains) >= options.links {
            break;
        }
    }
    moves
}

#[test]
fn the_coach_builds_each_form_fires_its_aim_through_it_and_finds_no_fault_with_that() {
    let painted = Form::Painted("BY.... BBY... YY....".parse().unwrap());
    for form in [None, Some(Form::Gtr), Some(Form::NewGtr), Some(Form::Stairs), Some(Form::Sandwich), Some(painted)] {
        let options = aim(5, form);
        let moves = coachs_game(&pattern_queue(1).unwrap()[..26], &options);
        let reviewed = review("......", &moves, &options);
        let last = reviewed.last().unwrap();
        assert!(last.meets_aim && (5..=7).contains(&last.chains), "{form:?}: {last:?}");
        assert_eq!(marks(&reviewed), [], "{form:?}");
        if form == Some(painted) {
            let before = from_rows(&play(Field::default(), &moves[..moves.len() - 1]).field.rows());
            assert_eq!(missing(&before, &GTR, b"RGBYP"), Some(0));
        }
    }
}

#[test]
fn on_a_queue_that_ends_the_coach_fires_what_it_has() {
    let mut options = aim(10, None);
    let fired = |options: &CoachOptions| advise(STAIRS.parse().unwrap(), &pairs("RG"), options)[0].chains;
    assert_eq!(fired(&options), 0);
    options.queue_ends = true;
    assert_eq!(fired(&options), 5);
    options.form = Some(Form::Gtr);
    let moves = coachs_game(&pattern_queue(43).unwrap()[..12], &options);
    assert!(play(Field::default(), &moves).moves.iter().any(|each| each.chains >= 2));
}

#[test]
fn a_form_that_cannot_be_made_any_more_is_done_without() {
    let [with, without] =
        [Some(Form::Gtr), None].map(|form| advise(STAIRS.parse().unwrap(), &pairs("RG"), &aim(5, form)));
    assert_eq!((&with, with[0].chains), (&without, 5));
}

#[test]
fn each_reason_is_given_for_a_move_that_plainly_has_it() {
    let gtr = Some(Form::Gtr);
    for (start, step, form, reason) in [
        (STAIRS, at("RG", 1, Up), None, Fires),
        (&format!("....PP .OOOOO {WALLED}"), at("PP", 6, Up), None, MakesRoom),
        ("GG....", at("RR", 1, Right), gtr, BuildsForm),
        ("R..... RRG... GGB...", at("GY", 2, Up), gtr, CompletesForm),
        ("GG....", at("GR", 3, Right), gtr, BreaksForm),
        (THREE_STAIRS, at("PP", 4, Right), None, ExtendsTail),
        // The green saves the trigger one puyo, which the trigger then spends on a link at the far end.
        ("R....G GGRY.G RYPR.Y RRYPGG YYPYYY", at("GR", 2, Up), None, AddsLinks),
        (THREE_STAIRS, at("RG", 2, Down), None, ExtendsHead),
        ("YGB... ORGB.. ORGB.. ORGB..", at("YY", 1, Up), None, AddsLinks),
        (WALLED, at("PB", 1, Up), None, CoversTrigger),
        (".GB... .RGB.. .RGB.P .RGB.P", at("YY", 5, Right), None, CutsChain),
        ("YGB... ORGB.. ORGB.. ORGB..", at("RR", 2, Up), None, ReadiesTrigger),
        (WALLED, at("PB", 6, Up), None, SetsAside),
        ("R.....", at("RB", 2, Right), None, JoinsColors),
    ] {
        assert_eq!(review(start, &[step], &aim(8, form))[0].reason, Some(reason), "{start}");
    }
    let best = &advise(STAIRS.parse().unwrap(), &pairs("BY RG"), &aim(5, None))[0];
    assert_eq!((best.reason, best.chains), (SetsUpFire, 0));
    assert_eq!(advise(Field::default(), &pairs("RG RG RG"), &aim(5, None))[0].reason, PreparesLink);
}

#[test]
fn each_kind_of_mistake_is_named_with_its_cells_and_its_better_moves_avoid_it() {
    let tall = "..O... ".repeat(10);
    for (start, step, options, kind, cells, color) in [
        (&tall[..], at("RG", 3, Up), aim(5, None), ToppedOut, vec![(3, 12)], None),
        (
            ".GBY.. .RGBY. ORGBY. ORGBY.",
            at("BY", 4, Right),
            aim(5, None),
            FiredEarly,
            vec![(4, 4), (5, 4), (5, 3), (5, 2), (5, 1)],
            None,
        ),
        ("RR.... GG....", at("YB", 2, Up), aim(5, Some(Form::Gtr)), BrokeForm, vec![(2, 3)], Some(Color::Green)),
        (WALLED, at("PB", 1, Up), aim(5, None), Buried, vec![(1, 4), (1, 3)], None),
        (STAIRS, at("PR", 3, Down), aim(5, None), MissedFire, vec![(2, 3), (2, 2), (2, 1)], None),
    ] {
        let mistake = review(start, &[step], &options).remove(0).mistake.expect(start);
        let pointed: Vec<_> = mistake.cells.iter().map(|cell| (cell.column, cell.row)).collect();
        assert_eq!((mistake.kind, pointed, mistake.color), (kind, cells, color));
        assert!(mistake.alternatives.contains(&mistake.better) && !mistake.alternatives.contains(&step));
        for other in mistake.alternatives {
            assert_ne!(marks(&review(start, &[other], &options)), [(0, kind)], "{other:?}");
        }
    }
}

#[test]
fn a_chain_that_meets_the_aim_is_no_mistake_however_much_more_was_possible() {
    let fired = [at("RG", 1, Up)];
    assert!(review(STAIRS, &fired, &aim(5, None))[0].meets_aim);
    assert_eq!([3, 5, 8].map(|links| marks(&review(STAIRS, &fired, &aim(links, None))).len()), [0, 0, 1]);
}

#[test]
fn a_covered_trigger_is_not_buried_if_the_chain_is_won_back() {
    let moves = ["BY", "YY", "YB", "BB", "RG"].map(|pair| at(pair, 1, Up));
    let marked = |moves| marks(&review(WALLED, moves, &aim(5, None)));
    assert_eq!((marked(&moves[..2]), marked(&moves)), (vec![(0, Buried)], vec![]));
}

#[test]
fn losses_add_up_and_the_first_is_marked() {
    let (game, _) =
        read_position("#puyo=1..A7GjCjA2K5v5v9D9K7I0H0DmA4A3DkN5M0yjF8L9g98h9gg799dh7j8jhbelg6meQ").unwrap();
    let reviewed = |moves| review("......", &game.queue[..moves], &aim(8, Some(Form::Gtr)));
    assert_eq!(reviewed(20)[16..].iter().map(|each| each.reach).collect::<Vec<_>>(), [8, 5, 4, 3]);
    assert_eq!([18, 19, 20].map(|moves| marks(&reviewed(moves))), [vec![], vec![(17, Buried)], vec![(17, Buried)]]);
}

#[test]
fn what_a_reason_says_of_the_plan_is_true_and_few_reasons_name_nothing() {
    let (options, mut reasons, mut seen) = (aim(10, Some(Form::Gtr)), Vec::new(), Vec::new());
    for queue in [2, 10].map(|pattern| pattern_queue(pattern).unwrap()) {
        let mut field = Field::default();
        for known in queue.windows(3).take(22) {
            let all = advise(field, known, &options);
            let had = find_triggers(field, 3).unwrap().first().map_or(0, |best| best.chains);
            for said in &all {
                let fired = play(field, &said.plan).moves;
                assert_eq!(said.planned, fired.last().unwrap().chains);
                if matches!(said.reason, BuildsOnTrigger | ReshapesChain) {
                    assert!(said.reach < had && said.planned > had.min(9), "{said:?}");
                }
                assert!(said.prepares.is_some() || !matches!(said.reason, PreparesHead | PreparesTail | PreparesLink));
                let (last, earlier) = said.plan.split_last().unwrap();
                let Some(prepared) =
                    said.prepares.as_ref().filter(|_| fired[..earlier.len()].iter().all(|each| each.chains == 0))
                else {
                    continue;
                };
                // The marked cells are all that the link pops, and the move's color is among them.
                let finished = landed(play(field, earlier).field, *last);
                let link = &resolve_chain(finished).links[prepared.link as usize - 1];
                assert_eq!(link.groups.iter().map(|group| group.size).sum::<u32>() as usize, prepared.cells.len());
                assert!(link.groups.iter().any(|group| group.color == prepared.color));
            }
            assert!(all[0].plan.len() > 1 || all[0].chains > 0, "{:?}", all[0]);
            reasons.push(all[0].reason);
            seen.extend(all.iter().map(|said| said.reason));
            field = play(field, &all[0].plan[..1]).field;
        }
    }
    let vague = reasons.iter().filter(|reason| matches!(reason, JoinsColors | SetsAside | CoversTrigger | CutsChain));
    assert!(vague.count() * 7 <= reasons.len(), "{reasons:?}");
    assert!(
        [BuildsOnTrigger, ReshapesChain, PreparesHead, PreparesTail, PreparesLink]
            .iter()
            .all(|reason| seen.contains(reason))
    );
}

#[test]
fn a_run_of_missed_fires_or_of_idle_moves_is_marked_once() {
    let waiting = [at("PR", 3, Up), at("PR", 4, Down), at("PR", 5, Up)];
    assert_eq!(marks(&review(STAIRS, &waiting, &aim(5, None))), [(0, MissedFire)]);
    let idle: Vec<_> = [5, 6, 5, 6, 4, 4, 5]
        .into_iter()
        .zip(["RG", "BY", "PR", "GB", "YP", "GB", "YP"])
        .map(|(column, pair)| at(pair, column, Up))
        .collect();
    let marked = |moves| marks(&review("RR....", moves, &aim(5, Some(Form::Gtr))));
    assert_eq!((marked(&idle[..5]), marked(&idle)), (vec![], vec![(0, Drifted)]));
}

#[test]
fn nuisance_is_no_mistake_and_only_the_steps_played_are_judged() {
    let queue = [Step::Nuisance([5, 1, 1, 1, 1, 2]), pairs("RG")[0], at("RG", 1, Up)];
    let reviewed = review(STAIRS, &queue, &aim(5, None));
    assert_eq!((reviewed.len(), reviewed[0].reason, marks(&reviewed)), (1, None, vec![]));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn what_is_said_of_each_suggestion_is_true(
        grid in prop_oneof![stacks("RGB", 0..=1), stacks("RGB", 0..=2), stacks("RGBY", 2..=5)],
        pair in [prop::sample::select(&COLORS[..3]), prop::sample::select(&COLORS[..3])],
        (form, letters) in prop::sample::select(vec![(Form::Gtr, GTR), (Form::NewGtr, NEW_GTR)]),
    ) {
        let (start, mut options) = (field(&spent(grid)), aim(4, Some(form)));
        (options.colors, options.queue_ends) = (COLORS[..4].to_vec(), true);
        let reach = |field| find_triggers(field, 3).unwrap().first().map_or(0, |best| best.chains);
        let lacks = |field: Field| missing(&from_rows(&field.rows()), &letters, b"RGBY");
        let (had, lacked) = (reach(start), lacks(start));
        for said in advise(start, &[Step::Pair(pair, None)], &options) {
            let after = play(start, &said.plan[..1]);
            prop_assert_eq!((said.chains, said.reach), (after.moves[0].chains, reach(after.field)));
            let possible: &[MoveReason] = match (lacked, lacks(after.field)) {
                _ if said.chains > 0 => &[Fires, MakesRoom],
                (Some(_), None) => &[BreaksForm],
                (Some(1..), Some(0)) => &[CompletesForm],
                (Some(before), Some(now)) if now < before => &[BuildsForm],
                _ if said.reach > had.max(1) => &[ExtendsTail, ExtendsHead, AddsLinks],
                _ if said.reach < had && had >= 2 => &[CoversTrigger, CutsChain],
                _ => &[ReadiesTrigger, JoinsColors, SetsAside],
            };
            prop_assert!(possible.contains(&said.reason), "{said:?} on {start:?}");
        }
    }
}
