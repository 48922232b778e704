//! A tournament as text. All 2,016 games of the largest round-robin must fit in the organiser's
//! log, which is one message on the relay.

use super::{Entrant, MOST_PLAYERS, Pairing, PairingResult, System, Tournament};
use crate::record::save::digits::{Reader, Writer};

const VERSION: u32 = 1;
const SYSTEMS: [System; 2] = [System::RoundRobin, System::Swiss];
const RESULTS: [PairingResult; 6] = [
    PairingResult::First,
    PairingResult::Second,
    PairingResult::Draw,
    PairingResult::FirstByForfeit,
    PairingResult::SecondByForfeit,
    PairingResult::BothAbsent,
];

fn read_list<T>(reader: &mut Reader, read: impl Fn(&mut Reader) -> Option<T>) -> Option<Vec<T>> {
    (0..reader.number()?).map(|_| read(reader)).collect()
}

fn read_entrant(reader: &mut Reader) -> Option<Entrant> {
    let (name, id) = (reader.text()?, reader.nested()?);
    let (joined, withdrawn) = (reader.number()? as usize, reader.number()? == 1);
    Some(Entrant { name, id, joined, withdrawn })
}

fn read_pairing(reader: &mut Reader, players: usize) -> Option<Pairing> {
    let (first, second) = (reader.byte()?, reader.byte()?.checked_sub(1));
    let is_entered = |player: u8| usize::from(player) < players;
    let result = reader.one_of(&RESULTS)?;
    (is_entered(first) && second.is_none_or(is_entered)).then_some(Pairing {
        first,
        second,
        result,
    })
}

impl Tournament {
    pub fn save(&self) -> String {
        let mut writer = Writer(String::new());
        writer.number(VERSION);
        writer.one_of(&SYSTEMS, Some(self.system));
        writer.number(self.players.len() as u32);
        for player in &self.players {
            writer.text(&player.name);
            writer.nested(&player.id);
            writer.number(player.joined as u32);
            writer.number(player.withdrawn.into());
        }
        writer.number(self.rounds.len() as u32);
        for round in &self.rounds {
            writer.number(round.len() as u32);
            for game in round {
                writer.number(game.first.into());
                writer.number(game.second.map_or(0, |second| u32::from(second) + 1));
                writer.one_of(&RESULTS, game.result);
            }
        }
        writer.0
    }

    /// `None` if the text is damaged.
    pub fn load(text: &str) -> Option<Self> {
        let reader = &mut Reader(text.as_bytes());
        reader.number().filter(|&version| version == VERSION)?;
        let system = reader.one_of(&SYSTEMS)??;
        let players = read_list(reader, read_entrant).filter(|all| all.len() <= MOST_PLAYERS)?;
        let read_game = |reader: &mut Reader| read_pairing(reader, players.len());
        let rounds = read_list(reader, |reader| read_list(reader, read_game))?;
        reader.0.is_empty().then_some(Self { system, players, rounds })
    }
}
