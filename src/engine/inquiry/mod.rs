//! Questions that take many proofs: every defence to a threat, and one step of a proof.

use std::cell::RefCell;

use serde::Serialize;
use tsify::Tsify;

use super::board::{Board, CellSet, Threat, point_of};
use super::task::{Advisor, Anytime, Effort};
use super::twins::Twins;
use super::{Clock, Limits, Question, Solution, SolveResult, Verdict, sort_by_key};
use crate::board::Point;
use crate::rules::Position;

/// Every move gets this many nodes at first, and those still open get more in each round.
const FIRST_ROUND_NODES: u64 = 4_000;
const ROUND_GROWTH: u64 = 6;
/// What a move that holds against threes and fours gets, to look for a hidden threat.
const HIDDEN_THREAT_NODES: u64 = 100_000;
/// Setting up a proof costs about as much as this many nodes.
const SET_UP_NODES: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum DefenceVerdict {
    /// Proven: the opponent's threes and fours, or fours alone if so asked, do not win.
    Holds,
    Loses,
    Unknown,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Defence {
    #[serde(rename = "move")]
    pub point: Point,
    pub verdict: DefenceVerdict,
    /// For a move that loses: the opponent's moves to five.
    pub win_in: Option<u8>,
    /// For a move that loses: both sides' moves, from the opponent's answer on.
    pub line: Vec<Point>,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Defences {
    /// The opponent's win, were the side to move to pass.
    pub threat: SolveResult,
    /// Every legal move.
    pub moves: Vec<Defence>,
    /// The share of the moves that are settled.
    pub progress: f32,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct ProofStep {
    /// Its line begins with the attacker's move.
    pub solution: SolveResult,
    /// The replies to that move that put up a fight, the longest first. Others ignore its threat.
    pub defences: Vec<Defence>,
}

impl Defence {
    fn new(point: Point, verdict: DefenceVerdict) -> Self {
        Self { point, verdict, win_in: None, line: Vec::new() }
    }

    /// From the opponent's attempt to win after this move.
    fn against(point: Point, attack: Solution) -> Self {
        let verdict = match attack.verdict {
            Verdict::Win => DefenceVerdict::Loses,
            Verdict::NoForcingWin => DefenceVerdict::Holds,
            Verdict::Unknown => DefenceVerdict::Unknown,
        };
        Self { point, verdict, win_in: attack.win_in(), line: attack.line }
    }
}

/// The position as it would be if the side to move passed.
pub fn after_pass(position: &Position) -> Position {
    let mut passed = position.clone();
    passed.set_turn(position.turn().other());
    passed
}

/// The position after a legal move, unless that ends the game.
fn after(position: &Position, point: Point) -> Option<Position> {
    let mut next = position.clone();
    (next.play(point) == Ok(None)).then_some(next)
}

fn legal_points(position: &Position, cells: CellSet) -> Vec<Point> {
    cells.map(point_of).filter(|&point| position.check(point).is_ok()).collect()
}

fn faces_four(board: &Board) -> bool {
    board.can_make(board.turn().other(), Threat::Five)
}

/// Settles every legal move of a position whose game is not over.
pub fn defences(
    clock: Clock,
    position: &Position,
    question: Question,
    limits: Limits,
) -> Anytime<Defences> {
    let moves = position.legal_moves().map(|point| Defence::new(point, DefenceVerdict::Unknown));
    let unknown = Defences { moves: moves.collect(), ..Defences::default() };
    let position = position.clone();
    Anytime::new(clock, limits, unknown, async move |advisor, so_far| {
        let plain = Question { hidden_threats: false, ..question };
        let mut judge = Judge { advisor, question: plain, nodes_left: 0, lost: Vec::new() };
        let mut nodes = FIRST_ROUND_NODES;
        while !advisor.is_spent() && !so_far.borrow().is_settled() {
            if so_far.borrow().threat.verdict == Verdict::Unknown {
                judge.nodes_left = nodes.saturating_mul(ROUND_GROWTH);
                let threat = judge.attack(&after_pass(&position)).await;
                so_far.borrow_mut().threat = threat.into();
            }
            judge.revise(&position, DefenceVerdict::Unknown, nodes, so_far).await;
            nodes = nodes.saturating_mul(ROUND_GROWTH);
        }
        if question.hidden_threats && so_far.borrow().threat.verdict == Verdict::Win {
            judge.question = question;
            judge.revise(&position, DefenceVerdict::Holds, HIDDEN_THREAT_NODES, so_far).await;
        }
    })
}

impl Defences {
    fn open_moves(&self) -> usize {
        self.moves.iter().filter(|defence| defence.verdict == DefenceVerdict::Unknown).count()
    }

    fn is_settled(&self) -> bool {
        self.threat.verdict != Verdict::Unknown && self.open_moves() == 0
    }

    /// Takes what was found about a move for its twins as well.
    fn learn(&mut self, found: &Defence, twins: &Twins) {
        for defence in &mut self.moves {
            let point = defence.point;
            if twins.leader(point) == found.point {
                let line = twins.carry(&found.line, found.point, point);
                *defence = Defence { point, line, ..*found };
            }
        }
        self.progress = 1.0 - self.open_moves() as f32 / self.moves.len() as f32;
    }
}

struct Judge<'a> {
    advisor: &'a Advisor,
    question: Question,
    /// For the move being judged.
    nodes_left: u64,
    /// Positions in which every move is known to lose, each with its longest defence.
    lost: Vec<(Position, Defence)>,
}

impl Judge<'_> {
    /// Judges again, with so many nodes each, the moves that have this verdict.
    async fn revise(
        &mut self,
        position: &Position,
        verdict: DefenceVerdict,
        nodes: u64,
        so_far: &RefCell<Defences>,
    ) {
        let twins = Twins::of(position);
        let moves = so_far.borrow().moves.clone();
        for Defence { point, .. } in moves.into_iter().filter(|known| known.verdict == verdict) {
            if twins.leader(point) != point || self.advisor.is_spent() {
                continue;
            }
            self.nodes_left = nodes;
            let found = self.defence(position, point).await;
            if found.verdict != DefenceVerdict::Unknown {
                so_far.borrow_mut().learn(&found, &twins);
            }
        }
    }

    async fn attack(&mut self, position: &Position) -> Solution {
        let effort = Effort::share(1.0).at_most(self.nodes_left);
        let solution = self.advisor.solve(position, self.question, effort).await;
        self.nodes_left = self.nodes_left.saturating_sub(solution.nodes + SET_UP_NODES);
        solution
    }

    /// To the solver any four breaks an attack. Here one that only puts it off does not hold.
    async fn defence(&mut self, position: &Position, point: Point) -> Defence {
        let Some(next) = after(position, point) else {
            return Defence::new(point, DefenceVerdict::Holds);
        };
        let mut defence = Defence::against(point, self.attack(&next).await);
        if defence.verdict != DefenceVerdict::Holds {
            return defence;
        }
        let board = self.advisor.board(&next).await;
        let blocks = if faces_four(&board) { legal_points(&next, board.blocks()) } else { vec![] };
        for block in blocks {
            let Some(blocked) = after(&next, block) else { continue };
            let Some(best) = Box::pin(self.best_defence(&blocked)).await else { continue };
            defence.verdict = best.verdict;
            if best.verdict == DefenceVerdict::Loses {
                defence.win_in = best.win_in.map(|moves| moves.saturating_add(1));
                defence.line = [&[block, best.point], best.line.as_slice()].concat();
                break;
            }
        }
        defence
    }

    /// The longest defence if all lose, or one that is not settled. `None` if the position holds.
    async fn best_defence(&mut self, position: &Position) -> Option<Defence> {
        if let Some((_, longest)) = self.lost.iter().find(|(lost, _)| lost == position) {
            return Some(longest.clone());
        }
        let threat = self.attack(&after_pass(position)).await;
        if threat.verdict == Verdict::NoForcingWin {
            return None;
        }
        // The points of the threat itself are the likeliest to hold.
        let mut points: Vec<_> = position.legal_moves().collect();
        sort_by_key(&mut points, |point| i32::from(!threat.line.contains(point)));
        let mut longest: Option<Defence> = None;
        for point in points {
            let defence = self.defence(position, point).await;
            match defence.verdict {
                DefenceVerdict::Holds => return None,
                DefenceVerdict::Unknown => return Some(defence),
                DefenceVerdict::Loses => {
                    longest =
                        longest.filter(|known| known.win_in >= defence.win_in).or(Some(defence))
                }
            }
        }
        self.lost.extend(longest.clone().map(|longest| (position.clone(), longest)));
        longest
    }
}

/// The winning move in a position whose game is not over, and the answer to each defence.
pub fn proof_step(
    clock: Clock,
    position: &Position,
    question: Question,
    limits: Limits,
) -> Anytime<ProofStep> {
    let position = position.clone();
    Anytime::new(clock, limits, ProofStep::default(), async move |advisor, so_far| {
        let all = Effort::share(1.0);
        let solution = advisor.solve(&position, question, all).await;
        so_far.borrow_mut().solution = solution.clone().into();
        let Some(next) = solution.line.first().and_then(|&point| after(&position, point)) else {
            return;
        };
        let rest = Question { max_moves: Some(solution.moves - 1), ..question };
        let board = advisor.board(&next).await;
        let forced = if faces_four(&board) { Some(board.blocks()) } else { board.defences() };
        // After a hidden threat any move is possible. Those that do no more than a pass are left out.
        let if_ignored = match forced {
            Some(_) => None,
            None => advisor.solve(&after_pass(&next), rest, all).await.win_in(),
        };
        for point in legal_points(&next, forced.unwrap_or_else(|| board.empty_cells())) {
            let Some(defended) = after(&next, point) else { continue };
            let defence = Defence::against(point, advisor.solve(&defended, rest, all).await);
            if defence.win_in.is_none() || defence.win_in > if_ignored {
                let defences = &mut so_far.borrow_mut().defences;
                defences.push(defence);
                sort_by_key(defences, |defence| -i32::from(defence.win_in.unwrap_or(u8::MAX)));
            }
        }
    })
}
