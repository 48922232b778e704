//! A position's key, which is the same across move orders and the symmetries of the board.

use super::Position;
use crate::board::{Point, Size, Stone, Symmetry};

/// Zobrist hashes of one position, as each symmetry would show it. Two different positions share a
/// canonical key about once in 2^61 pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionKey {
    size: Size,
    /// In the order of [`Symmetry::ALL`].
    stones: [u64; 8],
    turn: Stone,
}

impl PositionKey {
    pub const fn empty(size: Size) -> Self {
        Self { size, stones: [0; 8], turn: Stone::Black }
    }

    pub fn of(position: &Position) -> Self {
        let mut key = Self { turn: position.turn(), ..Self::empty(position.board().size()) };
        for (point, stone) in position.board().stones() {
            key.toggle(point, stone);
        }
        key
    }

    /// Puts a stone down, or lifts it if it is there.
    pub fn toggle(&mut self, point: Point, stone: Stone) {
        for (hash, symmetry) in self.stones.iter_mut().zip(Symmetry::ALL) {
            let Point { x, y } = symmetry.point(self.size, point);
            *hash ^= scramble([x, y, stone as u8, 0]);
        }
    }

    pub const fn set_turn(&mut self, turn: Stone) {
        self.turn = turn;
    }

    /// With a stone of this colour added, and the other colour to move.
    pub fn after(mut self, stone: Stone, point: Point) -> Self {
        self.toggle(point, stone);
        self.turn = stone.other();
        self
    }

    pub fn canonical(&self) -> u64 {
        let sides = [self.size.width(), self.size.height(), self.turn as u8, 1];
        self.least() ^ scramble(sides)
    }

    /// The symmetries that carry this position onto the other, if it is the same one.
    pub fn symmetries_onto(&self, other: &Self) -> impl Iterator<Item = Symmetry> + use<> {
        let is_alike = (self.size, self.turn) == (other.size, other.turn);
        self.symmetries_giving(other.stones[0]).filter(move |_| is_alike)
    }

    /// The symmetries that carry this position onto the one that stands for all its forms.
    pub fn canonical_symmetries(&self) -> impl Iterator<Item = Symmetry> + use<> {
        self.symmetries_giving(self.least())
    }

    fn least(&self) -> u64 {
        self.forms().map(|(_, hash)| hash).fold(u64::MAX, u64::min)
    }

    fn symmetries_giving(&self, wanted: u64) -> impl Iterator<Item = Symmetry> + use<> {
        self.forms().filter(move |&(_, hash)| hash == wanted).map(|(symmetry, _)| symmetry)
    }

    /// A board that is not square has only the four symmetries that keep its shape.
    fn forms(&self) -> impl Iterator<Item = (Symmetry, u64)> + use<> {
        let size = self.size;
        let forms = Symmetry::ALL.into_iter().zip(self.stones);
        forms.filter(move |(symmetry, _)| symmetry.size(size) == size)
    }
}

/// SplitMix64's finaliser, which stands in for a table of random numbers.
const fn scramble(bytes: [u8; 4]) -> u64 {
    let mut hash = (u32::from_le_bytes(bytes) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    hash = (hash ^ (hash >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    hash = (hash ^ (hash >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    hash ^ (hash >> 31)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::{Rule, Ruleset};

    fn random_position(rng: &mut Rng, width: u8, height: u8) -> Position {
        let mut position = Position::new(Ruleset::new(width, height, 3, Rule::Freestyle).unwrap());
        for stone in [Stone::Black, Stone::White, Stone::Black].into_iter().take(rng.usize(..4)) {
            position.set(Point::new(rng.u8(..width), rng.u8(..height)), Some(stone));
        }
        position.set_turn(if rng.bool() { Stone::Black } else { Stone::White });
        position
    }

    /// Turns rows of cells by hand, with no use of [`Symmetry`].
    fn is_some_form_of(one: &Position, other: &Position) -> bool {
        let rows_of = |position: &Position| -> Vec<Vec<u8>> {
            let board = position.board();
            board.cells().chunks(board.size().width().into()).map(<[u8]>::to_vec).collect()
        };
        let (mut rows, wanted) = (rows_of(one), rows_of(other));
        let mut found = false;
        for step in 0..8 {
            if step % 2 == 0 {
                rows.reverse();
            } else {
                rows =
                    (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
            }
            found |= rows == wanted;
        }
        found && one.turn() == other.turn()
    }

    #[test]
    fn keys_are_equal_exactly_when_a_brute_force_comparison_says_so() {
        let mut rng = Rng::with_seed(15);
        for (width, height) in [(3, 3), (4, 4), (5, 3)] {
            let positions: Vec<_> =
                (0..150).map(|_| random_position(&mut rng, width, height)).collect();
            let mut turned_pairs = 0;
            for one in &positions {
                for other in &positions {
                    let (key, other_key) = (PositionKey::of(one), PositionKey::of(other));
                    let is_same = is_some_form_of(one, other);
                    assert_eq!(key.canonical() == other_key.canonical(), is_same);
                    assert_eq!(key.symmetries_onto(&other_key).next().is_some(), is_same);
                    turned_pairs += usize::from(is_same && one != other);
                }
            }
            assert!(turned_pairs > 50);
        }
    }
}
