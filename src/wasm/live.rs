//! `Table`, as JavaScript sees it. Times are from `Date.now()`, and authors are identities.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::terms::{read_action, read_seat, read_terms};
use super::{Game, Session, js};
use crate::game::Seat;
use crate::live::{self, Identities, Outbox, Said, TableView};
use crate::session::{Action, Event, Millis, Opponent, SessionView, Terms};

/// One device's part in a live game.
#[wasm_bindgen]
pub struct Table {
    inner: live::Table,
}

#[wasm_bindgen]
impl Table {
    /// Takes the clock and the host's seat from terms whose opponent is a live one. Throws
    /// `bad-option` or `bad-clock`.
    pub fn host(
        save: &js_sys::JsString,
        terms: Ts<Terms>,
        own: &str,
        now: f64,
    ) -> Result<Self, JsValue> {
        let given = terms.into();
        let terms = read_terms(&given)?;
        let Opponent::Live { you: Some(you), series, .. } = terms.opponent else {
            return Err(js::bad_option("terms", &given, "those of a seat in a live game"));
        };
        let inner = live::Table::host(
            &series,
            own,
            &Game::load(save)?.inner,
            you,
            terms.clock,
            now as Millis,
        );
        Ok(Self { inner })
    }

    /// For someone who has opened a link. It goes on from a `state()`, unless that is damaged.
    pub fn visit(
        series: &str,
        own: String,
        host: String,
        invited: bool,
        state: Option<String>,
    ) -> Self {
        let fresh = live::Table::visit(series, Identities { own, host }, invited);
        Self { inner: state.and_then(|state| fresh.clone().restored(&state)).unwrap_or(fresh) }
    }

    /// For a game that a room or the lobby has arranged, with the players' names.
    pub fn arrange(&mut self, host: &str, guest: &str, is_single: bool, now: f64) {
        self.inner.arrange([host, guest], is_single, now as Millis);
    }

    /// Whether the host has named this guest, taken the first seat, and set up this game with the
    /// clock of these terms.
    #[wasm_bindgen(js_name = isAsArranged)]
    pub fn is_as_arranged(
        &self,
        guest: &str,
        save: &js_sys::JsString,
        terms: Ts<Terms>,
    ) -> Result<bool, JsValue> {
        let clock = read_terms(&terms.into())?.clock;
        Ok(self.inner.is_as_arranged(guest, &Game::load(save)?.inner, clock))
    }

    /// For a state of version 1: the present one and, for a player, which of the two they are.
    pub fn migrate(state: &str, host: &str, guest: &str) -> Vec<String> {
        let migrated = live::Table::migrate(state, host, guest);
        migrated.map(|(state, own)| [state].into_iter().chain(own).collect()).unwrap_or_default()
    }

    pub fn state(&self) -> Option<String> {
        self.inner.state()
    }

    /// Takes an action of the player at this device. Says what happened.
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

    /// What has happened in this round, other than by `apply`, since the last call.
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events(&mut self) -> Vec<Ts<Event>> {
        self.inner.take_events().iter().map(js::typed).collect()
    }

    #[wasm_bindgen(js_name = receiveLog)]
    pub fn receive_log(&mut self, author: &str, text: &str, was_kept: bool, now: f64) {
        self.inner.receive_log(author, text, was_kept, now as Millis);
    }

    #[wasm_bindgen(js_name = receiveRequest)]
    pub fn receive_request(&mut self, text: &str, now: f64) {
        self.inner.receive_request(text, now as Millis);
    }

    /// Returns the phrase that came with it, if one did.
    #[wasm_bindgen(js_name = receiveBeacon)]
    pub fn receive_beacon(&mut self, author: &str, text: &str, now: f64) -> Option<Ts<Said>> {
        self.inner.receive_beacon(author, text, now as Millis).as_ref().map(js::typed)
    }

    /// Does what is due, and returns what to publish.
    pub fn poll(&mut self, now: f64) -> Ts<Outbox> {
        js::typed(&self.inner.poll(now as Millis))
    }

    pub fn connected(&mut self, now: f64) {
        self.inner.connected(now as Millis);
    }

    pub fn disconnected(&mut self) {
        self.inner.disconnected();
    }

    /// Takes a phrase by its place among the view's. Returns whether it goes with the next poll.
    pub fn say(&mut self, place: usize, now: f64) -> bool {
        live::Phrase::ALL.get(place).is_some_and(|&phrase| self.inner.say(phrase, now as Millis))
    }

    /// The beacon that says that this device has left.
    pub fn farewell(&self) -> String {
        self.inner.farewell()
    }

    /// Whose log to follow besides the host's.
    pub fn guest(&self) -> Option<String> {
        self.inner.guest().map(String::from)
    }

    #[wasm_bindgen(js_name = setName)]
    pub fn set_name(&mut self, name: &str) {
        self.inner.set_name(name);
    }

    pub fn view(&self) -> Ts<SessionView> {
        js::typed(&self.inner.view())
    }

    #[wasm_bindgen(js_name = tableView)]
    pub fn table_view(&self, now: f64) -> Ts<TableView> {
        js::typed(&self.inner.table_view(now as Millis))
    }

    /// A copy of the game to show.
    pub fn game(&self) -> Game {
        self.inner.game().into()
    }

    /// This round, to keep. Nobody can act in it, and it has a result only once that is final.
    pub fn session(&self) -> Session {
        Session { inner: self.inner.session() }
    }

    /// The round before as it ended, once.
    #[wasm_bindgen(js_name = takeFinished)]
    pub fn take_finished(&mut self) -> Option<Session> {
        self.inner.take_finished().map(|inner| Session { inner })
    }
}
