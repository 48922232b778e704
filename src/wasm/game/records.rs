//! Reading and writing other programs' files.

use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{Game, options};
use crate::record::formats::{self, Format, Hints, ReadError, Record, Report, Warning, WriteError};
use crate::wasm::js::{self, Options};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("records.d.ts");

#[wasm_bindgen]
impl Game {
    /// Every game of a record, each at the end of its main line. The format is told from the
    /// content; the options fill in what the record omits.
    pub fn read(
        #[wasm_bindgen(unchecked_param_type = "string | ArrayBuffer | ArrayBufferView")]
        record: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
    ) -> Result<Vec<Game>, JsValue> {
        let hints = hints(&options)?;
        let records = match record.dyn_ref::<js_sys::JsString>() {
            // Lengths are checked first, so that a huge input is never copied in.
            Some(text) => formats::check_length(text.length() as usize)
                .and_then(|()| formats::read_text(&String::from(text), hints)),
            None => {
                let bytes = bytes(record)?;
                formats::check_length(bytes.length() as usize)
                    .and_then(|()| formats::read(&bytes.to_vec(), hints))
            }
        };
        let game = |Record { game, report }| Self { inner: game, report: Some(report) };
        Ok(records.map_err(read_error)?.into_iter().map(game).collect())
    }

    /// SGF holds the whole tree; the other formats hold the current line.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "WrittenFormat")] format: &JsValue,
    ) -> Result<String, JsValue> {
        let name = format.as_string();
        let known = Format::WRITTEN.into_iter().find(|known| name.as_deref() == Some(known.name()));
        let expected = "sgf, psq, moves or diagram";
        let known = known.ok_or_else(|| {
            js::error(
                "bad-format",
                &js::must_be("format", format, expected),
                &[("option", "format".into()), ("value", js::show(format).into())],
            )
        })?;
        formats::write(&self.inner, known).map_err(|error| {
            let reason = if error == WriteError::Setup { "setup" } else { "pass" };
            js::error("cannot-write", &error.to_string(), &[("reason", reason.into())])
        })
    }

    /// What `read` assumed and what it left out; null for a game that was not read.
    #[wasm_bindgen(unchecked_return_type = "Report | null")]
    pub fn report(&self) -> JsValue {
        js::nullable(self.report.as_ref().map(report))
    }
}

fn hints(options: &JsValue) -> Result<Hints, JsValue> {
    let options = Options::new(options)?;
    let row_length = |k: &JsValue| js::whole(k).filter(|k| (3..=26).contains(k)).map(|k| k as u8);
    Ok(Hints {
        width: options::side(&options, "width")?,
        height: options::side(&options, "height")?,
        k: options.read("k", "a whole number from 3 to 26", row_length)?,
        rule: options::rule(&options)?,
    })
}

fn bytes(record: &JsValue) -> Result<Uint8Array, JsValue> {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = Uint8Array)]
        type Bytes;
        /// Throws for a buffer that has been transferred away.
        #[wasm_bindgen(constructor, js_class = Uint8Array, catch)]
        fn view(buffer: &JsValue, offset: &JsValue, length: &JsValue) -> Result<Bytes, JsValue>;
    }
    let field = |key: &str| js_sys::Reflect::get(record, &key.into());
    let view = if ArrayBuffer::is_view(record) {
        Bytes::view(&field("buffer")?, &field("byteOffset")?, &field("byteLength")?).ok()
    } else if record.is_instance_of::<ArrayBuffer>() {
        Bytes::view(record, &JsValue::UNDEFINED, &JsValue::UNDEFINED).ok()
    } else {
        None
    };
    view.map(JsCast::unchecked_into)
        .ok_or_else(|| js::bad_option("record", record, "text or bytes"))
}

fn read_error(error: ReadError) -> JsValue {
    let value = match &error {
        ReadError::UnknownFormat(text) | ReadError::Board(text) => Some(text.as_str()),
        _ => None,
    };
    js::error(error.code(), &error.to_string(), &[("value", js::nullable(value))])
}

fn report(report: &Report) -> JsValue {
    let assumed = [("size", report.size_assumed), ("rule", report.rule_assumed)];
    let assumed = assumed.into_iter().filter(|&(_, is)| is).map(|(what, _)| what.into());
    js::object(&[
        ("format", report.format.name().into()),
        ("assumed", js::array(assumed)),
        ("warnings", js::array(report.warnings.iter().map(warning))),
        ("moreWarnings", (report.more_warnings as u32).into()),
    ])
}

fn warning(warning: &Warning) -> JsValue {
    let mut fields = vec![("code", warning.code().into()), ("message", warning.to_string().into())];
    match warning {
        Warning::BadMove { number, text, reason } => fields.extend([
            ("number", (*number).into()),
            ("move", text.into()),
            ("reason", reason.as_ref().map_or("unreadable", |reason| reason.code()).into()),
        ]),
        Warning::BadStone { text } | Warning::Title { text } => fields.push(("text", text.into())),
        Warning::CutOff | Warning::MovesDiffer => {}
    }
    js::object(&fields)
}
