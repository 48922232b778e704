//! A position and its marks as the attributes of `<wuziqi-board>` give them.

use serde::Serialize;

use crate::board::{Point, Size, Stone};
use crate::game::{Crop, Game, MarkShape, NodeId, Notes, Tree};
use crate::record::moves::{self, BadMove};

/// An attribute that is left out is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attributes {
    pub black: String,
    pub white: String,
    pub turn: String,
    pub moves: String,
    pub marks: String,
    pub view: String,
    pub at: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MistakeKind {
    /// `text` is no point of the board.
    BadPoint,
    /// `text` has two stones.
    PointTaken,
    BadTurn,
    /// `text` is not a point, a colon and a mark.
    BadMark,
    BadView,
    /// `text` is the number of the last move.
    NoSuchMove,
    /// `text` is an SGF property of the record that names no point of the board.
    BadRecordMark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mistake {
    pub code: MistakeKind,
    pub attribute: &'static str,
    pub text: String,
}

impl Mistake {
    fn new(code: MistakeKind, attribute: &'static str, text: &str) -> Self {
        Self { code, attribute, text: text.chars().take(40).collect() }
    }
}

impl Attributes {
    /// A game under the rules of `blank` that starts from `black`, `white` and `turn`.
    pub fn set_up(&self, blank: &Game) -> Result<Game, Mistake> {
        let mut notes = Notes::default();
        for (stone, list) in [(Stone::Black, &self.black), (Stone::White, &self.white)] {
            for name in list.split([' ', ',', '\n', '\t']).filter(|name| !name.is_empty()) {
                let point = point_named(name, blank.size(), stone.name())?;
                if notes.setup.iter().any(|&(taken, _)| taken == point) {
                    return Err(Mistake::new(MistakeKind::PointTaken, stone.name(), name));
                }
                notes.setup.push((point, Some(stone)));
            }
        }
        notes.turn = match self.turn.to_ascii_lowercase().as_str() {
            "" => None,
            "black" => Some(Stone::Black),
            "white" => Some(Stone::White),
            other => return Err(Mistake::new(MistakeKind::BadTurn, "turn", other)),
        };
        let mut tree = Tree::default();
        tree.set_notes(NodeId::ROOT, notes);
        Ok(Game::from_tree(blank.ruleset(), blank.opening(), tree).0)
    }

    /// Plays `moves`. A foul is refused, unless `foul_loses`.
    pub fn play(&self, game: &mut Game, foul_loses: bool) -> Result<(), BadMove> {
        moves::play_on(game, &self.moves, foul_loses)
    }

    /// Goes to the move `at`, if one is given.
    pub fn seek(&self, game: &mut Game) -> Result<(), Mistake> {
        if self.at.is_empty() || game.go_to_move(self.at.parse().unwrap_or(u32::MAX)) {
            return Ok(());
        }
        Err(Mistake::new(MistakeKind::NoSuchMove, "at", &game.move_count().to_string()))
    }

    /// Adds `marks` to the record's own at the cursor, and crops the whole game to `view`.
    pub fn mark(&self, game: &mut Game) -> Result<(), Mistake> {
        let size = game.size();
        if let Some(bad) = game.bad_mark() {
            return Err(Mistake::new(MistakeKind::BadRecordMark, "src", &bad));
        }
        if !self.view.is_empty() {
            let wrong = || Mistake::new(MistakeKind::BadView, "view", &self.view);
            let (from, to) = self.view.split_once(':').ok_or_else(wrong)?;
            let corner = |name: &str| point_named(name.trim_ascii(), size, "view");
            game.set_crop_throughout(Some(Crop::between(corner(from)?, corner(to)?)));
        }
        if self.marks.is_empty() {
            return Ok(());
        }
        let mut markup = game.markup();
        for word in self.marks.split_ascii_whitespace() {
            let parts = word.split_once(':').filter(|(_, mark)| !mark.is_empty());
            let wrong = || Mistake::new(MistakeKind::BadMark, "marks", word);
            let (name, mark) = parts.ok_or_else(wrong)?;
            let point = point_named(name, size, "marks")?;
            match MarkShape::from_name(mark) {
                Some(shape) => markup.put_shape(point, shape),
                None => markup.put_label(point, mark),
            }
        }
        game.set_marks(&markup);
        Ok(())
    }
}

fn point_named(name: &str, size: Size, attribute: &'static str) -> Result<Point, Mistake> {
    let point = size.parse(&name.to_ascii_lowercase());
    point.ok_or_else(|| Mistake::new(MistakeKind::BadPoint, attribute, name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Ruleset;

    fn open(attributes: &Attributes) -> Result<Game, Mistake> {
        let mut game = attributes.set_up(&Game::new(Ruleset::default()))?;
        attributes.play(&mut game, true).unwrap();
        attributes.seek(&mut game)?;
        attributes.mark(&mut game)?;
        Ok(game)
    }

    #[test]
    fn stones_moves_marks_and_a_crop_make_one_position() {
        let game = open(&Attributes {
            black: "b2, C2".into(),
            white: "a1".into(),
            turn: "white".into(),
            moves: "d2 e2 f2".into(),
            marks: "a2:A e2:triangle".into(),
            view: "g7:a1".into(),
            at: "2".into(),
        })
        .unwrap();
        let stone = |name| game.position().board().get(game.size().parse(name).unwrap());
        assert_eq!(["c2", "d2", "f2"].map(stone), [Some(Stone::Black), Some(Stone::White), None]);
        let markup = game.markup();
        assert_eq!(markup.crop, Some(Crop { left: 0, top: 8, right: 6, bottom: 14 }));
        assert_eq!(markup.labels[0].text, "A");
        assert_eq!(markup.shapes[0].shape, MarkShape::Triangle);
    }

    #[test]
    fn a_mistake_names_its_attribute_and_the_word() {
        use MistakeKind::*;
        let none = Attributes::default;
        let twice = Attributes { black: "a1".into(), white: "a1".into(), ..none() };
        for (attributes, code, attribute, text) in [
            (Attributes { black: "a1 z9".into(), ..none() }, BadPoint, "black", "z9"),
            (Attributes { white: "é1".into(), ..none() }, BadPoint, "white", "é1"),
            (twice, PointTaken, "white", "a1"),
            (Attributes { turn: "red".into(), ..none() }, BadTurn, "turn", "red"),
            (Attributes { marks: "a1:A b2".into(), ..none() }, BadMark, "marks", "b2"),
            (Attributes { marks: "a16:A".into(), ..none() }, BadPoint, "marks", "a16"),
            (Attributes { view: "a1".into(), ..none() }, BadView, "view", "a1"),
            (Attributes { view: "a1:q3".into(), ..none() }, BadPoint, "view", "q3"),
            (Attributes { moves: "a1".into(), at: "2".into(), ..none() }, NoSuchMove, "at", "1"),
            (Attributes { at: "-1".into(), ..none() }, NoSuchMove, "at", "0"),
        ] {
            assert_eq!(open(&attributes).unwrap_err(), Mistake::new(code, attribute, text));
        }
    }
}
