//! What a record of games against the computer says: who has been beaten, who is next, the user's
//! rating, and the opponent who is a match for them.

use serde::{Deserialize, Serialize};

use super::rating::{self, Rating};
use super::{Opponent, Session};
use crate::engine::Level;

/// The kind of the games that are in the record, but count for neither the ladder nor the rating.
const OTHER: &str = "other";
const SMALLEST_SIDE: u8 = 13;
/// Level 0 plays at random, so it is never the one to play next.
const FIRST_RUNG: u8 = 1;
const LOSSES_TO_STEP_DOWN: usize = 3;

/// For the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MatchOutcome {
    Win,
    Loss,
    Draw,
}

/// How a game against the computer ended. It is stored in this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MatchResult {
    pub level: u8,
    /// An even opponent's level in hundredths.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<u16>,
    /// The rule, or "other" for a small board or another length of row.
    pub kind: String,
    pub outcome: MatchOutcome,
    pub helped: bool,
    /// The user's own stones.
    pub moves: u16,
}

impl MatchResult {
    pub(super) fn counts(&self) -> bool {
        self.kind != OTHER
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Rung {
    pub level: u8,
    pub rating: u16,
    /// The shortest win without help, or else the shortest with it.
    pub win: Option<MatchResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Ladder {
    /// The top level first.
    pub rungs: Vec<Rung>,
    /// The level above the highest that has been beaten, until the top has been.
    pub next: Option<u8>,
    /// The level below, after each third loss in a row to the same level.
    pub easier: Option<u8>,
    pub rating: Option<Rating>,
    /// The level, in hundredths, against which the user should win half the time.
    pub even_strength: u16,
    /// The nearest to that, of the levels that do not play at random.
    pub even_level: u8,
}

impl Ladder {
    /// The results are in the order of play.
    pub fn after(results: &[MatchResult]) -> Self {
        let rung = |level| Rung {
            level,
            rating: rating::of_strength(u16::from(level) * 100),
            win: best_win(results, level).cloned(),
        };
        let rungs: Vec<_> = (0..=Level::TOP.number()).rev().map(rung).collect();
        let highest = rungs.iter().find(|rung| rung.win.is_some());
        let next = highest.map_or(FIRST_RUNG, |rung| rung.level + 1);
        let even_strength = rating::even_strength(results);
        Self {
            next: Level::new(next).map(Level::number),
            rungs,
            easier: step_down(results),
            rating: Rating::after(results),
            even_strength,
            even_level: (((even_strength + 50) / 100) as u8).max(FIRST_RUNG),
        }
    }
}

/// An even opponent is no rung of the ladder.
fn best_win(results: &[MatchResult], level: u8) -> Option<&MatchResult> {
    let is_on_rung =
        |game: &&MatchResult| game.counts() && game.level == level && game.strength.is_none();
    let wins = results.iter().filter(is_on_rung).filter(|game| game.outcome == MatchOutcome::Win);
    wins.min_by_key(|win| (win.helped, win.moves))
}

fn step_down(results: &[MatchResult]) -> Option<u8> {
    let level = results.last()?.level;
    let is_loss = |game: &&MatchResult| {
        game.outcome == MatchOutcome::Loss && game.level == level && game.strength.is_none()
    };
    let losses = results.iter().rev().take_while(is_loss).count();
    let is_due = losses > 0 && losses % LOSSES_TO_STEP_DOWN == 0;
    (is_due && level > FIRST_RUNG).then(|| level - 1)
}

impl Session {
    pub(super) fn suits_ladder(&self) -> bool {
        let size = self.game.size();
        self.game.ruleset().k() == 5 && size.width().min(size.height()) >= SMALLEST_SIDE
    }

    /// Only a game against the computer has one, once it has ended.
    pub fn result(&self) -> Option<MatchResult> {
        let Opponent::Computer { you, level, strength } = self.terms.opponent else { return None };
        let outcome = match self.ending()?.winner {
            None => MatchOutcome::Draw,
            Some(winner) if winner == you => MatchOutcome::Win,
            Some(_) => MatchOutcome::Loss,
        };
        let kind = if self.suits_ladder() { self.game.ruleset().rule().name() } else { OTHER };
        let yours = self.game.phase().stone_of(you);
        let stones = self.game.position().board().stones();
        let moves = stones.filter(|&(_, stone)| stone == yours).count() as u16;
        Some(MatchResult {
            level,
            strength,
            kind: kind.into(),
            outcome,
            helped: self.helped,
            moves,
        })
    }
}
