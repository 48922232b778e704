//! `Session`, as JavaScript sees it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use super::game::{GameFault, choice_named, point_at};
use super::js::{self, Options};
use crate::board::Point;
use crate::game::{Score, Seat};
use crate::record::save;
use crate::session::{
    self, Action, Command, Event, Millis, Opponent, SessionView, Terms, TimeControl,
};

/// A match: a game, its players, their clocks and their score.
#[wasm_bindgen]
pub struct Session {
    pub(crate) inner: session::Session,
}

#[wasm_bindgen]
impl Session {
    /// A match that goes on from the game's cursor. Throws `bad-option` or `bad-clock`.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, terms: Ts<Terms>) -> Result<Self, JsValue> {
        Ok(Self { inner: session::Session::new(game.inner.clone(), read_terms(&terms.into())?) })
    }

    /// The match of a save, if it has one. Throws `damaged-save` or `newer-save`.
    pub fn load(text: &str) -> Result<Option<Self>, JsValue> {
        let loaded = session::Session::load(text).map_err(GameFault::of_save)?;
        Ok(loaded.map(|inner| Self { inner }))
    }

    /// The start of the round that a friend's link belongs to, ready to receive it. `before`
    /// is the save of the round before, if this device has it.
    pub fn invited(link: &str, before: Option<String>) -> Option<Self> {
        let before = before.and_then(|text| session::Session::load(&text).ok()?);
        let inner = session::Session::invited(&save::open_link(link).ok()?, before.as_ref())?;
        Some(Self { inner })
    }

    /// A live match, to go on with by link. Any other match is returned as it is.
    #[wasm_bindgen(js_name = byLink)]
    pub fn by_link(&self) -> Self {
        Self { inner: self.inner.by_link() }
    }

    /// Takes an action for a seat at a time from `Date.now()`. Says what happened.
    pub fn apply(
        &mut self,
        seat: Ts<Seat>,
        action: Ts<Action>,
        now: f64,
    ) -> Result<Vec<Ts<Event>>, JsValue> {
        let seat = read_seat(&seat.into())?;
        let events = self.inner.apply(seat, &read_action(&action.into())?, now as Millis);
        let events = events.unwrap_or_else(|refusal| vec![Event::Refused { refusal }]);
        Ok(events.iter().map(js::typed).collect())
    }

    pub fn view(&self) -> Ts<SessionView> {
        js::typed(&self.inner.view())
    }

    /// What a new match against the same opponent would begin from.
    pub fn terms(&self) -> Ts<Terms> {
        js::typed(self.inner.terms())
    }

    /// A copy of the game as it stands.
    pub fn game(&self) -> Game {
        self.inner.game().clone().into()
    }

    /// The link that continues a game by link for the friend.
    pub fn link(&self) -> Option<String> {
        self.inner.link()
    }

    /// It also opens with `Game.load`.
    pub fn save(&self) -> String {
        self.inner.save()
    }
}

// What comes in is read by hand: deriving `Deserialize` would bring Rust's formatting of floats
// into the module that the first move waits for.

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
