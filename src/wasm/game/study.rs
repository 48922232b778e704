//! The study board's view of a game, and its edits.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Game, Verdict, options, verdict};
use crate::board::{Point, Stone, Symmetry};
use crate::game::{self, Deleted, NodeId, Notes, Step};
use crate::record::save;
use crate::rules::{ChoiceName, Opening};
use crate::rules::{Outcome, Position};
use crate::wasm::js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("study.d.ts");

/// No list of a view is longer. The largest board's longest game fits; a freak file is clipped.
const LONGEST_LIST: usize = 700;

/// SGF's marks, and the shapes that show them.
const SHAPES: [(&str, &str); 5] =
    [("LB", "label"), ("MA", "cross"), ("TR", "triangle"), ("CR", "ring"), ("SQ", "square")];

#[wasm_bindgen]
impl Game {
    /// A game that starts from set-up stones. `cells` is as `cells()` gives it.
    #[wasm_bindgen(js_name = fromCells)]
    pub fn from_cells(
        #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: &JsValue,
        cells: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Colour")] turn: &str,
    ) -> Result<Self, JsValue> {
        let mut position = Position::new(options::new_game(options)?.ruleset());
        for (point, &cell) in position.ruleset().size().points().zip(cells) {
            position.set(point, Stone::from_cell(cell));
        }
        position.set_turn(if turn == Stone::White.name() { Stone::White } else { Stone::Black });
        Ok(game::Game::from_position(&position).into())
    }

    /// What a list of games shows of this one.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        summary(&self.inner)
    }

    /// Sets a property of the game as a whole, by its SGF key. An empty value removes it.
    #[wasm_bindgen(js_name = setInfo)]
    pub fn set_info(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "InfoKey")] key: &str,
        value: &str,
    ) {
        self.inner.set_property(NodeId::ROOT, key, value);
    }
}

/// A game being studied: new moves become side variations, and deletions can be undone.
#[wasm_bindgen]
pub struct Study {
    game: Game,
    deleted: Vec<Deleted>,
}

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        let mut game = game.copy();
        game.inner.keep_main_line = true;
        Self { game, deleted: Vec::new() }
    }

    /// A copy of the game as it now is.
    pub fn game(&self) -> Game {
        self.game.copy()
    }

    #[wasm_bindgen(unchecked_return_type = "StudyView")]
    pub fn view(&self) -> JsValue {
        let game = &self.game.inner;
        let (tree, here) = (game.tree(), game.node());
        let notes = tree.notes(here);
        let first = game.depth().saturating_sub(LONGEST_LIST);
        let mut number = 0;
        let line = game.path().chain(game.ahead().take(LONGEST_LIST)).map(|id| {
            number += u32::from(tree.step(id).is_move());
            (id, number)
        });
        let next = tree.children(here).take(LONGEST_LIST);
        let next = next.map(|id| node(game, id, game.move_count() + 1));
        js::object(&[
            ("position", save::save(&game.line_only()).into()),
            ("node", index(here)),
            ("line", js::array(line.skip(first).map(|(id, number)| node(game, id, number)))),
            ("next", js::array(next)),
            ("marks", js::array(marks(game, notes))),
            ("comment", notes.values(Notes::COMMENT).collect::<Vec<_>>().join("\n").into()),
            ("onMainLine", game.is_on_main_line().into()),
            ("canRestore", (!self.deleted.is_empty()).into()),
            ("summary", summary(game)),
        ])
    }

    /// How many nodes were ever added. It grows when a move is new to the tree.
    #[wasm_bindgen(getter)]
    pub fn nodes(&self) -> usize {
        self.game.inner.tree().allocated()
    }

    /// The save of the current line, played out to its end.
    #[wasm_bindgen(js_name = wholeLine)]
    pub fn whole_line(&mut self) -> String {
        let game = &mut self.game.inner;
        let depth = game.depth();
        game.seek(usize::MAX);
        let line = game.line_only();
        game.seek(depth);
        save::save(&line)
    }

    /// Goes this many nodes along the current line, back if negative, or as far as it can.
    pub fn step(&mut self, nodes: f64) {
        self.game.seek(self.game.inner.depth() as f64 + nodes);
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, node: usize) {
        if let Some(id) = self.game.inner.tree().id(node) {
            self.game.inner.go_to(id);
        }
    }

    /// Goes to the next or the previous alternative to the current move.
    #[wasm_bindgen(js_name = switchVariation)]
    pub fn switch_variation(&mut self, later: bool) {
        let game = &mut self.game.inner;
        let (tree, here) = (game.tree(), game.node());
        if let Some(id) = if later { tree.next_sibling(here) } else { tree.previous_sibling(here) }
        {
            game.go_to(id);
        }
    }

    /// Follows the known move on this point, whatever its colour, or else plays there.
    pub fn click(&mut self, x: u8, y: u8) -> Ts<Verdict> {
        let (game, point) = (&mut self.game.inner, Point::new(x, y));
        let tree = game.tree();
        let known = tree.children(game.node()).find(|&id| tree.step(id).point() == Some(point));
        verdict(if known.is_some_and(|id| game.go_to(id)) { Ok(()) } else { game.play(point) })
    }

    pub fn choose(&mut self, choice: Ts<ChoiceName>) -> Ts<Verdict> {
        self.game.choose(choice)
    }

    pub fn pass(&mut self) -> Ts<Verdict> {
        self.game.pass()
    }

    /// Makes the current line the main line.
    pub fn promote(&mut self) {
        self.game.inner.promote();
    }

    /// Deletes the current move and all that follows it.
    pub fn remove(&mut self) {
        self.deleted.extend(self.game.inner.delete());
    }

    /// Brings back what was last deleted.
    pub fn restore(&mut self) {
        if let Some(deleted) = self.deleted.pop() {
            self.game.inner.restore(deleted);
        }
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, node: usize, comment: &str) {
        if let Some(id) = self.game.inner.tree().id(node) {
            self.game.inner.set_property(id, Notes::COMMENT, comment);
        }
    }

    #[wasm_bindgen(js_name = setInfo)]
    pub fn set_info(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "InfoKey")] key: &str,
        value: &str,
    ) {
        self.game.set_info(key, value);
    }

    /// Turns the board a quarter clockwise.
    pub fn rotate(&mut self) {
        self.game.inner.transform(Symmetry::ROTATE);
    }

    pub fn mirror(&mut self) {
        self.game.inner.transform(Symmetry::MIRROR);
    }
}

fn index(id: NodeId) -> JsValue {
    (id.index() as u32).into()
}

fn node(game: &game::Game, id: NodeId, number: u32) -> JsValue {
    let (tree, step) = (game.tree(), game.tree().step(id));
    let kind = match step {
        Step::Play(..) => "play",
        Step::Pass(_) => "pass",
        Step::Choose(_) => &step.name(game.size()),
        Step::Offer(_) => "offered",
        Step::Nothing if id == NodeId::ROOT => "start",
        Step::Nothing if tree.notes(id).changes_position() => "setup",
        Step::Nothing => "note",
    };
    js::object(&[
        ("id", index(id)),
        ("kind", kind.into()),
        ("number", number.into()),
        ("colour", js::nullable(step.stone().map(Stone::name))),
        ("point", js::nullable(step.point().map(js::point))),
        ("forks", tree.previous_sibling(id).or(tree.next_sibling(id)).is_some().into()),
        ("commented", tree.notes(id).get(Notes::COMMENT).is_some().into()),
    ])
}

fn marks(game: &game::Game, notes: &Notes) -> impl Iterator<Item = JsValue> {
    let mark = |property: &game::Property| {
        let (_, shape) = SHAPES.iter().find(|(key, _)| *key == property.key)?;
        let (letters, text) = property.value.split_once(':').unwrap_or((&property.value, ""));
        let Point { x, y } = Point::from_letters(letters).filter(|&at| game.size().contains(at))?;
        let text = if *shape == "label" { text } else { "" };
        Some(js::object(&[
            ("x", x.into()),
            ("y", y.into()),
            ("shape", (*shape).into()),
            ("text", text.into()),
        ]))
    };
    notes.properties.iter().filter_map(mark).take(LONGEST_LIST)
}

fn summary(game: &game::Game) -> JsValue {
    let (ruleset, root) = (game.ruleset(), game.tree().notes(NodeId::ROOT));
    let info = |key| JsValue::from(root.get(key).unwrap_or_default().trim());
    let (moves, outcome) = game.main_line_end();
    // A game that was resigned, or lost on time, has only its record's word for the result.
    let stated = match root.get("RE").unwrap_or_default().trim().to_ascii_lowercase().as_bytes() {
        [b'b', b'+', ..] => Some("black"),
        [b'w', b'+', ..] => Some("white"),
        b"0" | b"draw" => Some("draw"),
        _ => None,
    };
    js::object(&[
        ("title", info("GN")),
        ("black", info("PB")),
        ("white", info("PW")),
        ("date", info("DT")),
        ("result", js::nullable(stated.or(outcome.as_ref().map(Outcome::name)))),
        ("moves", moves.into()),
        ("width", ruleset.size().width().into()),
        ("height", ruleset.size().height().into()),
        ("k", ruleset.k().into()),
        ("rule", ruleset.rule().name().into()),
        ("opening", js::nullable(game.opening().map(Opening::name))),
    ])
}
