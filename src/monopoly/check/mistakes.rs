//! The known mistakes. Most come in families, with a member for each square or card that could be wrong.

use serde::Serialize;

use super::program::{Counted, Dice, Double, Program, Speeding, squares_of};
use crate::monopoly::game::board::{BOARD, CHANCE_SQUARES, GO_TO_JAIL, IN_JAIL, JAIL, Kind, SQUARES};
use crate::monopoly::game::card::{Card, Pile, destination};
use MistakeKind::*;

/// A mistake's cost: how much it must lower chi-square to be named. Mistakes from large families cost more, since one
/// of many is likelier to fit by luck.
const USUAL: f64 = 15.0;
const RARE: f64 = 21.0;
const ODD: f64 = 28.0;

/// A kind of mistake in a program for Project Euler problem 84. A later version may add kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// A Chance or Community Chest square does not draw its card, or another square draws one.
    CardSquare,
    /// Three doubles do not jail.
    NoDoublesRule,
    /// Doubles are counted wrongly, or the third does something else than jail.
    ThirdDouble,
    /// A card that names a square does not lead there.
    CardIgnored,
    /// A card for the next railroad or utility is missing, or leads to the wrong square.
    NextCard,
    /// "Go back 3" leads elsewhere, or draws no card on square 33.
    #[serde(rename = "back_3")]
    BackThree,
    /// A card's chance is not 1 in 16.
    DeckOdds,
    /// Only where a turn ends is counted.
    CountsTurns,
    /// A turn's throws are added into one move.
    DoublesOneMove,
    /// The board wraps round at the wrong square.
    BoardSize,
    /// The dice are not two fair ones with these faces.
    Dice,
    /// A visit is counted before Go to Jail or a card has moved the token on.
    GoToJailCounted,
    /// A double is thrown again without moving the token.
    DoublesDoNotMove,
}

pub struct Mistake {
    pub kind: MistakeKind,
    pub square: Option<u8>,
    pub cost: f64,
    pub make: Box<dyn Fn(&mut Program)>,
}

struct Catalogue(Vec<Mistake>);

/// Every mistake that is looked for in a program with these dice.
pub fn catalogue(faces: u32) -> Vec<Mistake> {
    let mut catalogue = Catalogue(Vec::new());
    catalogue.card_squares();
    catalogue.doubles();
    catalogue.named_cards();
    catalogue.next_cards();
    catalogue.back_three();
    catalogue.deck_odds();
    catalogue.moves(faces);
    catalogue.counting();
    catalogue.0
}

impl Catalogue {
    fn add(&mut self, kind: MistakeKind, cost: f64, make: impl Fn(&mut Program) + 'static) {
        self.add_at(kind, None, cost, Box::new(make));
    }

    fn add_at(&mut self, kind: MistakeKind, square: Option<u8>, cost: f64, make: Box<dyn Fn(&mut Program)>) {
        self.0.push(Mistake { kind, square, cost, make });
    }

    fn card_squares(&mut self) {
        for square in (0..SQUARES as u8).filter(|&square| square != GO_TO_JAIL) {
            let own = Pile::ALL.into_iter().find(|&pile| squares_of(pile).contains(&square));
            for pile in [None, Some(Pile::Chance), Some(Pile::Chest)].into_iter().filter(|&pile| pile != own) {
                let cost = if pile.is_none() { USUAL } else { ODD };
                self.add_at(CardSquare, Some(square), cost, Box::new(move |p| p.draws[usize::from(square)] = pile));
            }
            for by in [-1, 1].into_iter().filter(|_| own.is_some()) {
                self.add_at(CardSquare, Some(square), RARE, Box::new(move |p| shift(p, square, Some(by))));
            }
        }
        // If square 33 drew from Chance, "back 3" would reach Go to Jail, after many programs have tested for it.
        let square = GO_TO_JAIL + 3;
        let make =
            move |p: &mut Program| (p.draws[usize::from(square)], p.acts_after_card) = (Some(Pile::Chance), false);
        self.add_at(CardSquare, Some(square), ODD, Box::new(make));
        for piles in [&[Pile::Chance][..], &[Pile::Chest], &Pile::ALL] {
            for by in [None, Some(-1), Some(1)] {
                self.add(CardSquare, RARE, move |p| {
                    piles.iter().flat_map(|&pile| squares_of(pile)).for_each(|square| shift(p, square, by));
                });
            }
        }
        self.add(CardSquare, ODD, |p| p.draws = p.draws.map(|pile| pile.map(|pile| Pile::ALL[1 - pile as usize])));
    }

    fn doubles(&mut self) {
        use Speeding::*;
        self.add(NoDoublesRule, USUAL - 2.0, |p| p.speeding = Ignored);
        for speeding in [MovesOnFrom(JAIL), MovesOnFrom(GO_TO_JAIL), JailsUncounted, ChanceOnDoubles, ChanceOnAll] {
            self.add(ThirdDouble, USUAL, move |p| p.speeding = speeding);
        }
        // The count of doubles is not reset after the third. Left at 2, each further double jails; at 3, none does.
        for doubles in 1..=3 {
            self.add(ThirdDouble, USUAL, move |p| p.doubles_after_speeding = doubles);
        }
        for places in [&[IN_JAIL][..], &[IN_JAIL, JAIL]] {
            self.add(ThirdDouble, USUAL, move |p| p.resetting_places = places);
        }
        for doubles in [1, 3] {
            self.add(ThirdDouble, RARE, move |p| p.most_doubles = doubles);
        }
        self.add(ThirdDouble, RARE, |p| p.plain_throw_resets = false);
        self.add(DoublesOneMove, USUAL, |p| p.double = Double::Passes);
        self.add(DoublesOneMove, RARE, |p| (p.double, p.resetting_places) = (Double::Passes, &[IN_JAIL]));
        for double in [Double::Stays, Double::StaysAndCounts] {
            self.add(DoublesDoNotMove, USUAL, move |p| p.double = double);
        }
    }

    fn named_cards(&mut self) {
        for lead in Program::right(1).leads {
            let square = match lead.card {
                Card::To(square) => square,
                Card::Jail => JAIL,
                _ => continue,
            };
            let mut add = |cost, pile, to: Option<u8>| {
                let make = move |p: &mut Program| redirect(p, pile, lead.card, |from| to.unwrap_or(from));
                self.add_at(CardIgnored, Some(square), cost, Box::new(make));
            };
            add(USUAL + 2.0, Some(lead.pile), None);
            add(ODD, Some(lead.pile), Some(ahead(square, -1)));
            add(ODD, Some(lead.pile), Some(ahead(square, 1)));
            // Chance has each of Community Chest's cards too, so a program may ignore the card in both piles.
            if lead.pile == Pile::Chest {
                add(USUAL, None, None);
            }
        }
    }

    fn next_cards(&mut self) {
        let (railroad, utility) = (&[Card::NextRailroad][..], &[Card::NextUtility][..]);
        for cards in [railroad, utility, &[Card::NextRailroad, Card::NextUtility]] {
            // Each takes the square where the card is drawn and the right destination, and gives a wrong destination.
            let wrong_ways: [fn(u8, u8) -> u8; 6] = [
                |from, _| from,
                |_, _| 0,
                |from, next| if next < from { from } else { next },
                |from, next| if next < from { 0 } else { next },
                |_, next| ahead(next, 1),
                |_, next| ahead(next, -1),
            ];
            for wrong in wrong_ways {
                self.add(NextCard, USUAL + 2.0, move |p| {
                    for lead in p.leads.iter_mut().filter(|lead| cards.contains(&lead.card)) {
                        lead.to = std::array::from_fn(|from| wrong(from as u8, lead.to[from]));
                    }
                });
            }
            self.add(NextCard, USUAL, move |p| {
                p.leads.iter_mut().for_each(|lead| lead.is_stale |= cards.contains(&lead.card))
            });
        }
        // One of the two next-railroad cards is left out.
        self.add(NextCard, USUAL, |p| {
            let one = p.leads.iter_mut().find(|lead| lead.card == Card::NextRailroad);
            one.into_iter().for_each(|lead| lead.to = std::array::from_fn(|from| from as u8));
        });
        // The two kinds of card are swapped, so that there are two for the utility and one for the railroad.
        self.add(NextCard, RARE, |p| {
            let one = p.leads.iter_mut().find(|lead| lead.card == Card::NextRailroad);
            let to = std::array::from_fn(|from| destination(Some(Card::NextUtility), from as u8));
            one.into_iter().for_each(|lead| lead.to = to);
        });
        // The program's table of destinations is wrong, for all Chance squares or for one.
        for (card, kind) in [(Card::NextRailroad, Kind::Railroad), (Card::NextUtility, Kind::Utility)] {
            for to in 0..SQUARES as u8 {
                let is_alike = BOARD[usize::from(to)].kind == kind;
                if is_alike {
                    self.add(NextCard, RARE, move |p| redirect(p, None, card, |_| to));
                }
                for from in CHANCE_SQUARES {
                    let next = destination(Some(card), from);
                    if to != next && (is_alike || to == from || (from < to && to < next) || to.abs_diff(next) < 3) {
                        self.add(NextCard, if is_alike { RARE } else { ODD }, move |p| divert(p, card, from, to));
                    }
                }
            }
        }
    }

    fn back_three(&mut self) {
        self.add(BackThree, USUAL - 2.0, |p| p.acts_after_card = false);
        self.add(BackThree, USUAL, |p| {
            p.leads.iter_mut().for_each(|lead| lead.is_stale |= lead.card == Card::BackThree)
        });
        for by in [-4, -2, -1, 0, 3] {
            self.add(BackThree, USUAL + 2.0, move |p| redirect(p, None, Card::BackThree, |from| ahead(from, by)));
            for from in CHANCE_SQUARES {
                self.add(BackThree, ODD, move |p| divert(p, Card::BackThree, from, ahead(from, by)));
            }
        }
        // The card is taken to mean square 3 or -3, or leads to the same square from every Chance square.
        for to in [3, ahead(0, -3)].into_iter().chain(CHANCE_SQUARES.map(|from| from - 3)) {
            self.add(BackThree, RARE, move |p| redirect(p, None, Card::BackThree, |_| to));
        }
    }

    fn deck_odds(&mut self) {
        for piles in [&[Pile::Chance][..], &[Pile::Chest], &Pile::ALL] {
            for more in [-6.0, -4.0, -2.0, -1.0, 1.0, 2.0, 4.0] {
                // Either the deck has the wrong size, or its chances miss 1 and are rescaled in one of two ways.
                for (more_cards, scales_whole) in [(more, false), (0.0, false), (0.0, true)] {
                    self.add(DeckOdds, RARE, move |p| {
                        p.scales_whole |= scales_whole;
                        for &pile in piles {
                            let (blanks, cards) = p.blanks[pile as usize];
                            p.blanks[pile as usize] = ((blanks + more).max(0.0), cards + more_cards);
                        }
                    });
                }
            }
        }
    }

    fn moves(&mut self, faces: u32) {
        let wraps: [fn(usize) -> usize; 4] = [
            |position| position % (SQUARES - 1),
            |position| if position < SQUARES { position } else { (position - 1) % (SQUARES - 1) + 1 },
            |position| if position < SQUARES { position } else { 0 },
            |position| position % (SQUARES + 1) % SQUARES,
        ];
        for (wrap, cost) in wraps.into_iter().zip([USUAL, RARE, RARE, RARE]) {
            self.add(BoardSize, cost, move |p| p.wrap = wrap);
        }
        let is_likely = |other: u32| other <= 12 || other == 20 || other.abs_diff(faces) == 1 || other == 2 * faces;
        let others = (1..=20.max(2 * faces)).filter(|&other| other != faces && is_likely(other));
        let others = others.map(|other| Dice::Two(1, other));
        let slips = [Dice::Two(0, faces - 1), Dice::Two(0, faces), Dice::Even(1, faces, 0.0)];
        let evens =
            [1, 2].map(|least| [0.0, 1.0 / f64::from(faces)].map(|double| Dice::Even(least, 2 * faces, double)));
        for dice in others.chain(slips).chain(evens.into_iter().flatten()) {
            self.add(MistakeKind::Dice, USUAL + 2.0, move |p| p.dice = dice);
        }
    }

    fn counting(&mut self) {
        use Counted::*;
        self.add(CountsTurns, USUAL, |p| p.counted = WhereTheTurnEnds);
        self.add(CountsTurns, USUAL + 2.0, |p| (p.counted, p.resetting_places) = (WhereTheTurnEnds, &[IN_JAIL]));
        self.add(GoToJailCounted, USUAL, |p| p.go_to_jail = false);
        for counted in [GoToJail, GoToJailAndJail, WhereItLands, EverySquareTouched, CardSquaresToo] {
            self.add(GoToJailCounted, USUAL, move |p| p.counted = counted);
        }
    }
}

fn ahead(square: u8, by: i8) -> u8 {
    (square as i8 + by).rem_euclid(SQUARES as i8) as u8
}

/// Moves the drawing of a card from this square to one nearby, or without `by` to none.
fn shift(program: &mut Program, square: u8, by: Option<i8>) {
    let pile = program.draws[usize::from(square)].take();
    if let Some(by) = by {
        program.draws[usize::from(ahead(square, by))] = pile;
    }
}

/// Makes a card of one pile, or of both, lead elsewhere.
fn redirect(program: &mut Program, pile: Option<Pile>, card: Card, to: impl Fn(u8) -> u8) {
    for lead in program.leads.iter_mut().filter(|lead| lead.card == card && pile.is_none_or(|pile| pile == lead.pile)) {
        lead.to = std::array::from_fn(|from| to(from as u8));
    }
}

/// Makes a card lead elsewhere from one square.
pub fn divert(program: &mut Program, card: Card, from: u8, to: u8) {
    program.leads.iter_mut().filter(|lead| lead.card == card).for_each(|lead| lead.to[usize::from(from)] = to);
}
