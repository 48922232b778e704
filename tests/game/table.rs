//! The public methods of a game: in a browser the exported ones, natively those behind them.

use wuziqi::rules::Ruleset;

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub turn: String,
    pub result: Option<String>,
    pub line: Vec<(i32, i32)>,
    pub moves: u32,
}

#[cfg(not(target_arch = "wasm32"))]
mod inner {
    use wuziqi::board::Point;
    use wuziqi::rules::Outcome;

    use super::*;

    pub struct Table(pub wuziqi::game::Game);

    impl Table {
        pub fn new(ruleset: Ruleset) -> Self {
            Self(wuziqi::game::Game::new(ruleset))
        }

        pub fn click(&mut self, x: i32, y: i32) -> String {
            let played = self.0.play(Point::new(x as u8, y as u8));
            played.map_or_else(|illegal| illegal.code(), |()| "played").into()
        }

        pub fn cells(&self) -> Vec<u8> {
            self.0.position().board().cells().to_vec()
        }

        pub fn result(&self) -> Option<String> {
            self.0.outcome().map(|outcome| outcome.name().into())
        }

        pub fn status(&self) -> Status {
            let line = match self.0.outcome() {
                Some(Outcome::Win { line, .. }) => {
                    line.iter().map(|p| (p.x.into(), p.y.into())).collect()
                }
                _ => Vec::new(),
            };
            let (turn, moves) = (self.0.turn().name().into(), self.0.move_count());
            Status { turn, result: self.result(), line, moves }
        }

        pub fn forbidden(&self) -> Vec<(i32, i32, String)> {
            let fouls = self.0.forbidden().into_iter();
            fouls.map(|(p, kind)| (p.x.into(), p.y.into(), kind.name().into())).collect()
        }
    }
}

#[cfg(target_arch = "wasm32")]
mod inner {
    use js_sys::Array;
    use serde_json::json;
    use wasm_bindgen::JsValue;

    use super::*;
    use crate::boundary::{field, to_js, typed};

    pub struct Table(pub wuziqi::wasm::Game);

    fn number(value: &JsValue, key: &str) -> i32 {
        field(value, key).as_f64().unwrap() as i32
    }

    impl Table {
        pub fn new(ruleset: Ruleset) -> Self {
            let (size, k, rule) = (ruleset.size(), ruleset.k(), ruleset.rule().name());
            let options =
                json!({"width": size.width(), "height": size.height(), "k": k, "rule": rule});
            Self(wuziqi::wasm::Game::new(Some(typed(to_js(options)))).unwrap())
        }

        pub fn click(&mut self, x: i32, y: i32) -> String {
            self.0.click(typed(x.into()), typed(y.into())).js_value().as_string().unwrap()
        }

        pub fn cells(&self) -> Vec<u8> {
            self.0.cells()
        }

        pub fn result(&self) -> Option<String> {
            field(&self.0.status().into(), "result").as_string()
        }

        pub fn status(&self) -> Status {
            let status = self.0.status().into();
            let line = Array::from(&field(&status, "line"));
            Status {
                turn: field(&status, "turn").as_string().unwrap(),
                result: self.result(),
                line: line.iter().map(|p| (number(&p, "x"), number(&p, "y"))).collect(),
                moves: number(&status, "moves") as u32,
            }
        }

        pub fn forbidden(&self) -> Vec<(i32, i32, String)> {
            let foul =
                |p| (number(&p, "x"), number(&p, "y"), field(&p, "kind").as_string().unwrap());
            self.0.forbidden().into_iter().map(JsValue::from).map(foul).collect()
        }
    }
}

pub use inner::Table;

impl Table {
    /// A game after these moves, each of which must be accepted.
    pub fn after(ruleset: Ruleset, list: &str) -> Self {
        let mut table = Self::new(ruleset);
        for name in list.split_whitespace() {
            let point = ruleset.size().parse(name).unwrap();
            assert_eq!(table.click(point.x.into(), point.y.into()), "played", "{name} of {list}");
        }
        table
    }
}
