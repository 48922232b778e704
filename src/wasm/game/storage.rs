//! Saves and links.

use wasm_bindgen::prelude::*;

use super::Game;
use crate::game::Relation;
use crate::record::save::{self, LoadError};
use crate::wasm::js;

#[wasm_bindgen]
impl Game {
    /// The whole game as versioned text. It also carries a game to another module or a worker.
    pub fn save(&self) -> String {
        save::save(&self.inner)
    }

    /// Opens what `save` wrote. Throws `damaged-save` or `newer-save`.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<Self, JsValue> {
        let game = save::load(&text.as_string().unwrap_or_default());
        game.map(Self::from).map_err(|error| load_error(error, "save"))
    }

    /// The current line and the tag, versioned and checksummed, for a URL's fragment.
    pub fn link(&self) -> String {
        save::link(&self.inner)
    }

    /// Opens what `link` wrote. Throws `damaged-link` or `newer-link`.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(text: &str) -> Result<Self, JsValue> {
        save::open_link(text).map(Self::from).map_err(|error| load_error(error, "link"))
    }

    /// The page's own text, such as the name of a game played by link. Saves and links carry it.
    #[wasm_bindgen(getter)]
    pub fn tag(&self) -> String {
        self.inner.tag.clone()
    }

    #[wasm_bindgen(setter)]
    pub fn set_tag(&mut self, tag: String) {
        self.inner.tag = tag;
    }

    /// How this game's current line stands to that of a saved one.
    #[wasm_bindgen(unchecked_return_type = "Comparison")]
    pub fn compare(&self, saved: &Self) -> JsValue {
        let (relation, detail) = match self.inner.relation_to(&saved.inner) {
            Relation::Same => ("same", None),
            Relation::Continues(steps) => ("continues", Some(("steps", steps as u32))),
            Relation::Older => ("older", None),
            Relation::Rewrites(number) => ("rewrites", Some(("number", number))),
            Relation::Unrelated => ("unrelated", None),
        };
        let relation = ("relation", relation.into());
        match detail {
            Some((key, value)) => js::object(&[relation, (key, value.into())]),
            None => js::object(&[relation]),
        }
    }
}

fn load_error(error: LoadError, what: &str) -> JsValue {
    match error {
        LoadError::Damaged => {
            js::error(&format!("damaged-{what}"), &format!("the {what} is cut off or altered"), &[])
        }
        LoadError::Newer(version) => js::error(
            &format!("newer-{what}"),
            &format!("the {what} is in format {version}, from a newer Wuziqi"),
            &[("version", version.into())],
        ),
    }
}
