//! A chain as the page plays it: frame by frame, with each puyo followed to its fate.

use serde::Serialize;

use super::chain::{Chain, resolve_chain};
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{CELLS, Mask};

const TRAY_ICONS: [u32; 6] = [720, 360, 180, 30, 6, 1];

/// Everything that the page shows of a field's chain. Its 78 cells are numbered from 0 in reading order.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Timeline {
    #[serde(flatten)]
    chain: Chain,
    /// The frames of playback.
    frames: Vec<Frame>,
}

/// One frame of playback. The first is `start`; a `fall` is listed only when something moves.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
struct Frame {
    /// What turns the previous frame's rows into this one's.
    kind: FrameKind,
    /// The link that it belongs to, from 1; 0 for the start and for the fall of floating puyo.
    link: usize,
    /// The 13 rows once it is over.
    rows: Field,
    /// In a `pop`: the puyo that vanish, nuisance included.
    popped: Vec<usize>,
    /// In a `fall`: the puyo that move.
    falls: Vec<Fall>,
    /// For each of the 78 cells of `rows`: the link that will remove its puyo, or 0.
    fates: Vec<usize>,
    /// The groups of three that the chain leaves, as cells of `rows`.
    stalled: Vec<Vec<usize>>,
    /// The nuisance sent so far, as icons, largest first: each is 720, 360, 180, 30, 6 or 1.
    tray: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum FrameKind {
    Start,
    Pop,
    Fall,
}

/// A puyo falling.
#[derive(Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Fall {
    /// Where it starts.
    pub from: usize,
    /// Where it lands.
    pub to: usize,
}

/// With `drop_first`, floating puyo fall in a frame of their own. Without, they stay until something pops.
pub fn timeline(start: Field, drop_first: bool) -> Timeline {
    let chain = resolve_chain(if drop_first { start.settled() } else { start });
    let mut frames = with_fates(frames(start, drop_first), chain.field);
    for frame in &mut frames {
        frame.tray = tray(chain.links[..frame.link].iter().map(|link| link.nuisance).sum());
    }
    Timeline { chain, frames }
}

fn frames(start: Field, drop_first: bool) -> Vec<Frame> {
    let mut frames = vec![Frame::new(FrameKind::Start, 0, start)];
    let mut field = start;
    for link in 0.. {
        let falls = falls(field);
        if !falls.is_empty() && (drop_first || link > 0) {
            field = field.settled();
            frames.push(Frame { falls, ..Frame::new(FrameKind::Fall, link, field) });
        }
        let Some(pop) = field.play_link() else { break };
        field = pop.remains;
        frames.push(Frame { popped: pop.removed.numbers(), ..Frame::new(FrameKind::Pop, link + 1, field) });
    }
    frames
}

/// The puyo that move when the field settles, the lowest of each column first.
pub fn falls(field: Field) -> Vec<Fall> {
    let mut falls = Vec::new();
    for column in Mask::COLUMNS {
        let (before, after) = (field.occupied() & column, field.settled().occupied() & column);
        let moves = before.numbers().into_iter().zip(after.numbers()).rev();
        falls.extend(moves.filter(|(from, to)| from != to).map(|(from, to)| Fall { from, to }));
    }
    falls
}

/// Works back from the `end` of the chain, undoing each frame.
fn with_fates(mut frames: Vec<Frame>, end: Field) -> Vec<Frame> {
    let mut fates = vec![0; CELLS];
    let threes = end.groups_in(Mask::VISIBLE).filter(|(_, group)| group.count() == 3);
    let mut stalled: Vec<_> = threes.map(|(_, group)| group.numbers()).collect();
    for frame in frames.iter_mut().rev() {
        (frame.fates, frame.stalled) = (fates.clone(), stalled.clone());
        frame.popped.iter().for_each(|&cell| fates[cell] = frame.link);
        for fall in frame.falls.iter().rev() {
            fates.swap(fall.from, fall.to);
        }
        for cell in stalled.iter_mut().flatten() {
            *cell = frame.falls.iter().find(|fall| fall.to == *cell).map_or(*cell, |fall| fall.from);
        }
    }
    frames
}

impl Frame {
    fn new(kind: FrameKind, link: usize, rows: Field) -> Self {
        Self { kind, link, rows, popped: vec![], falls: vec![], fates: vec![], stalled: vec![], tray: vec![] }
    }
}

/// The icons that stand for this much nuisance, largest first.
pub fn tray(mut nuisance: u32) -> Vec<u32> {
    let mut icons = Vec::new();
    for icon in TRAY_ICONS {
        icons.extend((0..nuisance / icon).map(|_| icon));
        nuisance %= icon;
    }
    icons
}

#[cfg(test)]
mod tests {
    use super::FrameKind::{Fall, Pop, Start};
    use super::*;

    fn timeline_of(rows: &str, drop_first: bool) -> Timeline {
        timeline(rows.parse().unwrap(), drop_first)
    }

    #[test]
    fn each_puyo_is_followed_to_the_link_that_removes_it() {
        let Timeline { frames, .. } = timeline_of(".Y.... .YG... RRYG.. RRYGG.", true);
        let fates: String = frames[0].fates[CELLS - 24..].iter().map(usize::to_string).collect();
        assert_eq!(fates, concat!("020000", "023000", "112300", "112330"));
        let kinds: Vec<_> = frames.iter().map(|frame| (frame.kind, frame.link)).collect();
        assert_eq!(kinds, [(Start, 0), (Pop, 1), (Fall, 1), (Pop, 2), (Fall, 2), (Pop, 3)]);
        let trays: Vec<_> = frames.iter().filter(|frame| frame.kind == Pop).map(|frame| &frame.tray[..]).collect();
        assert_eq!(trays, [&[][..], &[1; 5], &[6, 6, 1, 1]]);
    }

    #[test]
    fn floating_puyo_fall_in_a_frame_of_their_own() {
        let Timeline { chain, frames, .. } = timeline_of("G..... R..... ...... RRR...", true);
        let falls: Vec<_> = frames[1].falls.iter().map(|fall| (fall.from, fall.to)).collect();
        assert_eq!((chain.chains, falls), (1, vec![(60, 66), (54, 60)]));
    }

    #[test]
    fn the_threes_left_over_are_traced_back() {
        assert_eq!(timeline_of("G..... RGG... RRR...", true).frames[0].stalled, [[60, 67, 68]]);
    }

    #[test]
    fn as_baekjoon_reads_a_field_nothing_falls_until_something_pops() {
        let Timeline { chain, frames, .. } = timeline_of("RRRR.. G..... .B.... GBB... GGYB..", false);
        assert_eq!((chain.chains, frames[1].kind, frames[frames.len() - 1].rows), (2, Pop, chain.field));
    }
}
