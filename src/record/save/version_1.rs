//! Version 1: a Swap2 flag, a tag, and the nodes. It is only read.
//!
//! The tag is `puzzle:<goal>` or `friend:<series>.<round>:<seat>`. The rest of an invitation rides
//! in a property of the root, which is taken out on reading.

use super::digits::Reader;
use super::{nodes, version_2};
use crate::board::{Size, Stone};
use crate::game::{Choice, Game, Invitation, NodeId, Purpose, PuzzleGoal, Score, Seat, Step};
use crate::rules::{Opening, Ruleset};

const SERIES_KEY: &str = "WZS";
/// The steps that have no point, in the order of their codes. Stones follow.
const PLAIN_STEPS: [Step; 6] = [
    Step::Nothing,
    Step::Pass(Stone::Black),
    Step::Pass(Stone::White),
    Step::Choose(Choice::Take(Stone::Black)),
    Step::Choose(Choice::Take(Stone::White)),
    Step::Choose(Choice::AddTwo),
];

pub fn read(input: &mut Reader, ruleset: Ruleset) -> Option<Game> {
    let opening = (input.number()? == 1).then_some(Opening::Swap2);
    let tag = input.text()?;
    let mut game = nodes::read(input, ruleset, opening, step)?;
    let mut purpose = purpose_of(&tag);
    if let Some(Purpose::Friend(invitation)) = &mut purpose
        && let Some(series) = game.tree().notes(NodeId::ROOT).get(SERIES_KEY)
    {
        version_2::read_series_so_far(&mut Reader(series.as_bytes()), invitation)?;
        game.set_property(NodeId::ROOT, SERIES_KEY, "");
    }
    game.purpose = purpose;
    Some(game)
}

fn purpose_of(tag: &str) -> Option<Purpose> {
    if let Some(goal) = tag.strip_prefix("puzzle:") {
        return Some(Purpose::Puzzle { goal: PuzzleGoal::from_name(goal)? });
    }
    let (series, rest) = tag.strip_prefix("friend:")?.split_once('.')?;
    let (round, seat) = rest.split_once(':')?;
    let invitation = Invitation {
        series: series.into(),
        round: round.parse().ok()?,
        seat: Seat::from_name(seat)?,
        score: Score::default(),
        previous: None,
        start: 0,
    };
    invitation.is_sound().then_some(Purpose::Friend(invitation))
}

fn step(code: u32, size: Size) -> Option<Step> {
    match code.checked_sub(PLAIN_STEPS.len() as u32) {
        Some(code) => nodes::stone_step(code, size),
        None => Some(PLAIN_STEPS[code as usize]),
    }
}
