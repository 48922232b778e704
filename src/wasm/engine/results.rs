//! What a search gives, as JavaScript sees it.

use serde::Serialize;
use tsify::Tsify;

use crate::board::Point;
use crate::engine::{self, Proven, SearchReport, opening};

/// A move and what is expected of it, for the side that plays it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Candidate {
    r#move: Point,
    /// The moves that a symmetry of the stones makes the same as this one.
    twins: Vec<Point>,
    score: i32,
    /// From 0 to 1, a draw counting half.
    chance: f64,
    proven: Option<Proven>,
    /// Where a win or loss is proven: the winner's moves to five.
    win_in: Option<u8>,
    /// Both sides' moves, from this one on.
    line: Vec<Point>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SearchResult {
    /// Null if the side to move must pass.
    r#move: Option<Point>,
    score: i32,
    /// From 0 to 1, a draw counting half.
    chance: f64,
    proven: Option<Proven>,
    line: Vec<Point>,
    depth: u32,
    nodes: u64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Analysis {
    /// Best first, no two symmetric.
    lines: Vec<Candidate>,
    /// The move that `also` named, if it is legal.
    also: Option<Candidate>,
    depth: u32,
    nodes: u64,
    nodes_per_second: u32,
}

impl From<engine::Candidate> for Candidate {
    fn from(candidate: engine::Candidate) -> Self {
        Self {
            r#move: candidate.point,
            score: candidate.score,
            chance: candidate.chance(),
            proven: candidate.proven,
            win_in: candidate.win_in,
            twins: candidate.twins,
            line: candidate.line,
        }
    }
}

impl From<SearchReport> for SearchResult {
    fn from(report: SearchReport) -> Self {
        let best = report.candidates.first();
        Self {
            r#move: report.best_point(),
            score: best.map_or(0, |best| best.score),
            chance: best.map_or(0.5, engine::Candidate::chance),
            proven: best.and_then(|best| best.proven),
            line: best.map(|best| best.line.clone()).unwrap_or_default(),
            depth: report.depth,
            nodes: report.nodes,
        }
    }
}

impl From<SearchReport> for Analysis {
    fn from(report: SearchReport) -> Self {
        Self {
            nodes_per_second: report.nodes_per_second(),
            lines: report.candidates.into_iter().map(Candidate::from).collect(),
            also: report.also.map(Candidate::from),
            depth: report.depth,
            nodes: report.nodes,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OpeningAdvice {
    /// Best first. Where a stone is due, only a book gives any.
    options: Vec<OpeningOption>,
    is_from_book: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OpeningOption {
    action: engine::Act,
    /// For the seat that acts, if both go on as well as they can.
    chance: f64,
    is_advised: bool,
}

impl From<&opening::OpeningAdvice> for OpeningAdvice {
    fn from(advice: &opening::OpeningAdvice) -> Self {
        let show = |(rank, option): (usize, &opening::Weighed)| OpeningOption {
            action: option.act,
            chance: engine::eval::chance(option.score),
            is_advised: rank < advice.count,
        };
        let options = advice.options.iter().enumerate().map(show).collect();
        Self { options, is_from_book: advice.is_from_book }
    }
}
