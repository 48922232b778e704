//! Black's forbidden moves in Renju.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::win::Run;
use crate::board::{Board, Direction, Point, Stone::Black};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum FoulKind {
    DoubleThree,
    DoubleFour,
    Overline,
}

impl FoulKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::DoubleThree => "double-three",
            Self::DoubleFour => "double-four",
            Self::Overline => "overline",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Foul {
    pub kind: FoulKind,
    /// The stones of each three, four or overline that makes it one, in order along their line.
    pub lines: Vec<Vec<Point>>,
}

/// The foul that a black stone on this empty point would be under Renju.
pub fn foul(board: &Board, point: Point) -> Option<Foul> {
    if has_stones_for_a_foul(board, point) { judge(&mut board.clone(), point) } else { None }
}

/// Every foul has two more black stones within reach on each of two lines, or four on one. Most
/// points fail this, which is much quicker to see.
fn has_stones_for_a_foul(board: &Board, point: Point) -> bool {
    const REACH: i32 = 4;
    let pairs_on = |line| {
        let near = (-REACH..=REACH).filter_map(|steps| board.size().step(point, line, steps));
        near.filter(|&near| board.get(near) == Some(Black)).count() / 2
    };
    Direction::ALL.into_iter().map(pairs_on).sum::<usize>() >= 2
}

fn judge(board: &mut Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    if let Some(overline) = runs(board, point).find(|run| run.len() > 5) {
        return Some(Foul { kind: FoulKind::Overline, lines: vec![overline.points(board)] });
    }
    with_stone(board, point, |board| {
        let double = |kind, lines: Vec<_>| (lines.len() > 1).then_some(Foul { kind, lines });
        let fours = Direction::ALL.into_iter().flat_map(|line| fours(board, point, line));
        double(FoulKind::DoubleFour, fours.collect())
            .or_else(|| double(FoulKind::DoubleThree, threes(board, point)))
    })
}

/// A four becomes exactly five with one more stone. Two can lie on one line.
fn fours(board: &Board, point: Point, line: Direction) -> Vec<Vec<Point>> {
    let mut fours: Vec<_> = free_ends(board, point, line)
        .filter(|&end| Run::new(board, end, line, Black).len() == 5)
        .map(|end| stones_joined_by(board, end, line))
        .collect();
    fours.dedup(); // A straight four is found from both ends, and counts once.
    fours
}

/// A three becomes a straight four with one more stone, which makes no five and is no foul.
/// Fewer than two may go unreported, which spares the recursion where it cannot matter.
fn threes(board: &mut Board, point: Point) -> Vec<Vec<Point>> {
    let extensions = Direction::ALL.map(|line| {
        let ends = free_ends(board, point, line);
        (line, ends.filter(|&end| makes_straight_four(board, end, line)).collect::<Vec<_>>())
    });
    if extensions.iter().filter(|(_, ends)| !ends.is_empty()).count() < 2 {
        return Vec::new();
    }
    let three = |(line, ends): (Direction, Vec<Point>)| {
        let mut ends = ends.into_iter();
        let end = ends.find(|&end| !makes_five(board, end) && judge(board, end).is_none())?;
        Some(stones_joined_by(board, end, line))
    };
    extensions.into_iter().filter_map(three).collect()
}

/// A straight four becomes exactly five at either end.
fn makes_straight_four(board: &Board, point: Point, line: Direction) -> bool {
    let run = Run::new(board, point, line, Black);
    let completes = |(end, outwards): (Option<Point>, i32)| {
        end.is_some_and(|end| {
            let beyond = board.size().step(end, line, outwards);
            board.get(end).is_none() && beyond.is_none_or(|beyond| board.get(beyond) != Some(Black))
        })
    };
    run.len() == 4 && run.ends(board).into_iter().zip([-1, 1]).all(completes)
}

fn makes_five(board: &Board, point: Point) -> bool {
    runs(board, point).any(|run| run.len() == 5)
}

fn runs(board: &Board, point: Point) -> impl Iterator<Item = Run> {
    Direction::ALL.into_iter().map(move |line| Run::new(board, point, line, Black))
}

/// The empty points that would lengthen the row through `point`.
fn free_ends(board: &Board, point: Point, line: Direction) -> impl Iterator<Item = Point> {
    let ends = Run::new(board, point, line, Black).ends(board);
    ends.into_iter().flatten().filter(|&end| board.get(end).is_none())
}

fn stones_joined_by(board: &Board, gap: Point, line: Direction) -> Vec<Point> {
    let mut stones = Run::new(board, gap, line, Black).points(board);
    stones.retain(|&stone| stone != gap);
    stones
}

fn with_stone<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Black));
    let seen = look(board);
    board.set(point, None);
    seen
}
