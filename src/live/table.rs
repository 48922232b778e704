//! One device's part in a live game: the logs that it holds, and what its player adds to them.

use super::connection::Connection;
use super::entry::{Act, Entry};
use super::merge::{Logs, Replay};
use super::message::{Device, Log, Name, Setup};
use super::seating::{Seating, Standing};
use super::timing::Timing;
use super::{BySide, Side, Trouble};
use crate::game::{Game, Score, Seat};
use crate::record::save::{self, digits::LARGEST};
use crate::rules::Ruleset;
use crate::session::{Action, Millis, Opponent, Refusal, Session, Terms, TimeControl};

/// For each player in a round. It ends nagging, and it bounds the log.
const MOST_OFFERS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Round {
    /// From 1.
    pub number: u32,
    /// Of the earlier rounds.
    pub score: Score,
    pub logs: Logs,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) series: String,
    pub(super) seating: Seating,
    /// A visitor has none until a player's log arrives.
    pub(super) setup: Option<Setup>,
    pub(super) own_name: Name,
    pub(super) names: BySide<Name>,
    pub(super) round: Round,
    /// This player's entries of the round before, until the other has reached this one.
    pub(super) previous: Vec<Entry>,
    /// What this visitor played before they stood back for a rival, whom the host may pass over.
    pub(super) set_aside: Vec<Entry>,
    pub(super) timing: Timing,

    // The rest is not saved.
    pub(super) replay: Replay,
    pub(super) finished: Option<Session>,
    pub(super) connection: Connection,
    pub(super) trouble: Option<Trouble>,
}

impl Table {
    /// A table at which each round starts from `game`. `device` is a random number.
    pub fn host(
        series: &str,
        device: u32,
        game: &Game,
        host_seat: Seat,
        clock: Option<TimeControl>,
        now: Millis,
    ) -> Self {
        let mut table = Self::new(series, Seating::new(device % LARGEST, Standing::Host));
        table.setup = Some(Setup { board: save::link(game), clock, host_seat });
        table.timing.round_began = now;
        // Empty logs hold nothing to refuse.
        let _ = table.settle(now);
        table
    }

    /// For someone who has opened a link: the invitation, or else a watching link.
    pub fn visit(series: &str, device: u32, is_invited: bool) -> Self {
        let standing = if is_invited { Standing::Invited } else { Standing::Watching };
        Self::new(series, Seating::new(device % LARGEST, standing))
    }

    pub(super) fn new(series: &str, seating: Seating) -> Self {
        let opponent = Opponent::Live { you: None, series: series.into(), round: 1 };
        let terms = Terms { opponent, ..Terms::default() };
        Self {
            series: series.into(),
            seating,
            setup: None,
            own_name: Name::default(),
            names: BySide::default(),
            round: Round { number: 1, ..Round::default() },
            previous: Vec::new(),
            set_aside: Vec::new(),
            timing: Timing::default(),
            replay: Replay::new(Session::new(Game::new(Ruleset::default()), terms), Seat::First),
            finished: None,
            connection: Connection::default(),
            trouble: None,
        }
    }

    /// The side that this device plays.
    pub fn side(&self) -> Option<Side> {
        self.seating.side()
    }

    /// This round. Its clock does not run on this device's time: [`Table::view`] has that.
    pub fn session(&self) -> &Session {
        &self.replay.session
    }

    /// The round before as it ended, once, for the caller to keep.
    pub fn take_finished(&mut self) -> Option<Session> {
        self.finished.take()
    }

    pub fn set_name(&mut self, name: &str) {
        let text = Session::fit_name(name);
        if text == self.own_name.text {
            return;
        }
        if let Some(side) = self.side() {
            self.replay.session.set_name(self.replay.seat_of(side), &text);
        }
        self.own_name = Name { text, edition: self.own_name.edition + 1 };
    }

    /// Takes an action of the player at this device. A refusal changes nothing.
    pub fn apply(&mut self, seat: Seat, action: &Action, now: Millis) -> Result<(), Refusal> {
        let side = self.acting_side().filter(|&side| self.replay.seat_of(side) == seat);
        let side = side.ok_or(Refusal::NotYourTurn)?;
        let act = Act::of(action).filter(|&act| self.permits(act)).ok_or(Refusal::NotAllowed)?;
        if act == Act::Flag && !self.own_time_is_up(now) {
            return Err(Refusal::NotAllowed);
        }
        self.append(side, act, now)
    }

    /// The side that this device may add entries for.
    pub(super) fn acting_side(&self) -> Option<Side> {
        self.side().filter(|_| self.trouble != Some(Trouble::Behind))
    }

    /// What a table asks of an act, beyond what its session does.
    pub(super) fn permits(&self, act: Act) -> bool {
        let Some(side) = self.side() else { return false };
        let offers = |is_kind: fn(Act) -> bool| {
            self.round.logs[side].iter().filter(|entry| is_kind(entry.act)).count()
        };
        match act {
            _ if self.seating.guest.is_none() => act.is_step(),
            Act::Flag => side == self.replay.side_to_act(),
            Act::OfferDraw | Act::AskTakeBack => offers(Act::is_offer) < MOST_OFFERS,
            // Answering with a rematch of one's own is always possible, by accepting.
            Act::Rematch => offers(|act| act == Act::Rematch) < MOST_OFFERS,
            _ => true,
        }
    }

    pub(super) fn append(&mut self, side: Side, act: Act, now: Millis) -> Result<(), Refusal> {
        let seen = self.round.logs[side.other()].len();
        let spent = self.timing.spent(now).min(LARGEST);
        self.round.logs[side].push(Entry { act, seen, spent });
        let result = self.settle(now);
        if result.is_err() {
            self.round.logs[side].pop();
        }
        result
    }

    /// Brings all else into line with the logs, unless they break the rules.
    pub(super) fn settle(&mut self, now: Millis) -> Result<(), Refusal> {
        let replay = self.replayed()?;
        let own = self.side().map_or(&[][..], |side| &self.round.logs[side]);
        self.timing.note_entries(own.len(), now);
        let Some(score) = replay.next_score else {
            self.replay = replay;
            self.note_turn(now);
            return Ok(());
        };
        self.previous = own.to_vec();
        self.finished = Some(replay.session);
        self.timing.begin_round();
        self.round = Round { number: self.round.number + 1, score, logs: Logs::default() };
        self.settle(now)
    }

    pub(super) fn replayed(&self) -> Result<Replay, Refusal> {
        let Setup { board, clock, host_seat } = self.setup.as_ref().ok_or(Refusal::NotAllowed)?;
        let Round { number, score, ref logs } = self.round;
        let host_seat = if number % 2 == 1 { *host_seat } else { host_seat.other() };
        let seat_of = |side| if side == Side::Host { host_seat } else { host_seat.other() };
        let you = self.side().map(seat_of);
        let opponent = Opponent::Live { you, series: self.series.clone(), round: number };
        let game = save::open_link(board).map_err(|_| Refusal::BadLink)?;
        let terms = Terms { opponent, clock: *clock, score, ..Terms::default() };
        let mut session = Session::new(game.line_only(), terms);
        for side in Side::BOTH {
            let name = if self.side() == Some(side) { &self.own_name } else { &self.names[side] };
            session.set_name(seat_of(side), &name.text);
        }
        Replay::new(session, host_seat).run(logs)
    }

    /// Changes who has the second seat, and with that whose log is the guest's.
    pub(super) fn reseat(&mut self, seating: Seating) {
        if seating.guest != self.seating.guest {
            let entries = std::mem::take(&mut self.round.logs[Side::Guest]);
            if self.side() == Some(Side::Guest) {
                self.set_aside = entries;
            } else if seating.side() == Some(Side::Guest) {
                self.round.logs[Side::Guest] = std::mem::take(&mut self.set_aside);
            }
            self.names[Side::Guest] = Name::default();
            self.connection.forget(Side::Guest);
        }
        self.seating = seating;
    }

    pub(super) fn device(&self) -> Device {
        self.seating.device
    }

    /// What this player publishes.
    pub(super) fn own_log(&self) -> Option<Log> {
        Some(Log {
            entries: self.round.logs[self.side()?].clone(),
            setup: self.setup.clone()?,
            guest: self.seating.guest,
            name: self.own_name.clone(),
            round: self.round.number,
            score: self.round.score,
            previous: self.previous.clone(),
        })
    }
}
