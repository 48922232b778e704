//! A hint, in a game or in a puzzle.

use super::defence::defences;
use super::shapes::rows_through;
use super::threats::{after, makes_four, passed, rows};
use crate::advice::{Assignment, Clue, Goal, Hint, RowKind, Topic, Trap};
use crate::board::{Point, Stone};
use crate::engine::board::{Board, point_of};
use crate::engine::task::{Advisor, Effort, Win};
use crate::engine::{Question, Verdict};
use crate::game::Game;
use crate::rules::Position;

const QUICKLY: Effort = Effort::share(0.25).at_most(40_000);
const MOST_NODES: u64 = 150_000;

/// As [`hint`], within what the game's opening rule allows. `None` too where a choice is due.
pub async fn hint_in_game(
    advisor: &Advisor,
    game: &Game,
    assignment: Option<Assignment>,
) -> Option<Hint> {
    if game.phase().stage().is_none() || game.position().board().stones().next().is_none() {
        return hint(advisor, game.position(), assignment).await;
    }
    let best = advisor.advise(game, Effort::share(0.5).at_most(MOST_NODES)).await?;
    game.check(best.point).ok()?;
    Some(Hint {
        clue: near(game.position(), best.point),
        ..Hint::new(Topic::Build, vec![best.point])
    })
}

/// In a puzzle, the hint leads towards what its `assignment` asks. `None` if the side to move has
/// no legal move.
pub async fn hint(
    advisor: &Advisor,
    position: &Position,
    assignment: Option<Assignment>,
) -> Option<Hint> {
    let size = position.ruleset().size();
    if assignment.is_none() && position.board().empty_points().count() == size.area() {
        return Some(Hint::new(Topic::Start, vec![size.centre()]));
    }
    let board = advisor.board(position).await;
    let theirs = rows(&board, position).into_iter().find(|row| row.owner != position.turn());
    let facing = theirs.map(|row| row.kind);
    if let Some(Assignment { goal: Goal::Win, within, .. }) = assignment {
        let win = puzzles_win(advisor, position, within).await;
        let hint = win.and_then(|win| towards_win(&board, position, facing, win));
        return hint.or(Some(Hint::new(Topic::Astray, Vec::new())));
    }
    let effort = Effort::share(0.4).at_most(MOST_NODES);
    let win = Win::of(advisor.solve(position, Question::ANY_WIN, effort).await);
    if let Some(hint) = win.and_then(|win| towards_win(&board, position, facing, win)) {
        return Some(hint);
    }
    let must_defend = assignment.is_some_and(|assignment| assignment.goal == Goal::Defend);
    let topic = match facing {
        Some(row) => Topic::Answer { row },
        None if must_defend || is_threatened(advisor, position).await => Topic::Danger,
        None => Topic::Build,
    };
    towards_safety(advisor, &board, position, topic).await
}

/// Nothing else is of use in such a puzzle, so this may take all that is left.
async fn puzzles_win(advisor: &Advisor, position: &Position, within: Option<u8>) -> Option<Win> {
    let known = Question { max_moves: within, ..Question::default() };
    match Win::of(advisor.solve(position, known, Effort::share(0.6)).await) {
        None => Win::of(advisor.solve(position, Question::ANY_WIN, Effort::share(1.0)).await),
        win => win,
    }
}

async fn is_threatened(advisor: &Advisor, position: &Position) -> bool {
    advisor.solve(&passed(position), Question::default(), QUICKLY).await.verdict == Verdict::Win
}

fn towards_win(
    board: &Board,
    position: &Position,
    facing: Option<RowKind>,
    Win { moves, line }: Win,
) -> Option<Hint> {
    let point = *line.first()?;
    let (topic, owner) = match facing {
        Some(row @ RowKind::Four) if moves > 1 => (Topic::Answer { row }, position.turn().other()),
        _ => (Topic::Win { moves }, position.turn()),
    };
    let clue = row(board, position, point, owner);
    Some(Hint { clue, trap: Trap::of(position, &line), ..Hint::new(topic, line) })
}

async fn towards_safety(
    advisor: &Advisor,
    board: &Board,
    position: &Position,
    topic: Topic,
) -> Option<Hint> {
    let searching = Effort::share(0.5).at_most(MOST_NODES);
    let found = defences(advisor, position, 1, searching, QUICKLY).await;
    let mut defence = found.points().pop();
    if !found.proven && topic != Topic::Build {
        defence = any_defence(advisor, board, position).await.or(defence);
    }
    let point = defence.or(found.best.map(|best| best.point))?;
    let clue = match topic {
        Topic::Build => near(position, point),
        _ => row(board, position, point, position.turn().other()),
    };
    Some(Hint { clue, lost: defence.is_none(), ..Hint::new(topic, vec![point]) })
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

/// The strongest row of `owner`'s through a point, or else of the other side's.
fn row(board: &Board, position: &Position, point: Point, owner: Stone) -> Option<Clue> {
    let of = |owner| {
        let (_, mut stones) = rows_through(board, position, point, owner).into_iter().next()?;
        stones.retain(|&stone| stone != point);
        Some(Clue::Row { owner, stones })
    };
    of(owner).or_else(|| of(owner.other())).or_else(|| near(position, point))
}

/// The stone closest to a point, and of equally close ones the mover's.
fn near(position: &Position, point: Point) -> Option<Clue> {
    let stones = position.ruleset().size().points().filter_map(|stone| {
        let is_theirs = position.board().get(stone)? != position.turn();
        let distance = stone.x.abs_diff(point.x).max(stone.y.abs_diff(point.y));
        Some((distance, is_theirs, stone))
    });
    stones.min().map(|(.., stone)| Clue::Near { stone })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{points_named, position_after};
    use crate::rules::Rule;

    #[test]
    fn the_clue_is_the_closest_stone_and_rather_ones_own() {
        let position = position_after(Rule::Freestyle, "h8 h10");
        for (point, stone) in [("h9", "h8"), ("i11", "h10"), ("a1", "h8")] {
            let stone = points_named(stone)[0];
            assert_eq!(near(&position, points_named(point)[0]), Some(Clue::Near { stone }));
        }
    }
}
