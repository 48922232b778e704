//! What a position would teach, and whether it makes a fair puzzle.

use wuziqi::board::Point;
use wuziqi::coach::{Fork, Row, RowKind, forbidden_block, fork, rows};
use wuziqi::engine::board::{Threat, cell_of, point_of};
use wuziqi::engine::{Engine, Limits, Question, Solution, Verdict};
use wuziqi::rules::Position;

use crate::games::{after, choose, passed, solve, solve_defending};

/// The nodes for a first look at a position, and for any proof or refutation in a puzzle. What is
/// not settled within them is no puzzle, so a lower effort finds easier ones, and proves no less.
#[derive(Clone, Copy)]
pub struct Effort {
    glance: u64,
    proof: u64,
}

impl Effort {
    /// As much as a phone judges at once.
    pub const DEEP: Self = Self { glance: 3_000, proof: 30_000 };
    pub const QUICK: Self = Self { glance: 400, proof: 1_500 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Five,
    BlockFour,
    OpenFour,
    StopThree,
    Fork(Fork),
    /// Stop a win by fours before it starts.
    StopAttack,
    /// A win by fours alone.
    Fours {
        long: bool,
    },
    /// A win that needs threes too.
    Threats {
        long: bool,
    },
    /// White wins because Black's block is forbidden.
    Trap,
}

impl Theme {
    pub fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::BlockFour => "block-four",
            Self::OpenFour => "open-four",
            Self::StopThree => "stop-three",
            Self::Fork(fork) => fork.name(),
            Self::StopAttack => "stop-attack",
            Self::Fours { .. } => "vcf",
            Self::Threats { .. } => "vct",
            Self::Trap => "trap",
        }
    }

    fn defends(self) -> bool {
        matches!(self, Self::BlockFour | Self::StopThree | Self::StopAttack)
    }
}

pub struct Idea {
    pub theme: Theme,
    /// The win: the solver's own, or the opponent's that must be stopped.
    pub win: Solution,
}

/// With `thorough`, long wins are followed up too.
pub fn idea(
    engine: &mut Engine,
    position: &Position,
    effort: Effort,
    thorough: bool,
) -> Option<Idea> {
    let mut win = solve(engine, position, effort.glance);
    let rows = rows(&engine.board(position), position);
    if win.verdict == Verdict::NoForcingWin {
        let win = by_fours(engine, &passed(position), effort);
        let theme =
            match (rows.iter().map(|row| row.kind).collect::<Vec<_>>().as_slice(), win.moves) {
                ([RowKind::Four], 1) => Theme::BlockFour,
                ([RowKind::OpenThree], 2) => Theme::StopThree,
                ([], 3..=6) => Theme::StopAttack,
                _ => return None,
            };
        return Some(Idea { theme, win });
    }
    if win.verdict == Verdict::Win && !win.shortest && thorough {
        win = solve(engine, position, effort.proof);
    }
    let theme = win.shortest.then(|| attack_theme(engine, position, &win, &rows, effort))??;
    Some(Idea { theme, win })
}

fn by_fours(engine: &mut Engine, position: &Position, effort: Effort) -> Solution {
    let question = Question { fours_only: true, ..Question::default() };
    engine.solve(position, question, Limits::nodes(effort.glance))
}

fn attack_theme(
    engine: &mut Engine,
    position: &Position,
    win: &Solution,
    rows: &[Row],
    effort: Effort,
) -> Option<Theme> {
    let mut now = position.clone();
    let mut trapped = false;
    for &point in &win.line[..win.line.len() - 1] {
        let board = engine.board(&now);
        if now.turn() != position.turn() {
            // A defender's spare four pads the count of moves, and teaches nothing.
            if board.threat(cell_of(point), now.turn()) >= Threat::Four {
                return None;
            }
            trapped |= forbidden_block(&board, &now).is_some();
        }
        now = after(&now, point)?;
    }
    let ours: Vec<_> =
        rows.iter().filter(|row| row.owner == position.turn()).map(|row| row.kind).collect();
    let forced = rows.iter().any(|row| row.kind != RowKind::OpenThree);
    let fours = by_fours(engine, position, effort);
    Some(match (win.moves, ours.as_slice(), fork(&engine.board(position), win.line[0])) {
        (1, [RowKind::Four], _) => Theme::Five,
        _ if forced => return None,
        (2, [RowKind::OpenThree], _) => Theme::OpenFour,
        (_, [_, ..], _) => return None,
        _ if trapped => Theme::Trap,
        (..=3, _, Some(fork)) => Theme::Fork(fork),
        (moves @ 4.., ..) if fours.moves == moves => Theme::Fours { long: moves > 5 },
        (moves @ 4.., ..) if fours.verdict == Verdict::NoForcingWin => {
            Theme::Threats { long: moves > 6 }
        }
        _ => return None,
    })
}

/// The first moves that solve a puzzle, if they are few, and if the solver soon settles every
/// other move that a player is likely to try.
pub fn answers(
    engine: &mut Engine,
    position: &Position,
    idea: &Idea,
    effort: Effort,
) -> Option<Vec<Point>> {
    let (board, us) = (engine.board(position), position.turn());
    let mut answers = Vec::new();
    if idea.theme.defends() {
        let plain = board.nearby_cells().filter(|&cell| board.threat(cell, us) < Threat::Four);
        let blocks = board.making(us.other(), Threat::Five);
        for point in plain.chain(blocks).map(point_of) {
            let Some(next) = after(position, point) else { continue };
            match solve(engine, &next, effort.proof).verdict {
                Verdict::Win => {}
                Verdict::NoForcingWin if answers.contains(&point) => {}
                Verdict::NoForcingWin if answers.len() < 3 => answers.push(point),
                _ => return None,
            }
        }
        // A defence is not worth finding if a quiet move wins against it anyway.
        let reply = engine.solve(
            &after(position, *answers.first()?)?,
            Question::ANY_WIN,
            Limits::nodes(effort.proof),
        );
        if reply.verdict != Verdict::NoForcingWin || reply.nodes >= effort.proof {
            return None;
        }
    } else {
        answers.push(idea.win.line[0]);
        for point in board.making(us, Threat::Three).map(point_of) {
            let Some(next) = after(position, point).filter(|_| point != answers[0]) else {
                continue;
            };
            match solve_defending(engine, &next, effort.proof).verdict {
                Verdict::Win if answers.len() < 3 => answers.push(point),
                Verdict::NoForcingWin => {}
                _ => return None,
            }
        }
    }
    Some(answers)
}

/// Five points for each doubling of the solver's work, and up to thirty for how often the four
/// lowest levels that think choose another first move.
pub fn difficulty(engine: &mut Engine, position: &Position, idea: &Idea, answers: &[Point]) -> u32 {
    let tries = (1..=4).flat_map(|level| (0..5).map(move |seed| (level, seed)));
    let misses = tries.filter(|&(level, seed)| {
        !choose(engine, position, level, seed).is_some_and(|point| answers.contains(&point))
    });
    (5.0 * (idea.win.nodes.max(1) as f64).log2() + 1.5 * misses.count() as f64).round() as u32
}
