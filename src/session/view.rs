//! All that a page needs to show a match, bar the stones.

use serde::Serialize;

use super::{Action, Command, MatchResult, Opponent, Proposal, Session, Terms, TimeControl};
use crate::board::Stone;
use crate::game::{EndReason, OpeningView, Score, Seat};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct SessionView {
    /// The first seat's, then the second's.
    pub players: [PlayerView; 2],
    /// The seat of the person at this device, if they play one side only.
    pub you: Option<Seat>,
    /// The seat for which a tap or a button acts. Someone who watches has none.
    pub actor: Option<Seat>,
    pub awaits: Awaited,
    /// What the actor may do now, besides placing.
    pub actions: Vec<Action>,
    /// The commands that this match has, but not just now.
    pub unavailable: Vec<Command>,
    pub can_place: bool,
    pub opening: Option<OpeningView>,
    pub proposal: Option<Proposal>,
    pub ending: Option<Ending>,
    /// What the end of a game against the computer adds to the user's record.
    pub result: Option<MatchResult>,
    /// Whether its board and length of row count for the ladder and the rating.
    pub suits_ladder: bool,
    /// With this game, once it is over.
    pub score: Score,
    pub clock: Option<ClockView>,
    /// The computer's level, where it plays.
    pub level: Option<u8>,
    /// An even opponent's level in hundredths.
    pub strength: Option<u16>,
    /// The name by which both friends know the game: their series, a dot, and the round.
    pub shared_id: Option<String>,
    /// Whether it has begun, and not ended.
    pub unfinished: bool,
    /// Whether there was a hint or another aid, a move played over again, or a head start.
    pub helped: bool,
    /// Whether marks, warnings and analysis may be shown.
    pub aids_allowed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    pub seat: Seat,
    pub role: Role,
    /// Empty unless they have given one.
    pub name: String,
    /// The colour that they hold, which may yet change unless it is `settled`.
    pub colour: Stone,
    pub settled: bool,
    pub to_act: bool,
    pub wins: u32,
    /// What their clock showed at [`ClockView::since`], or shows while none is running.
    pub clock_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    You,
    /// One of two at this device, or of two who are being watched.
    Player,
    Computer,
    Friend,
}

/// What must happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", tag = "kind")]
pub enum Awaited {
    /// A step by someone at this device.
    You,
    Computer {
        seat: Seat,
        level: u8,
        strength: Option<u16>,
        budget_ms: Option<u32>,
    },
    /// The friend must be sent a link. The game may be over.
    Sending,
    FriendsLink,
    /// A step by someone across the relay.
    Friend,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Ending {
    /// Nobody wins a draw.
    pub winner: Option<Seat>,
    pub colour: Option<Stone>,
    pub reason: EndReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ClockView {
    pub control: TimeControl,
    /// Since when the clock of the player to act has been running.
    pub since: Option<u64>,
    /// When to apply [`Command::CallTime`].
    pub deadline: Option<u64>,
}

impl Session {
    pub fn view(&self) -> SessionView {
        let Terms { opponent, clock, .. } = &self.terms;
        let actor = match opponent {
            Opponent::Human => Some(self.game.seat()),
            _ => opponent.you().filter(|_| !self.is_detached()),
        };
        let awaits = self.awaits();
        let actions = actor.map(|seat| self.legal_actions(seat)).unwrap_or_default();
        let is_unavailable = |&command: &Command| {
            actor.is_some() && self.has(command) && !actions.contains(&command.into())
        };
        let commands = Command::ALL.into_iter().map(|(command, _)| command);
        SessionView {
            players: Seat::BOTH.map(|seat| self.player(seat)),
            you: opponent.you(),
            actor,
            awaits,
            unavailable: commands.filter(is_unavailable).collect(),
            actions,
            can_place: awaits == Awaited::You && actor.is_some() && !self.game.phase().is_choice(),
            opening: self.game.opening_view().filter(|_| !self.is_over()),
            proposal: self.proposal,
            ending: self.ending(),
            result: self.result(),
            suits_ladder: self.suits_ladder(),
            score: self.score(),
            clock: clock.map(|control| ClockView {
                control,
                since: self.stopwatch.since.filter(|_| !self.is_over()),
                deadline: self.deadline(),
            }),
            level: opponent.you().and_then(|you| opponent.level_at(you.other())),
            strength: match opponent {
                Opponent::Computer { strength, .. } => *strength,
                _ => None,
            },
            shared_id: opponent.shared_id(),
            unfinished: self.has_begun() && !self.is_over(),
            helped: self.helped,
            aids_allowed: !opponent.is_live() || self.is_over(),
        }
    }

    /// All that a seat may do now, besides placing.
    pub fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        let mut actions = Vec::new();
        if !self.is_over() && seat == self.game.seat() {
            actions.extend(self.game.choices().into_iter().map(|choice| Action::Choose { choice }));
        }
        for (command, _) in Command::ALL {
            if self.allows(seat, command) {
                actions.push(command.into());
            }
        }
        let is_done = self.is_over() || seat != self.game.seat();
        if is_done && Some(seat) == self.terms.opponent.you() {
            actions.extend(self.link().map(|link| Action::Send { link }));
        }
        actions
    }

    fn awaits(&self) -> Awaited {
        let seat = self.game.seat();
        match self.terms.opponent {
            _ if self.has_news() => Awaited::Sending,
            _ if self.is_over() => Awaited::Nothing,
            Opponent::Computer { you, level, strength } if seat != you => {
                Awaited::Computer { seat, level, strength, budget_ms: self.thinking_budget() }
            }
            Opponent::Link { you, .. } if seat != you => Awaited::FriendsLink,
            Opponent::Live { you, .. } if Some(seat) != you => Awaited::Friend,
            _ => Awaited::You,
        }
    }

    fn player(&self, seat: Seat) -> PlayerView {
        let (opponent, phase, score) = (&self.terms.opponent, self.game.phase(), self.score());
        let role = match opponent.you() {
            None => Role::Player,
            Some(you) if you == seat => Role::You,
            Some(_) if opponent.is_local() => Role::Computer,
            Some(_) => Role::Friend,
        };
        let has_turn = seat == self.game.seat();
        let spent = if has_turn { self.stopwatch.banked } else { 0 };
        PlayerView {
            seat,
            role,
            name: self.terms.names[seat as usize].clone(),
            colour: phase.stone_of(seat),
            settled: phase.is_settled() || self.is_over(),
            to_act: has_turn && !self.is_over(),
            wins: if seat == Seat::First { score.first } else { score.second },
            clock_ms: self.allowance(seat).map(|left| left.saturating_sub(spent)),
        }
    }
}
