//! Reading options, building results and throwing errors.

use js_sys::{Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::GameFault;

/// A value for JavaScript, under the type that is generated for it. `None` becomes `null`, so a
/// type that holds an `Option` must say `#[tsify(missing_as_null)]`.
pub(crate) fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    let json = serde_json::to_string(value).unwrap_or_default();
    Ts::new_unchecked(js_sys::JSON::parse(&json).unwrap_or(JsValue::NULL))
}

/// A value from the page's own code. Throws `bad-option`.
pub(crate) fn read<T: DeserializeOwned>(value: impl Into<JsValue>) -> Result<T, JsValue> {
    let json = js_sys::JSON::stringify(&value.into())?.as_string().unwrap_or_default();
    serde_json::from_str(&json).map_err(|error| {
        let fault =
            GameFault::BadOption { option: "value".into(), value: show(&json.as_str().into()) };
        fault.thrown(&error.to_string())
    })
}

/// An `Error` with the fields of a fault, among them its stable `code`.
pub(crate) fn thrown<T: Tsify + Serialize>(fault: &T, message: &str) -> JsValue {
    Object::assign(&js_sys::Error::new(message), &typed(fault).js_value().unchecked_into()).into()
}

/// A field of an object, unless it is `undefined` or `null`.
pub(crate) fn field(object: &JsValue, key: &str) -> Option<JsValue> {
    Reflect::get(object, &key.into()).ok().filter(|value| !value.is_null_or_undefined())
}

/// A number with no fraction from 0 to 2^32 - 1. Nothing is coerced: `"3"` and `null` are not.
pub(crate) fn whole(value: &JsValue) -> Option<u32> {
    let number = value.as_f64()?;
    (f64::from(number as u32) == number).then_some(number as u32)
}

/// A value as a message shows it. JavaScript does the formatting, which saves Rust's for floats.
pub(crate) fn show(value: &JsValue) -> String {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = String, catch)]
        fn to_string(value: &JsValue) -> Result<String, JsValue>;
    }
    let text: String = to_string(value).unwrap_or_default().chars().take(40).collect();
    if value.is_string() { format!("\"{text}\"") } else { text }
}

pub(crate) fn byte(value: &JsValue) -> Option<u8> {
    whole(value)?.try_into().ok()
}

pub(crate) fn bad_option(option: &str, value: &JsValue, expected: &str) -> JsValue {
    let fault = GameFault::BadOption { option: option.into(), value: show(value) };
    fault.thrown(&must_be(option, value, expected))
}

pub(crate) fn must_be(option: &str, value: &JsValue, expected: &str) -> String {
    format!("{option} cannot be {}: it must be {expected}", show(value))
}

/// As in "a, b or c".
pub(crate) fn one_of(names: &[&str]) -> String {
    let mut list = String::new();
    for (place, name) in names.iter().enumerate() {
        if place > 0 {
            list.push_str(if place + 1 == names.len() { " or " } else { ", " });
        }
        list.push_str(name);
    }
    list
}

/// An optional object of options. One that is `undefined` or `null` counts as left out.
pub(crate) struct Options<'a>(&'a JsValue);

impl<'a> Options<'a> {
    pub fn new(options: &'a JsValue) -> Result<Self, JsValue> {
        if options.is_object() || options.is_null_or_undefined() {
            Ok(Self(options))
        } else {
            Err(bad_option("options", options, "an object"))
        }
    }

    pub fn get(&self, key: &str) -> Result<Option<JsValue>, JsValue> {
        if self.0.is_null_or_undefined() {
            return Ok(None);
        }
        let value = Reflect::get(self.0, &key.into())?;
        Ok((!value.is_null_or_undefined()).then_some(value))
    }

    /// One that is left out is false.
    pub fn flag(&self, key: &str) -> Result<bool, JsValue> {
        Ok(self.read(key, "true or false", JsValue::as_bool)?.unwrap_or_default())
    }

    /// An option as `convert` reads it. If it cannot, the error says what was `expected`.
    pub fn read<T>(
        &self,
        key: &str,
        expected: &str,
        convert: impl FnOnce(&JsValue) -> Option<T>,
    ) -> Result<Option<T>, JsValue> {
        let Some(value) = self.get(key)? else { return Ok(None) };
        convert(&value).map(Some).ok_or_else(|| bad_option(key, &value, expected))
    }
}
