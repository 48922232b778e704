//! Links: our own, and those in which other sites carry a game.

use super::draft::{Draft, on_some_board};
use super::limits::{Census, LONGEST_GAME, check_lines};
use super::source::{Next, Source, fraction, single};
use super::{
    Format, Hints, ReadError, Record, Report, Warning, head, hex_pairs, list, parse_size,
    plain_line,
};
use crate::board::Stone;
use crate::record::save;
use crate::rules::Rule;

type Pair = (i32, i32);

/// A game as a site spells it. Each text is points run together.
#[derive(Default)]
struct Parts {
    moves: String,
    black: String,
    white: String,
    /// Points that are labelled with letters, in order.
    marked: String,
    size: String,
    white_starts: bool,
    /// For moves in hex pairs: where a pair lies, from 0 at the top left.
    from_hex: Option<fn(Pair) -> Pair>,
    is_renju: bool,
}

pub(super) fn detect(text: &str) -> bool {
    is_ours_alone(text) || code(text).is_some() || text.split(is_gap).any(holds_game)
}

/// The first address in a text.
pub(super) fn foreign(text: &str) -> Option<&str> {
    text.split(is_gap).find(|word| word.contains("://"))
}

pub(super) fn open(text: String, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    if is_ours_alone(&text) {
        return Ok(single(open_ours(&text)));
    }
    if let Some(parts) = code(&text) {
        return Ok(single(read(&parts, hints)));
    }
    check_lines(&text, |line| line.contains(&b'#') || line.contains(&b'?'), |_| 0)?;
    Ok(Box::new(Message { text, at: 0, hints }))
}

/// Text with links in it.
struct Message {
    text: String,
    at: usize,
    hints: Hints,
}

impl Source for Message {
    fn advance(&mut self, _: &mut Census) -> Result<Next, ReadError> {
        let rest = self.text[self.at..].trim_start_matches(is_gap);
        let Some(word) = rest.split(is_gap).next().filter(|word| !word.is_empty()) else {
            return Ok(Next::End);
        };
        let mut length = word.len();
        let next = if let Some(link) = ours(word) {
            open_ours(link)
        } else if let Some(parts) = parts(word) {
            read(&parts, self.hints).into()
        } else {
            let words = head(rest, LONGEST_GAME).split_inclusive(is_gap);
            let prose = words.take_while(|word| !holds_game(word.trim_end_matches(is_gap)));
            length = prose.map(str::len).sum::<usize>().max(length);
            let prose = head(&rest[..length], LONGEST_GAME);
            if list::detect(prose) { Next::Warning(Warning::unused(prose)) } else { Next::Nothing }
        };
        self.at = self.text.len() - rest.len() + length;
        Ok(next)
    }

    fn progress(&self) -> f64 {
        fraction(self.at, self.text.len())
    }
}

fn is_gap(c: char) -> bool {
    !c.is_ascii_graphic() || matches!(c, '<' | '>' | '"' | '(' | ')' | '[' | ']' | '`')
}

fn holds_game(word: &str) -> bool {
    ours(word).is_some() || parts(word).is_some()
}

fn in_our_link(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_')
}

fn has_version(word: &str) -> bool {
    let parts = word.strip_prefix('g').and_then(|rest| rest.split_once('.'));
    parts.is_some_and(|(version, _)| version.parse::<u8>().is_ok())
}

/// Alone, `g1.h2.j3` is a move list. A link starts with three letters: its size and k.
fn is_ours_alone(text: &str) -> bool {
    let starts_well =
        |game: &str| game.bytes().take(3).filter(u8::is_ascii_alphabetic).count() == 3;
    has_version(text)
        && text.split_once('.').is_some_and(|(_, game)| starts_well(game))
        && text.chars().all(in_our_link)
}

fn ours(url: &str) -> Option<&str> {
    let (_, fragment) = url.split_once('#')?;
    let link = fragment.split(|c| !in_our_link(c)).find(|word| has_version(word))?;
    Some(link.trim_end_matches('.'))
}

fn open_ours(link: &str) -> Next {
    match save::open_link(link) {
        Ok(game) => Next::Record(Box::new(Record { game, report: Report::new(Format::Link) })),
        Err(error) => Next::Refused(error.into()),
    }
}

/// What lfz084 copies: the moves, then Black's and White's set-up stones in braces.
fn code(text: &str) -> Option<Parts> {
    let packed: String = plain_line(head(text, LONGEST_GAME)).split_whitespace().collect();
    let (moves, stones) = packed.strip_suffix('}')?.split_once('{')?;
    let (black, white) = stones.split_once("}{")?;
    let are_points = [moves, black, white].iter().all(|it| it.is_empty() || list::is_run(it));
    let (moves, black, white) = (moves.into(), black.into(), white.into());
    are_points.then(|| Parts { moves, black, white, is_renju: true, ..Parts::default() })
}

fn parts(url: &str) -> Option<Parts> {
    if !url.contains(['#', '?']) || !url.contains(['.', '/']) {
        return None;
    }
    let url = unescape(head(url, LONGEST_GAME)).to_ascii_lowercase();
    let url = url.trim_end_matches(['.', ',', ';', '!', '?', '\'', '*']);
    let mut parts = Parts { is_renju: url.contains("renju"), ..Parts::default() };
    if let Some(hex) = url.split(['?', '&', '#']).find_map(|field| field.strip_prefix("mvs=")) {
        return Some(Parts {
            moves: hex.into(),
            from_hex: Some(|pair| pair),
            size: "15".into(),
            ..parts
        });
    }
    let (address, fragment) = url.split_once('#').unwrap_or((url, ""));
    let fragment = fragment.trim_start_matches('/');
    if address.contains("ku10") {
        let is_hex = !fragment.is_empty() && fragment.bytes().all(|it| it.is_ascii_hexdigit());
        let from_hex: fn(_) -> _ = |(column, row)| (column - 1, 15 - row);
        let moves = fragment.into();
        return is_hex.then(|| Parts {
            moves,
            from_hex: Some(from_hex),
            size: "15".into(),
            is_renju: true,
            ..parts
        });
    }
    // PlayOK has the moves after `g=gm+`, and only the number of the move shown in the fragment.
    let mut in_query = None;
    for field in address.split(['?', '&']).skip(1) {
        let (key, value) = field.split_once('=').unwrap_or(("", field));
        let run = value.trim_start_matches("gm+").replace(['+', ',', '-', '_'], "");
        // An id in hexadecimal may be spelled as moves are.
        let is_sure = list::points(&run).len() > 2 && !run.bytes().all(|it| it.is_ascii_hexdigit());
        match key {
            "size" if parse_size(value).is_ok() => parts.size = value.into(),
            _ if !list::is_run(&run) => {}
            "black" => parts.black = run,
            "white" => parts.white = run,
            _ if is_sure || value.starts_with("gm+") => in_query = in_query.or(Some(run)),
            _ => {}
        }
    }
    let fragment = in_query.as_deref().unwrap_or(fragment);
    if fragment.contains(':') {
        // renju-note
        for (key, value) in fragment.split(',').filter_map(|field| field.split_once(':')) {
            match key {
                "g" => parts.moves = value.into(),
                "b" => parts.black = value.into(),
                "w" => parts.white = value.into(),
                "p" => parts.marked = value.into(),
                "o" => parts.white_starts = value.contains('i'),
                _ => {}
            }
        }
        parts.size = "15".into();
    } else if in_query.is_some() {
        parts.moves = fragment.into();
    } else if !fragment.is_empty() {
        // lfz084 has moves, black stones, white stones and the size. Gomocalc has the moves alone.
        let mut fields = fragment.split(['&', '%']).map(String::from);
        let mut next = || fields.next().unwrap_or_default();
        (parts.moves, parts.black, parts.white, parts.size) = (next(), next(), next(), next());
    }
    // On any other site, `#p2` or `#h1` is a place in a page.
    let is_known =
        ["gomocalc", "renju-note", "lfz084", "g=gm+"].iter().any(|site| url.contains(site));
    let starts_well = |text: &String| {
        let is_sure = list::is_run(text) && list::points(text).len() > 2;
        is_sure || (is_known && list::is_run(head(text, 2)))
    };
    let holds_game = [&parts.moves, &parts.black, &parts.white].into_iter().any(starts_well);
    holds_game.then_some(parts)
}

/// Chat programs escape a link's punctuation.
fn unescape(url: &str) -> String {
    let escapes = [
        ("%3A", ":"),
        ("%2C", ","),
        ("%26", "&"),
        ("%23", "#"),
        ("%2B", "+"),
        ("%20", "+"),
        ("&amp;", "&"),
    ];
    escapes.into_iter().fold(url.into(), |url, (escape, mark)| {
        url.replace(escape, mark).replace(&escape.to_ascii_lowercase(), mark)
    })
}

fn read(parts: &Parts, hints: Hints) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Format::Site, hints);
    if parts.is_renju {
        draft.usual_rule = Rule::Renju;
    }
    if !parts.size.is_empty() {
        draft.size = Some(parse_size(&parts.size)?);
    }
    let [moves, black, white, marked] =
        [&parts.moves, &parts.black, &parts.white, &parts.marked].map(|text| list::points(text));
    let all = [&moves, &black, &white].into_iter().flatten();
    let height = list::settle_size(&mut draft, all.filter_map(|(point, _)| *point));
    for (stone, points) in [(Stone::Black, black), (Stone::White, white)] {
        for (point, text) in points {
            let (column, row) = point.unwrap_or((-1, 0));
            draft.set_up(stone, column, height - row, || text);
        }
    }
    let first = if parts.white_starts { Stone::White } else { Stone::Black };
    draft.settle_turn((!parts.moves.is_empty()).then_some(first));

    let moves = if let Some(place) = parts.from_hex {
        hex_pairs(&parts.moves).map(|(pair, text)| (pair.map(place), text)).collect()
    } else {
        let from_top = |(column, row)| (column, height - row);
        moves.into_iter().map(|(point, text)| (point.map(from_top), text)).collect::<Vec<_>>()
    };
    for ((point, text), stone) in moves.into_iter().zip([first, first.other()].into_iter().cycle())
    {
        match point {
            _ if draft.overflows(&text) => break,
            Some((x, y)) => draft.append_stone(stone, x, y, || text),
            None => draft.append_unreadable(&text),
        }
    }
    let marked = marked.into_iter().filter_map(|(point, _)| point);
    let marked = marked.filter_map(|(column, row)| on_some_board(column, height - row));
    for (point, label) in marked.zip('A'..='Z') {
        draft.tree.notes_mut(draft.tip).add("LB", &format!("{}:{label}", point.letters()));
    }
    Ok(draft)
}
