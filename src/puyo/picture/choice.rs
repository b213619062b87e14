//! Chooses between two readings of one field: that of the picture as it is, and that with its pattern erased.

use super::evidence::Candidate;
use super::measures::median;
use super::palette::Seen;
use super::reading::Reading;

/// A cell that is squarer than this is no round puyo.
const SQUARE: f32 = 0.55;

/// The better of the two readings of one field. What the other is sure of, and it denies, is in doubt.
pub fn better(plain: Candidate, erased: Option<Candidate>) -> Candidate {
    let Some(erased) = erased else { return plain };
    let (mut best, other) = if plain.is_field() && beats(&plain, &erased) { (plain, erased) } else { (erased, plain) };
    let sure = other.reading.field.occupied() - other.reading.unsure;
    let is_witness = other.grid.is_near(&best.grid)
        && 3 * other.reading.unsure.count() < sure.count()
        && !other.is_against_itself()
        && !adds_tiles(&other.reading, &best.reading);
    best.reading.doubt(sure & other.reading.field.differences(&best.reading.field), is_witness);
    best
}

/// The better fit does not always tell. Erasing can take puyo with it, but taking tiles for puyo also improves a fit.
fn beats(plain: &Candidate, erased: &Candidate) -> bool {
    let (fits_better, is_only_field) = (plain.grid.fit.score > erased.grid.fit.score, !erased.is_field());
    let (plain, erased) = (&plain.reading, &erased.reading);
    if plain.field.occupied() == erased.field.occupied() {
        // They differ at most in colors, which the erased one tells better unless it has more doubts.
        let handicap = if plain.field == erased.field { 0 } else { 2 };
        return is_only_field || plain.unsure.count() + handicap <= erased.unsure.count();
    }
    let has_more = !(plain.field.occupied() - erased.field.occupied()).is_empty();
    !adds_tiles(plain, erased) && (is_only_field || (fits_better && has_more) || adds_tiles(erased, plain))
}

/// Whether what one reading has beyond another is mostly tiles. No puyo rests on a tile. Tiles make groups that would
/// pop, or fill their corners more than the puyo do.
fn adds_tiles(reading: &Reading, other: &Reading) -> bool {
    let (popping, kept) = (reading.field.popping(), other.field.occupied());
    let (shared, added): (Vec<&Seen>, Vec<&Seen>) = reading.puyo.iter().partition(|seen| kept.meets(seen.place));
    let usual = median(&shared.iter().map(|seen| seen.look.squareness).collect::<Vec<_>>()).unwrap_or(0.0);
    let is_tile = |seen: &&&Seen| {
        !kept.down().meets(seen.place) && (popping.meets(seen.place) || seen.look.squareness > SQUARE.max(usual + 0.1))
    };
    4 * added.iter().filter(is_tile).count() > 3 * added.len().max(4)
}
