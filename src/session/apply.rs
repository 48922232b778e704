//! The one way into a session.

use super::by_link::first_steps;
use super::clock::Stopwatch;
use super::{
    Action, Command, Event, Millis, Opponent, Proposal, ProposalKind, Refusal, Session, Terms,
};
use crate::board::Point;
use crate::game::{Decision, Game, Illegal, NodeId, Seat, Step};

impl Session {
    /// Takes an action for a seat, and says what happened. A refusal changes nothing.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        now: Millis,
    ) -> Result<Vec<Event>, Refusal> {
        if self.is_detached() {
            return Err(Refusal::NotYourTurn);
        }
        let (was_over, was_at) = (self.is_over(), self.game.node());
        let event = match action {
            Action::Place { point } if self.game.can_withdraw(*point) => {
                self.withdraw(seat, *point, now)
            }
            Action::Place { point } => self.step(seat, now, &|game| game.play(*point)),
            Action::Choose { choice } => self.step(seat, now, &|game| game.choose(*choice)),
            // A stored live log may hold a pass among the first three moves, and must still replay.
            Action::Command(Command::Pass)
                if self.terms.opponent.is_live() && self.has(Command::Pass) =>
            {
                self.step(seat, now, &|game| game.push(Step::Pass(game.turn())))
            }
            Action::Command(Command::Pass) => self.step(seat, now, &Game::pass),
            Action::Command(command) => self.command(seat, *command, now),
            Action::Send { link } => {
                let node = self.game.node();
                self.send(seat, link)?;
                Ok(if self.game.node() == node { Event::Noted } else { Event::Replaced })
            }
            Action::Receive { link } => self.receive(seat, link, now).map(|()| Event::Replaced),
            Action::Adopt { link } => self.adopt(seat, link).map(|()| Event::Replaced),
        }?;
        self.game.played_to = Some(self.game.node());
        let is_looking_back = matches!(event, Event::TookBack | Event::Redone);
        if (was_over, was_at) != (self.is_over(), self.game.node()) && !is_looking_back {
            // What is played is the game, whatever line or result Study has given it meanwhile.
            self.game.promote_line();
            self.game.clear_the_end();
            self.game.set_property(NodeId::ROOT, "RE", "");
        }
        let ending = self.ending().filter(|_| !was_over && event != Event::Redone);
        Ok([event].into_iter().chain(ending.map(|ending| Event::Ended { ending })).collect())
    }

    fn step(
        &mut self,
        seat: Seat,
        now: Millis,
        take: &dyn Fn(&mut Game) -> Result<(), Illegal>,
    ) -> Result<Event, Refusal> {
        self.check_turn(seat, now)?;
        // A time of 0 stands for a step that nobody timed.
        let was_timed = self.stopwatch != Stopwatch::default();
        let spent = self.charge(now).max(was_timed.into());
        let is_second_try = self.game.can_redo();
        take(&mut self.game)?;
        self.helped |= is_second_try;
        self.game.set_time(spent);
        self.stopwatch = Stopwatch::started(now);
        // An offer of a draw lasts until the other side plays on.
        let lasting = Proposal { kind: ProposalKind::Draw, by: seat };
        self.proposal = self.proposal.filter(|&open| open == lasting && !self.is_over());
        Ok(match self.game.tree().step(self.game.node()) {
            Step::Play(colour, point) => Event::Moved { point: Some(point), colour },
            Step::Pass(colour) => Event::Moved { point: None, colour },
            Step::Choose(choice) => Event::Chose { seat, choice },
            Step::Offer(_) | Step::Nothing => Event::Offered,
        })
    }

    /// An offer may be taken back until the last is placed. The time that it took stays spent.
    fn withdraw(&mut self, seat: Seat, point: Point, now: Millis) -> Result<Event, Refusal> {
        self.check_turn(seat, now)?;
        let spent = self.game.withdraw(point)?;
        self.stopwatch.banked = self.stopwatch.banked.saturating_add(spent);
        Ok(Event::Offered)
    }

    fn check_turn(&self, seat: Seat, now: Millis) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if seat != self.game.seat() {
            return Err(Refusal::NotYourTurn);
        }
        if self.time_is_up(now) {
            return Err(Refusal::TimeUp);
        }
        Ok(())
    }

    fn command(&mut self, seat: Seat, command: Command, now: Millis) -> Result<Event, Refusal> {
        if !self.allows(seat, command) {
            return Err(Refusal::NotAllowed);
        }
        let phase = self.game.phase();
        let propose = |kind| Some(Proposal { kind, by: seat });
        match command {
            Command::Undo => return Ok(self.undo(seat, now)),
            Command::Redo => return Ok(self.redo(seat, now)),
            Command::Pass => return self.step(seat, now, &Game::pass),
            Command::Hint | Command::Aid => self.helped = true,
            Command::Resign => self.decide(Decision::Resigned(phase.stone_of(seat)), now),
            Command::OfferDraw => self.proposal = propose(ProposalKind::Draw),
            Command::AskTakeBack => self.proposal = propose(ProposalKind::TakeBack),
            Command::Accept => return Ok(self.accept(now)),
            Command::Decline | Command::Withdraw => self.proposal = None,
            Command::Rematch if self.terms.opponent.is_live() && self.proposal.is_none() => {
                self.proposal = propose(ProposalKind::Rematch);
            }
            Command::PlayAgain | Command::Rematch => return Ok(self.begin_next_game()),
            Command::CallTime if !self.time_is_up(now) => return Err(Refusal::NotAllowed),
            Command::CallTime => {
                self.decide(Decision::OutOfTime(phase.stone_of(self.game.seat())), now);
            }
            Command::Pause => self.stopwatch = self.stopwatch.paused_at(now),
            Command::Resume => self.stopwatch = self.stopwatch.resumed_at(now),
        }
        Ok(Event::Noted)
    }

    /// Takes back a decision, or else a step: against the computer, its answer too. Looking back
    /// at the steps is no help until one is played again.
    fn undo(&mut self, seat: Seat, now: Millis) -> Event {
        if self.game.decision.take().is_some() {
            self.helped = true;
        } else if let Opponent::Computer { .. } = self.terms.opponent {
            self.game.undo_to(seat);
        } else {
            self.game.undo();
        }
        self.restart_stopwatch(now);
        Event::TookBack
    }

    fn redo(&mut self, seat: Seat, now: Millis) -> Event {
        match self.terms.opponent {
            Opponent::Computer { .. } => self.game.redo_to(seat),
            _ => self.game.redo(),
        };
        self.restart_stopwatch(now);
        Event::Redone
    }

    fn accept(&mut self, now: Millis) -> Event {
        match self.proposal.take() {
            Some(Proposal { kind: ProposalKind::TakeBack, by }) => {
                self.game.undo_to(by);
                self.restart_stopwatch(now);
                Event::TookBack
            }
            Some(Proposal { kind: ProposalKind::Rematch, .. }) => self.begin_next_game(),
            Some(Proposal { kind: ProposalKind::Draw, .. }) => {
                self.decide(Decision::DrawAgreed, now);
                Event::Noted
            }
            None => Event::Noted,
        }
    }

    fn restart_stopwatch(&mut self, now: Millis) {
        self.stopwatch =
            if self.game.can_undo() { Stopwatch::started(now) } else { Stopwatch::default() };
    }

    fn begin_next_game(&mut self) -> Event {
        *self = self.next_game();
        Event::Replaced
    }

    fn decide(&mut self, decision: Decision, now: Millis) {
        self.stopwatch = Stopwatch { banked: self.charge(now), ..Stopwatch::default() };
        self.game.decision = Some(decision);
        self.proposal = None;
    }

    /// A board of the same kind, with the score and the start carried over. A live table sets up
    /// its own start.
    pub(super) fn next_game(&self) -> Self {
        let opponent = self.terms.opponent.next_round();
        let mut terms = Terms { opponent, score: self.score(), ..self.terms.clone() };
        if terms.opponent != Opponent::Human {
            terms.score = terms.score.swapped();
            terms.names.reverse();
        }
        let is_carried = |start: &Game| match terms.opponent {
            Opponent::Link { .. } => true,
            Opponent::Live { .. } => false,
            // Its stones may have been taken back, and others played.
            _ => start.is_at_named_opening(),
        };
        let start =
            (self.start > 0).then(|| first_steps(&self.game, self.start)).filter(is_carried);
        let game =
            start.unwrap_or_else(|| Game::with_opening(self.game.ruleset(), self.game.opening()));
        Self { previous: self.link_with(None), ..Self::new(game, terms) }
    }
}
