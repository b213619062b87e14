//! A caller's array of bytes, read without running any of the caller's code.

use js_sys::{Function, Object, Reflect, Symbol, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::error::Reason;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Uint8Array, extends = Uint8Array)]
    type View;

    #[wasm_bindgen(catch, constructor, js_class = "Uint8Array")]
    fn new(buffer: &JsValue, offset: f64, length: usize) -> std::result::Result<View, JsValue>;
}

/// A range of a buffer.
pub struct Bytes {
    buffer: JsValue,
    offset: f64,
    length: usize,
    /// The argument's name, for refusals.
    name: String,
}

impl Bytes {
    /// Accepts an array of one of these classes, even a subclass or from another realm, but no imitation.
    pub fn of(value: &JsValue, classes: &[&str], name: &str) -> Option<Self> {
        // The built-in getters read the array's own slots, whatever it or its class has overridden.
        let typed_array = Object::get_prototype_of(&Object::get_prototype_of(&Uint8Array::new_with_length(0)));
        let slot = |key: JsValue| {
            let getter = Reflect::get(&Object::get_own_property_descriptor(&typed_array, &key), &"get".into()).ok()?;
            getter.unchecked_ref::<Function>().call0(value).ok()
        };
        let class = slot(Symbol::to_string_tag().into())?;
        classes.iter().find(|&&known| class == known)?;
        let (offset, length) = (slot("byteOffset".into())?.as_f64()?, slot("length".into())?.as_f64()?);
        Some(Self { buffer: slot("buffer".into())?, offset, length: length as usize, name: name.into() })
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// Fills `target` with the bytes from `start` on.
    pub fn copy(&self, start: usize, target: &mut [u8]) -> Result<()> {
        let view = View::new(&self.buffer, self.offset + start as f64, target.len())
            .map_err(|_| Reason::Detached.of(&self.name))?;
        view.copy_to(target);
        Ok(())
    }
}
