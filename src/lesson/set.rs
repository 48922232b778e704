//! A teacher's set of puzzles, as homework and as a worksheet.

use serde::{Deserialize, Serialize};

use super::description::{bare_line, is_bare, sgf_for_script};
use super::parts::title_of;
use super::{Board, Boards};
use crate::board::{Point, Stone};
use crate::game::{Crop, Game, PuzzleGoal, Step};
use crate::record::save::{self, LoadError};
use crate::record::svg::{self, Numbers, Style, Theme};
use crate::rules::{FoulKind, Outcome, Rule};

/// A tree may go on to the end of a game.
const LONGEST_ANSWER: usize = 21;
/// A figure shows this many lines round its stones, and at least this many in all.
const MARGIN: u8 = 2;
const LEAST_SIDE: u8 = 9;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SetPuzzle {
    /// It stands at the puzzle's position.
    pub save: String,
    pub goal: PuzzleGoal,
    /// What its check has found.
    pub answer: Vec<Point>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SetDescription {
    pub boards: Boards,
    /// If the Puzzles screen can show all of the set, the link of each position.
    pub links: Option<Vec<String>>,
}

/// A puzzle on paper.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Exercise {
    pub turn: Stone,
    pub rule: Rule,
    pub title: String,
    pub comment: String,
    /// Two figures in SVG, of the same part of the board.
    pub question: String,
    pub solution: String,
    /// The answer's moves, and what the author says of the first.
    pub answer: Vec<String>,
    pub remark: String,
    /// The point at which the opponent may not block the answer's four.
    pub forbidden: Option<(String, FoulKind)>,
}

pub fn describe_set(title: &str, set: &[SetPuzzle]) -> Result<SetDescription, LoadError> {
    let (mut records, mut links, mut bare) = (Vec::new(), Vec::new(), Vec::new());
    for SetPuzzle { save, goal, answer } in set {
        let game = save::load(save)?;
        let puzzle = game.as_puzzle(*goal, answer);
        records.push(sgf_for_script(&puzzle));
        links.push(save::link_with_notes(&puzzle));
        bare.push(is_bare(&puzzle, *goal).then(|| save::link(&bare_line(&game))));
    }
    let board = |attributes: &[(&'static str, &str)], record| Board {
        attributes: attributes.iter().map(|&(name, value)| (name, value.into())).collect(),
        record,
        title: title.trim().into(),
        caption: String::new(),
    };
    let embedded = board(&[("mode", "puzzle"), ("save", "homework")], records.join("\n"));
    let linked = board(&[("mode", "puzzle")], links.join(" "));
    Ok(SetDescription { boards: Boards { embedded, linked }, links: bare.into_iter().collect() })
}

pub fn exercise(SetPuzzle { save, goal, answer }: &SetPuzzle) -> Result<Exercise, LoadError> {
    let answer = &answer[..answer.len().min(LONGEST_ANSWER)];
    let mut puzzle = save::load(save)?.as_puzzle(*goal, answer);
    let crop = puzzle.crop().or_else(|| zoomed(&puzzle, answer));
    puzzle.set_crop_throughout(crop);

    // The author's marks would hide the answer's numbers.
    let mut solved = Game::from_position(puzzle.position());
    solved.set_crop_throughout(crop);
    let mut forbidden = None;
    for &point in answer {
        if solved.play(point).is_err() {
            break;
        }
        forbidden = forbidden.or_else(|| forbidden_block(&solved));
    }
    let figure = |game, numbers| {
        svg::write(game, &Style { theme: Theme::Book, numbers, hide_coordinates: false })
    };
    Ok(Exercise {
        turn: puzzle.turn(),
        rule: puzzle.ruleset().rule(),
        title: title_of(&puzzle).into(),
        comment: puzzle.comment(),
        question: figure(&puzzle, Numbers::Off),
        solution: figure(&solved, Numbers::From(1)),
        answer: solved.moves().map(|step| step.name(solved.size())).collect(),
        remark: answer.first().map(|&it| puzzle.judge_in_tree(it).comment).unwrap_or_default(),
        forbidden,
    })
}

/// A point that the side to move may not play, and on which the other would win.
fn forbidden_block(game: &Game) -> Option<(String, FoulKind)> {
    let wins = |point| {
        let mut next = game.clone();
        next.push(Step::Play(game.turn().other(), point)).is_ok()
            && matches!(next.outcome(), Some(Outcome::Win { .. }))
    };
    let (point, foul) = game.forbidden().into_iter().find(|&(point, _)| wins(point))?;
    Some((game.size().name(point), foul))
}

/// A square round the stones, the marks and the answer, as far as the board allows.
fn zoomed(puzzle: &Game, answer: &[Point]) -> Option<Crop> {
    let (markup, size) = (puzzle.markup(), puzzle.size());
    let points = (puzzle.position().board().stones().map(|(point, _)| point))
        .chain(answer.iter().copied())
        .chain(markup.shapes.iter().map(|mark| mark.point))
        .chain(markup.labels.iter().map(|mark| mark.point))
        .chain(markup.arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]));
    let tight = Crop::around(points)?;
    let span = (tight.right - tight.left).max(tight.bottom - tight.top) + 1;
    let side = (span + 2 * MARGIN).max(LEAST_SIDE);
    let centred = |from: u8, to: u8, length: u8| {
        let start =
            (from + to + 1).saturating_sub(side).div_ceil(2).min(length.saturating_sub(side));
        (start, (start + side).min(length) - 1)
    };
    let (left, right) = centred(tight.left, tight.right, size.width());
    let (top, bottom) = centred(tight.top, tight.bottom, size.height());
    Some(Crop { left, top, right, bottom })
}
