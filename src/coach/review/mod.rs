//! Reviews a game: a quick look at every position, then a close one at the likeliest turning points.

mod moment;
mod timeline;

use std::cell::RefCell;
use std::rc::Rc;

pub use moment::{Cause, Kind, Moment};
use timeline::Timeline;

use crate::board::Stone;
use crate::engine::task::{Advisor, Task};
use crate::engine::{Clock, Engine, Limits};
use crate::game::Game;

const MOMENTS: usize = 3;
/// The share of the limits that goes to the quick look.
const SCAN_SHARE: f64 = 0.5;
const MS_A_MOVE: f64 = 120.0;
const MS_A_GAME: (f64, f64) = (2500.0, 8000.0);

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// For each position, from the one before the first move, its depth on the game's line.
    pub steps: Vec<usize>,
    /// Black's winning chance in each position that has been looked at, a draw counting half.
    pub chances: Vec<f64>,
    /// The most instructive first.
    pub moments: Vec<Moment>,
    /// From 0 to 1.
    pub progress: f64,
}

/// A review in progress.
pub struct Reviewing {
    task: Task<()>,
    so_far: Rc<RefCell<Review>>,
}

impl Reviewing {
    /// Works for one slice. Once it has told that the review is over, it must not be called again.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        self.task.step(engine).is_some()
    }

    pub fn so_far(&self) -> Review {
        self.so_far.borrow().clone()
    }

    pub fn finish(self, engine: &mut Engine) -> Review {
        self.task.finish(engine);
        self.so_far.take()
    }
}

/// Starts to review the moves that lead to the game's cursor. Given a `learner`, the other side's
/// moves count only where one decided the game. Empty limits allow time by the game's length.
pub fn review(game: &Game, learner: Option<Stone>, clock: Clock, mut limits: Limits) -> Reviewing {
    if limits.nodes.is_none() {
        let usual = (f64::from(game.move_count()) * MS_A_MOVE).max(MS_A_GAME.0).min(MS_A_GAME.1);
        limits.time_ms = limits.time_ms.or(Some(usual));
    }
    let timeline = Timeline::of(game);
    let so_far = Rc::new(RefCell::new(Review { steps: timeline.steps(), ..Review::default() }));
    let shared = Rc::clone(&so_far);
    let task = Task::new(clock, limits, async move |advisor| {
        run(advisor, timeline, learner, &shared).await;
    });
    Reviewing { task, so_far }
}

async fn run(
    advisor: &Advisor,
    mut timeline: Timeline,
    learner: Option<Stone>,
    review: &RefCell<Review>,
) {
    let publish = |timeline: &Timeline, progress| {
        let mut review = review.borrow_mut();
        (review.chances, review.progress) = (timeline.chances(), progress);
    };
    let positions = timeline.turns.len() as f64;
    for index in 0..timeline.turns.len() {
        let used = SCAN_SHARE * index as f64 / positions;
        timeline.scan(advisor, SCAN_SHARE / positions / (1.0 - used)).await;
        publish(&timeline, used + SCAN_SHARE / positions);
    }

    let mut left = 1.0 - SCAN_SHARE;
    while review.borrow().moments.len() < MOMENTS
        && !advisor.is_spent()
        && let Some((index, kind)) = timeline.take_suspect(learner)
    {
        let found = moment::examine(advisor, &mut timeline, index, kind).await;
        left *= 0.7;
        publish(&timeline, 1.0 - left);
        let moments = &mut review.borrow_mut().moments;
        if let Some(found) = found.filter(|found| !moments.iter().any(|old| old.repeats(found))) {
            moments.push(found);
        }
    }
    publish(&timeline, 1.0);
}
