//! Measures the coach's chains.

use chainlab::puyo::{CoachOptions, Field, Form, Position, Step, play_position, review_game, suggest_moves, tuner};

use super::queue_of;

const MOST_MOVES: usize = 50;
const ENOUGH_POINTS: u32 = 80_000;

#[derive(Default)]
struct Game {
    moves: Vec<Step>,
    /// The points of the best chain.
    best: u32,
    is_dead: bool,
}

pub fn measure(games: usize) {
    measure_largest(games);
    let forms = [Form::Gtr, Form::NewGtr, Form::Stairs, Form::Sandwich].map(|form| (10, Some(form)));
    for (links, form) in [3, 5, 8, 10].map(|links| (links, None)).into_iter().chain(forms) {
        measure_aim(games, links, form);
    }
}

/// Plays each game with two pairs in sight, until its first chain of 80,000 points.
fn measure_largest(games: usize) {
    let played = tuner::in_parallel(games, |game| play(game, 2, &options_for(game)));
    let [near, over] = [ENOUGH_POINTS, 100_000].map(|least| played.iter().filter(|game| game.best >= least).count());
    let deaths = played.iter().filter(|game| game.is_dead).count();
    println!("Largest chain: of {games} games, {near} reach 80,000 and {over} reach 100,000; {deaths} die.");
}

/// Plays with three pairs in sight. The review uses less effort, so that it does not just repeat the coach.
fn measure_aim(games: usize, links: u32, form: Option<Form>) {
    let outcomes = tuner::in_parallel(games, |game| {
        let mut options = options_for(game);
        (options.links, options.form) = (Some(links), form);
        let moves = play(game, 3, &options).moves;
        options.effort = 1;
        review_game(&Position::new(Field::default(), moves, None), &options).expect("the game is sound").moves
    });
    let mut lengths: Vec<_> =
        outcomes.iter().filter_map(|moves| moves.iter().position(|each| each.meets_aim)).collect();
    lengths.sort_unstable();
    let [median, late] = [50, 90].map(|percent| lengths.get(games * percent / 100).map_or(MOST_MOVES, |last| last + 1));
    let marks = outcomes.iter().flatten().filter(|each| each.mistake.is_some()).count();
    let met = lengths.len();
    println!(
        "{links} links, {form:?}: {met} of {games} meet it, half by move {median} and 90% by {late}; {marks} marks."
    );
}

fn options_for(game: usize) -> CoachOptions {
    let mut options = CoachOptions::default();
    options.colors = tuner::colors_of(&queue_of(game));
    options
}

fn play(game: usize, in_sight: usize, options: &CoachOptions) -> Game {
    let (mut field, mut played) = (Field::default(), Game::default());
    for known in queue_of(game).windows(in_sight).take(MOST_MOVES) {
        let advice =
            suggest_moves(&Position::new(field, known.to_vec(), None), options).expect("the question is sound");
        let Some(best) = advice.first() else { return Game { is_dead: true, ..played } };
        let after = play_position(&Position::new(field, vec![best.plan[0]], None)).expect("the move is sound");
        (field, played.best) = (after.field, after.moves[0].score.max(played.best));
        played.moves.push(best.plan[0]);
        if options.links.map_or(played.best >= ENOUGH_POINTS, |links| best.chains >= links) {
            break;
        }
    }
    played
}
