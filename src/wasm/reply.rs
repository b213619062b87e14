//! Results and errors on their way to JavaScript.

use js_sys::{Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

use crate::{Error, ErrorCode};

/// What an export returns: a plain value, or an error to throw.
pub type Reply<T = JsValue> = Result<T, JsValue>;

/// Converts to objects, arrays, numbers, strings and nulls, which survive `JSON.stringify` and `postMessage`.
pub fn to_js(value: &impl Serialize) -> Reply {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// A result, whose Rust type gives the export its declared type.
pub fn plain<T: Serialize + Tsify>(value: &T) -> Reply<Ts<T>> {
    to_js(value).map(Ts::new_unchecked)
}

pub fn plain_list<T: Serialize + Tsify>(values: impl IntoIterator<Item = T>) -> Reply<Vec<Ts<T>>> {
    values.into_iter().map(|value| plain(&value)).collect()
}

/// Sets a property of an object that we made, which cannot fail.
pub fn set(object: &JsValue, name: &str, value: JsValue) {
    drop(Reflect::set(object, &name.into(), &value));
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown: Self = js_sys::Error::new(&error.to_string()).into();
        let code = match error.code() {
            ErrorCode::InvalidInput => "invalid_input",
            ErrorCode::Limit => "limit",
            ErrorCode::Unsupported => "unsupported",
            ErrorCode::NeedsServer => "needs_server",
        };
        set(&thrown, "code", code.into());
        set(&thrown, "params", Object::new().into());
        if let Ok(reason_and_params) = to_js(&error.0.reason) {
            Object::assign(thrown.unchecked_ref::<Object>(), reason_and_params.unchecked_ref::<Object>());
        }
        if let Some(argument) = &error.0.argument {
            set(&thrown, "argument", argument.into());
        }
        if let Some((line, column)) = error.place() {
            set(&thrown, "line", line.into());
            set(&thrown, "column", column.into());
        }
        if error.0.is_in_url {
            // The field was released under this name.
            set(&thrown, "in_link", true.into());
        }
        thrown
    }
}
