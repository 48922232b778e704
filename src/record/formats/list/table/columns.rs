//! What each column of a table holds, by its heading and its cells.

use super::{MOST_COLUMNS, Row, cell};
use crate::board::Stone;
use crate::record::formats::list::layout::Line;
use crate::record::formats::list::words::{Kind, Style};
use crate::record::formats::{head, names, plain_line};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Number,
    /// A move, or only its column if a [`Role::Rank`] follows.
    Point,
    /// The row of a move whose column stands in another cell.
    Rank,
    Colour,
    Player,
    Note,
    /// All the moves of a game.
    Game,
    /// Tells apart the games of a table that has a move in each row.
    GameId,
    Other,
}

const MOVES: &[&str] = &[
    "move",
    "moves",
    "point",
    "position",
    "pos",
    "coordinate",
    "coordinates",
    "coord",
    "square",
    "stone",
    "played",
    "jugada",
    "ход",
    "ходы",
    "поле",
    "坐标",
    "座標",
    "落子",
    "着手",
    "棋谱",
    "棋譜",
    "수",
    "좌표",
    "착수",
    "nước đi",
];
const NUMBERS: &[&str] = &[
    "#",
    "№",
    "n",
    "no",
    "nr",
    "num",
    "number",
    "move no",
    "move number",
    "move #",
    "turn",
    "ply",
    "step",
    "手数",
    "手數",
    "序号",
    "序號",
    "номер",
    "수순",
];
const FILES: &[&str] = &["x", "col", "column", "letter", "列"];
const RANKS: &[&str] = &["y", "row", "行"];
const PLAYERS: &[&str] = &["player", "name", "who", "by", "jugador", "игрок", "棋手", "선수"];
const NOTES: &[&str] = &[
    "comment",
    "comments",
    "note",
    "notes",
    "remark",
    "remarks",
    "comentario",
    "комментарий",
    "备注",
    "備註",
    "コメント",
    "메모",
];
const GAME_IDS: &[&str] =
    &["game", "game id", "gameid", "game no", "match", "partida", "партия", "对局", "對局", "対局"];
/// Their cells may look like points or colours, as `D4` or `white` does.
const FACTS: &[&str] = &[
    "opening",
    "id",
    "round",
    "table",
    "board",
    "group",
    "winner",
    "result",
    "开局",
    "開局",
    "дебют",
];

pub(super) struct Columns {
    pub headings: Row,
    roles: Vec<Role>,
    /// Whether a point's column is a number, as its row is.
    pub counts_points: bool,
}

/// `12`, `12.` or a spreadsheet's `12.0`.
pub(super) fn number(cell: &str) -> Option<i32> {
    let plain = plain_line(head(cell, 20));
    let (whole, fraction) = plain.split_once(['.', ',', ')']).unwrap_or((&plain, ""));
    whole
        .parse()
        .ok()
        .filter(|it| (-9999..10_000).contains(it) && fraction.bytes().all(|it| it == b'0'))
}

pub(super) fn colour(cell: &str) -> Option<Stone> {
    match Line::new(head(cell, 40), Style::Joined).kinds().collect::<Vec<_>>()[..] {
        [Kind::Colour(stone)] => Some(stone),
        _ => None,
    }
}

/// How many moves a cell starts with. A remark that only mentions some has none.
fn moves_in(cell: &str, style: Style) -> usize {
    let line = Line::new(head(cell, 400), style);
    line.kinds().take_while(|&kind| kind != Kind::Word).filter(|kind| kind.is_move()).count()
}

fn key(heading: &str) -> String {
    let plain = plain_line(head(heading, 100)).to_lowercase().replace('_', " ");
    plain.trim_matches(['.', ':', '*', ' ']).into()
}

impl Columns {
    /// `None` unless these are the headings of a table of moves, with these rows below them.
    pub fn of(headings: &Row, rows: &[Row], style: Style, is_spaced: bool) -> Option<Self> {
        let has_move = |row: &Row| row.iter().any(|cell| moves_in(cell, style) > 0);
        let is_heading = |cell: &&String| !cell.is_empty() && number(cell).is_none();
        let width = rows.first()?.len();
        let fits = is_spaced || (2..=headings.len() + 1).contains(&width);
        if headings.iter().filter(is_heading).count() < 2
            || !fits
            || width >= MOST_COLUMNS
            || has_move(headings)
        {
            return None;
        }
        let keys: Vec<_> = headings.iter().map(|heading| key(heading)).collect();
        let headed = |names: &[&str]| keys.iter().position(|key| names.contains(&key.as_str()));
        let apart = headed(FILES).zip(headed(RANKS)).filter(|_| !is_spaced);
        let is_move = |row: &Row| match apart {
            Some((_, rank)) => number(cell(row, rank)).is_some(),
            None => has_move(row),
        };
        if !rows.iter().take(2).all(is_move) {
            return None;
        }

        let role = |column: usize| match apart {
            Some((file, _)) if column == file => Role::Point,
            Some((_, rank)) if column == rank => Role::Rank,
            _ => {
                // Between spaces, a heading of two words shifts those after it.
                let key = keys.get(column).filter(|_| !is_spaced).map_or("", String::as_str);
                let cells = rows
                    .iter()
                    .map(|row| cell(row, column))
                    .filter(|it| it.contains(|c| !"-–—".contains(c)));
                role(key, &cells.collect::<Vec<_>>(), style)
            }
        };
        let roles =
            (0..if is_spaced { width } else { width.max(headings.len()) }).map(role).collect();
        let counts_points = apart.is_some_and(|(file, _)| number(cell(&rows[0], file)).is_some());
        let mut columns = Self { headings: headings.clone(), roles, counts_points };
        columns.headings.resize(columns.roles.len().max(headings.len()), String::new());
        columns.settle(apart.is_some());

        let points = columns.all(Role::Point).count();
        let has_sides = columns.heading_colours().is_some();
        let is_known = |key: &String| {
            [MOVES, NUMBERS, PLAYERS, FILES].iter().any(|it| it.contains(&key.as_str()))
        };
        let is_table = match columns.find(Role::Game) {
            // The last row of a diagram, `. O X`, heads no moves.
            _ if is_spaced => {
                let is_letter = |key: &&String| *key == "x" || *key == "o";
                let letters = keys.iter().filter(is_letter).count();
                has_sides
                    && (letters == 0 || keys.iter().all(|key| is_letter(&key) || is_known(key)))
            }
            Some(column) => {
                columns.names_points(column)
                    || (rows.len() > 1 && width > 2 && width == headings.len())
            }
            // A sentence with commas in it is no row of headings.
            None if !has_sides && !keys.iter().any(is_known) => {
                (1..=2).contains(&points)
                    && width == headings.len()
                    && columns.find(Role::Number).is_some()
            }
            None => (1..=2 * columns.all(Role::Number).count().max(1)).contains(&points),
        };
        is_table.then_some(columns)
    }

    /// A table has a game in each row or else a move. Whatever looks like the other is beside it.
    fn settle(&mut self, is_apart: bool) {
        let has_moves = is_apart
            || self.heading_colours().is_some()
            || self.all(Role::Point).any(|it| self.names_points(it));
        let named = self.all(Role::Game).find(|&it| self.names_points(it));
        let has_games = named.is_some() || (!has_moves && self.find(Role::Game).is_some());
        for column in 0..self.roles.len() {
            self.roles[column] = match self.roles[column] {
                Role::Game if !has_games => Role::Note,
                Role::Game if named.is_some_and(|it| it != column) => Role::Note,
                role @ (Role::Game | Role::Note) => role,
                _ if has_games => Role::Other,
                Role::Point if is_apart && !FILES.contains(&self.key(column).as_str()) => {
                    Role::Other
                }
                role => role,
            };
        }
    }

    pub fn key(&self, column: usize) -> String {
        key(&self.headings[column])
    }

    pub fn all(&self, role: Role) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    pub fn find(&self, role: Role) -> Option<usize> {
        self.all(role).next()
    }

    /// The column of this role that goes with a column of moves. A long game may be printed in
    /// several blocks side by side, each with all the columns.
    pub fn beside(&self, point: usize, role: Role) -> Option<usize> {
        let place = self.all(Role::Point).position(|column| column == point)?;
        self.all(role).nth(place * self.all(role).count() / self.all(Role::Point).count())
    }

    /// Whether the heading says that this column holds the moves.
    pub fn names_points(&self, column: usize) -> bool {
        MOVES.contains(&self.key(column).as_str())
    }

    /// Whether the heading says that this column holds moves that were not played.
    pub fn names_advice(&self, column: usize) -> bool {
        let advice =
            ["best ", "better ", "engine ", "hint ", "suggest", "alternative", "推荐", "最佳"];
        names::Words::of(&self.headings[column]).say(&advice)
    }

    /// The colour of each column of moves, in a score sheet that heads them Black and White.
    pub fn heading_colours(&self) -> Option<Vec<Stone>> {
        let named = |heading: &String| colour(heading).or_else(|| names::colour_in(heading));
        let points = self.all(Role::Point).count();
        let above: Option<Vec<_>> =
            self.all(Role::Point).map(|it| named(&self.headings[it])).collect();
        let colours = above.unwrap_or_else(|| self.headings.iter().filter_map(named).collect());
        let are_sides = colours.chunks(2).all(|two| two.len() == 2 && two[0] != two[1]);
        (points > 0 && colours.len() == points && are_sides).then_some(colours)
    }

    /// The cells of a row that look like moves, in columns that are not known to hold anything.
    pub fn strays<'a>(&self, row: &'a Row, style: Style) -> impl Iterator<Item = &'a str> {
        let is_unknown = |&column: &usize| match self.roles.get(column) {
            Some(role) => *role == Role::Other && !FACTS.contains(&self.key(column).as_str()),
            None => true,
        };
        let cells = (0..row.len()).filter(move |&column| moves_in(&row[column], style) > 0);
        cells.filter(is_unknown).map(|column| row[column].as_str()).collect::<Vec<_>>().into_iter()
    }

    /// The text of a row's move.
    pub fn point(&self, row: &Row, column: usize) -> String {
        let text = cell(row, column);
        let Some(rank) = self.find(Role::Rank).map(|rank| cell(row, rank)) else {
            return text.into();
        };
        match (number(text), number(rank)) {
            (Some(x), Some(y)) => format!("{x},{y}"),
            (_, Some(y)) if !self.counts_points => format!("{text}{y}"),
            _ => format!("{text} {rank}"),
        }
    }

    /// Whether a row belongs to another game than the rows before it.
    pub fn starts_game(&self, rows: &[Row], row: &Row) -> bool {
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return false };
        match (self.find(Role::GameId), self.find(Role::Number)) {
            (Some(id), _) => !cell(row, id).is_empty() && cell(row, id) != cell(first, id),
            (_, Some(at)) => {
                let number = number(cell(row, at));
                number.is_some()
                    && number == self::number(cell(first, at))
                    && rows.len() > 1
                    && cell(row, at) != cell(last, at)
            }
            _ => false,
        }
    }
}

/// `cells` are those that are not empty.
fn role(key: &str, cells: &[&str], style: Style) -> Role {
    let mostly = |holds: &dyn Fn(&str) -> bool| {
        2 * cells.iter().filter(|it| holds(it)).count() > cells.len()
    };
    let numbers: Vec<_> = cells.iter().filter_map(|cell| number(cell)).collect();
    let steps = || numbers.windows(2).map(|two| two[1] - two[0]);
    let counts = steps().all(|step| step.abs() <= 1)
        && steps().sum::<i32>().unsigned_abs() as usize * 2 + 1 >= numbers.len().max(2);
    let alternates = cells.len() > 2
        && cells[0] != cells[1]
        && cells.iter().enumerate().all(|(at, it)| *it == cells[at % 2]);
    if NOTES.contains(&key) {
        Role::Note
    } else if FACTS.contains(&key) || cells.is_empty() {
        Role::Other
    } else if mostly(&|cell| moves_in(cell, style) > 2) {
        Role::Game
    } else if GAME_IDS.contains(&key) {
        Role::GameId
    } else if key
        .rsplit_once(' ')
        .is_some_and(|(name, count)| GAME_IDS.contains(&name) && number(count) > Some(1))
    {
        // Of games side by side, only the first is read.
        Role::Other
    } else if cells.iter().all(|cell| colour(cell).is_some())
        && cells.iter().any(|it| *it != cells[0])
    {
        Role::Colour
    } else if PLAYERS.contains(&key) || (alternates && numbers.is_empty()) {
        Role::Player
    } else if 2 * cells.iter().filter(|cell| moves_in(cell, style) > 0).count() >= cells.len() {
        Role::Point
    } else if mostly(&|cell| number(cell).is_some())
        && (NUMBERS.contains(&key) || MOVES.contains(&key) || counts)
    {
        Role::Number
    } else {
        Role::Other
    }
}
