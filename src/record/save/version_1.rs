//! Version 1: a Swap2 flag, a tag, and the nodes. Only links are still written in it.
//!
//! The tag is `puzzle:<goal>` or `friend:<series>.<round>:<seat>`. The rest of an invitation rides
//! in a property of the root, which the first release carries along unread.

use super::digits::{Reader, Writer};
use super::{nodes, version_2};
use crate::board::{Size, Stone};
use crate::game::{Choice, Game, Invitation, NodeId, Purpose, PuzzleGoal, Score, Seat, Step};
use crate::rules::{Opening, Rule, Ruleset};

const SERIES_KEY: &str = "WZS";
const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
/// The steps that have no point, in the order of their codes. Stones follow.
const PLAIN_STEPS: [Step; 6] = [
    Step::Nothing,
    Step::Pass(Stone::Black),
    Step::Pass(Stone::White),
    Step::Choose(Choice::Take(Stone::Black)),
    Step::Choose(Choice::Take(Stone::White)),
    Step::Choose(Choice::AddTwo),
];

/// The game as [`write`] takes it, if the first release would read it right.
pub fn expressible(game: &Game) -> Option<Game> {
    let known_opening = match game.opening() {
        None => true,
        // That release refuses a line that passes over a choice, and only the cursor's is known.
        Some(Opening::Swap2) => {
            game.tree().preorder().count() == game.depth() + 1 && !game.phase().was_abandoned()
        }
        Some(_) => false,
    };
    let fits = known_opening
        && RULES.contains(&game.ruleset().rule())
        && game.decision.is_none()
        && !game.has_unclaimed_foul()
        && game.purpose != Some(Purpose::Puzzle { goal: PuzzleGoal::Tree });
    let mut game = fits.then(|| game.clone())?;
    if let Some(Purpose::Friend(invitation)) = &game.purpose
        && invitation.round > 1
    {
        let mut series = Writer(String::new());
        version_2::write_series_so_far(&mut series, invitation);
        game.set_property(NodeId::ROOT, SERIES_KEY, &series.0);
    }
    Some(game)
}

pub fn write(out: &mut Writer, game: &Game) {
    out.number(game.opening().is_some().into());
    out.text(&match &game.purpose {
        None => String::new(),
        Some(Purpose::Puzzle { goal }) => format!("puzzle:{}", goal.name()),
        Some(Purpose::Friend(Invitation { series, round, seat, .. })) => {
            format!("friend:{series}.{round}:{}", seat.name())
        }
    });
    nodes::write(out, game, step_code);
}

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
    let (series, rest) = split_at_byte(tag.strip_prefix("friend:")?, b'.')?;
    let (round, seat) = split_at_byte(rest, b':')?;
    let invitation = Invitation {
        series: series.into(),
        round: round.parse().ok()?,
        seat: Seat::from_name(seat)?,
        score: Score::default(),
        previous: None,
    };
    invitation.is_sound().then_some(Purpose::Friend(invitation))
}

/// `split_once`, without the kilobyte that its searcher adds to the board's module.
fn split_at_byte(text: &str, separator: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == separator)?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}

fn step_code(step: Step, size: Size) -> u32 {
    match step {
        Step::Play(stone, point) => {
            PLAIN_STEPS.len() as u32 + nodes::stone_code(stone, point, size)
        }
        _ => PLAIN_STEPS.iter().take_while(|&&plain| plain != step).count() as u32,
    }
}

fn step(code: u32, size: Size) -> Option<Step> {
    match code.checked_sub(PLAIN_STEPS.len() as u32) {
        Some(code) => nodes::stone_step(code, size),
        None => Some(PLAIN_STEPS[code as usize]),
    }
}
