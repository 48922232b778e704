//! The study board's game, as JavaScript sees it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use crate::game::NodeId;
use crate::record::save;
use crate::record::summary::Summary;
use crate::study::{
    self, Browse, CommentHits, Draft, DraftEdit, DraftView, Edit, Notice, StudyView,
};
use crate::wasm::js;

#[wasm_bindgen]
impl Game {
    /// A game that starts from the position editor's stones.
    #[wasm_bindgen(js_name = fromDraft)]
    pub fn from_draft(draft: Ts<Draft>) -> Result<Option<Self>, JsValue> {
        Ok(js::read::<Draft>(draft)?.game().map(Self::from))
    }

    /// What a list of games shows of this one.
    pub fn summary(&self) -> Ts<Summary> {
        js::typed(&Summary::of(&self.inner))
    }

    /// Sets a property of the game as a whole, by its SGF key. An empty value removes it.
    #[wasm_bindgen(js_name = setInfo)]
    pub fn set_info(&mut self, key: &str, value: &str) {
        self.inner.set_property(NodeId::ROOT, key, value);
    }
}

/// A game being studied: it is browsed without change, and its edits can be undone.
#[wasm_bindgen]
pub struct Study {
    pub(crate) inner: study::Study,
}

#[wasm_bindgen]
impl Study {
    /// Studies a copy of the game.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        Self { inner: study::Study::new(game.inner.clone()) }
    }

    /// Studies the game itself, which is then gone. A large library is not held twice.
    pub fn taking(game: Game) -> Self {
        Self { inner: study::Study::new(game.inner) }
    }

    /// A copy of the game as it now is.
    pub fn game(&self) -> Game {
        self.inner.game().clone().into()
    }

    /// A copy of the game as it is on show: with the tried moves, and at the cursor.
    pub fn shown(&self) -> Game {
        self.inner.shown().game().clone().into()
    }

    pub fn save(&self) -> String {
        save::save(self.inner.game())
    }

    pub fn summary(&self) -> Ts<Summary> {
        js::typed(&self.inner.summary())
    }

    pub fn view(&self) -> Ts<StudyView> {
        js::typed(&self.inner.view())
    }

    /// Grows whenever the game changes, and at no other time.
    #[wasm_bindgen(getter)]
    pub fn revision(&self) -> u32 {
        self.inner.revision()
    }

    /// A name for the cursor's node that holds in a saved and loaded copy.
    pub fn way(&self) -> String {
        self.inner.way()
    }

    pub fn browse(&mut self, browse: Ts<Browse>) -> Result<(), JsValue> {
        self.inner.browse(js::read(browse)?);
        Ok(())
    }

    /// Answers with why the edit was refused, or what else it did, if there is anything to say.
    pub fn edit(&mut self, edit: Ts<Edit>) -> Result<Option<Ts<Notice>>, JsValue> {
        Ok(self.inner.edit(js::read(edit)?).as_ref().map(js::typed))
    }

    /// Takes over a copy's match, and says so, if nothing else of the two differs.
    #[wasm_bindgen(js_name = followMatch)]
    pub fn follow_match(&mut self, other: &Game) -> bool {
        self.inner.follow_match(&other.inner)
    }

    /// The save of the current line, played out to its end.
    #[wasm_bindgen(js_name = wholeLine)]
    pub fn whole_line(&mut self) -> String {
        save::save(&self.inner.whole_line())
    }

    pub fn search(&self, text: &str) -> Ts<CommentHits> {
        js::typed(&self.inner.search(text))
    }

    /// The position at the cursor for the editor, or with `again` the set-up that it comes from.
    pub fn draft(&mut self, again: bool) -> Option<Ts<DraftView>> {
        self.inner.draft(again).view().as_ref().map(js::typed)
    }

    /// A draft after an edit, if it has one. Nothing, if the edit would lose a stone.
    #[wasm_bindgen(js_name = editDraft)]
    pub fn edit_draft(
        draft: Ts<Draft>,
        edit: Option<Ts<DraftEdit>>,
    ) -> Result<Option<Ts<DraftView>>, JsValue> {
        let draft: Draft = js::read(draft)?;
        let edited = match edit {
            Some(edit) => draft.edited(js::read(edit)?),
            None => Some(draft),
        };
        Ok(edited.and_then(Draft::view).as_ref().map(js::typed))
    }
}
