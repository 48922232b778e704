//! A second referee, which shares no code with the real one and looks at whole boards.

use wuziqi::rules::{Rule, Ruleset};

const BLACK: u8 = 1;
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

type Cell = (i32, i32);

#[derive(Clone)]
pub struct Naive {
    pub ruleset: Ruleset,
    pub cells: Vec<u8>,
}

impl Naive {
    pub fn new(ruleset: Ruleset) -> Self {
        Self { ruleset, cells: vec![0; ruleset.size().area()] }
    }

    pub fn points(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = self.sides();
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn sides(&self) -> Cell {
        (self.ruleset.size().width().into(), self.ruleset.size().height().into())
    }

    pub fn at(&self, (x, y): Cell) -> Option<u8> {
        let (width, height) = self.sides();
        ((0..width).contains(&x) && (0..height).contains(&y))
            .then(|| self.cells[(y * width + x) as usize])
    }

    pub fn with(&self, (x, y): Cell, stone: u8) -> Self {
        let mut next = self.clone();
        next.cells[(y * self.sides().0 + x) as usize] = stone;
        next
    }

    /// Every winning row on the board, with its colour.
    pub fn wins(&self) -> Vec<(u8, Vec<Cell>)> {
        let (k, mut wins) = (i32::from(self.ruleset.k()), Vec::new());
        for (x, y) in self.points() {
            let Some(stone @ 1..) = self.at((x, y)) else { continue };
            for (dx, dy) in DIRECTIONS {
                let cell = |i| (x + dx * i, y + dy * i);
                let length = (0..).find(|&i| self.at(cell(i)) != Some(stone)).unwrap();
                let ends = [self.at(cell(-1)), self.at(cell(length))];
                let wins_by_rule = match self.ruleset.rule() {
                    Rule::Freestyle => length >= k,
                    Rule::Standard | Rule::Omok => length == k,
                    Rule::Renju => length == 5 || (length > 5 && stone != BLACK),
                    Rule::Caro => length == 5 && ends != [Some(3 - stone); 2],
                    Rule::CaroOverline => {
                        length > 5 || (length == 5 && ends != [Some(3 - stone); 2])
                    }
                };
                if ends[0] != Some(stone) && wins_by_rule {
                    wins.push((stone, (0..length).map(cell).collect()));
                }
            }
        }
        wins
    }

    /// The foul that a stone would be on an empty point.
    pub fn foul_by(&self, stone: u8, point: Cell) -> Option<&'static str> {
        match self.ruleset.rule() {
            Rule::Renju | Rule::Omok if stone == BLACK => self.foul(point),
            Rule::Omok => {
                let cells = self.cells.iter().map(|&cell| (3 - cell) % 3).collect();
                Self { ruleset: self.ruleset, cells }.foul(point)
            }
            _ => None,
        }
    }

    /// The foul that Black would commit on an empty point.
    fn foul(&self, point: Cell) -> Option<&'static str> {
        let is_renju = self.ruleset.rule() == Rule::Renju;
        let board = self.with(point, BLACK);
        let lengths = DIRECTIONS.map(|line| board.row(point, line).len());
        let is_three = |&line: &Cell| {
            board.near(point, line).any(|next| {
                let then = board.with(next, BLACK);
                let fours = then.fours(point, line);
                let is_straight = |four: &Vec<Cell>| {
                    four.contains(&next) && fours.iter().filter(|other| *other == four).count() == 2
                };
                fours.iter().any(is_straight)
                    && DIRECTIONS.iter().all(|&line| then.row(next, line).len() != 5)
                    && board.foul(next).is_none()
            })
        };
        let mut fours: Vec<_> =
            DIRECTIONS.iter().flat_map(|&line| board.fours(point, line)).collect();
        fours.dedup();
        if lengths.contains(&5) {
            None
        } else if is_renju && lengths.iter().any(|&length| length > 5) {
            Some("overline")
        } else if is_renju && fours.len() > 1 {
            Some("double-four")
        } else {
            let crowded = |line: &&Cell| board.blacks_near(point, **line) >= 3;
            let lines: Vec<_> = DIRECTIONS.iter().filter(crowded).collect();
            (lines.len() > 1 && lines.into_iter().filter(|line| is_three(line)).count() > 1)
                .then_some("double-three")
        }
    }

    /// For each stone that would make exactly five through `point`, the other four.
    fn fours(&self, point: Cell, line: Cell) -> Vec<Vec<Cell>> {
        let four = |next| {
            let five = self.with(next, BLACK).row(point, line);
            (five.len() == 5 && five.contains(&next))
                .then(|| five.into_iter().filter(|&cell| cell != next).collect())
        };
        if self.blacks_near(point, line) < 4 {
            return Vec::new();
        }
        self.near(point, line).filter_map(four).collect()
    }

    fn row(&self, (x, y): Cell, (dx, dy): Cell) -> Vec<Cell> {
        let cell = |i| (x + dx * i, y + dy * i);
        let first = (1..).find(|&i| self.at(cell(-i)) != Some(BLACK)).unwrap();
        (1 - first..).map(cell).take_while(|&cell| self.at(cell) == Some(BLACK)).collect()
    }

    fn near(&self, (x, y): Cell, (dx, dy): Cell) -> impl Iterator<Item = Cell> {
        (-4..=4).map(move |i| (x + dx * i, y + dy * i)).filter(|&cell| self.at(cell) == Some(0))
    }

    fn blacks_near(&self, (x, y): Cell, (dx, dy): Cell) -> usize {
        (-4..=4).filter(|i| self.at((x + dx * i, y + dy * i)) == Some(BLACK)).count()
    }
}
