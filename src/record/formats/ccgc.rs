//! The Chinese Computer Games record:
//! `{[C5][black][white][result][date and place][event];B(H,8);W(H,9)}`.

use super::draft::Draft;
use super::limits::Census;
use super::names::{self, Words};
use super::source::{Next, Source, pieces};
use super::{Format, Hints, ReadError, Warning, list};
use crate::record::plain;

pub(super) fn detect(text: &str) -> bool {
    find_game(text).is_some()
}

fn find_game(text: &str) -> Option<usize> {
    let opens = |at: usize| {
        let marks = text[at..].chars().take(20).map(plain).filter(|&c| c != ' ');
        marks.take(5).eq("{[c5]".chars())
    };
    text.match_indices(['{', '｛']).map(|(at, _)| at).find(|&at| opens(at))
}

pub(super) fn open(text: String, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    let count = |wanted| text.bytes().filter(|&byte| byte == wanted).count();
    Census { games: count(b'{'), nodes: count(b';'), values: 0 }.check()?;
    let length = |text: &str| match find_game(text) {
        Some(0) => {
            let opener = text.chars().next().map_or(0, char::len_utf8);
            find_game(&text[opener..]).map_or(text.len(), |next| opener + next)
        }
        start => start.unwrap_or(text.len()),
    };
    Ok(pieces(text, length, move |piece| match find_game(piece) {
        Some(_) => Next::from(Ok(read(piece, hints))),
        None if list::detect(piece) => Next::Warning(Warning::unused(piece)),
        None => Next::Nothing,
    }))
}

fn read(text: &str, hints: Hints) -> Draft {
    let is = |wanted| move |c| plain(c) == wanted;
    let mut draft = Draft::renju(Format::Ccgc);
    let mut rest = text.trim_start_matches(is('{'));
    let mut fields = Vec::new();
    while let Some(field) = rest.trim_start().strip_prefix(is('['))
        && let Some((field, after)) = field.split_once(is(']'))
    {
        fields.push(field.trim());
        rest = after;
    }
    let field = |at: usize| fields.get(at).copied().unwrap_or_default();
    let (date, place) = field(4).split_once(' ').unwrap_or((field(4), ""));
    let place = place.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
    draft.set_info("PB", field(1));
    draft.set_info("PW", field(2));
    draft.set_info("RE", &result(field(3)));
    draft.set_info("DT", &date.replace(['.', '/'], "-"));
    draft.set_info("PC", place);
    draft.set_info("EV", field(5));

    let (moves, after) = rest.split_once(is('}')).unwrap_or_else(|| {
        draft.report.warn(|| Warning::CutOff);
        (rest, "")
    });
    // A move may be followed by its program's opinion of it, as in `B(H,8)MARK[1]`.
    let unmarked = moves.split(is(';')).map(|it| it.split("MARK").next().unwrap_or_default());
    list::append_moves(&mut draft, &unmarked.collect::<Vec<_>>().join("\n"), hints);
    if list::detect(after) {
        draft.report.unused(after);
    }
    draft
}

/// 先手 is the first player and 后手 the second.
fn result(text: &str) -> String {
    let words = Words::of(text);
    if words.say(&["先手胜", "先手勝"]) {
        "B+".into()
    } else if words.say(&["后手胜", "後手勝"]) {
        "W+".into()
    } else if words.say(&["平", "和"]) {
        "0".into()
    } else {
        names::result(text, None).unwrap_or_default()
    }
}
