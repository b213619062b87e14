//! A program for Project Euler problem 84, right or wrong, and the exact odds that it tends to.
//!
//! The wrong variants are not rules that chainlab offers, so they stay out of `Rules`. A test checks the right program
//! against `exact_odds`.

use std::mem::take;

use crate::monopoly::Edition;
use crate::monopoly::exact::long_run::stationary;
use crate::monopoly::exact::matrix::{Matrix, add, normalized, times};
use crate::monopoly::game::board::{CHANCE_SQUARES, CHEST_SQUARES, GO_TO_JAIL, IN_JAIL, JAIL, SQUARES};
use crate::monopoly::game::card::{Card, DECK_SIZE, Pile, destination};
use crate::monopoly::game::token::MOST_DOUBLES;

/// Every state leads back to GO with this tiny chance, so that there is only one long run: the one from GO.
const RAREST_RESTART: f64 = 1e-14;
/// A chain whose chances do not add up to 1 settles within this many steps, starting from the odds of one whose do.
const LEAKING_STEPS: usize = 50;

#[derive(Clone, Copy)]
pub enum Dice {
    /// Two dice, each from the first number to the second.
    Two(u32, u32),
    /// One uniform draw between the two numbers. A double is drawn separately, with this chance.
    Even(u32, u32, f64),
}

/// What a program does with the throw that makes too many doubles.
#[derive(Clone, Copy, PartialEq)]
pub enum Speeding {
    Jails,
    JailsUncounted,
    /// The token is put on this square, and then moves by the throw.
    MovesOnFrom(u8),
    /// No count of doubles is kept. Each double jails with the chance of two others before it.
    ChanceOnDoubles,
    /// No count of doubles is kept. Any throw jails with the chance of three doubles in a row.
    ChanceOnAll,
    Ignored,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    WhereItRests,
    WhereTheTurnEnds,
    /// The square that the dice point to, before a card or Go to Jail moves the token.
    WhereItLands,
    /// The square that the dice point to, and also the one where the token rests.
    EverySquareTouched,
    /// As `EverySquareTouched`, except for Go to Jail.
    CardSquaresToo,
    /// A token that Go to Jail arrests is counted there, and not in jail.
    GoToJail,
    GoToJailAndJail,
}

/// What a double does, short of the one that jails.
#[derive(Clone, Copy, PartialEq)]
pub enum Double {
    Moves,
    /// It moves the token, but nothing happens on that square.
    Passes,
    /// The dice are only thrown again.
    Stays,
    /// The token stays, and its square is counted once more.
    StaysAndCounts,
}

/// A card that moves the token.
#[derive(Clone)]
pub struct Lead {
    pub pile: Pile,
    pub card: Card,
    /// The place that it leads to from each square.
    pub to: [u8; SQUARES],
    /// Its destination is wrongly looked up from the square before the throw.
    pub is_stale: bool,
}

#[derive(Clone)]
pub struct Program {
    pub dice: Dice,
    /// Turns a position that may be past the last square into a square.
    pub wrap: fn(usize) -> usize,
    pub go_to_jail: bool,
    pub draws: [Option<Pile>; SQUARES],
    pub leads: Vec<Lead>,
    /// Community Chest and Go to Jail act on a token that Chance sends there.
    pub acts_after_card: bool,
    /// For each pile, how many cards leave the token where it is, and the deck size that a card's chance is based on.
    pub blanks: [(f64, f64); 2],
    /// If the chances do not add up to 1, the final odds are rescaled together, rather than those of each throw.
    pub scales_whole: bool,
    pub speeding: Speeding,
    /// How many doubles are allowed before the next one jails, and what the count is set to after that.
    pub most_doubles: usize,
    pub doubles_after_speeding: usize,
    pub plain_throw_resets: bool,
    /// Ending on one of these places resets the count, and ends the turn.
    pub resetting_places: &'static [u8],
    pub double: Double,
    pub counted: Counted,
    /// The chance after each turn that the token is put on a square, and that square.
    pub restart: (f64, u8),
}

/// The outcomes of one kind of throw, such as the doubles, from one square.
struct Moves {
    chance: f64,
    /// The chance of ending on each square: with the count of doubles kept, and with it reset.
    ends: [Vec<f64>; 2],
    visits: Vec<f64>,
}

pub struct Solution {
    pub shares: Vec<f64>,
    /// The share of throws made from each state, which is 40 times the doubles so far, plus the square.
    states: Vec<f64>,
    matrix: Matrix,
}

impl Program {
    pub fn right(faces: u32) -> Self {
        let piles = Edition::Us.piles();
        let mut leads = Vec::new();
        for pile in Pile::ALL {
            for card in piles[pile as usize].moves() {
                let to = std::array::from_fn(|square| destination(Some(card), square as u8));
                leads.push(Lead { pile, card, to, is_stale: false });
            }
        }
        let mut draws = [None; SQUARES];
        for pile in Pile::ALL {
            squares_of(pile).into_iter().for_each(|square| draws[usize::from(square)] = Some(pile));
        }
        Self {
            dice: Dice::Two(1, faces),
            wrap: |position| position % SQUARES,
            go_to_jail: true,
            draws,
            leads,
            acts_after_card: true,
            blanks: piles.map(|deck| ((DECK_SIZE - deck.moves().count()) as f64, DECK_SIZE as f64)),
            scales_whole: false,
            speeding: Speeding::Jails,
            most_doubles: MOST_DOUBLES.into(),
            doubles_after_speeding: 0,
            plain_throw_resets: true,
            resetting_places: &[],
            double: Double::Moves,
            counted: Counted::WhereItRests,
            restart: (0.0, 0),
        }
    }

    pub fn solve(&self) -> Solution {
        let (matrix, visits) = self.chain();
        let mut states = stationary(matrix.iter().cloned().map(normalized).collect());
        if self.scales_whole {
            for _ in 0..LEAKING_STEPS {
                // Averaging with the old odds damps the waves that would otherwise go round the board for many steps.
                let stepped = times(&states, &matrix);
                add(&mut states, &stepped, 1.0);
                states = normalized(states);
            }
        }
        let mut shares = vec![0.0; SQUARES];
        for ((&share, visits), next) in states.iter().zip(&visits).zip(&matrix) {
            add(&mut shares, visits, if self.scales_whole { share } else { share / next.iter().sum::<f64>() });
        }
        Solution { shares: normalized(shares), states, matrix }
    }

    /// From each state: the chance of each next state, and the visits to expect on each square.
    pub fn chain(&self) -> (Matrix, Matrix) {
        let throws = self.dice.throws();
        let keeps_count =
            matches!(self.speeding, Speeding::Jails | Speeding::JailsUncounted | Speeding::MovesOnFrom(_));
        let most = if keeps_count { self.most_doubles.max(self.doubles_after_speeding) } else { 0 };
        let from_each = |is_double: bool| -> Vec<Moves> {
            (0..SQUARES).map(|from| self.moves(from, &throws[usize::from(is_double)], is_double)).collect()
        };
        let (plain, double, speeding) = (from_each(false), from_each(true), self.speeding_moves(&throws[1]));
        let two_doubles = double[0].chance * double[0].chance;

        let (mut matrix, mut all_visits) = (Matrix::new(), Matrix::new());
        for (doubles, from) in (0..SQUARES * (most + 1)).map(|state| (state / SQUARES, state % SQUARES)) {
            let (mut next, mut visits) = (vec![0.0; SQUARES * (most + 1)], vec![0.0; SQUARES]);
            let mut include = |moves: &Moves, doubles: usize, part: f64| {
                add(&mut next[SQUARES * doubles.min(most)..], &moves.ends[0], part);
                add(&mut next, &moves.ends[1], part);
                add(&mut visits, &moves.visits, part);
            };
            let [plain_speeds, double_speeds] = match self.speeding {
                Speeding::ChanceOnAll => [two_doubles * double[0].chance; 2],
                Speeding::ChanceOnDoubles => [0.0, two_doubles],
                _ => [0.0, f64::from(keeps_count && doubles == self.most_doubles)],
            };
            include(&plain[from], if self.plain_throw_resets { 0 } else { doubles }, 1.0 - plain_speeds);
            include(&double[from], doubles + 1, 1.0 - double_speeds);
            let speeds = plain[from].chance * plain_speeds + double[from].chance * double_speeds;
            include(&speeding, self.doubles_after_speeding, speeds);

            let (restart, start) = self.restart;
            let restarts = restart * next[..SQUARES].iter().sum::<f64>();
            next[..SQUARES].iter_mut().for_each(|chance| *chance *= 1.0 - restart);
            next[usize::from(start)] += restarts;
            next[0] += RAREST_RESTART;
            matrix.push(next);
            all_visits.push(visits);
        }
        (matrix, all_visits)
    }

    /// The outcomes of the throw that makes too many doubles.
    fn speeding_moves(&self, doubles: &[Throw]) -> Moves {
        if let Speeding::MovesOnFrom(start) = self.speeding {
            let certain: Vec<_> = doubles.iter().map(|&(steps, _)| (steps, 1.0 / doubles.len() as f64)).collect();
            return self.moves(start.into(), &certain, false);
        }
        let mut moves = self.moves(0, &[], false);
        moves.ends[0][usize::from(JAIL)] = 1.0;
        moves.visits[usize::from(JAIL)] = f64::from(self.speeding != Speeding::JailsUncounted);
        moves
    }

    fn moves(&self, from: usize, throws: &[Throw], throws_again: bool) -> Moves {
        let mut landings = vec![0.0; SQUARES];
        let (mut ends, mut visits) = ([landings.clone(), landings.clone()], landings.clone());
        throws.iter().for_each(|&(steps, chance)| landings[(self.wrap)(from + steps)] += chance);
        let chance = landings.iter().sum();
        match if throws_again { self.double } else { Double::Moves } {
            Double::Moves => {}
            Double::Passes => ends[0] = take(&mut landings),
            stays => {
                landings.clear();
                ends[0][from] = chance;
                visits[from] = chance * f64::from(stays == Double::StaysAndCounts);
            }
        }
        for (landed, &chance) in landings.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            self.settle(from, landed as u8, true, chance, &mut |place, chance| {
                let is_reset = self.resetting_places.contains(&place);
                let square = usize::from(if place == IN_JAIL { JAIL } else { place });
                let is_on_go_to_jail = landed == usize::from(GO_TO_JAIL);
                let (counts_landed, counts_rested) = match self.counted {
                    Counted::WhereItRests => (false, true),
                    Counted::WhereTheTurnEnds => (false, is_reset || !throws_again),
                    Counted::WhereItLands => (true, false),
                    Counted::EverySquareTouched => (square != landed, true),
                    Counted::CardSquaresToo => (square != landed && !is_on_go_to_jail, true),
                    Counted::GoToJail => (is_on_go_to_jail, !is_on_go_to_jail),
                    Counted::GoToJailAndJail => (is_on_go_to_jail, true),
                };
                ends[usize::from(is_reset)][square] += chance;
                visits[landed] += chance * f64::from(counts_landed);
                visits[square] += chance * f64::from(counts_rested);
            });
        }
        Moves { chance, ends, visits }
    }

    /// Calls `rest` with each place where a token that comes to `place` may end, and its chance.
    fn settle(&self, from: usize, place: u8, is_by_dice: bool, chance: f64, rest: &mut dyn FnMut(u8, f64)) {
        let acts = is_by_dice || self.acts_after_card;
        let pile = self.draws.get(usize::from(place)).copied().flatten();
        let Some(pile) = pile.filter(|&pile| acts && (is_by_dice || pile == Pile::Chest)) else {
            return rest(if acts && place == GO_TO_JAIL && self.go_to_jail { IN_JAIL } else { place }, chance);
        };
        let (blanks, cards) = self.blanks[pile as usize];
        rest(place, chance * blanks / cards);
        for lead in self.leads.iter().filter(|lead| lead.pile == pile) {
            let to = lead.to[if lead.is_stale { from } else { place.into() }];
            if pile == Pile::Chance && to != place {
                self.settle(from, to, false, chance / cards, rest);
            } else {
                rest(to, chance / cards);
            }
        }
    }
}

pub fn squares_of(pile: Pile) -> [u8; 3] {
    [CHANCE_SQUARES, CHEST_SQUARES][pile as usize]
}

impl Solution {
    /// Where one throw takes these amounts on the squares.
    pub fn step(&self, amounts: &[f64]) -> Vec<f64> {
        let on_squares = |states: &[f64]| {
            let mut squares = vec![0.0; SQUARES];
            states.chunks(SQUARES).for_each(|layer| add(&mut squares, layer, 1.0));
            squares
        };
        let totals = on_squares(&self.states);
        let part = |(state, share): (usize, &f64)| {
            amounts[state % SQUARES] * share / totals[state % SQUARES].max(f64::MIN_POSITIVE)
        };
        on_squares(&times(&self.states.iter().enumerate().map(part).collect::<Vec<_>>(), &self.matrix))
    }
}

/// How many squares a throw moves, and its chance.
type Throw = (usize, f64);

impl Dice {
    /// The throws that are not doubles, and then those that are.
    fn throws(self) -> [Vec<Throw>; 2] {
        let mut throws = [Vec::new(), Vec::new()];
        let mut push = |is_double: bool, steps: u32, ways: f64, all_ways: u32| {
            if ways > 0.0 {
                throws[usize::from(is_double)].push((steps as usize, ways / f64::from(all_ways)));
            }
        };
        match self {
            Self::Two(lowest, highest) => {
                let faces = highest - lowest + 1;
                for steps in 2 * lowest..=2 * highest {
                    let (ways, doubles) = (faces - steps.abs_diff(lowest + highest), 1 - steps % 2);
                    push(false, steps, (ways - doubles).into(), faces * faces);
                    push(true, steps, doubles.into(), faces * faces);
                }
            }
            Self::Even(least, most, double) => {
                for steps in least..=most {
                    push(false, steps, 1.0 - double, most - least + 1);
                    push(true, steps, double, most - least + 1);
                }
            }
        }
        throws
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::monopoly::{Rules, Unit, exact_odds};

    #[test]
    fn where_a_program_is_one_of_our_rules_it_has_their_odds() {
        for faces in [1, 2, 4, 6, 21, 100] {
            let right = || Program::right(faces);
            for (program, rules) in [
                (right(), Rules::EULER),
                (Program { resetting_places: &[IN_JAIL], ..right() }, Rules::OFFICIAL),
                (Program { acts_after_card: false, ..right() }, Rules { back3_draws: false, ..Rules::EULER }),
                (Program { go_to_jail: false, ..right() }, Rules { go_to_jail: false, ..Rules::EULER }),
                (Program { counted: Counted::WhereTheTurnEnds, ..right() }, Rules { unit: Unit::Turn, ..Rules::EULER }),
            ] {
                let exact = exact_odds(faces, None, rules).unwrap().probabilities;
                for (share, exact) in program.solve().shares.iter().zip(exact) {
                    assert!((share - exact).abs() < 1e-10, "{faces} faces, {rules:?}: {share} is not {exact}");
                }
            }
        }
    }

    #[test]
    fn a_step_carries_a_shortfall_as_it_does_a_surplus() {
        let solution = Program::right(6).solve();
        let shortfall: Vec<f64> = solution.shares.iter().map(|share| -share).collect();
        for (stepped, lacking) in solution.step(&shortfall).iter().zip(&shortfall) {
            assert!((stepped - lacking).abs() < 1e-10, "{stepped} is not {lacking}");
        }
    }
}
