//! A tournament: who plays whom in each round, and who leads. Players are known by their place in
//! the list of entries, and rounds and boards are counted from 0.

mod history;
mod pairing;
mod saving;
mod standings;

use serde::{Deserialize, Serialize};

pub use standings::StandingsRow;

use crate::session::Session;

pub const FEWEST_PLAYERS: usize = 3;
pub const MOST_PLAYERS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum System {
    RoundRobin,
    /// It goes on for as many rounds as the organiser pairs.
    Swiss,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Entrant {
    pub name: String,
    /// A member's identity. It is empty for someone who plays at a real board.
    pub id: String,
    /// How many rounds had been paired when they entered.
    pub joined: usize,
    pub withdrawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum PairingResult {
    #[serde(rename = "1-0")]
    First,
    #[serde(rename = "0-1")]
    Second,
    #[serde(rename = "=")]
    Draw,
    #[serde(rename = "+-")]
    FirstByForfeit,
    #[serde(rename = "-+")]
    SecondByForfeit,
    #[serde(rename = "--")]
    BothAbsent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Pairing {
    /// The player who moves first.
    pub first: u8,
    /// Nobody, in a bye.
    pub second: Option<u8>,
    pub result: Option<PairingResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(rename = "TournamentAction", missing_as_null)
)]
#[serde(rename_all = "kebab-case", tag = "type")]
pub enum Action {
    /// A late entry has no points for the rounds that it has missed. A member enters only once.
    Enter {
        name: String,
        id: String,
    },
    /// From the next round on. A game that is paired already needs its result. Before the first
    /// round, the entry is struck out and those after it move up.
    Withdraw {
        player: u8,
    },
    Return {
        player: u8,
    },
    PairRound,
    /// Takes back the last round, while it has no result.
    UnpairRound,
    /// Enters, corrects or clears a result, in any round.
    SetResult {
        round: usize,
        board: usize,
        result: Option<PairingResult>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TournamentRefusal"))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    NoName,
    TooFewPlayers,
    TooManyPlayers,
    NoSuchPlayer,
    NoSuchGame,
    ResultsMissing,
    RoundBegun,
    /// Any further round would repeat a pairing.
    NoPairingLeft,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    system: System,
    players: Vec<Entrant>,
    rounds: Vec<Vec<Pairing>>,
}

impl Tournament {
    pub const fn new(system: System) -> Self {
        Self { system, players: Vec::new(), rounds: Vec::new() }
    }

    pub const fn system(&self) -> System {
        self.system
    }

    pub fn players(&self) -> &[Entrant] {
        &self.players
    }

    pub fn rounds(&self) -> &[Vec<Pairing>] {
        &self.rounds
    }

    /// A refusal changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Enter { name, id } => self.enter(Session::fit_name(&name), id)?,
            Action::Withdraw { player } => self.withdraw(player)?,
            Action::Return { player } => self.entrant(player)?.withdrawn = false,
            Action::PairRound => self.rounds.push(self.next_round()?),
            Action::UnpairRound => self.unpair()?,
            Action::SetResult { round, board, result } => {
                let game = self.rounds.get_mut(round).and_then(|games| games.get_mut(board));
                game.filter(|game| game.second.is_some()).ok_or(Refusal::NoSuchGame)?.result =
                    result;
            }
        }
        Ok(())
    }

    /// The round that [`Action::PairRound`] would add, or why it cannot.
    pub fn next_round(&self) -> Result<Vec<Pairing>, Refusal> {
        let is_open = |game: &Pairing| game.second.is_some() && game.result.is_none();
        if self.rounds.iter().flatten().any(is_open) {
            return Err(Refusal::ResultsMissing);
        }
        let active = self.players.iter().filter(|player| !player.withdrawn).count();
        if self.rounds.is_empty() && active < FEWEST_PLAYERS {
            return Err(Refusal::TooFewPlayers);
        }
        pairing::pair(self).ok_or(Refusal::NoPairingLeft)
    }

    fn enter(&mut self, name: String, id: String) -> Result<(), Refusal> {
        if !id.is_empty() && self.players.iter().any(|player| player.id == id) {
            return Ok(());
        }
        if name.is_empty() {
            return Err(Refusal::NoName);
        }
        if self.players.len() == MOST_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        self.players.push(Entrant { name, id, joined: self.rounds.len(), withdrawn: false });
        Ok(())
    }

    fn withdraw(&mut self, player: u8) -> Result<(), Refusal> {
        self.entrant(player)?.withdrawn = true;
        if self.rounds.is_empty() {
            self.players.remove(usize::from(player));
        }
        Ok(())
    }

    fn entrant(&mut self, player: u8) -> Result<&mut Entrant, Refusal> {
        self.players.get_mut(usize::from(player)).ok_or(Refusal::NoSuchPlayer)
    }

    fn unpair(&mut self) -> Result<(), Refusal> {
        if self.rounds.last().ok_or(Refusal::NoSuchGame)?.iter().any(|game| game.result.is_some()) {
            return Err(Refusal::RoundBegun);
        }
        self.rounds.pop();
        for player in &mut self.players {
            player.joined = player.joined.min(self.rounds.len());
        }
        Ok(())
    }
}
