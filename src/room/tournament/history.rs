//! The rounds as each player has had them.

use super::{PairingResult, System, Tournament};

/// One player's part in one round.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// Nobody, in a bye.
    pub opponent: Option<usize>,
    pub moved_first: bool,
    /// Nothing until the game has a result.
    pub half_points: Option<u32>,
    /// False for a bye or a forfeit.
    pub was_played: bool,
}

#[derive(Clone, Default)]
pub(super) struct History(pub Vec<Turn>);

impl History {
    pub fn half_points(&self) -> u32 {
        self.0.iter().filter_map(|turn| turn.half_points).sum()
    }

    pub fn has_met(&self, other: usize) -> bool {
        self.0.iter().any(|turn| turn.opponent == Some(other))
    }

    /// The rounds won without a game.
    pub fn free_wins(&self) -> usize {
        self.0.iter().filter(|turn| !turn.was_played && turn.half_points == Some(2)).count()
    }

    /// How strongly they are due the first move, or if negative the second. The number of games on
    /// each side counts most, then two in a row, and then the last game.
    pub fn claim_to_start(&self) -> i32 {
        let played = self.0.iter().filter(|turn| turn.was_played);
        let sides: Vec<i32> = played.map(|turn| if turn.moved_first { -1 } else { 1 }).collect();
        let latest: i32 = sides.iter().rev().take(2).sum();
        4 * sides.iter().sum::<i32>() + 2 * latest + sides.last().unwrap_or(&0)
    }
}

impl Tournament {
    /// By player. A bye is a win in a Swiss, and counts for nothing in a round-robin.
    pub(super) fn histories(&self) -> Vec<History> {
        let mut histories = vec![History::default(); self.players.len()];
        for game in self.rounds.iter().flatten() {
            let (first, second) = (usize::from(game.first), game.second.map(usize::from));
            let (points, was_played) = match game.result {
                _ if second.is_none() && self.system == System::RoundRobin => continue,
                _ if second.is_none() => (Some([2, 0]), false),
                None => (None, false),
                Some(PairingResult::First) => (Some([2, 0]), true),
                Some(PairingResult::Second) => (Some([0, 2]), true),
                Some(PairingResult::Draw) => (Some([1, 1]), true),
                Some(PairingResult::FirstByForfeit) => (Some([2, 0]), false),
                Some(PairingResult::SecondByForfeit) => (Some([0, 2]), false),
                Some(PairingResult::BothAbsent) => (Some([0, 0]), false),
            };
            let turn = |side: usize, opponent| Turn {
                opponent,
                moved_first: side == 0,
                half_points: points.map(|points| points[side]),
                was_played,
            };
            histories[first].0.push(turn(0, second));
            if let Some(second) = second {
                histories[second].0.push(turn(1, Some(first)));
            }
        }
        histories
    }
}
