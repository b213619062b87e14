//! Monopoly written the obvious way, by the squares' names. It shares no board, card or generator with the engine.

use std::collections::{BTreeMap, VecDeque};

use chainlab::monopoly::{Card, Deck, Decks, Edition, Jail, Rules, Unit};
use rand_xoshiro::Xoroshiro128StarStar;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[rustfmt::skip]
pub const NAMES: [&str; 40] = [
    "GO", "A1", "CC1", "A2", "T1", "R1", "B1", "CH1", "B2", "B3",
    "JAIL", "C1", "U1", "C2", "C3", "R2", "D1", "CC2", "D2", "D3",
    "FP", "E1", "CH2", "E2", "E3", "R3", "F1", "F2", "U2", "F3",
    "G2J", "G1", "G2", "CC3", "G3", "R4", "CH3", "H1", "T2", "H2",
];
const US: [&str; 2] = ["GO,JAIL,C1,E3,H2,R1,next R,next R,next U,back 3", "GO,JAIL"];
const UK_CLASSIC: [&str; 2] = ["GO,JAIL,C1,R2,E3,H2,back 3", "GO,JAIL,A1"];
/// Decks of the tests' own. The last is for Chance alone.
pub const OWN_DECKS: [&str; 5] = [
    "",
    "visit",
    "JAIL,H2,visit,T1,JAIL",
    "A1,A1,A2,B1,FP,FP,JAIL,JAIL,G1,G2,G3,U1,U2,R1,R4,GO",
    "back 3,back 3,next U,visit,JAIL,next R",
];

/// A deck of those names, as the engine takes it.
pub fn deck(names: &str) -> Deck {
    let card = |name| match name {
        "JAIL" => Card::Jail,
        "next R" => Card::NextRailroad,
        "next U" => Card::NextUtility,
        "back 3" => Card::BackThree,
        _ => Card::To(follow(name, 0) as u8),
    };
    Deck::new(&names.split_terminator(',').map(card).collect::<Vec<_>>()).unwrap()
}

fn piles(rules: &Rules) -> [[&'static str; 16]; 2] {
    [0, 1].map(|pile| {
        let own = [rules.chance, rules.chest][pile]
            .map(|own| OWN_DECKS.into_iter().find(|names| deck(names) == own).unwrap());
        let mut names = own.unwrap_or(if rules.edition == Edition::Us { US } else { UK_CLASSIC }[pile]).split(',');
        [(); 16].map(|()| names.next().unwrap_or(""))
    })
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player {
    pub square: usize,
    pub is_jailed: bool,
    pub is_mid_turn: bool,
    pub doubles: u32,
    pub failures: u32,
}

/// Visits to the 40 squares, and then those of square 10 that were spent jailed.
pub type Visits = [f64; 41];

/// `draw` is given 0 for Chance and 1 for Community Chest.
fn throw(player: Player, [a, b]: [usize; 2], rules: &Rules, draw: &mut dyn FnMut(usize) -> &'static str) -> Player {
    let (mut doubles, mut is_mid_turn) = (if a == b { player.doubles + 1 } else { 0 }, a == b);
    if player.is_jailed && rules.jail == Jail::Wait {
        if a != b && player.failures < 2 {
            return Player { failures: player.failures + 1, ..player };
        }
        is_mid_turn &= rules.freeing_double_rolls_again;
    }
    let jailed = Player { square: 10, is_jailed: true, ..Player::default() };
    if !rules.three_doubles || !is_mid_turn {
        doubles = 0;
    } else if doubles == 3 {
        return jailed;
    }

    let mut square = (player.square + a + b + 2) % 40;
    let mut card = if NAMES[square] == "G2J" && rules.go_to_jail { "JAIL" } else { "" };
    if NAMES[square].starts_with("CH") {
        card = draw(0);
        square = follow(card, square);
    }
    if NAMES[square].starts_with("CC") && (card != "back 3" || rules.back3_draws) {
        card = draw(1);
        square = follow(card, square);
    }
    match card {
        "JAIL" if rules.jail_ends_turn => jailed,
        "JAIL" => Player { doubles, is_mid_turn, ..jailed },
        _ => Player { square, doubles, is_mid_turn, ..Player::default() },
    }
}

fn follow(card: &str, square: usize) -> usize {
    let mut ahead = (square..square + 40).map(|square| square % 40);
    match card.strip_prefix("next ") {
        Some(kind) => ahead.find(|&square| NAMES[square].starts_with(kind)).unwrap(),
        None if card == "visit" => 10,
        None if card == "back 3" => square - 3,
        None => ahead.find(|&square| NAMES[square] == card).unwrap_or(square),
    }
}

fn count(visits: &mut Visits, player: Player, weight: f64, rules: &Rules) {
    if rules.unit == Unit::Roll || !player.is_mid_turn {
        visits[player.square] += weight;
        visits[40] += if player.is_jailed { weight } else { 0.0 };
    }
}

fn shares(visits: Visits) -> Visits {
    let total: f64 = visits[..40].iter().sum();
    visits.map(|visits| visits / total)
}

/// Plays game after game, with real decks. `on_throw` sees each throw's pips, Chance card and result.
pub fn simulate(
    faces: usize,
    [games, turns]: [u64; 2],
    rules: &Rules,
    decks: Decks,
    mut on_throw: impl FnMut(usize, &str, Player),
) -> Visits {
    let mut random = Xoroshiro128StarStar::seed_from_u64(84);
    let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
    let (mut visits, fresh) = ([0.0; 41], piles(rules));
    for _ in 0..games {
        let mut piles = fresh.map(|mut pile| {
            (1..16).rev().for_each(|card| pile.swap(card, below(card + 1)));
            VecDeque::from(pile)
        });
        let (mut player, mut turns_left) = (Player::default(), turns);
        while turns_left > 0 {
            let (dice, mut chance_card) = ([below(faces), below(faces)], "");
            player = throw(player, dice, rules, &mut |pile| {
                piles[pile].rotate_left(if decks == Decks::Cycled { 1 } else { below(16) });
                chance_card = if pile == 0 { piles[0][15] } else { chance_card };
                piles[pile][15]
            });
            on_throw(dice[0] + dice[1] + 2, chance_card, player);
            count(&mut visits, player, 1.0, rules);
            turns_left -= u64::from(!player.is_mid_turn);
        }
    }
    shares(visits)
}

/// Follows the distribution of players throw by throw, with every die and every card.
pub fn exact(faces: usize, turns: u64, rules: &Rules) -> Visits {
    let mut visits = [0.0; 41];
    walk(faces, Player::default(), turns, rules, |_, next, weight| {
        count(&mut visits, next, weight, rules);
        true
    });
    shares(visits)
}

/// `goes_on` sees the turn, the player and the odds of each way for a throw to end, and may take that player off.
pub fn walk(
    faces: usize,
    start: Player,
    turns: u64,
    rules: &Rules,
    mut goes_on: impl FnMut(usize, Player, f64) -> bool,
) {
    let mut known: BTreeMap<Player, BTreeMap<Player, f64>> = BTreeMap::new();
    let mut throwing = BTreeMap::from([(start, 1.0)]);
    for turn in 0..turns as usize {
        let mut resting = BTreeMap::new();
        while throwing.values().sum::<f64>() > 1e-15 {
            for (player, weight) in std::mem::take(&mut throwing) {
                for (&next, odds) in known.entry(player).or_insert_with(|| outcomes(player, faces, rules)).iter() {
                    if goes_on(turn, next, weight * odds) {
                        *(if next.is_mid_turn { &mut throwing } else { &mut resting }).entry(next).or_default() +=
                            weight * odds;
                    }
                }
            }
        }
        throwing = resting;
    }
}

fn outcomes(player: Player, faces: usize, rules: &Rules) -> BTreeMap<Player, f64> {
    let (mut outcomes, [chance, chest]) = (BTreeMap::new(), piles(rules));
    for dice in (0..faces * faces).map(|dice| [dice / faces, dice % faces]) {
        let mut draws = false;
        throw(player, dice, rules, &mut |_| {
            draws = true;
            ""
        });
        let deals = if draws { 256 } else { 1 };
        for cards in (0..deals).map(|deal| [chance[deal / 16], chest[deal % 16]]) {
            *outcomes.entry(throw(player, dice, rules, &mut |pile| cards[pile])).or_default() +=
                1.0 / (deals * faces * faces) as f64;
        }
    }
    outcomes
}
