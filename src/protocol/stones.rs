//! The board as the protocol sees it: stones are ours or theirs, not black or white.

use crate::board::{Point, Size, Stone};
use crate::rules::{Position, Ruleset};

#[derive(Clone)]
pub struct Stones {
    size: Size,
    /// In the order given, each with whether it is ours.
    placed: Vec<(Point, bool)>,
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self { size, placed: Vec::new() }
    }

    /// From lines of `x,y`, Black's first.
    pub fn alternating(size: Size, lines: &[String], ours: Stone) -> Result<Self, String> {
        let mut stones = Self::new(size);
        for (line, stone) in lines.iter().zip([Stone::Black, Stone::White].into_iter().cycle()) {
            stones.add(stones.point(line)?, stone == ours)?;
        }
        Ok(stones)
    }

    /// A board of the same size, from lines of `x,y,owner`.
    pub fn listed(&self, lines: &[String]) -> Result<Self, String> {
        let mut stones = Self::new(self.size);
        for line in lines {
            match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, owner @ ("1" | "2"))) if point.contains(',') => {
                    stones.add(self.point(point)?, owner == "1")?
                }
                _ => return Err(format!("\"{line}\" is not x,y,1 or x,y,2")),
            }
        }
        Ok(stones)
    }

    pub fn of(position: &Position, ours: Stone) -> Self {
        let placed = position.board().stones().map(|(point, stone)| (point, stone == ours));
        Self { size: position.ruleset().size(), placed: placed.collect() }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.placed.iter().map(|&(point, _)| point)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn point(&self, text: &str) -> Result<Point, String> {
        let numbers = text
            .split_once(',')
            .and_then(|(x, y)| Some((x.trim().parse().ok()?, y.trim().parse().ok()?)));
        let (x, y) = numbers.ok_or(format!("\"{text}\" is not x,y"))?;
        self.size.point(x, y).ok_or(format!("{x},{y} is off the board"))
    }

    pub fn add(&mut self, point: Point, ours: bool) -> Result<(), String> {
        if self.placed.iter().any(|&(taken, _)| taken == point) {
            return Err(format!("{},{} is occupied", point.x, point.y));
        }
        self.placed.push((point, ours));
        Ok(())
    }

    pub fn with(&self, text: &str, ours: bool) -> Result<Self, String> {
        let mut stones = self.clone();
        stones.add(self.point(text)?, ours)?;
        Ok(stones)
    }

    pub fn without(&self, text: &str) -> Result<Self, String> {
        let (point, mut stones) = (self.point(text)?, self.clone());
        stones.placed.retain(|&(taken, _)| taken != point);
        let found = stones.placed.len() < self.placed.len();
        found.then_some(stones).ok_or(format!("there is no stone at {text}"))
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
