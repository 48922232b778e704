//! `Session`, as JavaScript sees it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use super::game::GameFault;
use super::js;
use super::terms::{read_action, read_seat, read_terms};
use crate::game::Seat;
use crate::record::save;
use crate::session::{self, Action, Event, Millis, SessionView, Terms};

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
