use super::rule_named;
use crate::board::Stone;
use crate::game::{Game, NodeId, Notes, Step};
use crate::rules::Outcome;

pub(in super::super) fn write(game: &Game) -> String {
    let tree = game.tree();
    let mut out = Writer { text: "(;".into(), key: String::new() };
    out.header(game);
    out.notes(tree.notes(NodeId::ROOT));
    let is_variation = |id| tree.previous_sibling(id).or(tree.next_sibling(id)).is_some();
    for id in tree.preorder().skip(1) {
        out.mark(if is_variation(id) { "\n(;" } else { ";" });
        match tree.step(id) {
            Step::Nothing => {}
            Step::Play(stone, point) => out.value(letter(stone), &point.letters()),
            Step::Pass(stone) => out.value(letter(stone), ""),
            Step::Choose(choice) => out.value("WZC", &choice.name()),
            Step::Offer(point) => out.value("WZF", &point.letters()),
        }
        out.notes(tree.notes(id));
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
        for c in value.chars() {
            if matches!(c, ']' | '\\') {
                self.text.push('\\');
            }
            self.text.push(c);
        }
        self.text.push(']');
    }

    fn header(&mut self, game: &Game) {
        let (ruleset, root) = (game.ruleset(), game.tree().notes(NodeId::ROOT));
        let (width, height) = (ruleset.size().width(), ruleset.size().height());
        self.text += "GM[4]FF[4]CA[UTF-8]";
        let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
        self.value("SZ", &size);
        if ruleset.k() != 5 {
            self.value("WZK", &ruleset.k().to_string());
        }
        if let Some(opening) = game.opening() {
            self.value("WZO", opening.name());
        }
        if root.get("RU").is_none() {
            self.value("RU", &ruleset.rule().title());
        } else if root.values("RU").find_map(rule_named) != Some(ruleset.rule()) {
            self.value("WZR", ruleset.rule().name());
        }
        if let (None, (_, Some(outcome))) = (root.get("RE"), game.main_line_end()) {
            match outcome {
                Outcome::Win { winner, .. } => self.value("RE", &format!("{}+", letter(winner))),
                Outcome::Draw => self.value("RE", "0"),
            }
        }
    }

    fn notes(&mut self, notes: &Notes) {
        for property in &notes.properties {
            self.value(&property.key, &property.value);
        }
        for &(point, stone) in &notes.setup {
            self.value(&format!("A{}", stone.map_or("E", letter)), &point.letters());
        }
        if let Some(turn) = notes.turn {
            self.value("PL", letter(turn));
        }
    }
}

const fn letter(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "B",
        Stone::White => "W",
    }
}
