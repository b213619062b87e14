//! Sixteen games at once, a byte lane each.
//!
//! This is [`Token::after`](crate::monopoly::game::token::Token::after) with every `if` turned into a mask (a lane of 0xff for yes,
//! 0 for no), so no branch depends on a game. As a number, yes is -1: subtracting a mask counts up under it. The rules
//! arrive as masks too, and the cards as lookup tables.
//!
//! ```text
//! square    12    5   28   36     each lane throws and moves,
//! steps      7    2    2    6
//! landed    19    7   30    2     is compared with the special squares,
//! chance    00   ff   00   00
//! chest     00   00   00   ff     and takes a card's effect only under the mask.
//! arrested  00   00   ff   00
//! place     19   24   40    2
//! ```

use wide::u8x16;

use super::counters::{Counters, IDLE, LANES, MID_TURN};
use super::deck::{FEW_MOVES, Nibble, PackedDeck, high_nibble_down, shuffle, shuffle_chest};
use super::dice::{Dice, Throws, wrap};
use crate::monopoly::game::board::{CHANCE_SQUARES, CHEST_SQUARES, GO_TO_JAIL, IN_JAIL, JAIL, SQUARES};
use crate::monopoly::game::card::destination;
use crate::monopoly::game::rules::{Decks, Jail, Rules, Unit};
use crate::monopoly::game::token::FREE_FAILURES;

const LAG: usize = 2;
/// A byte that equals no square, no card's position and no mask.
const NOWHERE: u8 = 0xfe;

/// The board, the cards and the rules as vectors. They are read from memory: V8 would rebuild constants on each throw.
pub struct Tables {
    waits_in_jail: bool,
    cuts_decks: bool,
    chest_moves: usize,
    three_doubles: u8x16,
    jail_ends_turn: u8x16,
    back3_draws: u8x16,
    freeing_double_rolls_again: u8x16,
    /// The slot of a throw that does not end its turn, or 0 when such a throw is a visit like any other.
    mid_turn: u8x16,
    /// For each Chance square and card: the square XOR the card's destination, so 0 for a card that stays.
    chance: [(u8x16, u8x16); 3],
    chest_squares: [u8x16; 3],
    /// Where Community Chest's cards lead, which is the same from all its squares: the first few, and all by number.
    chest_destinations: [u8x16; FEW_MOVES],
    large_chest: u8x16,
    nowhere: u8x16,
    lap: u8x16,
    go_to_jail: u8x16,
    in_jail: u8x16,
    cell_to_square: u8x16,
    third: u8x16,
    sentence: u8x16,
    bits: Nibble,
}

/// What changes from throw to throw.
#[derive(Clone, Copy, Default)]
struct Tokens {
    square: u8x16,
    doubles: u8x16,
    /// Throws left to a token that waits in jail, the one that pays included.
    sentence: u8x16,
    chance_top: u8x16,
    chest_top: u8x16,
    turns_left: u8x16,
}

/// Up to sixteen games in progress.
#[derive(Default)]
pub struct Lanes {
    tokens: Tokens,
    /// A mask of the lanes that hold a game.
    in_use: u8x16,
    chance: PackedDeck,
    /// Community Chest uses one of these two, depending on how many of its cards move the token.
    chest_positions: [u8x16; FEW_MOVES],
    large_chest: PackedDeck,
}

impl Tables {
    pub fn new(rules: &Rules, decks: Decks) -> Self {
        let mask = |is_on: bool| u8x16::splat(if is_on { 0xff } else { 0 });
        let [chance, chest] = rules.piles();
        let chance_jumps =
            |square: u8| std::array::from_fn(|card| destination(chance.card(card as u8), square) ^ square);
        let chest_destinations = std::array::from_fn(|card| destination(chest.card(card as u8), NOWHERE));
        Self {
            waits_in_jail: rules.jail == Jail::Wait,
            cuts_decks: decks == Decks::Independent,
            chest_moves: chest.moves().count(),
            three_doubles: mask(rules.three_doubles),
            jail_ends_turn: mask(rules.jail_ends_turn),
            back3_draws: mask(rules.back3_draws),
            freeing_double_rolls_again: mask(rules.freeing_double_rolls_again),
            mid_turn: mask(rules.unit == Unit::Turn) & u8x16::splat(MID_TURN),
            chance: CHANCE_SQUARES.map(|square| (u8x16::splat(square), u8x16::from_array(chance_jumps(square)))),
            chest_squares: CHEST_SQUARES.map(u8x16::splat),
            chest_destinations: std::array::from_fn(|card| u8x16::splat(chest_destinations[card])),
            large_chest: u8x16::from_array(chest_destinations),
            nowhere: u8x16::splat(NOWHERE),
            lap: u8x16::splat(SQUARES as u8),
            go_to_jail: u8x16::splat(if rules.go_to_jail { GO_TO_JAIL } else { NOWHERE }),
            in_jail: u8x16::splat(IN_JAIL),
            cell_to_square: u8x16::splat(IN_JAIL - JAIL),
            third: u8x16::splat(3),
            sentence: u8x16::splat(FREE_FAILURES + 1),
            bits: Nibble::new(),
        }
    }
}

impl Lanes {
    /// Starts `games` games on GO with fresh shuffles.
    pub fn deal(games: usize, tables: &Tables, dice: &mut Dice) -> Self {
        let mut lanes = Self {
            in_use: u8x16::from_array(std::array::from_fn(|lane| if lane < games { 0xff } else { 0 })),
            chance: PackedDeck::new(&shuffle(dice.random())),
            ..Self::default()
        };
        if tables.chest_moves > FEW_MOVES {
            lanes.large_chest = PackedDeck::new(&shuffle(dice.random()));
        } else {
            lanes.chest_positions = shuffle_chest(dice.random());
            lanes.chest_positions[tables.chest_moves..].fill(tables.nowhere);
        }
        lanes
    }

    /// Plays `turns` more turns of every game. Lanes with fewer doubles finish first, and idle.
    pub fn play(&mut self, turns: u8, tables: &Tables, dice: &mut Dice, counters: &mut Counters) {
        self.tokens.turns_left = self.in_use & u8x16::splat(turns);
        while !self.tokens.are_done() {
            // These switches would cost time even when off, so they are settled at compile time.
            let play_throws = match (tables.waits_in_jail, tables.cuts_decks, tables.chest_moves > FEW_MOVES) {
                (false, false, false) => Self::play_throws::<false, false, false>,
                (false, true, false) => Self::play_throws::<false, true, false>,
                (true, false, false) => Self::play_throws::<true, false, false>,
                (true, true, false) => Self::play_throws::<true, true, false>,
                (false, _, true) => Self::play_throws::<false, true, true>,
                (true, _, true) => Self::play_throws::<true, true, true>,
            };
            let used = play_throws(self, dice.upcoming(), tables, counters);
            dice.consume(used);
        }
    }

    /// Plays until the throws or the turns run out, and tells how many throws it used.
    #[inline(never)]
    fn play_throws<const WAITS: bool, const MAY_CUT: bool, const LARGE_CHEST: bool>(
        &mut self,
        throws: &[Throws],
        tables: &Tables,
        counters: &mut Counters,
    ) -> usize {
        let mut tokens = self.tokens;
        // Counting lags two throws behind, so that its scalar work overlaps the vector work and never waits for it.
        let mut pending = [[IDLE; LANES]; LAG];
        let mut used = 0;
        for throws in throws {
            if MAY_CUT && (!LARGE_CHEST || tables.cuts_decks) {
                tokens.cut_decks(throws.cuts);
            }
            let oldest = &mut pending[used % LAG];
            counters.count_lanes(oldest);
            *oldest = self.throw::<WAITS, LARGE_CHEST>(&mut tokens, throws, tables).to_array();
            used += 1;
            if tokens.are_done() {
                break;
            }
        }
        pending.iter().for_each(|slots| counters.count_lanes(slots));
        self.tokens = tokens;
        used
    }

    /// One throw in every lane. Returns the slot that each lane counts it in.
    #[inline(always)]
    fn throw<const WAITS: bool, const LARGE_CHEST: bool>(
        &self,
        tokens: &mut Tokens,
        throws: &Throws,
        tables: &Tables,
    ) -> u8x16 {
        let one = tables.bits.each[0];
        let is_idle = tokens.turns_left.simd_eq(u8x16::ZERO) | throws.is_void;
        let mut again = throws.is_double & !is_idle;
        let mut stays = is_idle;
        if WAITS {
            stays |= !(tokens.sentence.saturating_sub(one).simd_eq(u8x16::ZERO) | throws.is_double);
            again &= tokens.sentence.simd_eq(u8x16::ZERO) | tables.freeing_double_rolls_again;
        }
        let doubles = tokens.doubles - again;
        let is_speeding = doubles.simd_eq(tables.third) & tables.three_doubles;

        let square = wrap(tokens.square + (throws.steps & !stays), tables.lap);
        // 0xff matches no square, so a token that did not move draws no card.
        let landed = square | stays | is_speeding;
        let is_arrested = is_speeding | landed.simd_eq(tables.go_to_jail);
        let place = self.draw_cards::<LARGE_CHEST>(tokens, landed, is_arrested.select(tables.in_jail, square), tables);

        let is_jailed = place.simd_eq(tables.in_jail);
        again &= !(is_speeding | (is_jailed & tables.jail_ends_turn));
        tokens.square = place - (is_jailed & tables.cell_to_square);
        let turn_goes_on = again | is_idle;
        tokens.doubles = doubles & turn_goes_on;
        tokens.turns_left += !turn_goes_on;
        let mut slot = place;
        if WAITS {
            let has_failed = stays & !is_idle;
            tokens.sentence = ((tokens.sentence + has_failed) & stays) | (is_jailed & tables.sentence);
            slot += has_failed & tables.cell_to_square;
        }
        slot.max(again & tables.mid_turn) | is_idle
    }

    /// Moves the tokens that `landed` on a card square on from `place`.
    #[inline(always)]
    fn draw_cards<const LARGE_CHEST: bool>(
        &self,
        tokens: &mut Tokens,
        landed: u8x16,
        place: u8x16,
        tables: &Tables,
    ) -> u8x16 {
        let card = self.chance.card_at(tokens.chance_top, &tables.bits);
        let (mut on_chance, mut jump) = (u8x16::ZERO, u8x16::ZERO);
        for (square, jumps) in tables.chance {
            let is_here = landed.simd_eq(square);
            on_chance |= is_here;
            jump |= is_here & jumps.shuffle_zeroing(card);
        }
        tokens.chance_top -= on_chance;

        let landed = landed ^ (jump & tables.back3_draws);
        let on_chest = tables.chest_squares.iter().fold(u8x16::ZERO, |on_any, &square| on_any | landed.simd_eq(square));
        let drawn = (tokens.chest_top & tables.bits.all) | !on_chest;
        tokens.chest_top -= on_chest;
        let mut place = place ^ jump;
        if LARGE_CHEST {
            let destination = tables.large_chest.shuffle_zeroing(self.large_chest.card_at(drawn, &tables.bits));
            return (on_chest & !destination.simd_eq(tables.nowhere)).select(destination, place);
        }
        for (position, destination) in self.chest_positions.into_iter().zip(tables.chest_destinations) {
            place = drawn.simd_eq(position).select(destination, place);
        }
        place
    }
}

impl Tokens {
    /// Cutting the decks at random before each draw makes the draws independent.
    #[inline(always)]
    fn cut_decks(&mut self, cuts: u8x16) {
        (self.chance_top, self.chest_top) = (cuts, high_nibble_down(cuts));
    }

    #[inline(always)]
    fn are_done(&self) -> bool {
        self.turns_left.simd_eq(u8x16::ZERO).all()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::monopoly::game::card::Pile;
    use crate::monopoly::game::token::Token;
    use crate::monopoly::simulate::counters::slot_of;
    use crate::monopoly::simulate::random::Random;
    use crate::monopoly::simulate::testing::{for_varied_games, throw_in};

    /// Feeds the same throws and cards to the lanes and to sixteen plain tokens, with pauses for lanes to idle in.
    fn assert_lanes_follow_the_rules(faces: u8, rules: Rules, decks: Decks, seed: u64) {
        let tables = Tables::new(&rules, decks);
        let mut dice = Dice::new(faces, decks, Random::for_block(seed, 0));
        let mut random = dice.random().clone();
        let (orders, piles) = ([shuffle(&mut random), shuffle(&mut random)], rules.piles());
        let (lanes, is_large) = (Lanes::deal(LANES, &tables, &mut dice), tables.chest_moves > FEW_MOVES);
        let card = |pile: Pile, lane: usize, top: u8| match pile {
            Pile::Chest if !is_large => (lanes.chest_positions.iter().position(|at| at.to_array()[lane] == top % 16))
                .and_then(|number| piles[1].card(number as u8)),
            _ => piles[pile as usize].card(orders[pile as usize][usize::from(top % 16)].to_array()[lane]),
        };

        let mut tokens = lanes.tokens;
        let mut plain = [(Token::default(), [0_u8; 2], 0); LANES];
        for _ in 0..1500 {
            if tokens.are_done() {
                tokens.turns_left = u8x16::splat(9);
                plain.iter_mut().for_each(|(_, _, turns_left)| *turns_left += 9);
            }
            let throws = dice.upcoming()[0];
            dice.consume(1);
            if decks == Decks::Independent {
                tokens.cut_decks(throws.cuts);
            }
            let slots = match (rules.jail, is_large) {
                (Jail::Wait, false) => lanes.throw::<true, false>(&mut tokens, &throws, &tables),
                (Jail::Pay, false) => lanes.throw::<false, false>(&mut tokens, &throws, &tables),
                (Jail::Wait, true) => lanes.throw::<true, true>(&mut tokens, &throws, &tables),
                (Jail::Pay, true) => lanes.throw::<false, true>(&mut tokens, &throws, &tables),
            };
            for (lane, (token, tops, turns_left)) in plain.iter_mut().enumerate() {
                let mut expected = IDLE;
                if let Some(throw) = throw_in(&throws, lane).filter(|_| *turns_left > 0) {
                    if decks == Decks::Independent {
                        *tops = [throws.cuts.to_array()[lane], throws.cuts.to_array()[lane] >> 4];
                    }
                    *token = token.after(throw, &rules, |pile| {
                        let top = tops[pile as usize];
                        tops[pile as usize] = top.wrapping_add(1);
                        card(pile, lane, top)
                    });
                    *turns_left -= u8::from(token.ends_turn());
                    expected = slot_of(*token, rules.unit);
                }
                assert_eq!(slots.to_array()[lane], expected, "{faces} faces, {rules:?}, {decks:?}");
            }
        }
    }

    #[test]
    fn lanes_match_the_plain_rules_throw_for_throw() {
        for_varied_games(assert_lanes_follow_the_rules);
    }
}
