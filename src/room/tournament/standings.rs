//! The table, with its tie-breaks.

use serde::Serialize;

use super::{System, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StandingsRow {
    pub player: u8,
    /// From 1. Those whom nothing separates share one.
    pub rank: usize,
    pub points: f32,
    /// The sum of the opponents' points.
    pub buchholz: f32,
    /// The same, with each opponent weighed by the result against them.
    pub sonneborn_berger: f32,
    /// The games played, without byes and forfeits.
    pub played: usize,
}

impl Tournament {
    /// The leader first. A Swiss breaks ties by Buchholz first, and a round-robin by
    /// Sonneborn–Berger. In a Swiss, a bye or a forfeit counts as a game against one's own score.
    pub fn standings(&self) -> Vec<StandingsRow> {
        let histories = self.histories();
        let points = |player: usize| histories[player].half_points() as f32 / 2.0;
        let standing = |player: usize| {
            let turns = &histories[player].0;
            let (mut buchholz, mut sonneborn_berger) = (0.0, 0.0);
            for turn in turns {
                let Some(half_points) = turn.half_points else { continue };
                let counts = turn.was_played || self.system == System::RoundRobin;
                let theirs = points(turn.opponent.filter(|_| counts).unwrap_or(player));
                buchholz += theirs;
                sonneborn_berger += theirs * half_points as f32 / 2.0;
            }
            let played = turns.iter().filter(|turn| turn.was_played).count();
            let (points, player) = (points(player), player as u8);
            StandingsRow { player, rank: 1, points, buchholz, sonneborn_berger, played }
        };
        let merit = |row: &StandingsRow| match self.system {
            System::Swiss => [row.points, row.buchholz, row.sonneborn_berger],
            System::RoundRobin => [row.points, row.sonneborn_berger, row.buchholz],
        };
        let unranked: Vec<_> = (0..self.players.len()).map(standing).collect();
        let ahead_of = |row| unranked.iter().filter(|other| merit(other) > merit(row)).count();
        let mut table: Vec<_> =
            unranked.iter().map(|row| StandingsRow { rank: ahead_of(row) + 1, ..*row }).collect();
        table.sort_by_key(|row| row.rank);
        table
    }

    /// The table for a spreadsheet. The headings are those of the rank, the name, the points,
    /// Buchholz, Sonneborn–Berger and the games played.
    pub fn csv(&self, headings: &[String; 6]) -> String {
        // Without the byte order mark, Excel does not read UTF-8.
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let rows = self.standings().into_iter().map(|row| {
            let name = as_text(&self.players[usize::from(row.player)].name);
            let [points, buchholz, sonneborn_berger] =
                [row.points, row.buchholz, row.sonneborn_berger].map(|figure| figure.to_string());
            [row.rank.to_string(), name, points, buchholz, sonneborn_berger, row.played.to_string()]
        });
        for row in [headings.clone()].into_iter().chain(rows) {
            writer.write_record(row).expect("every row has six cells");
        }
        let bytes = writer.into_inner().expect("memory takes any write");
        String::from_utf8(bytes).expect("only text was written")
    }
}

/// A spreadsheet would run a formula, and turn a number or a date into something else.
fn as_text(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic);
    if is_plain { name.into() } else { format!("'{name}") }
}
