//! Positions as text and as the URLs that players trade. URLs are decoded, never fetched.
//!
//! Each format's file has a `read` and a `write`, and its layout at the top.

mod chainlab;
mod digits;
mod fault;
mod ishikawa;
mod mattulwan;
mod nexus;
mod pon2;
mod puyop;
mod rensim;
mod syntax;

use serde::Serialize;

use crate::Result;
use crate::error::{Loss, Reason};
use crate::puyo::game::position::Position;
use crate::puyo::kernel::mask::Mask;
use fault::{Fault, Reading};
use syntax::DecodedUrl;

/// A way to write a position down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// Grid text, written as Baekjoon's 12 lines, or 13 if the hidden row is used. It holds a field only.
    Text,
    /// Our own URL fragment, which holds any position.
    Chainlab,
    /// Puyo Nexus. It holds a field only.
    Nexus,
    /// puyop. It holds a field and pairs.
    Puyop,
    /// Ishikawa Puyo. It holds most queues and goals.
    Ishikawa,
    /// pon2, which holds any position.
    Pon2,
    /// rensim. It holds a field only.
    Rensim,
    /// mattulwan's simulator, written for its mirror. It holds a field only.
    Mattulwan,
}

/// Reads what follows the host in a URL.
type SiteReader = fn(&str) -> Reading<'_, Position>;

const SITES: [(&str, Format, SiteReader); 10] = [
    ("puyonexus.com", Format::Nexus, nexus::read),
    ("puyonexus.net", Format::Nexus, nexus::read),
    ("puyop.com", Format::Puyop, puyop::read),
    ("ishikawapuyo.net", Format::Ishikawa, ishikawa::read),
    ("ips.karou.jp", Format::Ishikawa, ishikawa::read),
    ("24ik.github.io", Format::Pon2, pon2::read),
    ("izumiya-keisuke.github.io", Format::Pon2, pon2::read),
    ("inosendo.com", Format::Rensim, rensim::read),
    ("1st.geocities.jp", Format::Mattulwan, mattulwan::read),
    ("pndsng.com", Format::Mattulwan, mattulwan::read),
];

impl Format {
    pub(crate) const NAMED: [(&str, Self); 8] = [
        ("text", Self::Text),
        ("chainlab", Self::Chainlab),
        ("nexus", Self::Nexus),
        ("puyop", Self::Puyop),
        ("ishikawa", Self::Ishikawa),
        ("pon2", Self::Pon2),
        ("rensim", Self::Rensim),
        ("mattulwan", Self::Mattulwan),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    fn cannot_hold(self, loss: Loss) -> crate::Error {
        Reason::CannotHold { format: self.name(), loss }.of("format")
    }

    fn refuse_queue_and_goal(self, position: &Position) -> Result<()> {
        match position {
            Position { goal: Some(_), queue, .. } if queue.is_empty() => Err(self.cannot_hold(Loss::Goal)),
            Position { queue, .. } if !queue.is_empty() => Err(self.cannot_hold(Loss::Queue)),
            _ => Ok(()),
        }
    }
}

/// Reads grid text or a URL, and tells which format it had. Grid text gives a field alone.
///
/// # Errors
///
/// Whatever cannot be read whole is refused with its place: damage, a cell or size that chainlab does not model, a short
/// URL that needs its site's database, or text over 64 KiB.
///
/// ```
/// use chainlab::puyo::{Format, read_position, write_position};
///
/// let (position, format) = read_position("https://www.puyop.com/s/9a0")?;
/// assert_eq!(format, Format::Puyop);
/// assert_eq!(write_position(&position, Format::Nexus)?, "https://puyonexus.com/chainsim/?w=6&h=12&chain=444700");
/// # Ok::<(), chainlab::Error>(())
/// ```
pub fn read_position(text: &str) -> Result<(Position, Format)> {
    crate::text::check_length(text)?;
    let decoded = DecodedUrl::new(text);
    let url = decoded.unwrapped();
    let Some(reading) = read_in_sentence(&decoded) else {
        let field = text.parse().map_err(|error| stray_url(url).map_or(error, |fault| decoded.locate(fault)))?;
        return Ok((Position::new(field, Vec::new(), None), Format::Text));
    };
    let (position, format) = reading.map_err(|fault| decoded.locate(fault))?;
    position.check().map_err(|error| decoded.locate(Fault::new(error.0.reason, url)))?;
    Ok((position, format))
}

/// Writes a position so that [`read_position`] gives it back. [`Format::Chainlab`] gives a fragment, from `#` on.
///
/// # Errors
///
/// A format that cannot hold all of the position is [`Unsupported`](crate::ErrorCode::Unsupported).
pub fn write_position(position: &Position, format: Format) -> Result<String> {
    position.check()?;
    match format {
        Format::Text => {
            format.refuse_queue_and_goal(position)?;
            let uses_hidden_row = !(position.field.occupied() - Mask::VISIBLE).is_empty();
            Ok(position.field.rows()[usize::from(!uses_hidden_row)..].join("\n"))
        }
        Format::Chainlab => Ok(chainlab::write(position)),
        Format::Nexus => nexus::write(position),
        Format::Puyop => puyop::write(position),
        Format::Ishikawa => ishikawa::write(position),
        Format::Pon2 => Ok(pon2::write(position)),
        Format::Rensim => rensim::write(position),
        Format::Mattulwan => mattulwan::write(position),
    }
}

/// Reads a URL that may end a sentence. A last mark is left off only if the URL cannot be read with it. If the refusal
/// is of a special cell, the mark may be that cell's digit, so the refusal stands.
fn read_in_sentence<'a>(decoded: &'a DecodedUrl) -> Option<Reading<'a, (Position, Format)>> {
    let mut last = None;
    for reading in decoded.without_punctuation().filter_map(read_url) {
        if !last.insert(reading).as_ref().is_err_and(|fault| *fault.reason != Reason::SpecialCell) {
            break;
        }
    }
    last
}

/// Gives nothing for text that is not a URL of a known site.
fn read_url(url: &str) -> Option<Reading<'_, (Position, Format)>> {
    let tagged = |format: Format| move |position| (position, format);
    if let Some(reading) = nexus::read_tag(url) {
        return Some(reading.map(tagged(Format::Nexus)));
    }
    let (host, rest) = syntax::split_host(url);
    let site = SITES.iter().find(|site| site.0.eq_ignore_ascii_case(host));
    let ours = url.split_once(chainlab::MARK);
    Some(match (url.find(char::is_whitespace), ours, site) {
        (Some(space), Some(_), _) | (Some(space), _, Some(_)) => Err(Fault::new(Reason::LinkNotAlone, &url[space..])),
        (None, Some((_, fragment)), _) => chainlab::read(fragment).map(tagged(Format::Chainlab)),
        (None, None, Some(&(_, format, read))) => read(rest.split('#').next().unwrap_or(rest)).map(tagged(format)),
        (_, None, None) => return None,
    })
}

/// A better explanation than the grid reader's, for text that was evidently meant as a URL.
fn stray_url(text: &str) -> Option<Fault<'_>> {
    if let Some(start) = SITES.iter().find_map(|site| text.find(&format!("{}/", site.0))) {
        return Some(Fault::new(Reason::LinkNotAlone, &text[start..]));
    }
    let is_url = (text.contains("://") || text.starts_with('#')) && !text.contains(char::is_whitespace);
    is_url.then(|| Fault::new(Reason::UnknownSite, syntax::split_host(text).0))
}
