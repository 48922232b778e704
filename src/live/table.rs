//! One device's part in a live game: the logs that it holds, and what its player adds to them.

use super::connection::Connection;
use super::entry::{Act, Entry};
use super::merge::{Logs, Replay};
use super::message::{Log, Name, Setup};
use super::seating::{Identities, Seating};
use super::timing::Timing;
use super::{BySide, Lengths, Side, Trouble};
use crate::game::{Game, Score, Seat};
use crate::record::save::{self, digits::LARGEST};
use crate::rules::Ruleset;
use crate::session::{Action, Event, Millis, Opponent, Refusal, Session, Terms, TimeControl};

/// For each player in a round. It ends nagging, and it bounds the log.
const MOST_OFFERS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Round {
    /// From 1.
    pub number: u32,
    /// Of the earlier rounds.
    pub score: Score,
    pub logs: Logs,
    pub seal: Option<Lengths>,
    pub is_seal_relayed: bool,
    /// Whether the other player has yet to see this rematch. Until they do, no clock runs.
    pub awaits_friend: bool,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) series: String,
    pub(super) seating: Seating,
    /// A visitor has none until a log arrives.
    pub(super) setup: Option<Setup>,
    pub(super) own_name: Name,
    pub(super) names: BySide<Name>,
    pub(super) round: Round,
    /// What this visitor played before they stood back for a rival, whom the host may pass over.
    pub(super) set_aside: Vec<Entry>,
    pub(super) timing: Timing,

    // The rest is not saved.
    pub(super) replay: Replay,
    /// The events of this round that the caller has had.
    pub(super) told: Vec<Event>,
    pub(super) finished: Option<Session>,
    pub(super) connection: Connection,
    pub(super) trouble: Option<Trouble>,
    /// The players' names as a room or the lobby gives them, whatever their logs say.
    given_names: Option<BySide<String>>,
    /// Whether it is one game, with no rematch.
    is_single: bool,
}

impl Table {
    /// A table at which each round starts from `game`.
    pub fn host(
        series: &str,
        identity: &str,
        game: &Game,
        host_seat: Seat,
        clock: Option<TimeControl>,
        now: Millis,
    ) -> Self {
        let identities = Identities { own: identity.into(), host: identity.into() };
        let mut table = Self::visit(series, identities, true);
        table.setup = Some(Setup { board: save::link(game), clock, host_seat });
        table.timing.round_began = now;
        // Empty logs hold nothing to refuse.
        let _ = table.settle(now);
        table
    }

    /// For someone who has opened a link: the invitation, a link for watching, or their own seat's.
    pub fn visit(series: &str, identities: Identities, is_invited: bool) -> Self {
        let opponent = Opponent::Live { you: None, series: series.into(), round: 1 };
        let terms = Terms { opponent, ..Terms::default() };
        Self {
            series: series.into(),
            seating: Seating::new(identities, is_invited),
            setup: None,
            own_name: Name::default(),
            names: BySide::default(),
            round: Round { number: 1, ..Round::default() },
            set_aside: Vec::new(),
            timing: Timing::default(),
            replay: Replay::new(Session::new(Game::new(Ruleset::default()), terms), Seat::First),
            told: Vec::new(),
            finished: None,
            connection: Connection::default(),
            trouble: None,
            given_names: None,
            is_single: false,
        }
    }

    /// For a game that a room or the lobby has arranged. The host's name comes first.
    pub fn arrange(&mut self, names: [&str; 2], is_single: bool, now: Millis) {
        self.given_names = Some(BySide(names.map(Session::fit_name)));
        self.is_single = is_single;
        // A table that has no logs yet takes the names when they come.
        let _ = self.settle(now);
    }

    /// Whether the host has named this guest, taken the first seat, and set up this game.
    pub fn is_as_arranged(&self, guest: &str, game: &Game, clock: Option<TimeControl>) -> bool {
        let setup = Setup { board: save::link(game), clock, host_seat: Seat::First };
        self.setup == Some(setup) && self.guest() == Some(guest) && self.round.number == 1
    }

    /// Whose log to follow besides the host's.
    pub fn guest(&self) -> Option<&str> {
        self.seating.guest.as_deref()
    }

    /// This round, to keep. Nobody can act in it, and it has a result only once that is final.
    pub fn session(&self) -> Session {
        self.confirmed().detached()
    }

    /// The stones to show. A five is on the board while it waits to be confirmed.
    pub fn game(&self) -> Game {
        let mut game = self.replay.session.game().clone();
        game.decision = game.decision.filter(|_| self.is_final());
        game
    }

    /// This round, short of an ending that is not final.
    pub(super) fn confirmed(&self) -> Session {
        let before = self.is_unconfirmed().then(|| self.replayed_to(self.replay.before_end));
        before.and_then(Result::ok).map_or_else(|| self.replay.session.clone(), |it| it.session)
    }

    /// The round before as it ended, once, for the caller to keep.
    pub fn take_finished(&mut self) -> Option<Session> {
        self.finished.take()
    }

    /// What has happened in this round since the last call. If entries that crossed have changed
    /// what was told before, that is [`Event::Replaced`].
    pub fn take_events(&mut self) -> Vec<Event> {
        let is_end = |event: &&Event| matches!(event, Event::Ended { .. });
        let has_ended = |events: &[Event]| events.iter().any(|event| is_end(&event));
        let is_final = self.is_final();
        let all = self.replay.events.iter().take_while(|event| is_final || !is_end(event));
        let all: Vec<Event> = all.cloned().collect();
        let news = match all.strip_prefix(self.told.as_slice()) {
            Some(news) => news.to_vec(),
            None => {
                let end = all.iter().find(is_end).filter(|_| !has_ended(&self.told));
                [Event::Replaced].into_iter().chain(end.cloned()).collect()
            }
        };
        self.told = all;
        news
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
    pub fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        now: Millis,
    ) -> Result<Vec<Event>, Refusal> {
        let side = self.acting_side().filter(|&side| self.replay.seat_of(side) == seat);
        let side = side.ok_or(Refusal::NotYourTurn)?;
        let act = Act::of(action).filter(|&act| self.permits(act)).ok_or(Refusal::NotAllowed)?;
        // A replay passes over what is refused after the end, so the session is asked first.
        if self.replay.session.is_over() {
            self.replay.session.clone().apply(seat, action, 0)?;
        }
        self.append(side, act, now)?;
        Ok(self.take_events())
    }

    pub(super) fn side(&self) -> Option<Side> {
        self.seating.side()
    }

    /// The side that this device may add entries for: it must hold all that either log has seen.
    pub(super) fn acting_side(&self) -> Option<Side> {
        self.side().filter(|_| self.setup.is_some() && !self.is_behind())
    }

    pub(super) fn is_behind(&self) -> bool {
        let Round { logs, seal, .. } = &self.round;
        let seen = BySide(Side::BOTH.map(|side| logs.seen_by(side.other())));
        let is_whole = logs.cover(seen) && logs.cover(seal.unwrap_or_default());
        !is_whole || self.trouble == Some(Trouble::Behind)
    }

    /// What a table asks of a player's act, beyond what its session does.
    pub(super) fn permits(&self, act: Act) -> bool {
        let Some(side) = self.side() else { return false };
        let made = |is_kind: fn(Act) -> bool| {
            self.round.logs[side].iter().filter(|entry| is_kind(entry.act)).count()
        };
        match act {
            _ if self.is_unconfirmed() => false,
            Act::Pass => self.replay.session.game().can_pass(),
            _ if self.seating.guest.is_none() => act.is_step(),
            // Time is called by polling.
            Act::Flag => false,
            Act::AskTakeBack if !self.replay.session.has_played(self.replay.seat_of(side)) => false,
            Act::OfferDraw | Act::AskTakeBack => made(Act::is_offer) < MOST_OFFERS,
            Act::Rematch if self.is_single => false,
            // Answering with a rematch of one's own is always possible, by accepting.
            Act::Rematch => made(|act| act == Act::Rematch) < MOST_OFFERS,
            _ => true,
        }
    }

    pub(super) fn append(&mut self, side: Side, act: Act, now: Millis) -> Result<(), Refusal> {
        let seen = self.round.logs[side.other()].len();
        // Two devices that share a seat must write the same, where nobody's tap is the cause.
        let is_automatic = matches!(act, Act::Flag | Act::Claim | Act::Seen);
        let spent = if is_automatic { 0 } else { self.timing.spent(now).min(LARGEST) };
        self.round.logs[side].push(Entry { act, seen, spent });
        self.timing.note_entry(now);
        let result = self.settle(now);
        if result.is_err() {
            self.round.logs[side].pop();
            self.timing.entries.pop();
        }
        result
    }

    /// Brings all else into line with the logs, unless they break the rules.
    pub(super) fn settle(&mut self, now: Millis) -> Result<(), Refusal> {
        self.replay = self.replayed()?;
        match self.replay.next_score.filter(|_| self.is_final()) {
            Some(score) => self.begin_round(self.round.number + 1, score, now),
            None => {
                self.note_turn(now);
                Ok(())
            }
        }
    }

    pub(super) fn begin_round(
        &mut self,
        number: u32,
        score: Score,
        now: Millis,
    ) -> Result<(), Refusal> {
        if self.is_final() {
            self.finished = Some(self.session());
        }
        self.timing.begin_round();
        self.told.clear();
        let awaits_friend = self.side().is_some();
        self.round = Round { number, score, awaits_friend, ..Round::default() };
        self.settle(now)
    }

    /// The sealed entries come first, so that no other can change the result.
    pub(super) fn replayed(&self) -> Result<Replay, Refusal> {
        let Round { logs, seal, .. } = &self.round;
        let replay = self.replayed_to(seal.unwrap_or(logs.lengths()))?;
        match seal {
            Some(seal) if logs.cover(*seal) && !replay.session.is_over() => {
                Err(Refusal::NotAllowed)
            }
            Some(seal) if logs.cover(*seal) => replay.run(logs, logs.lengths()),
            _ => Ok(replay),
        }
    }

    pub(super) fn replayed_to(&self, lengths: Lengths) -> Result<Replay, Refusal> {
        let Setup { board, clock, host_seat } = self.setup.as_ref().ok_or(Refusal::NotAllowed)?;
        let Round { number, score, .. } = self.round;
        let host_seat = if number % 2 == 1 { *host_seat } else { host_seat.other() };
        let seat_of = |side| if side == Side::Host { host_seat } else { host_seat.other() };
        let you = self.side().map(seat_of);
        let opponent = Opponent::Live { you, series: self.series.clone(), round: number };
        let game = save::open_link(board).map_err(|_| Refusal::BadLink)?;
        let terms = Terms { opponent, clock: *clock, score, ..Terms::default() };
        let mut session = Session::new(game.line_only(), terms);
        for side in Side::BOTH {
            let name = if self.side() == Some(side) { &self.own_name } else { &self.names[side] };
            let given = self.given_names.as_ref().map(|names| &names[side]);
            session.set_name(seat_of(side), given.unwrap_or(&name.text));
        }
        Replay::new(session, host_seat).run(&self.round.logs, lengths)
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
            self.connection.forget_guest();
        }
        // The others may have had this device's beacons before they knew whose they were.
        if seating != self.seating {
            self.connection.owe_answer();
        }
        self.seating = seating;
    }

    /// What this player publishes.
    pub(super) fn own_log(&self) -> Option<Log> {
        let side = self.side()?;
        Some(Log {
            entries: self.round.logs[side].clone(),
            setup: self.setup.clone()?,
            guest: self.seating.guest.clone().filter(|_| side == Side::Host),
            name: self.own_name.clone(),
            round: self.round.number,
            score: self.round.score,
            seal: self.round.seal,
        })
    }
}
