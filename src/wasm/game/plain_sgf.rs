//! The SGF reader alone, which spares an embedded board the full module.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Game, options};
use crate::record::formats::{self, Hints};
use crate::wasm::js::{self, Options};

#[wasm_bindgen]
impl Game {
    /// The games of a flawless SGF file in UTF-8, which needs none of the other readers. For
    /// anything else there are none, and `read` must open it or say what is wrong.
    #[wasm_bindgen(js_name = readPlainSgf)]
    pub fn read_plain_sgf(
        bytes: &[u8],
        options: Ts<options::GameOptions>,
    ) -> Result<Vec<Game>, JsValue> {
        let options = options.into();
        let options = Options::new(&options)?;
        let hints = Hints {
            width: options::side(&options, "width")?,
            height: options::side(&options, "height")?,
            k: options.get("k")?.as_ref().and_then(js::byte),
            rule: options::rule(&options)?,
            ..Hints::default()
        };
        let text = str::from_utf8(bytes).ok().filter(|text| text.trim_ascii().starts_with("(;"));
        let records = text.and_then(|text| formats::read_sgf(text, hints).ok()).unwrap_or_default();
        let is_flawless = records.iter().all(|record| record.report.warnings.is_empty());
        Ok(records.into_iter().filter(|_| is_flawless).map(|record| record.game.into()).collect())
    }
}
