//! The export that reads a picture.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::bounds::Bounds;
use crate::puyo::picture::{MAX_PIXELS, check_size, read_from};
use crate::puyo::{Area, PicturedField};
use crate::wasm::argument::Argument;
use crate::wasm::reply::{Reply, plain};

/// What a picture holds.
#[derive(Serialize, Tsify)]
pub struct PictureReading {
    /// From left to right. There may be none.
    fields: Vec<PicturedField>,
}

/// The fields in a screenshot, from left to right. Given an `area`, it reads the one field that is roughly there.
#[wasm_bindgen]
pub fn read_picture(
    #[wasm_bindgen(unchecked_param_type = "Picture")] picture: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: &JsValue,
) -> Reply<Ts<PictureReading>> {
    let picture = Argument::new("picture", picture);
    let picture = picture.any_record()?;
    let side = |name| picture.required(name)?.whole(Bounds { name, min: 1, max: MAX_PIXELS });
    let (width, height) = (side("width")?, side("height")?);
    check_size(width, height)?;
    let data = picture.required("data")?.bytes_in(&["Uint8ClampedArray", "Uint8Array"])?;
    let area = Argument::new("options", options).options(&["area"])?.field("area")?;
    let area = area.as_ref().map(read_area).transpose()?;
    let copy = |start, target: &mut [u8]| data.copy(start, target);
    plain(&PictureReading { fields: read_from(&copy, data.len(), [width as usize, height as usize], area)? })
}

fn read_area(area: &Argument) -> Result<Area> {
    let area = area.record(&["x", "y", "width", "height"])?;
    let number = |key| area.required(key)?.number().map(|number| number as f32);
    Ok(Area { x: number("x")?, y: number("y")?, width: number("width")?, height: number("height")? })
}
