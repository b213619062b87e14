//! Measures the opponent's levels against each other, and against players made from the solo coach.

use chainlab::puyo::{
    CoachOptions, Direction, Match, MatchMove, MatchOptions, MatchOutcome, MatchState, Placement, Position, Step,
    play_match, suggest_match_move, suggest_moves, tuner,
};

use super::queue_of;

const MOST_MOVES: usize = 300;

#[derive(Clone, Copy, Debug)]
enum Player {
    Level(u32),
    /// The coach aiming at 3 links with one pair in sight, and taking its fifth choice at every third move.
    Newcomer,
    /// The coach aiming at this many links. It never looks across.
    Links(u32),
    /// The coach aiming at 80,000 points, which fires what it has when nuisance is about to fall.
    Counterer,
}

pub fn measure(games: usize) {
    use Player::*;
    let ladder = (2..=5).map(|level| (Level(level), Level(level - 1)));
    let others = [Links(3), Links(5), Counterer].map(|rival| (Level(5), rival));
    for (player, rival) in [(Newcomer, Level(1))].into_iter().chain(ladder).chain(others) {
        let wins = tuner::in_parallel(games, |game| wins(game, player, rival));
        println!("{player:?} beats {rival:?} in {} of {games} matches.", wins.iter().filter(|&&won| won).count());
    }
}

/// The two take turns at being the first side.
fn wins(number: usize, player: Player, rival: Player) -> bool {
    let (mut game, seat) = (Match::new(queue_of(number)), number % 2);
    game.seed = number as u64;
    loop {
        let state = played(&game);
        let Some(side) = state.turn.filter(|&side| game.moves[side].len() < MOST_MOVES) else {
            return state.outcome == [MatchOutcome::FirstWins, MatchOutcome::SecondWins][seat];
        };
        let placement = if side == seat { player } else { rival }.choice(&game, side);
        game = with_move(&game, side, placement);
    }
}

impl Player {
    fn choice(self, game: &Match, side: usize) -> Placement {
        let (placed, mut options) = (game.moves[side].len(), CoachOptions::default());
        options.colors = tuner::colors_of(&game.pairs);
        match self {
            Self::Level(level) => {
                let mut options = MatchOptions::default();
                options.level = level;
                let best = suggest_match_move(game, &options).expect("the match is not over");
                return Placement::new(best.column, best.child).expect("it is within the walls");
            }
            Self::Newcomer => (options.links, options.effort) = (Some(3), 1),
            Self::Links(links) => (options.links, options.effort) = (Some(links), 1),
            Self::Counterer => options.target = 80_000,
        }
        let sight = if matches!(self, Self::Newcomer) { 1 } else { 3 };
        let in_sight = game.pairs.iter().copied().cycle().skip(placed).take(sight).collect();
        let position = Position::new(played(game).sides[side].field, in_sight, None);
        let ranked = suggest_moves(&position, &options).expect("the question is sound");
        let ranked: Vec<_> = ranked.iter().flat_map(|each| Placement::new(each.column, each.child)).collect();
        let chosen = match self {
            Self::Newcomer if placed % 3 == 2 => ranked.get(4).or(ranked.last()),
            Self::Counterer if ranked.first().is_some_and(|&best| is_hit(game, side, best)) => {
                ranked.iter().rev().max_by_key(|&&placement| after(game, side, placement).sides[side].score)
            }
            _ => ranked.first(),
        };
        chosen.copied().unwrap_or_else(|| Placement::new(3, Direction::Up).expect("it is within the walls"))
    }
}

fn played(game: &Match) -> MatchState {
    play_match(game).expect("the match is sound")
}

fn with_move(game: &Match, side: usize, placement: Placement) -> Match {
    let (mut game, placed) = (game.clone(), game.moves[side].len());
    let Step::Pair(pair, _) = game.pairs[placed % game.pairs.len()] else { unreachable!("a pattern has only pairs") };
    game.moves[side].push(MatchMove::Place(Step::Pair(pair, Some(placement))));
    game
}

/// The match at this side's next turn, if the other does nothing more.
fn after(game: &Match, side: usize, placement: Placement) -> MatchState {
    let mut game = with_move(game, side, placement);
    game.moves[1 - side].push(MatchMove::Wait(1000));
    played(&game)
}

/// Whether a row of nuisance or more would fall after this move.
fn is_hit(game: &Match, side: usize, placement: Placement) -> bool {
    let nuisance = |state: MatchState| state.sides[side].field.rows().concat().matches('O').count();
    nuisance(after(game, side, placement)) >= nuisance(played(game)) + 6
}
