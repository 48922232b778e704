use super::scan::{self, Event, Scanner};
use crate::board::{Point, Stone};
use crate::game::{Choice, NodeId, Notes, Property, Step};
use crate::record::formats::draft::{Draft, add_comment};
use crate::record::formats::limits::{Census, LONGEST_LINE};
use crate::record::formats::opening::{self, REFUSED, Story};
use crate::record::formats::source::{Next, SLICE, Source, fraction};
use crate::record::formats::{
    Format, Hints, ReadError, Warning, excerpt, head, names, parse_size, plain_line,
};
use crate::rules::{Opening, Rule};

/// A move of a node, as it was written. Some programs put a whole game in one node.
enum Written {
    Move(Stone, String),
    Choice(String),
    Offer(String),
}

#[derive(Default)]
struct Node {
    moves: Vec<Written>,
    notes: Notes,
    milliseconds: u32,
}

struct Collection {
    text: String,
    at: usize,
    hints: Hints,
    game: Option<Reader>,
}

/// Reads one game.
struct Reader {
    draft: Draft,
    /// The node being read.
    node: Option<Node>,
    in_root: bool,
    /// Where each open variation forked, with its number of moves. A list, so that nesting costs no
    /// stack.
    forks: Vec<(NodeId, usize)>,
    /// Whether `WZO` has spoken, so that nothing is to be made of other signs of an opening.
    opening_is_stated: bool,
    refusal: Option<ReadError>,
}

pub(in super::super) fn open(text: String, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    scan::count(&text)?;
    Ok(Box::new(Collection { text, at: 0, hints, game: None }))
}

impl Source for Collection {
    fn advance(&mut self, census: &mut Census) -> Result<Next, ReadError> {
        let rest = &self.text[self.at..];
        let Some(mut game) = self.game.take() else {
            let start = scan::find_start(rest);
            let stray = scan::find_move(&rest[..start.unwrap_or(rest.len())]);
            let mut after = rest[start.unwrap_or(rest.len())..].chars();
            self.game = after.next().map(|_| Reader::new(self.hints));
            self.at = self.text.len() - after.as_str().len();
            return Ok(match stray {
                Some(stray) => Next::Warning(Warning::unused(stray)),
                None if self.game.is_some() => Next::Nothing,
                None => Next::End,
            });
        };
        let mut scanner = Scanner::new(rest);
        let is_over = game.read_some(&mut scanner, census)?;
        self.at = self.text.len() - scanner.rest().len();
        if is_over {
            return Ok(game.finish().into());
        }
        self.game = Some(game);
        Ok(Next::Working)
    }

    fn progress(&self) -> f64 {
        fraction(self.at, self.text.len())
    }
}

impl Reader {
    fn new(hints: Hints) -> Self {
        Self {
            draft: Draft::new(Format::Sgf, hints),
            node: None,
            in_root: true,
            forks: Vec::new(),
            opening_is_stated: false,
            refusal: None,
        }
    }

    /// Reads a slice of the nodes. Returns whether the game is over.
    fn read_some(&mut self, scanner: &mut Scanner, census: &mut Census) -> Result<bool, ReadError> {
        for _ in 0..SLICE {
            let mut event = scanner.next_event();
            while let Some(Event::Value(value)) = event {
                census.values += self.value(&scanner.key, value);
                census.check()?;
                event = scanner.next_event();
            }
            self.end_node();
            let draft = &mut self.draft;
            match event {
                Some(Event::Node) => self.node = Some(Node::default()),
                Some(Event::Open) => self.forks.push((draft.tip, draft.moves)),
                Some(_) => match self.forks.pop() {
                    Some(fork) => (draft.tip, draft.moves) = fork,
                    None => return Ok(true),
                },
                None => {
                    draft.report.warn(|| Warning::CutOff);
                    return Ok(true);
                }
            }
            // The count before reading knows neither full-width marks nor bare brackets.
            let nodes = (draft.tree.allocated() - 1).max(self.forks.len());
            Census { nodes, ..*census }.check()?;
        }
        Ok(false)
    }

    fn finish(mut self) -> Result<Draft, ReadError> {
        let root = self.draft.tree.notes(NodeId::ROOT);
        let point = |value| Point::from_letters(&plain_line(value));
        self.draft.story = match self.opening_is_stated {
            true => Story::default(),
            false => Story {
                offers: root.values(REFUSED).filter_map(point).collect(),
                swaps: root.get("SW").map(opening::swaps).unwrap_or_default(),
                ..self.draft.story
            },
        };
        self.refusal.map_or(Ok(self.draft), Err)
    }

    /// Returns how many values it keeps: a few bytes can ask for hundreds of set-up stones.
    fn value(&mut self, key: &str, value: String) -> usize {
        self.node.get_or_insert_default();
        if self.in_root && self.header(key, &value) {
            return 0;
        }
        let node = self.node.get_or_insert_default();
        let colour = |letter| if letter == "B" { Stone::Black } else { Stone::White };
        let written = match key {
            "" => return 0,
            "B" | "W" => Written::Move(colour(key), value),
            "QSLB" | "QSLW" => Written::Move(colour(&key[3..]), value),
            "WZC" => Written::Choice(value),
            "WZF" => Written::Offer(value),
            // Gomoku Quest's opening: three stones proposed, then one chosen.
            "QPR" => {
                let turns = [Stone::Black, Stone::White].into_iter().cycle();
                for (point, stone) in value.split([',', '，']).zip(turns) {
                    node.add_move(Written::Move(stone, point.into()));
                }
                return 0;
            }
            "WZT" => {
                node.milliseconds = value.trim().parse().unwrap_or(0);
                return 0;
            }
            "AB" | "AW" | "AE" if value.trim().is_empty() => return 0,
            "AB" | "AW" | "AE" => {
                let stone = (key != "AE").then(|| colour(&key[1..]));
                let points = rectangle(&plain_line(head(&value, 100))).unwrap_or_else(|| {
                    self.draft.report.warn(|| Warning::BadStone { text: excerpt(&value) });
                    Vec::new()
                });
                node.notes.setup.extend(points.iter().map(|&point| (point, stone)));
                return points.len();
            }
            _ => {
                keep(&mut node.notes, key, value);
                return 1;
            }
        };
        node.add_move(written);
        0
    }

    /// Takes in a property of the root that describes the game. True if the writer makes it anew.
    fn header(&mut self, key: &str, value: &str) -> bool {
        let draft = &mut self.draft;
        let word = || plain_line(head(value, 100));
        match key {
            // Real Gomoku files say GM[1], GM[4] or GM[5].
            "GM" | "FF" | "CA" => {}
            "SZ" if value.trim().is_empty() => {}
            "SZ" => match parse_size(value) {
                Ok(size) => draft.size = Some(size),
                Err(error) => self.refusal = Some(error),
            },
            "WZK" => draft.k = Some(word().parse().unwrap_or(0)),
            "WZO" => {
                draft.opening = Opening::from_name(&word());
                self.opening_is_stated = true;
            }
            "WZR" => draft.rule = Rule::from_name(&word()),
            "RU" => {
                draft.follow(names::rules(value));
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Adds the node that was being read: a chain, if it has several moves, with its set-up on
    /// the first and its remarks on the last. The root keeps both, and has no move.
    fn end_node(&mut self) {
        let Some(Node { mut moves, mut notes, milliseconds }) = self.node.take() else { return };
        let ending = moves.pop_if(|last| last.ending().is_some()).and_then(|last| last.ending());
        let is_bare_ending = ending.is_some() && notes.is_empty();
        let before = self.draft.tip;
        let is_root = std::mem::take(&mut self.in_root);
        let needs_node = match moves.len() {
            0 => !is_bare_ending,
            1 => false,
            _ => notes.changes_position(),
        };
        if needs_node && !is_root {
            self.draft.append(Step::Nothing);
        }
        if is_root || self.draft.tip != before {
            let id = if is_root { NodeId::ROOT } else { self.draft.tip };
            self.draft.tree.set_notes(id, std::mem::take(&mut notes));
        }
        if moves.len() > LONGEST_LINE {
            self.draft.report.warn(|| Warning::CutOff);
        }
        for written in moves {
            self.append(written);
        }
        if !notes.is_empty() {
            self.draft.tree.set_notes(self.draft.tip, notes);
        }
        if milliseconds > 0 {
            self.draft.tree.set_time(self.draft.tip, milliseconds);
        }
        if let Some(result) = ending {
            self.end_with(&result);
        }
    }

    /// An `RE` of the record's own stands, but may gain the reason.
    fn end_with(&mut self, result: &str) {
        let draft = &mut self.draft;
        let is_main_line = self.forks.is_empty()
            || draft
                .tree
                .ancestry(draft.tip)
                .take(LONGEST_LINE)
                .all(|id| draft.tree.previous_sibling(id).is_none());
        if is_main_line && result.starts_with(draft.info("RE").unwrap_or_default()) {
            draft.set_info("RE", result);
        }
    }

    fn append(&mut self, written: Written) {
        let draft = &mut self.draft;
        let tt_passes = draft.known_size().is_none_or(|(width, height)| width.max(height) <= 19);
        match written {
            Written::Choice(name) => {
                let word = plain_line(head(&name, 100));
                match Choice::from_word(&word) {
                    Some(choice) => draft.append(Step::Choose(choice)),
                    None => draft.append_unreadable(&name),
                }
            }
            Written::Offer(text) => match Point::from_letters(&plain_line(head(&text, 100))) {
                Some(point) => draft.append(Step::Offer(point)),
                None => draft.append_unreadable(&text),
            },
            Written::Move(stone, text) => match plain_line(head(&text, 100)).as_str() {
                "" | "pass" => draft.append(Step::Pass(stone)),
                "tt" if tt_passes => draft.append(Step::Pass(stone)),
                letters => match Point::from_letters(letters) {
                    Some(Point { x, y }) => draft.append_stone(stone, x.into(), y.into(), || text),
                    None => draft.append_unreadable(&text),
                },
            },
        }
    }
}

impl Node {
    /// One more than any line holds is kept, to show that there were too many.
    fn add_move(&mut self, written: Written) {
        if self.moves.len() <= LONGEST_LINE {
            self.moves.push(written);
        }
    }
}

impl Written {
    /// `RE` for Little Golem's last move, `W[resign]`.
    fn ending(&self) -> Option<String> {
        match self {
            Self::Move(stone, text) if text.len() > 2 => names::result(text, Some(*stone)),
            _ => None,
        }
    }
}

/// Keeps a property that is neither a move nor a set-up stone.
fn keep(notes: &mut Notes, key: &str, value: String) {
    match (key, value.split_once(':')) {
        ("PL", _) => {
            let white = matches!(plain_line(head(&value, 100)).as_str(), "w" | "2" | "white");
            notes.turn = Some(if white { Stone::White } else { Stone::Black });
        }
        ("WZX", Some((key, value))) if !super::is_plain_name(key) => notes.add(key, value),
        (Notes::COMMENT, _) if notes.properties.last().is_some_and(|last| last.key == key) => {
            add_comment(notes, &value);
        }
        _ => notes.properties.push(Property { key: key.into(), value }),
    }
}

/// One point, or all from one corner to another, as in `aa:cc`.
fn rectangle(value: &str) -> Option<Vec<Point>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (Point::from_letters(from)?, Point::from_letters(to)?);
    let (columns, rows) =
        (from.x.min(to.x)..=from.x.max(to.x), from.y.min(to.y)..=from.y.max(to.y));
    Some(rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y))).collect())
}
