//! The explorer's indexes and its drill, as JavaScript sees them.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Game;
use super::study::Study;
use crate::board::{Point, Stone};
use crate::engine::book::read_books;
use crate::explorer::{
    self, Drill, DrillView, GameFilter, GamesIndex, GamesView, GuidePosition, GuideStart,
    KnownPosition, LibraryIndex, Players, Repertoire,
};
use crate::wasm::engine::EngineFault;
use crate::wasm::js;

/// The index of one studied library, which each call is handed again.
#[wasm_bindgen]
pub struct LibraryExplorer {
    index: LibraryIndex,
    /// The library's count of reshapings when the index was begun.
    reshapings: u32,
    drill: Option<Drill>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum DrillStep {
    Start { side: Stone, missed: Vec<Vec<Point>> },
    Answer { point: Point },
    NextLine,
}

#[wasm_bindgen]
impl LibraryExplorer {
    #[wasm_bindgen(constructor)]
    pub fn new(library: &Study) -> Self {
        let index = LibraryIndex::new(library.inner.game());
        Self { index, reshapings: library.inner.reshapings(), drill: None }
    }

    /// Indexes at most so many more nodes, and answers with the share that is done.
    pub fn advance(&mut self, library: &Study, most: usize) -> f64 {
        if self.reshapings != library.inner.reshapings() {
            self.reshapings = library.inner.reshapings();
            self.index = LibraryIndex::new(library.inner.game());
        }
        self.index.advance(library.inner.game(), most)
    }

    /// What the nodes that are indexed so far say of a game's position.
    #[wasm_bindgen(js_name = lookUp)]
    pub fn look_up(&mut self, library: &Study, at: &Game) -> Ts<KnownPosition> {
        self.advance(library, 0);
        js::typed(&self.index.look_up(library.inner.game(), at.inner.position()))
    }

    /// A drill starts from the position `at`. Answers with nothing if none has been started.
    pub fn drill(
        &mut self,
        library: &Study,
        at: &Game,
        step: Ts<DrillStep>,
    ) -> Result<Option<Ts<DrillView>>, JsValue> {
        self.advance(library, usize::MAX);
        let known = Repertoire { library: library.inner.game(), index: &self.index };
        match (js::read(step)?, &mut self.drill) {
            (DrillStep::Start { side, missed }, drill) => {
                *drill = Some(Drill::new(known, &at.inner, side, missed));
            }
            (DrillStep::Answer { point }, Some(drill)) => drill.play(known, point),
            (DrillStep::NextLine, Some(drill)) => drill.next_line(known),
            (_, None) => {}
        }
        Ok(self.drill.as_ref().map(|drill| js::typed(&drill.view(known))))
    }
}

#[wasm_bindgen]
pub struct Guide {
    inner: explorer::Guide,
}

#[wasm_bindgen]
impl Guide {
    /// From the file of opening books. Throws `bad-weights`.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsValue> {
        let books = read_books(bytes).map_err(EngineFault::bad_books)?;
        Ok(Self { inner: explorer::Guide { books } })
    }

    pub fn starts(&self, at: &Game) -> Vec<Ts<GuideStart>> {
        self.inner.starts(&at.inner).iter().map(js::typed).collect()
    }

    #[wasm_bindgen(js_name = lookUp)]
    pub fn look_up(&self, at: &Game) -> Option<Ts<GuidePosition>> {
        self.inner.look_up(&at.inner).as_ref().map(js::typed)
    }

    /// A library to drill, from the position `at`.
    pub fn repertoire(&self, at: &Game, side: Ts<Stone>) -> Result<Game, JsValue> {
        Ok(self.inner.repertoire(&at.inner, js::read(side)?).into())
    }
}

/// The index of many games, which it numbers in the order in which they are added.
#[wasm_bindgen]
#[derive(Default)]
pub struct GamesExplorer {
    index: GamesIndex,
}

#[wasm_bindgen]
impl GamesExplorer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The `result` is as a summary gives it.
    pub fn add(&mut self, game: &Game, black: &str, white: &str, result: Option<String>) {
        let winner =
            |name: String| [Stone::Black, Stone::White].into_iter().find(|it| it.name() == name);
        self.index.add(&game.inner, &Players { black, white, result: result.map(winner) });
    }

    pub fn remove(&mut self, number: u32) {
        self.index.remove(number);
    }

    #[wasm_bindgen(js_name = lookUp)]
    pub fn look_up(&self, at: &Game, filter: Ts<GameFilter>) -> Result<Ts<GamesView>, JsValue> {
        Ok(js::typed(&self.index.look_up(at.inner.position(), &js::read(filter)?)))
    }
}

#[wasm_bindgen]
impl Study {
    /// Adds a game's first moves, or all of them. Answers whether it is of a kind that fits.
    pub fn merge(&mut self, game: &Game, moves: Option<u32>) -> bool {
        self.inner.merge(&game.inner, moves.unwrap_or(u32::MAX))
    }
}
