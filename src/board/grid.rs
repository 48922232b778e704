use super::{Point, Size, Stone};

/// Stones on a grid. Every point passed in must be on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: Vec<u8>,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![0; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Row by row from the top: 0 empty, 1 black, 2 white.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn get(&self, point: Point) -> Option<Stone> {
        Stone::from_cell(self.cells[self.size.index(point)])
    }

    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        self.cells[self.size.index(point)] = stone.map_or(0, |stone| stone as u8);
    }

    pub fn is_full(&self) -> bool {
        !self.cells.contains(&0)
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.get(point).is_none())
    }
}
