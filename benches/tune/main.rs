//! Usage: `tune ROUNDS GAMES [coach|opponent]`. Tunes each, and then measures it as it was built.

mod coach;
mod opponent;

use chainlab::puyo::{Step, pattern_queue, trainer, tuner};

const TRAINED: &str = "target/evaluation.bin";

fn main() -> std::io::Result<()> {
    let number = |place| std::env::args().nth(place).and_then(|text| text.parse().ok()).expect("ROUNDS and GAMES");
    let (rounds, games, only) = (number(1), number(2), std::env::args().nth(3));
    assert!(matches!(only.as_deref(), None | Some("coach" | "opponent")), "ONLY must be coach or opponent");
    if only.as_deref() != Some("opponent") {
        tuner::tune(rounds);
        coach::measure(games);
    }
    if only.as_deref() != Some("coach") {
        if rounds > 0 {
            std::fs::create_dir_all("target")?;
            std::fs::write(TRAINED, trainer::train(rounds))?;
            println!("To use the new evaluation, copy {TRAINED} to src/puyo/search/opponent.");
        }
        opponent::measure(games);
    }
    Ok(())
}

/// Odd patterns, which nothing was tuned on.
fn queue_of(game: usize) -> Vec<Step> {
    pattern_queue(1 + (1306 * game % 65_536) as u32).expect("the number is a pattern's")
}
