//! What `INFO` has said, and the limits that follow for a move.

use crate::engine::{Limits, Options, USUAL_MAX_TABLE_BYTES};
use crate::rules::Rule;

/// The memory that the process needs besides its hash tables. Under wasm that includes Node.
const OTHER_BYTES: u64 = if cfg!(target_arch = "wasm32") { 80 << 20 } else { 16 << 20 };

pub struct Settings {
    /// Whether the manager has shown itself to be Yixin-Board.
    pub yixin: bool,
    pub shows_detail: bool,
    pub rule: Rule,
    /// Rule 2 is Renju to Yixin-Board, and to any other manager a continuous game. Which of them
    /// it is may show only later.
    has_rule_two: bool,
    pub table_bytes: usize,
    turn_ms: u64,
    has_match_limit: bool,
    left_ms: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u8>,
    /// Each key whose last value was refused, and why. `INFO` itself is never answered.
    faults: Vec<(String, String)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            yixin: false,
            shows_detail: false,
            rule: Rule::Freestyle,
            has_rule_two: false,
            table_bytes: USUAL_MAX_TABLE_BYTES,
            turn_ms: 5000,
            has_match_limit: true,
            left_ms: None,
            nodes: None,
            depth: None,
            faults: Vec::new(),
        }
    }
}

impl Settings {
    /// Takes `key value`. Unknown keys are ignored.
    pub fn hear(&mut self, info: &str) {
        let (key, value) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        let key = key.to_ascii_lowercase();
        self.faults.retain(|(refused, _)| *refused != key);
        if let Err(problem) = self.set(&key, value.trim()) {
            self.faults.push((key, problem));
        }
    }

    /// Fails with what `INFO` got wrong. A refused rule stays a fault until another is given, since
    /// any move would be one in the wrong game.
    pub fn take_fault(&mut self) -> Result<(), String> {
        let mut problems: Vec<_> =
            self.faults.iter().map(|(_, problem)| problem.as_str()).collect();
        if self.has_rule_two && !self.yixin {
            problems.push("rule 2 is a continuous game, which is not played; Renju is rule 4");
        }
        let problems = problems.join("; ");
        self.faults.retain(|(key, _)| key == "rule");
        if problems.is_empty() { Ok(()) } else { Err(problems) }
    }

    pub fn shows_lines(&self) -> bool {
        self.yixin || self.shows_detail
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        // An overdrawn clock is reported as a negative number.
        let number = value.parse::<i64>().map(|number| number.max(0) as u64);
        let number = number.map_err(|_| format!("{key} must be a whole number, not \"{value}\""));
        let limit = number.clone().map(|number| (number > 0).then_some(number));
        match key {
            "show_detail" => self.shows_detail = number? > 0,
            "timeout_turn" => self.turn_ms = number?,
            "timeout_match" => {
                self.left_ms = limit?;
                self.has_match_limit = self.left_ms.is_some();
            }
            "time_left" => self.left_ms = Some(number?),
            "max_node" => self.nodes = limit?,
            "max_depth" => self.depth = limit?.map(|depth| depth.min(255) as u8),
            "max_memory" => {
                // A table that grows is there twice for a moment.
                let spare = |bytes: u64| bytes.saturating_sub(OTHER_BYTES) / 2;
                let spare = limit?.map(|bytes| spare(bytes).try_into().unwrap_or(usize::MAX));
                self.table_bytes = spare.unwrap_or(USUAL_MAX_TABLE_BYTES);
            }
            "rule" => {
                let problem = format!("rule \"{value}\" is not 0, 1, 4, 5, 8 or 9");
                self.rule = value.parse().ok().and_then(rule_of).ok_or(problem)?;
                self.has_rule_two = value.parse() == Ok(2);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn options(&self, seed: u64, empty_points: usize) -> Options {
        let moves_to_go = (empty_points as u64 / 2).clamp(2, 12);
        let share = self.left_ms.filter(|_| self.has_match_limit).map(|left| left / moves_to_go);
        let allowed = share.map_or(self.turn_ms, |share| share.min(self.turn_ms)) as f64;
        // The reply needs time to get out, more so on a busy machine.
        let time_ms = allowed - (5.0 + allowed / 20.0).min(150.0);
        // A search by nodes is to be repeatable.
        let seed = if self.nodes.is_some() { 0 } else { seed };
        Options {
            limits: Limits { time_ms: Some(time_ms), nodes: self.nodes },
            max_depth: self.depth,
            seed,
            ..Options::default()
        }
    }
}

fn rule_of(number: u8) -> Option<Rule> {
    match number {
        // Yixin-Board's number for Renju, and Gomocup's for Renju and exactly five together.
        2 | 5 => Some(Rule::Renju),
        _ => Rule::from_gomocup_number(number),
    }
}
