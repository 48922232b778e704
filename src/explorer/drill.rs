//! Rehearsing a repertoire: the drill plays the other side from a library, and checks each answer.

use std::collections::{HashMap, HashSet, VecDeque};

use serde::Serialize;

use super::{KnownMove, LibraryIndex};
use crate::board::{Point, Stone};
use crate::game::Game;
use crate::record::save;
use crate::rules::PositionKey;

/// A library with its finished index.
#[derive(Clone, Copy)]
pub struct Repertoire<'a> {
    pub library: &'a Game,
    pub index: &'a LibraryIndex,
}

/// Every reply of the other side comes up until the lines after it have been played without a
/// miss. Where the library has several moves for the player, any of them is right.
pub struct Drill {
    side: Stone,
    /// The current line. Its root is the position that the drill starts from.
    /// How the start was reached, and the moves since.
    lead: Game,
    game: Game,
    /// That position's canonical key. The drill knows every position by its key.
    start: u64,
    /// The positions from which nothing is left to ask.
    learnt: HashSet<u64>,
    visits: HashMap<u64, u32>,
    /// Lines from the start to a position that was answered wrongly, in the order to repeat them.
    missed: VecDeque<Vec<Point>>,
    /// The positions of the first missed line, while that is being repeated.
    repeating: Option<HashSet<u64>>,
    has_erred: bool,
    /// The last answer, if it was wrong.
    wrong: Option<Point>,
    clean_lines: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DrillState {
    YourMove,
    /// The player is to try again, and is shown the library's moves.
    Wrong,
    LineLearnt,
    LineMissed,
    Finished,
    /// The library has no move of the player's after the starting position.
    Nothing,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct DrillView {
    pub state: DrillState,
    /// The line so far.
    pub save: String,
    pub wrong: Option<Point>,
    /// After a wrong answer, the right ones.
    pub expected: Vec<Point>,
    /// What the library says of the position, once that gives nothing away.
    pub comments: Vec<String>,
    pub is_repeat: bool,
    pub clean_lines: u32,
    /// What a later drill from the same position should begin with.
    pub missed: Vec<Vec<Point>>,
}

/// A game's moves with no opening rule to obey or, if they do not tell it, its position.
fn lead_of(at: &Game) -> Game {
    let mut lead = Game::new(at.ruleset());
    let is_told = !at.has_setup() && at.moves().all(|step| lead.push(step).is_ok());
    if is_told { lead } else { Game::from_position(at.position()) }
}

impl Drill {
    pub fn new(known: Repertoire, at: &Game, side: Stone, missed: Vec<Vec<Point>>) -> Self {
        let start = at.position();
        let mut drill = Self {
            side,
            lead: lead_of(at),
            game: Game::from_position(start),
            start: PositionKey::of(start).canonical(),
            learnt: HashSet::new(),
            visits: HashMap::new(),
            missed: missed.into(),
            repeating: None,
            has_erred: false,
            wrong: None,
            clean_lines: 0,
        };
        drill.next_line(known);
        drill
    }

    /// Starts the next line that has something to ask.
    pub fn next_line(&mut self, known: Repertoire) {
        self.start_line(known);
        while self.moves(known).is_empty() && !self.is_finished() {
            self.start_line(known);
        }
    }

    /// Another line comes between a miss and its repeat, if there is one.
    fn start_line(&mut self, known: Repertoire) {
        self.game.reset();
        let is_due = !self.has_erred || self.learnt.contains(&self.key());
        let repeated = self.missed.front().filter(|_| is_due);
        self.repeating = repeated.map(|line| self.positions_of(line));
        self.has_erred = false;
        self.wrong = None;
        self.reply(known);
    }

    /// The player's answer. An occupied or forbidden point is no answer.
    pub fn play(&mut self, known: Repertoire, point: Point) {
        let moves = self.moves(known);
        if moves.is_empty() || self.game.check(point).is_err() {
            return;
        }
        if moves.iter().any(|known| known.points.contains(&point)) {
            self.wrong = None;
            self.advance(point);
            self.reply(known);
            return;
        }
        if self.wrong.replace(point).is_none() {
            self.note_miss();
        }
    }

    pub fn view(&self, known: Repertoire) -> DrillView {
        let moves = self.moves(known);
        let state = self.state(moves.is_empty());
        let expected = moves.into_iter().filter(|_| self.wrong.is_some());
        let comments = match state {
            DrillState::YourMove => Vec::new(),
            _ => known.index.look_up(known.library, self.game.position()).comments,
        };
        let mut line = self.lead.clone();
        for step in self.game.moves() {
            // The two have one position and one rule, so the step is as legal there.
            let _ = line.push(step);
        }
        DrillView {
            state,
            save: save::save(&line),
            wrong: self.wrong,
            expected: expected.flat_map(|known| known.points).collect(),
            comments,
            is_repeat: self.repeating.is_some(),
            clean_lines: self.clean_lines,
            missed: self.missed.iter().cloned().collect(),
        }
    }

    fn state(&self, is_at_end: bool) -> DrillState {
        if !is_at_end {
            return if self.wrong.is_some() { DrillState::Wrong } else { DrillState::YourMove };
        }
        if self.has_erred {
            DrillState::LineMissed
        } else if !self.is_finished() {
            DrillState::LineLearnt
        } else if self.clean_lines == 0 {
            DrillState::Nothing
        } else {
            DrillState::Finished
        }
    }

    fn is_finished(&self) -> bool {
        self.missed.is_empty() && self.learnt.contains(&self.start)
    }

    /// Plays the other side's move if it is their turn, and closes the line if it ends there.
    fn reply(&mut self, known: Repertoire) {
        if self.game.turn() != self.side {
            let urgency = |point: &Point| {
                let after = self.key_after(*point);
                let is_repeat = self.repeating.as_ref().is_some_and(|line| line.contains(&after));
                (!is_repeat, self.learnt.contains(&after), self.visits.get(&after).copied())
            };
            let replies = self.moves(known).into_iter().map(|known| known.points[0]);
            if let Some(point) = replies.min_by_key(urgency) {
                self.advance(point);
            }
        }
        if self.moves(known).is_empty() {
            self.close_line(known);
        }
    }

    fn advance(&mut self, point: Point) {
        if self.game.play(point).is_ok() {
            *self.visits.entry(self.key()).or_default() += 1;
        }
    }

    fn note_miss(&mut self) {
        if self.repeating.is_some() && !self.has_erred {
            self.missed.pop_front();
        }
        self.has_erred = true;
        let line: Vec<_> = self.game.moves().filter_map(|step| step.point()).collect();
        // A line that leads through an earlier miss repeats that too.
        self.missed.retain(|earlier| !line.starts_with(earlier));
        self.missed.push_back(line);
    }

    /// Counts the line's end as learnt, and each position before it that has nothing left to ask.
    fn close_line(&mut self, known: Repertoire) {
        if !self.has_erred {
            let has_answered = self.game.moves().any(|step| step.stone() == Some(self.side));
            self.clean_lines += u32::from(has_answered);
            if self.repeating.is_some() {
                self.missed.pop_front();
            }
        }
        let end = self.game.depth();
        self.learnt.insert(self.key());
        while self.game.back() {
            let is_learnt =
                |known: &KnownMove| self.learnt.contains(&self.key_after(known.points[0]));
            if self.game.turn() != self.side && !self.moves(known).iter().all(is_learnt) {
                break;
            }
            self.learnt.insert(self.key());
        }
        self.game.seek(end);
    }

    /// What the library plays here. A move that only leads into it by another order may be bad.
    fn moves(&self, known: Repertoire) -> Vec<KnownMove> {
        let mut moves = known.index.look_up(known.library, self.game.position()).moves;
        moves.retain(|known| !known.transposes && self.game.check(known.points[0]).is_ok());
        moves
    }

    /// The positions along a line from the start, as far as it can be played.
    fn positions_of(&self, line: &[Point]) -> HashSet<u64> {
        let mut game = self.game.clone();
        let after = |&point| game.play(point).ok().map(|()| key_of(&game));
        line.iter().map_while(after).collect()
    }

    fn key(&self) -> u64 {
        key_of(&self.game)
    }

    fn key_after(&self, point: Point) -> u64 {
        PositionKey::of(self.game.position()).after(self.game.turn(), point).canonical()
    }
}

fn key_of(game: &Game) -> u64 {
    PositionKey::of(game.position()).canonical()
}
