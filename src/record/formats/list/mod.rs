//! Move lists as people write them: in a sentence, or with a title, colours, times and a result.

mod games;
mod labels;
mod layout;
mod play;
pub(super) mod table;
mod words;

use games::Games;
use layout::{Item, Line, Remark};
use words::{Kind, Named, Style};

use super::draft::Draft;
use super::limits::{check_lines, named_points};
use super::source::{Next, Source};
use super::{Format, Hints, ReadError, WriteError, head, names, plain_line, tags};
use crate::board::Size;
use crate::game::Game;
use crate::record::moves;

/// How much of a text is searched for its style and its first move.
const HEAD: usize = 32 << 10;

fn split(text: &str, style: Style) -> Vec<Line<'_>> {
    let mut lines: Vec<_> = super::lines(text).map(|line| Line::new(line, style)).collect();
    labels::drop_names(&mut lines);
    lines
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

/// If the stones of each side stand under its name, the text with each name before its stones.
fn with_sides_in_line(text: &str, style: Style) -> Option<String> {
    let text = Some(text).filter(|text| text.len() < HEAD)?;
    let lines: Vec<_> = super::lines(text).map(|line| Line::new(line, style)).collect();
    let side_at = |at: usize| match lines[at].kinds().collect::<Vec<_>>()[..] {
        [Kind::Colour(stone)] | [Kind::Colour(stone), Kind::Colon] => {
            lines.get(at + 1)?.opens_with_move().then_some(stone)
        }
        _ => None,
    };
    let sides: Vec<_> = (0..lines.len()).filter_map(side_at).collect();
    let with_end = |at: usize| [lines[at].text, if side_at(at).is_some() { " " } else { "\n" }];
    matches!(sides[..], [one, other] if one != other)
        .then(|| (0..lines.len()).flat_map(with_end).collect())
}

pub(super) fn open(text: String, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    let style = words::style(head(&text, HEAD));
    let text = with_sides_in_line(&text, style).unwrap_or(text);
    let lines = split(head(&text, HEAD), style);
    // Games that follow one another mostly start alike, with `h8` or with `1.`.
    let first = layout::find_start(&lines).map_or("", |(line, _)| head(lines[line].text, 3));
    check_lines(&text, |line| line.starts_with(first.as_bytes()), named_points)?;
    Ok(Box::new(Games::new(text, style, hints)))
}

fn read(mut lines: Vec<Line>, hints: Hints) -> Next {
    let mut draft = Draft::new(Format::Moves, hints);
    labels::drop_names(&mut lines);
    let Some((first_line, first_token)) = layout::find_start(&lines) else { return Next::Nothing };
    let mut game = lines.split_off(first_line);
    let before: Vec<_> = game[0].tokens.drain(..first_token).collect();
    let label = &game[0].text[..before.last().map_or(0, |token| token.span.end)];
    lines.extend((!label.is_empty()).then_some(Line { text: label, tokens: before }));

    let mut items = match read_titles(&mut draft, &lines) {
        Ok(items) => items,
        Err(error) => return Next::Refused(error),
    };
    items.extend(layout::items(&game));
    play::append(&mut draft, items, hints);
    // One point among other words is too little to be sure of.
    if draft.moves == 1 && game[0].start().is_none() {
        draft.report.unused(game[0].text);
    }
    Ok(draft).into()
}

/// Takes in the lines above the moves. Returns those that are no heading of a known kind.
fn read_titles<'a>(draft: &mut Draft, lines: &[Line<'a>]) -> Result<Vec<Item<'a>>, ReadError> {
    let (mut titles, mut items) = (Vec::new(), Vec::new());
    for line in lines {
        if !heading(draft, line)? {
            // A chat's code fence names no game.
            if !line.text.starts_with("```") {
                titles.push(line.text.trim_end_matches([':', '：']));
            }
            items.push(Item::Remark {
                text: line.text,
                points: line.points(),
                kind: Remark::Title,
            });
        }
    }
    draft.set_info("GN", titles.first().copied().unwrap_or_default());
    if titles.len() > 1 {
        draft.set_info("GC", &titles.join("\n"));
    }
    Ok(items)
}

/// The keys and values of a line such as `Size: 19` or `Black: Ann, White: Bo`.
fn fields(text: &str) -> Option<Vec<(&str, &str)>> {
    fn field(text: &str) -> Option<(&str, &str)> {
        const MARKS: [char; 3] = [':', '：', '='];
        let (key, value) = text.split_once(MARKS)?;
        (!value.trim().is_empty() && !value.contains(MARKS)).then(|| (key, value.trim()))
    }
    let parts = text.split([',', '，', ';', '|', '\t', '\u{3000}']).flat_map(|it| it.split("  "));
    let several = || parts.filter(|part| !part.trim().is_empty()).map(field).collect();
    field(text).map(|only| vec![only]).or_else(several)
}

/// Takes in what a line of words states. Returns whether it is all a heading such as `Size: 19`.
fn heading(draft: &mut Draft, line: &Line) -> Result<bool, ReadError> {
    if let Some(fields) = fields(line.text) {
        let mut are_known = true;
        for (key, value) in fields {
            are_known &= tags::apply(draft, &plain_line(key).to_lowercase(), value)?;
        }
        if are_known {
            return Ok(true);
        }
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
    play::append(draft, layout::items(&split(text, words::style(text))), hints);
}

/// The size that is known, or else the usual one that holds these points.
fn size_for(draft: &Draft, points: impl Iterator<Item = Named>) -> (u8, u8) {
    let needs = points.filter(|&(_, row)| row > 0).map(|(column, row)| row.max(column + 1));
    let reach = needs.filter_map(|side| u8::try_from(side).ok()).filter(|&side| side <= Size::MAX);
    draft.known_size().unwrap_or_else(|| draft.usual_size(reach.max().unwrap_or(0)))
}

/// Assumes a size that holds these points, if none is known. Returns the height.
pub(super) fn settle_size(draft: &mut Draft, points: impl Iterator<Item = Named>) -> i32 {
    let size = size_for(draft, points);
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
