#![no_main]

use chainlab::puyo::Color::{Blue, Green, Red, Yellow};
use chainlab::puyo::Direction::{Down, Left, Right, Up};
use chainlab::puyo::{Match, MatchMove, MatchOptions, MatchOutcome, Placement, Step, play_match, suggest_match_move};

/// A pace, a field, and moves of a byte each.
type Side<'a> = (u8, &'a str, &'a [u8]);

// In whatever match is accepted, a side is on turn until it ends, and the computer can be asked for its move.
libfuzzer_sys::fuzz_target!(|input: (u64, &[u8], [Side; 2])| {
    let (seed, dealt, sides) = input;
    let pair = |byte: u8| [byte % 4, byte / 4 % 4].map(|color| [Red, Green, Blue, Yellow][usize::from(color)]);
    let step = |&byte: &u8| if byte == u8::MAX { Step::Nuisance([1; 6]) } else { Step::Pair(pair(byte), None) };
    let mut game = Match::new(dealt.iter().map(step).collect());
    game.seed = seed >> 10;
    for (side, (pace, field, moves)) in sides.into_iter().enumerate() {
        (game.pace[side], game.fields[side]) = (u32::from(pace % 22), field.parse().unwrap_or_default());
        let mut pairs = dealt.iter().cycle().map(|&byte| pair(byte));
        game.moves[side].extend(moves.iter().map(|&byte| match usize::from(byte) {
            wait @ 240.. => MatchMove::Wait(((wait - 240) as u32).pow(3)),
            at => {
                let placement = Placement::new(1 + at % 6, [Up, Right, Down, Left][at / 6 % 4]);
                MatchMove::Place(Step::Pair(pairs.next().unwrap_or([Red; 2]), placement.ok()))
            }
        }));
    }
    let Ok(state) = play_match(&game) else { return };
    assert_eq!(state.turn.is_some(), state.outcome == MatchOutcome::Playing);

    let mut options = MatchOptions::default();
    options.level = 4;
    drop(suggest_match_move(&game, &options));
});
