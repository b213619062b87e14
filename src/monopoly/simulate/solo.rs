//! One game at a time, for runs with too few games to fill the lanes.

use super::counters::{Counters, LANES, slot_of};
use super::deck::shuffle;
use super::dice::Dice;
use super::moves::{Moves, rows_of};
use super::plan::Plan;
use crate::monopoly::exact::markov::{STATES, TURN_STATES, token_of};
use crate::monopoly::game::card::DECK_SIZE;
use crate::monopoly::game::rules::Decks;

/// A game in progress.
#[derive(Default)]
pub struct Solo {
    moves: Moves,
    state: u8,
    /// Chance, then Community Chest: the numbers of its cards, four bits each. The last one drawn is the lowest.
    orders: [u64; 2],
}

impl Solo {
    pub fn deal(plan: &Plan, dice: &mut Dice) -> Self {
        let shuffles = shuffle(dice.random());
        let order_in = |lane| shuffles.iter().rfold(0, |order, cards| order << 4 | u64::from(cards.as_array()[lane]));
        Self { moves: Moves::new(plan.faces, &plan.rules), state: 0, orders: [0, 1].map(order_in) }
    }

    /// Plays `turns` more turns, taking its throws from each vector's lanes in order.
    #[inline(never)]
    pub fn play(&mut self, mut turns: u32, plan: &Plan, dice: &mut Dice, counters: &mut Counters) {
        let (mut state, mut visits, mut rows) = (self.state, [0_u32; 256], Vec::new());
        while turns > 0 {
            let upcoming = dice.upcoming();
            // One long loop, since the processor would mispredict the end of each vector.
            rows.clear();
            rows.extend(upcoming.iter().map(rows_of));
            let mut used = upcoming.len();
            for (index, &row) in rows.as_flattened().iter().enumerate() {
                let Some(landed) = self.moves.after(state, row) else { continue };
                state = landed;
                while let Some(draw) = self.moves.draw_in(state) {
                    let order = &mut self.orders[draw.pile as usize];
                    let cards = match plan.decks {
                        Decks::Cycled => {
                            *order = order.rotate_right(4);
                            *order
                        }
                        Decks::Independent => *order >> (4 * upcoming[index / LANES].cut(index % LANES, draw.pile)),
                    };
                    state = draw.after_card[cards as usize % DECK_SIZE];
                }
                visits[usize::from(state)] += 1;
                turns -= u32::from(usize::from(state) < TURN_STATES);
                if turns == 0 {
                    used = index / LANES + 1;
                    break;
                }
            }
            dice.consume(used);
        }
        self.state = state;
        for (state, &throws) in visits[..STATES].iter().enumerate() {
            counters.add(slot_of(token_of(state), plan.rules.unit), throws);
        }
    }
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;

    use super::*;
    use crate::monopoly::game::rules::Rules;
    use crate::monopoly::game::token::Token;
    use crate::monopoly::simulate::random::Random;
    use crate::monopoly::simulate::testing::{for_varied_games, throw_in};

    const TURNS: u32 = 3000;

    /// Feeds the same throws and cards to the tables and to a plain token.
    fn assert_tables_follow_the_rules(faces: u8, rules: Rules, decks: Decks, seed: u64) {
        let plan = Plan::new(faces.into(), 1, TURNS.into(), rules, decks, seed).unwrap();
        let [mut dice, mut same_dice] = [(); 2].map(|()| Dice::new(faces, decks, Random::for_block(seed, 0)));
        let (mut solo, mut counters) = (Solo::deal(&plan, &mut dice), Counters::zeroed());
        solo.play(TURNS, &plan, &mut dice, &mut counters);

        let (mut token, shuffles, mut tops) = (Token::default(), shuffle(same_dice.random()), [0; 2]);
        let (mut turns, mut visits) = (0, [0; 256]);
        let vectors = std::iter::repeat_with(|| (same_dice.upcoming()[0], same_dice.consume(1)).0);
        let lanes = vectors.flat_map(|throws| (0..LANES).map(move |lane| (throws, lane)));
        let mut throws =
            lanes.filter_map(|(throws, lane)| Some((throw_in(&throws, lane)?, throws.cuts.to_array()[lane])));
        while turns < TURNS {
            let (throw, cuts) = throws.next().unwrap();
            token = token.after(throw, &rules, |pile| {
                let top = &mut tops[pile as usize];
                *top = if decks == Decks::Cycled { *top + 1 } else { [cuts, cuts >> 4][pile as usize] } % 16;
                rules.piles()[pile as usize].card(shuffles[usize::from(*top)].as_array()[pile as usize])
            });
            visits[usize::from(slot_of(token, rules.unit))] += 1;
            turns += u32::from(token.ends_turn());
        }
        let counted = std::array::from_fn(|slot| counters.get(slot as u8, 0));
        assert_eq!((token_of(solo.state.into()), counted), (token, visits), "{faces} faces, {rules:?}, {decks:?}");
    }

    #[test]
    fn one_game_matches_the_plain_rules() {
        for_varied_games(assert_tables_follow_the_rules);
    }
}
