use serde::{Deserialize, Serialize};

/// A point, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Point {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the top.
    pub y: u8,
}

impl Point {
    /// The point in this column and row.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The point as SGF writes it: a letter for the column and one for the row, `aa` at top left.
    pub fn letters(self) -> String {
        [self.x, self.y].map(|side| char::from(b'a' + side.min(Size::MAX - 1))).iter().collect()
    }

    /// The point that [`Point::letters`] writes so.
    pub fn from_letters(letters: &str) -> Option<Self> {
        match *letters.as_bytes() {
            [x @ b'a'..=b'z', y @ b'a'..=b'z'] => Some(Self::new(x - b'a', y - b'a')),
            _ => None,
        }
    }
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub dx: i32,
    pub dy: i32,
}

impl Direction {
    pub const ALL: [Self; 4] = [
        Self { dx: 1, dy: 0 },
        Self { dx: 0, dy: 1 },
        Self { dx: 1, dy: 1 },
        Self { dx: 1, dy: -1 },
    ];
}

/// A board's width and height, each from [`Size::MIN`] to [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The shortest side.
    pub const MIN: u8 = 3;
    /// One letter a column.
    pub const MAX: u8 = 26;

    /// `None` if a side is too short or too long.
    pub fn new(width: u8, height: u8) -> Option<Self> {
        let fits = |side| (Self::MIN..=Self::MAX).contains(&side);
        (fits(width) && fits(height)).then_some(Self { width, height })
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// With rows for columns.
    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// The middle point. On an even side, the one just right of the middle or below it.
    pub const fn centre(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    /// Whether the point is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The point at these coordinates, if it is on the board.
    pub fn point(self, x: i32, y: i32) -> Option<Point> {
        let point = Point::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(point).then_some(point)
    }

    /// The point `steps` along a line, backwards if negative.
    pub fn step(self, from: Point, direction: Direction, steps: i32) -> Option<Point> {
        self.point(
            i32::from(from.x) + direction.dx * steps,
            i32::from(from.y) + direction.dy * steps,
        )
    }

    /// Every point, row by row from the top.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// A point's place in the cell buffer.
    pub const fn index(self, point: Point) -> usize {
        point.y as usize * self.width as usize + point.x as usize
    }

    /// A point's name, such as `h8`: letters from the left, rows from 1 at the bottom.
    pub fn name(self, point: Point) -> String {
        format!("{}{}", char::from(b'a' + point.x), self.height - point.y)
    }

    /// The point that [`Size::name`] gives this name.
    pub fn parse(self, name: &str) -> Option<Point> {
        let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
        let row: u8 = name[1..].parse().ok()?;
        self.point((letter - b'a').into(), i32::from(self.height) - i32::from(row))
    }
}
