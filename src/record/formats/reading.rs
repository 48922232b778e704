//! One file's way from bytes to games, in slices, so that the caller can show progress and stop.

use std::mem::take;

use super::judging::Judging;
use super::limits::Census;
use super::source::{Next, SLICE, Source};
use super::{Format, Hints, ReadError, Record, Report, Warning, check_length, detect, text};

/// What a game costs beside its nodes, as a number of nodes.
const GAME_WORK: usize = 100;
/// Judging a node takes about this many times as long as drafting it.
const JUDGING_WEIGHT: f64 = 4.0;

pub struct Reading {
    /// `None` once it has ended, so that the input's memory is given back.
    source: Option<Box<dyn Source>>,
    hints: Hints,
    guessed_encoding: Option<&'static str>,
    census: Census,
    judging: Option<Judging>,
    /// The source's progress when the game at hand began.
    settled: f64,
    /// The latest game waits for the next, since a warning about what follows goes with it.
    latest: Option<Record>,
    /// The warnings that came before any game.
    early: Report,
    first_refusal: Option<ReadError>,
    ready: Vec<Record>,
}

impl Reading {
    /// Refuses at once what is past a limit, or in no known format.
    pub fn of_bytes(bytes: Vec<u8>, hints: Hints) -> Result<Self, ReadError> {
        check_length(bytes.len())?;
        let (source, guessed_encoding) = detect::of_bytes(bytes, hints)?;
        Ok(Self { guessed_encoding, ..Self::new(source, hints) })
    }

    pub fn of_text(text: String, hints: Hints) -> Result<Self, ReadError> {
        check_length(text.len())?;
        Ok(Self::new(detect::of_text(text, hints)?, hints))
    }

    pub(super) fn new(source: Box<dyn Source>, hints: Hints) -> Self {
        Self {
            source: Some(source),
            hints,
            guessed_encoding: None,
            census: Census::default(),
            judging: None,
            settled: 0.0,
            latest: None,
            early: Report::new(Format::Moves),
            first_refusal: None,
            ready: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.source.is_none()
    }

    /// From 0 to 1. It never goes back.
    pub fn progress(&self) -> f64 {
        let Some(source) = &self.source else { return 1.0 };
        let judged = self.judging.as_ref().map_or(0.0, Judging::progress);
        let share = (1.0 + JUDGING_WEIGHT * judged) / (1.0 + JUDGING_WEIGHT);
        self.settled + (source.progress() - self.settled) * share
    }

    /// Does one slice of the work, and hands out the games that it completed.
    pub fn step(&mut self) -> Result<Vec<Record>, ReadError> {
        let mut work = 0;
        while work < SLICE && !self.is_done() {
            work += self.advance().inspect_err(|_| self.source = None)?;
        }
        Ok(take(&mut self.ready))
    }

    /// All the games that are still to come.
    pub fn finish(mut self) -> Result<Vec<Record>, ReadError> {
        let mut records = Vec::new();
        while !self.is_done() {
            records.append(&mut self.step()?);
        }
        Ok(records)
    }

    /// Returns how much work it did.
    fn advance(&mut self) -> Result<usize, ReadError> {
        if let Some(mut judging) = self.judging.take() {
            let work = judging.run(SLICE);
            if judging.is_done() {
                self.accept(judging.finish());
            } else {
                self.judging = Some(judging);
            }
            return Ok(work);
        }
        let Some(source) = &mut self.source else { return Ok(0) };
        match source.advance(&mut self.census)? {
            Next::Draft(draft) => {
                self.count_game(draft.moves_read)?;
                match Judging::new(*draft, self.hints) {
                    Ok(judging) => self.judging = Some(judging),
                    Err(error) => self.refuse(error),
                }
            }
            Next::Record(record) => {
                self.count_game(record.game.tree().allocated() - 1)?;
                self.accept(*record);
            }
            Next::Refused(error) => {
                self.count_game(0)?;
                self.refuse(error);
            }
            Next::Warning(warning) => self.warn(warning),
            Next::Nothing => {}
            Next::Working => return Ok(SLICE),
            Next::End => {
                self.source = None;
                let refusal = self.first_refusal.take().unwrap_or(ReadError::Empty);
                self.ready.push(self.latest.take().ok_or(refusal)?);
            }
        }
        Ok(GAME_WORK)
    }

    fn count_game(&mut self, nodes: usize) -> Result<(), ReadError> {
        self.census.games += 1;
        self.census.nodes += nodes;
        self.census.check()
    }

    fn accept(&mut self, mut record: Record) {
        let report = &mut record.report;
        // Of a file's later games, only those with text outside ASCII can be garbled.
        let is_at_risk =
            |_: &&str| self.latest.is_none() || text::sample(record.game.tree()).is_some();
        report.note_guess(self.guessed_encoding.filter(is_at_risk));
        for warning in take(&mut self.early.warnings) {
            report.warn(|| warning);
        }
        report.more_warnings += take(&mut self.early.more_warnings);
        self.ready.extend(self.latest.replace(record));
        self.settled = self.source.as_ref().map_or(1.0, |source| source.progress());
    }

    fn refuse(&mut self, error: ReadError) {
        self.warn(Warning::SkippedGame { number: self.census.games, text: error.to_string() });
        self.first_refusal.get_or_insert(error);
    }

    fn warn(&mut self, warning: Warning) {
        self.latest.as_mut().map_or(&mut self.early, |record| &mut record.report).warn(|| warning);
    }
}
