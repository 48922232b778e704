//! Which first moves solve an exercise, and what is to be said of the likely wrong ones.

use wuziqi::board::Point;
use wuziqi::coach::{Fork, RowKind, fork, rows};
use wuziqi::engine::board::{Board, Threat, cell_of, point_of, shape};
use wuziqi::engine::{Engine, Limits, Options, Question, Solution, Verdict};
use wuziqi::game::Game;
use wuziqi::rules::Position;

/// What a proof or a refutation may take, so that a phone judges a move at once.
const PROOF_NODES: u64 = 10_000;
const ESTIMATE_NODES: u64 = 60_000;
/// With more right moves than this, a win or a defence could be found by luck.
const MOST_RIGHT: usize = 5;

/// What the learner must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Win {
        moves: u8,
        fork: Option<Fork>,
    },
    Defend,
    OpenThree,
    TwoTwos,
    BlockAndBuild,
    /// Play as near the centre as the opening rule allows.
    Nearest,
    Direct,
    Indirect,
    Third,
    /// Pick the lettered point that leaves an even game.
    Even,
    /// Pick the lettered point that is worse for Black.
    Weaker,
}

/// The tasks that the record judges, and the messages that set them.
pub const TREE_ASKS: [(Ask, &str); 9] = [
    (Ask::OpenThree, "askOpenThree"),
    (Ask::TwoTwos, "askTwoTwos"),
    (Ask::BlockAndBuild, "askBlockAndBuild"),
    (Ask::Nearest, "askNearest"),
    (Ask::Direct, "askDirect"),
    (Ask::Indirect, "askIndirect"),
    (Ask::Third, "askThird"),
    (Ask::Even, "askEven"),
    (Ask::Weaker, "askWeaker"),
];

impl Ask {
    /// The value of `WZG`.
    pub fn goal(self) -> &'static str {
        match self {
            Self::Win { .. } => "win",
            Self::Defend => "defend",
            _ => "tree",
        }
    }

    pub fn message(self) -> Option<&'static str> {
        TREE_ASKS.into_iter().find(|it| it.0 == self).map(|it| it.1)
    }
}

pub struct Exercise {
    pub game: Game,
    pub ask: Ask,
    pub lettered: Vec<Point>,
}

impl Exercise {
    pub fn new(game: Game, ask: Ask) -> Self {
        Self { game, ask, lettered: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub point: Point,
    /// The message that says why it is wrong. A right move has none.
    pub remark: Option<&'static str>,
    pub reply: Option<Point>,
}

impl Answer {
    /// What the record says of it.
    pub fn comment(&self) -> String {
        self.remark.map_or("RIGHT".into(), |remark| format!("WRONG {{{remark}}}"))
    }
}

fn right(point: Point) -> Answer {
    Answer { point, remark: None, reply: None }
}

fn wrong(point: Point, remark: &'static str) -> Answer {
    Answer { remark: Some(remark), ..right(point) }
}

pub fn solve(engine: &mut Engine, position: &Position, question: Question) -> Solution {
    engine.solve(position, question, Limits::nodes(PROOF_NODES))
}

/// The position after a move, unless the move is illegal or ends the game.
pub fn after(position: &Position, point: Point) -> Option<Position> {
    let mut position = position.clone();
    (position.play(point) == Ok(None)).then_some(position)
}

/// The engine's estimate of the mover's chances.
pub fn chance_after(
    engine: &mut Engine,
    position: &Position,
    point: Point,
    nodes: u64,
) -> Option<f64> {
    let options = Options { limits: Limits::nodes(nodes), ..Options::default() };
    let report = engine.search(&after(position, point)?, options);
    Some(1.0 - report.candidates.first()?.chance())
}

/// Every right move, and then the likely wrong ones. Nothing if some move cannot be settled.
pub fn answers(
    engine: &mut Engine,
    Exercise { game, ask, lettered }: &Exercise,
) -> Option<Vec<Answer>> {
    let position = game.position();
    let mut answers = match *ask {
        Ask::Win { moves, fork } => wins(engine, position, moves, fork)?,
        Ask::Defend => defences(engine, position)?,
        Ask::OpenThree | Ask::TwoTwos | Ask::BlockAndBuild => shapes(engine, position, *ask)?,
        Ask::Even | Ask::Weaker => estimates(engine, position, *ask, lettered)?,
        Ask::Nearest | Ask::Direct | Ask::Indirect | Ask::Third => placings(game, *ask),
    };
    answers.sort_by_key(|answer| answer.remark.is_some());
    let right = answers.iter().filter(|answer| answer.remark.is_none()).count();
    (right > 0 && (right <= MOST_RIGHT || ask.goal() == "tree")).then_some(answers)
}

fn wins(
    engine: &mut Engine,
    position: &Position,
    moves: u8,
    taught: Option<Fork>,
) -> Option<Vec<Answer>> {
    let (board, us) = (engine.board(position), position.turn());
    let theirs = rows(&board, position).into_iter().filter(|row| row.owner != us);
    let blocks: Vec<_> = theirs.flat_map(|row| row.points).collect();
    let defending = Question { defending: true, ..Question::default() };
    let mut answers = Vec::new();
    for point in position.legal_moves() {
        let Some(next) = after(position, point) else {
            answers.push(right(point));
            continue;
        };
        if moves > 1 {
            match solve(engine, &next, Question { max_moves: Some(moves - 1), ..defending }).verdict
            {
                Verdict::NoForcingWin => {}
                // A win by another fork is declined by the judge, in words of its own.
                Verdict::Win if taught.is_some() && taught != fork(&board, point) => continue,
                Verdict::Win => {
                    answers.push(right(point));
                    continue;
                }
                _ => return None,
            }
        }
        let threat = board.threat(cell_of(point), us);
        let is_likely = threat >= Threat::Three || blocks.contains(&point);
        if !is_likely || solve(engine, &next, defending).verdict != Verdict::NoForcingWin {
            continue;
        }
        let is_four = threat >= Threat::Four;
        let remark = if threat < Threat::Three {
            "needlessBlock"
        } else if solve(engine, &next, Question::default()).verdict == Verdict::Win && !is_four {
            "tooSlow"
        } else if moves == 1 {
            continue;
        } else if is_four && threat <= Threat::FourPlus {
            "loneFour"
        } else if !is_four && is_blocked_with_a_four(engine, &next) {
            "counterFour"
        } else if threat == Threat::Three {
            "loneThree"
        } else {
            continue;
        };
        answers.push(wrong(point, remark));
    }
    Some(answers)
}

/// Whether the side to move can take a point of an open three with a four of its own.
fn is_blocked_with_a_four(engine: &mut Engine, position: &Position) -> bool {
    let (board, us) = (engine.board(position), position.turn());
    let threes = rows(&board, position).into_iter().filter(|row| row.owner != us);
    threes.flat_map(|row| row.points).any(|point| {
        board.threat(cell_of(point), us) >= Threat::Four && after(position, point).is_some()
    })
}

fn defences(engine: &mut Engine, position: &Position) -> Option<Vec<Answer>> {
    let (board, us) = (engine.board(position), position.turn());
    let faces = |kind| rows(&board, position).iter().any(|row| row.kind == kind);
    let (faces_four, faces_three) = (faces(RowKind::Four), faces(RowKind::OpenThree));
    let stops = board.defences().unwrap_or_default();
    let mut answers = Vec::new();
    for point in position.legal_moves() {
        let (cell, next) = (cell_of(point), after(position, point)?);
        let (ours, theirs) = (board.threat(cell, us), board.threat(cell, us.other()));
        let remark = match solve(engine, &next, Question::default()).verdict {
            Verdict::NoForcingWin if ours < Threat::Four => None,
            Verdict::Win if faces_four && ours >= Threat::Three => Some("fourFirst"),
            Verdict::Win if faces_four => continue,
            Verdict::Win if faces_three && stops.contains(cell) => Some("wrongEnd"),
            Verdict::Win if ours >= Threat::Three => Some("tooSlow"),
            Verdict::Win if faces_three && is_in_line_with_three(&board, point) => Some("tooFar"),
            Verdict::Win if !faces_three && theirs >= Threat::Three => Some("notEnough"),
            Verdict::Win => continue,
            _ => return None,
        };
        answers.push(Answer { remark, ..right(point) });
    }
    Some(answers)
}

/// Whether the opponent would make a plain four here, on the line of its only three.
fn is_in_line_with_three(board: &Board, point: Point) -> bool {
    let them = board.turn().other();
    let ends = board.making(them, Threat::Unstoppable);
    let shapes = board.shapes(cell_of(point), them);
    (0..4).filter(|&line| shapes.get(line) == shape::FOUR).any(|line| {
        let mut others = board.neighbours(cell_of(point), line);
        others.any(|(_, end)| {
            ends.contains(end) && board.shapes(end, them).get(line) == shape::OPEN_FOUR
        })
    })
}

fn shapes(engine: &mut Engine, position: &Position, ask: Ask) -> Option<Vec<Answer>> {
    let (board, us) = (engine.board(position), position.turn());
    let stops = board.defences().unwrap_or_default();
    let open_four = board.making(us.other(), Threat::Unstoppable).map(point_of).next();
    let mut answers = Vec::new();
    for point in position.legal_moves() {
        let made = board.shapes(cell_of(point), us);
        let makes_three = made.count(shape::is_open_three) > 0;
        let makes_closed = made.count(|it| (shape::THREE..shape::NARROW_THREE).contains(&it)) > 0;
        let twos = made.count(|it| (shape::OPEN_TWO..shape::THREE).contains(&it));
        let blocks = stops.contains(cell_of(point));
        let answer = match ask {
            Ask::OpenThree if makes_three => right(point),
            Ask::OpenThree if makes_closed => wrong(point, "closedThree"),
            Ask::TwoTwos if twos > 1 => right(point),
            Ask::TwoTwos if twos == 1 => wrong(point, "oneTwo"),
            Ask::BlockAndBuild if blocks && makes_three => right(point),
            Ask::BlockAndBuild if blocks => wrong(point, "plainBlock"),
            Ask::BlockAndBuild if makes_three => {
                Answer { reply: open_four, ..wrong(point, "tooSlow") }
            }
            _ => continue,
        };
        // No lesson praises a move that loses.
        if answer.remark.is_none() {
            let reply = solve(engine, &after(position, point)?, Question::default());
            (reply.verdict == Verdict::NoForcingWin).then_some(())?;
        }
        answers.push(answer);
    }
    Some(answers)
}

fn placings(game: &Game, ask: Ask) -> Vec<Answer> {
    let centre = game.size().centre();
    let distance = |point: Point| point.x.abs_diff(centre.x).max(point.y.abs_diff(centre.y));
    let allowed = || game.size().points().filter(|&point| game.check(point).is_ok());
    let nearest = allowed().map(distance).min().unwrap_or(0);
    let answer = |point: Point| {
        let is_direct = point.x == centre.x || point.y == centre.y;
        match ask {
            Ask::Nearest if distance(point) > nearest + 1 => None,
            Ask::Nearest if distance(point) > nearest => Some(wrong(point, "notNearest")),
            Ask::Direct if !is_direct => Some(wrong(point, "isIndirect")),
            Ask::Indirect if is_direct => Some(wrong(point, "isDirect")),
            _ => Some(right(point)),
        }
    };
    allowed().filter_map(answer).collect()
}

/// Only where the engine's estimates lie far apart.
fn estimates(
    engine: &mut Engine,
    position: &Position,
    ask: Ask,
    lettered: &[Point],
) -> Option<Vec<Answer>> {
    let answer =
        |&point: &Point| match (ask, chance_after(engine, position, point, ESTIMATE_NODES)?) {
            (Ask::Even, 0.4..0.6) | (Ask::Weaker, ..0.45) => Some(right(point)),
            (Ask::Even, 0.75..) => Some(wrong(point, "takesBlack")),
            (Ask::Even, ..0.25) => Some(wrong(point, "takesWhite")),
            (Ask::Weaker, 0.75..) => Some(wrong(point, "strongerOffer")),
            _ => None,
        };
    let answers: Vec<_> = lettered.iter().map(answer).collect::<Option<_>>()?;
    (answers.iter().filter(|answer| answer.remark.is_none()).count() == 1).then_some(answers)
}
