//! Reading and writing other programs' files.

use js_sys::{Array, ArrayBuffer, JsString, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Game, options};
use crate::game::Variation;
use crate::record::formats::{
    self, Assumption, Encoding, Format, Hints, Loss, MAX_BYTES, MAX_GAMES, MAX_NODES, MAX_VALUES,
    ReadError, Record, Warning, Way, WriteError,
};
use crate::record::summary::Summary;
use crate::rules::Rule;
use crate::wasm::js::{self, Options};

/// More memory than one slice of reading takes.
const SLICE_BYTES: usize = 16 << 20;

/// Any value at all, which is checked here.
#[derive(Tsify)]
#[tsify(type = "string | ArrayBuffer | ArrayBufferView")]
pub struct RecordSource;

#[derive(Tsify)]
#[tsify(type = r#"Extract<Format, "sgf" | "sgf-renlib" | "psq" | "moves" | "diagram">"#)]
pub struct WrittenFormat;

#[derive(Tsify)]
#[tsify(type = r#"WrittenFormat | "renlib""#)]
pub struct ExportFormat;

/// These fill in what a record omits. One side alone stands for a square.
#[derive(Tsify)]
pub struct ReadOptions {
    #[tsify(optional)]
    pub width: Option<u8>,
    #[tsify(optional)]
    pub height: Option<u8>,
    #[tsify(optional)]
    pub k: Option<u8>,
    #[tsify(optional)]
    pub rule: Option<Rule>,
    /// A WHATWG label. Only a byte-order mark outranks it.
    #[tsify(optional)]
    pub encoding: Option<String>,
    /// The answers to `ambiguous` warnings.
    #[tsify(optional)]
    pub ways: Option<Vec<Way>>,
}

#[derive(Serialize, Tsify)]
#[tsify(type = "Warning & { message: string }")]
pub struct WordedWarning {
    message: String,
    #[serde(flatten)]
    cause: Warning,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Report {
    format: Format,
    /// What the record does not state.
    assumed: Vec<Assumption>,
    guessed_encoding: Option<String>,
    /// The first twenty.
    warnings: Vec<WordedWarning>,
    more_warnings: usize,
}

/// What reading and writing throw, besides the errors of bad options. `detail` tells apart the
/// errors that share a public `code`.
#[derive(Serialize, Tsify)]
pub struct RecordFault {
    code: String,
    detail: FaultDetail,
    /// The text that was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    /// The limit that was passed, in megabytes or as a count.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<usize>,
    /// For `cannot-write`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<FaultDetail>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum FaultDetail {
    EmptyRecord,
    TooLarge,
    TooManyNodes,
    TooManyValues,
    TooManyGames,
    UnknownFormat,
    Binary,
    Archive,
    EmptyLink,
    BadDiagram,
    BadBoard,
    BadRuleset,
    DamagedLink,
    NewerLink,
    OutOfMemory,
    BadFormat,
    Setup,
    Pass,
    Size,
    RowLength,
}

/// A file on its way to games, in slices, so that a worker can show progress and be stopped.
#[wasm_bindgen]
pub struct Reading(formats::Reading);

#[wasm_bindgen]
impl Reading {
    /// Throws at once for what is past a limit, or in no known format.
    #[wasm_bindgen(constructor)]
    pub fn new(
        record: Ts<RecordSource>,
        options: Option<Ts<ReadOptions>>,
    ) -> Result<Self, JsValue> {
        let hints = hints(&options.map_or(JsValue::UNDEFINED, Into::into))?;
        let record: JsValue = record.into();
        // Lengths are checked first, so that a huge input is never copied in.
        let reading = match record.dyn_ref::<JsString>() {
            Some(text) => {
                check_input(text.length() as usize)?;
                formats::Reading::of_text(text.into(), hints)
            }
            None => {
                let bytes = bytes(&record)?;
                check_input(bytes.length() as usize)?;
                formats::Reading::of_bytes(bytes.to_vec(), hints)
            }
        };
        reading.map(Self).map_err(read_error)
    }

    #[wasm_bindgen(getter)]
    pub fn done(&self) -> bool {
        self.0.is_done()
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Works for some milliseconds, and hands out the games that this completed.
    pub fn step(&mut self) -> Result<Vec<Game>, JsValue> {
        check_room(SLICE_BYTES)?;
        Ok(self.0.step().map_err(read_error)?.into_iter().map(Game::of_record).collect())
    }
}

#[wasm_bindgen]
impl Game {
    /// Every game of a record, each at the end of its main line. The format is told from the
    /// content; the options fill in what the record omits.
    pub fn read(
        record: Ts<RecordSource>,
        options: Option<Ts<ReadOptions>>,
    ) -> Result<Vec<Game>, JsValue> {
        let mut reading = Reading::new(record, options)?;
        let mut games = Vec::new();
        while !reading.done() {
            games.append(&mut reading.step()?);
        }
        Ok(games)
    }

    /// SGF holds the whole tree; the other formats hold the current line.
    pub fn write(&self, format: Ts<WrittenFormat>) -> Result<String, JsValue> {
        formats::write(&self.inner, written_format(&format.into())?).map_err(write_error)
    }

    /// What of this game a format has no place for.
    #[wasm_bindgen(js_name = leftOut)]
    pub fn left_out(&self, format: Ts<ExportFormat>) -> Result<Vec<Ts<Loss>>, JsValue> {
        let name: JsValue = format.into();
        let format = if name == "renlib" { Format::RenLib } else { written_format(&name)? };
        Ok(formats::left_out(&self.inner, format).iter().map(js::typed).collect())
    }

    /// The whole tree as a RenLib `.lib` file.
    #[wasm_bindgen(js_name = writeLibrary)]
    pub fn write_library(&self) -> Result<Vec<u8>, JsValue> {
        formats::write_library(&self.inner).map_err(write_error)
    }

    /// The start of its first remark that is not all ASCII, by which to judge an encoding.
    #[wasm_bindgen(js_name = textSample)]
    pub fn text_sample(&self) -> Option<String> {
        formats::text_sample(self.inner.tree())
    }

    pub fn info(&self) -> Ts<Summary> {
        js::typed(&Summary::with_size(&self.inner, 0))
    }

    /// All that the record says of the last step.
    pub fn comment(&self) -> String {
        self.inner.step_comment()
    }

    pub fn variations(&self) -> Vec<Ts<Variation>> {
        self.inner.variations().iter().map(js::typed).collect()
    }

    /// Follows indexes into `variations` from the start. Throws `bad-option`.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly number[]")] path: JsValue,
    ) -> Result<bool, JsValue> {
        let index = |index: JsValue| js::whole(&index).map(|index| index as usize);
        let indexes: Option<Vec<_>> =
            path.dyn_ref::<Array>().and_then(|path| path.iter().map(index).collect());
        let indexes = indexes.ok_or_else(|| js::bad_option("path", &path, "a list of indexes"))?;
        Ok(self.inner.go_to_path(&indexes))
    }

    /// What `read` assumed and what it left out, for a game that was read.
    pub fn report(&self) -> Option<Ts<Report>> {
        let report = self.report.as_ref()?;
        let warning =
            |cause: &Warning| WordedWarning { message: cause.to_string(), cause: cause.clone() };
        Some(js::typed(&Report {
            format: report.format,
            assumed: report.assumed.clone(),
            guessed_encoding: report.guessed_encoding().map(Into::into),
            warnings: report.warnings.iter().map(warning).collect(),
            more_warnings: report.more_warnings,
        }))
    }
}

impl Game {
    fn of_record(Record { game, report }: Record) -> Self {
        Self { inner: game, report: Some(report) }
    }
}

fn written_format(name: &JsValue) -> Result<Format, JsValue> {
    let known = Format::WRITTEN.into_iter().find(|(known, _)| name == known);
    known.map(|(_, format)| format).ok_or_else(|| {
        let expected = "sgf, sgf-renlib, renlib, psq, moves, diagram or svg";
        let fault = RecordFault {
            value: Some(js::show(name)),
            ..fault("bad-format", FaultDetail::BadFormat)
        };
        js::thrown(&fault, &js::must_be("format", name, expected))
    })
}

/// An input is copied in, and may be copied again as it is decoded.
fn check_input(length: usize) -> Result<(), JsValue> {
    formats::check_length(length).map_err(read_error)?;
    check_room(2 * length + SLICE_BYTES)
}

/// Asking first turns a trap, which would leak all that had been read, into an error.
fn check_room(bytes: usize) -> Result<(), JsValue> {
    let mut room = Vec::<u8>::new();
    let reserved = room.try_reserve_exact(bytes);
    std::hint::black_box(room);
    reserved.map_err(|_| {
        let fault = fault("out-of-memory", FaultDetail::OutOfMemory);
        js::thrown(&fault, "there is not enough memory left to read this record")
    })
}

fn hints(options: &JsValue) -> Result<Hints, JsValue> {
    let options = Options::new(options)?;
    let row_length = |k: &JsValue| js::byte(k).filter(|k| (3..=26).contains(k));
    let encoding =
        |label: &JsValue| Encoding::for_label_no_replacement(label.as_string()?.as_bytes());
    let way = |name: JsValue| {
        let name = name.as_string()?;
        Way::ALL.into_iter().find_map(|(known, way)| (known == name).then_some(way))
    };
    let ways = |names: &JsValue| names.dyn_ref::<Array>()?.iter().map(way).collect();
    let known_ways = format!("a list, each {}", js::one_of(&Way::ALL.map(|(name, _)| name)));
    Ok(Hints {
        width: options::side(&options, "width")?,
        height: options::side(&options, "height")?,
        k: options.read("k", "a whole number from 3 to 26", row_length)?,
        rule: options::rule(&options)?,
        encoding: options.read("encoding", "an encoding's label, such as big5", encoding)?,
        ways: options.read("ways", &known_ways, ways)?.unwrap_or_default(),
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

fn fault(code: &str, detail: FaultDetail) -> RecordFault {
    RecordFault { code: code.into(), detail, value: None, limit: None, reason: None }
}

fn read_error(error: ReadError) -> JsValue {
    let (code, message) = (error.code(), error.to_string());
    let about = |value, detail| RecordFault { value: Some(value), ..fault(code, detail) };
    let past = |limit, detail| RecordFault { limit: Some(limit), ..fault(code, detail) };
    let fault = match error {
        ReadError::Empty => fault(code, FaultDetail::EmptyRecord),
        ReadError::TooLarge => past(MAX_BYTES >> 20, FaultDetail::TooLarge),
        ReadError::TooManyNodes => past(MAX_NODES, FaultDetail::TooManyNodes),
        ReadError::TooManyValues => past(MAX_VALUES, FaultDetail::TooManyValues),
        ReadError::TooManyGames => past(MAX_GAMES, FaultDetail::TooManyGames),
        ReadError::UnknownFormat(text) => about(text, FaultDetail::UnknownFormat),
        ReadError::Binary => fault(code, FaultDetail::Binary),
        ReadError::Archive => fault(code, FaultDetail::Archive),
        ReadError::EmptyLink(text) => about(text, FaultDetail::EmptyLink),
        ReadError::Diagram(text) => about(text, FaultDetail::BadDiagram),
        ReadError::Board(text) => about(text, FaultDetail::BadBoard),
        ReadError::Ruleset(_) => fault(code, FaultDetail::BadRuleset),
        ReadError::DamagedLink => fault(code, FaultDetail::DamagedLink),
        ReadError::NewerLink => fault(code, FaultDetail::NewerLink),
    };
    js::thrown(&fault, &message)
}

fn write_error(error: WriteError) -> JsValue {
    let reason = match error {
        WriteError::Format => FaultDetail::BadFormat,
        WriteError::Setup => FaultDetail::Setup,
        WriteError::Pass => FaultDetail::Pass,
        WriteError::Size => FaultDetail::Size,
        WriteError::RowLength => FaultDetail::RowLength,
    };
    let fault = RecordFault { reason: Some(reason), ..fault("cannot-write", reason) };
    js::thrown(&fault, &error.to_string())
}
