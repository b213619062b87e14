//! Values from JavaScript, checked rather than coerced.
//!
//! Everything that can run the caller's code (a getter, a proxy) goes through a catching import, because an exception
//! that flew through wasm would skip its destructors.

use std::borrow::Cow;

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;

use super::bytes::Bytes;
use crate::bounds::{Bounds, MAX_SAFE_INTEGER, SEED};
use crate::error::{Given, Reason, Wanted};
use crate::text::{MAX_TEXT_BYTES, TEXT_TOO_LONG};
use crate::{Error, Result};

#[wasm_bindgen]
extern "C" {
    // These give a parameter its declared type, and may hold any value. A `u32` or a `&str` would be coerced.
    #[wasm_bindgen(typescript_type = "number")]
    pub type NumberArg;
    #[wasm_bindgen(typescript_type = "string")]
    pub type TextArg;
    #[wasm_bindgen(typescript_type = "Uint8Array")]
    pub type BytesArg;

    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> std::result::Result<bool, JsValue>;
}

/// The limit of a string's length in UTF-16 units. The readers also limit its length in bytes.
const MAX_TEXT_UNITS: u32 = MAX_TEXT_BYTES as u32;
/// The most of a caller's own text that a message repeats.
const MAX_QUOTED_UNITS: u32 = 30;

pub const MAX_PARTS: u64 = 4096;

/// A value, with the name that messages call it by.
pub struct Argument<'a> {
    name: Cow<'static, str>,
    value: Cow<'a, JsValue>,
}

/// A plain object whose keys are all known. Left out, it has no fields.
pub struct Record<'a>(Option<&'a Argument<'a>>);

impl<'a> Argument<'a> {
    pub fn new(name: &'static str, value: &'a JsValue) -> Self {
        Self { name: name.into(), value: Cow::Borrowed(value) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn value(&self) -> &JsValue {
        &self.value
    }

    pub fn is_array(&self) -> bool {
        is_array(&self.value).unwrap_or(false)
    }

    pub fn refuse(&self, reason: Reason) -> Error {
        reason.of(&self.name)
    }

    pub fn is_not(&self, wanted: Wanted) -> Error {
        self.refuse(Reason::WrongType { name: self.name().into(), wanted, given: describe(&self.value) })
    }

    fn is_not_within(&self, Bounds { min, max, .. }: Bounds) -> Error {
        self.refuse(Reason::NotWhole { name: self.name().into(), min, max, given: describe(&self.value) })
    }

    pub fn whole(&self, bounds: Bounds) -> Result<u64> {
        let number =
            self.value.as_f64().filter(|number| number.trunc() == *number).ok_or_else(|| self.is_not_within(bounds))?;
        bounds.fault(&self.name, number).map_or(Ok(number as u64), |reason| Err(self.refuse(reason)))
    }

    /// A number that names something, such as a square. One that is too large is `invalid_input`, not `limit`.
    pub fn among(&self, bounds: Bounds) -> Result<u8> {
        self.whole(bounds).map(|number| number as u8).map_err(|_| self.is_not_within(bounds))
    }

    /// A number from 0 up.
    pub fn amount(&self) -> Result<f64> {
        self.value.as_f64().filter(|amount| *amount >= 0.0).ok_or_else(|| self.is_not(Wanted::Other))
    }

    pub fn number(&self) -> Result<f64> {
        self.value.as_f64().ok_or_else(|| self.is_not(Wanted::Number))
    }

    pub fn is_null(&self) -> bool {
        self.value.is_null()
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.is_not(Wanted::Boolean))
    }

    pub fn text(&self) -> Result<String> {
        self.as_text()?.ok_or_else(|| self.is_not(Wanted::String))
    }

    /// The text, if this is a string. A huge one is refused before it is copied.
    pub fn as_text(&self) -> Result<Option<String>> {
        match self.value.dyn_ref::<JsString>().map(JsString::length) {
            None => Ok(None),
            Some(0..=MAX_TEXT_UNITS) => Ok(self.value.as_string()),
            Some(_) => Err(self.refuse(TEXT_TOO_LONG)),
        }
    }

    /// The value that goes with this string.
    pub fn choice<T: Copy>(&self, choices: &[(&'static str, T)]) -> Result<T> {
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        self.index_among(&names).map(|index| choices[index].1)
    }

    pub fn index_among(&self, names: &[&'static str]) -> Result<usize> {
        let unknown = |given| Reason::UnknownChoice { name: self.name().into(), choices: names.into(), given };
        position_among(&self.value, names).ok_or_else(|| self.refuse(unknown(describe(&self.value))))
    }

    pub fn bytes(&self) -> Result<Bytes> {
        self.bytes_in(&["Uint8Array"])
    }

    /// A typed array of one of these classes.
    pub fn bytes_in(&self, classes: &[&str]) -> Result<Bytes> {
        Bytes::of(&self.value, classes, &self.name).ok_or_else(|| self.is_not(Wanted::Bytes))
    }

    /// The items of an array, which is refused with `too_long` before any is read if it has more than `most`.
    pub fn items(&self, most: usize, too_long: impl FnOnce() -> Error) -> Result<Vec<Argument<'static>>> {
        if !self.is_array() {
            return Err(self.is_not(Wanted::Array));
        }
        let length = self.get(&"length".into())?.as_f64().unwrap_or(0.0) as usize;
        if length > most {
            return Err(too_long());
        }
        let mut items = Vec::new();
        for index in 0..length {
            let name = format!("{}[{index}]", self.name).into();
            items.push(Argument { name, value: Cow::Owned(self.get(&index.into())?) });
        }
        Ok(items)
    }

    /// The items of an array, which is refused unread if it is longer than `lengths` allows.
    pub fn items_within(&self, lengths: Bounds) -> Result<Vec<Argument<'static>>> {
        let Bounds { min, max, .. } = lengths;
        self.items(max as usize, || self.refuse(Reason::TooLarge { name: format!("{}.length", self.name), min, max }))
    }

    /// Reads each item of an array that the page passes, which has at most `most`.
    pub fn list<T>(&self, most: usize, read: impl Fn(&Argument) -> Result<T>) -> Result<Vec<T>> {
        self.items(most, || self.is_not(Wanted::Other))?.iter().map(read).collect()
    }

    pub fn record(&'a self, known: &[&'static str]) -> Result<Record<'a>> {
        // A plain object's prototype, if it has one, is the root of its realm.
        let is_root = |prototype: js_sys::Object| {
            prototype.is_null() || Reflect::get_prototype_of(&prototype).is_ok_and(|next| next.is_null())
        };
        if !self.value.is_object() || !Reflect::get_prototype_of(&self.value).is_ok_and(is_root) {
            return Err(self.is_not(Wanted::Object));
        }
        let keys = Reflect::own_keys(&self.value).map_err(|_| self.unreadable())?;
        let Some(key) = keys.iter().find(|key| key.is_string() && position_among(key, known).is_none()) else {
            return Ok(Record(Some(self)));
        };
        Err(self.refuse(Reason::UnknownKey { name: self.name().into(), keys: known.into(), given: describe(&key) }))
    }

    /// An object of any class, whose other keys are passed over.
    pub fn any_record(&'a self) -> Result<Record<'a>> {
        if self.value.is_object() { Ok(Record(Some(self))) } else { Err(self.is_not(Wanted::Object)) }
    }

    /// A record that may be left out.
    pub fn options(&'a self, known: &[&'static str]) -> Result<Record<'a>> {
        if self.value.is_undefined() { Ok(Record(None)) } else { self.record(known) }
    }

    fn get(&self, key: &JsValue) -> Result<JsValue> {
        Reflect::get(&self.value, key).map_err(|_| self.unreadable())
    }

    fn unreadable(&self) -> Error {
        self.refuse(Reason::Unreadable { name: self.name().into() })
    }
}

impl Record<'_> {
    /// The field. A missing one is `undefined`, so reading it as any type refuses it.
    pub fn required(&self, key: &'static str) -> Result<Argument<'static>> {
        let Some(record) = self.0 else {
            return Ok(Argument { name: key.into(), value: Cow::Owned(JsValue::UNDEFINED) });
        };
        let name = if record.name == "options" { key.into() } else { format!("{}.{key}", record.name).into() };
        Ok(Argument { name, value: Cow::Owned(record.get(&key.into())?) })
    }

    /// The field, unless it is missing or `undefined`.
    pub fn field(&self, key: &'static str) -> Result<Option<Argument<'static>>> {
        Ok(self.0.map(|_| self.required(key)).transpose()?.filter(|field| !field.value.is_undefined()))
    }

    pub fn flag(&self, key: &'static str) -> Result<Option<bool>> {
        self.field(key)?.map(|field| field.flag()).transpose()
    }

    /// The field that `bounds` names.
    pub fn whole(&self, bounds: Bounds) -> Result<Option<u64>> {
        self.field(bounds.name)?.map(|field| field.whole(bounds)).transpose()
    }

    pub fn choice<T: Copy>(&self, key: &'static str, choices: &[(&'static str, T)]) -> Result<Option<T>> {
        self.field(key)?.map(|field| field.choice(choices)).transpose()
    }

    /// The `seed` field, or a random one.
    pub fn seed(&self) -> Result<u64> {
        self.whole(SEED)?.map_or_else(random_seed, Ok)
    }
}

/// The argument that `bounds` names.
pub fn whole(value: &JsValue, bounds: Bounds) -> Result<u64> {
    Argument::new(bounds.name, value).whole(bounds)
}

/// The flag in options that may have no other key.
pub fn only_flag(options: &JsValue, key: &'static str) -> Result<Option<bool>> {
    Argument::new("options", options).options(&[key])?.flag(key)
}

/// The number that `bounds` names, in options that may have no other key.
pub fn only_whole(options: &JsValue, bounds: Bounds) -> Result<Option<u64>> {
    Argument::new("options", options).options(&[bounds.name])?.whole(bounds)
}

/// The numbers of a worker's part, and of all the parts of a job.
pub fn part_of(part: &JsValue, parts: &JsValue) -> Result<(u64, u64)> {
    let parts = whole(parts, Bounds { name: "parts", min: 1, max: MAX_PARTS })?;
    Ok((whole(part, Bounds { name: "part", min: 0, max: parts - 1 })?, parts))
}

fn random_seed() -> Result<u64> {
    let bits = getrandom::u64().map_err(|_| Reason::NoRandomness.of("seed"))?;
    Ok(bits & MAX_SAFE_INTEGER)
}

/// Compares on the JavaScript side, so that a huge string is never copied.
fn position_among(value: &JsValue, names: &[&'static str]) -> Option<usize> {
    names.iter().position(|name| *value == *name)
}

fn describe(value: &JsValue) -> Given {
    let written = |value: &JsValue| js_sys::JSON::stringify(value).map(String::from).unwrap_or_default();
    let kind = if is_array(value).unwrap_or(false) {
        "array".into()
    } else {
        value.js_typeof().as_string().unwrap_or_default()
    };
    let text = if let Some(text) = value.dyn_ref::<JsString>() {
        Some(written(&text.slice(0, MAX_QUOTED_UNITS)) + if text.length() > MAX_QUOTED_UNITS { "…" } else { "" })
    } else if value.as_f64().is_some() {
        value.unchecked_ref::<js_sys::Number>().to_string_with_radix(10).map(String::from).ok()
    } else if value.is_undefined() {
        Some(kind.clone())
    } else {
        (value.is_null() || value.as_bool().is_some()).then(|| written(value))
    };
    Given { kind, text }
}
