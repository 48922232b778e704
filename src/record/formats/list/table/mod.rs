//! Tables with a row of headings: a move, a pair of moves or a whole game in each row.

mod columns;

use std::io::Cursor;

use columns::{Columns, Role};
use csv::{Reader, ReaderBuilder, StringRecord, Trim};

use super::layout::{self, Item, Line};
use super::words::{self, Kind, Style};
use super::{HEAD, append_moves, is_moves, mentioned, play, read_titles};
use crate::board::Stone;
use crate::record::formats::draft::Draft;
use crate::record::formats::limits::{
    Census, LONGEST_GAME, LONGEST_LINE, check_lines, named_points,
};
use crate::record::formats::numbers::{self, Pair};
use crate::record::formats::source::{Next, Source, fraction};
use crate::record::formats::{Format, Hints, ReadError, Warning, Way, head, tags};

/// A space parts cells only in a score sheet with a column for each colour.
const DELIMITERS: [u8; 5] = *b"\t;,| ";
/// How far down titles may push the headings.
const FIRST_ROWS: usize = 30;
/// How many rows are looked at to tell what the columns hold.
const SURVEYED: usize = 200;
/// A row with more cells is cut here, and a text that starts with one is no table.
const MOST_COLUMNS: usize = 100;

type Row = Vec<String>;

/// What the start of a table shows of all of it.
pub(in super::super) struct Layout {
    delimiter: u8,
    style: Style,
    titles: Vec<String>,
    /// How many rows the titles and the headings take.
    top: usize,
    columns: Columns,
}

struct Table {
    layout: Layout,
    reader: Reader<Cursor<String>>,
    hints: Hints,
    /// The first row of the next game, once it has been seen.
    waiting: Option<Row>,
}

/// What one cell adds to a game.
struct Entry<'a> {
    number: Option<i32>,
    /// The order among the cells with the same number.
    rank: usize,
    colour: Option<Stone>,
    text: String,
    note: &'a str,
}

fn reader<T: AsRef<[u8]>>(text: T, delimiter: u8) -> Reader<Cursor<T>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    builder.from_reader(Cursor::new(text))
}

/// The next row that is neither empty nor a ruled line.
fn next_row<T: AsRef<[u8]>>(reader: &mut Reader<Cursor<T>>, delimiter: u8) -> Option<Row> {
    let mut record = StringRecord::new();
    while reader.read_record(&mut record).ok()? {
        if record.iter().any(|cell| cell.contains(|c| !"-=:+".contains(c))) {
            let cells = record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty());
            return Some(
                cells.take(MOST_COLUMNS).map(|cell| head(cell, LONGEST_GAME).into()).collect(),
            );
        }
    }
    None
}

pub(in super::super) fn detect(text: &str) -> Option<Layout> {
    let text = Some(head(text, HEAD)).filter(|text| text.contains('\n'))?;
    let style = words::style(text);
    DELIMITERS.into_iter().filter(|&it| text.as_bytes().contains(&it)).find_map(|delimiter| {
        let mut reader = reader(text, delimiter);
        let rows = std::iter::from_fn(|| next_row(&mut reader, delimiter));
        let rows: Vec<_> = rows.take(SURVEYED).collect();
        let (at, top, columns) = (0..rows.len().min(FIRST_ROWS)).find_map(|at| {
            let headed = |headings: &Row, top| {
                Some((at, top, Columns::of(headings, &rows[top..], style, delimiter == b' ')?))
            };
            headed(&rows[at], at + 1)
                .or_else(|| headed(&with_names(&rows[at], rows.get(at + 1)?)?, at + 2))
        })?;
        let titles = rows[..at].iter().map(|row| title(row, delimiter));
        let titles = titles.filter(|title| !title.starts_with("sep=")).collect();
        Some(Layout { delimiter, style, titles, top, columns })
    })
}

/// Headings that name the colours, each joined to the player's name in the row below.
fn with_names(headings: &Row, names: &Row) -> Option<Row> {
    let sides = headings.iter().filter_map(|heading| columns::colour(heading)).count();
    let joined = |(at, heading)| format!("{heading} {}", cell(names, at)).trim().into();
    (sides == 2).then(|| headings.iter().enumerate().map(joined).collect())
}

/// A row above the headings, as a line of text. Two cells are a key and its value.
fn title(row: &Row, delimiter: u8) -> String {
    let cells: Vec<_> = row.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    match cells[..] {
        _ if delimiter == b' ' => cells.join(" "),
        [key, value] => format!("{}: {value}", key.trim_end_matches(':')),
        _ => cells.join(", "),
    }
}

pub(in super::super) fn open(
    text: String,
    layout: Layout,
    hints: Hints,
) -> Result<Box<dyn Source>, ReadError> {
    let is_game_a_row = layout.columns.find(Role::Game).is_some();
    check_lines(&text, |_| is_game_a_row, |line| named_points(line).max(1))?;
    let mut reader = reader(text, layout.delimiter);
    for _ in 0..layout.top {
        next_row(&mut reader, layout.delimiter);
    }
    Ok(Box::new(Table { layout, reader, hints, waiting: None }))
}

impl Source for Table {
    fn advance(&mut self, _: &mut Census) -> Result<Next, ReadError> {
        let Some(first) = self.waiting.take().or_else(|| self.next_row()) else {
            return Ok(Next::End);
        };
        let mut rows = vec![first];
        if self.layout.columns.find(Role::Game).is_none() {
            while let Some(row) = self.next_row() {
                if self.layout.columns.starts_game(&rows, &row) || rows.len() > LONGEST_LINE {
                    self.waiting = Some(row);
                    break;
                }
                rows.push(row);
            }
        }
        let mut read = self.layout.read(&rows, self.hints);
        // A quotation mark that is never closed takes all the rows below it into its cell.
        let text = self.reader.get_ref().get_ref();
        let is_last =
            self.waiting.is_none() && self.reader.position().byte() as usize == text.len();
        let swallowed = rows.last().and_then(|row| row.last()?.split_once('\n'));
        if let (Ok(draft), Some((_, rows))) =
            (&mut read, swallowed.filter(|_| is_last && !text.ends_with('"')))
        {
            draft.report.unused(rows);
        }
        Ok(read.into())
    }

    fn progress(&self) -> f64 {
        fraction(self.reader.position().byte() as usize, self.reader.get_ref().get_ref().len())
    }
}

impl Table {
    /// Headings that come again, as in two files joined, are passed over.
    fn next_row(&mut self) -> Option<Row> {
        let Layout { delimiter, columns, .. } = &self.layout;
        std::iter::from_fn(|| next_row(&mut self.reader, *delimiter))
            .find(|row| *row != columns.headings)
    }
}

fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

impl Layout {
    fn read(&self, rows: &[Row], hints: Hints) -> Result<Draft, ReadError> {
        let columns = &self.columns;
        let mut draft = Draft::new(Format::Moves, hints);
        let titles: Vec<_> = self.titles.iter().map(|it| Line::new(it, self.style)).collect();
        let mut items = read_titles(&mut draft, &titles)?;
        for column in columns.all(Role::Other) {
            tags::apply(&mut draft, &columns.key(column), cell(&rows[0], column))?;
        }
        if let Some(column) = columns.find(Role::Game) {
            append_moves(&mut draft, cell(&rows[0], column), hints);
            for column in columns.all(Role::Game).skip(1) {
                draft.report.unused(cell(&rows[0], column));
            }
            // An opening's moves may be left out of the game's.
            for text in columns.all(Role::Other).map(|column| cell(&rows[0], column)) {
                if is_moves(text)
                    && !mentioned(cell(&rows[0], column)).starts_with(&mentioned(text))
                {
                    draft.report.unused(text);
                }
            }
            for column in columns.all(Role::Note) {
                draft.set_info("GC", cell(&rows[0], column));
            }
            return Ok(draft);
        }
        for stray in rows.iter().flat_map(|row| columns.strays(row, self.style)) {
            draft.report.unused(stray);
        }
        let entries = self.entries(&mut draft, rows, hints);
        if columns.counts_points {
            append_pairs(&mut draft, &entries, hints);
            return Ok(draft);
        }
        let numbers: Vec<_> = entries.iter().map(|it| it.number.unwrap_or(0).to_string()).collect();
        // Programs may number the moves from 0.
        let offset = i32::from(entries.first().is_some_and(|entry| entry.number == Some(0)));
        for (at, entry) in entries.iter().enumerate() {
            let is_new = |&number: &i32| at == 0 || entries[at - 1].number != Some(number);
            if let Some(number) = entry.number.filter(is_new) {
                let kind = Kind::Number { value: number + offset, is_dotted: true };
                items.push(Item::Token(kind, &numbers[at]));
            }
            let line = Line::new(&entry.text, self.style);
            if line.count(Kind::is_move) > 0 {
                items.extend(entry.colour.map(|it| Item::Token(Kind::Colour(it), &entry.text)));
                items.extend(layout::items(&[line]));
            } else if entries[at..].iter().any(|it| named_points(it.text.as_bytes()) > 0) {
                items.push(Item::Token(Kind::Typo, &entry.text));
            } else {
                items.extend(layout::items(&[line]));
            }
            items.extend((!entry.note.is_empty()).then_some(Item::Note(entry.note)));
        }
        play::append_labelled(&mut draft, items, hints);
        Ok(draft)
    }

    /// The cells that hold moves, in the order of play.
    fn entries<'a>(&self, draft: &mut Draft, rows: &'a [Row], hints: Hints) -> Vec<Entry<'a>> {
        let columns = &self.columns;
        let order = self.order(draft, rows, hints);
        let mut entries = Vec::new();
        let mut numbers = vec![None; order.len()];
        for (index, row) in rows.iter().enumerate() {
            let start = entries.len();
            for (place, &(column, rank, colour)) in order.iter().enumerate() {
                let beside = |role| columns.beside(column, role).map(|it| cell(row, it));
                numbers[place] = beside(Role::Number).and_then(columns::number).or(numbers[place]);
                let text = columns.point(row, column);
                if !text.contains(char::is_alphanumeric) {
                    continue;
                }
                let colour = colour.or(beside(Role::Colour).and_then(columns::colour));
                let note =
                    beside(Role::Note).filter(|_| entries.len() == start).unwrap_or_default();
                let entry = Entry { number: numbers[place], rank, colour, text, note };
                entries.push((index, beside(Role::Player), entry));
            }
            // Spaces do not show which cell of a short row is empty.
            if self.delimiter == b' ' && entries.len() == start + 1 {
                entries[start].2.colour = None;
            }
        }
        let is_numbered = columns.find(Role::Number).is_some();
        entries.sort_by_key(|(row, _, it)| {
            (if is_numbered { it.number } else { Some(*row as i32) }, it.rank)
        });

        let (players, mut entries): (Vec<_>, Vec<_>) =
            entries.into_iter().map(|(_, player, entry)| (player, entry)).unzip();
        credit(draft, &players, &mut entries);
        entries
    }

    /// Each column of moves that is read, with its rank in a row and the colour that heads it.
    fn order(
        &self,
        draft: &mut Draft,
        rows: &[Row],
        hints: Hints,
    ) -> Vec<(usize, usize, Option<Stone>)> {
        let columns = &self.columns;
        let mut points: Vec<_> = columns.all(Role::Point).collect();
        let keys: Vec<_> = points.iter().map(|&column| columns.key(column)).collect();
        // O is White in a diagram, but may be the first player of two.
        let has_o_first = keys == ["o", "x"];
        if let Some(colours) = columns.heading_colours().filter(|_| !has_o_first) {
            let place = |(column, stone): (usize, Stone)| (column, stone as usize, Some(stone));
            return points.into_iter().zip(colours).map(place).collect();
        }
        let has_advice = points.iter().any(|&column| columns.names_advice(column));
        let (named, others): (Vec<usize>, Vec<usize>) = points.iter().partition(|&&it| {
            columns.names_points(it) || (has_advice && !columns.names_advice(it))
        });
        let filled = |column| rows.iter().filter(|row| !cell(row, column).is_empty()).count();
        let in_centre = |column| cell(&rows[0], column).eq_ignore_ascii_case("h8");
        if let ([_, ..], &[other, ..]) = (&named[..], &others[..]) {
            let ways = [Way::ListOnly, Way::EveryPoint];
            if draft.choose(hints, ways, &columns.headings[other]) == Way::ListOnly {
                points = named;
            }
        } else if let [left, right] = others[..] {
            let seems_right = in_centre(right)
                || filled(right) > filled(left)
                || (keys[0].ends_with('2') && keys[1].ends_with('1'))
                || keys[1].starts_with("first");
            let mut ways = [Way::LeftFirst, Way::RightFirst];
            ways.rotate_left(seems_right.into());
            if (seems_right || has_o_first)
                && draft.choose(hints, ways, &columns.headings[right]) == Way::RightFirst
            {
                points.reverse();
            }
        }
        // Two letters that are not both colours are the players' initials.
        let are_initials = keys.len() == 2 && keys.iter().all(|key| key.len() == 1);
        let colour =
            |column: usize| columns::colour(&columns.headings[column]).filter(|_| !are_initials);
        points
            .into_iter()
            .enumerate()
            .map(|(rank, column)| (column, rank, colour(column)))
            .collect()
    }
}

/// Takes in the name beside each move. Of two players, the one who moves first has Black, unless
/// the colours are given. More than two names say nothing of the colours.
fn credit(draft: &mut Draft, players: &[Option<&str>], entries: &mut [Entry]) {
    let mut names: Vec<_> = players.iter().flatten().filter(|name| !name.is_empty()).collect();
    let Some(&&starter) = names.first() else { return };
    names.sort_unstable();
    names.dedup();
    for (at, (player, entry)) in players.iter().zip(entries).enumerate() {
        let Some(name) = player.filter(|name| !name.is_empty()) else { continue };
        let side = |is_black| if is_black { Stone::Black } else { Stone::White };
        entry.colour = entry.colour.or((names.len() == 2).then(|| side(name == starter)));
        let key =
            if entry.colour.unwrap_or(side(at % 2 == 0)) == Stone::Black { "PB" } else { "PW" };
        if draft.info(key).is_none() {
            draft.set_info(key, name);
        }
    }
}

/// For a table whose columns and rows are both numbers.
fn append_pairs(draft: &mut Draft, entries: &[Entry], hints: Hints) {
    let pair = |entry: &Entry| match numbers::pairs(&entry.text).as_deref() {
        Some(&[pair]) => Some(pair),
        _ => None,
    };
    let pairs: Vec<Pair> = entries.iter().map_while(pair).collect();
    numbers::append_unlabelled(draft, &pairs, hints);
    if let Some(entry) = entries.get(pairs.len()) {
        draft.append_unreadable(&entry.text);
    }
    let in_turn = [Stone::Black, Stone::White].into_iter().cycle();
    if let Some((entry, _)) =
        entries.iter().zip(in_turn).find(|(it, turn)| it.colour == Some(turn.other()))
    {
        draft.report.warn(|| Warning::Numbering { text: entry.text.clone() });
    }
}
