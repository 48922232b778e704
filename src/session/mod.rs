//! A match: who plays a game, what each may do now, their clocks and their score.
//!
//! A tap, the computer's reply and a friend's step all go through [`Session::apply`], which says
//! what happened. The page draws only [`Session::view`].

mod action;
mod apply;
mod by_link;
mod clock;
mod event;
mod ladder;
mod legal;
mod opponent;
mod rating;
mod saving;
mod view;

use serde::Serialize;

pub use action::{Action, Command, Proposal, ProposalKind, Refusal};
pub use clock::{ClockLimits, Millis, TimeControl};
pub use event::Event;
pub use ladder::{Ladder, MatchOutcome, MatchResult};
pub use opponent::Opponent;
pub(crate) use saving::{read_moment, write_moment};
pub use view::{Awaited, Ending, SessionView};

use crate::game::{Game, Score, Seat};
use crate::rules::Outcome;
use clock::Stopwatch;

/// What is settled before a match begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Terms {
    pub opponent: Opponent,
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "TimeControl | null"))]
    pub clock: Option<TimeControl>,
    /// The names that the players have given, by seat. Either may be empty.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub names: [String; 2],
    /// The earlier games of the series.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub score: Score,
}

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    terms: Terms,
    stopwatch: Stopwatch,
    proposal: Option<Proposal>,
    /// Whether there was a hint or another aid, a move played over again, or a head start.
    helped: bool,
    /// The link of the round before, while the friend may not have seen how that ended.
    previous: Option<String>,
    /// How many steps were on the board when a match between friends began.
    start: u32,
}

impl Session {
    /// A match that goes on from the game's cursor.
    pub fn new(mut game: Game, terms: Terms) -> Self {
        game.purpose = None;
        // Against the computer, a match is played on from where a record was resigned.
        let plays_on = matches!(terms.opponent, Opponent::Computer { .. });
        game.decision = game.decision.filter(|_| game.is_at_decision() && !plays_on);
        game.played_to = Some(game.node());
        game.keep_main_line = false;
        let helped = game.position().board().stones().next().is_some() || game.can_redo();
        // At one device a match may go on from any position, and only a named opening is a start.
        let is_named = game.is_at_named_opening();
        let start = if is_named || !terms.opponent.is_local() { game.depth() as u32 } else { 0 };
        Self {
            game,
            terms,
            stopwatch: Stopwatch::default(),
            proposal: None,
            helped,
            previous: None,
            start,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn set_name(&mut self, seat: Seat, name: &str) {
        self.terms.names[seat as usize] = Self::fit_name(name);
    }

    /// A name as it is shown: short, and with nothing that could reorder the text round it.
    pub fn fit_name(name: &str) -> String {
        const LONGEST: usize = 24;
        let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        name.trim().chars().filter(|&c| !c.is_control() && !turns_text(c)).take(LONGEST).collect()
    }

    pub fn proposal(&self) -> Option<Proposal> {
        self.proposal
    }

    /// A copy of a live match to keep or to show. Nobody can act in it, since the other player
    /// would never hear of that.
    pub fn detached(&self) -> Self {
        let stopwatch = Stopwatch { since: None, paused: true, ..self.stopwatch };
        Self { stopwatch, ..self.clone() }
    }

    /// A live match cannot be paused in any other way.
    fn is_detached(&self) -> bool {
        self.terms.opponent.is_live() && self.stopwatch.paused
    }

    pub fn ending(&self) -> Option<Ending> {
        let (colour, reason) = match (self.game.decision, self.game.outcome()) {
            (Some(decision), _) => (decision.winner(), decision.reason()),
            (None, Some(Outcome::Win { winner, .. })) => (Some(*winner), self.game.end_reason()?),
            (None, _) => (None, self.game.end_reason()?),
        };
        let winner = colour.map(|stone| self.game.phase().seat_of(stone));
        Some(Ending { winner, colour, reason })
    }

    pub fn is_over(&self) -> bool {
        self.game.decision.is_some() || self.game.outcome().is_some()
    }

    /// Counts this game only while it stands finished, so taking back a win takes back its point.
    pub fn score(&self) -> Score {
        let earlier = self.terms.score;
        self.ending().map_or(earlier, |ending| earlier.with(ending.winner))
    }

    /// Whether anything has happened that a player could want to come back to.
    fn has_begun(&self) -> bool {
        self.game.can_undo() || self.game.can_redo() || self.game.has_setup()
    }
}
