//! What each command does.

use super::stones::{Stones, parse_point};
use super::thought::{Thought, Wish};
use super::{Brain, swap2};
use crate::engine::{Level, network_name};
use crate::rules::{Rule, Ruleset};

const ABOUT: &str = concat!(r#"name="Wuziqi", version=""#, env!("CARGO_PKG_VERSION"), '"');
/// Yixin-Board fits its settings to this.
const YIXIN_INFO: &str = "MESSAGE INFO MAX_THREAD_NUM 1";

/// A command's answer, if it has one at once, or what is wrong with it.
type Answer = Result<Option<String>, String>;

/// The lines between a command and its `DONE`.
pub struct Listing {
    kind: ListingKind,
    lines: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ListingKind {
    Board,
    /// A board, with no move asked for.
    SilentBoard,
    Swap2,
    Block,
    Unblock,
    /// Points for a command that does nothing here.
    Ignored,
}

impl Listing {
    fn takes(&self, line: &str) -> bool {
        self.kind != ListingKind::Ignored || line.starts_with(|first: char| first.is_ascii_digit())
    }
}

impl Brain {
    pub(super) fn obey(&mut self, command: &str, rest: &str, line: &str) -> Answer {
        self.settings.yixin |= command.starts_with("YX");
        match command {
            "" | "YXSTOP" => return Ok(None),
            "INFO" => {
                self.inform(rest);
                return Ok(None);
            }
            _ => {}
        }
        // Any other command ends a listing, so that one whose DONE was lost cannot swallow the game.
        match (command, self.listing.take()) {
            ("DONE", Some(listing)) => self.take_listing(&listing),
            ("BOARD", _) => self.open_listing(ListingKind::Board),
            ("SWAP2BOARD", _) => self.open_listing(ListingKind::Swap2),
            ("START", _) => match rest.split_once(char::is_whitespace) {
                // Yixin-Board gives the width and the height, but then each point's row first.
                Some((columns, rows)) => {
                    self.settings.yixin = true;
                    self.start(rows, columns)
                }
                None => self.start(rest, rest),
            },
            ("RECTSTART", _) => {
                let (width, height) = rest.split_once(',').ok_or("RECTSTART takes width,height")?;
                self.start(width, height)
            }
            ("RESTART", _) => {
                let size = self.stones()?.size();
                self.start(&size.width().to_string(), &size.height().to_string())
            }
            ("BEGIN", _) => self.ask_for_move(self.stones()?.clone(), Wish::Move),
            ("TURN", _) => self.ask_for_move(self.stones()?.with(rest, false)?, Wish::Move),
            ("TAKEBACK", _) => {
                self.stones = Some(self.stones()?.without(rest)?);
                Ok(Some("OK".into()))
            }
            ("ABOUT", _) => Ok(Some(ABOUT.into())),
            _ if command.starts_with("YX") => self.obey_yixin(command, rest),
            (_, Some(mut listing)) if listing.takes(line) => {
                listing.lines.push(line.into());
                self.listing = Some(listing);
                Ok(None)
            }
            _ => Ok(Some(unknown(command))),
        }
    }

    fn obey_yixin(&mut self, command: &str, rest: &str) -> Answer {
        match command {
            "YXBOARD" => self.open_listing(ListingKind::SilentBoard),
            "YXBLOCK" => self.open_listing(ListingKind::Block),
            "YXBLOCKUNDO" => self.open_listing(ListingKind::Unblock),
            "YXBLOCKRESET" => {
                self.blocked.clear();
                Ok(None)
            }
            "YXHASHCLEAR" => {
                self.engine.forget();
                Ok(None)
            }
            "YXBLOCKPATHRESET" => Ok(None),
            "YXNBEST" => {
                let lines = rest.parse().ok().filter(|&lines| lines > 0);
                let lines = lines.ok_or(format!("\"{rest}\" is not a number of lines"))?;
                self.ask_for_move(self.stones()?.clone(), Wish::Lines(lines))
            }
            "YXSEARCHDEFEND" => self.ask_for_move(self.stones()?.clone(), Wish::Lines(usize::MAX)),
            "YXSHOWFORBID" => {
                let fouls = self.stones()?.forbidden(self.ruleset()?);
                let digits = fouls.iter().map(|point| format!("{:02}{:02}", point.x, point.y));
                Ok(Some(format!("FORBID {}.", digits.collect::<String>())))
            }
            "YXSHOWINFO" => Ok(Some(YIXIN_INFO.into())),
            // There is no database. Yixin-Board asks about it after every move.
            _ if command.starts_with("YXQUERYDATABASE") => self.open_listing(ListingKind::Ignored),
            _ => {
                self.open_listing(ListingKind::Ignored)?;
                Ok(Some(unknown(command)))
            }
        }
    }

    fn open_listing(&mut self, kind: ListingKind) -> Answer {
        self.listing = Some(Listing { kind, lines: Vec::new() });
        Ok(None)
    }

    fn take_listing(&mut self, Listing { kind, lines }: &Listing) -> Answer {
        match kind {
            ListingKind::Board => {
                return self.ask_for_move(self.stones()?.listed(lines)?, Wish::Move);
            }
            ListingKind::Swap2 => return self.swap2(lines),
            ListingKind::SilentBoard => self.stones = Some(self.stones()?.listed(lines)?),
            ListingKind::Block | ListingKind::Unblock => {
                let size = self.stones()?.size();
                let points = lines.iter().map(|line| parse_point(size, line));
                let points = points.collect::<Result<Vec<_>, _>>()?;
                self.blocked.retain(|point| !points.contains(point));
                if *kind == ListingKind::Block {
                    self.blocked.extend(points);
                }
            }
            ListingKind::Ignored => {}
        }
        Ok(None)
    }

    fn stones(&self) -> Result<&Stones, String> {
        self.stones.as_ref().ok_or_else(|| "there is no board before START".into())
    }

    fn ruleset(&self) -> Result<Ruleset, String> {
        let size = self.stones()?.size();
        Ruleset::new(size.width(), size.height(), 5, self.settings.rule)
            .map_err(|error| error.to_string())
    }

    fn start(&mut self, width: &str, height: &str) -> Answer {
        let side = |text: &str| {
            text.trim().parse().map_err(|_| format!("\"{text}\" is not a board size from 5 to 26"))
        };
        let ruleset = Ruleset::new(side(width)?, side(height)?, 5, Rule::Freestyle)
            .map_err(|error| error.to_string())?;
        self.stones = Some(Stones::new(ruleset.size()));
        self.blocked.retain(|&point| ruleset.size().contains(point));
        self.seed += 1;
        self.engine.forget();
        self.warm_up();
        Ok(Some("OK".into()))
    }

    fn inform(&mut self, info: &str) {
        let (rule, table_bytes) = (self.settings.rule, self.settings.table_bytes);
        self.settings.hear(info);
        if self.settings.table_bytes != table_bytes {
            self.engine.limit_tables(self.settings.table_bytes);
        }
        if self.settings.rule != rule {
            self.warm_up();
        }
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
                self.notices +=
                    &format!("MESSAGE {name}: {problem}; using the pattern evaluation\n");
            }
        }
        self.tried_network = network_name(ruleset);
        self.engine.warm_up(ruleset);
    }

    /// Starts to look for a move in this position, which becomes the board only if there is one.
    fn ask_for_move(&mut self, stones: Stones, wish: Wish) -> Answer {
        self.settings.take_fault()?;
        let position = stones.position(self.ruleset()?);
        let options = self.settings.options(self.seed, position.board().empty_points().count());
        let engine = &mut self.engine;
        self.thought = Some(Thought::new(engine, stones, &position, wish, &self.blocked, options)?);
        Ok(None)
    }

    fn swap2(&mut self, lines: &[String]) -> Answer {
        self.settings.take_fault()?;
        let ruleset = self.ruleset()?;
        let options = self.settings.options(self.seed, ruleset.size().area());
        let (stones, answer) = swap2::answer(&mut self.engine, ruleset, lines, options)?;
        self.stones = Some(stones);
        Ok(Some(answer))
    }
}

fn unknown(command: &str) -> String {
    format!("UNKNOWN command {}", command.chars().take(20).collect::<String>())
}
