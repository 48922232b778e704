//! `Table`, as JavaScript sees it. Times are from `Date.now()`.

use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::session::{read_action, read_seat, read_terms};
use super::{Game, js};
use crate::game::Seat;
use crate::live::{self, Arrival, Outbox, Phrase, Said, TableView};
use crate::session::{Action, Millis, Refusal, SessionView, Terms};

/// One device's part in a live game.
#[wasm_bindgen]
pub struct Table {
    inner: live::Table,
}

#[wasm_bindgen]
impl Table {
    /// Takes the clock and the host's seat from terms whose opponent is a live one. `device` is a
    /// random number. Throws `bad-option`.
    pub fn host(game: &Game, terms: Ts<Terms>, device: u32, now: f64) -> Result<Self, JsValue> {
        let given = terms.into();
        let terms = read_terms(&given)?;
        let crate::session::Opponent::Live { you: Some(you), series, .. } = terms.opponent else {
            return Err(js::bad_option("terms", &given, "those of a seat in a live game"));
        };
        let inner =
            live::Table::host(&series, device, &game.inner, you, terms.clock, now as Millis);
        Ok(Self { inner })
    }

    /// For someone who has opened the invitation, or else a watching link.
    pub fn visit(series: &str, device: u32, invited: bool) -> Self {
        Self { inner: live::Table::visit(series, device, invited) }
    }

    /// The table of a `state()`, unless that is damaged.
    pub fn restore(state: &str) -> Option<Self> {
        live::Table::restore(state).map(|inner| Self { inner })
    }

    pub fn state(&self) -> Option<String> {
        self.inner.state()
    }

    /// Takes an action of the player at this device. A refusal changes nothing.
    pub fn apply(
        &mut self,
        seat: Ts<Seat>,
        action: Ts<Action>,
        now: f64,
    ) -> Result<Option<Ts<Refusal>>, JsValue> {
        let seat = read_seat(&seat.into())?;
        let refusal = self.inner.apply(seat, &read_action(&action.into())?, now as Millis).err();
        Ok(refusal.as_ref().map(js::typed))
    }

    /// Takes in a message, and returns the phrase that came with it, if one did.
    pub fn receive(&mut self, arrival: Ts<Arrival>, now: f64) -> Result<Option<Ts<Said>>, JsValue> {
        let said = self.inner.receive(&read("arrival", arrival)?, now as Millis);
        Ok(said.as_ref().map(js::typed))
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

    /// Whether the phrase will go with the next poll.
    pub fn say(&mut self, phrase: Ts<Phrase>, now: f64) -> Result<bool, JsValue> {
        Ok(self.inner.say(read("phrase", phrase)?, now as Millis))
    }

    /// The beacon that says that this device has left.
    pub fn farewell(&self, now: f64) -> String {
        self.inner.farewell(now as Millis)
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

    /// This round as a session's save, in which nobody can act.
    pub fn save(&self) -> String {
        self.inner.session().detached().save()
    }

    /// The save of the round before as it ended, once.
    #[wasm_bindgen(js_name = takeFinished)]
    pub fn take_finished(&mut self) -> Option<String> {
        self.inner.take_finished().map(|session| session.detached().save())
    }
}

fn read<T: Tsify + DeserializeOwned>(name: &str, value: Ts<T>) -> Result<T, JsValue> {
    let value = value.into();
    let json = js_sys::JSON::stringify(&value)?.as_string().unwrap_or_default();
    serde_json::from_str(&json).map_err(|_| js::bad_option(name, &value, "one that a table knows"))
}
