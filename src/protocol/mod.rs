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

/// What a search is left once Yixin-Board has said `END`. Its limits run to half an hour.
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
    /// When `END` was heard.
    ended_at: Option<f64>,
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
            ended_at: None,
        }
    }

    /// Lines are obeyed in order, but `yxstop` also ends every search that was asked for before it.
    pub fn hear(&mut self, line: &str) {
        let line = line.trim_start_matches('\u{feff}').trim();
        if split(line).0 == "END" {
            self.ended_at.get_or_insert(self.engine.now());
        }
        self.heard.push_back(line.into());
    }

    /// Searches for about 10 ms, or obeys lines until one has an answer.
    pub fn work(&mut self) -> Reply {
        while self.thought.is_none() {
            let Some(line) = self.heard.pop_front() else { return Reply::Idle };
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
        let is_overdue = |ended_at| self.engine.now() - ended_at >= FAREWELL_MS;
        self.heard.iter().any(|line| line.eq_ignore_ascii_case("yxstop"))
            || (self.settings.yixin && self.ended_at.is_some_and(is_overdue))
    }
}
