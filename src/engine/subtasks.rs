//! Spreads a task over engines that share nothing.
//!
//! A *subtask* is a piece of a task that any engine can run from a short text. The task names the
//! one that it needs, and those that it will probably need next. Its own engine works through
//! them, and the caller may hand some to other engines. It never waits for those: with nothing else
//! to do it runs such a subtask itself. Under a node limit a subtask has the same answer anywhere,
//! so help changes how soon a task ends, and not its result.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::task::{Advisor, Task};
use super::{Clock, Engine, Limits, SLICE};

/// A subtask of up to this many nodes may queue at a helper, which would else idle between two.
const SHORT_SUBTASK_NODES: u64 = 5 * SLICE;

pub(crate) trait Subtask: Serialize + DeserializeOwned + 'static {
    /// What every engine knows before it is told of a subtask.
    type Context;
    type Answer: Serialize + DeserializeOwned;

    async fn run(self, advisor: &Advisor, context: &Self::Context) -> Self::Answer;
}

#[derive(PartialEq)]
enum State {
    Open,
    Delegated,
    /// The answer and the nodes that it took, as text.
    Answered(String),
}

struct Entry {
    subtask: String,
    is_short: bool,
    state: State,
}

/// Starts the subtask that a text describes, with no more than so much time.
type Begin = Box<dyn Fn(&str, Option<f64>) -> Option<Task<String>>>;

struct Queue {
    begin: Begin,
    /// The subtask that is needed, then those that are expected.
    entries: Vec<Entry>,
    /// What the task's own engine is working on.
    running: Option<(String, Task<String>)>,
}

/// A task's subtasks. Its clones are the same list.
#[derive(Clone)]
pub struct Subtasks(Rc<RefCell<Queue>>);

fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("subtasks and answers are plain data")
}

impl Subtasks {
    pub(crate) fn new<E: Subtask>(clock: Clock, context: E::Context) -> Self {
        let context = Rc::new(context);
        let begin = Box::new(move |text: &str, time_left| {
            let (subtask, limits): (E, Limits) = serde_json::from_str(text).ok()?;
            let context = Rc::clone(&context);
            Some(Task::new(clock, limits.within(time_left), async move |advisor| {
                let answer = subtask.run(advisor, &context).await;
                to_text(&(answer, advisor.nodes_used()))
            }))
        });
        Self(Rc::new(RefCell::new(Queue { begin, entries: Vec::new(), running: None })))
    }

    /// The answer to the first of these subtasks, of which there must be one. The others are likely
    /// to be needed next.
    pub(crate) async fn first<E: Subtask>(
        &self,
        advisor: &Advisor,
        upcoming: impl Iterator<Item = (E, Limits)>,
    ) -> E::Answer {
        let entry = |(subtask, limits): (E, Limits)| {
            let nodes = limits.nodes.into_iter().chain(advisor.nodes_left()).min();
            let is_short = limits.expected_nodes() <= SHORT_SUBTASK_NODES;
            let subtask = to_text(&(subtask, Limits { nodes, ..limits }));
            Entry { subtask, is_short, state: State::Open }
        };
        self.0.borrow_mut().expect(upcoming.map(entry).collect());
        let (queue, deadline) = (Rc::clone(&self.0), advisor.deadline());
        let work = move |engine: &mut Engine| queue.borrow_mut().step(engine, deadline);
        let text = advisor.ask(work).await;
        let (answer, nodes) =
            serde_json::from_str(&text).expect("an answer is of its subtask's type");
        advisor.spend(nodes);
        answer
    }

    /// A subtask for a helper, if there is one that suits it. A busy helper gets only a short one.
    pub fn delegate(&self, is_idle: bool) -> Option<String> {
        let mut queue = self.0.borrow_mut();
        let index = queue.first_open().filter(|&index| is_idle || queue.entries[index].is_short)?;
        queue.entries[index].state = State::Delegated;
        Some(queue.entries[index].subtask.clone())
    }

    /// Takes what [`Self::begin`] gave for this subtask on another engine.
    pub fn receive(&self, subtask: &str, answer: String) {
        self.0.borrow_mut().receive(subtask, answer);
    }

    /// Starts a subtask that the same task delegated on another engine. `None` for other text.
    pub fn begin(&self, subtask: &str) -> Option<Task<String>> {
        (self.0.borrow().begin)(subtask, None)
    }
}

impl Queue {
    fn expect(&mut self, mut entries: Vec<Entry>) {
        for known in self.entries.drain(..) {
            if let Some(entry) = entries.iter_mut().find(|entry| entry.subtask == known.subtask) {
                entry.state = known.state;
            }
        }
        self.entries = entries;
    }

    fn awaits(&self, subtask: &str) -> bool {
        let is_unanswered = |entry: &Entry| !matches!(entry.state, State::Answered(_));
        self.entries.iter().any(|entry| entry.subtask == subtask && is_unanswered(entry))
    }

    fn receive(&mut self, subtask: &str, answer: String) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.subtask == subtask) {
            entry.state = State::Answered(answer);
        }
    }

    fn first_open(&self) -> Option<usize> {
        let running = self.running.as_ref().map(|(subtask, _)| subtask);
        let is_open = |entry: &Entry| entry.state == State::Open && Some(&entry.subtask) != running;
        self.entries.iter().position(is_open)
    }

    /// Works for one slice, and gives the needed answer once there is one.
    fn step(&mut self, engine: &mut Engine, deadline: Option<f64>) -> Option<String> {
        if self.needed_answer().is_none() {
            let kept = self.running.take().filter(|(subtask, _)| self.awaits(subtask));
            let time_left = deadline.map(|end| (end - engine.now()).max(0.0));
            let (subtask, mut task) = kept.unwrap_or_else(|| self.start_next(time_left));
            match task.step(engine) {
                Some(answer) => self.receive(&subtask, answer),
                None => self.running = Some((subtask, task)),
            }
        }
        self.needed_answer()
    }

    fn needed_answer(&self) -> Option<String> {
        match &self.entries[0].state {
            State::Answered(answer) => Some(answer.clone()),
            _ => None,
        }
    }

    /// The first subtask that no helper has, or else the needed one.
    fn start_next(&self, time_left: Option<f64>) -> (String, Task<String>) {
        let subtask = self.entries[self.first_open().unwrap_or(0)].subtask.clone();
        let task = (self.begin)(&subtask, time_left).expect("the task wrote this subtask");
        (subtask, task)
    }
}
