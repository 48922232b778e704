use std::collections::BTreeMap;

use super::{ESCAPED_COLON, is_plain_name};
use crate::board::{Point, Stone};
use crate::game::{Decision, Game, NodeId, Notes, Property, Step, Tree};
use crate::record::formats::WriteError;
use crate::record::formats::moves_only;
use crate::record::formats::names::{self, letter};
use crate::rules::Outcome;

/// What RenLib's parser takes for the end of a node or a value, even if escaped, and a look-alike.
const UNSAFE_FOR_RENLIB: [(char, char); 2] = [(';', '；'), (']', '］')];

/// The main line alone, since RenLib's import skips all that lies in a variation. It stops at a node
/// that does not start with a move, and knows a pass only as `tt`.
pub(in super::super) fn write_for_renlib(game: &Game) -> Result<String, WriteError> {
    let (tree, mut turn) = (game.tree(), Stone::Black);
    moves_only::check_size(game)?;
    // Each move, with the nodes after it that hold none.
    let mut nodes = vec![(Step::Nothing, 0, Vec::<Property>::new())];
    for id in tree.main_line() {
        let (step, notes) = (tree.step(id), tree.notes(id));
        if !notes.setup.is_empty() {
            return Err(WriteError::Setup);
        }
        if let Some(stone) = step.stone() {
            nodes.extend((stone != turn).then(|| (Step::Pass(turn), 0, Vec::new())));
            nodes.push((step, tree.time(id), Vec::new()));
            turn = stone.other();
        }
        let last = nodes.len() - 1;
        nodes[last]
            .2
            .extend(opening_step(step).into_iter().chain(notes.properties.iter().cloned()));
    }
    let mut out = Writer { text: "(;".into(), key: String::new(), is_for_renlib: true };
    for (step, time, properties) in nodes {
        let Some(stone) = step.stone() else {
            out.root(game, &Notes { properties, ..Notes::default() });
            continue;
        };
        out.mark(";");
        out.value(letter(stone), &step.point().map_or("tt".into(), Point::letters));
        out.time(time);
        out.properties(properties.iter());
    }
    Ok(out.text + ")\n")
}

/// Whether [`write_for_renlib`] has to replace any of a text's characters.
pub(in super::super) fn is_unsafe_for_renlib(text: &str) -> bool {
    text.contains(UNSAFE_FOR_RENLIB.map(|(mark, _)| mark))
}

fn opening_step(step: Step) -> Option<Property> {
    match step {
        Step::Choose(choice) => Some(Property { key: "WZC".into(), value: choice.name() }),
        Step::Offer(point) => Some(Property { key: "WZF".into(), value: point.letters() }),
        _ => None,
    }
}

pub(in super::super) fn write(game: &Game) -> String {
    let tree = game.tree();
    let mut out = Writer { text: "(;".into(), key: String::new(), is_for_renlib: false };
    out.root(game, tree.notes(NodeId::ROOT));
    let is_variation = |id| tree.previous_sibling(id).or(tree.next_sibling(id)).is_some();
    for id in tree.preorder().skip(1) {
        out.mark(if is_variation(id) { "\n(;" } else { ";" });
        out.node(tree, id);
        if tree.first_child(id).is_some() {
            continue;
        }
        // A leaf closes each variation that it ends, up to the first that has another after it.
        for id in tree.ancestry(id).filter(|&id| is_variation(id)) {
            out.mark(")");
            if tree.next_sibling(id).is_some() {
                break;
            }
        }
    }
    out.text + ")\n"
}

struct Writer {
    text: String,
    /// The property of the value last written in this node.
    key: String,
    is_for_renlib: bool,
}

impl Writer {
    fn mark(&mut self, mark: &str) {
        self.text += mark;
        self.key.clear();
    }

    fn value(&mut self, key: &str, value: &str) {
        if key != self.key {
            self.text += key;
            key.clone_into(&mut self.key);
        }
        self.text.push('[');
        let label_start = value.find(':').filter(|_| key == "LB").unwrap_or(value.len());
        for (at, c) in value.char_indices() {
            let stand_in = UNSAFE_FOR_RENLIB.iter().find(|it| self.is_for_renlib && it.0 == c);
            match stand_in.map_or(c, |it| it.1) {
                ESCAPED_COLON => self.text += "\\:",
                ':' if at > label_start => self.text += "\\:",
                c @ (']' | '\\') => self.text.extend(['\\', c]),
                c => self.text.push(c),
            }
        }
        self.text.push(']');
    }

    fn time(&mut self, milliseconds: u32) {
        if milliseconds > 0 {
            self.value("WZT", &milliseconds.to_string());
        }
    }

    fn root(&mut self, game: &Game, root: &Notes) {
        let ruleset = game.ruleset();
        let (width, height) = (ruleset.size().width(), ruleset.size().height());
        self.text += "GM[4]FF[4]CA[UTF-8]";
        let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
        self.value("SZ", &size);
        if ruleset.k() != 5 {
            self.value("WZK", &ruleset.k().to_string());
        }
        let named = || root.values("RU").map(names::rules);
        match game.opening() {
            Some(opening) => self.value("WZO", opening.name()),
            None if named().any(|it| it.opening.is_some()) => self.value("WZO", "none"),
            None => {}
        }
        if root.get("RU").is_none() {
            self.value("RU", &ruleset.rule().title());
        } else if named().find_map(|it| it.rule) != Some(ruleset.rule()) {
            self.value("WZR", ruleset.rule().name());
        }
        let result = result(game, root.get("RE"));
        if let Some(result) = &result {
            self.value("RE", result);
        }
        self.properties(root.properties.iter().filter(|it| result.is_none() || it.key != "RE"));
        self.set_up(root);
    }

    fn node(&mut self, tree: &Tree, id: NodeId) {
        let (step, notes) = (tree.step(id), tree.notes(id));
        // SGF forbids a move beside set-up stones, and a move says for itself whose turn it was.
        if !step.is_move() {
            self.set_up(notes);
        } else if !notes.setup.is_empty() {
            self.set_up(notes);
            self.mark(";");
        }
        match step {
            Step::Play(stone, point) => self.value(letter(stone), &point.letters()),
            Step::Pass(stone) => self.value(letter(stone), ""),
            _ => self.properties(opening_step(step).iter()),
        }
        self.time(tree.time(id));
        self.properties(notes.properties.iter());
    }

    /// All the values of a key stand together, where its first one was.
    fn properties<'a>(&mut self, properties: impl Iterator<Item = &'a Property>) {
        let mut places = BTreeMap::new();
        let mut placed: Vec<_> = properties
            .map(|property| {
                let key = if is_plain_name(&property.key) { &property.key } else { "WZX" };
                let next = places.len();
                (*places.entry(key).or_insert(next), key, property)
            })
            .collect();
        placed.sort_by_key(|&(place, ..)| place);
        for (_, key, property) in placed {
            if key == property.key {
                self.value(key, &property.value);
            } else {
                self.value(key, &format!("{}:{}", property.key, property.value));
            }
        }
    }

    /// Each point once, as its last entry left it.
    fn set_up(&mut self, notes: &Notes) {
        let last: BTreeMap<_, _> =
            notes.setup.iter().map(|&(at, it)| ((at.y, at.x), (at, it))).collect();
        for (key, wanted) in [("AB", Some(Stone::Black)), ("AW", Some(Stone::White)), ("AE", None)]
        {
            for (point, _) in last.values().filter(|(_, stone)| *stone == wanted) {
                self.value(key, &point.letters());
            }
        }
        if let Some(turn) = notes.turn {
            self.value("PL", letter(turn));
        }
    }
}

/// `RE` as the game tells it, if the record states none or leaves out the reason.
fn result(game: &Game, stated: Option<&str>) -> Option<String> {
    let told = match game.main_line_decision() {
        Some(Decision::Resigned(loser)) => format!("{}+R", letter(loser.other())),
        Some(Decision::OutOfTime(loser)) => format!("{}+T", letter(loser.other())),
        Some(Decision::DrawAgreed) => "0".into(),
        None if stated.is_some() => return None,
        None => match game.main_line_end().1? {
            Outcome::Win { winner, .. } => format!("{}+", letter(winner)),
            Outcome::Draw => "0".into(),
        },
    };
    stated.is_none_or(|stated| told.starts_with(stated) && told != stated).then_some(told)
}
