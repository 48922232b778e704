//! Reviews a game: a quick look at every position, then a close one at the likeliest turning points.

mod best;
mod examine;
mod glance;
mod moment;
mod subtask;
mod timeline;

use std::cell::RefCell;

pub use best::{BestMove, Merit};
use examine::Case;
pub use moment::{Cause, Moment, MomentKind, Slip};
use serde::Serialize;
use subtask::Look;
use timeline::{Suspect, Timeline};

use crate::board::Stone;
use crate::engine::subtasks::Subtasks;
use crate::engine::task::{Advisor, Anytime, Effort};
use crate::engine::{Clock, Limits, sort_by_key};
use crate::game::{EndReason, Game};
use crate::rules::Outcome;

const KEY_MOMENTS: usize = 3;
/// The share of the limits that goes to the quick look.
const SCAN_SHARE: f64 = 0.5;
/// How often the quick look shows its results, at most. Passes make a line of any length.
const SCAN_UPDATES: usize = 200;
/// How many quick and close looks are planned ahead, for helpers to take. It is the same with no
/// helper, since a close look's limits are set when it is planned.
const QUICK_LOOKS_AHEAD: usize = 16;
const CLOSE_LOOKS_AHEAD: usize = 4;
/// A close look's limits are this many times its share, so that its last proof is not starved.
const HEADROOM: f64 = 2.0;
/// About how much a quick look takes of its limits, and a close look of its share.
const USUAL_USE: f64 = 0.55;
/// How many positions get a longer look for a win, and the share of what is left that each gets.
const SECOND_LOOKS: usize = 4;
const SECOND_LOOK_SHARE: f64 = 0.07;
const MS_A_MOVE: u64 = 120;
const MS_A_GAME: (u64, u64) = (2500, 8000);
const NODES_A_MOVE: u64 = 80_000;
const NODES_A_GAME: (u64, u64) = (1_000_000, 4_000_000);
/// How many times the usual work a deep pass gets.
const DEEP_WORK: u8 = 5;

/// Whose moves a review is about, and how many of them it reports.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReviewScope {
    /// The learner. The other side's moves then count only where one decided the game.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub you: Option<Stone>,
    /// Report every error, not only the key moments.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub deep: bool,
    /// The number of a move to look at before any other.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub focus: Option<u32>,
}

impl ReviewScope {
    /// Limits under which a game gets the same review on every device.
    pub fn repeatable_limits(self, game: &Game) -> Limits {
        let (least, most) = NODES_A_GAME;
        let usual = (u64::from(game.move_count()) * NODES_A_MOVE).clamp(least, most);
        Limits::nodes(usual * u64::from(self.work()))
    }

    fn usual_time(self, game: &Game) -> Limits {
        let (least, most) = MS_A_GAME;
        let usual = (u64::from(game.move_count()) * MS_A_MOVE).clamp(least, most);
        Limits::time(usual as f64 * f64::from(self.work()))
    }

    const fn work(self) -> u8 {
        if self.deep { DEEP_WORK } else { 1 }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Review {
    /// For each position, from the one before the first move, its depth on the game's line.
    pub steps: Vec<usize>,
    /// Black's winning chance in each position that has been looked at, a draw counting half.
    pub chances: Vec<f64>,
    /// Proven wins before estimates, and otherwise the most instructive first.
    pub moments: Vec<Moment>,
    /// Known only at the end.
    pub best: Option<BestMove>,
    /// `None` for a game that is not over.
    pub end: Option<GameEnd>,
    /// From 0 to 1.
    pub progress: f64,
}

/// How a game ended, on the board or off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GameEnd {
    pub winner: Option<Stone>,
    pub reason: EndReason,
}

impl GameEnd {
    fn of(game: &Game) -> Option<Self> {
        if let Some(decision) = game.decision.filter(|_| game.is_at_decision()) {
            return Some(Self { winner: decision.winner(), reason: decision.reason() });
        }
        let winner = match game.outcome()? {
            Outcome::Win { winner, .. } => Some(*winner),
            Outcome::Draw => None,
        };
        Some(Self { winner, reason: game.end_reason()? })
    }
}

/// Starts to review the moves that lead to the game's cursor. Empty limits allow time by the
/// game's length.
pub fn review(game: &Game, scope: ReviewScope, clock: Clock, limits: Limits) -> Anytime<Review> {
    let limits = limits.or(scope.usual_time(game));
    let mut timeline = Timeline::of(game.clone());
    let subtasks = Subtasks::new::<Look>(clock, timeline.clone());
    let first = Review { steps: timeline.steps(), end: GameEnd::of(game), ..Review::default() };
    Anytime::with_subtasks(
        clock,
        limits,
        first,
        subtasks,
        async move |advisor, subtasks, so_far| {
            scan(advisor, subtasks, &mut timeline, so_far).await;
            look_again(advisor, subtasks, &mut timeline, scope).await;
            find_moments(advisor, subtasks, &mut timeline, scope, so_far).await;
            let mut review = so_far.borrow_mut();
            review.best = best::best_move(&timeline, scope.you, &review.moments);
            review.update(&timeline, 1.0);
        },
    )
}

impl Review {
    /// Whether another key moment would be kept. A proven win takes the place of an estimate.
    fn has_room(&self, has_proof: bool) -> bool {
        let stay = self.moments.iter().filter(|moment| !has_proof || moment.moves.is_some());
        stay.count() < KEY_MOMENTS
    }

    fn update(&mut self, timeline: &Timeline, progress: f64) {
        self.chances = timeline.chances();
        self.progress = self.progress.max(progress);
    }
}

async fn scan(
    advisor: &Advisor,
    subtasks: &Subtasks,
    timeline: &mut Timeline,
    review: &RefCell<Review>,
) {
    let positions = timeline.turns.len();
    let each = SCAN_SHARE / positions as f64;
    let limits = advisor.limits(Effort::share(each / USUAL_USE));
    for next in 0..positions {
        if advisor.is_spent() {
            return timeline.skip_the_rest();
        }
        // For the later positions it is a guess that the side that had a win keeps it.
        let look = |index: usize| {
            let before = next.checked_sub(1 + (index - next) % 2);
            let attacked = before.is_some_and(|before| timeline.turns[before].win.is_some());
            (Look::Quick { index, attacked }, limits)
        };
        let upcoming = (next..positions).take(QUICK_LOOKS_AHEAD).map(look);
        let findings = subtasks.first(advisor, upcoming).await;
        timeline.scan(advisor, findings).await;
        if next % positions.div_ceil(SCAN_UPDATES) == 0 {
            review.borrow_mut().update(timeline, each * (next + 1) as f64);
        }
    }
}

/// A win that was thrown away matters more than any estimate, so it is sought before those are.
async fn look_again(
    advisor: &Advisor,
    subtasks: &Subtasks,
    timeline: &mut Timeline,
    scope: ReviewScope,
) {
    let mut positions = timeline.unsettled(scope.you);
    positions.truncate(SECOND_LOOKS * usize::from(scope.work()));
    let limits = advisor.limits(Effort::share(SECOND_LOOK_SHARE / f64::from(scope.work())));
    for (place, &index) in positions.iter().enumerate().take_while(|_| !advisor.is_spent()) {
        let upcoming = positions[place..].iter().map(|&index| (Look::Again { index }, limits));
        let findings = subtasks.first(advisor, upcoming).await;
        timeline.turns[index].win = findings.win;
        timeline.learn_all(&findings.scores);
    }
}

async fn find_moments(
    advisor: &Advisor,
    subtasks: &Subtasks,
    timeline: &mut Timeline,
    scope: ReviewScope,
    review: &RefCell<Review>,
) {
    let mut left = 1.0 - SCAN_SHARE;
    let mut planned: Vec<Option<Limits>> = vec![None; timeline.turns.len()];
    while !advisor.is_spent() {
        let mut suspects = timeline.suspects(scope);
        // Of two that would teach as much, the later comes first.
        suspects.reverse();
        sort_by_key(&mut suspects, |suspect| -suspect.weight);
        let Some(&Suspect { index, has_proof, .. }) = suspects.first() else { return };
        if !scope.deep && !review.borrow().has_room(has_proof) {
            return;
        }
        // A deep pass leaves as much for each of the others as this one gets.
        let sharing = if scope.deep { suspects.len().max(KEY_MOMENTS) } else { KEY_MOMENTS };
        let share = 1.0 / sharing as f64;
        let mut left_by_then = 1.0;
        let look = |&suspect: &Suspect| {
            let effort = Effort::share(HEADROOM * share * left_by_then);
            left_by_then *= 1.0 - share * USUAL_USE;
            let limits = planned[suspect.index].get_or_insert(advisor.limits(effort));
            (Look::Close(Case::of(timeline, suspect)), *limits)
        };
        let upcoming = suspects.iter().take(CLOSE_LOOKS_AHEAD).map(look);
        let findings = subtasks.first(advisor, upcoming).await;
        timeline.turns[index].examined = true;
        timeline.learn_all(&findings.scores);
        left *= 1.0 - share;
        let mut review = review.borrow_mut();
        review.update(timeline, 1.0 - left);
        let is_new = |found: &Moment| !review.moments.iter().any(|old| old.repeats(found));
        let found = findings.moment.filter(|found| scope.deep || is_new(found));
        review.moments.extend(found);
        let is_kept_first =
            |moment: &Moment| moment.moves.is_some() || scope.focus == Some(moment.number);
        sort_by_key(&mut review.moments, |moment| i32::from(!is_kept_first(moment)));
        if !scope.deep {
            review.moments.truncate(KEY_MOMENTS);
        }
    }
}
