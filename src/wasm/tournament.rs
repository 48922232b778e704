//! Tournaments, as JavaScript sees them. One passes in and out as the text that a room's log holds.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::js;
use crate::room::tournament::{
    Action, Entrant, Pairing, Refusal as TournamentRefusal, StandingsRow, System, Tournament,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TournamentView {
    system: System,
    players: Vec<Entrant>,
    rounds: Vec<Vec<Pairing>>,
    standings: Vec<StandingsRow>,
    /// Why another round cannot be paired now.
    obstacle: Option<TournamentRefusal>,
    can_unpair: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case", tag = "code")]
enum TournamentFault {
    BadTournament,
    TournamentRefused { refusal: TournamentRefusal },
}

fn unreadable(error: impl ToString) -> JsValue {
    js::thrown(&TournamentFault::BadTournament, &error.to_string())
}

fn read(state: &str) -> Result<Tournament, JsValue> {
    Tournament::load(state).ok_or_else(|| unreadable("The tournament is damaged."))
}

#[wasm_bindgen(js_name = newTournament)]
pub fn new_tournament(system: Ts<System>) -> Result<String, JsValue> {
    Ok(Tournament::new(js::read(system)?).save())
}

/// Throws `tournament-refused`, with the `refusal`.
#[wasm_bindgen(js_name = changeTournament)]
pub fn change_tournament(state: &str, action: Ts<Action>) -> Result<String, JsValue> {
    let mut tournament = read(state)?;
    tournament.apply(js::read(action)?).map_err(|refusal| {
        js::thrown(&TournamentFault::TournamentRefused { refusal }, "The tournament refuses that.")
    })?;
    Ok(tournament.save())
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
        obstacle: tournament.next_round().err(),
        can_unpair: tournament.clone().apply(Action::UnpairRound).is_ok(),
    }))
}

#[wasm_bindgen(js_name = tournamentCsv)]
pub fn tournament_csv(state: &str, headings: Vec<String>) -> Result<String, JsValue> {
    let headings = headings.try_into().map_err(|_| unreadable("The table has six headings."))?;
    Ok(read(state)?.csv(&headings))
}
