//! The board as the protocol sees it: stones are ours or theirs, not black or white.

use crate::board::{Point, Size, Stone};
use crate::rules::{Position, Ruleset};

#[derive(Clone)]
pub struct Stones {
    size: Size,
    /// In the order given, each with whether it is ours.
    placed: Vec<(Point, bool)>,
    our_turn: bool,
}

pub fn parse_point(size: Size, text: &str) -> Result<Point, String> {
    let numbers = text
        .split_once(',')
        .and_then(|(x, y)| Some((x.trim().parse().ok()?, y.trim().parse().ok()?)));
    let (x, y) = numbers.ok_or(format!("\"{text}\" is not x,y"))?;
    size.point(x, y).ok_or(format!("{x},{y} is off the board"))
}

pub fn spell(point: Point) -> String {
    format!("{},{}", point.x, point.y)
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self { size, placed: Vec::new(), our_turn: true }
    }

    /// From lines of `x,y`, Black's first.
    pub fn alternating(size: Size, lines: &[String], ours: Stone) -> Result<Self, String> {
        let mut stones = Self::new(size);
        for (line, stone) in lines.iter().zip([Stone::Black, Stone::White].into_iter().cycle()) {
            stones.add(parse_point(size, line)?, stone == ours)?;
        }
        Ok(stones)
    }

    /// A board of the same size, from lines of `x,y,owner`.
    pub fn listed(&self, lines: &[String]) -> Result<Self, String> {
        let mut stones = Self::new(self.size);
        for line in lines {
            match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, owner @ ("1" | "2"))) if point.contains(',') => {
                    stones.add(parse_point(self.size, point)?, owner == "1")?
                }
                _ => return Err(format!("\"{line}\" is not x,y,1 or x,y,2")),
            }
        }
        Ok(stones)
    }

    pub fn of(position: &Position, ours: Stone) -> Self {
        let placed = position.board().stones().map(|(point, stone)| (point, stone == ours));
        let our_turn = position.turn() == ours;
        Self { size: position.ruleset().size(), placed: placed.collect(), our_turn }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.placed.iter().map(|&(point, _)| point)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn add(&mut self, point: Point, ours: bool) -> Result<(), String> {
        if self.placed.iter().any(|&(taken, _)| taken == point) {
            return Err(format!("{} is occupied", spell(point)));
        }
        self.placed.push((point, ours));
        Ok(())
    }

    pub fn with(&self, text: &str, ours: bool) -> Result<Self, String> {
        let mut stones = self.clone();
        stones.add(parse_point(self.size, text)?, ours)?;
        Ok(stones)
    }

    /// After our move, which must be to an empty point.
    pub fn answered(mut self, point: Point) -> Self {
        self.placed.push((point, true));
        Self { our_turn: false, ..self }
    }

    pub fn without(&self, text: &str) -> Result<Self, String> {
        let (point, mut stones) = (parse_point(self.size, text)?, self.clone());
        let index = self.placed.iter().position(|&(taken, _)| taken == point);
        let (_, was_ours) =
            stones.placed.remove(index.ok_or(format!("there is no stone at {text}"))?);
        Ok(Self { our_turn: was_ours, ..stones })
    }

    /// The fouls of the side to move, whether that is us or the opponent.
    pub fn forbidden(&self, ruleset: Ruleset) -> Vec<Point> {
        let placed = self.placed.iter().map(|&(point, ours)| (point, ours == self.our_turn));
        let as_mover = Self { size: self.size, placed: placed.collect(), our_turn: true };
        let position = as_mover.position(ruleset);
        position.board().empty_points().filter(|&point| position.check(point).is_err()).collect()
    }

    /// The position with us to move. We are Black if the stones are level, and White if they are
    /// one ahead; otherwise, whoever placed the first is Black.
    pub fn position(&self, ruleset: Ruleset) -> Position {
        let ours = self.placed.iter().filter(|(_, ours)| *ours).count();
        let we_began = match self.placed.len().checked_sub(2 * ours) {
            Some(0) => true,
            Some(1) => false,
            _ => self.placed[0].1,
        };
        let us = if we_began { Stone::Black } else { Stone::White };
        let mut position = Position::new(ruleset);
        position.set_turn(us);
        for &(point, ours) in &self.placed {
            position.set(point, Some(if ours { us } else { us.other() }));
        }
        position
    }
}
