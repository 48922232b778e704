use super::rule_named;
use super::scan::{Event, Scanner};
use crate::board::{Point, Stone};
use crate::game::{Choice, NodeId, Notes, Property, Step};
use crate::record::formats::draft::{Budget, Draft};
use crate::record::formats::{Format, Hints, ReadError, Warning, excerpt, parse_size, plain_line};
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
}

struct Reader<'a> {
    draft: Draft,
    hints: Hints,
    budget: &'a mut Budget,
    /// The node being read.
    node: Option<Node>,
    in_root: bool,
}

pub(in super::super) fn read(
    text: &str,
    hints: Hints,
    budget: &mut Budget,
) -> Result<Vec<Draft>, ReadError> {
    let mut scanner = Scanner::new(text);
    let mut drafts = Vec::new();
    while scanner.next_game() {
        let draft = budget.game(Format::Sgf)?;
        drafts.push(Reader { draft, hints, budget, node: None, in_root: true }.game(&mut scanner)?);
    }
    Ok(drafts)
}

impl Reader<'_> {
    fn game(mut self, scanner: &mut Scanner) -> Result<Draft, ReadError> {
        // Where each open variation forked. A list, so that nesting costs no stack.
        let mut forks = Vec::new();
        loop {
            let event = scanner.next_event();
            if let Some(Event::Value(value)) = event {
                self.value(&scanner.key, value)?;
                continue;
            }
            self.end_node()?;
            match event {
                Some(Event::Node) => self.node = Some(Node::default()),
                Some(Event::Open) => forks.push(self.draft.tip),
                Some(_) => match forks.pop() {
                    Some(fork) => self.draft.tip = fork,
                    None => return Ok(self.draft),
                },
                None => {
                    self.draft.report.warn(|| Warning::CutOff);
                    return Ok(self.draft);
                }
            }
        }
    }

    fn value(&mut self, key: &str, value: String) -> Result<(), ReadError> {
        self.budget.values(1)?;
        if self.in_root && self.header(key, &value)? {
            return Ok(());
        }
        if matches!(key, "B" | "W" | "QSLB" | "QSLW" | "WZC" | "WZF") {
            self.budget.node()?;
        }
        let node = self.node.get_or_insert_default();
        let colour = |letter| if letter == "B" { Stone::Black } else { Stone::White };
        match key {
            "" => {}
            "B" | "W" => node.moves.push(Written::Move(colour(key), value)),
            // Gomoku Quest's opening: three stones proposed, then one chosen.
            "QPR" => {
                let turns = [Stone::Black, Stone::White].into_iter().cycle();
                for (point, stone) in value.split([',', '，']).zip(turns) {
                    self.budget.node()?;
                    node.moves.push(Written::Move(stone, point.into()));
                }
            }
            "QSLB" | "QSLW" => node.moves.push(Written::Move(colour(&key[3..]), value)),
            "WZC" => node.moves.push(Written::Choice(value)),
            "WZF" => node.moves.push(Written::Offer(value)),
            "PL" => {
                let white = matches!(plain_line(&value).as_str(), "w" | "2" | "white");
                node.notes.turn = Some(if white { Stone::White } else { Stone::Black });
            }
            "AB" | "AW" | "AE" if value.trim().is_empty() => {}
            "AB" | "AW" | "AE" => {
                let stone = (key != "AE").then(|| colour(&key[1..]));
                let points = rectangle(&plain_line(&value)).unwrap_or_else(|| {
                    self.draft.report.warn(|| Warning::BadStone { text: excerpt(&value) });
                    Vec::new()
                });
                self.budget.values(points.len())?;
                node.notes.setup.extend(points.into_iter().map(|point| (point, stone)));
            }
            _ => node.notes.properties.push(Property { key: key.into(), value }),
        }
        Ok(())
    }

    /// Takes in a property of the root that describes the game. True if the writer makes it anew.
    fn header(&mut self, key: &str, value: &str) -> Result<bool, ReadError> {
        let draft = &mut self.draft;
        match key {
            // Real Gomoku files say GM[1], GM[4] or GM[5].
            "GM" | "FF" | "CA" => {}
            "SZ" if value.trim().is_empty() => {}
            "SZ" => draft.size = Some(parse_size(value)?),
            "WZK" => draft.k = Some(plain_line(value).parse().unwrap_or(0)),
            "WZO" => draft.opening = Opening::from_name(&plain_line(value)),
            "WZR" => draft.rule = Rule::from_name(&plain_line(value)),
            "RU" => {
                draft.rule = draft.rule.or(rule_named(value));
                return Ok(false);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Adds the node that was being read: a chain, if it has several moves, with its set-up on
    /// the first and its remarks on the last. The root keeps both, and has no move.
    fn end_node(&mut self) -> Result<(), ReadError> {
        let Some(Node { moves, mut notes }) = self.node.take() else { return Ok(()) };
        let before = self.draft.tip;
        let is_root = std::mem::take(&mut self.in_root);
        if !is_root && (moves.is_empty() || (moves.len() > 1 && notes.changes_position())) {
            self.budget.node()?;
            self.draft.append(Step::Nothing);
        }
        if is_root || self.draft.tip != before {
            let id = if is_root { NodeId::ROOT } else { self.draft.tip };
            self.draft.tree.set_notes(id, std::mem::take(&mut notes));
        }
        for written in moves {
            self.append(written);
        }
        if !notes.is_empty() {
            self.draft.tree.set_notes(self.draft.tip, notes);
        }
        Ok(())
    }

    fn append(&mut self, written: Written) {
        let draft = &mut self.draft;
        let size = draft.size.or(self.hints.size());
        let tt_passes = size.is_none_or(|(width, height)| width.max(height) <= 19);
        match written {
            Written::Choice(name) => {
                let word = plain_line(&name);
                match Choice::from_name(&word).or(word.parse().ok().map(Choice::Declare)) {
                    Some(choice) => draft.append(Step::Choose(choice)),
                    None => draft.append_unreadable(&name),
                }
            }
            Written::Offer(text) => match Point::from_letters(&plain_line(&text)) {
                Some(point) => draft.append(Step::Offer(point)),
                None => draft.append_unreadable(&text),
            },
            Written::Move(stone, text) => match plain_line(&text).as_str() {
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

/// One point, or all from one corner to another, as in `aa:cc`.
fn rectangle(value: &str) -> Option<Vec<Point>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (Point::from_letters(from)?, Point::from_letters(to)?);
    let (columns, rows) =
        (from.x.min(to.x)..=from.x.max(to.x), from.y.min(to.y)..=from.y.max(to.y));
    Some(rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y))).collect())
}
