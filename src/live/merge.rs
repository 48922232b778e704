//! Puts two logs into one order, and replays them through a session.
//!
//! An entry follows all that its author had seen. Two entries *cross* when neither author had seen
//! the other's. One that crosses may have lost its meaning by the time that it is replayed, and is
//! then passed over. Any other was made in the very position that it is replayed in, so if the
//! session refuses it, its author broke the rules.

use super::entry::{Act, Entry};
use super::{BySide, Lengths, Side};
use crate::game::{Score, Seat};
use crate::session::{Event, Millis, ProposalKind, Refusal, Session};

pub(super) type Logs = BySide<Vec<Entry>>;

impl Logs {
    pub fn lengths(&self) -> Lengths {
        BySide(Side::BOTH.map(|side| self[side].len()))
    }

    /// How many of the other side's entries this side's log shows that it has seen.
    pub fn seen_by(&self, side: Side) -> usize {
        self[side].last().map_or(0, |last| last.seen)
    }

    pub fn cover(&self, lengths: Lengths) -> bool {
        Side::BOTH.into_iter().all(|side| lengths[side] <= self[side].len())
    }
}

/// An entry, by its author and its place in their log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Source {
    pub side: Side,
    pub index: usize,
}

/// A claim that ended the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claimed {
    pub source: Source,
    /// The time that the loser had for the step.
    pub allowance: Millis,
}

/// What two logs come to.
#[derive(Clone, Debug)]
pub(super) struct Replay {
    /// Its clock runs on the times in the logs, from 0.
    pub session: Session,
    /// All that has happened in the round.
    pub events: Vec<Event>,
    /// The entry that last changed the board.
    pub last_change: Option<Source>,
    /// How much of the logs there was before the entry that ended the game.
    pub before_end: Lengths,
    pub claimed: Option<Claimed>,
    /// Once a rematch is agreed, the score that it starts from.
    pub next_score: Option<Score>,
    host_seat: Seat,
    taken: Lengths,
    turn_began: Millis,
    /// For each side, its last entry that changed the board.
    changed: BySide<Option<usize>>,
    proposed: Option<Source>,
}

impl Replay {
    pub fn new(session: Session, host_seat: Seat) -> Self {
        Self {
            session,
            events: Vec::new(),
            last_change: None,
            before_end: Lengths::default(),
            claimed: None,
            next_score: None,
            host_seat,
            taken: Lengths::default(),
            turn_began: 0,
            changed: BySide::default(),
            proposed: None,
        }
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        if side == Side::Host { self.host_seat } else { self.host_seat.other() }
    }

    pub fn side_at(&self, seat: Seat) -> Side {
        if seat == self.host_seat { Side::Host } else { Side::Guest }
    }

    pub fn side_to_act(&self) -> Side {
        self.side_at(self.session.game().seat())
    }

    /// How long the step now due may take, if a clock is running.
    pub fn allowance(&self) -> Option<Millis> {
        Some(self.session.deadline()? - self.turn_began)
    }

    /// Replays on to the given lengths. A device may hold an entry before those that it follows,
    /// and then it waits. Once the game is over, an entry that is refused is passed over.
    pub fn run(mut self, logs: &Logs, until: Lengths) -> Result<Self, Refusal> {
        while self.next_score.is_none() {
            let [host, guest] = Side::BOTH.map(|side| self.precedence(logs, side, until));
            if host.or(guest).is_none() {
                break;
            }
            let side = if host >= guest { Side::Host } else { Side::Guest };
            let index = self.taken[side];
            let entry = logs[side][index];
            let crosses = host.and(guest).is_some() || entry.seen < self.taken[side.other()];
            let was_over = self.session.is_over();
            if !was_over {
                self.before_end = self.taken;
            }
            self.taken[side] += 1;
            let result = self.take(Source { side, index }, entry);
            if !crosses && !was_over {
                result?;
            }
        }
        Ok(self)
    }

    /// How strongly the entries that the side could go on with must come first, if it has any.
    fn precedence(&self, logs: &Logs, side: Side, until: Lengths) -> Option<u8> {
        let rest = logs[side].iter().take(until[side]).skip(self.taken[side]);
        let ready = rest.take_while(|entry| entry.seen <= self.taken[side.other()]);
        ready.map(|entry| entry.act.rank()).max()
    }

    fn take(&mut self, source: Source, entry: Entry) -> Result<(), Refusal> {
        let act = self.meaning(source.side, entry)?;
        let Some(action) = act.action() else { return Ok(()) };
        let seat = self.seat_of(source.side);
        let allowance = self.allowance().unwrap_or_default();
        let calls_time = matches!(act, Act::Flag | Act::Claim);
        let now = self.turn_began + if calls_time { allowance } else { entry.spent.into() };

        if matches!(act, Act::Rematch | Act::Accept) && self.session.is_over() {
            let mut after = self.session.clone();
            after.apply(seat, &action, now)?;
            if after.terms() != self.session.terms() {
                self.next_score = Some(after.terms().score);
                return Ok(());
            }
        }
        let node = self.session.game().node();
        self.events.extend(self.session.apply(seat, &action, now)?);
        if self.session.game().node() != node {
            self.turn_began = now;
            self.changed[source.side] = Some(source.index);
            self.last_change = Some(source);
        }
        if act.is_offer() {
            self.proposed = Some(source);
        }
        if act == Act::Claim {
            self.claimed = Some(Claimed { source, allowance });
        }
        Ok(())
    }

    /// What an entry does here, given that its author may not have seen all that came before.
    fn meaning(&self, side: Side, Entry { act, seen, .. }: Entry) -> Result<Act, Refusal> {
        let board_has_changed = self.changed[side.other()].is_some_and(|index| index >= seen);
        let proposal = self.session.proposal().map(|open| open.kind);
        let is_unseen = |source: Source| source.side != side && source.index >= seen;
        let unseen_proposal = proposal.filter(|_| self.proposed.is_some_and(is_unseen));
        let is_to_act = side == self.side_to_act();
        match act {
            _ if act.is_step() && board_has_changed => Err(Refusal::NotYourTurn),
            Act::Flag if board_has_changed || !is_to_act => Err(Refusal::NotAllowed),
            Act::Claim if board_has_changed || is_to_act => Err(Refusal::NotAllowed),
            Act::Accept | Act::Decline if unseen_proposal.is_some() => Err(Refusal::NotAllowed),
            Act::OfferDraw if unseen_proposal == Some(ProposalKind::Draw) => Ok(Act::Accept),
            _ => Ok(act),
        }
    }
}
