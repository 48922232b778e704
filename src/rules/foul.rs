//! Forbidden moves: Black's in Renju, and either side's double threes in Omok.

use serde::{Deserialize, Serialize};

use super::Rule;
use super::suspects::suspects;
use super::win::Run;
use crate::board::{Board, Direction, Point, Stone};

/// The kinds of forbidden move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FoulKind {
    /// Two open threes at once.
    DoubleThree,
    /// Two fours at once.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

impl FoulKind {
    /// A stable name, such as `double-three`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::DoubleThree => "double-three",
            Self::DoubleFour => "double-four",
            Self::Overline => "overline",
        }
    }
}

/// A forbidden move, and what makes it one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Foul {
    /// Which foul it is.
    pub kind: FoulKind,
    /// The stones of each three, four or overline that makes it one, in order along their line.
    pub lines: Vec<Vec<Point>>,
}

/// The foul that a stone on this empty point would be.
pub fn foul(rule: Rule, board: &Board, point: Point, stone: Stone) -> Option<Foul> {
    let is_possible = rule.restricts(stone) && has_stones_for_a_foul(board, point, stone);
    is_possible.then(|| Trial { rule, board: board.clone(), stone }.judge(point))?
}

/// Every point that would be a foul, row by row from the top.
pub fn fouls(rule: Rule, board: &Board, stone: Stone) -> Vec<(Point, FoulKind)> {
    if !rule.restricts(stone) {
        return Vec::new();
    }
    let mut trial = Trial { rule, board: board.clone(), stone };
    suspects(board, stone).filter_map(|point| Some((point, trial.judge(point)?.kind))).collect()
}

/// Every foul has two more stones within reach on each of two lines, or four on one. Most points
/// fail this, which is much quicker to see.
fn has_stones_for_a_foul(board: &Board, point: Point, stone: Stone) -> bool {
    const REACH: i32 = 4;
    let pairs_on = |line| {
        let near = (-REACH..=REACH).filter_map(|steps| board.size().step(point, line, steps));
        near.filter(|&near| board.get(near) == Some(stone)).count() / 2
    };
    Direction::ALL.into_iter().map(pairs_on).sum::<usize>() >= 2
}

/// A board on which one side's stones are tried out.
struct Trial {
    rule: Rule,
    board: Board,
    stone: Stone,
}

impl Trial {
    fn judge(&mut self, point: Point) -> Option<Foul> {
        if self.makes_five(point) {
            return None;
        }
        let double = |kind, lines: Vec<_>| (lines.len() > 1).then_some(Foul { kind, lines });
        self.board.set(point, Some(self.stone));
        let mut foul = None;
        if self.rule.restricts_fully(self.stone) {
            let fours = Direction::ALL.into_iter().flat_map(|line| self.fours(point, line));
            foul = self.overline(point).or_else(|| double(FoulKind::DoubleFour, fours.collect()));
        }
        let foul = foul.or_else(|| double(FoulKind::DoubleThree, self.threes(point)));
        self.board.set(point, None);
        foul
    }

    fn overline(&self, point: Point) -> Option<Foul> {
        let run = self.runs(point).find(|run| run.len() > 5)?;
        Some(Foul { kind: FoulKind::Overline, lines: vec![run.points(&self.board)] })
    }

    /// A four becomes exactly five with one more stone. Two can lie on one line.
    fn fours(&self, point: Point, line: Direction) -> Vec<Vec<Point>> {
        let mut fours: Vec<_> = self
            .free_ends(point, line)
            .filter(|&end| self.run(end, line).len() == 5)
            .map(|end| self.stones_joined_by(end, line))
            .collect();
        fours.dedup(); // A straight four is found from both ends, and counts once.
        fours
    }

    /// A three becomes a straight four with one more stone, which makes no five and is no foul.
    /// Fewer than two may go unreported, which spares the recursion where it cannot matter.
    fn threes(&mut self, point: Point) -> Vec<Vec<Point>> {
        let extensions = Direction::ALL.map(|line| {
            let ends = self.free_ends(point, line);
            (line, ends.filter(|&end| self.makes_straight_four(end, line)).collect::<Vec<_>>())
        });
        if extensions.iter().filter(|(_, ends)| !ends.is_empty()).count() < 2 {
            return Vec::new();
        }
        let three = |(line, ends): (Direction, Vec<Point>)| {
            let mut ends = ends.into_iter();
            let end = ends.find(|&end| !self.makes_five(end) && self.judge(end).is_none())?;
            Some(self.stones_joined_by(end, line))
        };
        extensions.into_iter().filter_map(three).collect()
    }

    /// A straight four becomes exactly five at either end.
    fn makes_straight_four(&self, point: Point, line: Direction) -> bool {
        let (board, run) = (&self.board, self.run(point, line));
        let completes = |(end, outwards): (Option<Point>, i32)| {
            end.is_some_and(|end| {
                let beyond = board.size().step(end, line, outwards).and_then(|it| board.get(it));
                board.get(end).is_none() && beyond != Some(self.stone)
            })
        };
        run.len() == 4 && run.ends(board).into_iter().zip([-1, 1]).all(completes)
    }

    fn makes_five(&self, point: Point) -> bool {
        self.runs(point).any(|run| run.len() == 5)
    }

    fn run(&self, point: Point, line: Direction) -> Run {
        Run::new(&self.board, point, line, self.stone)
    }

    fn runs(&self, point: Point) -> impl Iterator<Item = Run> {
        Direction::ALL.into_iter().map(move |line| self.run(point, line))
    }

    /// The empty points that would lengthen the row through `point`.
    fn free_ends(&self, point: Point, line: Direction) -> impl Iterator<Item = Point> {
        let ends = self.run(point, line).ends(&self.board);
        ends.into_iter().flatten().filter(|&end| self.board.get(end).is_none())
    }

    fn stones_joined_by(&self, gap: Point, line: Direction) -> Vec<Point> {
        let mut stones = self.run(gap, line).points(&self.board);
        stones.retain(|&stone| stone != gap);
        stones
    }
}
