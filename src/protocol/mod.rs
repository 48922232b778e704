//! The Gomocup protocol, a line at a time. The caller owns standard input and output.

mod settings;
mod stones;

use settings::Settings;
use stones::Stones;

use crate::board::{Point, Stone};
use crate::engine::{Act, Engine, Level, Turn, network_name};
use crate::game::Game;
use crate::rules::{Choice, Opening, Rule, Ruleset};

const ILLEGAL_OPENING: &str = "the stones are no Swap2 opening";
const ABOUT: &str = concat!(r#"name="Wuziqi", version=""#, env!("CARGO_PKG_VERSION"), '"');

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Nothing,
    /// One line, or several joined by line feeds.
    Say(String),
    Exit,
}

/// Fetches a file of `weights/` by name.
pub type Networks = Box<dyn Fn(&str) -> Result<Vec<u8>, String>>;

/// The lines between `BOARD` or `SWAP2BOARD` and `DONE`.
struct Listing {
    swap2: bool,
    lines: Vec<String>,
}

pub struct Brain {
    engine: Engine,
    networks: Networks,
    /// The last network asked for, so that a missing one is reported once.
    tried_network: Option<&'static str>,
    messages: String,
    settings: Settings,
    seed: u64,
    stones: Option<Stones>,
    listing: Option<Listing>,
}

impl Brain {
    pub fn new(engine: Engine, networks: Networks, seed: u64) -> Self {
        let (tried_network, messages, settings) = Default::default();
        Self {
            engine,
            networks,
            tried_network,
            messages,
            settings,
            seed,
            stones: None,
            listing: None,
        }
    }

    pub fn hear(&mut self, line: &str) -> Reply {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let said = match word.to_ascii_uppercase().as_str() {
            "" => Ok(None),
            "END" => return Reply::Exit,
            word => self.obey(word, rest.trim(), line),
        };
        match said.unwrap_or_else(|problem| Some(format!("ERROR {problem}"))) {
            Some(text) => Reply::Say(std::mem::take(&mut self.messages) + &text),
            None => Reply::Nothing,
        }
    }

    fn obey(&mut self, word: &str, rest: &str, line: &str) -> Result<Option<String>, String> {
        // Any command ends a listing, so that one whose DONE was lost cannot swallow the game.
        let listing = self.listing.take();
        let reply = match (word, listing) {
            ("DONE", Some(Listing { swap2: true, lines })) => self.swap2(&lines)?,
            ("DONE", Some(Listing { lines, .. })) => {
                let stones = self.stones()?.listed(&lines)?;
                self.answer(stones)?
            }
            ("BOARD" | "SWAP2BOARD", _) => {
                self.listing = Some(Listing { swap2: word != "BOARD", lines: Vec::new() });
                return Ok(None);
            }
            ("INFO", listing) => {
                self.listing = listing;
                return self.inform(rest).map(|()| None);
            }
            ("START", _) => self.start(rest, rest)?,
            ("RECTSTART", _) => {
                let (width, height) = rest.split_once(',').ok_or("RECTSTART takes width,height")?;
                self.start(width, height)?
            }
            ("RESTART", _) => {
                let size = self.stones()?.size();
                self.start(&size.width().to_string(), &size.height().to_string())?
            }
            ("BEGIN", _) => self.answer(self.stones()?.clone())?,
            ("TURN", _) => self.answer(self.stones()?.with(rest, false)?)?,
            ("TAKEBACK", _) => {
                self.stones = Some(self.stones()?.without(rest)?);
                "OK".into()
            }
            ("ABOUT", _) => ABOUT.into(),
            (_, Some(mut listing)) => {
                listing.lines.push(line.into());
                self.listing = Some(listing);
                return Ok(None);
            }
            _ => format!("UNKNOWN command {}", word.chars().take(20).collect::<String>()),
        };
        Ok(Some(reply))
    }

    fn stones(&self) -> Result<&Stones, String> {
        self.stones.as_ref().ok_or_else(|| "there is no board before START".into())
    }

    fn ruleset(&self) -> Result<Ruleset, String> {
        let size = self.stones()?.size();
        Ruleset::new(size.width(), size.height(), 5, self.settings.rule)
            .map_err(|error| error.to_string())
    }

    fn start(&mut self, width: &str, height: &str) -> Result<String, String> {
        let side = |text: &str| {
            text.trim().parse().map_err(|_| format!("\"{text}\" is not a board size from 5 to 26"))
        };
        let ruleset = Ruleset::new(side(width)?, side(height)?, 5, Rule::Freestyle)
            .map_err(|error| error.to_string())?;
        self.stones = Some(Stones::new(ruleset.size()));
        self.seed += 1;
        self.engine.forget();
        self.warm_up();
        Ok("OK".into())
    }

    fn inform(&mut self, rest: &str) -> Result<(), String> {
        let before = self.settings;
        self.settings.set(rest)?;
        if self.settings.table_bytes != before.table_bytes {
            self.engine.limit_tables(self.settings.table_bytes);
        }
        if self.settings.rule != before.rule {
            self.warm_up();
        }
        Ok(())
    }

    /// Loads the network and builds the tables ahead of the first move, whose clock is running.
    fn warm_up(&mut self) {
        let Ok(ruleset) = self.ruleset() else { return };
        let wanted = self.engine.network_wanted(ruleset, Level::TOP);
        if let Some(name) = wanted.filter(|_| wanted != self.tried_network) {
            let load = |bytes: Vec<u8>| {
                self.engine.load_network(name, &bytes).map_err(|error| error.to_string())
            };
            if let Err(problem) = (self.networks)(name).and_then(load) {
                self.messages +=
                    &format!("MESSAGE {name}: {problem}; using the pattern evaluation\n");
            }
        }
        self.tried_network = network_name(ruleset);
        self.engine.warm_up(ruleset);
    }

    /// Moves in this position, which becomes the board only if there is a move.
    fn answer(&mut self, mut stones: Stones) -> Result<String, String> {
        let position = stones.position(self.ruleset()?);
        let options = self.settings.options(self.seed, position.board().empty_points().count());
        let report = self.engine.search(&position, options);
        // The protocol has no pass: with only fouls left, one of them must do.
        let point = report
            .best_point()
            .or(position.board().empty_points().next())
            .ok_or("the board is full")?;
        stones.add(point, true)?;
        self.stones = Some(stones);
        if let Some(best) = report.candidates.first() {
            self.messages += &format!(
                "MESSAGE depth {} score {} nodes {}\n",
                report.depth, best.score, report.nodes
            );
        }
        Ok(spell(&[point]))
    }

    fn swap2(&mut self, lines: &[String]) -> Result<String, String> {
        if !matches!(lines.len(), 0 | 3 | 5) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", lines.len()));
        }
        let ruleset = self.ruleset()?;
        let mut game = Game::with_opening(ruleset, Some(Opening::Swap2));
        for point in Stones::alternating(ruleset.size(), lines, Stone::Black)?.points() {
            if game.phase().is_choice() {
                game.choose(Choice::AddTwo).map_err(|_| ILLEGAL_OPENING)?;
            }
            game.play(point).map_err(|_| ILLEGAL_OPENING)?;
        }
        let us = game.seat();
        let mut options = self.settings.options(self.seed, ruleset.size().area());
        // A choice may be followed by stones.
        options.limits.time_ms = options.limits.time_ms.map(|ms| ms / 2.0);
        let mut points = Vec::new();
        while game.seat() == us {
            for act in Turn::new(&mut self.engine, &game, options).finish(&mut self.engine) {
                act.apply(&mut game).map_err(|_| ILLEGAL_OPENING)?;
                if let Act::Place(point) = act {
                    points.push(point);
                }
            }
        }
        self.stones = Some(Stones::of(game.position(), game.phase().stone_of(us)));
        Ok(if points.is_empty() { "SWAP".into() } else { spell(&points) })
    }
}

fn spell(points: &[Point]) -> String {
    points.iter().map(|point| format!("{},{}", point.x, point.y)).collect::<Vec<_>>().join(" ")
}
