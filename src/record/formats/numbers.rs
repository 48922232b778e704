//! Pairs of numbers with no header. They may count from 0, from 1 or from the centre, and only
//! their layout and their values tell which.

use super::draft::Draft;
use super::limits::check_lines;
use super::source::{Next, Source, one_line, pieces, until_line};
use super::{
    Format, Hints, ReadError, Warning, Way, head, lines, list, parse_size, plain_line, psq,
};

/// How far down a title may push the start of a game.
pub(super) const FIRST_LINES: usize = 12;
/// How much of a file of openings is searched for the size of their board.
const SURVEYED: usize = 1 << 20;
/// The middle of the usual board, counted from 0.
const CENTRE: i32 = 7;

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub x: i32,
    pub y: i32,
    /// A time, or in the protocol a player.
    pub third: Option<i32>,
}

/// The pairs of a line: one as `x,y` or `x,y,time`, or several.
pub(super) fn pairs(line: &str) -> Option<Vec<Pair>> {
    let plain = plain_line(line);
    let is_count = |text: &str| text.trim().parse::<u16>().is_ok();
    let line = match plain.split_once(['.', ')', ':']) {
        Some((number, rest)) if is_count(number) => rest.trim(),
        _ => &plain,
    };
    let numbers = |text: &str| -> Option<Vec<i32>> {
        let fields = text.split([',', ';', ' ', '"', '(', ')', '[', ']', '|']);
        fields.filter(|field| !field.is_empty()).map(|field| field.parse().ok()).collect()
    };
    let pair = |numbers: &[i32]| match *numbers {
        [x @ -99..100, y @ -99..100] => Some(Pair { x, y, third: None }),
        [x @ 0..100, y @ 0..100, third] => Some(Pair { x, y, third: Some(third) }),
        _ => None,
    };
    let all = numbers(line)?;
    let spaced = || line.split_whitespace().map(|it| pair(&numbers(it)?)).collect::<Option<_>>();
    let in_twos = || all.chunks(2).map(pair).collect::<Option<Vec<_>>>();
    let pairs = pair(&all).map(|one| vec![one]).or_else(spaced).or_else(in_twos);
    pairs.filter(|pairs| !pairs.is_empty())
}

pub(super) fn detect(text: &str) -> bool {
    let start = || lines(text).take(FIRST_LINES);
    // A line such as `15 15` or `2024, 5` above a move list is a title.
    let count: usize = start().filter_map(pairs).map(|pairs| pairs.len()).sum();
    let has_pairs =
        count > usize::from(!text.contains([',', '，'])) && !start().any(list::is_moves);
    has_pairs || sav_header(text).is_some_and(|[.., count]| count <= 1)
}

pub(super) fn open(text: String, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    let rows: Vec<_> = lines(head(&text, SURVEYED)).filter_map(pairs).take(10_000).collect();
    let all = rows.concat();
    let (way, doubt) = way(&all, is_openings(&text), hints);
    let is_game_a_line = way == Way::FromCentre && rows.iter().any(|row| row.len() > 1);
    check_lines(&text, |_| is_game_a_line, |_| 1)?;
    let reach = all.iter().map(|pair| pair.x.abs().max(pair.y.abs())).max().unwrap_or(0);
    let side = if reach <= CENTRE { 15 } else { 20 };
    let size = hints.size().unwrap_or((side, side));
    let length = move |text: &str| {
        if is_game_a_line { one_line(text) } else { until_line(text, |_| false) }
    };
    Ok(pieces(text, length, move |piece| {
        if let Some(header) = sav_header(piece) {
            return read_sav(piece, header, hints).into();
        }
        let lines: Vec<_> = lines(piece).collect();
        if let Some(pairs) = numbered(&lines) {
            let mut draft = Draft::new(Format::Numbers, hints);
            append_unlabelled(&mut draft, &pairs, hints);
            return Ok(draft).into();
        }
        if psq::is_rec(&lines) {
            let mut draft = Draft::new(Format::Rec, hints);
            psq::read_bare(&mut draft, &lines, 0);
            return Ok(draft).into();
        }
        let format = if way == Way::FromOne { Format::Psq } else { Format::Numbers };
        let mut draft = Draft::new(format, hints);
        draft.report.warnings.extend(doubt.clone());
        match way {
            Way::FromCentre if !lines.iter().any(|line| pairs(line).is_some()) => {
                let is_damaged = piece.matches(char::is_numeric).count()
                    > piece.matches(char::is_alphabetic).count();
                return if is_damaged {
                    Next::Warning(Warning::unused(piece))
                } else {
                    Next::Nothing
                };
            }
            Way::FromCentre => append_offsets(&mut draft, &lines, size),
            _ => psq::read_bare(&mut draft, &lines, (way == Way::FromOne).into()),
        }
        Ok(draft).into()
    }))
}

/// The pairs of lines such as `1,7,7` and `2,8,6`, which start with their move's number.
fn numbered(lines: &[&str]) -> Option<Vec<Pair>> {
    let pair = |(number, line): (i32, &&str)| match pairs(line)?[..] {
        [Pair { x, y, third: Some(third @ 0..=26) }] if x == number => {
            Some(Pair { x: y, y: third, third: None })
        }
        _ => None,
    };
    (1..).zip(lines).map(pair).collect::<Option<Vec<_>>>().filter(|pairs| pairs.len() > 2)
}

/// Gomocup's openings have a comma between two pairs as well as inside one.
fn is_openings(text: &str) -> bool {
    let is_opening = |line: &str| {
        let (line, pairs) = (plain_line(line), pairs(line));
        let is_plain = line.split(',').all(|field| field.trim().parse::<i32>().is_ok());
        is_plain && pairs.is_some_and(|pairs| pairs.len() > 1)
    };
    lines(head(text, SURVEYED)).take(FIRST_LINES).any(is_opening)
}

/// Where the numbers count from, and the warning that is due if that is a guess.
pub(super) fn way(pairs: &[Pair], is_openings: bool, hints: Hints) -> (Way, Option<Warning>) {
    let numbers = || pairs.iter().flat_map(|pair| [pair.x, pair.y]);
    let (least, most) = (numbers().min().unwrap_or(1), numbers().max().unwrap_or(1));
    let first = pairs.first().map_or((1, 1), |pair| (pair.x, pair.y));
    let is_timed = pairs.iter().any(|pair| pair.third.is_some());
    let choose = |ways| hints.choose(ways, &spelled(pairs));
    match (least, first) {
        (..0, _) if most < 10 || is_openings => (Way::FromCentre, None),
        (0, (0, 0)) if is_openings => (Way::FromCentre, None),
        (0, (0, 0)) if most <= CENTRE => choose([Way::FromCentre, Way::FromZero]),
        (0, _) if is_openings && most <= CENTRE => choose([Way::FromCentre, Way::FromZero]),
        (0, _) => (Way::FromZero, None),
        (_, (CENTRE, CENTRE)) if most < 15 && !is_timed => choose([Way::FromZero, Way::FromOne]),
        _ if is_openings && most <= CENTRE => choose([Way::FromCentre, Way::FromOne]),
        _ if hints.ways.contains(Way::FromZero) => (Way::FromZero, None),
        _ => (Way::FromOne, None),
    }
}

/// Adds pairs as a program or a spreadsheet lists them, with no word of where they count from.
pub(super) fn append_unlabelled(draft: &mut Draft, pairs: &[Pair], hints: Hints) {
    draft.report.format = Format::Numbers;
    let (way, doubt) = match way(pairs, false, hints) {
        // Programs mostly count from 0, so only PSQ may be taken to count from 1.
        (Way::FromOne | Way::FromZero, _) if pairs.iter().all(|it| it.x > 0 && it.y > 0) => {
            let starts_at_eight = pairs.first().is_some_and(|it| (it.x, it.y) == (8, 8));
            let ways = [Way::FromZero, Way::FromOne];
            hints.choose(if starts_at_eight { [ways[1], ways[0]] } else { ways }, &spelled(pairs))
        }
        settled => settled,
    };
    draft.report.warnings.extend(doubt);
    let lines: Vec<_> = pairs.iter().map(|Pair { x, y, .. }| format!("{x},{y}")).collect();
    let lines: Vec<_> = lines.iter().map(String::as_str).collect();
    match way {
        Way::FromCentre => {
            append_offsets(draft, &lines, draft.known_size().unwrap_or((15, 15)));
        }
        _ => psq::read_bare(draft, &lines, (way == Way::FromOne).into()),
    }
}

/// The first pair, to name in a warning.
fn spelled(pairs: &[Pair]) -> String {
    pairs.first().map(|Pair { x, y, .. }| format!("{x},{y}")).unwrap_or_default()
}

pub(super) fn append_offsets(draft: &mut Draft, lines: &[&str], (width, height): (u8, u8)) {
    draft.assumed_size = Some((width, height));
    let (left, top) = (i32::from(width / 2), i32::from(height / 2));
    for line in lines {
        match pairs(line) {
            _ if draft.overflows(line) => return,
            Some(pairs) => {
                for Pair { x, y, .. } in pairs {
                    draft.append_stone(draft.turn(), left + x, top + y, || format!("{x},{y}"));
                }
            }
            None if draft.moves == 0 && !line.contains(',') => draft.set_info("GN", line),
            None => draft.append_unreadable(line),
        }
    }
}

/// Yixin-Board's `.sav` starts with the height, the width and the number of moves, a line each.
fn sav_header(text: &str) -> Option<[u16; 3]> {
    let is_title = |line: &&str| line.contains(char::is_alphabetic);
    let mut numbers = lines(text).take(FIRST_LINES).skip_while(is_title);
    let mut next = || plain_line(numbers.next()?).parse().ok();
    Some([next()?, next()?, next()?])
}

/// Each move is `row column`, from 0.
fn read_sav(
    text: &str,
    [height, width, count]: [u16; 3],
    hints: Hints,
) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Format::Sav, hints);
    draft.size = Some(parse_size(&format!("{width}x{height}"))?);
    let mut lines = lines(text).skip_while(|line| line.contains(char::is_alphabetic)).skip(3);
    for line in lines.by_ref().take(count.into()) {
        match pairs(line).as_deref() {
            _ if draft.overflows(line) => return Ok(draft),
            Some(&[Pair { x: row, y: column, third: None }]) => {
                draft.append_stone(draft.turn(), column, row, || line.into());
            }
            _ => draft.append_unreadable(line),
        }
    }
    if draft.moves < count.into() {
        draft.report.warn(|| Warning::CutOff);
    } else if let Some(extra) = lines.find(|line| pairs(line).is_some()) {
        draft.report.unused(extra);
    }
    Ok(draft)
}
