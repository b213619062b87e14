//! A ring worked out the obvious way: every face with every card, and the long run by squaring.

use chainlab::monopoly::Ring;

type Matrix = Vec<Vec<f64>>;

/// A multiple of the size of every deck.
const CARDS: u64 = 232_792_560;

/// Each entry in equally likely parts.
fn parts(ring: &Ring) -> Vec<Vec<u64>> {
    let (squares, faces) = (usize::from(ring.squares), usize::from(ring.faces));
    let seconds = if ring.dice == 2 { 1..=faces } else { 0..=0 };
    let mut parts = vec![vec![0; squares]; squares];
    for (from, row) in parts.iter_mut().enumerate() {
        for landed in (1..=faces).flat_map(|one| seconds.clone().map(move |other| (from + one + other) % squares)) {
            let deck = ring.decks.iter().find(|deck| usize::from(deck.square) == landed);
            let (size, to) = deck.map_or((1, &[][..]), |deck| (deck.size, &deck.to));
            for card in 0..usize::from(size) {
                row[to.get(card).map_or(landed, |&square| square.into())] += CARDS / u64::from(size);
            }
        }
    }
    parts
}

fn whole(ring: &Ring) -> u64 {
    CARDS * u64::from(ring.faces).pow(ring.dice.into())
}

pub fn matrix(ring: &Ring) -> Matrix {
    parts(ring).iter().map(|row| row.iter().map(|&part| part as f64 / whole(ring) as f64).collect()).collect()
}

pub fn denominator(ring: &Ring) -> u64 {
    let (mut parts, mut whole) = (parts(ring).concat(), whole(ring));
    for factor in 2..=100 {
        while parts.iter().all(|part| part % factor == 0) {
            parts.iter_mut().for_each(|part| *part /= factor);
            whole /= factor;
        }
    }
    whole
}

pub fn step(now: &[f64], matrix: &Matrix) -> Vec<f64> {
    let next: Vec<f64> =
        (0..now.len()).map(|to| now.iter().zip(matrix).map(|(odds, row)| odds * row[to]).sum()).collect();
    let total: f64 = next.iter().sum();
    next.iter().map(|odds| odds / total).collect()
}

/// From each start. A token that rests half of the time has the same long run, and its odds always settle.
pub fn long_run(matrix: &Matrix) -> Matrix {
    let mut resting = matrix.clone();
    (0..matrix.len()).for_each(|square| resting[square][square] += 1.0);
    (0..60).fold(resting, |power, _| power.iter().map(|row| step(row, &power)).collect())
}
