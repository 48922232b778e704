//! RenjuNet's database: XML with lists of rules, players and tournaments, and games that name them.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::draft::{Draft, on_some_board};
use super::limits::{Census, LONGEST_GAME, named_points};
use super::names::{self, Rules};
use super::source::{Next, Source, fraction};
use super::{Format, Hints, ReadError, Warning, Ways, head, list, opening};
use crate::game::Notes;
use crate::rules::{Opening, Rule};

const SIDE: i32 = 15;
/// How many elements of the lists are read in one slice of work.
const ELEMENTS: usize = 2000;

pub(super) fn detect(text: &str) -> bool {
    text.starts_with('<') && ["<database", "<games", "<game "].iter().any(|tag| text.contains(tag))
}

pub(super) fn open(text: String, ways: Ways) -> Result<Box<dyn Source>, ReadError> {
    let mut census = Census::default();
    for element in text.split('<') {
        census.games += usize::from(element.starts_with("game "));
        census.nodes += element.strip_prefix("move>").map_or(0, |it| named_points(it.as_bytes()));
        census.check()?;
    }
    // A list that follows the games is read before them.
    let lists = text.rfind("</games>").unwrap_or(text.len());
    Ok(Box::new(Database { at: lists, lists: Some(lists), text, ways, ..Database::default() }))
}

#[derive(Default)]
struct Tournament {
    name: String,
    start: String,
    rule: String,
}

#[derive(Default)]
struct Database {
    text: String,
    at: usize,
    ways: Ways,
    /// Where the lists after the games start, while they are being read.
    lists: Option<usize>,
    rules: HashMap<String, (String, Rules)>,
    players: HashMap<String, String>,
    tournaments: HashMap<String, Tournament>,
}

/// An element's attributes. One that it lacks is empty.
struct Attributes(Vec<(String, String)>);

impl Attributes {
    fn of(element: &BytesStart) -> Self {
        let mut attributes = element.attributes();
        let all = attributes.with_checks(false).take(40).flatten().map(|attribute| {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            (attribute.key.0.into(), value.unwrap_or(attribute.value).trim().into())
        });
        Self(all.collect())
    }

    fn get(&self, key: &str) -> &str {
        self.0.iter().find(|(name, _)| name == key).map_or("", |(_, value)| value)
    }
}

impl Source for Database {
    fn advance(&mut self, _: &mut Census) -> Result<Next, ReadError> {
        let text = std::mem::take(&mut self.text);
        let mut reader = Reader::from_str(&text[self.at..]);
        let config = reader.config_mut();
        // Each slice starts in the middle of the document.
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        let next = self.next(&mut reader);
        self.at += reader.buffer_position() as usize;
        if matches!(next, Next::End | Next::Warning(_)) {
            self.at = text.len();
        }
        self.text = text;
        if self.at == self.text.len() && self.lists.take().is_some() {
            self.at = 0;
            return Ok(Next::Nothing);
        }
        Ok(next)
    }

    fn progress(&self) -> f64 {
        if self.lists.is_some() { 0.0 } else { fraction(self.at, self.text.len()) }
    }
}

impl Database {
    fn next(&mut self, reader: &mut Reader<&[u8]>) -> Next {
        let mut elements = 0;
        loop {
            let (element, has_body) = match reader.read_event() {
                Ok(Event::Start(element)) => (element, true),
                Ok(Event::Empty(element)) => (element, false),
                Ok(Event::Eof) => return Next::End,
                Ok(_) => continue,
                Err(_) => return Next::Warning(Warning::CutOff),
            };
            let attributes = Attributes::of(&element);
            if element.name().0 == "game" && self.lists.is_none() {
                let mut draft = self.draft(&attributes);
                if has_body {
                    read_body(&mut draft, reader, self.ways);
                }
                return Ok(draft).into();
            }
            self.list(element.name().0, &attributes);
            elements += 1;
            if elements == ELEMENTS {
                return Next::Working;
            }
        }
    }

    fn list(&mut self, kind: &str, attributes: &Attributes) {
        let text = |key| attributes.get(key).to_owned();
        match kind {
            "player" => {
                let name = format!("{} {}", attributes.get("name"), attributes.get("surname"));
                self.players.insert(text("id"), name);
            }
            "tournament" => {
                let (name, start, rule) = (text("name"), text("start"), text("rule"));
                self.tournaments.insert(text("id"), Tournament { name, start, rule });
            }
            "rule" => {
                let mut rules = names::rules(attributes.get("name"));
                rules.rule = match attributes.get("category") {
                    "1" => Some(Rule::Renju),
                    "2" => rules.rule.filter(|&it| it != Rule::Renju).or(Some(Rule::Standard)),
                    _ => rules.rule,
                };
                self.rules.insert(text("id"), (text("name"), rules));
            }
            _ => {}
        }
    }

    fn draft(&self, game: &Attributes) -> Draft {
        let mut draft = Draft::renju(Format::RenjuNet);
        for (key, colour) in [("PB", "black"), ("PW", "white")] {
            draft.set_info(key, self.players.get(game.get(colour)).map_or("", String::as_str));
        }
        let result = match game.get("bresult") {
            "1" | "1.0" => "B+",
            "0" | "0.0" => "W+",
            "0.5" | "0,5" => "0",
            _ => "",
        };
        draft.set_info("RE", result);
        draft.set_info("RO", game.get("round"));
        let tournament = self.tournaments.get(game.get("tournament"));
        if let Some(Tournament { name, start, .. }) = tournament {
            draft.set_info("EV", name);
            draft.set_info("DT", start);
        }
        let rule = self.rules.get(game.get("rule"));
        if let Some((name, rules)) = rule.or_else(|| self.rules.get(&tournament?.rule)) {
            draft.set_info("RU", name);
            draft.follow(*rules);
        }
        let swaps = opening::swaps(game.get("swap"));
        // Under Swap2, more than one mark does not say which way the opening went.
        if draft.story.opening != Some(Opening::Swap2) || swaps.len() == 1 {
            draft.story.swaps = swaps;
        }
        let offers = list::mentioned(head(game.get("alt"), 1000)).into_iter();
        let offers = offers.filter_map(|(column, row)| on_some_board(column, SIDE - row));
        draft.story.offers = offers.collect();
        draft
    }
}

/// A game's `<move>` and `<info>`.
fn read_body(draft: &mut Draft, reader: &mut Reader<&[u8]>, ways: Ways) {
    let mut text = String::new();
    let mut moves = String::new();
    loop {
        match reader.read_event() {
            Ok(Event::Start(_)) => text.clear(),
            Ok(Event::Text(part)) => text += &part.into_inner(),
            Ok(Event::CData(part)) => text += &part.into_inner(),
            Ok(Event::GeneralRef(name)) => {
                let reference = format!("&{};", name.into_inner());
                text += quick_xml::escape::unescape(&reference).as_deref().unwrap_or(&reference);
            }
            Ok(Event::End(element)) => match element.name().0 {
                "move" => moves.extend([&text, " "]),
                "info" => draft.set_info(Notes::COMMENT, &text),
                "game" => break,
                _ => {}
            },
            Ok(Event::Eof) | Err(_) => {
                draft.report.warn(|| Warning::CutOff);
                break;
            }
            Ok(_) => {}
        }
    }
    append_moves(draft, head(&moves, LONGEST_GAME), ways);
}

fn append_moves(draft: &mut Draft, moves: &str, ways: Ways) {
    let point = |name: &str| {
        let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
        let row: u8 = name[1..].parse().ok()?;
        Some((i32::from(letter - b'a'), SIDE - i32::from(row)))
    };
    // Nearly every game is spelled in the one way, which needs no reader of typed lists.
    if !moves.split_ascii_whitespace().all(|name| point(name).is_some()) {
        return list::append_moves(draft, moves, Hints { ways, ..Hints::default() });
    }
    for name in moves.split_ascii_whitespace() {
        let Some((x, y)) = point(name).filter(|_| !draft.overflows(name)) else { break };
        draft.append_stone(draft.turn(), x, y, || name.into());
    }
}
