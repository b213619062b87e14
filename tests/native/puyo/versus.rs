//! `play_match` against the plain reference, and what it refuses.

use std::cell::Cell;

use chainlab::ErrorCode;
use chainlab::puyo::{
    Direction, Match, MatchMove, MatchOutcome, Placement, Step, Verdict, generate_chain, pattern_queue, play_match,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::support::{field, pairs, spent, stacks};
use crate::reference::puyo::{EMPTY, Grid, from_rows, rows};
use crate::reference::puzzle::{Game, placements};
use crate::reference::versus;
use crate::support::seeded;

/// Empty, cluttered, or with a chain that the first pair sets off, so that chains of all sizes meet.
fn starts() -> impl Strategy<Value = Grid> {
    let ready =
        (1..10_u32, 0..50_u64).prop_map(|(links, seed)| from_rows(&generate_chain(links, 4, seed).unwrap().rows()));
    prop_oneof![Just(EMPTY), stacks("RGBO", 0..=9).prop_map(spent), stacks("RGH", 0..=11), ready]
}

/// The choice picks among the reachable moves, and mostly among those that pop.
fn some_move(grid: &Grid, pair: Step, choice: usize) -> MatchMove {
    let Step::Pair(colors, _) = pair else { panic!("{pair:?} is no pair") };
    let tried = placements().into_iter().map(|at| Step::Pair(colors, Some(at))).filter_map(|step| {
        let mut game = Game::new(grid);
        (game.play(step, None) != Some(Verdict::Unreachable)).then(|| (step, game.moves[0].0))
    });
    let open: Vec<_> = tried.collect();
    let popping: Vec<_> = open.iter().copied().filter(|&(_, links)| links > 0).collect();
    let choices = if popping.is_empty() || choice.is_multiple_of(5) { open } else { popping };
    if choice.is_multiple_of(11) || choices.is_empty() {
        MatchMove::Wait(1 + choice as u32 % 7)
    } else {
        MatchMove::Place(choices[choice / 55 % choices.len()].0)
    }
}

#[test]
fn a_match_goes_as_the_reference_does_and_no_nuisance_goes_missing() {
    let (cancelled, lost, bonuses, outcomes) = (Cell::new(0), Cell::new(0), Cell::new(0), Cell::new([0; 4]));
    let matches =
        ([starts(), starts()], any::<bool>(), [1..5_u32, 1..5], 0..1_u64 << 53, 1..65_537_u32, vec(0..9999_usize, 120));
    let compare =
        |(mut grids, is_mirror, pace, seed, pattern, choices): ([Grid; 2], bool, [u32; 2], u64, u32, Vec<usize>)| {
            grids[1] = grids[usize::from(!is_mirror)];
            let mut game = Match::new(pattern_queue(pattern).unwrap()[..1 + seed as usize % 40].to_vec());
            (game.fields, game.pace, game.seed) = (grids.each_ref().map(field), pace, seed);
            let mut plain = versus::Match::new(grids, pace, seed);
            for &choice in &choices {
                let (turn, state) = (plain.turn(), play_match(&game).unwrap());
                prop_assert_eq!((state.tick, state.turn), (plain.tick, turn));
                for (who, (side, plain)) in state.sides.iter().zip(&plain.sides).enumerate() {
                    prop_assert_eq!(side.field.rows(), rows(&plain.grid));
                    prop_assert_eq!((side.placed, side.score), (plain.placed, plain.score));
                    prop_assert_eq!((side.confirmed, side.unconfirmed), (plain.confirmed, plain.unconfirmed));
                    let versus::Ledger { spent, cancelled, fallen, lost } = plain.ledger;
                    let waiting = side.confirmed + side.unconfirmed;
                    prop_assert_eq!(state.sides[1 - who].score / 70, spent + cancelled + waiting + fallen + lost);
                }
                let dead = plain.sides.each_ref().map(versus::Side::is_dead);
                let expected = usize::from(dead[1]) + 2 * usize::from(dead[0]);
                use MatchOutcome::*;
                prop_assert_eq!(state.outcome, [Playing, FirstWins, SecondWins, Draw][expected]);
                outcomes.update(|mut seen| (seen[expected] += 1, seen).1);
                let Some(who) = turn else { break };
                let side = &plain.sides[who];
                bonuses.update(|seen| seen + u32::from(side.grid == EMPTY && side.score > 0));
                // Sides that play alike can die together.
                let choice = if is_mirror && seed % 2 == 0 { choices[game.moves[who].len()] } else { choice };
                let made = some_move(&side.grid, game.pairs[side.placed % game.pairs.len()], choice);
                game.moves[who].push(made);
                plain.make(who, made);
            }
            cancelled.update(|seen| seen + plain.sides[0].ledger.cancelled);
            lost.update(|seen| seen + plain.sides[1].ledger.lost);
            Ok(())
        };
    TestRunner::new(seeded(200)).run(&matches, compare).unwrap();
    let seen = [cancelled.get(), lost.get(), bonuses.get()].into_iter().chain(outcomes.get());
    assert!(seen.clone().all(|count| count > 0), "some rule was never met: {:?}", seen.collect::<Vec<_>>());
}

fn upright(pair: &str, column: usize) -> MatchMove {
    let Step::Pair(colors, _) = pairs(pair)[0] else { unreachable!() };
    MatchMove::Place(Step::Pair(colors, Placement::new(column, Direction::Up).ok()))
}

#[test]
fn moves_after_the_end_are_not_played() {
    let mut game = Match::new(pairs("RG BY"));
    game.moves = [[upright("RG", 3), upright("BY", 3)].repeat(5), vec![MatchMove::Wait(100)]];
    let state = play_match(&game).unwrap();
    assert_eq!((state.outcome, state.tick, state.sides[0].placed), (MatchOutcome::SecondWins, 12, 6));
}

#[test]
fn a_refusal_names_its_cause() {
    type Change = fn(&mut Match);
    let refusal = |change: Change| {
        let mut game = Match::new(pairs("RG BY"));
        change(&mut game);
        let error = play_match(&game).unwrap_err();
        (error.code(), error.to_string())
    };
    let cases: [(Change, _, _); 11] = [
        (|game| game.pairs.clear(), ErrorCode::InvalidInput, "A pair is needed"),
        (|game| game.pairs.push(Step::Nuisance([1; 6])), ErrorCode::InvalidInput, "A pair is needed"),
        (|game| game.pairs = game.pairs.repeat(501), ErrorCode::Limit, "at most 1000"),
        (|game| game.pace[1] = 0, ErrorCode::InvalidInput, "pace is too small"),
        (|game| game.pace[0] = 21, ErrorCode::Limit, "pace is too large"),
        (|game| game.moves[0] = vec![MatchMove::Wait(0)], ErrorCode::InvalidInput, "wait is too small"),
        (|game| game.moves[1] = vec![MatchMove::Wait(1); 10_001], ErrorCode::Limit, "at most 10000"),
        (|game| game.fields[1] = "R..... ......".parse().unwrap(), ErrorCode::InvalidInput, "floating"),
        (|game| game.moves[1] = vec![upright("RG", 1), upright("YB", 1)], ErrorCode::InvalidInput, "Move 2 of side 2"),
        (|game| game.moves[0] = vec![MatchMove::Place(game.pairs[0])], ErrorCode::InvalidInput, "dealt, RG"),
        (
            |game| (game.fields[0], game.moves[0]) = (".O.... ".repeat(13).parse().unwrap(), vec![upright("RG", 1)]),
            ErrorCode::InvalidInput,
            "Move 1 of side 1 is out of reach",
        ),
    ];
    for (change, code, words) in cases {
        let (given, message) = refusal(change);
        assert!(given == code && message.contains(words), "{given:?}: {message}");
    }
}
