//! Finds the few points of a board that may be fouls, a whole row at a time.

use std::array::from_fn;
use std::iter::successors;

use crate::board::{Board, Direction, Point, Size, Stone};

/// How far from a point the stones of its three, four or overline can lie.
const REACH: usize = 4;

/// A bit for each point of each row, with empty rows above and below the board.
type Rows = [u32; Size::MAX as usize + 2 * REACH];

/// The empty points where a stone would make two threes or fours, or an overline, were it not for
/// what lies further off. Every foul is among them.
pub(super) fn suspects(board: &Board, stone: Stone) -> impl Iterator<Item = Point> + use<> {
    let (mut own, mut empty): (Rows, Rows) = (from_fn(|_| 0), from_fn(|_| 0));
    for (y, cells) in board.cells().chunks(board.size().width().into()).enumerate() {
        let bits =
            |wanted| cells.iter().rfold(0, |bits, &cell| bits << 1 | u32::from(cell == wanted));
        (own[y + REACH], empty[y + REACH]) = (bits(stone as u8), bits(0));
    }
    let mut once = [0; Size::MAX as usize];
    let mut twice = once;
    for line in Direction::ALL {
        for y in 0..usize::from(board.size().height()) {
            let (one, two) = threats(along(&own, y, line), along(&empty, y, line));
            twice[y] |= (two | once[y] & one) & empty[y + REACH];
            once[y] |= one;
        }
    }
    (0..).zip(twice).flat_map(|(y, bits)| {
        let rest = successors(Some(bits), |bits: &u32| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0)
            .map(move |bits| Point::new(bits.trailing_zeros() as u8, y))
    })
}

/// For each point of a row, the nine points of a line through it.
#[inline(always)]
fn along(rows: &Rows, y: usize, line: Direction) -> [u32; 2 * REACH + 1] {
    from_fn(|place| {
        let steps = place as i32 - REACH as i32;
        let row = rows[(y + REACH).wrapping_add_signed((steps * line.dy) as isize)];
        row << REACH >> (REACH as i32 + steps * line.dx)
    })
}

/// Where a stone makes a three or a four on this line, and where it may be a foul by this line alone.
#[inline(always)]
fn threats(own: [u32; 9], empty: [u32; 9]) -> (u32, u32) {
    let is_open = |start: usize, length| {
        (start..start + length).fold(!0, |all, at| all & (own[at] | empty[at]))
    };
    let three = (1..=REACH).fold(0, |any, start| {
        any | is_open(start, 4)
            & empty[start - 1]
            & empty[start + 4]
            & at_least::<2>(&own[start..start + 4])
    });
    let four = (0..=REACH)
        .fold(0, |any, start| any | is_open(start, 5) & at_least::<3>(&own[start..start + 5]));
    (three | four, four & at_least::<4>(&own))
}

/// The bits that are set in at least `N` of these.
#[inline(always)]
fn at_least<const N: usize>(all: &[u32]) -> u32 {
    let count = |seen: [u32; N], &bits: &u32| {
        from_fn(|n| seen[n] | bits & if n == 0 { !0 } else { seen[n - 1] })
    };
    all.iter().fold([0; N], count)[N - 1]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rule, foul, fouls};

    #[test]
    fn no_foul_is_missed_on_any_board() {
        let (mut random, mut found) = (fastrand::Rng::with_seed(6), 0);
        for _ in 0..600 {
            let mut board = Board::new(Size::new(random.u8(5..=26), random.u8(5..=26)).unwrap());
            let (black, white) = (random.u8(10..60), random.u8(..25));
            for point in board.size().points() {
                let chance = random.u8(..100);
                let stone = if chance < black { Stone::Black } else { Stone::White };
                board.set(point, (chance < black + white).then_some(stone));
            }
            for (rule, stone) in [(Rule::Renju, Stone::Black), (Rule::Omok, Stone::White)] {
                let judge = |point| Some((point, foul(rule, &board, point, stone)?.kind));
                let expected: Vec<_> = board.empty_points().filter_map(judge).collect();
                assert_eq!(fouls(rule, &board, stone), expected, "{board:?}");
                found += expected.len();
            }
        }
        assert!(found > 5000);
    }
}
