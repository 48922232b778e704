//! One attempt at a puzzle: an action goes in, and events and a view come out. It holds no engine,
//! so it asks for judgements and hints by [`AttemptRequest`], and takes the answers as actions.

mod messages;

use std::mem::take;

pub use messages::*;
use messages::{AttemptMessage as Message, AttemptRequest as Request, AttemptState as State};

use super::TreeRuling;
use crate::advice::{Assignment, Goal, Hint, Judgement, Ruling, Topic, Trap};
use crate::board::Point;
use crate::game::{Game, PuzzleGoal, Step};
use crate::record::save::save;
use crate::rules::Outcome;

/// A few seconds' work on a phone, which only a move that is hard to settle takes.
const JUDGE_NODES: u32 = 1_500_000;
const MOST_JUDGE_NODES: u32 = 32 * JUDGE_NODES;
const LONGER: u32 = 4;

/// One of the solver's moves, and how things stood before it.
struct Turn {
    depth: usize,
    assignment: Assignment,
    point: Point,
    nodes: u32,
}

/// The advice for one position, which stays the same however often it is asked for.
struct Advice {
    moves: Vec<Step>,
    hint: Hint,
    /// Whether its move has been named, so that the attempt must stand by it.
    is_told: bool,
}

/// What the open request is for.
enum Waiting {
    Ruling {
        /// The judgement, if it needs no engine.
        known: Option<Judgement>,
        comment: String,
        /// The advice that named the move.
        followed: Option<Hint>,
        /// Whether that answer was on the board.
        was_shown: bool,
    },
    Hint,
    Answer,
}

pub struct Attempt {
    /// The author's record, at the puzzle's start.
    record: Game,
    /// Whether the record's branches judge the moves, and not the engine.
    follows_tree: bool,
    reviewed: Option<ReviewedMove>,
    game: Game,
    turns: Vec<Turn>,
    advice: Vec<Advice>,
    hint_stages: usize,
    waiting: Option<Waiting>,
    view: View,
    events: Vec<Event>,
}

impl Attempt {
    /// Sets the position at the record's cursor.
    pub fn new(record: &Game, terms: AttemptTerms) -> Self {
        let AttemptTerms { moves, strict, fork, standing, reviewed, .. } = terms;
        let goal = match terms.goal {
            PuzzleGoal::Win => Goal::Win,
            PuzzleGoal::Defend => Goal::Defend,
            PuzzleGoal::Improve | PuzzleGoal::Tree => Goal::Improve,
        };
        let within = moves.filter(|_| goal == Goal::Win);
        Self {
            record: record.clone(),
            follows_tree: terms.goal == PuzzleGoal::Tree,
            reviewed: reviewed.filter(|_| goal == Goal::Improve),
            game: record.line_only(),
            turns: Vec::new(),
            advice: Vec::new(),
            hint_stages: 0,
            waiting: None,
            view: View {
                state: State::Open,
                you: record.turn(),
                assignment: Assignment { goal, within, strict, fork },
                message: Message::Task,
                line: None,
                accepted: 0,
                standing,
                waiting: false,
            },
            events: Vec::new(),
        }
    }

    /// The game in which the solver plays.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// An answer to a request that is no longer open is refused, as is any action out of place.
    pub fn apply(&mut self, action: Action) -> Vec<Event> {
        if let Err(code) = self.act(action) {
            self.events.push(Event::Refused { code });
        }
        let is_pending = !self.is_open() && self.view.state != State::Solved;
        self.view.accepted = self.turns.len() - usize::from(is_pending);
        self.view.waiting = self.waiting.is_some();
        take(&mut self.events)
    }

    fn act(&mut self, action: Action) -> Result<(), &'static str> {
        let state = self.view.state;
        match (action, &self.waiting) {
            (Action::Restart, _) => self.keep_turns(0),
            (Action::Undo, _) if state == State::Answered => self.keep_turns(self.turns.len()),
            (Action::Undo, _) if !self.turns.is_empty() => self.keep_turns(self.turns.len() - 1),
            (Action::Suspend, _) if state == State::Solved => {}
            (Action::Suspend, _) => self.keep_turns(self.view.accepted),
            _ if state == State::Solved => return Err("game-over"),
            (Action::Play(point), _) if self.is_open() => self.play(point, JUDGE_NODES)?,
            (Action::Play(_), _) => return Err("not-your-turn"),
            (Action::Hint, None) if state == State::Open => self.seek_advice(Waiting::Hint),
            (Action::Answer, _) if state != State::Judging => {
                self.keep_turns(self.view.accepted);
                self.seek_advice(Waiting::Answer);
            }
            (Action::ThinkLonger, _) if state == State::Unknown => {
                let Turn { point, nodes, .. } = self.turns[self.view.accepted];
                self.keep_turns(self.view.accepted);
                self.play(point, (LONGER * nodes).min(MOST_JUDGE_NODES))?;
                // The stone was on the board already.
                self.events.retain(|event| !matches!(event, Event::Moved { .. }));
            }
            (Action::Judged(judgement), Some(Waiting::Ruling { known: None, .. })) => {
                self.rule(judgement);
            }
            (Action::Paused, Some(Waiting::Ruling { known: Some(judgement), .. })) => {
                self.rule(judgement.clone());
            }
            (Action::Advised(hint), Some(Waiting::Hint | Waiting::Answer)) => {
                self.remember(hint.unwrap_or(Hint::new(None, Vec::new())));
                self.give_advice();
            }
            (Action::Failed, Some(_)) => {
                self.keep_turns(self.view.accepted);
                self.view.message = Message::Failed;
            }
            _ => return Err("not-allowed"),
        }
        Ok(())
    }

    fn is_open(&self) -> bool {
        matches!(self.view.state, State::Open | State::Answered)
    }

    fn show(&mut self, state: State, message: Message) {
        self.view.state = state;
        self.view.message = message;
        self.view.line = None;
    }

    fn show_line(&mut self, points: Vec<Point>, trap: Option<Trap>) {
        let you = self.view.you;
        let first = if self.view.state == State::Answered { you } else { you.other() };
        self.view.line = Some(AttemptLine { points, first, trap });
    }

    fn note(&mut self, event: Event, standing: Standing) {
        self.view.standing = self.view.standing.max(standing);
        self.events.push(event);
    }

    /// Takes back all but so many of the solver's moves.
    fn keep_turns(&mut self, count: usize) {
        if let Some(turn) = self.turns.get(count) {
            self.game.seek(turn.depth);
            self.view.assignment = turn.assignment;
        }
        self.turns.truncate(count);
        self.waiting = None;
        self.hint_stages = 0;
        self.show(State::Open, Message::Task);
    }

    fn play(&mut self, point: Point, nodes: u32) -> Result<(), &'static str> {
        let (depth, assignment) = (self.game.depth(), self.view.assignment);
        let save = save(&self.game);
        let authors = self.record.after(&self.game);
        let told = self.advice_here().filter(|advice| advice.is_told).map(|advice| &advice.hint);
        let followed = told.filter(|hint| hint.line.first() == Some(&point)).cloned();
        if let Err(illegal) = self.game.play(point) {
            self.view.message = Message::Refused { code: illegal.code(), point };
            return Err(illegal.code());
        }
        let (comment, by_tree) = self.authors_view(authors.as_ref(), point);
        let known = by_tree.or_else(|| self.known_judgement(point, followed.as_ref()));
        let request = match known {
            Some(_) => Request::Pause,
            None => Request::Judge { save, point, assignment, nodes },
        };
        let was_shown = self.view.state == State::Answered;
        self.waiting = Some(Waiting::Ruling { known, comment, followed, was_shown });
        self.turns.push(Turn { depth, assignment, point, nodes });
        self.hint_stages = 0;
        self.show(State::Judging, Message::Judging);
        self.events.push(Event::Moved { point: Some(point), colour: self.view.you });
        self.events.push(Event::Asked { request });
        Ok(())
    }

    /// The author's comment on a move, and in a puzzle of the author's own, the judgement too.
    fn authors_view(&self, before: Option<&Game>, point: Point) -> (String, Option<Judgement>) {
        let Some(finding) = before.map(|record| record.judge_in_tree(point)) else {
            let wrong = self.follows_tree.then(|| Judgement::new(Ruling::Wrong, true, Vec::new()));
            return (String::new(), wrong);
        };
        if !self.follows_tree {
            return (finding.comment, None);
        }
        let ruling = match finding.ruling {
            TreeRuling::Solved => Ruling::Solved,
            TreeRuling::GoesOn => Ruling::GoesOn,
            TreeRuling::Wrong => Ruling::Wrong,
        };
        let comment = format!("{}\n{}", finding.comment, finding.reply_comment);
        (comment.trim_ascii().into(), Some(Judgement::new(ruling, true, finding.line)))
    }

    /// What is known of the move that has just been played, without asking the engine.
    fn known_judgement(&self, point: Point, followed: Option<&Hint>) -> Option<Judgement> {
        if let Some(Outcome::Win { .. }) = self.game.outcome() {
            return Some(Judgement::new(Ruling::Solved, true, Vec::new()));
        }
        // The line of a win is proven, and the defender keeps to the one that the solver has seen.
        if let Some(Hint { line, trap, .. }) = followed
            && self.view.assignment.goal == Goal::Win
            && line.len() > 2
        {
            let goes_on = Judgement::new(Ruling::GoesOn, true, line[1..].to_vec());
            let moves = Some((line.len() / 2) as u8);
            return Some(Judgement { moves, trap: later(*trap, 1), ..goes_on });
        }
        let reviewed = self.reviewed.as_ref().filter(|_| self.turns.is_empty())?;
        if reviewed.played == Some(point) {
            return Some(Judgement::new(Ruling::Inferior, false, reviewed.line.clone()));
        }
        reviewed.better.contains(&point).then(|| Judgement::new(Ruling::Solved, false, Vec::new()))
    }

    fn rule(&mut self, mut judgement: Judgement) {
        let Some(Waiting::Ruling { comment, followed, was_shown, .. }) = self.waiting.take() else {
            return;
        };
        // A move that was named is not turned down by a second estimate.
        if followed.is_some()
            && self.view.assignment.goal != Goal::Win
            && matches!(judgement.ruling, Ruling::Inferior | Ruling::Unknown)
        {
            judgement = Judgement::new(Ruling::Solved, false, Vec::new());
        }
        let state = match judgement.ruling {
            Ruling::Solved => State::Solved,
            Ruling::GoesOn => State::Open,
            Ruling::Unknown => State::Unknown,
            Ruling::Slower | Ruling::OtherIdea => State::Declined,
            Ruling::Loses | Ruling::Escapes | Ruling::Inferior | Ruling::Wrong => State::Wrong,
        };
        self.show(state, Message::Ruling { judgement: judgement.clone(), comment });
        match state {
            State::Solved => self.events.push(Event::Solved),
            State::Wrong => {
                self.show_line(judgement.line, judgement.trap);
                self.note(Event::Refuted, Standing::AfterTries);
            }
            State::Open => {
                self.reply(&judgement);
                if let Some(hint) = followed {
                    self.follow_on(hint, judgement.line.first(), was_shown);
                }
            }
            _ => {}
        }
    }

    /// Plays the other side's answer. An author's record may have a foul or a pass for one.
    fn reply(&mut self, judgement: &Judgement) {
        let (point, colour) = (judgement.line.first().copied(), self.view.you.other());
        let step = point.map_or(Step::Pass(colour), |point| Step::Play(colour, point));
        if self.game.push(step).is_ok() {
            self.events.push(Event::Moved { point, colour });
        }
        let within = judgement.moves;
        self.view.assignment = Assignment { within, fork: None, ..self.view.assignment };
    }

    /// Makes the rest of a line that is being followed the advice for the new position.
    fn follow_on(&mut self, Hint { line, trap, .. }: Hint, reply: Option<&Point>, is_shown: bool) {
        if line.len() <= 2 || line.get(1) != reply {
            return;
        }
        let topic = self.view.assignment.within.map(|moves| Topic::Win { moves });
        let rest = Hint { trap: later(trap, 2), ..Hint::new(topic, line[2..].to_vec()) };
        if is_shown {
            self.view.state = State::Answered;
            self.show_line(rest.line.clone(), rest.trap);
        }
        self.remember(rest).is_told = true;
    }

    fn advice_here(&self) -> Option<&Advice> {
        self.advice.iter().rfind(|advice| self.game.moves().eq(advice.moves.iter().copied()))
    }

    fn remember(&mut self, hint: Hint) -> &mut Advice {
        let moves: Vec<_> = self.game.moves().collect();
        self.advice.retain(|advice| advice.moves != moves);
        let place = self.advice.len();
        self.advice.push(Advice { moves, hint, is_told: false });
        &mut self.advice[place]
    }

    fn seek_advice(&mut self, purpose: Waiting) {
        self.waiting = Some(purpose);
        if self.follows_tree {
            let line = self.record.after(&self.game).map(|record| record.tree_answer());
            self.remember(Hint::new(None, line.unwrap_or_default()));
        }
        if self.advice_here().is_some() {
            return self.give_advice();
        }
        self.show(State::Open, Message::SeekingHint);
        let request = Request::Hint { save: save(&self.game), assignment: self.view.assignment };
        self.events.push(Event::Asked { request });
    }

    fn give_advice(&mut self) {
        let Some(hint) = self.advice_here().map(|advice| advice.hint.clone()) else { return };
        match self.waiting.take() {
            Some(Waiting::Hint) => self.give_hint(hint),
            _ => self.give_answer(hint),
        }
    }

    fn give_hint(&mut self, hint: Hint) {
        if self.hint_stages == 0 {
            self.note(Event::Hinted, Standing::WithHint);
        }
        if self.hint_stages < hint.stages() {
            self.hint_stages += 1;
            if self.hint_stages == hint.stages() && !hint.line.is_empty() {
                self.tell(hint.clone());
            }
        }
        self.show(State::Open, Message::Hint { hint, stages: self.hint_stages });
    }

    /// Goes back as far as it must, to a position from which the puzzle can be solved.
    fn give_answer(&mut self, hint: Hint) {
        if !hint.line.is_empty() {
            self.show(State::Answered, Message::Answer);
            self.show_line(hint.line.clone(), hint.trap);
            self.tell(hint);
        } else if let Some(earlier) = self.turns.len().checked_sub(1) {
            self.keep_turns(earlier);
            self.seek_advice(Waiting::Answer);
        } else {
            self.show(State::Open, Message::NoAnswer);
        }
    }

    fn tell(&mut self, hint: Hint) {
        self.remember(hint).is_told = true;
        self.note(Event::Told, Standing::AnswerShown);
    }
}

/// A line's trap, once so many of its stones have been played.
fn later(trap: Option<Trap>, stones: usize) -> Option<Trap> {
    trap.and_then(|trap| Some(Trap { after: trap.after.checked_sub(stones)?, ..trap }))
}
