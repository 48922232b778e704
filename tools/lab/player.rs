//! The two kinds of player in a match: this crate's engine, and a Gomocup program.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use wuziqi::board::Point;
use wuziqi::engine::eval::Weights;
use wuziqi::engine::search::Tuning;
use wuziqi::engine::{Analysis, Candidate, Engine, Level, Limits, Options, Purpose, Steering};
use wuziqi::native;
use wuziqi::rules::{Position, Ruleset};

use crate::Fallible;
use crate::arguments::Settings;

/// How long past its allowance a program may stay silent before the match is given up.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Answer {
    /// `None` is a pass.
    pub point: Option<Point>,
    pub time: Duration,
    /// By the player's own count, or 0 if it gives none.
    pub nodes: f64,
}

pub trait Player {
    fn new_game(&mut self, ruleset: Ruleset, seed: u64) -> Fallible<()>;
    /// `moves` led to `position`.
    fn choose(&mut self, position: &Position, moves: &[Point]) -> Fallible<Answer>;
}

/// A player from its description: a program or `self`, then settings after commas.
pub fn parse(description: &str) -> Fallible<Box<dyn Player>> {
    let (name, settings) = split(description)?;
    Ok(match name {
        "self" => Box::new(Builtin::parse(description)?),
        "wasm" => Box::new(Program::start(
            "node",
            &[concat!(env!("CARGO_MANIFEST_DIR"), "/tools/pbrain.mjs")],
            settings,
        )?),
        path => Box::new(Program::start(path, &[], settings)?),
    })
}

fn split(description: &str) -> Fallible<(&str, Settings)> {
    let mut parts = description.split(',');
    Ok((parts.next().unwrap_or_default(), Settings::from_pairs(parts)?))
}

fn limits(settings: &mut Settings) -> Fallible<Limits> {
    Ok(Limits { time_ms: settings.take("ms")?, nodes: settings.take("nodes")? })
}

pub struct Builtin {
    pub engine: Engine,
    pub options: Options,
    pub tuning: Tuning,
}

impl Builtin {
    pub fn parse(description: &str) -> Fallible<Self> {
        let ("self", mut settings) = split(description)? else {
            return Err(format!("\"{description}\" must start with \"self\" here").into());
        };
        let level = Level::new(settings.or("level", 7)?).ok_or("level is from 0 to 7")?;
        let limits = limits(&mut settings)?;
        // Given nodes, all are used, so that both sides of a test get the same.
        let purpose = if settings.or("thrifty", limits.nodes.is_none())? {
            Purpose::Play
        } else {
            Purpose::Estimate
        };
        let mut tuning = Tuning::default();
        for (name, value) in tuning.fields() {
            *value = settings.or(name, *value)?;
        }
        let mut engine = native::engine();
        if let Some(path) = settings.take::<String>("weights")? {
            let bytes = fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
            engine.use_weights(Rc::new(Weights::read(&bytes)?));
        }
        engine.use_tuning(tuning);
        settings.finish()?;
        Ok(Self {
            engine,
            options: Options {
                limits,
                level,
                purpose,
                keep_table: limits.nodes.is_some(),
                ..Options::default()
            },
            tuning,
        })
    }
}

impl Player for Builtin {
    fn new_game(&mut self, _: Ruleset, seed: u64) -> Fallible<()> {
        self.engine.forget();
        self.options.seed = seed;
        Ok(())
    }

    fn choose(&mut self, position: &Position, _: &[Point]) -> Fallible<Answer> {
        let started = Instant::now();
        let report = self.engine.search(position, self.options);
        Ok(Answer {
            point: report.best_point(),
            time: started.elapsed(),
            nodes: report.nodes as f64,
        })
    }
}

/// The lines of an analysis at the top level, best first.
pub fn analyse(
    engine: &mut Engine,
    position: &Position,
    steering: Steering,
    nodes: u64,
) -> Vec<Candidate> {
    let mut analysis = Analysis::new(engine, position, steering, Level::TOP, Limits::nodes(nodes));
    while !analysis.step(engine, u64::MAX) {}
    analysis.report().candidates
}

struct Program {
    child: Child,
    lines: Receiver<String>,
    limits: Limits,
    /// Whether it has seen this game's earlier moves.
    following: bool,
}

impl Program {
    fn start(path: &str, arguments: &[&str], mut settings: Settings) -> Fallible<Self> {
        let limits = limits(&mut settings)?;
        settings.finish()?;
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().map_err(|error| format!("cannot start {path}: {error}"))?;
        let output = BufReader::new(child.stdout.take().ok_or("the program has no output")?);
        let (sender, lines) = channel();
        // Some programs print raw bytes in their messages.
        let text = |line: Vec<u8>| String::from_utf8_lossy(&line).trim().to_owned();
        thread::spawn(move || {
            output.split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(text(line)))
        });
        Ok(Self { child, lines, limits, following: false })
    }

    fn turn_ms(&self) -> u64 {
        self.limits.time_ms.unwrap_or(if self.limits.nodes.is_some() { 30_000.0 } else { 100.0 })
            as u64
    }

    fn tell(&mut self, lines: &str) -> Fallible<()> {
        Ok(self
            .child
            .stdin
            .as_mut()
            .ok_or("the program has no input")?
            .write_all(lines.as_bytes())?)
    }

    fn ask(&mut self, position: &Position, moves: &[Point]) -> Fallible<Answer> {
        let command = match moves.last().filter(|_| self.following) {
            Some(last) => format!("TURN {},{}", last.x, last.y),
            None => {
                let owner = |point| {
                    if position.board().get(point) == Some(position.turn()) { 1 } else { 2 }
                };
                let stones: String = moves
                    .iter()
                    .map(|&point| format!("{},{},{}\n", point.x, point.y, owner(point)))
                    .collect();
                format!("BOARD\n{stones}DONE")
            }
        };
        self.following = true;
        let started = Instant::now();
        self.tell(&format!("{command}\n"))?;
        let mut nodes = 0.0;
        let point = |line: &str| {
            nodes = nodes_in(line).unwrap_or(nodes);
            let (x, y) = line.split_once(',')?;
            Some(position.ruleset().size().point(x.parse().ok()?, y.parse().ok()?))
        };
        Ok(Answer { point: self.reply(point)?, time: started.elapsed(), nodes })
    }

    /// Some programs lose input that comes just after their own move, so they get a pause off
    /// the clock, and a second try.
    fn patiently<T>(&mut self, exchange: impl Fn(&mut Self) -> Fallible<T>) -> Fallible<T> {
        thread::sleep(Duration::from_millis(1));
        exchange(self).or_else(|error| {
            eprintln!("{error}; trying again");
            while self.lines.recv_timeout(Duration::from_millis(20)).is_ok() {}
            self.following = false;
            exchange(self)
        })
    }

    /// The next line that `read` understands. Banners and messages are skipped.
    fn reply<T>(&self, mut read: impl FnMut(&str) -> Option<T>) -> Fallible<T> {
        loop {
            let line = self.lines.recv_timeout(PATIENCE + Duration::from_millis(self.turn_ms()));
            let line = line.map_err(|error| format!("a program did not answer: {error}"))?;
            if line.starts_with("ERROR") {
                return Err(format!("a program said: {line}").into());
            }
            if let Some(reply) = read(&line) {
                return Ok(reply);
            }
        }
    }
}

impl Player for Program {
    fn new_game(&mut self, ruleset: Ruleset, _: u64) -> Fallible<()> {
        let (rule, turn) = (ruleset.rule().gomocup_number(), self.turn_ms());
        let nodes =
            self.limits.nodes.map(|nodes| format!("INFO max_node {nodes}\n")).unwrap_or_default();
        let settings = format!(
            "INFO rule {rule}\nINFO timeout_turn {turn}\nINFO timeout_match 100000000\nINFO time_left 100000000\n{nodes}"
        );
        self.following = false;
        self.patiently(|program| {
            program.tell(&format!("{settings}START {}\n{settings}", ruleset.size().width()))?;
            program.reply(|line| (line == "OK").then_some(()))
        })
    }

    fn choose(&mut self, position: &Position, moves: &[Point]) -> Fallible<Answer> {
        self.patiently(|program| program.ask(position, moves))
    }
}

/// The count in a message such as `nodes 1200` or `Node 937K`.
fn nodes_in(message: &str) -> Option<f64> {
    let count = message.split(' ').skip_while(|word| !matches!(*word, "nodes" | "Node")).nth(1)?;
    count.replace('K', "e3").replace('M', "e6").parse().ok()
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have gone already, and then there is nothing to end.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
