//! Move lists as people write them: in a sentence, or with a title, colours, times and a result.

mod layout;
mod play;
mod words;

use layout::Line;
use words::{Kind, Named, Style};

use super::draft::Draft;
use super::limits::{LONGEST_GAME, check_lines, named_points};
use super::source::{Next, Source, pieces};
use super::{
    Format, Hints, ReadError, Warning, WriteError, excerpt, head, names, plain_line, tags,
};
use crate::board::Size;
use crate::game::Game;
use crate::record::moves;

/// How much of a text is searched for its style and its first move.
const HEAD: usize = 32 << 10;

fn split(text: &str, style: Style) -> Vec<Line<'_>> {
    super::lines(text).map(|line| Line::new(line, style)).collect()
}

pub(super) fn detect(text: &str) -> bool {
    let text = head(text, HEAD);
    layout::find_start(&split(text, words::style(text))).is_some()
}

/// Whether a line is two or more moves and nothing else.
pub(super) fn is_moves(line: &str) -> bool {
    let line = head(line, 400);
    let line = Line::new(line, words::style(line));
    line.count(Kind::is_move) > 1 && line.count(|it| matches!(it, Kind::Word | Kind::Typo)) == 0
}

/// Whether a text is moves with nothing between them.
pub(super) fn is_run(text: &str) -> bool {
    let line = Line::new(text, Style::Joined);
    !line.tokens.is_empty()
        && text.chars().all(char::is_alphanumeric)
        && line.kinds().all(Kind::is_move)
}

/// Each word of a run of points, with the point that it names if it does.
pub(super) fn points(text: &str) -> Vec<(Option<Named>, String)> {
    let point = |kind| if let Kind::Point(point) = kind { Some(point) } else { None };
    let tokens = words::tokens(text, Style::Joined).into_iter();
    tokens.map(|token| (point(token.kind), text[token.span].into())).collect()
}

/// The points that free text mentions.
pub(super) fn mentioned(text: &str) -> Vec<Named> {
    Line::new(text, Style::Joined).points()
}

pub(super) fn open(text: String, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    let style = words::style(head(&text, HEAD));
    let lines = split(head(&text, HEAD), style);
    // Games that follow one another mostly start alike, with `h8` or with `1.`.
    let first = layout::find_start(&lines).map_or("", |(line, _)| head(lines[line].text, 3));
    check_lines(&text, |line| line.starts_with(first.as_bytes()), named_points)?;
    Ok(pieces(text, move |text| length(text, style), move |piece| read(piece, style, hints)))
}

/// A game ends where a line starts over: with its first move again, from the number 1, or after
/// its result. What stands between is the next game's title.
fn length(text: &str, style: Style) -> usize {
    let (mut at, mut end, mut moves) = (0, 0, 0);
    let (mut first, mut is_decided) = (None, false);
    for text in head(text, LONGEST_GAME + 4).split_inclusive('\n') {
        let line = Line::new(text, style);
        at += text.len();
        let has_score = line.kinds().any(|kind| matches!(kind, Kind::Score(_)));
        let Some(start) = line.start() else {
            if has_score && moves > 0 && !line.has_words() {
                (end, is_decided) = (at, true);
            }
            continue;
        };
        let mut kinds = line.kinds().skip(start);
        let is_number_one =
            matches!(kinds.clone().next(), Some(Kind::Number { value: 1, is_dotted: true }));
        let count = kinds.clone().filter(|kind| kind.is_move()).count();
        let opener = kinds.find(|kind| kind.is_move());
        if moves >= 3 && (is_number_one || (count >= 3 && (is_decided || opener == first))) {
            return end;
        }
        first = first.or(opener);
        moves += count;
        (end, is_decided) = (at, has_score);
    }
    at
}

fn read(text: &str, style: Style, hints: Hints) -> Next {
    let mut draft = Draft::new(Format::Moves, hints);
    let mut lines = split(text, style);
    let Some((first_line, first_token)) = layout::find_start(&lines) else { return Next::Nothing };
    let mut game = lines.split_off(first_line);
    let before: Vec<_> = game[0].tokens.drain(..first_token).collect();
    let label = &game[0].text[..before.last().map_or(0, |token| token.span.end)];
    lines.extend((!label.is_empty()).then_some(Line { text: label, tokens: before }));

    let mut titles = Vec::new();
    for line in &lines {
        match heading(&mut draft, line) {
            Ok(true) => {}
            Ok(false) => titles.push(line.text.trim_end_matches([':', '：'])),
            Err(error) => return Next::Refused(error),
        }
    }
    draft.set_info("GN", titles.first().copied().unwrap_or_default());
    if titles.len() > 1 {
        draft.set_info("GC", &titles.join("\n"));
    }
    play::append(&mut draft, &game, hints);

    let (width, height) = draft.known_size().unwrap_or_default();
    let is_on_board =
        |&(column, row): &Named| column < width.into() && (1..=height.into()).contains(&row);
    // One point among other words is too little to be sure of.
    if draft.moves == 1 && game[0].start().is_none() {
        draft.report.unused(game[0].text);
    }
    for line in &lines {
        if line.opens_with_move() {
            draft.report.warn(|| Warning::Title { text: excerpt(line.text) });
        } else if line.points().iter().any(is_on_board) {
            draft.report.unused(line.text);
        }
    }
    Ok(draft).into()
}

/// Takes in what a line of words states. Returns whether it is all a heading such as `Size: 19`.
fn heading(draft: &mut Draft, line: &Line) -> Result<bool, ReadError> {
    if let Some((key, value)) = line.text.split_once([':', '：', '='])
        && !value.trim().is_empty()
        && !value.contains([':', '：', '='])
        && tags::apply(draft, &plain_line(key).to_lowercase(), value.trim())?
    {
        return Ok(true);
    }
    draft.follow(names::rules_in_prose(line.text));
    for kind in line.kinds() {
        if let Kind::Size(width, height) = kind
            && Size::new(width, height).is_some()
        {
            draft.size = draft.size.or(Some((width, height)));
        }
    }
    Ok(false)
}

/// Adds a list's moves to a draft, and settles its size if that is not known.
pub(super) fn append_moves(draft: &mut Draft, text: &str, hints: Hints) {
    play::append(draft, &split(text, words::style(text)), hints);
}

/// Assumes a size that holds these points, if none is known. Returns the height.
pub(super) fn settle_size(draft: &mut Draft, points: impl Iterator<Item = Named>) -> i32 {
    let needs = points.filter(|&(_, row)| row > 0).map(|(column, row)| row.max(column + 1));
    let reach = needs.filter_map(|side| u8::try_from(side).ok()).filter(|&side| side <= Size::MAX);
    let size = draft.known_size().unwrap_or_else(|| draft.usual_size(reach.max().unwrap_or(0)));
    draft.assumed_size = Some(size);
    size.1.into()
}

pub(super) fn write(game: &Game) -> Result<String, WriteError> {
    if game.has_setup() {
        return Err(WriteError::Setup);
    }
    // The pass that stands for a move out of turn could join a real one, and draw under Renju.
    let list = game.move_list();
    let replayed = moves::play(game.ruleset(), &list, true);
    if replayed.is_ok_and(|again| again.outcome() == game.outcome()) {
        Ok(list)
    } else {
        Err(WriteError::Pass)
    }
}
