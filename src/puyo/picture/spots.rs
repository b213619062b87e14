//! The small spots that a cell is looked at in, and what they show together.

use std::ops::Range;

use super::measures::{chroma, distance_between, greatest};
use super::raster::{GREY, Rgb};
use crate::puyo::Color;

/// Distances from a cell's middle, in cells. Spots on the `FACE` are on a puyo even if the grid is a little off.
const FACE: Range<f32> = 0.0..0.27;
const INSIDE: Range<f32> = 0.0..0.34;
const ROUND_EYES: Range<f32> = 0.2..0.34;
const BODY: Range<f32> = 0.0..0.44;
const RIM: Range<f32> = 0.2..0.44;
const OUTLINE: Range<f32> = 0.34..0.55;
const CORNERS: Range<f32> = 0.6..1.0;
/// Games draw dots where a pair will land. A cell needs a few spots beyond them to hold more than a dot.
const BEYOND_DOTS: Range<f32> = 0.34..0.44;
const FEWEST_FAR_SPOTS: usize = 4;
const FEWEST_EYE_SPOTS: usize = 4;
/// Each color, and the hue in degrees at which it gives way to the next. Skins differ in all but their hues.
const HUES: [(Color, f32); 5] =
    [(Color::Red, 18.0), (Color::Yellow, 72.0), (Color::Green, 172.0), (Color::Blue, 250.0), (Color::Purple, 325.0)];

pub struct Spot {
    radius: f32,
    direction: usize,
    color: Rgb,
    /// How far it is from the ground, and whether that is too far to belong to it.
    distance: f32,
    stands_out: bool,
}

impl Spot {
    /// A spot at this offset from the cell's middle.
    pub fn new([x, y]: [f32; 2], color: Rgb, distance: f32, tolerance: f32) -> Self {
        let radius = (x * x + y * y).sqrt();
        Self { radius, direction: direction(x, y), color, distance, stands_out: distance > tolerance }
    }
}

#[derive(Clone, Copy)]
pub struct Tint {
    /// The color of most of a puyo, and its share of all hues there.
    pub color: Color,
    pub purity: f32,
    /// From 0 for grey to 1.
    pub vividness: f32,
}

pub struct Spots(pub Vec<Spot>);

impl Spots {
    fn within(&self, radii: Range<f32>) -> impl Iterator<Item = &Spot> {
        self.0.iter().filter(move |spot| radii.contains(&spot.radius))
    }

    /// In how many of 16 directions from the middle some spot passes the test.
    fn directions(&self, radii: Range<f32>, test: impl Fn(&Spot) -> bool) -> u32 {
        self.within(radii).fold(0u16, |bits, spot| bits | u16::from(test(spot)) << spot.direction).count_ones()
    }

    /// The share of directions in which something stands out from the ground. A dot has none.
    pub fn fullness(&self) -> f32 {
        let is_dot = self.within(BEYOND_DOTS).filter(|spot| spot.stands_out).count() < FEWEST_FAR_SPOTS;
        if is_dot { 0.0 } else { self.directions(RIM, |spot| spot.stands_out) as f32 / 16.0 }
    }

    /// Whether anything stands out that is wider than a dot.
    pub fn has_traces(&self) -> bool {
        self.directions(FACE.end..BODY.end, |spot| spot.stands_out) >= 4
    }

    /// The share of the inside that could be ground.
    pub fn clearness(&self) -> f32 {
        self.within(INSIDE).filter(|spot| !spot.stands_out).count() as f32 / self.within(INSIDE).count() as f32
    }

    /// The tint of what stands out, or of the whole body. Squaring lets its color outvote eyes, gloss and outline.
    pub fn tint(&self, is_whole: bool) -> Tint {
        let (mut votes, mut brightness) = ([0.0; HUES.len()], 0.0);
        for spot in self.within(BODY).filter(|spot| is_whole || spot.stands_out) {
            let (hue, chroma, value) = hue_chroma_value(spot.color);
            votes[HUES.iter().position(|&(_, end)| hue < end).unwrap_or(0)] += chroma * chroma;
            brightness += value * value;
        }
        let (most, colored) = (greatest(votes.into_iter()).unwrap_or(0), votes.iter().sum::<f32>());
        Tint {
            color: HUES[most].0,
            purity: votes[most] / (colored + 1.0),
            vividness: (colored / (brightness + 1.0)).sqrt(),
        }
    }

    /// Whether something white shows inside.
    pub fn has_eyes(&self) -> bool {
        let is_white = |spot: &&Spot| {
            let (_, chroma, value) = hue_chroma_value(spot.color);
            spot.stands_out && value > 140.0 && chroma < 0.3 * value
        };
        self.within(INSIDE).filter(is_white).count() >= FEWEST_EYE_SPOTS
    }

    /// If a white line runs round the cell and the ground shows just within it, the color of that ground.
    pub fn ground_in_white_ring(&self) -> Option<Rgb> {
        // Under a pile, the ground may have a color that no empty cell has. It still shows in the corners.
        let corners = mean_color(self.within(CORNERS));
        let is_clear = |spot: &Spot| !spot.stands_out || distance_between(&spot.color, &corners) < 20.0;
        let ground = mean_color(self.within(INSIDE).filter(|spot| is_clear(spot)));
        let is_white = |spot: &Spot| spot.stands_out && is_whiter(spot.color, ground);
        (self.directions(ROUND_EYES, is_clear) >= 5 && self.directions(OUTLINE, is_white) >= 12).then_some(ground)
    }

    /// Whether the inside has a color of its own, besides the ground's and the white of eyes.
    pub fn has_own_color(&self, ground: Rgb) -> bool {
        let is_own = |&&Spot { color, stands_out, .. }: &&Spot| {
            stands_out && chroma(color) > 45.0 && distance_between(&color, &ground) > 70.0 && !is_whiter(color, ground)
        };
        self.within(INSIDE).filter(is_own).count() * 8 > self.within(INSIDE).count()
    }

    /// Whether the face is nearer to the ground than this, and less vivid than much of the outline.
    pub fn is_dim_in_vivid_outline(&self, distance: f32) -> bool {
        let face = self.within(FACE).map(|spot| chroma(spot.color)).fold(0.0, f32::max);
        self.within(FACE).all(|spot| spot.distance < distance)
            && self.directions(OUTLINE, |spot| chroma(spot.color) > 1.15 * face + 10.0) >= 6
    }
}

fn mean_color<'a>(spots: impl Iterator<Item = &'a Spot>) -> Rgb {
    let colors: Vec<Rgb> = spots.map(|spot| spot.color).collect();
    [0, 1, 2].map(|channel| colors.iter().map(|color| color[channel]).sum::<f32>() / colors.len().max(1) as f32)
}

/// Whether a color could be the ground's with light grey over it. A thin white line looks so once it is blurred.
fn is_whiter(color: Rgb, ground: Rgb) -> bool {
    let [(least, tinge), (ground_least, ground_tinge)] = [color, ground].map(|color| {
        let least = color.into_iter().fold(f32::MAX, f32::min);
        (least, color.map(|channel| channel - least))
    });
    let is_faded_to = |share: f32| distance_between(&tinge, &ground_tinge.map(|channel| share * channel)) < 35.0;
    least > ground_least + 35.0 && [0.0, 0.25, 0.5, 0.75].into_iter().any(is_faded_to)
}

/// One of 16 equal slices round the middle.
fn direction(x: f32, y: f32) -> usize {
    const TANGENT_OF_SLICE: f32 = std::f32::consts::SQRT_2 - 1.0;
    let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let halves = [x > 0.0, y > 0.0, x.abs() > y.abs(), short > TANGENT_OF_SLICE * long];
    halves.iter().fold(0, |slice, &half| 2 * slice + usize::from(half))
}

fn hue_chroma_value([red, green, blue]: Rgb) -> (f32, f32, f32) {
    let (most, chroma) = (red.max(green).max(blue), chroma([red, green, blue]));
    let (start, lean) = match most {
        _ if most == green => (120.0, blue - red),
        _ if most == blue => (240.0, red - green),
        _ => (if green < blue { 360.0 } else { 0.0 }, green - blue),
    };
    (start + 60.0 * lean / chroma.max(1.0), chroma, most + GREY as f32)
}
