//! The computer's moves: what it may know, what it says of them, and a few that any strong player would find.

use chainlab::puyo::{
    Direction, Match, MatchMove, MatchOptions, MatchOutcome, MatchReason, MatchSuggestion, Placement, Step,
    pattern_queue, play_match, suggest_match_move,
};

use super::support::{pairs, play};

fn suggest(game: &Match, level: u32) -> MatchSuggestion {
    let mut options = MatchOptions::default();
    options.level = level;
    suggest_match_move(game, &options).unwrap()
}

fn step_of(game: &Match, placed: usize, column: usize, child: Direction) -> Step {
    let Step::Pair(colors, _) = game.pairs[placed % game.pairs.len()] else { unreachable!() };
    Step::Pair(colors, Placement::new(column, child).ok())
}

/// Plays to the end, and shows `watch` each position with the side on turn and its move.
fn play_out(game: &mut Match, levels: [u32; 2], mut watch: impl FnMut(&Match, usize, MatchSuggestion)) -> MatchOutcome {
    loop {
        let state = play_match(game).unwrap();
        let Some(side) = state.turn else { return state.outcome };
        let chosen = suggest(game, levels[side]);
        watch(game, side, chosen);
        let step = step_of(game, state.sides[side].placed, chosen.column, chosen.child);
        game.moves[side].push(MatchMove::Place(step));
    }
}

fn on_pattern(pattern: u32) -> Match {
    let mut game = Match::new(pattern_queue(pattern).unwrap());
    game.seed = pattern.into();
    game
}

#[test]
fn each_of_the_first_four_levels_mostly_beats_the_one_below() {
    for level in 2..=4 {
        let wins = |&pattern: &u32| {
            play_out(&mut on_pattern(pattern), [level - 1, level], |_, _, _| ()) == MatchOutcome::SecondWins
        };
        let won = (1..=20).filter(wins).count();
        assert!(won >= 13, "level {level} won {won} of 20");
    }
}

#[test]
fn a_move_depends_on_nothing_that_a_player_could_not_know() {
    let (mut in_air, mut reseeded) = (0, 0);
    for (pattern, levels) in [(1, [4, 4]), (3, [3, 4]), (5, [4, 2]), (7, [4, 3]), (9, [1, 5])] {
        play_out(&mut on_pattern(pattern), levels, |game, side, chosen| {
            let (state, mut other) = (play_match(game).unwrap(), game.clone());
            let seen = state.sides[0].placed.max(state.sides[1].placed) + 3;
            other.pairs[seen.min(128)..].reverse();
            // A change is made only if it leaves no trace on the match so far.
            let mut change_unseen = |change: &dyn Fn(&mut Match)| {
                let mut changed = other.clone();
                change(&mut changed);
                let is_unseen = changed != other && play_match(&changed).is_ok_and(|now| now == state);
                if is_unseen {
                    other = changed;
                }
                u32::from(is_unseen)
            };
            reseeded += change_unseen(&|game| game.seed += 12_345);
            in_air += change_unseen(&|game| {
                if let Some(MatchMove::Place(Step::Pair(_, Some(at)))) = game.moves[1 - side].last_mut() {
                    *at = Placement::new(1 + at.column() % 5, Direction::Right).unwrap();
                }
            });
            assert_eq!(suggest(&other, levels[side]), chosen);
        });
    }
    assert!(in_air > 20 && reseeded > 20, "{in_air} and {reseeded}");
}

#[test]
fn what_is_said_of_a_move_is_true() {
    use MatchReason::*;
    let mut seen = Vec::new();
    for pattern in 1..=30 {
        play_out(&mut on_pattern(pattern), [4, 3 + pattern % 2], |game, side, chosen| {
            let (state, MatchSuggestion { reason, nuisance, incoming, .. }) = (play_match(game).unwrap(), chosen);
            let (own, mut after) = (state.sides[side], game.clone());
            let step = step_of(game, own.placed, chosen.column, chosen.child);
            let played = play(own.field, &[step]);
            assert_eq!(played.moves[0].chains, chosen.chains);
            assert!(incoming >= own.confirmed + own.unconfirmed);

            after.moves[side].push(MatchMove::Place(step));
            after.moves[1 - side].push(MatchMove::Wait(1000));
            let later = play_match(&after).unwrap();
            if later.outcome == MatchOutcome::Playing {
                assert_eq!(later.sides[side].score / 70 - own.score / 70, nuisance);
            }
            let count =
                |rows: Vec<String>, letters: &str| rows.concat().chars().filter(|&cell| letters.contains(cell)).count();
            let garbage = [own.field, played.field].map(|field| count(field.rows(), "O"));
            let holds = match reason {
                TopsOut => later.outcome != MatchOutcome::Playing,
                Counters => nuisance > incoming && incoming > 0,
                Offsets => (1..=incoming).contains(&nuisance),
                Finishes | Attacks => nuisance > 0 && incoming == 0,
                Harasses => nuisance > 0 && chosen.chains <= 3,
                ClearsAll => count(played.field.rows(), ".") == 78,
                Digs => garbage[1] < garbage[0],
                MakesRoom => chosen.chains > 0,
                TakesHit => {
                    chosen.chains == 0 && (later.sides[side].confirmed + later.sides[side].unconfirmed < incoming)
                }
                PreparesAnswer | UsesTime => chosen.chains == 0 && incoming > 0,
                _ => chosen.chains == 0 && incoming == 0,
            };
            assert!(holds, "{chosen:?} on {:?}", own.field);
            seen.push(reason);
        });
    }
    for reason in [Counters, Offsets, Finishes, Harasses, Attacks, Digs, PreparesAnswer, TakesHit, UsesTime, Builds] {
        assert!(seen.contains(&reason), "{reason:?} never came up");
    }
}

/// The first side has stairs of four links, and the second has fired five.
fn under_attack(ticks_ago: u32, queue: &str) -> Match {
    let mut game = Match::new(pairs(queue));
    game.fields =
        [".GBY.. .RGBY. .RGBY. .RGBY.", "G..... RBYP.. RGBYP. RGBYP. RGBYP."].map(|rows| rows.parse().unwrap());
    let fire = MatchMove::Place(step_of(&game, 0, 6, Direction::Up));
    game.moves = [vec![MatchMove::Wait(ticks_ago)], vec![fire, MatchMove::Wait(1000)]];
    game
}

#[test]
fn at_the_last_moment_it_offsets_what_it_can() {
    for level in 3..=5 {
        let MatchSuggestion { reason, chains, incoming, .. } = suggest(&under_attack(17, "RB GY BG"), level);
        assert_eq!((reason, chains, incoming), (MatchReason::Offsets, 4, 69), "level {level}");
    }
}

#[test]
fn with_time_to_spare_it_lengthens_its_chain_and_wins_the_exchange() {
    let mut game = under_attack(3, "RB RR GR YY RG BY RR GB");
    let mut fired = Vec::new();
    while fired.last().is_none_or(|&(chains, _)| chains == 0) {
        let chosen = suggest(&game, 5);
        let step = step_of(&game, fired.len(), chosen.column, chosen.child);
        game.moves[0].push(MatchMove::Place(step));
        fired.push((chosen.chains, chosen.reason));
    }
    assert!(matches!(fired[..], [_, .., (5.., MatchReason::Counters | MatchReason::Offsets)]), "{fired:?}");
}

#[test]
fn a_match_that_is_over_has_no_move_and_a_level_must_exist() {
    let (mut game, mut options) = (on_pattern(1), MatchOptions::default());
    options.level = 6;
    assert!(suggest_match_move(&game, &options).unwrap_err().to_string().contains("from 1 to 5"));
    play_out(&mut game, [1, 3], |_, _, _| ());
    assert!(suggest_match_move(&game, &MatchOptions::default()).unwrap_err().to_string().contains("the match is over"));
}
