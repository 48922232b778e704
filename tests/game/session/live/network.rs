//! Devices whose clocks disagree, round a relay. A connection keeps the order of its messages, and
//! holds them until it is told to pass them on.

use std::collections::{BTreeMap, VecDeque};

use wuziqi::game::{Game, Seat};
use wuziqi::live::{Identities, Said, Table, TableView};
use wuziqi::rules::Ruleset;
use wuziqi::session::{Action, Ending, Millis, Session, TimeControl};

use crate::session::place;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
const START: Millis = 1_800_000_000_000;
const HOUR: Millis = 3_600_000;
/// The topic of the invitation's key.
const REQUESTS: &str = "requests";

#[derive(Clone, Debug)]
pub enum Packet {
    Log { author: String, text: String, was_kept: bool },
    Beacon { author: String, text: String },
    Subscribe(String),
}

pub struct Device {
    pub table: Table,
    pub ahead: Millis,
    pub is_connected: bool,
    pub to_relay: VecDeque<Packet>,
    pub from_relay: VecDeque<Packet>,
    identity: String,
    is_invited: bool,
    /// The topics that it has asked for, and those that the relay knows of.
    asked: Vec<String>,
    subscribed: Vec<String>,
}

#[derive(Default)]
pub struct Network {
    pub devices: Vec<Device>,
    pub said: Vec<(usize, Said)>,
    /// Whether each message is delivered twice.
    pub repeats: bool,
    kept: BTreeMap<String, String>,
    time: Millis,
}

impl Network {
    /// The host has the first seat, and is not yet connected.
    pub fn new(game: &Game, clock: Option<TimeControl>) -> Self {
        let mut network = Self { time: START, ..Self::default() };
        network.add("host", true);
        *network.table(HOST) = Table::host("abc", "host", game, Seat::First, clock, START);
        network
    }

    pub fn playing(clock: Option<TimeControl>) -> Self {
        Self::playing_from(&Game::new(Ruleset::default()), clock)
    }

    pub fn playing_from(game: &Game, clock: Option<TimeControl>) -> Self {
        let mut network = Self::new(game, clock);
        network.come_back(HOST);
        let guest = network.add("guest", true);
        network.come_back(guest);
        network
    }

    /// A visitor who has yet to connect. Each one's clock is some hours ahead of the last's.
    pub fn add(&mut self, identity: &str, is_invited: bool) -> usize {
        self.devices.push(Device {
            table: visit(identity, is_invited),
            ahead: self.devices.len() as Millis * 5 * HOUR,
            is_connected: false,
            to_relay: VecDeque::new(),
            from_relay: VecDeque::new(),
            identity: identity.into(),
            is_invited,
            asked: Vec::new(),
            subscribed: Vec::new(),
        });
        self.devices.len() - 1
    }

    pub fn table(&mut self, who: usize) -> &mut Table {
        &mut self.devices[who].table
    }

    pub fn table_view(&self, who: usize) -> TableView {
        self.devices[who].table.table_view(self.now(who))
    }

    pub fn ending(&self, who: usize) -> Option<Ending> {
        self.devices[who].table.view().ending
    }

    pub fn moves(&self, who: usize) -> String {
        self.devices[who].table.game().move_list()
    }

    pub fn now(&self, who: usize) -> Millis {
        self.time + self.devices[who].ahead
    }

    /// The round, which every connected device must hold alike.
    pub fn agreed(&self) -> Session {
        let summary = |device: &Device| {
            let view = device.table.view();
            let players = view.players.map(|player| (player.name, player.clock_ms));
            let line = wuziqi::record::save::link(&device.table.game());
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

    /// Whatever is on its way is lost.
    pub fn leave(&mut self, who: usize) {
        let device = &mut self.devices[who];
        device.is_connected = false;
        device.table.disconnected();
        device.to_relay.clear();
        device.from_relay.clear();
        device.asked.clear();
        device.subscribed.clear();
    }

    pub fn restore(&mut self, who: usize, state: &str) {
        let device = &mut self.devices[who];
        device.table = visit(&device.identity, device.is_invited).restored(state).unwrap();
    }

    /// Reloads the page and connects.
    pub fn connect(&mut self, who: usize) {
        self.leave(who);
        if let Some(state) = self.table(who).state() {
            self.restore(who, &state);
        }
        let now = self.now(who);
        self.devices[who].is_connected = true;
        self.table(who).connected(now);
    }

    pub fn come_back(&mut self, who: usize) {
        self.connect(who);
        self.settle();
    }

    /// The relay drops everyone, and comes back with nothing.
    pub fn empty_relay(&mut self) {
        self.kept.clear();
        for who in 0..self.devices.len() {
            if self.devices[who].is_connected {
                self.connect(who);
            }
        }
    }

    /// On a relay that checks nothing, a stranger overwrites a log with what does not decrypt.
    pub fn vandalise(&mut self, author: &str) {
        self.publish(Packet::Log { author: author.into(), text: String::new(), was_kept: false });
    }

    pub fn kept_log(&self, author: &str) -> String {
        self.kept[author].clone()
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

    /// Sends off what a device has for the relay, as the page does.
    pub fn poll(&mut self, who: usize) {
        let now = self.now(who);
        let device = &mut self.devices[who];
        let outbox = device.table.poll(now);
        if !device.is_connected {
            return;
        }
        let log = |author: &str, text| Packet::Log { author: author.into(), text, was_kept: false };
        let wanted = [Some("host"), Some(&device.identity), device.table.guest()];
        for topic in wanted.into_iter().flatten().chain(device.is_invited.then_some(REQUESTS)) {
            if outbox.read || !device.asked.iter().any(|asked| asked == topic) {
                device.asked.push(topic.into());
                device.to_relay.push_back(Packet::Subscribe(topic.into()));
            }
        }
        device.to_relay.extend(outbox.log.map(|text| log(&device.identity, text)));
        device.to_relay.extend(outbox.request.map(|text| log(REQUESTS, text)));
        let author = device.identity.clone();
        device.to_relay.extend(outbox.beacon.map(|text| Packet::Beacon { author, text }));
    }

    /// The relay takes a device's next packet. Returns whether there was one.
    pub fn send(&mut self, who: usize) -> bool {
        let device = &mut self.devices[who];
        match device.to_relay.pop_front() {
            None => return false,
            Some(Packet::Subscribe(author)) => {
                if !device.subscribed.contains(&author) {
                    device.subscribed.push(author.clone());
                }
                let text = self.kept.get(&author).cloned();
                device.from_relay.extend(text.map(|text| Packet::Log {
                    author,
                    text,
                    was_kept: true,
                }));
            }
            Some(packet) => self.publish(packet),
        }
        true
    }

    fn publish(&mut self, packet: Packet) {
        let mut topic = None;
        if let Packet::Log { author, text, .. } = &packet {
            self.kept.insert(author.clone(), text.clone());
            topic = Some(author);
        }
        for device in self.devices.iter_mut().filter(|device| device.is_connected) {
            if topic.is_none_or(|topic| device.subscribed.contains(topic)) {
                let copies = std::iter::repeat_n(packet.clone(), 1 + usize::from(self.repeats));
                device.from_relay.extend(copies);
            }
        }
    }

    /// A device takes its next packet. Returns whether there was one.
    pub fn deliver(&mut self, who: usize) -> bool {
        let now = self.now(who);
        let Device { table, from_relay, .. } = &mut self.devices[who];
        match from_relay.pop_front() {
            Some(Packet::Log { author, text, .. }) if author == REQUESTS => {
                table.receive_request(&text, now);
            }
            Some(Packet::Log { author, text, was_kept }) => {
                table.receive_log(&author, &text, was_kept, now);
            }
            Some(Packet::Beacon { author, text }) => {
                self.said.extend(table.receive_beacon(&author, &text, now).map(|said| (who, said)));
            }
            _ => return false,
        }
        self.poll(who);
        true
    }

    /// One device and the relay talk until neither has more to say. Returns whether either had any.
    pub fn exchange(&mut self, who: usize) -> bool {
        self.poll(who);
        let mut has_talked = false;
        while self.send(who) || self.deliver(who) {
            has_talked = true;
        }
        has_talked
    }

    pub fn settle(&mut self) {
        for who in 0..self.devices.len() {
            self.poll(who);
        }
        for _ in 0..100 {
            if (0..self.devices.len()).filter(|&who| self.exchange(who)).count() == 0 {
                return;
            }
        }
        panic!("the devices never fall silent");
    }
}

fn visit(identity: &str, is_invited: bool) -> Table {
    Table::visit("abc", Identities { own: identity.into(), host: "host".into() }, is_invited)
}
