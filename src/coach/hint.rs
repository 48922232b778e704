//! Help during play: a hint, and a warning before a losing move.

use super::defence::defences;
use super::threats::{RowKind, after, makes_four, passed, rows};
use crate::board::{Direction, Point, Stone};
use crate::engine::board::{Board, cell_of, point_of, shape};
use crate::engine::task::{Advisor, Effort, Win};
use crate::engine::{Question, Verdict};
use crate::rules::Position;

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A forced win in this many moves.
    Win(u8),
    /// The opponent's row must be answered.
    Answer(RowKind),
    /// The opponent would win by force, were it their move.
    Danger,
    /// Nothing is urgent.
    Build,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub topic: Topic,
    /// The two ends of the row, column or diagonal on which the move matters most.
    pub along: [Point; 2],
    /// The move, and for a win the rest of its line.
    pub line: Vec<Point>,
    /// Whether no defence was found, so that the move only resists.
    pub lost: bool,
}

/// `None` if the side to move has no legal move.
pub async fn hint(advisor: &Advisor, position: &Position) -> Option<Hint> {
    let (us, them) = (position.turn(), position.turn().other());
    let board = advisor.board(position).await;
    let facing = rows(&board, position).into_iter().find(|row| row.owner == them);
    let effort = Effort::share(0.4).at_most(150_000);
    let win = Win::of(advisor.solve(position, Question::ANY_WIN, effort).await);
    if let Some(Win { moves, line }) = win
        && let Some(&point) = line.first()
    {
        return Some(match facing {
            Some(row) if row.kind == RowKind::Four && moves > 1 => {
                let along = along(&board, point, them);
                Hint { topic: Topic::Answer(row.kind), along, line, lost: false }
            }
            _ => Hint {
                topic: Topic::Win(moves),
                along: along(&board, point, us),
                line,
                lost: false,
            },
        });
    }

    let quickly = Effort::share(0.25).at_most(40_000);
    let topic = match facing {
        Some(row) => Topic::Answer(row.kind),
        None => Win::of(advisor.solve(&passed(position), Question::default(), quickly).await)
            .map_or(Topic::Build, |_| Topic::Danger),
    };
    let found = defences(advisor, position, 1, Effort::share(0.5).at_most(150_000), quickly).await;
    let mut defence = found.points().pop();
    if !found.proven && topic != Topic::Build {
        defence = any_defence(advisor, &board, position).await.or(defence);
    }
    let point = defence.or(found.best.map(|best| best.point))?;
    let along = along(&board, point, if topic == Topic::Build { us } else { them });
    Some(Hint { topic, along, line: vec![point], lost: defence.is_none() })
}

/// Tries every plain move near the stones, for when the search has proposed none that holds.
async fn any_defence(advisor: &Advisor, board: &Board, position: &Position) -> Option<Point> {
    let effort = Effort::share(0.3).at_most(30_000);
    for point in board.defences().unwrap_or_else(|| board.nearby_cells()).map(point_of) {
        if let Some(next) = after(position, point).filter(|_| !makes_four(board, point))
            && advisor.solve(&next, Question::default(), effort).await.verdict
                == Verdict::NoForcingWin
        {
            return Some(point);
        }
    }
    None
}

/// The ends of the line through a point on which `owner` has the most.
fn along(board: &Board, point: Point, owner: Stone) -> [Point; 2] {
    let worth = |line| {
        [owner, owner.other()]
            .map(|stone| board.shapes(cell_of(point), stone).get(line) % shape::FOUL)
    };
    let direction = Direction::ALL[(0..4).max_by_key(|&line| worth(line)).unwrap_or(0)];
    [-1, 1].map(|sign| {
        let ray = (1..).map_while(|steps| board.size().step(point, direction, sign * steps));
        ray.last().unwrap_or(point)
    })
}

/// The opponent's win after a move, if it is proven, takes at most `within` moves, and another
/// move would have avoided it.
pub async fn risk(
    advisor: &Advisor,
    position: &Position,
    point: Point,
    within: Option<u8>,
) -> Option<Win> {
    let question = Question { max_moves: within, ..Question::default() };
    let quickly = Effort::share(0.4).at_most(40_000);
    let win = Win::of(advisor.solve(&after(position, point)?, question, quickly).await)?;
    let others = defences(advisor, position, 1, quickly, quickly).await.points();
    others.iter().any(|&other| other != point).then_some(win)
}
