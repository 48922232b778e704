//! A close look at one move, which either clears it or says what was wrong.

use super::timeline::{Timeline, falls};
use crate::board::{Point, Stone};
use crate::coach::defence::{Defences, defences, is_lost};
use crate::coach::judge::ESTIMATED_LINE;
use crate::coach::threats::{Fork, Row, after, forbidden_block, fork, rows};
use crate::engine::Question;
use crate::engine::search::WIN;
use crate::engine::task::{Advisor, Effort, Win};
use crate::rules::Position;

/// The fall in winning chance that makes a mistake.
const MISTAKEN_FALL: f64 = 0.15;
const BETTER_MOVES: usize = 3;
const LOOK: Effort = Effort::share(0.12);
const PROOF: Effort = Effort::share(0.1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    MissedWin,
    LosingMove,
    Mistake,
}

impl Kind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed-win",
            Self::LosingMove => "losing-move",
            Self::Mistake => "mistake",
        }
    }
}

/// What the win in a moment rests on, where that has a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A row that was already on the board: left unanswered, or left unused.
    Row(Row),
    /// The winning line begins with a fork.
    Fork(Fork),
    /// The winning line ends in a four that Black may not block, at this point.
    Trap(Point),
    /// The move was itself forbidden.
    Foul,
}

#[derive(Clone, Debug)]
pub struct Moment {
    /// The move's number, from 1.
    pub number: u32,
    pub side: Stone,
    pub kind: Kind,
    /// Whether both halves are proven: the forced win, and that the other choice leaves none.
    pub proven: bool,
    /// The winner's moves, if the forced win is proven.
    pub moves: Option<u8>,
    pub better: Vec<Point>,
    /// For a missed win, the win. Otherwise what follows the move, from the opponent's reply on.
    pub line: Vec<Point>,
    pub cause: Option<Cause>,
}

impl Moment {
    /// Whether two moments would teach the same, as when one win is overlooked turn after turn.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        (self.side, self.kind) == (other.side, other.kind)
            && self.number.abs_diff(other.number) <= 6
            && self.better.first() == other.better.first()
    }
}

/// What is learnt on the way goes into the timeline, and may put an earlier move under suspicion.
pub async fn examine(
    advisor: &Advisor,
    timeline: &mut Timeline,
    index: usize,
    kind: Kind,
) -> Option<Moment> {
    let moment = Moment {
        number: index as u32 + 1,
        side: timeline.turns[index].position.turn(),
        kind,
        proven: false,
        moves: None,
        better: Vec::new(),
        line: Vec::new(),
        cause: None,
    };
    match kind {
        Kind::MissedWin => missed_win(advisor, timeline, index, moment).await,
        Kind::LosingMove | Kind::Mistake => bad_move(advisor, timeline, index, moment).await,
    }
}

async fn missed_win(
    advisor: &Advisor,
    timeline: &mut Timeline,
    index: usize,
    moment: Moment,
) -> Option<Moment> {
    let mut proven = timeline.is_over(index + 1) || timeline.turns[index + 1].win.is_some();
    if !proven {
        let found = defences(advisor, &timeline.turns[index + 1].position, 1, LOOK, PROOF)
            .await
            .beyond_doubt();
        let score = found.holding.first().map_or(-WIN, |defence| defence.score);
        timeline.learn(index + 1, score);
        found.holding.first()?;
        proven = found.proven;
    }
    let turn = &timeline.turns[index];
    let Win { moves, line } = quickest(advisor, &turn.position, turn.win.clone()).await?;
    let better = vec![*line.first().filter(|&&point| Some(point) != turn.played)?];
    let cause = cause(advisor, &turn.position, &line, moves).await;
    Some(Moment { proven, moves: Some(moves), better, line, cause, ..moment })
}

async fn bad_move(
    advisor: &Advisor,
    timeline: &mut Timeline,
    index: usize,
    mut moment: Moment,
) -> Option<Moment> {
    let turn = &timeline.turns[index];
    let found = defences(advisor, &turn.position, BETTER_MOVES, LOOK, PROOF).await.beyond_doubt();
    moment.better = found.points();
    moment.better.retain(|&point| Some(point) != turn.played);
    let Defences { holding, proven, .. } = found;
    let Some(possible) = holding.iter().map(|defence| defence.score).max() else {
        timeline.learn(index, -WIN);
        return None;
    };
    if moment.better.is_empty() {
        return None;
    }
    if timeline.is_over(index + 1) {
        let cause = timeline.is_foul(index).then_some(Cause::Foul);
        return cause.is_some().then_some(Moment { proven, moves: Some(0), cause, ..moment });
    }

    let next = &timeline.turns[index + 1];
    if let Some(Win { moves, line }) = quickest(advisor, &next.position, next.win.clone()).await {
        let cause = cause(advisor, &next.position, &line, moves).await;
        timeline.learn(index + 1, WIN);
        let kind = Kind::LosingMove;
        return Some(Moment { kind, proven, moves: Some(moves), line, cause, ..moment });
    }
    let mut reply = advisor.search(&next.position, 1, LOOK).await.pop()?;
    timeline.learn(index + 1, reply.score);
    reply.line.truncate(ESTIMATED_LINE);
    let loses = is_lost(-reply.score);
    let kind = if loses { Kind::LosingMove } else { Kind::Mistake };
    (loses || falls(possible, -reply.score, MISTAKEN_FALL)).then_some(Moment {
        kind,
        line: reply.line,
        ..moment
    })
}

/// The quickest win that can be found, which is the easiest to follow.
async fn quickest(advisor: &Advisor, position: &Position, known: Option<Win>) -> Option<Win> {
    let question =
        Question { max_moves: known.as_ref().map(|win| win.moves), ..Question::default() };
    Win::of(advisor.solve(position, question, PROOF).await).or(known)
}

/// The idea behind a win in so many `moves` for the side to move.
async fn cause(advisor: &Advisor, position: &Position, line: &[Point], moves: u8) -> Option<Cause> {
    let first = *line.first()?;
    let board = advisor.board(position).await;
    let completes = |row: &Row| row.owner == position.turn() && row.points.contains(&first);
    if let Some(row) = rows(&board, position).into_iter().find(completes).filter(|_| moves <= 2) {
        return Some(Cause::Row(row));
    }
    let before_last_block = &line[..line.len().saturating_sub(2)];
    let end =
        before_last_block.iter().try_fold(position.clone(), |now, &point| after(&now, point))?;
    let trap =
        forbidden_block(&advisor.board(&end).await, &end).filter(|_| end.turn() != position.turn());
    trap.map(Cause::Trap).or(fork(&board, first).filter(|_| moves <= 3).map(Cause::Fork))
}
