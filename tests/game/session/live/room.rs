//! Devices whose clocks disagree, round a relay that behaves well unless it is told otherwise.

use wuziqi::game::{Game, Seat};
use wuziqi::live::{Arrival, Author, RelayTopic, Said, Side, Table, TableView};
use wuziqi::rules::Ruleset;
use wuziqi::session::{Action, Millis, Session, TimeControl};

use crate::session::place;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
const START: Millis = 1_800_000_000_000;
const HOUR: Millis = 3_600_000;

pub struct Device {
    pub table: Table,
    pub ahead: Millis,
    pub is_connected: bool,
    is_invited: bool,
}

#[derive(Clone)]
pub struct Message {
    pub topic: RelayTopic,
    text: String,
    from: Option<usize>,
}

#[derive(Default)]
pub struct Room {
    pub devices: Vec<Device>,
    pub said: Vec<(usize, Said)>,
    /// Whether each message is delivered twice.
    pub repeats: bool,
    kept: [Option<Message>; 2],
    time: Millis,
}

impl Room {
    /// The host has the first seat, and is not yet connected.
    pub fn new(game: &Game, clock: Option<TimeControl>) -> Self {
        let table = Table::host("abc", 500, game, Seat::First, clock, START);
        let host = Device { table, ahead: 0, is_connected: false, is_invited: true };
        Self { devices: vec![host], time: START, ..Self::default() }
    }

    pub fn playing(clock: Option<TimeControl>) -> Self {
        Self::playing_from(&Game::new(Ruleset::default()), clock)
    }

    pub fn playing_from(game: &Game, clock: Option<TimeControl>) -> Self {
        let mut room = Self::new(game, clock);
        room.come_back(HOST);
        let guest = room.add(600, true);
        room.come_back(guest);
        room
    }

    /// A visitor who has yet to connect. Each one's clock is some hours ahead of the last's.
    pub fn add(&mut self, number: u32, is_invited: bool) -> usize {
        let table = Table::visit("abc", number, is_invited);
        let ahead = self.devices.len() as Millis * 5 * HOUR;
        self.devices.push(Device { table, ahead, is_connected: false, is_invited });
        self.devices.len() - 1
    }

    pub fn table(&mut self, who: usize) -> &mut Table {
        &mut self.devices[who].table
    }

    pub fn table_view(&self, who: usize) -> TableView {
        self.devices[who].table.table_view(self.now(who))
    }

    pub fn now(&self, who: usize) -> Millis {
        self.time + self.devices[who].ahead
    }

    /// The round, which every connected device must hold alike.
    pub fn agreed(&self) -> &Session {
        let summary = |device: &Device| {
            let session = device.table.session();
            let view = session.view();
            let players = view.players.map(|player| (player.name, player.clock_ms));
            let line = wuziqi::record::save::link(session.game());
            (view.shared_id, line, view.ending, view.score, view.proposal, players)
        };
        for device in self.devices.iter().filter(|device| device.is_connected) {
            assert_eq!(summary(device), summary(&self.devices[HOST]));
        }
        self.devices[HOST].table.session()
    }

    pub fn act_unheard(&mut self, who: usize, action: impl Into<Action>) {
        let (now, seat) = (self.now(who), self.table(who).view().actor.unwrap());
        self.table(who).apply(seat, &action.into(), now).unwrap();
    }

    pub fn act(&mut self, who: usize, action: impl Into<Action>) {
        self.act_unheard(who, action);
        self.settle();
    }

    /// Both act before either hears of the other.
    pub fn cross(&mut self, host: impl Into<Action>, guest: impl Into<Action>) {
        self.act_unheard(HOST, host);
        self.act(GUEST, guest);
    }

    /// Plays each move at the device whose turn it is.
    pub fn play(&mut self, list: &str) {
        for name in list.split(' ') {
            let who = self.devices.iter().position(|device| device.table.view().can_place);
            self.act(who.unwrap(), place(name));
        }
    }

    pub fn leave(&mut self, who: usize) {
        self.devices[who].is_connected = false;
        self.table(who).disconnected();
    }

    /// Reloads the page and connects. Returns what the relay has kept.
    pub fn connect(&mut self, who: usize) -> Vec<Message> {
        if let Some(state) = self.table(who).state() {
            *self.table(who) = Table::restore(&state).unwrap();
        }
        let now = self.now(who);
        self.devices[who].is_connected = true;
        self.table(who).connected(now);
        self.kept.iter().flatten().cloned().collect()
    }

    pub fn come_back(&mut self, who: usize) {
        for message in self.connect(who) {
            self.deliver(&message, who);
        }
        self.settle();
    }

    pub fn forget_logs(&mut self) {
        self.kept = [None, None];
    }

    pub fn restart_relay(&mut self) {
        self.forget_logs();
        for who in 0..self.devices.len() {
            if self.devices[who].is_connected {
                self.connect(who);
            }
        }
        self.settle();
    }

    /// A stranger overwrites both logs with something that does not decrypt.
    pub fn vandalise(&mut self) {
        for topic in [RelayTopic::Host, RelayTopic::Guest] {
            let message = Message { topic, text: String::new(), from: None };
            self.keep(&message);
            self.broadcast(&message);
        }
    }

    pub fn kept_log(&self, who: usize) -> String {
        self.kept[who].as_ref().unwrap().text.clone()
    }

    /// Time passes with every page asleep.
    pub fn jump(&mut self, span: Millis) {
        self.time += span;
    }

    pub fn wait(&mut self, span: Millis) {
        for _ in 0..span / 1_000 {
            self.jump(1_000);
            self.settle();
        }
    }

    /// What a device publishes now.
    pub fn poll(&mut self, who: usize) -> Vec<Message> {
        let now = self.now(who);
        let outbox = self.table(who).poll(now);
        let own = if self.table(who).side() == Some(Side::Host) {
            RelayTopic::Host
        } else {
            RelayTopic::Guest
        };
        let texts = [(own, outbox.log), (RelayTopic::Beacons, outbox.beacon)];
        let message = |(topic, text)| Some(Message { topic, text: text?, from: Some(who) });
        texts.into_iter().filter_map(message).collect()
    }

    pub fn keep(&mut self, message: &Message) {
        if message.topic != RelayTopic::Beacons {
            self.kept[usize::from(message.topic == RelayTopic::Guest)] = Some(message.clone());
        }
    }

    pub fn deliver(&mut self, message: &Message, to: usize) {
        let is_invited = |who: usize| self.devices[who].is_invited;
        let author = match message.from {
            Some(from) if from == to => Author::ThisDevice,
            Some(from) if is_invited(from) && is_invited(to) => Author::Invited,
            _ => Author::Anyone,
        };
        let arrival = Arrival { topic: message.topic, text: message.text.clone(), author };
        let now = self.now(to);
        if self.devices[to].is_connected {
            let said = self.table(to).receive(&arrival, now);
            self.said.extend(said.map(|said| (to, said)));
        }
    }

    /// Passes on what one device has to publish. Returns whether it had anything.
    pub fn hand_over(&mut self, who: usize) -> bool {
        let messages = self.poll(who);
        for message in &messages {
            self.keep(message);
            self.broadcast(message);
        }
        !messages.is_empty()
    }

    pub fn settle(&mut self) {
        loop {
            let talkers = (0..self.devices.len()).filter(|&who| self.hand_over(who)).count();
            if talkers == 0 {
                return;
            }
        }
    }

    fn broadcast(&mut self, message: &Message) {
        for _ in 0..=u8::from(self.repeats) {
            for to in 0..self.devices.len() {
                self.deliver(message, to);
            }
        }
    }
}
