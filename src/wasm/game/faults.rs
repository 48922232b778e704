//! What `Game` throws: an `Error` with a stable `code`, and the fields that a translation needs.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use crate::record::moves::BadMove;
use crate::record::save::LoadError;
use crate::rules::{Opening, Rule};
use crate::wasm::js;

/// `value` is the refused value, as text.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case", tag = "code")]
pub enum GameFault {
    BadOption {
        option: String,
        value: String,
    },
    BadSize {
        option: String,
        value: String,
    },
    BadRule {
        option: String,
        value: String,
    },
    BadK {
        option: String,
        value: String,
        longest: u8,
    },
    NeedsFive {
        option: String,
        value: String,
        rule: Rule,
    },
    /// The opening needs a board whose sides are at least `least`.
    NeedsRoom {
        opening: Opening,
        least: u8,
    },
    /// `reason` is `unreadable`, or what `click` would answer.
    BadMove {
        number: u32,
        r#move: String,
        reason: String,
    },
    /// `figure` is a key of the clock's limits.
    BadClock {
        figure: &'static str,
    },
    TooLarge,
    TooManyNodes,
    DamagedSave,
    DamagedLink,
    NewerSave {
        version: u32,
    },
    NewerLink {
        version: u32,
    },
}

impl GameFault {
    pub fn thrown(&self, message: &str) -> JsValue {
        js::thrown(self, message)
    }

    pub fn of_save(error: LoadError) -> JsValue {
        match error {
            LoadError::TooLarge => Self::TooLarge.thrown("the game is larger than 128 MB"),
            LoadError::TooManyNodes => {
                Self::TooManyNodes.thrown("the game has more than 16,000,000 nodes")
            }
            LoadError::Damaged => Self::DamagedSave.thrown("the save is cut off or altered"),
            LoadError::Newer(version) => Self::NewerSave { version }
                .thrown(&format!("the save is in format {version}, from a newer Wuziqi")),
        }
    }

    pub fn of_move(BadMove { number, text, reason }: BadMove) -> JsValue {
        let (reason, explanation) =
            reason.map_or(("unreadable", "is not a point"), |why| (why.code(), why.explanation()));
        let message = format!("move {number}, {text}, {explanation}");
        Self::BadMove { number, r#move: text, reason: reason.into() }.thrown(&message)
    }

    pub fn of_link(error: LoadError) -> JsValue {
        match error {
            LoadError::TooLarge | LoadError::TooManyNodes => Self::of_save(error),
            LoadError::Damaged => Self::DamagedLink.thrown("the link is cut off or altered"),
            LoadError::Newer(version) => Self::NewerLink { version }
                .thrown(&format!("the link is in format {version}, from a newer Wuziqi")),
        }
    }
}
