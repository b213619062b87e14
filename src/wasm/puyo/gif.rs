//! Animated GIFs, from pictures that the page draws.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::bounds::Bounds;
use crate::error::Wanted;
use crate::wasm::argument::{Argument, NumberArg, whole};
use crate::wasm::reply::Reply;

const MAX_SIDE: u64 = 2048;
/// The palette is learnt from one pixel in this many.
const SAMPLING: i32 = 3;
const COLORS: usize = 255;
const UNCHANGED: u8 = COLORS as u8;

type Pixel = [u8; 4];

/// A looping GIF in the making. Each frame holds only the pixels that differ from the one before.
#[wasm_bindgen]
pub struct PageGif {
    encoder: Encoder<Vec<u8>>,
    width: u16,
    height: u16,
    shown: Vec<Pixel>,
}

#[wasm_bindgen]
impl PageGif {
    /// Starts a picture of this size in pixels.
    #[wasm_bindgen(constructor)]
    pub fn new(width: &NumberArg, height: &NumberArg) -> Reply<Self> {
        let side = |value, name| whole(value, Bounds { name, min: 1, max: MAX_SIDE }).map(|pixels| pixels as u16);
        let (width, height) = (side(width, "width")?, side(height, "height")?);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(unwritable)?;
        encoder.set_repeat(Repeat::Infinite).map_err(unwritable)?;
        Ok(Self { encoder, width, height, shown: vec![Pixel::default(); usize::from(width) * usize::from(height)] })
    }

    /// Adds a frame that shows for this long.
    pub fn add_frame(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ImageData")] image: &JsValue,
        milliseconds: &NumberArg,
    ) -> Reply<()> {
        let hundredths = (Argument::new("milliseconds", milliseconds).amount()? / 10.0 + 0.5) as u16;
        let fits = |image: &&ImageData| (image.width(), image.height()) == (self.width.into(), self.height.into());
        let pixels = image.dyn_ref::<ImageData>().filter(fits).map(|image| image.data().0);
        let Some(pixels) = pixels.filter(|rgba| rgba.len() == 4 * self.shown.len()) else {
            return Err(Argument::new("image", image).is_not(Wanted::Other).into());
        };
        let pixels = pixels.as_chunks().0;
        let (indices, palette) = quantize(pixels, &self.shown);
        self.shown.copy_from_slice(pixels);
        let picture = Frame::from_palette_pixels(self.width, self.height, indices, palette, Some(UNCHANGED));
        let frame = Frame { delay: hundredths, dispose: DisposalMethod::Keep, ..picture };
        self.encoder.write_frame(&frame).map_err(unwritable)
    }

    /// The file's bytes.
    pub fn finish(self) -> Reply<Vec<u8>> {
        self.encoder.into_inner().map_err(unwritable)
    }
}

/// Each pixel's index into a palette of the changed ones, and that palette.
fn quantize(pixels: &[Pixel], shown: &[Pixel]) -> (Vec<u8>, Vec<u8>) {
    let changes = || pixels.iter().zip(shown).map(|(pixel, before)| (pixel != before).then_some(pixel));
    let palette = NeuQuant::new(SAMPLING, COLORS, changes().flatten().copied().collect::<Vec<_>>().as_flattened());
    let indices = changes().map(|change| change.map_or(UNCHANGED, |pixel| palette.index_of(pixel) as u8));
    (indices.collect(), [palette.color_map_rgb(), vec![0; 3]].concat())
}

/// Writing to memory can fail only through a bug of ours, so this is a plain error with no code.
fn unwritable(_: EncodingError) -> JsValue {
    JsError::new("The GIF could not be written.").into()
}
