//! A game with a distant friend. Each link holds the whole game, and says which game that is and
//! whom it is for. No server checks it, so each side replays the other's steps for itself.

use super::{Action, Command, Millis, Opponent, Refusal, Session, Terms};
use crate::game::{Decision, Game, Invitation, Purpose, Relation, Score, Seat, Step};
use crate::record::save;

impl Session {
    /// The start of the round that a friend's link belongs to, ready to receive it. The score and
    /// the start are taken from the link only if this player lacks the round `before`, finished.
    pub fn invited(link: &Game, before: Option<&Self>) -> Option<Self> {
        let Some(Purpose::Friend(invitation)) = link.purpose.clone() else { return None };
        let Invitation { series, round, seat, score, start, .. } = invitation;
        let own = before.filter(|before| before.is_over()).map(Self::next_game);
        let opponent = Opponent::Link { you: seat, series, round, shared: None };
        let score = own.as_ref().map_or(score, |own| own.terms.score);
        let names = own.as_ref().map(|own| own.terms.names.clone()).unwrap_or_default();
        let start = first_steps(link, own.map_or(start, |own| own.start));
        let empty = || Game::with_opening(link.ruleset(), link.opening());
        let game = Some(start).filter(|start| !has_placed_stones(start)).unwrap_or_else(empty);
        Some(Self::new(game, Terms { opponent, score, names, clock: None }))
    }

    /// A live match, to go on with by link and with no clock. It keeps its name, so that both
    /// friends come to the same game. Any other match is returned as it is.
    pub fn by_link(&self) -> Self {
        let Opponent::Live { you: Some(you), series, round } = self.terms.opponent.clone() else {
            return self.clone();
        };
        let opponent = Opponent::Link { you, series, round, shared: None };
        let terms = Terms { opponent, clock: None, ..self.terms.clone() };
        let mut next = Self { helped: self.helped, ..Self::new(self.game.clone(), terms) };
        next.start = self.start;
        // Only the last step can be news to the friend.
        next.share(next.progress().saturating_sub((next.game.seat() != you).into()));
        next
    }

    /// The link that continues the game for the friend.
    pub fn link(&self) -> Option<String> {
        self.link_with(self.previous.clone())
    }

    pub(super) fn link_with(&self, previous: Option<String>) -> Option<String> {
        let Opponent::Link { you, series, round, .. } = self.terms.opponent.clone() else {
            return None;
        };
        let (seat, score) = (you.other(), self.terms.score);
        let mut game = self.game.line_only();
        let invitation = Invitation { series, round, seat, score, previous, start: self.start };
        game.purpose = Some(Purpose::Friend(invitation));
        Some(save::link(&game))
    }

    /// How far the game has come, as [`Opponent::Link`] counts it.
    pub(super) fn progress(&self) -> u32 {
        progress(&self.game)
    }

    /// Whether the friend is waiting for a link.
    pub(super) fn has_news(&self) -> bool {
        let Opponent::Link { you, shared, .. } = self.terms.opponent else { return false };
        let is_done = self.is_over() || self.game.seat() != you;
        is_done && shared.is_none_or(|shared| self.progress() > shared)
    }

    /// Sharing takes a while, and the game may have changed since the link was made.
    pub(super) fn send(&mut self, seat: Seat, link: &str) -> Result<(), Refusal> {
        let sent = self.open(seat, link)?.0;
        match sent.relation_to(&self.game) {
            Relation::Same | Relation::Older => {
                let same_end = sent.decision == self.game.decision;
                self.share(if same_end { progress(&sent) } else { sent.depth() as u32 });
            }
            // A move that was taken back meanwhile has reached the friend, so it stands.
            Relation::Continues(_) => self.follow(sent),
            Relation::Rewrites(_) | Relation::Unrelated => self.share(0),
        }
        Ok(())
    }

    pub(super) fn receive(&mut self, from: Seat, link: &str, now: Millis) -> Result<(), Refusal> {
        let (theirs, invitation) = self.open(from.other(), link)?;
        let friend_resigned = Some(Decision::Resigned(theirs.phase().stone_of(from)));
        let is_news = theirs.decision.is_some() && !self.is_over();
        let overrules = theirs.decision == friend_resigned && self.yields_to_resignation(from);
        let new_steps = match theirs.relation_to(&self.game) {
            Relation::Same if invitation.seat == from => return Err(Refusal::OwnLink),
            Relation::Unrelated => return Err(Refusal::Unrelated),
            _ if has_placed_stones(&theirs) && !has_placed_stones(&self.game) => {
                return Err(Refusal::SetsUp);
            }
            Relation::Rewrites(number) => return Err(Refusal::Rewrites { number }),
            _ if overrules => {
                self.game.decision = Some(Decision::Resigned(self.game.phase().stone_of(from)));
                self.share(self.progress());
                return Ok(());
            }
            // A friend may resign without having seen the last move.
            Relation::Older if is_news => 0,
            Relation::Older => return Err(Refusal::OlderLink),
            Relation::Continues(_) if is_out_of_time(&self.game) => return Err(Refusal::TimeUp),
            Relation::Continues(_) if self.is_over() => return Err(Refusal::OlderLink),
            Relation::Continues(steps) => steps,
            Relation::Same => 0,
        };

        let mut next = self.clone();
        for id in theirs.path().skip(theirs.depth() + 1 - new_steps) {
            next.replay(from, theirs.tree().step(id), now)?;
        }
        if is_news {
            if is_out_of_time(&theirs) {
                return Err(Refusal::TimeUp);
            }
            if theirs.decision != friend_resigned {
                return Err(Refusal::PlaysForYou);
            }
            next.apply(from, &Command::Resign.into(), now).map_err(|_| Refusal::BreaksRules)?;
        }
        // This player's own resignation is not in the link, and may still be unsent.
        let knows_end =
            is_news || next.game.decision.is_none() || theirs.decision == next.game.decision;
        next.share(if knows_end { next.progress() } else { next.game.depth() as u32 });
        next.previous = None;
        next.settle_score(invitation.score);
        *self = next;
        Ok(())
    }

    /// Whether the friend's resignation takes the place of the ending that it has crossed. Of two
    /// resignations, the first seat's stands.
    fn yields_to_resignation(&self, friend: Seat) -> bool {
        let is_other = self.ending().is_some_and(|ending| ending.winner != Some(friend.other()));
        is_other && (self.game.decision.is_none() || friend == Seat::First)
    }

    /// Friends whose resignations crossed may each have begun a rematch in the belief that they had
    /// lost. The one whose resignation did not stand has the first seat now, and is given the point.
    fn settle_score(&mut self, theirs: Score) {
        let own = self.terms.score;
        let second = own.second.checked_sub(1);
        let conceded = second.map(|second| Score { first: own.first + 1, second, ..own });
        if self.terms.opponent.you() == Some(Seat::First) && conceded == Some(theirs) {
            self.terms.score = theirs;
        }
    }

    pub(super) fn adopt(&mut self, seat: Seat, link: &str) -> Result<(), Refusal> {
        let (theirs, invitation) = self.open(seat, link)?;
        self.follow(theirs);
        self.start = invitation.start;
        self.previous = None;
        Ok(())
    }

    /// The game of a link of this round, and what it says of the match.
    fn open(&self, seat: Seat, link: &str) -> Result<(Game, Invitation), Refusal> {
        let Opponent::Link { you, series, round, .. } = &self.terms.opponent else {
            return Err(Refusal::NotAllowed);
        };
        if seat != *you {
            return Err(Refusal::NotAllowed);
        }
        let mut game = save::open_link(link).map_err(|_| Refusal::BadLink)?.line_only();
        match game.purpose.take() {
            Some(Purpose::Friend(found)) if (&found.series, &found.round) == (series, round) => {
                Ok((game, found))
            }
            _ => Err(Refusal::BadLink),
        }
    }

    /// Takes a step of the friend's as if they had taken it here.
    fn replay(&mut self, friend: Seat, step: Step, now: Millis) -> Result<(), Refusal> {
        let action = match step {
            Step::Play(_, point) | Step::Offer(point) => Action::Place { point },
            Step::Pass(_) => Command::Pass.into(),
            Step::Choose(choice) => Action::Choose { choice },
            Step::Nothing => return Err(Refusal::SetsUp),
        };
        match self.apply(friend, &action, now) {
            Ok(_) if self.game.tree().step(self.game.node()) == step => Ok(()),
            Ok(_) | Err(Refusal::NotYourTurn) => Err(Refusal::PlaysForYou),
            Err(_) => Err(Refusal::BreaksRules),
        }
    }

    /// Makes a link's line the game. Where it can, the line that was there stays as a variation.
    fn follow(&mut self, line: Game) {
        let mut merged = self.game.clone();
        merged.seek(0);
        let followed = line.path().skip(1).all(|id| merged.push(line.tree().step(id)).is_ok());
        merged.decision = line.decision;
        let is_same = followed && merged.relation_to(&line) == Relation::Same;
        self.game = if is_same { merged } else { line };
        if let Opponent::Link { shared, .. } = &mut self.terms.opponent {
            *shared = Some(progress(&self.game));
        }
    }

    /// Notes that the friend has at least this much.
    fn share(&mut self, progress: u32) {
        if let Opponent::Link { shared, .. } = &mut self.terms.opponent {
            *shared = (*shared).max(Some(progress));
        }
    }
}

/// A game of no more than so many steps of the line.
pub(super) fn first_steps(game: &Game, steps: u32) -> Game {
    let mut start = game.line_only();
    start.decision = None;
    start.seek(steps as usize);
    start.line_only()
}

fn progress(game: &Game) -> u32 {
    game.depth() as u32 + u32::from(game.decision.is_some())
}

/// Only a live game can end so, while one of its players has gone on by link.
fn is_out_of_time(game: &Game) -> bool {
    matches!(game.decision, Some(Decision::OutOfTime(_)))
}

fn has_placed_stones(game: &Game) -> bool {
    game.path().any(|id| game.tree().notes(id).changes_position())
}
