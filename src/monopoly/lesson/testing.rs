//! Boards for the tests.

use super::board::Board;
use super::ring::{Ring, RingDeck};
use crate::monopoly::game::card::Edition;
use crate::monopoly::game::rules::{Jail, Rules};

pub const WAITING: Rules = Rules { jail: Jail::Wait, ..Rules::OFFICIAL };

/// A ring with one die. Each deck is its square, its size and where its cards lead.
pub fn ring(squares: u8, faces: u8, decks: &[(u8, u8, &[u8])]) -> Board {
    let decks = decks.iter().map(|&(square, size, to)| RingDeck { square, size, to: to.into() }).collect();
    Board::Ring(Ring { squares, dice: 1, faces, decks })
}

pub fn real(faces: u32, rules: Rules) -> Board {
    Board::real(faces, rules).unwrap()
}

pub fn eight_squares() -> Board {
    ring(8, 4, &[(5, 16, &[2, 0, 3]), (6, 1, &[2])])
}

/// Squares 2 and 5 each keep a token for good.
pub fn two_traps() -> Board {
    ring(8, 2, &[(1, 2, &[5]), (3, 1, &[2]), (4, 1, &[2]), (6, 1, &[5]), (7, 1, &[5])])
}

/// A lap takes 4 turns or 6.
pub fn even_laps() -> Board {
    ring(6, 1, &[(1, 2, &[3])])
}

pub fn real_games() -> [(u32, Rules); 5] {
    let odd = Rules { back3_draws: false, go_to_jail: false, edition: Edition::UkClassic, ..Rules::EULER };
    [(6, Rules::OFFICIAL), (4, Rules::EULER), (6, WAITING), (1, WAITING), (23, odd)]
}
