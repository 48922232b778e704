//! Tournaments, as JavaScript sees them. One passes in and out as the text that a room's log holds.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::js;
use crate::room::tournament::{
    Action, Entrant, Pairing, Refusal, StandingsRow, System, Tournament,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TournamentView {
    system: System,
    players: Vec<Entrant>,
    /// For each board: who moves first, their opponent unless it is a bye, and the result.
    #[tsify(type = "[number, number | null, PairingResult | null][][]")]
    rounds: Vec<Vec<Pairing>>,
    standings: Vec<StandingsRow>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case", tag = "code")]
enum TournamentFault {
    BadTournament,
    TournamentRefused { refusal: Refusal },
}

fn unreadable(error: impl ToString) -> JsValue {
    js::thrown(&TournamentFault::BadTournament, &error.to_string())
}

fn read(state: &str) -> Result<Tournament, JsValue> {
    serde_json::from_str(state).map_err(unreadable)
}

fn write(tournament: &Tournament) -> Result<String, JsValue> {
    serde_json::to_string(tournament).map_err(unreadable)
}

#[wasm_bindgen(js_name = newTournament)]
pub fn new_tournament(system: Ts<System>) -> Result<String, JsValue> {
    write(&Tournament::new(system.to_rust().map_err(unreadable)?))
}

/// Throws `tournament-refused`, with the `refusal`.
#[wasm_bindgen(js_name = changeTournament)]
pub fn change_tournament(state: &str, action: Ts<Action>) -> Result<String, JsValue> {
    let mut tournament = read(state)?;
    tournament.apply(action.to_rust().map_err(unreadable)?).map_err(|refusal| {
        js::thrown(&TournamentFault::TournamentRefused { refusal }, "The tournament refuses that.")
    })?;
    write(&tournament)
}

/// Throws `bad-tournament`.
#[wasm_bindgen(js_name = viewTournament)]
pub fn view_tournament(state: &str) -> Result<Ts<TournamentView>, JsValue> {
    let tournament = read(state)?;
    Ok(js::typed(&TournamentView {
        system: tournament.system(),
        players: tournament.players().to_vec(),
        rounds: tournament.rounds().to_vec(),
        standings: tournament.standings(),
    }))
}

#[wasm_bindgen(js_name = tournamentCsv)]
pub fn tournament_csv(state: &str, headings: Vec<String>) -> Result<String, JsValue> {
    let headings = headings.try_into().map_err(|_| unreadable("The table has six headings."))?;
    Ok(read(state)?.csv(&headings))
}
