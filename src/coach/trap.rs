//! Wins that rest on a Renju foul.

use super::threats::after;
use crate::advice::Trap;
use crate::board::Point;
use crate::rules::{Outcome, Position, Refusal};

impl Trap {
    /// The trap in a line of both sides' moves, if it ends in a five that could not be blocked.
    pub fn of(position: &Position, line: &[Point]) -> Option<Self> {
        let [opening @ .., instead, five] = line else { return None };
        let cornered =
            opening.iter().try_fold(position.clone(), |now, &point| after(&now, point))?;
        let Err(Refusal::Forbidden(foul)) = cornered.check(*five) else { return None };
        let ending = after(&cornered, *instead)?.play(*five);
        let trap = Self { point: *five, foul: foul.kind, after: opening.len() };
        matches!(ending, Ok(Some(Outcome::Win { .. }))).then_some(trap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{points_named, position_after};
    use crate::rules::{FoulKind, Rule};

    /// h8 would give Black two open threes.
    const CORNERED: &str = "f8 i9 g8 j10 h7 k11 h6 a1 m13";

    fn trap(rule: Rule, line: &str) -> Option<Trap> {
        Trap::of(&position_after(rule, CORNERED), &points_named(line))
    }

    #[test]
    fn the_forbidden_block_is_named_with_its_foul() {
        let point = points_named("h8")[0];
        let expected = Trap { point, foul: FoulKind::DoubleThree, after: 1 };
        assert_eq!(trap(Rule::Renju, "l12 a2 h8"), Some(expected));
    }

    #[test]
    fn a_line_that_rests_on_no_foul_has_none() {
        assert_eq!(trap(Rule::Freestyle, "l12 a2 h8"), None);
        assert_eq!(trap(Rule::Renju, "o1 a2 h8"), None, "h8 makes no five");
        assert_eq!(trap(Rule::Renju, "l12"), None);
    }
}
