//! Lets the coach's reasoning, which asks the engine many questions in turn, be written as plain
//! `async` code and still run a slice at a time.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::board::Point;
use crate::engine::board::Board;
use crate::engine::{
    Choice, Clock, Engine, Limits, Options, Purpose, Question, SLICE, Solution, Verdict,
};
use crate::rules::Position;

/// Does one slice of a question's work, and tells whether it is answered.
type Work = Box<dyn FnMut(&mut Engine) -> bool>;

/// A proven win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// The most moves that the winner needs, the five included.
    pub moves: u8,
    /// Both sides' moves, from the side to move.
    pub line: Vec<Point>,
}

impl Win {
    pub(super) fn of(solution: Solution) -> Option<Self> {
        let Solution { verdict, moves, line, .. } = solution;
        (verdict == Verdict::Win).then_some(Self { moves, line })
    }
}

/// The most that one question may take.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// Of what is left of the task's limits.
    share: f64,
    nodes: Option<u64>,
}

impl Effort {
    pub const fn share(share: f64) -> Self {
        Self { share, nodes: None }
    }

    /// A search uses all that it is given, so a question that must feel instant has a ceiling.
    pub fn at_most(self, nodes: u64) -> Self {
        Self { nodes: Some(self.nodes.map_or(nodes, |most| most.min(nodes))), ..self }
    }
}

/// A task's way to the engine, and what is left of its limits.
pub struct Advisor {
    clock: Clock,
    deadline: Option<f64>,
    nodes: Cell<Option<u64>>,
    work: Cell<Option<Work>>,
}

impl Advisor {
    pub(super) async fn board(&self, position: &Position) -> Board {
        let position = position.clone();
        self.ask(move |engine| Some(engine.board(&position))).await
    }

    pub(super) async fn solve(
        &self,
        position: &Position,
        question: Question,
        effort: Effort,
    ) -> Solution {
        let (position, limits, mut job) = (position.clone(), self.limits(effort), None);
        let work = move |engine: &mut Engine| {
            let job = job.get_or_insert_with(|| engine.start_solve(&position, question, limits));
            job.step(engine, SLICE).then(|| job.solution().clone())
        };
        let solution = self.ask(work).await;
        self.spend(solution.nodes);
        solution
    }

    /// Up to `lines` moves, best first.
    pub(super) async fn search(
        &self,
        position: &Position,
        lines: usize,
        effort: Effort,
    ) -> Vec<Choice> {
        let purpose = if lines > 1 { Purpose::Analyse(lines) } else { Purpose::Estimate };
        let options = Options { limits: self.limits(effort), purpose, ..Options::default() };
        let (position, mut job) = (position.clone(), None);
        let work = move |engine: &mut Engine| {
            let job = job.get_or_insert_with(|| engine.start_search(&position, options));
            job.step(engine, SLICE).then(|| job.report())
        };
        let report = self.ask(work).await;
        self.spend(report.nodes);
        report.choices
    }

    pub(super) fn is_spent(&self) -> bool {
        self.nodes.get() == Some(0) || self.deadline.is_some_and(|end| (self.clock)() >= end)
    }

    fn limits(&self, Effort { share, nodes }: Effort) -> Limits {
        let allowed = self.nodes.get().map(|left| (left as f64 * share) as u64);
        Limits {
            time_ms: self.deadline.map(|end| (end - (self.clock)()).max(0.0) * share),
            nodes: allowed.into_iter().chain(nodes).min(),
        }
    }

    fn spend(&self, nodes: u64) {
        self.nodes.set(self.nodes.get().map(|left| left.saturating_sub(nodes)));
    }

    /// Leaves work for [`Task::step`], and waits for its answer.
    async fn ask<T: 'static>(&self, mut work: impl FnMut(&mut Engine) -> Option<T> + 'static) -> T {
        let answer = Rc::new(Cell::new(None));
        let slot = Rc::clone(&answer);
        self.work.set(Some(Box::new(move |engine| {
            work(engine).map(|found| slot.set(Some(found))).is_some()
        })));
        poll_fn(|_| answer.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

/// Reasoning in progress. It has the engine's tables to itself until it is done.
pub struct Task<T> {
    advisor: Rc<Advisor>,
    reasoning: Pin<Box<dyn Future<Output = T>>>,
}

impl<T> Task<T> {
    /// `limits` are for the whole task, and must hold a time or a number of nodes.
    pub fn new(
        clock: Clock,
        limits: Limits,
        reason: impl AsyncFnOnce(&Advisor) -> T + 'static,
    ) -> Self {
        let advisor = Rc::new(Advisor {
            clock,
            deadline: limits.time_ms.map(|ms| clock() + ms),
            nodes: Cell::new(limits.nodes),
            work: Cell::new(None),
        });
        let shared = Rc::clone(&advisor);
        Self { advisor, reasoning: Box::pin(async move { reason(&shared).await }) }
    }

    /// Works for one slice. Once it has given the result, it must not be called again.
    pub fn step(&mut self, engine: &mut Engine) -> Option<T> {
        if let Some(mut work) = self.advisor.work.take()
            && !work(engine)
        {
            self.advisor.work.set(Some(work));
            return None;
        }
        match self.reasoning.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self, engine: &mut Engine) -> T {
        loop {
            if let Some(result) = self.step(engine) {
                return result;
            }
        }
    }
}
