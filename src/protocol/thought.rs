//! A search in progress, and what is said of it.

use super::settings::Settings;
use super::stones::{Stones, spell};
use crate::board::Point;
use crate::engine::{Analysis, Candidate, Engine, Options, Proven, SLICE};
use crate::engine::{Search, SearchReport, Steering};
use crate::rules::Position;

#[derive(Clone, Copy)]
pub enum Wish {
    Move,
    /// This many of the best moves, each with its score and its line.
    Lines(usize),
}

enum Work {
    Search(Search),
    Analysis(Box<Analysis>),
}

pub struct Thought {
    work: Work,
    stones: Stones,
    /// The protocol has no pass: with only fouls left, one of them must do.
    last_resort: Point,
    told_depth: u32,
}

impl Thought {
    pub fn new(
        engine: &mut Engine,
        stones: Stones,
        position: &Position,
        wish: Wish,
        blocked: &[Point],
        options: Options,
    ) -> Result<Self, String> {
        let last_resort = position.board().empty_points().next().ok_or("the board is full")?;
        let mut analyse = |lines| {
            let Options { max_depth, level, limits, .. } = options;
            let steering =
                Steering { lines, exclude: blocked.to_vec(), max_depth, ..Steering::default() };
            Work::Analysis(Box::new(Analysis::new(engine, position, steering, level, limits)))
        };
        let work = match wish {
            Wish::Lines(lines) => analyse(lines),
            Wish::Move if !blocked.is_empty() => analyse(1),
            Wish::Move => Work::Search(engine.start_search(position, options)),
        };
        Ok(Self { work, stones, last_resort, told_depth: 0 })
    }

    /// Works for one slice, and tells whether the search is over.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        match &mut self.work {
            Work::Search(search) => search.step(engine, SLICE),
            Work::Analysis(analysis) => analysis.step(engine, SLICE),
        }
    }

    fn report(&self) -> SearchReport {
        match &self.work {
            Work::Search(search) => search.report(),
            Work::Analysis(analysis) => analysis.report(),
        }
    }

    /// Lines of analysis, if they are wanted and the search is deeper than at the last ones.
    pub fn news(&mut self, settings: &Settings) -> String {
        if !settings.shows_lines() {
            return String::new();
        }
        let report = self.report();
        let told_depth = std::mem::replace(&mut self.told_depth, report.depth);
        if report.depth > told_depth { self.analysis(&report, settings) } else { String::new() }
    }

    /// The board with the best move so far on it, and the lines that end in that move.
    pub fn conclude(self, settings: &Settings) -> (Stones, String) {
        let report = self.report();
        let messages = match report.candidates.first() {
            _ if settings.shows_lines() => self.analysis(&report, settings),
            Some(best) => format!("MESSAGE {}\n", figures(&report, best)),
            None => String::new(),
        };
        let point = report.best_point().unwrap_or(self.last_resort);
        (self.stones.answered(point), format!("{messages}{}\n", spell(point)))
    }

    fn analysis(&self, report: &SearchReport, settings: &Settings) -> String {
        let mut text = String::new();
        for (rank, candidate) in (1..).zip(&report.candidates) {
            let proven = match candidate.proven {
                Some(Proven::Win) => " proven win",
                Some(Proven::Loss) => " proven loss",
                Some(Proven::Draw) => " proven draw",
                None => "",
            };
            let (figures, line) = (figures(report, candidate), self.named(candidate, settings));
            text += &format!("MESSAGE ({rank}) {figures}{proven} line {line}\n");
        }
        if settings.shows_detail {
            text += &self.board_marks(report, settings);
        }
        text
    }

    /// What Yixin-Board draws on its board, and keeps for its `bestline` command.
    fn board_marks(&self, report: &SearchReport, settings: &Settings) -> String {
        let mut marks = Vec::new();
        if let Some(best) = report.candidates.first() {
            marks.push(format!("BEST {}", spell(best.point)));
            marks.push(format!("VAL {}", best.score));
            marks.push(format!("PV {}", self.named(best, settings)));
        }
        for lost in report.candidates.iter().filter(|lost| lost.proven == Some(Proven::Loss)) {
            let points = [lost.point].into_iter().chain(lost.twins.iter().copied());
            marks.extend(points.map(|point| format!("LOSE {}", spell(point))));
        }
        marks.iter().map(|mark| format!("MESSAGE REALTIME {mark}\n")).collect()
    }

    /// A line as the reader's board labels it. Yixin-Board's first coordinate is the row.
    fn named(&self, candidate: &Candidate, settings: &Settings) -> String {
        let size = self.stones.size();
        let name = |&point: &Point| {
            if settings.yixin {
                format!("{}{}", char::from(b'a' + point.y), size.width() - point.x)
            } else {
                size.name(point)
            }
        };
        candidate.line.iter().map(name).collect::<Vec<_>>().join(" ")
    }
}

fn figures(report: &SearchReport, candidate: &Candidate) -> String {
    format!("depth {} score {} nodes {}", report.depth, candidate.score, report.nodes)
}
