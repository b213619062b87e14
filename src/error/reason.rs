//! Every reason for a refusal, with its English sentence.
//!
//! JavaScript gets a variant's name as `reason` and its fields as `params`, so neither may be renamed. A field never
//! holds English, since the page words refusals in other languages too. A sentence starts in lower case if it always
//! follows a place, such as "Line 2, column 3: ".

use serde::Serialize;

use super::{ErrorCode, Found, Given, Loss, UrlPart, Wanted};

/// Each reason for a refusal, with the figures and names that go with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify), tsify(rename = "ReasonAndParams"))]
#[serde(tag = "reason", content = "params", rename_all = "snake_case")]
pub enum Reason {
    // Numbers and sizes
    #[error("{name} is too small: it must be from {min} to {max}.")]
    TooSmall { name: String, min: u64, max: u64 },
    #[error("{name} is too large: it must be from {min} to {max}.")]
    TooLarge { name: String, min: u64, max: u64 },
    #[error("The text is too long: it may be at most {max_kib} KiB.")]
    TextTooLong { max_kib: usize },

    // Values from JavaScript
    #[error("{name} must be {wanted}, not {given}.")]
    WrongType { name: String, wanted: Wanted, given: Given },
    #[error("{name} must be a whole number from {min} to {max}, not {given}.")]
    NotWhole { name: String, min: u64, max: u64, given: Given },
    #[error("{name} must be one of \"{}\", not {given}.", choices.join("\", \""))]
    UnknownChoice { name: String, choices: Vec<&'static str>, given: Given },
    #[error("{name} has the unknown key {given}: its keys are {}.", keys.join(", "))]
    UnknownKey { name: String, keys: Vec<&'static str>, given: Given },
    #[error("{name} threw an exception while it was read: pass plain data.")]
    Unreadable { name: String },
    #[error("The Uint8Array's buffer is gone: pass one that is still attached.")]
    Detached,
    #[error("seed must be given here: there is no source of randomness.")]
    NoRandomness,

    // Batches and positions
    #[error("cells is too long: a batch may hold at most {max} grids of 72 bytes.")]
    TooManyGrids { max: usize },
    #[error("cells has {bytes} bytes, but must have 72 for each grid, with no line breaks.")]
    PartialGrid { bytes: usize },
    #[error(
        "cells[{index}] (grid {grid}, line {row}, column {column}) is the byte {byte}, but must be one of .RGBYPOH in upper-case ASCII."
    )]
    BadByte { index: usize, grid: usize, row: usize, column: usize, byte: u8 },
    #[error("The queue is too long: it may have at most {max} steps.")]
    TooManySteps { max: usize },
    #[error(
        "A pair with its axis in column {column} lies outside the field this way: both halves must be in columns 1 to 6."
    )]
    PairOutside { column: usize },
    #[error("The goal is incomplete: it needs both kind and n, or clear with no other key, or all three.")]
    IncompleteGoal,
    #[error("A pair is needed here, not nuisance or an empty queue.")]
    NoPair,
    #[error("links and target are two aims: give just one of them.")]
    LinksWithTarget,
    #[error("The form has no colored puyo to build: give a grid with some, or the name of a form.")]
    EmptyForm,
    #[error("The position has no goal: set one to solve it.")]
    NoGoal,
    #[error(
        "No chain of {chains} links in {colors} colors was found within the effort allowed: try more colors or another seed."
    )]
    NoChainFound { chains: u32, colors: u32 },
    #[error("The {format} format cannot hold {loss}: leave that out, or use a chainlab or pon2 URL.")]
    CannotHold { format: &'static str, loss: Loss },

    // Matches
    #[error("A side has too many moves: it may have at most {max}.")]
    TooManyMoves { max: usize },
    #[error("The pairs of a match have no column or child: put each side's placements in its moves.")]
    PlacedAlready,
    #[error("A field of a match has floating puyo: let them fall first.")]
    FloatingPuyo,
    #[error(
        "Move {number} of side {side} must be a wait, or the pair that was dealt, {dealt}, with a column and a child."
    )]
    NotTheDealtPair { side: usize, number: usize, dealt: String },
    #[error("Move {number} of side {side} is out of reach: a full column stands in the way.")]
    OutOfReach { side: usize, number: usize },
    #[error("No side can place a pair, since column 3 is full: the match is over.")]
    MatchOver,

    // Grid text
    #[error("there is no grid here; give 1 to 13 rows of 6 cells, such as RRGG.., top first.")]
    NoGrid,
    #[error("{found} is not a cell; use . for empty, R G B Y P for colors, O for nuisance or H for hard.")]
    NotACell { found: Found },
    #[error("digits are not colors here, since programs number them differently; write R G B Y P, and . for empty.")]
    DigitsForColors,
    #[error("this is a picture, not text; give a grid or a URL, or open it as a PNG or JPEG file.")]
    Picture,
    #[error("{found} stands beside a row; remove it, or end a label with a colon and start a note with #.")]
    BesideRow { found: Found },
    #[error("black and white squares both stand for an empty cell; use one kind, and O for nuisance.")]
    TwoKindsOfEmpty,
    #[error("some rows are commented out and others are not; remove those that are no part of the grid.")]
    PartlyCommented,
    #[error("a second grid seems to start here; give one at a time, with nothing between its rows.")]
    SeveralGrids,
    #[error("this row has {cells} {}, but a row needs 6.", if *cells == 1 { "cell" } else { "cells" })]
    RowLength { cells: usize },
    #[error("this is a 14th row, but a grid has at most 13.")]
    TooManyRows,
    #[error("the list has a blank item here; remove it, or write an empty row as six dots.")]
    BlankRow,
    #[error("cells are grouped unevenly; a row is 6 single characters, all together or all separated.")]
    UnevenCells,
    #[error("this bracket has no partner; paste the whole list.")]
    Unclosed,

    // Pictures
    #[error("The picture is too large: it may have at most {max} pixels.")]
    TooManyPixels { max: u64 },
    #[error(
        "picture.data has {bytes} bytes, but must have 4 for each of its {pixels} pixels: red, green, blue and alpha."
    )]
    NotFourBytesAPixel { bytes: usize, pixels: usize },
    #[error("area must be at least 6 by 12 pixels, and lie at least partly in the picture.")]
    BadArea,

    // URLs. The reasons that call one a "link" were released under those names, and keep them.
    #[error("this URL has {found} where {part} should go on; copy the whole URL again.")]
    DamagedLink { part: UrlPart, found: Found },
    #[error("this URL ends, or a part of it does, where {part} should go on; copy the whole URL again.")]
    CutLink { part: UrlPart },
    #[error("this URL was cut short or changed; copy all of it again.")]
    WrongCheckDigit,
    #[error("this URL sets \"{name}\" twice; keep one of them.")]
    RepeatedSetting { name: &'static str },
    #[error("this URL has white space in it or other text round it; paste it alone, in one piece.")]
    LinkNotAlone,
    #[error(
        "this URL holds no field that chainlab knows; use one from chainlab, Puyo Nexus, puyop, Ishikawa, pon2, inosendo.com or mattulwan."
    )]
    UnknownSite,
    #[error("this page of that site holds no field; open a field there, and copy its URL.")]
    PageWithoutField,
    #[error("this URL has more cells than the 13 rows of 6 that a field has.")]
    TooManyCells,
    #[error("this URL was made by a newer chainlab; reload the page, or update.")]
    NewerLink,
    #[error("this field has another size; chainlab models 6 columns, 12 rows and 1 hidden row.")]
    OtherSize,
    #[error("this field is for a rule other than Tsu, the only one that chainlab models.")]
    OtherRule,
    #[error(
        "this field has a special cell, such as a block or an iron puyo, that chainlab does not model; remove it on that site."
    )]
    SpecialCell,
    #[error(
        "this field has a short row, and programs disagree on whether it is the first or the last; save it again on that site."
    )]
    UnclearRows,
    #[error("this queue has a step that chainlab does not model; remove it on that site.")]
    SpecialStep,
    #[error("this queue turns the field, which chainlab does not model; remove that step on that site.")]
    TurnsField,
    #[error("this queue has more than one route, and chainlab reads only one; remove the others on that site.")]
    OtherRoute,
    #[error("this goal is from a version of pon2 whose numbers changed meaning; remove it from the URL.")]
    UnstableGoal,
    #[error("this puzzle has a kind of goal that chainlab does not model; remove it from the URL.")]
    SpecialGoal,
    #[error(
        "this short URL keeps its field in Puyo Nexus's database; open it there, and paste the text of the Wiki box on its Share tab."
    )]
    NexusShortLink,
    #[error("this URL names an entry of pon2's puzzle book; open it there in the studio, and copy that URL.")]
    PuzzleBookLink,

    // Monopoly
    #[error("games times turns is too large: lower either until it is at most {max}.")]
    RunTooLarge { max: u64 },
    #[error("three_doubles must be on with 1 face, because every throw is a double and a turn might never end.")]
    EndlessTurn,
    #[error("jail_ends_turn must be on when jail is \"wait\": turn it on, or choose \"pay\".")]
    WaitNeedsJailEndsTurn,
    #[error("A deck has {max} cards, so at most {max} can move the token.")]
    TooManyCards { max: usize },
    #[error(
        "A card must be \"jail\" or a square from 0 to 39 other than Go to Jail, Chance and Community Chest; Chance may also have \"next_railroad\", \"next_utility\" and \"back_3\"."
    )]
    BadCard,
    #[error("A square must be from 0 to 39, and nobody starts on Go to Jail while it jails.")]
    NoPlaceToStand,
    #[error("Only a token on square 10 can be jailed.")]
    JailedElsewhere,
    #[error("A turn has had at most 2 doubles, and none for a jailed token where jail ends the turn.")]
    ImpossibleDoubles,
    #[error("Only a token that waits in jail has failed throws, and at most 2.")]
    ImpossibleFailures,
    #[error("The ring has no such square: its squares are 0 to {last}.")]
    OffTheRing { last: u8 },
    #[error("A ring is played with 1 or 2 dice.")]
    BadDice,
    #[error("A square of the ring has two decks: give each square at most one.")]
    RepeatedDeck,
    #[error("A deck of size {size} has more cards in to than that: list at most {size}, or make it larger.")]
    OverfullDeck { size: u8 },

    // A game in progress
    #[error("Square {square} is not for sale: a deed is a street, a railroad or a utility.")]
    NotForSale { square: u8 },
    #[error("Square {square} is owned twice: give each deed to one player, once.")]
    RepeatedDeed { square: u8 },
    #[error("Square {square} is a railroad or a utility, so it takes no houses.")]
    NotAStreet { square: u8 },
    #[error("Square {square} has too many houses: give 0 to 4, or 5 for a hotel.")]
    MoreThanAHotel { square: u8 },
    #[error("Square {square} has houses, but its owner lacks part of its set: houses stand only on whole sets.")]
    HousesWithoutSet { square: u8 },
    #[error("Square {square} has houses, but its set has a mortgage: take away one or the other.")]
    HousesBesideMortgage { square: u8 },
    #[error("Square {square} has too many houses for the rest of its set: they may differ by one at most.")]
    UnevenHouses { square: u8 },
    #[error("The bank runs out at square {square}: it has only {houses} houses and {hotels} hotels.")]
    BankRunsOut { square: u8, houses: u8, hotels: u8 },

    // Counts to diagnose
    #[error(
        "Found {count} {}, but 40 are needed, one for each square from GO: give just those, or label each with its square.",
        if *count == 1 { "number" } else { "numbers" }
    )]
    NotFortyNumbers { count: usize },
    #[error("These numbers are sorted, so their squares are lost: give them in board order, or each with its square.")]
    SortedCounts,
    #[error("These are the squares' numbers alone: give how often each square was visited.")]
    SquaresAlone,
    #[error("These shares add up to {precise}%: give visits, or shares that add up to 1 or to 100.")]
    OddTotal { percent: u64, precise: String },
    #[error("A count is a number from 0 to 2^53 - 1, and this one is not.")]
    NotACount,
    #[error("Square {square} has no count: all 40 squares are needed, though square 30 may be left out.")]
    MissingSquare { square: usize },
    #[error("Square {square} has two counts: give the counts of one run.")]
    RepeatedSquare { square: usize },
    #[error("There is no square 40: number the squares from 0 at GO to 39.")]
    SquareForty,
    #[error("This label is no square: use the numbers 0 to 39, codes such as JAIL and E3, or the US or UK names.")]
    UnknownLabel,
    #[error("A second list or column starts here: give just one, or head the right one \"count\".")]
    SeveralLists,
    #[error("This is not plain text: remove this character, or save the file as UTF-8.")]
    NotText,
    #[error("A count is missing here, or is not a number: give one for every square, with 0 for no visits.")]
    NoCount,
    #[error("This row has more numbers than the others, so its count is unclear: make it like them.")]
    UnevenRow,
    #[error("Several squares have this name: give each its own row in board order, or add the squares' numbers.")]
    AmbiguousName,
    #[error(
        "The point in this number may group thousands or start decimals: write visits without points, or shares that add up to 1 or to 100."
    )]
    AmbiguousPoints,
    #[error("This number has a fraction, but the others are whole visits: give all as visits, or all as shares.")]
    FractionalVisits,
}

impl Reason {
    pub fn code(&self) -> ErrorCode {
        use Reason::*;
        match self {
            TooLarge { .. }
            | TextTooLong { .. }
            | TooManyGrids { .. }
            | TooManySteps { .. }
            | TooManyMoves { .. }
            | TooManyPixels { .. }
            | TooManyCards { .. }
            | NoChainFound { .. }
            | RunTooLarge { .. } => ErrorCode::Limit,
            CannotHold { .. }
            | PageWithoutField
            | TurnsField
            | OtherRoute
            | UnstableGoal
            | NewerLink
            | OtherSize
            | OtherRule
            | SpecialCell
            | UnclearRows
            | SpecialStep
            | SpecialGoal
            | NoRandomness => ErrorCode::Unsupported,
            NexusShortLink | PuzzleBookLink => ErrorCode::NeedsServer,
            _ => ErrorCode::InvalidInput,
        }
    }
}
