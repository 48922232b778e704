//! The Gomocup protocol, and Yixin-Board's additions. The caller owns standard input and output:
//! it hands over each line as it comes, and calls [`Brain::work`] until there is nothing to do.

mod commands;
mod settings;
mod stones;
mod swap2;
mod thought;

use std::collections::VecDeque;

use commands::Listing;
use settings::Settings;
use stones::Stones;
use thought::Thought;

use crate::board::Point;
use crate::engine::Engine;

/// What a search is left once Yixin-Board's input has closed. Its limits run to half an hour.
const FAREWELL_MS: f64 = 1000.0;

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// There is nothing to do until another line comes.
    Idle,
    /// There is more to do, after printing these lines, if any. Each ends in a line feed.
    Say(String),
    Exit,
}

/// Fetches a file of `weights/` by name.
pub type Networks = Box<dyn Fn(&str) -> Result<Vec<u8>, String>>;

pub struct Brain {
    engine: Engine,
    networks: Networks,
    /// The last network asked for, so that a missing one is reported once.
    tried_network: Option<&'static str>,
    /// To be printed before the next answer that is no error.
    notices: String,
    settings: Settings,
    seed: u64,
    stones: Option<Stones>,
    /// Moves that are not to be chosen. They outlast `START`.
    blocked: Vec<Point>,
    listing: Option<Listing>,
    /// Lines that wait for the search to end.
    heard: VecDeque<String>,
    thought: Option<Thought>,
    /// When the input closed.
    closed_at: Option<f64>,
}

/// A line's command in capitals, and the rest.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

impl Brain {
    pub fn new(engine: Engine, networks: Networks, seed: u64) -> Self {
        Self {
            engine,
            networks,
            tried_network: None,
            notices: String::new(),
            settings: Settings::default(),
            seed,
            stones: None,
            blocked: Vec::new(),
            listing: None,
            heard: VecDeque::new(),
            thought: None,
            closed_at: None,
        }
    }

    /// Lines are obeyed in order. But `yxstop` also ends every search that was asked for before it,
    /// and `END` drops the first of them with no answer.
    pub fn hear(&mut self, line: &str) {
        self.heard.push_back(line.trim_start_matches('\u{feff}').trim().into());
    }

    /// No more lines will come. Those that have come are still answered, so a script can be piped in.
    pub fn close(&mut self) {
        self.closed_at.get_or_insert(self.engine.now());
    }

    /// Searches for about 10 ms, or obeys lines until one has an answer.
    pub fn work(&mut self) -> Reply {
        while self.thought.is_none() {
            let Some(line) = self.heard.pop_front() else {
                return if self.closed_at.is_some() { Reply::Exit } else { Reply::Idle };
            };
            let (command, rest) = split(&line);
            if command == "END" {
                return Reply::Exit;
            }
            match self.obey(&command, rest, &line) {
                Ok(None) => {}
                Ok(Some(answer)) => return self.say(&(answer + "\n")),
                Err(problem) => return Reply::Say(format!("ERROR {problem}\n")),
            }
        }
        if self.heard.iter().any(|line| split(line).0 == "END") {
            return Reply::Exit;
        }
        let lines = self.think();
        self.say(&lines)
    }

    fn say(&mut self, lines: &str) -> Reply {
        Reply::Say(std::mem::take(&mut self.notices) + lines)
    }

    fn think(&mut self) -> String {
        let Some(mut thought) = self.thought.take() else { return String::new() };
        if thought.step(&mut self.engine) || self.must_stop() {
            let (stones, lines) = thought.conclude(&self.settings);
            self.stones = Some(stones);
            return lines;
        }
        let lines = thought.news(&self.settings);
        self.thought = Some(thought);
        lines
    }

    fn must_stop(&self) -> bool {
        let is_overdue = |closed_at| self.engine.now() - closed_at >= FAREWELL_MS;
        self.heard.iter().any(|line| line.eq_ignore_ascii_case("yxstop"))
            || (self.settings.yixin && self.closed_at.is_some_and(is_overdue))
    }
}
