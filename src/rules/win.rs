use super::Ruleset;
use crate::board::{Board, Direction, Point, Stone};

/// The unbroken row that a stone at a point is, or would be, part of.
#[derive(Clone, Copy)]
pub(super) struct Run {
    through: Point,
    direction: Direction,
    before: i32,
    after: i32,
}

impl Run {
    pub fn new(board: &Board, through: Point, direction: Direction, stone: Stone) -> Self {
        let reach = |sign: i32| {
            let is_ours = |steps: &i32| {
                let point = board.size().step(through, direction, sign * steps);
                point.is_some_and(|point| board.get(point) == Some(stone))
            };
            (1..).take_while(is_ours).count() as i32
        };
        Self { through, direction, before: reach(-1), after: reach(1) }
    }

    pub fn len(self) -> i32 {
        self.before + 1 + self.after
    }

    pub fn points(self, board: &Board) -> Vec<Point> {
        (-self.before..=self.after)
            .filter_map(|steps| board.size().step(self.through, self.direction, steps))
            .collect()
    }

    /// The points just past each end, where the board has them.
    pub fn ends(self, board: &Board) -> [Option<Point>; 2] {
        [-self.before - 1, self.after + 1]
            .map(|steps| board.size().step(self.through, self.direction, steps))
    }
}

/// The row with which `stone` at `point` wins, whether or not it has been placed yet.
pub fn winning_line(
    ruleset: Ruleset,
    board: &Board,
    point: Point,
    stone: Stone,
) -> Option<Vec<Point>> {
    let (k, rule) = (i32::from(ruleset.k()), ruleset.rule());
    let long_enough = |run: &Run| run.len() == k || (run.len() > k && rule.overline_wins(stone));
    let is_opposing =
        |end: &Option<Point>| end.is_some_and(|end| board.get(end) == Some(stone.other()));
    let shut_in =
        |run: &Run| rule.is_caro() && run.len() == k && run.ends(board).iter().all(is_opposing);
    Direction::ALL
        .into_iter()
        .map(|direction| Run::new(board, point, direction, stone))
        .find(|run| long_enough(run) && !shut_in(run))
        .map(|run| run.points(board))
}
