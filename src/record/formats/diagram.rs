//! A position in plain text, with the moves that led to it.
//!
//! ```text
//! Wuziqi 3x3, 3 in a row, freestyle, black to move
//!    a b c
//!  3 O . .
//!  2 . X .
//!  1 . . .
//! Moves: b2 a3
//! ```

use super::draft::{Budget, Draft};
use super::{Format, Hints, ReadError, Warning, list, plain_line};
use crate::board::{Point, Size, Stone};
use crate::game::{Game, NodeId};
use crate::rules::Rule;

const MOVES: &str = "moves:";
/// A diagram and its remarks are never longer, so a longer text is not searched for one.
const MAX_LINES: usize = 1000;

type Row = Vec<Option<Stone>>;

pub(super) fn write(game: &Game) -> String {
    let (ruleset, size) = (game.ruleset(), game.size());
    let (width, height, k, rule) =
        (size.width(), size.height(), ruleset.k(), ruleset.rule().name());
    let turn = game.turn().name();
    let mut text = format!("Wuziqi {width}x{height}, {k} in a row, {rule}, {turn} to move\n  ");
    text.extend((0..width).flat_map(|x| [' ', char::from(b'a' + x)]));
    for (y, row) in (0..height).zip(game.position().board().cells().chunks(width.into())) {
        text += &format!("\n{:2}", height - y);
        text.extend(row.iter().flat_map(|&cell| [' ', ['.', 'X', 'O'][usize::from(cell)]]));
    }
    if let Some(moves) = list::write(game).ok().filter(|moves| !moves.is_empty()) {
        text += &format!("\nMoves: {moves}");
    }
    text + "\n"
}

/// `None` if the text has no diagram.
pub(super) fn read(text: &str, hints: Hints) -> Result<Option<Draft>, ReadError> {
    let lines = text.lines().take(MAX_LINES).map(plain_line).filter(|line| !line.is_empty());
    let lines: Vec<_> = lines.collect();
    let Some(top) = lines.iter().position(|line| row(line).is_some()) else { return Ok(None) };
    let rows: Vec<Row> = lines[top..].iter().map_while(|line| row(line)).collect();
    if rows.len() < Size::MIN.into() {
        return Ok(None);
    }
    let width = rows[0].len();
    if let Some(uneven) = rows.iter().find(|row| row.len() != width) {
        return Err(ReadError::Board(format!("both {width} and {} wide", uneven.len())));
    }
    let side = |side: usize| u8::try_from(side).ok();
    let size =
        side(width).zip(side(rows.len())).and_then(|(width, height)| Size::new(width, height));
    let size = size.ok_or_else(|| ReadError::Board(format!("{width}x{}", rows.len())))?;

    let heading = lines[..top].join(",");
    let blank = || {
        let mut draft = Draft::new(Format::Diagram);
        draft.size = Some((size.width(), size.height()));
        draft.rule = Rule::ALL.into_iter().find(|rule| heading.contains(rule.name()));
        draft.k =
            heading.split(',').find_map(|part| part.strip_suffix("in a row")?.trim().parse().ok());
        draft
    };
    let cells = rows.concat();
    let mut draft = blank();
    if let Some((_, moves)) = lines[top..].join("\n").split_once(MOVES) {
        let played = || {
            let mut played = blank();
            list::append_moves(&mut played, moves, hints, &mut Budget::default()).map(|()| played)
        };
        let record = played()?.judge(hints)?;
        let board = record.game.position().board();
        if size.points().map(|point| board.get(point)).eq(cells.iter().copied()) {
            return played().map(Some);
        }
        draft.report.warn(|| Warning::MovesDiffer);
    }
    let stones: Vec<(Point, _)> =
        size.points().zip(cells).filter(|(_, cell)| cell.is_some()).collect();
    let count = |stone| stones.iter().filter(|(_, cell)| *cell == Some(stone)).count();
    let by_count =
        if count(Stone::Black) > count(Stone::White) { Stone::White } else { Stone::Black };
    let says = |stone: &Stone| heading.contains(&format!("{} to move", stone.name()));
    let turn = [Stone::Black, Stone::White].into_iter().find(says).unwrap_or(by_count);
    if !stones.is_empty() || turn == Stone::White {
        let notes = draft.tree.notes_mut(NodeId::ROOT);
        (notes.setup, notes.turn) = (stones, Some(turn));
    }
    Ok(Some(draft))
}

/// A row of the picture, with or without its number at either end.
fn row(line: &str) -> Option<Row> {
    let cells = line.trim_matches(|c: char| c.is_ascii_digit() || c == ' ').chars();
    let cell = |c| match c {
        '.' | '+' | '·' => Some(None),
        'x' | '●' => Some(Some(Stone::Black)),
        'o' | '○' => Some(Some(Stone::White)),
        _ => None,
    };
    let row: Row = cells.filter(|&c| c != ' ').take(1000).map(cell).collect::<Option<_>>()?;
    (row.len() >= Size::MIN.into()).then_some(row)
}
