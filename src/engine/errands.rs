//! Spreads a task over engines that share nothing.
//!
//! An *errand* is a piece of a task that any engine can run from a short text. The task names the
//! one that it needs, and those that it will probably need next. Its own engine works through
//! them, and the caller may lend some to other engines. It never waits for those: with nothing else
//! to do it runs a lent errand itself. Under a node limit an errand has the same answer anywhere,
//! so help changes how soon a task ends, and not its result.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::task::{Advisor, Task};
use super::{Clock, Engine, Limits, SLICE};

/// An errand of up to this many nodes may queue at a helper, which would else idle between two.
const SHORT_ERRAND_NODES: u64 = 5 * SLICE;

pub(crate) trait Errand: Serialize + DeserializeOwned + 'static {
    /// What every engine knows before it is told of an errand.
    type Context;
    type Answer: Serialize + DeserializeOwned;

    async fn run(self, advisor: &Advisor, context: &Self::Context) -> Self::Answer;
}

/// Another engine, which asks for work.
#[derive(Clone, Copy)]
pub struct Helper {
    pub number: usize,
    pub is_idle: bool,
}

/// Work that other engines can take pieces of.
pub trait Lending {
    /// An errand for a helper, if there is one that suits it.
    fn lend(&mut self, helper: Helper) -> Option<String>;
    /// Whether the answer to a lent errand is still of use.
    fn awaits(&self, errand: &str) -> bool;
    /// Takes what [`Self::begin`] gave for this errand on another engine.
    fn receive(&mut self, errand: &str, answer: String);
    /// Starts an errand that was lent by the same work on another engine. `None` for other text.
    fn begin(&self, errand: &str) -> Option<Task<String>>;
}

#[derive(PartialEq)]
enum State {
    Open,
    Lent,
    /// The answer and the nodes that it took, as text.
    Answered(String),
}

struct Entry {
    errand: String,
    is_short: bool,
    state: State,
}

/// Starts the errand that a text describes, with no more than so much time.
type Begin = Box<dyn Fn(&str, Option<f64>) -> Option<Task<String>>>;

struct Desk {
    begin: Begin,
    /// The errand that is needed, then those that are expected.
    entries: Vec<Entry>,
    /// What the task's own engine is working on.
    in_hand: Option<(String, Task<String>)>,
}

/// A task's errands. Its clones are the same list.
#[derive(Clone)]
pub struct Errands(Rc<RefCell<Desk>>);

pub(super) fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("errands and answers are plain data")
}

impl Errands {
    pub(crate) fn new<E: Errand>(clock: Clock, context: E::Context) -> Self {
        let context = Rc::new(context);
        let begin = Box::new(move |text: &str, time_left| {
            let (errand, limits): (E, Limits) = serde_json::from_str(text).ok()?;
            let context = Rc::clone(&context);
            Some(Task::new(clock, limits.within(time_left), async move |advisor| {
                let answer = errand.run(advisor, &context).await;
                to_text(&(answer, advisor.nodes_used()))
            }))
        });
        Self(Rc::new(RefCell::new(Desk { begin, entries: Vec::new(), in_hand: None })))
    }

    /// The answer to the first of these errands, of which there must be one. The others are likely
    /// to be needed next.
    pub(crate) async fn first<E: Errand>(
        &self,
        advisor: &Advisor,
        upcoming: impl Iterator<Item = (E, Limits)>,
    ) -> E::Answer {
        let entry = |(errand, limits): (E, Limits)| {
            let nodes = limits.nodes.into_iter().chain(advisor.nodes_left()).min();
            let is_short = limits.expected_nodes() <= SHORT_ERRAND_NODES;
            let errand = to_text(&(errand, Limits { nodes, ..limits }));
            Entry { errand, is_short, state: State::Open }
        };
        self.0.borrow_mut().expect(upcoming.map(entry).collect());
        let (desk, deadline) = (Rc::clone(&self.0), advisor.deadline());
        let work = move |engine: &mut Engine| desk.borrow_mut().step(engine, deadline);
        let text = advisor.ask(work).await;
        let (answer, nodes) =
            serde_json::from_str(&text).expect("an answer is of its errand's type");
        advisor.spend(nodes);
        answer
    }
}

impl Lending for Errands {
    fn lend(&mut self, Helper { is_idle, .. }: Helper) -> Option<String> {
        let mut desk = self.0.borrow_mut();
        let index = desk.first_open().filter(|&index| is_idle || desk.entries[index].is_short)?;
        desk.entries[index].state = State::Lent;
        Some(desk.entries[index].errand.clone())
    }

    fn awaits(&self, errand: &str) -> bool {
        self.0.borrow().awaits(errand)
    }

    fn receive(&mut self, errand: &str, answer: String) {
        self.0.borrow_mut().receive(errand, answer);
    }

    fn begin(&self, errand: &str) -> Option<Task<String>> {
        (self.0.borrow().begin)(errand, None)
    }
}

impl Desk {
    fn expect(&mut self, mut entries: Vec<Entry>) {
        for known in self.entries.drain(..) {
            if let Some(entry) = entries.iter_mut().find(|entry| entry.errand == known.errand) {
                entry.state = known.state;
            }
        }
        self.entries = entries;
    }

    fn awaits(&self, errand: &str) -> bool {
        let is_unanswered = |entry: &Entry| !matches!(entry.state, State::Answered(_));
        self.entries.iter().any(|entry| entry.errand == errand && is_unanswered(entry))
    }

    fn receive(&mut self, errand: &str, answer: String) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.errand == errand) {
            entry.state = State::Answered(answer);
        }
    }

    fn first_open(&self) -> Option<usize> {
        let in_hand = self.in_hand.as_ref().map(|(errand, _)| errand);
        let is_open = |entry: &Entry| entry.state == State::Open && Some(&entry.errand) != in_hand;
        self.entries.iter().position(is_open)
    }

    /// Works for one slice, and gives the needed answer once there is one.
    fn step(&mut self, engine: &mut Engine, deadline: Option<f64>) -> Option<String> {
        if self.needed_answer().is_none() {
            let kept = self.in_hand.take().filter(|(errand, _)| self.awaits(errand));
            let time_left = deadline.map(|end| (end - engine.now()).max(0.0));
            let (errand, mut task) = kept.unwrap_or_else(|| self.take_up(time_left));
            match task.step(engine) {
                Some(answer) => self.receive(&errand, answer),
                None => self.in_hand = Some((errand, task)),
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

    /// The first errand that no helper has, or else the needed one.
    fn take_up(&self, time_left: Option<f64>) -> (String, Task<String>) {
        let errand = self.entries[self.first_open().unwrap_or(0)].errand.clone();
        let task = (self.begin)(&errand, time_left).expect("the task wrote this errand");
        (errand, task)
    }
}
