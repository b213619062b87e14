//! The forty squares: the standard US board, with the codes of Project Euler problem 84 and the UK names.

use serde::Serialize;

use Kind::*;
use PropertySet::*;

pub const SQUARES: usize = 40;

/// The jail's square, where a token may be just visiting.
pub const JAIL: u8 = squares_of::<1>(Jail)[0];
pub const GO_TO_JAIL: u8 = squares_of::<1>(GoToJail)[0];
pub const CHANCE_SQUARES: [u8; 3] = squares_of(Chance);
pub const CHEST_SQUARES: [u8; 3] = squares_of(Chest);

/// A token's place is its square, or this while it is locked up.
pub const IN_JAIL: u8 = SQUARES as u8;
pub const PLACES: usize = SQUARES + 1;

/// A hotel is written as this many houses.
pub const HOTEL: u8 = 5;
pub const JAIL_FINE: u16 = 50;
pub const RAILROAD_PRICE: u16 = 200;
/// By the number of railroads owned.
pub const RAILROAD_RENTS: [u16; 4] = [25, 50, 100, 200];
pub const UTILITY_PRICE: u16 = 150;
/// Dollars a pip, by the number of utilities owned.
pub const UTILITY_RATES: [u16; 2] = [4, 10];

/// The streets of one color, the railroads or the utilities.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum PropertySet {
    Brown,
    LightBlue,
    Pink,
    Orange,
    Red,
    Yellow,
    Green,
    DarkBlue,
    #[serde(rename = "railroad")]
    Railroads,
    #[serde(rename = "utility")]
    Utilities,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Go,
    Jail,
    FreeParking,
    GoToJail,
    Tax,
    Chance,
    Chest,
    Railroad,
    Utility,
    Street(#[serde(skip)] StreetCard),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StreetCard {
    pub group: PropertySet,
    pub price: u16,
    pub house_cost: u16,
    /// Bare, with one to four houses, and with a hotel.
    pub rents: [u16; 6],
}

pub struct Square {
    pub code: &'static str,
    pub us_name: &'static str,
    pub uk_name: &'static str,
    pub kind: Kind,
}

pub static BOARD: [Square; SQUARES] = [
    square("GO", "GO", "GO", Go),
    square("A1", "Mediterranean Avenue", "Old Kent Road", street(Brown, 60, 50, [2, 10, 30, 90, 160, 250])),
    square("CC1", "Community Chest", "Community Chest", Chest),
    square("A2", "Baltic Avenue", "Whitechapel Road", street(Brown, 60, 50, [4, 20, 60, 180, 320, 450])),
    square("T1", "Income Tax", "Income Tax", Tax),
    square("R1", "Reading Railroad", "Kings Cross Station", Railroad),
    square("B1", "Oriental Avenue", "The Angel Islington", street(LightBlue, 100, 50, [6, 30, 90, 270, 400, 550])),
    square("CH1", "Chance", "Chance", Chance),
    square("B2", "Vermont Avenue", "Euston Road", street(LightBlue, 100, 50, [6, 30, 90, 270, 400, 550])),
    square("B3", "Connecticut Avenue", "Pentonville Road", street(LightBlue, 120, 50, [8, 40, 100, 300, 450, 600])),
    square("JAIL", "Jail / Just Visiting", "Jail / Just Visiting", Jail),
    square("C1", "St. Charles Place", "Pall Mall", street(Pink, 140, 100, [10, 50, 150, 450, 625, 750])),
    square("U1", "Electric Company", "Electric Company", Utility),
    square("C2", "States Avenue", "Whitehall", street(Pink, 140, 100, [10, 50, 150, 450, 625, 750])),
    square("C3", "Virginia Avenue", "Northumberland Avenue", street(Pink, 160, 100, [12, 60, 180, 500, 700, 900])),
    square("R2", "Pennsylvania Railroad", "Marylebone Station", Railroad),
    square("D1", "St. James Place", "Bow Street", street(Orange, 180, 100, [14, 70, 200, 550, 750, 950])),
    square("CC2", "Community Chest", "Community Chest", Chest),
    square("D2", "Tennessee Avenue", "Marlborough Street", street(Orange, 180, 100, [14, 70, 200, 550, 750, 950])),
    square("D3", "New York Avenue", "Vine Street", street(Orange, 200, 100, [16, 80, 220, 600, 800, 1000])),
    square("FP", "Free Parking", "Free Parking", FreeParking),
    square("E1", "Kentucky Avenue", "Strand", street(Red, 220, 150, [18, 90, 250, 700, 875, 1050])),
    square("CH2", "Chance", "Chance", Chance),
    square("E2", "Indiana Avenue", "Fleet Street", street(Red, 220, 150, [18, 90, 250, 700, 875, 1050])),
    square("E3", "Illinois Avenue", "Trafalgar Square", street(Red, 240, 150, [20, 100, 300, 750, 925, 1100])),
    square("R3", "B&O Railroad", "Fenchurch St Station", Railroad),
    square("F1", "Atlantic Avenue", "Leicester Square", street(Yellow, 260, 150, [22, 110, 330, 800, 975, 1150])),
    square("F2", "Ventnor Avenue", "Coventry Street", street(Yellow, 260, 150, [22, 110, 330, 800, 975, 1150])),
    square("U2", "Water Works", "Water Works", Utility),
    square("F3", "Marvin Gardens", "Piccadilly", street(Yellow, 280, 150, [24, 120, 360, 850, 1025, 1200])),
    square("G2J", "Go to Jail", "Go to Jail", GoToJail),
    square("G1", "Pacific Avenue", "Regent Street", street(Green, 300, 200, [26, 130, 390, 900, 1100, 1275])),
    square("G2", "North Carolina Avenue", "Oxford Street", street(Green, 300, 200, [26, 130, 390, 900, 1100, 1275])),
    square("CC3", "Community Chest", "Community Chest", Chest),
    square("G3", "Pennsylvania Avenue", "Bond Street", street(Green, 320, 200, [28, 150, 450, 1000, 1200, 1400])),
    square("R4", "Short Line", "Liverpool Street Station", Railroad),
    square("CH3", "Chance", "Chance", Chance),
    square("H1", "Park Place", "Park Lane", street(DarkBlue, 350, 200, [35, 175, 500, 1100, 1300, 1500])),
    square("T2", "Luxury Tax", "Super Tax", Tax),
    square("H2", "Boardwalk", "Mayfair", street(DarkBlue, 400, 200, [50, 200, 600, 1400, 1700, 2000])),
];

impl Kind {
    /// The set that a property belongs to.
    pub fn group(self) -> Option<PropertySet> {
        match self {
            Street(card) => Some(card.group),
            Railroad => Some(Railroads),
            Utility => Some(Utilities),
            _ => None,
        }
    }
}

/// Folds a value for each place into one for each square: the jailed are on the jail's square.
pub fn by_square<T: Copy + std::ops::AddAssign>(by_place: &[T; PLACES]) -> [T; SQUARES] {
    let mut squares = std::array::from_fn(|square| by_place[square]);
    squares[usize::from(JAIL)] += by_place[usize::from(IN_JAIL)];
    squares
}

/// The three likeliest squares, two digits each. Ties go to the lower square.
pub fn modal_string(mut weights: [u64; SQUARES]) -> String {
    weights = weights.map(|weight| weight.saturating_add(1));
    let mut modal = String::new();
    for _ in 0..3 {
        let best = (0..SQUARES).rev().max_by_key(|&square| weights[square]).unwrap_or(0);
        weights[best] = 0;
        modal += &format!("{best:02}");
    }
    modal
}

const fn square(code: &'static str, us_name: &'static str, uk_name: &'static str, kind: Kind) -> Square {
    Square { code, us_name, uk_name, kind }
}

const fn street(group: PropertySet, price: u16, house_cost: u16, rents: [u16; 6]) -> Kind {
    Street(StreetCard { group, price, house_cost, rents })
}

/// Fails to compile unless the board has exactly `N` such squares.
const fn squares_of<const N: usize>(kind: Kind) -> [u8; N] {
    let (mut squares, mut found, mut at) = ([0; N], 0, 0);
    while at < SQUARES {
        if matches!((BOARD[at].kind, kind), (Jail, Jail) | (GoToJail, GoToJail) | (Chance, Chance) | (Chest, Chest)) {
            squares[found] = at as u8;
            found += 1;
        }
        at += 1;
    }
    assert!(found == N);
    squares
}
