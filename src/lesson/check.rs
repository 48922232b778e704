//! Whether a position and a task make a puzzle. The answer is tried on the judge that will face the
//! solver, so that no puzzle turns down its own answer.

use serde::Serialize;

use crate::board::Point;
use crate::coach::{Advisor, Goal, Ruling, hint, judge};
use crate::engine::inquiry::after_pass;
use crate::engine::task::Effort;
use crate::engine::{Question, Verdict};
use crate::game::{Game, NodeId, PuzzleGoal};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    GameOver,
    /// The author's tree has no right move.
    NoAnswer,
    NoWin,
    /// There is nothing to defend against.
    NoThreat,
    /// No move was found that holds.
    Lost,
    /// A move far from every stone would be accepted.
    AnyMove,
    /// The author has not marked the tree's answer as right, and the engine finds it a mistake.
    Mistake,
    /// The limits were reached.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Check {
    pub goal: PuzzleGoal,
    /// The answer, with the opponent's replies. It is empty if the puzzle cannot be solved.
    pub line: Vec<Point>,
    pub flaw: Option<Flaw>,
}

impl Check {
    /// What a check may spend: it gives the same verdict on a slow device as on a fast one.
    pub const NODES: u64 = 4_000_000;

    fn of(goal: PuzzleGoal, answer: Result<Vec<Point>, Flaw>) -> Self {
        Self { goal, flaw: answer.as_ref().err().copied(), line: answer.unwrap_or_default() }
    }
}

/// Checks the task at the cursor. Without a `goal` it is the author's tree, if that was written
/// as a question, and else the first that fits of winning, defending and finding a strong move.
pub async fn check(advisor: &Advisor, game: &Game, goal: Option<PuzzleGoal>) -> Check {
    let position = game.position();
    let goal = goal.or_else(|| game.asks_a_question().then_some(PuzzleGoal::Tree));
    if game.outcome().is_some() {
        return Check::of(goal.unwrap_or(PuzzleGoal::Win), Err(Flaw::GameOver));
    }
    match goal {
        Some(PuzzleGoal::Tree) => authors_answer(advisor, game).await,
        Some(PuzzleGoal::Win) => Check::of(PuzzleGoal::Win, win(advisor, position).await),
        Some(PuzzleGoal::Defend) => Check::of(PuzzleGoal::Defend, defence(advisor, position).await),
        Some(PuzzleGoal::Improve) => improvement(advisor, position).await,
        None => match win(advisor, position).await {
            Ok(line) => Check::of(PuzzleGoal::Win, Ok(line)),
            Err(_) => match defence(advisor, position).await {
                Err(Flaw::NoThreat) => improvement(advisor, position).await,
                answer => Check::of(PuzzleGoal::Defend, answer),
            },
        },
    }
}

impl Game {
    /// Whether the moves from the cursor were written as answers, and are not just a game going on.
    fn asks_a_question(&self) -> bool {
        let is_set_up = self.move_count() == 0 && !self.tree().notes(NodeId::ROOT).setup.is_empty();
        let is_marked = self.answers().any(|id| self.sign_of(id) == Some(true));
        (is_set_up || is_marked || self.answers().nth(1).is_some())
            && !self.tree_answer().is_empty()
    }
}

async fn authors_answer(advisor: &Advisor, game: &Game) -> Check {
    let (position, line) = (game.position(), game.tree_answer());
    let Some(&first) = line.first() else {
        return Check::of(PuzzleGoal::Tree, Err(Flaw::NoAnswer));
    };
    let is_marked =
        |id| game.tree().step(id).point() == Some(first) && game.sign_of(id) == Some(true);
    let is_mistake = !game.answers().any(is_marked)
        && match judge(advisor, position, first, Goal::Improve.into()).await.ruling {
            Ruling::Inferior => true,
            Ruling::Loses => strong_move(advisor, position).await.is_ok(),
            _ => false,
        };
    Check { goal: PuzzleGoal::Tree, line, flaw: is_mistake.then_some(Flaw::Mistake) }
}

async fn win(advisor: &Advisor, position: &Position) -> Result<Vec<Point>, Flaw> {
    let solution = advisor.solve(position, Question::default(), Effort::share(0.4)).await;
    match solution.verdict {
        Verdict::Win => Ok(solution.line),
        Verdict::NoForcingWin => Err(Flaw::NoWin),
        _ => Err(Flaw::Unknown),
    }
}

/// A four only gains time, so the line goes on until the judge calls the danger over.
async fn defence(advisor: &Advisor, position: &Position) -> Result<Vec<Point>, Flaw> {
    let threat = win(advisor, &after_pass(position)).await;
    threat.map_err(|flaw| if flaw == Flaw::NoWin { Flaw::NoThreat } else { flaw })?;
    let (mut position, mut line) = (position.clone(), Vec::new());
    while !advisor.is_spent() {
        let advice = hint(advisor, &position, Some(Goal::Defend.into())).await;
        let point = *advice.ok_or(Flaw::Lost)?.line.first().ok_or(Flaw::Lost)?;
        let judgement = judge(advisor, &position, point, Goal::Defend.into()).await;
        match judgement.ruling {
            Ruling::Solved => return Ok([line, vec![point]].concat()),
            Ruling::GoesOn => {
                for point in [point].into_iter().chain(judgement.line) {
                    position.play(point).map_err(|_| Flaw::Unknown)?;
                    line.push(point);
                }
            }
            Ruling::Loses => return Err(Flaw::Lost),
            _ => break,
        }
    }
    Err(Flaw::Unknown)
}

async fn improvement(advisor: &Advisor, position: &Position) -> Check {
    let mut check = Check::of(PuzzleGoal::Improve, strong_move(advisor, position).await);
    if let Some(idle) = idle_move(position).filter(|_| check.flaw.is_none())
        && judge(advisor, position, idle, Goal::Improve.into()).await.ruling == Ruling::Solved
    {
        check.flaw = Some(Flaw::AnyMove);
    }
    check
}

/// The engine's choice, unless even that loses by force.
async fn strong_move(advisor: &Advisor, position: &Position) -> Result<Vec<Point>, Flaw> {
    let choices = advisor.search(position, 1, Effort::share(0.4).at_most(400_000)).await;
    let best = choices.first().ok_or(Flaw::Lost)?.point;
    let mut next = position.clone();
    if next.play(best) == Ok(None) && win(advisor, &next).await.is_ok() {
        return Err(Flaw::Lost);
    }
    Ok(vec![best])
}

/// The legal point farthest from every stone, if it is too far to touch any row.
fn idle_move(position: &Position) -> Option<Point> {
    let distance = |point: Point| {
        let stones = position.board().stones();
        stones.map(|(stone, _)| stone.x.abs_diff(point.x).max(stone.y.abs_diff(point.y))).min()
    };
    let legal = position.board().empty_points().filter(|&point| position.check(point).is_ok());
    let farthest = legal.max_by_key(|&point| distance(point))?;
    distance(farthest).is_none_or(|lines| lines >= position.ruleset().k()).then_some(farthest)
}
