//! A match's terms, seats and actions, read from JavaScript.
//!
//! They are read field by field, so that an error can name the one at fault.

use wasm_bindgen::prelude::*;

use super::game::{GameFault, choice_named, point_at};
use super::js::{self, Options};
use crate::board::Point;
use crate::game::{Score, Seat};
use crate::session::{self, Action, Command, Opponent, Terms, TimeControl};

pub(super) fn read_seat(name: &JsValue) -> Result<Seat, JsValue> {
    seat_named(name).ok_or_else(|| js::bad_option("seat", name, "first or second"))
}

fn seat_named(name: &JsValue) -> Option<Seat> {
    Seat::from_name(&name.as_string()?)
}

pub(super) fn read_action(action: &JsValue) -> Result<Action, JsValue> {
    let read = || {
        if let Some(name) = action.as_string() {
            return Command::from_name(&name).map(Action::Command);
        }
        let field = |key| js::field(action, key);
        let link = |key| field(key)?.as_string();
        if let Some(point) = field("place") {
            let off_board = Point::new(u8::MAX, u8::MAX);
            let point = point_at(&js::field(&point, "x")?, &js::field(&point, "y")?);
            return Some(Action::Place { point: point.unwrap_or(off_board) });
        }
        if let Some(choice) = field("choose") {
            return choice_named(&choice).map(|choice| Action::Choose { choice });
        }
        link("send")
            .map(|link| Action::Send { link })
            .or_else(|| link("receive").map(|link| Action::Receive { link }))
            .or_else(|| link("adopt").map(|link| Action::Adopt { link }))
    };
    read().ok_or_else(|| js::bad_option("action", action, "one that a session knows"))
}

pub(super) fn read_terms(terms: &JsValue) -> Result<Terms, JsValue> {
    let terms = Options::new(terms)?;
    let clock = terms.read("clock", "a time control", read_clock)?;
    if let Some(figure) = clock.and_then(TimeControl::figure_out_of_range) {
        return Err(GameFault::BadClock { figure }.thrown("the clock is out of its limits"));
    }
    Ok(Terms {
        opponent: terms.read("opponent", "an opponent", read_opponent)?.unwrap_or_default(),
        clock,
        names: terms.read("names", "two names", read_names)?.unwrap_or_default(),
        score: terms.read("score", "a score", read_score)?.unwrap_or_default(),
    })
}

fn count(object: &JsValue, key: &str) -> Option<u32> {
    js::whole(&js::field(object, key)?)
}

fn text(object: &JsValue, key: &str) -> Option<String> {
    js::field(object, key)?.as_string()
}

fn read_opponent(opponent: &JsValue) -> Option<Opponent> {
    let you = js::field(opponent, "you").and_then(|name| seat_named(&name));
    let (series, round) = (text(opponent, "series"), count(opponent, "round"));
    Some(match text(opponent, "kind")?.as_str() {
        "human" => Opponent::Human,
        "computer" => {
            let strength = count(opponent, "strength").and_then(|count| count.try_into().ok());
            Opponent::Computer {
                you: you?,
                level: count(opponent, "level")?.try_into().ok()?,
                strength,
            }
        }
        "link" => {
            let shared = count(opponent, "shared");
            Opponent::Link { you: you?, series: series?, round: round?, shared }
        }
        "live" => Opponent::Live { you, series: series?, round: round? },
        _ => return None,
    })
}

fn read_clock(clock: &JsValue) -> Option<TimeControl> {
    match text(clock, "kind")?.as_str() {
        "increment" => Some(TimeControl::Increment {
            base_ms: count(clock, "baseMs")?,
            increment_ms: count(clock, "incrementMs")?,
        }),
        "per-move" => Some(TimeControl::PerMove { move_ms: count(clock, "moveMs")? }),
        _ => None,
    }
}

fn read_names(names: &JsValue) -> Option<[String; 2]> {
    Some([text(names, "0")?, text(names, "1")?].map(|name| session::Session::fit_name(&name)))
}

fn read_score(score: &JsValue) -> Option<Score> {
    let (first, second) = (count(score, "first")?, count(score, "second")?);
    Some(Score { first, second, draws: count(score, "draws")? })
}
