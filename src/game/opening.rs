//! What a game's opening rule asks of the players now.

use serde::Serialize;

use super::{Choice, Game, Illegal, NodeId, Seat, Step};
use crate::board::{Point, Stone};
use crate::rules::{NamedOpening, Stage, Twins, Zone};

/// What kind of step an opening rule asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OpeningStep {
    /// Put down a stone.
    Place,
    /// Take a colour, or make the rule's other choice.
    Choose,
    /// Say how many fifth moves will be offered.
    Declare,
    /// Offer a fifth move.
    Offer,
    /// Select one of the offers.
    Select,
}

/// What an opening rule asks for now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct OpeningView {
    /// The kind of step.
    pub step: OpeningStep,
    /// Who takes it.
    pub by: Seat,
    /// Who holds Black, for now.
    pub black: Seat,
    /// The choices, where one is due.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ChoiceName[]"))]
    pub options: Vec<Choice>,
    /// Where the next stone may go.
    pub zone: Zone,
    /// The stones or offers that `by` has still to put down in a row.
    pub to_place: u8,
    /// The number of offers, once it has been declared.
    pub declared: Option<u8>,
    /// The fifth moves offered so far.
    pub offers: Vec<Point>,
}

impl Game {
    /// `None` in ordinary play, and once the game is over.
    pub fn opening_view(&self) -> Option<OpeningView> {
        let phase = self.phase();
        let stage = phase.stage().filter(|_| self.outcome().is_none())?;
        let (step, zone) = match stage {
            Stage::Place { zone, .. } => (OpeningStep::Place, zone),
            Stage::Choose { .. } => (OpeningStep::Choose, Zone::Anywhere),
            Stage::Declare { .. } => (OpeningStep::Declare, Zone::Anywhere),
            Stage::Offer { .. } => (OpeningStep::Offer, Zone::Anywhere),
            Stage::Select => (OpeningStep::Select, Zone::Anywhere),
        };
        Some(OpeningView {
            step,
            by: self.seat(),
            black: phase.seat_of(Stone::Black),
            options: stage.choices(),
            zone,
            to_place: phase.to_place(),
            declared: phase.declared(),
            offers: self.offers(),
        })
    }

    /// The fifth moves that were offered on the way here, the selected one included.
    pub fn offers(&self) -> Vec<Point> {
        let offered = |id| match self.tree.step(id) {
            Step::Offer(point) => Some(point),
            _ => None,
        };
        self.path().filter_map(offered).collect()
    }

    /// Whether this point has been offered, and more offers are due.
    pub fn can_withdraw(&self, point: Point) -> bool {
        matches!(self.phase().stage(), Some(Stage::Offer { .. })) && self.offers().contains(&point)
    }

    /// Takes back one offer and keeps those after it. Returns the milliseconds that it had taken.
    pub fn withdraw(&mut self, point: Point) -> Result<u32, Illegal> {
        if !self.can_withdraw(point) {
            return Err(Illegal::NotOffered);
        }
        let mut later = Vec::new();
        while self.tree.step(self.node()) != Step::Offer(point) {
            later.push(self.node());
            self.back();
        }
        let spent = self.tree.time(self.node());
        self.back();
        for id in later.into_iter().rev() {
            self.push(self.tree.step(id))?;
            self.set_time(self.tree.time(id));
        }
        Ok(spent)
    }

    /// Which of the 26 the line to the cursor began with.
    pub fn named_opening(&self) -> Option<NamedOpening> {
        self.named_opening_of(&mut self.path())
    }

    /// Whether the line to the cursor is one of the 26, and no more.
    pub fn is_at_named_opening(&self) -> bool {
        self.move_count() == 3 && self.named_opening().is_some()
    }

    /// Which of the 26 the main line begins with.
    pub fn main_line_opening(&self) -> Option<NamedOpening> {
        self.named_opening_of(&mut self.tree.main_line())
    }

    /// Plays the three stones of one of the 26. Nobody swaps on the way.
    pub fn play_named(&mut self, opening: NamedOpening) -> Result<(), Illegal> {
        if !self.has_named_openings() {
            return Err(Illegal::NotAllowed);
        }
        let mut game = self.clone();
        for point in opening.moves(self.size()).ok_or(Illegal::OffBoard)? {
            if game.phase().is_choice() {
                game.choose(Choice::Take(game.phase().stone_of(game.seat())))?;
            }
            game.play(point)?;
        }
        *self = game;
        Ok(())
    }

    /// They are openings of five in a row, on a board with room round them.
    fn has_named_openings(&self) -> bool {
        const LEAST_SIDE: u8 = 9;
        self.ruleset().k() == 5 && self.size().width().min(self.size().height()) >= LEAST_SIDE
    }

    fn named_opening_of(&self, line: &mut dyn Iterator<Item = NodeId>) -> Option<NamedOpening> {
        let mut moves = Vec::new();
        for id in line {
            let turn = if moves.len() == 1 { Stone::White } else { Stone::Black };
            match self.tree.step(id) {
                _ if !self.tree.notes(id).setup.is_empty() => return None,
                Step::Play(stone, point) if stone == turn => moves.push(point),
                step if step.is_move() => return None,
                _ => {}
            }
            if let [first, second, third] = moves[..] {
                let named = NamedOpening::of(self.size(), [first, second, third]);
                return named.filter(|_| self.has_named_openings());
            }
        }
        None
    }

    /// What the opening has against a free point.
    pub(super) fn check_opening(&self, point: Point) -> Result<(), Illegal> {
        match self.phase().stage() {
            Some(Stage::Place { zone, .. }) if !zone.allows(self.size(), point) => {
                Err(Illegal::OutsideZone)
            }
            Some(Stage::Offer { .. }) => {
                let offers = self.offers();
                if offers.contains(&point) {
                    return Err(Illegal::Occupied);
                }
                match Twins::of_stones(self.position().board()).find(point, &offers) {
                    Some(twin) => Err(Illegal::Symmetric(twin)),
                    None => Ok(()),
                }
            }
            Some(Stage::Select) if !self.offers().contains(&point) => Err(Illegal::NotOffered),
            _ => Ok(()),
        }
    }
}
