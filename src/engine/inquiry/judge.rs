//! Whether a move holds or loses.

use serde::{Deserialize, Serialize};

use super::{Defence, DefenceVerdict, after, after_pass, faces_four, legal_points};
use crate::board::Point;
use crate::engine::subtasks::Subtask;
use crate::engine::task::{Advisor, Effort};
use crate::engine::{Question, Solution, Verdict, sort_by_key};
use crate::rules::Position;

/// Setting up a proof costs about as much as this many nodes.
const SET_UP_NODES: u64 = 100;

/// Some moves to judge, with so many nodes each.
#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub points: Vec<Point>,
    pub question: Question,
    pub nodes: u64,
}

impl Subtask for Batch {
    type Context = Position;
    /// The moves that were settled.
    type Answer = Vec<Defence>;

    async fn run(self, advisor: &Advisor, position: &Position) -> Vec<Defence> {
        let mut judge = Judge { advisor, question: self.question, nodes_left: 0, lost: Vec::new() };
        let mut settled = Vec::new();
        for point in self.points.into_iter().take_while(|_| !advisor.is_spent()) {
            judge.nodes_left = self.nodes;
            settled.push(judge.defence(position, point).await);
        }
        settled.retain(|defence| defence.verdict != DefenceVerdict::Unknown);
        settled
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
