//! Which commands a match has at all, and which of them a seat may use now.

use super::{Command, Opponent, ProposalKind, Session};
use crate::game::Seat;
use crate::rules::Rule;

impl Session {
    /// Whether this kind of match ever has the command.
    pub(super) fn has(&self, command: Command) -> bool {
        let opponent = &self.terms.opponent;
        match command {
            Command::Undo => !opponent.is_live(),
            Command::Redo | Command::Hint | Command::PlayAgain => opponent.is_local(),
            Command::Pass => self.game.ruleset().rule() == Rule::Renju,
            Command::Resign => true,
            Command::OfferDraw | Command::AskTakeBack | Command::Accept | Command::Decline => {
                opponent.is_live()
            }
            Command::Withdraw => opponent.is_live(),
            Command::Rematch => !opponent.is_local(),
            Command::CallTime => self.terms.clock.is_some(),
            Command::Pause | Command::Resume | Command::Aid => opponent.is_local(),
        }
    }

    /// Whether the seat may use the command now. [`Command::CallTime`] also needs the time to be up.
    pub(super) fn allows(&self, seat: Seat, command: Command) -> bool {
        let playing = !self.is_over();
        let to_act = playing && seat == self.game.seat();
        let may_propose = playing && self.proposal.is_none();
        self.has(command)
            && match command {
                Command::Undo => self.may_undo(seat),
                Command::Redo => to_act && self.game.can_redo(),
                Command::Pass => to_act && self.game.can_pass(),
                Command::Hint => to_act && self.game.phase().stage().is_none(),
                Command::Resign => playing && self.game.can_undo(),
                Command::OfferDraw => may_propose && self.game.can_undo(),
                Command::AskTakeBack => may_propose && self.game.can_undo_to(seat),
                Command::Accept | Command::Decline => {
                    self.proposal.is_some_and(|proposal| proposal.by != seat)
                }
                Command::Withdraw => self.proposal.is_some_and(|proposal| proposal.by == seat),
                Command::PlayAgain => !playing,
                Command::Rematch => {
                    let asked = |by| Some(super::Proposal { kind: ProposalKind::Rematch, by });
                    !playing && self.proposal != asked(seat)
                }
                Command::CallTime => self.deadline().is_some(),
                Command::Pause => playing && self.stopwatch.since.is_some(),
                // A clock that is found running was left by a page that was killed.
                Command::Resume => {
                    playing && (self.stopwatch.paused || self.stopwatch.since.is_some())
                }
                Command::Aid => playing && !self.helped,
            }
    }

    /// Whether the seat has taken a step since the start that the match was given.
    pub(crate) fn has_played(&self, seat: Seat) -> bool {
        let mut before = self.game.clone();
        before.undo_to(seat) && before.depth() >= self.start as usize
    }

    fn may_undo(&self, seat: Seat) -> bool {
        let decided = self.game.decision.is_some();
        match self.terms.opponent {
            Opponent::Human => decided || self.game.can_undo(),
            Opponent::Computer { you, .. } => {
                seat == you && (decided || self.game.can_undo_to(you))
            }
            // What the friend has seen stands.
            Opponent::Link { you, shared, .. } => {
                seat == you && self.progress() > shared.unwrap_or(0).max(self.start)
            }
            Opponent::Live { .. } => false,
        }
    }
}
