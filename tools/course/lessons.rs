//! The lessons, and what each one's words claim of its positions.

use wuziqi::board::Stone::{self, Black, White};
use wuziqi::coach::RowKind::{self, Four, OpenFour, OpenThree};
use wuziqi::coach::{Fork, Row, forbidden_block, rows};
use wuziqi::engine::board::{Board, Threat, point_of};
use wuziqi::engine::{Engine, Limits, Question, Solution, Verdict};
use wuziqi::rules::Rule::{self, Freestyle, Renju};
use wuziqi::rules::{FoulKind, Position, Refusal};

use super::answers::{Answer, Ask, after};

const GLANCE_NODES: u64 = 2_000;

/// What can be seen of a position without a search.
pub struct Facts {
    position: Position,
    board: Board,
    pub rows: Vec<Row>,
}

impl Facts {
    pub fn of(engine: &mut Engine, position: &Position) -> Self {
        let board = engine.board(position);
        Self { rows: rows(&board, position), board, position: position.clone() }
    }

    fn turn(&self) -> Stone {
        self.position.turn()
    }

    /// Whether these are all the rows of the side to move, and of the other.
    fn has(&self, ours: &[RowKind], theirs: &[RowKind]) -> bool {
        let of = |owner| self.rows.iter().filter(move |it| it.owner == owner).map(|it| &it.kind);
        of(self.turn()).eq(ours) && of(self.turn().other()).eq(theirs)
    }

    fn is_quiet(&self) -> bool {
        self.rows.is_empty()
    }

    fn we_can(&self, threat: Threat) -> bool {
        !self.board.making(self.turn(), threat).is_empty()
    }

    /// The fork that the other side is ready to make, if it has only one kind.
    fn their_fork(&self) -> Option<Fork> {
        let them = self.turn().other();
        let fork = |cell| match self.board.threat(cell, them) {
            Threat::DoubleThree => Some(Fork::DoubleThree),
            Threat::FourThree => Some(Fork::FourThree),
            Threat::Unstoppable => Some(Fork::DoubleFour),
            _ => None,
        };
        let forks: Vec<_> = self.board.making(them, Threat::DoubleThree).filter_map(fork).collect();
        forks.first().copied().filter(|first| forks.iter().all(|other| other == first))
    }

    /// Whether the three on the board has a gap.
    fn is_broken(&self) -> bool {
        let span = |row: &Row| {
            let (first, last) = (row.stones[0], row.stones[2]);
            first.x.abs_diff(last.x).max(first.y.abs_diff(last.y))
        };
        self.rows.iter().any(|row| span(row) > 2)
    }

    fn forbids(&self, kind: FoulKind) -> bool {
        self.turn() == Black
            && self.position.board().empty_points().any(|point| {
                matches!(self.position.check(point), Err(Refusal::Forbidden(it)) if it.kind == kind)
            })
    }
}

/// What the win must be made of: the learner's own, or the one that is to be stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Means {
    Any,
    /// Fours alone, and at least three moves.
    Fours,
    /// Fours alone do not win.
    Threes,
    /// A four that Black may not block.
    Trap,
}

pub struct Lesson {
    pub id: &'static str,
    pub chapter: &'static str,
    pub rule: Rule,
    pub ask: Ask,
    pub most_stones: u32,
    looks: fn(&Facts) -> bool,
    means: Means,
    /// A wrong move that the position must offer.
    tempts: Option<&'static str>,
}

const fn lesson(
    chapter: &'static str,
    id: &'static str,
    ask: Ask,
    most_stones: u32,
    looks: fn(&Facts) -> bool,
) -> Lesson {
    Lesson {
        id,
        chapter,
        rule: Freestyle,
        ask,
        most_stones,
        looks,
        means: Means::Any,
        tempts: None,
    }
}

const fn win(moves: u8) -> Ask {
    Ask::Win { moves, fork: None }
}

const fn by_fork(moves: u8, fork: Fork) -> Ask {
    Ask::Win { moves, fork: Some(fork) }
}

const FOUR_THREE: Ask = by_fork(3, Fork::FourThree);

#[rustfmt::skip]
pub const LESSONS: [Lesson; 34] = [
    lesson("basics", "five", win(1), 10, |it| it.turn() == Black && it.has(&[Four], &[])),
    lesson("basics", "block-four", Ask::Defend, 12, |it| it.turn() == Black && it.has(&[], &[Four])),
    lesson("basics", "win-first", win(1), 14, |it| {
        it.turn() == Black && (it.has(&[Four], &[Four]) || it.has(&[Four], &[OpenFour]))
    }),
    lesson("basics", "open-four", win(2), 10, |it| it.turn() == Black && it.has(&[OpenThree], &[])),
    lesson("basics", "stop-three", Ask::Defend, 8, |it| it.has(&[], &[OpenThree]) && !it.is_broken()),
    lesson("basics", "broken-three", Ask::Defend, 10, |it| it.has(&[], &[OpenThree]) && it.is_broken()),
    lesson("basics", "race", win(2), 12, |it| it.has(&[OpenThree], &[OpenThree])).tempting("needlessBlock"),
    lesson("shape", "open-three", Ask::OpenThree, 8, |it| it.is_quiet() && !it.we_can(Threat::DoubleThree))
        .tempting("closedThree"),
    lesson("shape", "twos", Ask::TwoTwos, 6, |it| it.is_quiet() && !it.we_can(Threat::Three)),
    lesson("shape", "block-and-build", Ask::BlockAndBuild, 12, |it| {
        it.has(&[], &[OpenThree]) && !it.we_can(Threat::Four)
    }).tempting("plainBlock"),
    lesson("shape", "which-end", Ask::Defend, 13, |it| it.has(&[], &[OpenThree]) && !it.is_broken())
        .tempting("wrongEnd"),
    lesson("forks", "double-three", by_fork(3, Fork::DoubleThree), 10, Facts::is_quiet),
    lesson("forks", "four-three", FOUR_THREE, 14, Facts::is_quiet),
    lesson("forks", "double-four", by_fork(2, Fork::DoubleFour), 18, Facts::is_quiet),
    lesson("forks", "stop-fork", Ask::Defend, 14, |it| it.is_quiet() && it.their_fork() == Some(Fork::FourThree)),
    lesson("attack", "initiative", FOUR_THREE, 16, |it| it.has(&[], &[OpenThree])).tempting("tooSlow"),
    lesson("attack", "vcf", win(4), 18, Facts::is_quiet).by(Means::Fours),
    lesson("attack", "right-four", win(5), 24, Facts::is_quiet).by(Means::Fours).tempting("loneFour"),
    lesson("attack", "vct", win(4), 14, Facts::is_quiet).by(Means::Threes),
    lesson("attack", "long-vct", win(5), 16, Facts::is_quiet).by(Means::Threes),
    lesson("defence", "counter-four", win(4), 20, Facts::is_quiet).tempting("counterFour"),
    lesson("defence", "stop-vcf", Ask::Defend, 20, |it| it.is_quiet() && it.their_fork().is_none())
        .by(Means::Fours),
    lesson("defence", "white-defends", Ask::Defend, 9, |it| {
        it.turn() == White && it.is_quiet() && it.their_fork() == Some(Fork::DoubleThree)
    }),
    lesson("defence", "white-strikes", win(4), 21, |it| it.turn() == White && it.has(&[], &[OpenThree]))
        .by(Means::Fours),
    lesson("renju", "foul-three", FOUR_THREE, 18, |it| it.is_quiet() && it.forbids(FoulKind::DoubleThree)).in_renju(),
    lesson("renju", "foul-four", FOUR_THREE, 24, |it| it.is_quiet() && it.forbids(FoulKind::DoubleFour)).in_renju(),
    lesson("renju", "overline", win(1), 24, |it| it.has(&[Four], &[]) && it.forbids(FoulKind::Overline)).in_renju(),
    lesson("renju", "trap", win(2), 21, |it| it.turn() == White && it.is_quiet()).by(Means::Trap).in_renju(),
    lesson("renju", "set-trap", win(3), 25, |it| it.turn() == White && it.is_quiet()).by(Means::Trap).in_renju(),
    lesson("renju", "avoid-trap", Ask::Defend, 24, |it| it.turn() == Black && it.is_quiet()).by(Means::Trap).in_renju(),
    lesson("openings", "pro", Ask::Nearest, 2, Facts::is_quiet),
    lesson("openings", "swap2", Ask::Even, 2, Facts::is_quiet),
    lesson("openings", "renju-openings", Ask::Nearest, 2, Facts::is_quiet).in_renju(),
    lesson("openings", "offers", Ask::Weaker, 4, Facts::is_quiet).in_renju(),
];

impl Lesson {
    const fn by(self, means: Means) -> Self {
        Self { means, ..self }
    }

    const fn tempting(self, remark: &'static str) -> Self {
        Self { tempts: Some(remark), ..self }
    }

    const fn in_renju(self) -> Self {
        Self { rule: Renju, ..self }
    }

    pub fn is_taught_by(&self, answers: &[Answer]) -> bool {
        self.tempts.is_none_or(|remark| answers.iter().any(|it| it.remark == Some(remark)))
    }

    /// Whether the position is what the lesson says it is.
    pub fn suits(&self, engine: &mut Engine, facts: &Facts) -> bool {
        let position = &facts.position;
        if !(self.looks)(facts) {
            return false;
        }
        match self.ask {
            Ask::Win { moves, .. } => {
                let win = glance(engine, position, Question { max_moves: Some(moves), ..ANY });
                win.win_in() == Some(moves) && win.shortest && self.is_by(engine, position, &win)
            }
            Ask::Defend => {
                // A four of one's own would only put the question off.
                if facts.we_can(Threat::Four) {
                    return false;
                }
                let mut passed = position.clone();
                passed.set_turn(position.turn().other());
                let threat = glance(engine, &passed, Question { max_moves: Some(5), ..ANY });
                threat.verdict == Verdict::Win
                    && self.is_by(engine, &passed, &threat)
                    && glance(engine, position, ANY).verdict == Verdict::NoForcingWin
            }
            Ask::OpenThree | Ask::TwoTwos | Ask::BlockAndBuild => {
                glance(engine, position, ANY).verdict == Verdict::NoForcingWin
            }
            _ => true,
        }
    }

    /// Whether the win is of the lesson's kind, with no spare four by the loser to pad it.
    fn is_by(&self, engine: &mut Engine, position: &Position, win: &Solution) -> bool {
        let (mut now, mut is_trap) = (position.clone(), false);
        for &point in &win.line[..win.line.len() - 1] {
            let board = engine.board(&now);
            if now.turn() != position.turn() {
                if board.making(now.turn(), Threat::Four).map(point_of).any(|four| four == point) {
                    return false;
                }
                is_trap |= forbidden_block(&board, &now).is_some();
            }
            let Some(next) = after(&now, point) else { return false };
            now = next;
        }
        let mut by_fours = || glance(engine, position, Question { fours_only: true, ..ANY });
        match self.means {
            Means::Any => true,
            Means::Fours => win.moves > 2 && by_fours().win_in() == Some(win.moves),
            Means::Threes => by_fours().verdict == Verdict::NoForcingWin,
            Means::Trap => is_trap,
        }
    }
}

const ANY: Question = Question { hidden_threats: false, ..Question::ANY_WIN };

fn glance(engine: &mut Engine, position: &Position, question: Question) -> Solution {
    engine.solve(position, question, Limits::nodes(GLANCE_NODES))
}
