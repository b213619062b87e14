use super::super::outlook::rent_outlook;
use super::super::testing::{estate, owners};
use super::*;

const GAME: [(u64, &str); 3] = [(600, "16 18 26 27"), (0, "1x1 3x1 19 29"), (900, "5 37 39")];

fn offered(game: &[(u64, &str)], squares: &[u8], payments: [u64; 2], reserve: u64) -> TradeResult {
    judge(&estate(game), 6, Rules::OFFICIAL, &Offer { partner: 1, squares: squares.into(), payments }, reserve).unwrap()
}

fn judged(game: &[(u64, &str)], squares: &[u8], payments: [u64; 2], reserve: u64) -> JudgedTrade {
    let TradeResult::Judged(trade) = offered(game, squares, payments, reserve) else { panic!("it was not paid") };
    trade
}

fn prospects(trade: &JudgedTrade) -> Vec<(usize, SetProspect)> {
    trade.completed.iter().map(|set| (set.owner, set.prospect)).collect()
}

#[test]
fn a_trade_is_the_outlook_before_it_and_after_it() {
    let trade = judged(&GAME, &[19, 26, 27], [250, 50], 100);
    assert_eq!(trade.after, owners(&[(400, "16 18 19"), (200, "1x1 3x1 26 27 29"), GAME[2]]));
    let [before, after] =
        [&owners(&GAME), &trade.after].map(|game| rent_outlook(6, game, Rules::OFFICIAL, 100).unwrap());
    for (player, TradeEffect { without, with }) in trade.effects.iter().enumerate() {
        assert_eq!((without.net, with.net), (before.players[player].built_net, after.players[player].built_net));
    }
    assert_eq!((trade.effects[ME].without.left, trade.effects[ME].with.left), (600, 100));
    assert_eq!(trade.completed[0].income, after.players[ME].built_income);
    assert_eq!(format!("{:.2}", trade.completed[0].with_hotels / 2.0), "101.18");
}

#[test]
fn a_completed_set_says_whether_its_owner_can_build_on_it() {
    use SetProspect::*;
    assert_eq!(prospects(&judged(&GAME, &[19, 26, 27], [150, 0], 0)), [(0, Built), (1, PassedOver)]);
    assert_eq!(prospects(&judged(&GAME, &[19, 26, 27], [149, 0], 0)), [(0, Built), (1, TooDear)]);
    assert_eq!(prospects(&judged(&GAME, &[19, 26, 27], [200, 0], 301)), [(0, TooDear), (1, TooDear)]);
    assert_eq!(prospects(&judged(&[(600, "16m 18"), (0, "19")], &[19], [0, 0], 0)), [(0, Mortgaged)]);
    // A set that changes hands is new to its owner, and railroads take no houses.
    assert_eq!(prospects(&judged(&[(0, "1 3 5 15 37 39"), (0, "25 35")], &[1, 3, 5, 15], [0, 0], 0)), [(1, TooDear)]);
}

#[test]
fn deeds_beside_houses_and_those_of_others_stay_where_they_are() {
    assert_eq!(judged(&GAME, &[1, 5, 6], [0, 0], 0).after, owners(&GAME));
}

#[test]
fn nobody_pays_more_than_they_have_and_get() {
    assert!(matches!(offered(&GAME, &[], [601, 0], 0), TradeResult::Unpaid { player: 0, owed: 601 }));
    assert!(matches!(offered(&GAME, &[], [10, 30], 0), TradeResult::Unpaid { player: 1, owed: 20 }));
    assert_eq!(judged(&GAME, &[], [700, 100], 0).after[ME].cash, 0);
}
