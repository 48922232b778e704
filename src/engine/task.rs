//! Lets reasoning that asks the engine many questions in turn be written as plain `async` code, and
//! still run a slice at a time.

use std::cell::{Cell, Ref, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use serde::{Deserialize, Serialize};

use crate::board::Point;
use crate::engine::board::Board;
use crate::engine::subtasks::Subtasks;
use crate::engine::{
    Analysis, Candidate, Clock, Engine, Level, Limits, Options, Purpose, Question, SLICE, Solution,
    Steering, Verdict,
};
use crate::game::Game;
use crate::rules::Position;

/// Does one slice of a question's work, and tells whether it is answered.
type Work = Box<dyn FnMut(&mut Engine) -> bool>;

/// A proven win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// The most moves that the winner needs, the five included.
    pub moves: u8,
    /// Both sides' moves, from the side to move.
    pub line: Vec<Point>,
}

impl Win {
    pub(crate) fn of(solution: Solution) -> Option<Self> {
        let Solution { verdict, moves, line, .. } = solution;
        (verdict == Verdict::Win).then_some(Self { moves, line })
    }
}

/// The most that one question may take.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// Of what is left of the task's limits.
    share: f64,
    nodes: Option<u64>,
}

impl Effort {
    pub const fn share(share: f64) -> Self {
        Self { share, nodes: None }
    }

    /// A search uses all that it is given, so a question that must feel instant has a ceiling.
    pub const fn at_most(self, nodes: u64) -> Self {
        match self.nodes {
            Some(most) if most < nodes => self,
            _ => Self { nodes: Some(nodes), ..self },
        }
    }
}

/// A task's way to the engine, and what is left of its limits.
pub struct Advisor {
    clock: Clock,
    deadline: Option<f64>,
    nodes: Option<u64>,
    used: Cell<u64>,
    work: Cell<Option<Work>>,
}

impl Advisor {
    pub(crate) async fn board(&self, position: &Position) -> Board {
        let position = position.clone();
        self.ask(move |engine| Some(engine.board(&position))).await
    }

    pub(crate) async fn solve(
        &self,
        position: &Position,
        question: Question,
        effort: Effort,
    ) -> Solution {
        let (position, limits, mut job) = (position.clone(), self.limits(effort), None);
        let work = move |engine: &mut Engine| {
            let job = job.get_or_insert_with(|| engine.start_solve(&position, question, limits));
            job.step(engine, SLICE).then(|| job.solution())
        };
        let solution = self.ask(work).await;
        self.spend(solution.nodes);
        solution
    }

    /// Up to `lines` moves, best first.
    pub(crate) async fn search(
        &self,
        position: &Position,
        lines: usize,
        effort: Effort,
    ) -> Vec<Candidate> {
        let purpose = if lines > 1 { Purpose::Analyse(lines) } else { Purpose::Estimate };
        let options = Options { limits: self.limits(effort), purpose, ..Options::default() };
        let (position, mut job) = (position.clone(), None);
        let work = move |engine: &mut Engine| {
            let job = job.get_or_insert_with(|| engine.start_search(&position, options));
            job.step(engine, SLICE).then(|| job.report())
        };
        let report = self.ask(work).await;
        self.spend(report.nodes);
        report.candidates
    }

    /// The lines that the steering asks for, best first, by this level's evaluation.
    pub(crate) async fn analyse(
        &self,
        position: &Position,
        steering: Steering,
        level: Level,
        effort: Effort,
    ) -> Vec<Candidate> {
        let (position, limits, mut job) = (position.clone(), self.limits(effort), None);
        let work = move |engine: &mut Engine| {
            let start = || Analysis::new(engine, &position, steering.clone(), level, limits);
            let job = job.get_or_insert_with(start);
            job.step(engine, SLICE).then(|| job.report())
        };
        let report = self.ask(work).await;
        self.spend(report.nodes);
        report.candidates
    }

    /// The best of the moves that the game's opening rule allows.
    pub(crate) async fn advise(&self, game: &Game, effort: Effort) -> Option<Candidate> {
        let options = Options { limits: self.limits(effort), ..Options::default() };
        let (game, mut job) = (game.clone(), None);
        let work = move |engine: &mut Engine| {
            let job = job.get_or_insert_with(|| engine.search_game(&game, options));
            job.step(engine, SLICE).then(|| job.report())
        };
        let report = self.ask(work).await;
        self.spend(report.nodes);
        report.candidates.into_iter().next()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.nodes_left() == Some(0) || self.deadline.is_some_and(|end| (self.clock)() >= end)
    }

    pub(super) fn deadline(&self) -> Option<f64> {
        self.deadline
    }

    pub(super) fn nodes_used(&self) -> u64 {
        self.used.get()
    }

    pub(super) fn nodes_left(&self) -> Option<u64> {
        self.nodes.map(|nodes| nodes.saturating_sub(self.used.get()))
    }

    pub(crate) fn limits(&self, Effort { share, nodes }: Effort) -> Limits {
        let allowed = self.nodes_left().map(|left| (left as f64 * share) as u64);
        Limits {
            time_ms: self.deadline.map(|end| (end - (self.clock)()).max(0.0) * share),
            nodes: allowed.into_iter().chain(nodes).min(),
        }
    }

    pub(super) fn spend(&self, nodes: u64) {
        self.used.set(self.used.get() + nodes);
    }

    /// Leaves work for [`Task::step`], and waits for its answer.
    pub(super) async fn ask<T: 'static>(
        &self,
        mut work: impl FnMut(&mut Engine) -> Option<T> + 'static,
    ) -> T {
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
            nodes: limits.nodes,
            used: Cell::new(0),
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

/// A task that has a result at any time, and improves it until it is done.
pub struct Anytime<T> {
    task: Task<()>,
    so_far: Rc<RefCell<T>>,
    subtasks: Option<Subtasks>,
}

impl<T: 'static> Anytime<T> {
    /// The reasoning must not keep the result borrowed across an `await`.
    pub fn new(
        clock: Clock,
        limits: Limits,
        first: T,
        reason: impl AsyncFnOnce(&Advisor, &RefCell<T>) + 'static,
    ) -> Self {
        let so_far = Rc::new(RefCell::new(first));
        let shared = Rc::clone(&so_far);
        let task = Task::new(clock, limits, async move |advisor| reason(advisor, &shared).await);
        Self { task, so_far, subtasks: None }
    }

    /// As [`Self::new`], for reasoning that other engines can help with.
    pub(crate) fn with_subtasks(
        clock: Clock,
        limits: Limits,
        first: T,
        subtasks: Subtasks,
        reason: impl AsyncFnOnce(&Advisor, &Subtasks, &RefCell<T>) + 'static,
    ) -> Self {
        let own = subtasks.clone();
        let alone = Self::new(clock, limits, first, async move |advisor, so_far| {
            reason(advisor, &own, so_far).await;
        });
        Self { subtasks: Some(subtasks), ..alone }
    }
}

impl<T> Anytime<T> {
    /// Works for one slice, and tells whether it is done. After that it must not be called again.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        self.task.step(engine).is_some()
    }

    pub fn subtasks(&self) -> Option<&Subtasks> {
        self.subtasks.as_ref()
    }

    pub fn so_far(&self) -> Ref<'_, T> {
        self.so_far.borrow()
    }

    pub fn finish(mut self, engine: &mut Engine) -> T
    where
        T: Clone,
    {
        while !self.step(engine) {}
        self.so_far().clone()
    }
}
