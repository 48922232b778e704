//! Version 2: the opening, the decision, the purpose, the session's own part, and the nodes.
//!
//! A stone's code is even. Any other step's is odd, and holds a kind and a value, so that a new
//! kind of step shifts none of the others.

use super::digits::{Reader, Writer};
use super::nodes;
use crate::board::{Size, Stone};
use crate::game::{Choice, Decision, Game, Invitation, Purpose, PuzzleGoal, Score, Seat, Step};
use crate::rules::{Opening, Ruleset};

const NO_PURPOSE: u32 = 0;
const PUZZLE: u32 = 1;
const FRIEND: u32 = 2;
const FRIEND_FROM_START: u32 = 3;

const NOTHING: u32 = 0;
const PASS: u32 = 1;
const CHOOSE: u32 = 2;
const DECLARE: u32 = 3;
const OFFER: u32 = 4;
const KINDS: u32 = 16;

pub fn write(out: &mut Writer, game: &Game) {
    out.one_of(&Opening::ALL, game.opening());
    out.one_of(&Decision::ALL, game.decision);
    match &game.purpose {
        None => out.number(NO_PURPOSE),
        Some(Purpose::Puzzle { goal }) => {
            out.number(PUZZLE);
            out.one_of(&PuzzleGoal::ALL, Some(*goal));
        }
        Some(Purpose::Friend(invitation)) => {
            out.number(if invitation.start > 0 { FRIEND_FROM_START } else { FRIEND });
            if invitation.start > 0 {
                out.number(invitation.start);
            }
            out.text(&invitation.series);
            out.number(invitation.round);
            out.one_of(&Seat::BOTH, Some(invitation.seat));
            write_score(out, invitation.score);
            out.nested(invitation.previous.as_deref().unwrap_or_default());
        }
    }
    out.nested(&game.sitting);
    nodes::write(out, game);
}

pub fn read(input: &mut Reader, ruleset: Ruleset) -> Option<Game> {
    let opening = input.one_of(&Opening::ALL)?;
    let decision = input.one_of(&Decision::ALL)?;
    let purpose = match input.number()? {
        NO_PURPOSE => None,
        PUZZLE => Some(Purpose::Puzzle { goal: input.one_of(&PuzzleGoal::ALL)?? }),
        FRIEND => Some(Purpose::Friend(read_invitation(0, input)?)),
        FRIEND_FROM_START => Some(Purpose::Friend(read_invitation(input.number()?, input)?)),
        _ => return None,
    };
    let sitting = input.nested()?;
    let mut game = nodes::read(input, ruleset, opening, step)?;
    game.decision = decision;
    game.purpose = purpose;
    game.sitting = sitting;
    // A save from 0.1.0 may go on past its end.
    game.clear_the_end();
    Some(game)
}

fn read_invitation(start: u32, input: &mut Reader) -> Option<Invitation> {
    let mut invitation = Invitation {
        series: input.text()?,
        round: input.number()?,
        seat: input.one_of(&Seat::BOTH)??,
        score: Score::default(),
        previous: None,
        start,
    };
    read_series_so_far(input, &mut invitation)?;
    invitation.is_sound().then_some(invitation)
}

pub fn read_series_so_far(input: &mut Reader, invitation: &mut Invitation) -> Option<()> {
    invitation.score = read_score(input)?;
    invitation.previous = Some(input.nested()?).filter(|link| !link.is_empty());
    Some(())
}

pub fn write_score(out: &mut Writer, Score { first, second, draws }: Score) {
    for count in [first, second, draws] {
        out.number(count);
    }
}

pub fn read_score(input: &mut Reader) -> Option<Score> {
    Some(Score { first: input.number()?, second: input.number()?, draws: input.number()? })
}

pub(super) fn step_code(step: Step, size: Size) -> u32 {
    let (kind, value) = match step {
        Step::Play(stone, point) => return 2 * nodes::stone_code(stone, point, size),
        Step::Nothing => (NOTHING, 0),
        Step::Pass(stone) => (PASS, stone as u32),
        Step::Choose(Choice::Declare(number)) => (DECLARE, number.into()),
        Step::Choose(choice) => {
            (CHOOSE, Choice::NAMED.iter().take_while(|&&named| named != choice).count() as u32)
        }
        Step::Offer(point) => (OFFER, size.index(point) as u32),
    };
    2 * (value * KINDS + kind) + 1
}

fn step(code: u32, size: Size) -> Option<Step> {
    if code.is_multiple_of(2) {
        return nodes::stone_step(code / 2, size);
    }
    let (kind, value) = (code / 2 % KINDS, code / 2 / KINDS);
    Some(match kind {
        NOTHING => Step::Nothing,
        PASS => Step::Pass(Stone::from_cell(value.try_into().ok()?)?),
        CHOOSE => Step::Choose(*Choice::NAMED.get(value as usize)?),
        DECLARE => Step::Choose(Choice::Declare(value.try_into().ok()?)),
        OFFER => Step::Offer(nodes::point(value, size)?),
        _ => return None,
    })
}
