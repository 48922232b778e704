//! What a player types into the move box.

use serde::Serialize;

use super::{leading_number, plain};
use crate::board::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum Typed {
    Point(Point),
    Undo,
    Quit,
    Pass,
    Empty,
    OffBoard,
    Unreadable,
}

/// Reads `h8`; row and column as `8 8` or `8,8`, from 1 at the top left; `r`, `q` or `pass`.
pub fn parse(text: &str, size: Size) -> Typed {
    let spaced: Vec<char> = text.chars().map(plain).collect();
    let packed: Vec<char> = spaced.iter().copied().filter(|&c| c != ' ').collect();
    let coordinates = match packed[..] {
        [] => return Typed::Empty,
        ['r'] => return Typed::Undo,
        ['q'] => return Typed::Quit,
        ['p', 'a', 's', 's'] => return Typed::Pass,
        [letter @ 'a'..='z', ref row @ ..] => match leading_number(row) {
            Some((row, [])) => Some((letter as i32 - 'a' as i32, i32::from(size.height()) - row)),
            _ => None,
        },
        _ => row_and_column(&spaced).map(|(row, column)| (column - 1, row - 1)),
    };
    let Some((x, y)) = coordinates else { return Typed::Unreadable };
    size.point(x, y).map_or(Typed::OffBoard, Typed::Point)
}

fn row_and_column(text: &[char]) -> Option<(i32, i32)> {
    let (row, rest) = signed_number(text)?;
    let (column, rest) = signed_number(rest.strip_prefix(&[',']).unwrap_or(rest))?;
    rest.is_empty().then_some((row, column))
}

/// A number, and what follows the spaces after it.
fn signed_number(text: &[char]) -> Option<(i32, &[char])> {
    let (sign, digits) = match skip_spaces(text) {
        ['-', digits @ ..] => (-1, digits),
        digits => (1, digits),
    };
    let (number, rest) = leading_number(digits)?;
    // `8-8` is not row 8, column -8.
    (rest.first() != Some(&'-')).then(|| (sign * number, skip_spaces(rest)))
}

fn skip_spaces(text: &[char]) -> &[char] {
    &text[text.iter().take_while(|&&c| c == ' ').count()..]
}
