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

use super::draft::Draft;
use super::judging::Judging;
use super::{Format, Hints, ReadError, Warning, Way, excerpt, lines, list, names, plain_line};
use crate::board::{Size, Stone};
use crate::game::Game;

/// A diagram and its remarks are never longer, so a longer text is not searched for one.
const MAX_LINES: usize = 1000;
/// From this height on, no game fills a column with one colour.
const LONGEST_EDGE: usize = 7;

struct Row {
    cells: Vec<Option<Stone>>,
    /// The number at either end.
    label: Option<u8>,
    /// The colour of a stone in brackets, which is the last move.
    last_move: Option<Stone>,
}

impl Row {
    fn has_stone(&self) -> bool {
        self.cells.iter().any(Option::is_some)
    }
}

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

/// `None` if the text has no diagram. `beyond` is what follows it and was not searched.
pub(super) fn read(text: &str, beyond: &str, hints: Hints) -> Result<Option<Draft>, ReadError> {
    let mut lines: Vec<_> = lines(text).take(MAX_LINES).collect();
    // Bars alone may only join the rows of a drawn grid, so a table is known by a stone in it.
    let is_table =
        lines.iter().filter_map(|line| table_row(&plain_line(line))).any(|row| row.has_stone());
    let dashed = dashed_width(&lines);
    let respelling = respelling(&lines);
    let parse = |line: &str| {
        let line = plain_line(line).replace(respelling.0, respelling.1);
        match dashed {
            _ if is_table => table_row(&line),
            // A line of dashes that is not as long as the rows is a border.
            Some(width) => {
                row(&line, true).filter(|row| row.cells.len() == width || row.has_stone())
            }
            None => row(&line, false),
        }
    };
    lines.retain(|line| parse(line).is_some() || !is_frame(line));
    let rows: Vec<_> = lines.iter().map(|line| parse(line)).collect();
    let is_start = |three: &[Option<Row>]| three.iter().all(Option::is_some);
    let Some(top) = rows.windows(Size::MIN.into()).position(is_start) else { return Ok(None) };
    let mut rows: Vec<Row> = rows.into_iter().skip(top).map_while(|row| row).collect();
    let (above, below) = (&lines[..top], &lines[top + rows.len()..]);
    let width = rows[0].cells.len();
    let uneven = rows.iter().position(|row| row.cells.len() != width).map(|at| &lines[top + at]);
    let beside = above.last().into_iter().chain(below.first());
    if let Some(line) = uneven.or(beside.into_iter().find(|line| is_nearly_row(line, width))) {
        return Err(ReadError::Diagram(excerpt(line)));
    }

    let marks = lines[top..top + rows.len()].concat().to_lowercase();
    if dashed.is_some()
        && rows.len() == width + 2
        && !rows[0].has_stone()
        && !rows[width + 1].has_stone()
    {
        // These are borders, as long as the rows.
        rows.pop();
        rows.remove(0);
    }

    let mut picture = Picture::new(&rows, above, below, hints)?;
    let is_ours = plain_line(&picture.heading).contains("wuziqi");
    // So many stones down one edge are a frame, a margin, or the mark of an empty point.
    let edge = rows[0].cells[0].filter(|_| rows.len() >= LONGEST_EDGE && !is_ours);
    if edge.is_some() && rows.iter().all(|row| row.cells[0] == edge) {
        return Err(ReadError::Diagram(excerpt(lines[top])));
    }
    let key = above.iter().chain(below).find_map(|line| names::colour_of_x(line));
    if key == Some(Stone::White) {
        picture.swap_colours();
    }
    let mut draft = picture.blank();
    if let Some(other) = below.iter().find(|line| parse(line).is_some()) {
        draft.report.unused(other);
    } else if !beyond.is_empty() {
        draft.report.unused(beyond);
    }
    for remarks in [below, above] {
        // A line of column letters or of the rules is no move, but may pass for a mistyped one.
        let remarks: Vec<_> = remarks.iter().copied().skip_while(|it| !list::detect(it)).collect();
        let moves = remarks.join("\n");
        if moves.is_empty() || !draft.report.warnings.is_empty() {
            continue;
        }
        if picture.is_reached_by(&moves)? {
            return Ok(Some(picture.played(&moves)));
        }
        draft.report.warn(|| Warning::MovesDiffer);
    }
    // With one more O than X, O has started, and may be Black.
    if key.is_none()
        && !is_ours
        && marks.contains('o')
        && picture.count(Stone::White) == picture.count(Stone::Black) + 1
        && draft.choose(hints, [Way::AsLabelled, Way::InTurn], "O") == Way::InTurn
    {
        picture.swap_colours();
    }
    for &(x, y, stone) in &picture.stones {
        draft.set_up(stone, x, y, String::new);
    }
    let stated = above.iter().chain(below).find_map(|line| names::turn(line));
    draft.settle_turn(stated.or(picture.last_move.map(Stone::other)));
    Ok(Some(draft))
}

/// What a diagram shows and says.
struct Picture {
    size: Size,
    /// Whether its labels show it to be only a part of the board.
    is_cropped: bool,
    stones: Vec<(i32, i32, Stone)>,
    last_move: Option<Stone>,
    heading: String,
    hints: Hints,
}

impl Picture {
    fn new(rows: &[Row], above: &[&str], below: &[&str], hints: Hints) -> Result<Self, ReadError> {
        let (width, height) = (rows[0].cells.len(), rows.len());
        let beside = above.last().into_iter().chain(below.first());
        let left = beside.filter_map(|line| first_column(line)).next().unwrap_or(0);
        let labels: Option<Vec<_>> = rows.iter().map(|row| row.label).collect();
        let counts_up =
            |labels: &Vec<u8>| labels.windows(2).all(|two| two[0].checked_sub(1) == Some(two[1]));
        let lowest = labels.filter(counts_up).map_or(0, |labels| labels[height - 1]);
        let bottom = usize::from(lowest.saturating_sub(1));
        let is_cropped = left > 0 || bottom > 0;
        let side = |side: usize| u8::try_from(side).unwrap_or(u8::MAX);
        let (board_width, board_height) = if is_cropped {
            let reach = side((left + width).max(bottom + height));
            hints.size().unwrap_or(Draft::new(Format::Diagram, hints).usual_size(reach))
        } else {
            (side(width), side(height))
        };
        let size = Size::new(board_width, board_height);
        let size = size.ok_or_else(|| ReadError::Board(format!("{width}x{height}")))?;

        let top = i32::from(size.height()) - (bottom + height) as i32;
        let mut stones = Vec::new();
        for (y, row) in (top..).zip(rows) {
            for (x, cell) in (left as i32..).zip(&row.cells) {
                stones.extend(cell.map(|it| (x, y, it)));
            }
        }
        let titles =
            above.iter().filter(|line| first_column(line).is_none() && !line.contains('='));
        let heading = titles.copied().collect::<Vec<_>>().join(", ");
        let last_move = rows.iter().find_map(|row| row.last_move);
        Ok(Self { size, is_cropped, stones, last_move, heading, hints })
    }

    fn count(&self, colour: Stone) -> usize {
        self.stones.iter().filter(|&&(.., stone)| stone == colour).count()
    }

    fn swap_colours(&mut self) {
        for stone in self.stones.iter_mut().map(|(.., stone)| stone).chain(&mut self.last_move) {
            *stone = stone.other();
        }
    }

    fn blank(&self) -> Draft {
        let mut draft = Draft::new(Format::Diagram, self.hints);
        let size = Some((self.size.width(), self.size.height()));
        *(if self.is_cropped { &mut draft.assumed_size } else { &mut draft.size }) = size;
        let heading = plain_line(&self.heading);
        let length = |part: &str| part.strip_suffix("in a row")?.trim().parse().ok();
        draft.k = heading.split(',').find_map(length);
        draft.rule = names::rules(&heading).rule;
        if !heading.contains("wuziqi") {
            draft.set_info("GN", &self.heading);
        }
        draft
    }

    fn played(&self, moves: &str) -> Draft {
        let mut draft = self.blank();
        list::append_moves(&mut draft, moves, self.hints);
        draft
    }

    fn is_reached_by(&self, moves: &str) -> Result<bool, ReadError> {
        let mut judging = Judging::new(self.played(moves), self.hints)?;
        while !judging.is_done() {
            judging.run(usize::MAX);
        }
        let game = judging.finish().game;
        let stones = game.position().board().stones();
        let stones = stones.map(|(point, stone)| (point.x.into(), point.y.into(), stone));
        Ok(stones.eq(self.stones.iter().copied()))
    }
}

fn is_connector(c: char) -> bool {
    matches!(c, ' ' | '-' | '|' | '=' | '─' | '━' | '│' | '┃' | '═' | '║' | '`' | '\u{FE0F}')
}

/// A border, or the lines between two rows.
fn is_frame(line: &str) -> bool {
    plain_line(line).chars().all(|c| is_connector(c) || c == ':' || cell(c) == Some(None))
}

/// `None` for what is no cell.
fn cell(c: char) -> Option<Option<Stone>> {
    match c {
        '.' | '+' | ',' | '*' | '_' | '·' | '・' | '∙' | '⋅' | '十' | '➕' | '⬜' | '🟫' | '🟨' => {
            Some(None)
        }
        // The corners, edges and crossings of a drawn grid.
        '┌'..='╋' | '╒'..='╰' => Some(None),
        'x' | 'b' | '@' | '#' | '×' | 'х' | 'Х' | '●' | '⚫' | '★' | '◆' | '■' | '▲' => {
            Some(Some(Stone::Black))
        }
        'o' | 'w' | 'о' | 'О' | '○' | '◯' | '〇' | '◎' | '⚪' | '☆' | '◇' | '□' | '△' => {
            Some(Some(Stone::White))
        }
        _ => None,
    }
}

/// A mark that has another meaning in this picture than it has in most, and the usual one for that.
fn respelling(lines: &[&str]) -> (char, &'static str) {
    let rows = lines.iter().map(|line| plain_line(line)).filter(|line| row(line, true).is_some());
    let marks: String = rows.collect();
    let has = |wanted| marks.chars().any(|c| cell(c) == Some(wanted));
    if marks.contains('○') && !has(None) {
        ('□', ".")
    } else if has(Some(Stone::White)) && !has(Some(Stone::Black)) && marks.contains(['.', '-', '+'])
    {
        ('*', "x")
    } else {
        ('.', ".")
    }
}

/// A line without the numbers at its ends, and the first of them.
fn unlabelled(line: &str) -> (&str, Option<u8>) {
    let is_label = |c: char| c.is_ascii_digit() || matches!(c, ' ' | ':' | '|');
    let inside = line.trim_matches(is_label);
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    (inside, numbers.next().and_then(|number| number.parse().ok()))
}

/// The picture's width, if its empty points are dashes. Elsewhere dashes only join the points.
fn dashed_width(lines: &[&str]) -> Option<usize> {
    let lines: Vec<_> = lines.iter().map(|line| plain_line(line)).collect();
    let is_drawn_grid = lines.iter().any(|line| line.chars().all(|c| matches!(c, '|' | ' ')));
    let rows =
        lines.iter().filter_map(|line| Some((line, row(line, true).filter(Row::has_stone)?)));
    let rows: Vec<_> = rows.collect();
    // A star point may be drawn as `+` or `*`.
    let has_other_empties =
        |line: &str| line.contains(|c| cell(c) == Some(None) && !"+*".contains(c));
    let is_dashed = !is_drawn_grid
        && !rows.iter().any(|(line, _)| has_other_empties(line) || line.contains("+-+"))
        && rows.iter().any(|(line, _)| line.contains('-') && !line.contains('+'));
    rows.first().filter(|_| is_dashed).map(|(_, row)| row.cells.len())
}

/// A row of the picture, with or without its number at either end.
fn row(line: &str, has_dashes: bool) -> Option<Row> {
    let (inside, label) = unlabelled(line);
    // `27. B O12` is a move, though its marks could be cells.
    let before_number = line.trim_end_matches(|c: char| c.is_ascii_digit());
    let ends_in_point =
        before_number.len() < line.len() && before_number.ends_with(char::is_alphabetic);
    if ends_in_point && !line.starts_with(&line[before_number.len()..]) {
        return None;
    }
    let mut row = Row { cells: Vec::new(), label, last_move: None };
    let mut in_brackets = false;
    // A comma is a star point, unless there is one between every two cells.
    let is_csv =
        inside.contains(',') && inside.split(',').all(|cell| cell.trim().chars().count() == 1);
    for c in inside.chars().take(1000).filter(|&c| !(is_csv && c == ',')) {
        match c {
            '[' | '(' | '<' | '{' => in_brackets = true,
            ']' | ')' | '>' | '}' => in_brackets = false,
            '-' if has_dashes => row.cells.push(None),
            _ if is_connector(c) => {}
            _ => {
                let cell = cell(c)?;
                row.last_move = row.last_move.or(cell.filter(|_| in_brackets));
                row.cells.push(cell);
            }
        }
    }
    (row.cells.len() >= Size::MIN.into()).then_some(row)
}

/// A row with a bar on both sides of each cell, in which a blank is an empty point.
fn table_row(line: &str) -> Option<Row> {
    let fields: Vec<_> = line.split(['|', '│', '┃']).take(100).map(str::trim).collect();
    let [before, inside @ .., _] = &fields[..] else { return None };
    let (label, inside) = match inside.split_first() {
        Some((first, rest)) if first.parse::<u8>().is_ok() => (first, rest),
        _ => (before, inside),
    };
    let cell = |field: &&str| match field.chars().collect::<Vec<_>>()[..] {
        [] => Some(None),
        [c] => cell(c),
        _ => None,
    };
    let cells: Vec<_> = inside.iter().map(cell).collect::<Option<_>>()?;
    (cells.len() >= Size::MIN.into()).then(|| Row {
        cells,
        label: label.parse().ok(),
        last_move: None,
    })
}

/// Whether a line that is no row is a row but for a character or two.
fn is_nearly_row(line: &str, width: usize) -> bool {
    let line = plain_line(line);
    let marks = unlabelled(&line).0.chars().filter(|&c| !is_connector(c));
    let (cells, others): (Vec<_>, Vec<_>) = marks.partition(|&c| cell(c).is_some());
    cells.len() > 2 * others.len() && cells.len() + others.len() >= width
}

/// The column at which a line of letters such as `f g h i` starts.
fn first_column(line: &str) -> Option<usize> {
    let letters: Vec<_> = plain_line(line).bytes().filter(|byte| !b" |".contains(byte)).collect();
    let follows = |two: &[u8]| two[0].checked_add(1) == Some(two[1]) || two == b"hj";
    let is_letters = letters.len() >= Size::MIN.into()
        && letters.iter().all(u8::is_ascii_lowercase)
        && letters.windows(2).all(follows);
    is_letters.then(|| usize::from(letters[0] - b'a'))
}
