//! Results and errors on their way to JavaScript.

use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::{Error, ErrorCode};

/// What an export returns: a plain value, or an error to throw.
pub type Reply<T = JsValue> = Result<T, JsValue>;

/// Converts to objects, arrays, numbers, strings and nulls, which survive `JSON.stringify` and `postMessage`.
pub fn plain(value: &impl Serialize) -> Reply {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        // Setting a property on a fresh error cannot fail.
        let set = |name: &str, value: JsValue| drop(js_sys::Reflect::set(&thrown, &name.into(), &value));
        let code = match error.code() {
            ErrorCode::InvalidInput => "invalid_input",
            ErrorCode::Limit => "limit",
            ErrorCode::Unsupported => "unsupported",
            ErrorCode::NeedsServer => "needs_server",
        };
        set("code", code.into());
        if let Some((line, column)) = error.place() {
            set("line", line.into());
            set("column", column.into());
        }
        thrown.into()
    }
}
