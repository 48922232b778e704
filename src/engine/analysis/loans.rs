//! Lends whole lines of an analysis to helpers. A line stays with its helper from depth to depth,
//! since that helper's table knows it. The analysis keeps the last line, which is the one that all
//! other moves are tried against.

use serde::{Deserialize, Serialize};

use super::{Analysis, Steering};
use crate::board::Point;
use crate::engine::board::{cell_of, point_of};
use crate::engine::errands::{Helper, Lending, to_text};
use crate::engine::search::{RootMove, is_decisive};
use crate::engine::task::{Effort, Task};
use crate::engine::{Limits, SLICE};

/// A shorter analysis would be over before a helper could start.
const NODES_BEFORE_LENDING: u64 = 4 * SLICE;
/// A line comes home if its helper falls this many depths behind,
const MOST_LAG: u32 = 3;
/// or if it scores this much less than the last line, as another move may then deserve its place.
const MOST_SHORTFALL: i32 = 16;

pub(super) struct Loan {
    pub root: RootMove,
    helper: usize,
    /// The errand that the helper has, if any.
    errand: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Errand {
    point: Point,
    depth: u8,
}

#[derive(Serialize, Deserialize)]
struct Answer {
    score: i32,
    line: Vec<Point>,
    nodes: u64,
}

impl Analysis {
    /// Under a limit of nodes or depth the result must not depend on who helps.
    fn may_lend(&self) -> bool {
        self.is_open_ended && self.budget.nodes() >= NODES_BEFORE_LENDING
    }

    /// Takes back the lines that are better off here. Wins and losses are proven here too.
    pub(super) fn recall_lines(&mut self) {
        let last = self.best.scored().map(|root| root.score).min().unwrap_or(0);
        let (depth, is_over) = (self.best.depth(), self.best.is_finished());
        let is_due = |loan: &mut Loan| {
            is_over
                || is_decisive(loan.root.score)
                || loan.root.depth + MOST_LAG <= depth
                || loan.root.score + MOST_SHORTFALL < last
        };
        for loan in self.loans.extract_if(.., is_due) {
            self.best.add_line(loan.root);
        }
    }

    /// The index of a helper's shallowest line. One that is ahead with all of them gets another.
    fn next_line_for(&mut self, helper: usize) -> Option<usize> {
        let own = self.loans.iter().enumerate().filter(|(_, loan)| loan.helper == helper);
        let shallowest = own.map(|(index, loan)| (loan.root.depth, index)).min();
        let depth = self.best.depth();
        if shallowest.is_none_or(|(reached, _)| reached > depth)
            && let Some(root) = self.best.spare_line()
        {
            self.loans.push(Loan { root, helper, errand: None });
            return Some(self.loans.len() - 1);
        }
        shallowest.filter(|&(reached, _)| reached < depth + MOST_LAG).map(|(_, index)| index)
    }

    fn loan_of(&self, errand: &str) -> Option<usize> {
        self.loans.iter().position(|loan| loan.errand.as_deref() == Some(errand))
    }
}

impl Lending for Analysis {
    fn lend(&mut self, helper: Helper) -> Option<String> {
        if !helper.is_idle || !self.may_lend() {
            return None;
        }
        let index = self.next_line_for(helper.number)?;
        let loan = &mut self.loans[index];
        let errand = Errand { point: point_of(loan.root.cell), depth: loan.root.depth as u8 + 1 };
        loan.errand = Some(to_text(&errand));
        loan.errand.clone()
    }

    fn awaits(&self, errand: &str) -> bool {
        self.loan_of(errand).is_some()
    }

    fn receive(&mut self, errand: &str, answer: String) {
        let Some(index) = self.loan_of(errand) else { return };
        let Ok(Some(Answer { score, line, nodes })) = serde_json::from_str(&answer) else { return };
        let loan = &mut self.loans[index];
        loan.root.score = score;
        loan.root.line = line.into_iter().map(cell_of).collect();
        loan.root.depth += 1;
        loan.errand = None;
        self.helpers_nodes += nodes;
    }

    fn begin(&self, errand: &str) -> Option<Task<String>> {
        let Errand { point, depth } = serde_json::from_str(errand).ok()?;
        let steering =
            Steering { only: vec![point], max_depth: Some(depth), ..Steering::default() };
        let (position, level) = (self.position.clone(), self.level);
        Some(Task::new(
            || 0.0,
            Limits::ENDLESS,
            async move |advisor| {
                let found =
                    advisor.analyse(&position, steering, level, Effort::share(1.0)).await.pop();
                let nodes = advisor.nodes_used();
                to_text(&found.map(|found| Answer { score: found.score, line: found.line, nodes }))
            },
        ))
    }
}
