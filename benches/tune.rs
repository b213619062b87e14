//! Usage: `tune ROUNDS GAMES`. Prints better weights for the coach, then measures those that it was built with.

use chainlab::puyo::tuner;

fn main() {
    let number = |place| std::env::args().nth(place).and_then(|text| text.parse().ok()).expect("ROUNDS and GAMES");
    tuner::tune(number(1));
    tuner::measure(number(2));
}
