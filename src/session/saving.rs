//! A session as a save: its game's, with the session's own part in [`Game::sitting`].

use super::clock::Stopwatch;
use super::{Millis, Opponent, Proposal, ProposalKind, Session, Terms, TimeControl};
use crate::game::{Game, Seat};
use crate::record::save::digits::{LARGEST, Reader, Writer};
use crate::record::save::version_2::{read_score, write_score};
use crate::record::save::{self, LoadError};

const HUMAN: u32 = 0;
const COMPUTER: u32 = 1;
const LINK: u32 = 2;
const LIVE: u32 = 3;
const EVEN: u32 = 4;

const NO_CLOCK: u32 = 0;
const INCREMENT: u32 = 1;
const PER_MOVE: u32 = 2;

/// A moment is too large for one number, so it is written in two, to this base.
const MOMENT_BASE: Millis = LARGEST as Millis + 1;

impl Session {
    /// It also opens as a plain game, and may be annotated and saved again as one.
    pub fn save(&self) -> String {
        let mut out = Writer(String::new());
        write_terms(&mut out, &self.terms);
        write_stopwatch(&mut out, self.stopwatch);
        out.one_of(&ProposalKind::ALL, self.proposal.map(|proposal| proposal.kind));
        out.one_of(&Seat::BOTH, self.proposal.map(|proposal| proposal.by));
        out.number(self.helped.into());
        out.nested(self.previous.as_deref().unwrap_or_default());
        if self.start > 0 {
            out.number(self.start);
        }
        let mut game = self.game.clone();
        game.sitting = out.0;
        save::save(&game)
    }

    /// The match of a save, if it has one.
    pub fn load(text: &str) -> Result<Option<Self>, LoadError> {
        let game = save::load(text)?;
        if game.sitting.is_empty() {
            return Ok(None);
        }
        Self::of(game).map(Some).ok_or(LoadError::Damaged)
    }

    /// The match that a loaded game belongs to.
    pub fn of(mut game: Game) -> Option<Self> {
        let sitting = std::mem::take(&mut game.sitting);
        let input = &mut Reader(sitting.as_bytes());
        let terms = read_terms(input)?;
        let stopwatch = read_stopwatch(input)?;
        let (kind, by) = (input.one_of(&ProposalKind::ALL)?, input.one_of(&Seat::BOTH)?);
        let proposal = kind.zip(by).map(|(kind, by)| Proposal { kind, by });
        let helped = input.number()? == 1;
        let previous = Some(input.nested()?).filter(|link| !link.is_empty());
        let start = input.number().unwrap_or_default();
        game.go_to(game.played_to?);
        Some(Self { game, terms, stopwatch, proposal, helped, previous, start })
    }
}

fn write_terms(out: &mut Writer, terms: &Terms) {
    out.one_of(&Seat::BOTH, terms.opponent.you());
    match &terms.opponent {
        Opponent::Human => out.number(HUMAN),
        Opponent::Computer { level, strength, .. } => {
            out.number(if strength.is_some() { EVEN } else { COMPUTER });
            out.number((*level).into());
            if let Some(strength) = strength {
                out.number((*strength).into());
            }
        }
        Opponent::Link { series, round, shared, .. } => {
            out.number(LINK);
            out.text(series);
            out.number(*round);
            out.number(shared.map_or(0, |shared| shared.saturating_add(1)));
        }
        Opponent::Live { series, round, .. } => {
            out.number(LIVE);
            out.text(series);
            out.number(*round);
        }
    }
    TimeControl::write(out, terms.clock);
    for name in &terms.names {
        out.text(name);
    }
    write_score(out, terms.score);
}

fn read_terms(input: &mut Reader) -> Option<Terms> {
    let you = input.one_of(&Seat::BOTH)?;
    let opponent = match input.number()? {
        HUMAN => Opponent::Human,
        COMPUTER => Opponent::Computer { you: you?, level: input.byte()?, strength: None },
        EVEN => Opponent::Computer {
            you: you?,
            level: input.byte()?,
            strength: Some(input.number()?.try_into().ok()?),
        },
        LINK => Opponent::Link {
            you: you?,
            series: input.text()?,
            round: input.number()?,
            shared: input.number()?.checked_sub(1),
        },
        LIVE => Opponent::Live { you, series: input.text()?, round: input.number()? },
        _ => return None,
    };
    let clock = TimeControl::read(input)?;
    Some(Terms {
        opponent,
        clock,
        names: [input.text()?, input.text()?],
        score: read_score(input)?,
    })
}

impl TimeControl {
    pub(crate) fn write(out: &mut Writer, clock: Option<Self>) {
        let numbers = match clock {
            None => [NO_CLOCK, 0, 0],
            Some(Self::Increment { base_ms, increment_ms }) => [INCREMENT, base_ms, increment_ms],
            Some(Self::PerMove { move_ms }) => [PER_MOVE, move_ms, 0],
        };
        for number in numbers {
            out.number(number);
        }
    }

    pub(crate) fn read(input: &mut Reader) -> Option<Option<Self>> {
        let clock = match [input.number()?, input.number()?, input.number()?] {
            [NO_CLOCK, ..] => None,
            [INCREMENT, base_ms, increment_ms] => Some(Self::Increment { base_ms, increment_ms }),
            [PER_MOVE, move_ms, _] => Some(Self::PerMove { move_ms }),
            _ => return None,
        };
        Some(clock)
    }
}

fn write_stopwatch(out: &mut Writer, Stopwatch { since, banked, paused }: Stopwatch) {
    write_moment(out, since);
    out.number(banked);
    out.number(paused.into());
}

fn read_stopwatch(input: &mut Reader) -> Option<Stopwatch> {
    let since = read_moment(input)?;
    Some(Stopwatch { since, banked: input.number()?, paused: input.number()? == 1 })
}

pub(crate) fn write_moment(out: &mut Writer, moment: Option<Millis>) {
    let number = moment.map_or(0, |moment| moment + 1);
    out.number((number / MOMENT_BASE) as u32);
    out.number((number % MOMENT_BASE) as u32);
}

pub(crate) fn read_moment(input: &mut Reader) -> Option<Option<Millis>> {
    let number = Millis::from(input.number()?) * MOMENT_BASE + Millis::from(input.number()?);
    Some(number.checked_sub(1))
}
