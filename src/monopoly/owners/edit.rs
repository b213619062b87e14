//! Changes to a position, each with whatever else must change for it to keep the rules.

use super::estate::{Deed, Estate, Owner};
use super::sets::{group_of, set_of};
use crate::Result;

/// What becomes of some squares of one set.
#[derive(Clone, Copy)]
pub enum Edit {
    /// They go to this player, or back to the bank. A set that is split loses its houses.
    Give(Option<usize>),
    /// They get this many houses. The rest of the set follows as far as even building needs.
    Build(u8),
    Mortgage(bool),
}

/// Refuses only what the rest of the set cannot make good, such as more houses than the bank has.
pub fn edited(estate: &Estate, squares: &[u8], edit: Edit) -> Result<Estate> {
    let mut players = estate.players().to_vec();
    let is_chosen = |deed: &Deed| squares.contains(&deed.square);
    let is_in_set = |deed: &Deed| squares.iter().any(|&square| group_of(square) == group_of(deed.square));
    match edit {
        Edit::Give(taker) => {
            hand_over(estate, &mut players, squares, taker);
            for Owner { deeds, .. } in &mut players {
                let owned = deeds.iter().filter(|deed| is_in_set(deed)).count();
                let is_split = |deed: &&mut Deed| is_in_set(deed) && owned < set_of(deed.square).count();
                deeds.iter_mut().filter(is_split).for_each(|deed| deed.houses = 0);
            }
        }
        Edit::Build(houses) => all_deeds(&mut players).filter(|deed| is_in_set(deed)).for_each(|deed| {
            deed.houses = if is_chosen(deed) { houses } else { deed.houses.clamp(houses.max(1) - 1, houses + 1) };
        }),
        Edit::Mortgage(is_on) => {
            all_deeds(&mut players).filter(|deed| is_chosen(deed)).for_each(|deed| deed.mortgaged = is_on)
        }
    }
    Estate::new(players)
}

/// Moves deeds as they are, from whoever has them. The taker's stay in board order.
pub fn hand_over(estate: &Estate, players: &mut [Owner], squares: &[u8], taker: Option<usize>) {
    players.iter_mut().for_each(|owner| owner.deeds.retain(|deed| !squares.contains(&deed.square)));
    let Some(Owner { deeds, .. }) = taker.map(|taker| &mut players[taker]) else { return };
    for &square in squares {
        let mortgaged = estate.holding(square).is_some_and(|holding| holding.mortgaged);
        let place = deeds.partition_point(|deed| deed.square < square);
        deeds.insert(place, Deed { square, houses: estate.houses_on(square), mortgaged });
    }
}

/// The players once one of them has paid for a plan and built it.
pub fn built(estate: &Estate, player: usize, build: &[Deed], cost: u32) -> Vec<Owner> {
    let mut players = estate.players().to_vec();
    players[player].cash -= u64::from(cost);
    for deed in &mut players[player].deeds {
        *deed = *build.iter().find(|planned| planned.square == deed.square).unwrap_or(deed);
    }
    players
}

fn all_deeds(players: &mut [Owner]) -> impl Iterator<Item = &mut Deed> {
    players.iter_mut().flat_map(|owner| &mut owner.deeds)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{estate, owners};
    use super::*;

    #[track_caller]
    fn assert_edits([mine, theirs]: [&str; 2], squares: &[u8], edit: Edit, [mine_after, theirs_after]: [&str; 2]) {
        let after = edited(&estate(&[(1, mine), (2, theirs)]), squares, edit).unwrap();
        assert_eq!(after.players(), owners(&[(1, mine_after), (2, theirs_after)]));
    }

    #[test]
    fn a_deed_keeps_its_mortgage_and_a_whole_set_its_houses() {
        assert_edits(["5m 39", "1 15"], &[5], Edit::Give(Some(1)), ["39", "1 5m 15"]);
        assert_edits(["37x2 39x3", ""], &[37, 39], Edit::Give(Some(1)), ["", "37x2 39x3"]);
    }

    #[test]
    fn a_set_that_is_split_loses_its_houses_and_no_other_does() {
        assert_edits(["1x1 3x1 37x2 39x3", ""], &[39], Edit::Give(Some(1)), ["1x1 3x1 37", "39"]);
        assert_edits(["37x2 39x3", "1x1 3x1"], &[37], Edit::Give(None), ["39", "1x1 3x1"]);
    }

    #[test]
    fn the_rest_of_a_set_follows_its_houses_up_and_down() {
        assert_edits(["1 3 16 18 19", ""], &[19], Edit::Build(3), ["1 3 16x2 18x2 19x3", ""]);
        assert_edits(["16x5 18x5 19x4", ""], &[16], Edit::Build(0), ["16 18x1 19x1", ""]);
        assert_edits(["16x2 18x2 19x3", ""], &[16, 18, 19], Edit::Build(5), ["16x5 18x5 19x5", ""]);
    }

    #[test]
    fn a_street_between_two_heights_leaves_its_set_even() {
        assert_edits(["16x2 18x2 19x3", ""], &[16], Edit::Build(1), ["16x1 18x2 19x2", ""]);
        assert_edits(["16x2 18x2 19x3", ""], &[16], Edit::Build(4), ["16x4 18x3 19x3", ""]);
    }
}
