//! The colours and names that stand beside the moves.

use super::games::end_in_five;
use super::layout::{CENTRE, Item, Line};
use super::words::{Kind, Token};
use crate::board::Stone;
use crate::record::formats::draft::Draft;
use crate::record::formats::{Hints, Way, names};

/// With fewer moves, no name has come round again.
const FEWEST_NAMED: usize = 3;

/// The colour that each move is to have, where that is not simply the next in turn.
pub(super) fn colours(draft: &mut Draft, items: &[Item], hints: Hints) -> Vec<Option<Stone>> {
    // One more than the moves: the colour named before each, and after the last.
    let mut gaps: Vec<Option<(Stone, &str)>> = vec![None];
    let mut moves = Vec::new();
    for item in items {
        match *item {
            Item::Token(Kind::Colour(stone), text) => gaps[moves.len()] = Some((stone, text)),
            Item::Token(kind, _) if kind.is_move() || kind == Kind::Skip => {
                moves.push(kind);
                gaps.push(None);
            }
            _ => {}
        }
    }
    let is_each_after = gaps[0].is_none() && gaps[1..].iter().all(Option::is_some);
    let mut labels = if is_each_after { &gaps[1..] } else { &gaps[..moves.len()] }.to_vec();
    let is_each_labelled = labels.iter().all(Option::is_some);

    let title = draft.info("GC").or(draft.info("GN")).unwrap_or_default().to_owned();
    if let Some(first @ None) = labels.first_mut()
        && names::says_white_starts(&title, moves.len())
    {
        *first = Some((Stone::White, &title));
    }
    let in_turn = [Stone::Black, Stone::White].into_iter().cycle();
    let mut clashes =
        labels.iter().zip(in_turn).filter_map(|(it, turn)| it.filter(|it| it.0 != turn));
    let Some((_, clash)) = clashes.next() else { return Vec::new() };
    let names_winner = labels[1..].iter().all(Option::is_none)
        && moves.len().is_multiple_of(2)
        && end_in_five(&moves);
    if names_winner {
        return Vec::new();
    }
    // In `O h8 X i9` the letters tell the players apart, and may be no colours.
    let ways = match is_each_labelled && !matches!(clash, "o" | "O" | "x" | "X") {
        true => [Way::AsLabelled, Way::InTurn],
        false => [Way::InTurn, Way::AsLabelled],
    };
    match draft.choose(hints, ways, clash) {
        Way::AsLabelled => labels.iter().map(|label| label.map(|(stone, _)| stone)).collect(),
        _ => Vec::new(),
    }
}

/// Takes out the players' names, if two stand by the moves in turn: `Ann: h8`, `Bo: i9`, `Ann: j10`.
pub(super) fn drop_names(lines: &mut [Line]) {
    mark_side_names(lines);
    for is_before in [true, false] {
        let labels = || lines.iter().flat_map(|line| labels(line, is_before));
        let two: Vec<_> = labels().take(2).collect();
        let has_name = two.iter().flatten().any(|&(kind, _)| is_name(kind));
        let alternate = has_name
            && two.iter().all(|label| !label.is_empty())
            && labels().enumerate().all(|(at, label)| label == two[at % 2])
            && labels().count() >= FEWEST_NAMED;
        if !alternate {
            continue;
        }
        // Beside a player called A, `B` is a name too.
        let is_colour = |&(kind, _): &(Kind, &str)| matches!(kind, Kind::Colour(_));
        let has_colours = two.iter().all(|label| label.iter().any(is_colour));
        for line in lines.iter_mut().filter(|line| line.count(Kind::is_move) > 0) {
            // The number in `Player 1: h8` is part of the name.
            let mut in_name = false;
            line.tokens.retain(|token| {
                in_name = is_before && (is_name(token.kind) || (in_name && !token.kind.is_move()));
                match token.kind {
                    Kind::Colour(_) => has_colours,
                    Kind::Number { .. } => !in_name,
                    kind => kind.is_move() || matches!(kind, Kind::Score(_)),
                }
            });
        }
        return;
    }
}

/// In `Black: P1` and `White: R2D2`, above a game from the centre, what looks like a point is a name.
fn mark_side_names(lines: &mut [Line]) {
    let names_side = |line: &Line| match &line.tokens[..] {
        [Token { kind: Kind::Colour(_), .. }, colon @ Token { kind: Kind::Colon, .. }, _, ..] => {
            line.text[colon.span.end..].split_whitespace().count() == 1
        }
        _ => false,
    };
    let is_game = |line: &Line| !names_side(line) && line.count(Kind::is_move) > 0;
    let Some(first) = lines.iter().position(is_game) else { return };
    let (above, game) = lines.split_at_mut(first);
    let is_named = game[0].points().first() == Some(&CENTRE)
        && !game[0].kinds().any(|kind| matches!(kind, Kind::Colour(_)))
        && above.iter().filter(|line| names_side(line)).count() == 2;
    for line in above.iter_mut().filter(|line| is_named && names_side(line)) {
        line.tokens[2..].iter_mut().for_each(|token| token.kind = Kind::Word);
    }
}

fn is_name(kind: Kind) -> bool {
    matches!(kind, Kind::Word | Kind::Typo)
}

/// The words on one side of each move of a line.
fn labels<'a>(line: &Line<'a>, is_before: bool) -> impl Iterator<Item = Vec<(Kind, &'a str)>> {
    let words = |gap: &[Token]| {
        let words = gap.iter().filter(|it| is_name(it.kind) || matches!(it.kind, Kind::Colour(_)));
        words.map(|token| (token.kind, &line.text[token.span.clone()])).collect()
    };
    let gaps = line.tokens.split(|token| token.kind.is_move());
    gaps.skip(usize::from(!is_before)).take(line.count(Kind::is_move)).map(words)
}
