//! A game with a distant friend. Each link holds the whole game, and says which game that is and
//! whom it is for. No server checks it, so each side replays the other's steps for itself.

use super::{Action, Command, Millis, Opponent, Refusal, Session, Terms};
use crate::game::{Decision, Game, Invitation, Purpose, Relation, Seat, Step};
use crate::record::save;

impl Session {
    /// An empty board for the round that a friend's link belongs to, ready to receive it. The score
    /// is taken from the link only if this player does not have the round `before`, finished.
    pub fn invited(link: &Game, before: Option<&Self>) -> Option<Self> {
        let Some(Purpose::Friend(invitation)) = link.purpose.clone() else { return None };
        let Invitation { series, round, seat, score, .. } = invitation;
        let own_count = before.filter(|before| before.is_over()).map(Self::next_game);
        let terms = Terms {
            opponent: Opponent::Link { you: seat, series, round, shared: None },
            score: own_count.map_or(score, |next| next.terms.score),
            ..Terms::default()
        };
        Some(Self::new(Game::with_opening(link.ruleset(), link.opening()), terms))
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
        game.purpose = Some(Purpose::Friend(Invitation { series, round, seat, score, previous }));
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
        let (theirs, addressee) = self.open(from.other(), link)?;
        let friend_resigned = Some(Decision::Resigned(theirs.phase().stone_of(from)));
        let is_news = theirs.decision.is_some() && !self.is_over();
        let new_steps = match theirs.relation_to(&self.game) {
            Relation::Same if addressee == from => return Err(Refusal::OwnLink),
            Relation::Unrelated => return Err(Refusal::Unrelated),
            _ if has_placed_stones(&theirs) && !has_placed_stones(&self.game) => {
                return Err(Refusal::SetsUp);
            }
            Relation::Rewrites(number) => return Err(Refusal::Rewrites { number }),
            // A friend may resign without having seen the last move.
            Relation::Older if is_news => 0,
            Relation::Older => return Err(Refusal::OlderLink),
            Relation::Continues(_) if self.is_over() => return Err(Refusal::OlderLink),
            Relation::Continues(steps) => steps,
            Relation::Same => 0,
        };

        let mut next = self.clone();
        for id in theirs.path().skip(theirs.depth() + 1 - new_steps) {
            next.replay(from, theirs.tree().step(id), now)?;
        }
        if is_news {
            if theirs.decision != friend_resigned {
                return Err(Refusal::PlaysForYou);
            }
            next.apply(from, &Command::Resign.into(), now).map_err(|_| Refusal::BreaksRules)?;
        }
        // This player's own resignation is not in the link, and may still be unsent.
        let knows_end = theirs.decision.is_some() || next.game.decision.is_none();
        next.share(if knows_end { next.progress() } else { next.game.depth() as u32 });
        next.previous = None;
        *self = next;
        Ok(())
    }

    pub(super) fn adopt(&mut self, seat: Seat, link: &str) -> Result<(), Refusal> {
        let theirs = self.open(seat, link)?.0;
        self.follow(theirs);
        self.previous = None;
        Ok(())
    }

    /// The game of a link of this round, and the seat that it is for.
    fn open(&self, seat: Seat, link: &str) -> Result<(Game, Seat), Refusal> {
        let Opponent::Link { you, series, round, .. } = &self.terms.opponent else {
            return Err(Refusal::NotAllowed);
        };
        if seat != *you {
            return Err(Refusal::NotAllowed);
        }
        let mut game = save::open_link(link).map_err(|_| Refusal::BadLink)?.line_only();
        match game.purpose.take() {
            Some(Purpose::Friend(found)) if (&found.series, &found.round) == (series, round) => {
                Ok((game, found.seat))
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

fn progress(game: &Game) -> u32 {
    game.depth() as u32 + u32::from(game.decision.is_some())
}

fn has_placed_stones(game: &Game) -> bool {
    game.path().any(|id| game.tree().notes(id).changes_position())
}
