//! Many games by position: what was played next, how often, and how it ended.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::chains::Chains;
use super::twins;
use super::walker::Walker;
use crate::board::{Point, Size, Stone};
use crate::game::{Game, Step};
use crate::rules::{Position, PositionKey, Rule, Ruleset};

const EXPECTED_POSITIONS: usize = 4_000_000;

/// The main lines of games, which it knows by the order in which they were added. Games of
/// different rules are never counted together: a move that wins under one may lose under another.
#[derive(Debug)]
pub struct GamesIndex {
    chains: Chains,
    entries: Vec<Entry>,
    games: Vec<Indexed>,
    /// Each name once, in lower case, with its number.
    names: HashMap<String, u32>,
}

/// One position of one game.
#[derive(Debug)]
struct Entry {
    key: u64,
    game: u32,
    /// How many nodes of the main line lead to it.
    depth: u16,
    /// The next move, as it stands in the canonical form, or [`NO_MOVE`].
    next: Point,
}

const NO_MOVE: Point = Point::new(u8::MAX, u8::MAX);

#[derive(Debug)]
struct Indexed {
    /// Black's name, and White's.
    names: [u32; 2],
    ruleset: Ruleset,
    result: Option<Option<Stone>>,
    is_removed: bool,
}

pub struct Players<'a> {
    pub black: &'a str,
    pub white: &'a str,
    /// The winner, who is `None` in a draw, if the result is known.
    pub result: Option<Option<Stone>>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default)]
pub struct GameFilter {
    /// A part of a name, in any case.
    pub player: String,
    /// The colour that the player had.
    pub colour: Option<Stone>,
    /// Counts the games of this rule, in place of those of the position's own.
    pub rule: Option<Rule>,
    /// Lists only the games that went on with this move.
    pub next: Option<Point>,
    /// How many games to list.
    pub listed: usize,
}

#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GamesView {
    /// All the games that reached the position.
    pub total: Tally,
    /// The most played first.
    pub moves: Vec<PlayedMove>,
    /// The last added first.
    pub games: Vec<GameAt>,
    /// Each rule under which the position was reached, whether it is the counted one or not.
    pub rules: Vec<RuleCount>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RuleCount {
    pub rule: Rule,
    pub games: u32,
}

/// `games` also counts those whose result is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tally {
    pub games: u32,
    pub black: u32,
    pub white: u32,
    pub draws: u32,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PlayedMove {
    /// The move, and after it any points that a symmetry of the position makes the same move.
    pub points: Vec<Point>,
    pub tally: Tally,
    /// In percent, for the side that plays it, with a draw as half.
    pub score: Option<u32>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GameAt {
    pub game: u32,
    /// How many nodes of its main line lead to the position.
    pub depth: u16,
}

impl Default for GamesIndex {
    fn default() -> Self {
        let chains = Chains::for_entries(EXPECTED_POSITIONS);
        Self { chains, entries: Vec::new(), games: Vec::new(), names: HashMap::new() }
    }
}

impl GamesIndex {
    pub fn add(&mut self, game: &Game, players: &Players) {
        let (tree, size) = (game.tree(), game.size());
        let number = self.games.len() as u32;
        let names = [players.black, players.white].map(|name| self.number_of(name));
        let ruleset = game.ruleset();
        self.games.push(Indexed { names, ruleset, result: players.result, is_removed: false });
        let mut walker = Walker::new(tree, size);
        for (node, depth) in tree.main_line().zip(0..=u16::MAX) {
            let Some(key) = walker.key_at(node) else { break };
            let next = match tree.first_child(node).map(|child| tree.step(child)) {
                Some(Step::Play(_, point)) => canonical_move(&key, size, point),
                Some(Step::Pass(_)) | None => NO_MOVE,
                // A choice or a remark: the next node has the position, and what was played in it.
                Some(_) => continue,
            };
            self.chains.push(Some(key.canonical()));
            self.entries.push(Entry { key: key.canonical(), game: number, depth, next });
        }
    }

    /// The game counts no more. The others keep their numbers.
    pub fn remove(&mut self, number: u32) {
        if let Some(game) = self.games.get_mut(number as usize) {
            game.is_removed = true;
        }
    }

    pub fn look_up(&self, position: &Position, filter: &GameFilter) -> GamesView {
        let (key, size) = (PositionKey::of(position), position.board().size());
        let canonical = key.canonical();
        let listed_move = filter.next.filter(|&point| size.contains(point));
        let listed_move = listed_move.map(|point| canonical_move(&key, size, point));
        let is_wanted = self.filter(filter);
        let (k, rule) = (position.ruleset().k(), filter.rule.unwrap_or(position.ruleset().rule()));

        let mut view = GamesView::default();
        let mut tallies = vec![Tally::default(); size.area()];
        for entry in self.chains.candidates(canonical).map(|index| &self.entries[index]) {
            let game = &self.games[entry.game as usize];
            if entry.key != canonical
                || game.is_removed
                || game.ruleset.k() != k
                || !is_wanted(game)
            {
                continue;
            }
            view.count_rule(game.ruleset.rule());
            if game.ruleset.rule() != rule {
                continue;
            }
            view.total.count(game.result);
            if size.contains(entry.next) {
                tallies[size.index(entry.next)].count(game.result);
            }
            if view.games.len() < filter.listed && listed_move.is_none_or(|next| next == entry.next)
            {
                view.games.push(GameAt { game: entry.game, depth: entry.depth });
            }
        }

        for point in position.board().empty_points() {
            // Taking the tally leaves none for the point's twins.
            let tally = std::mem::take(&mut tallies[size.index(canonical_move(&key, size, point))]);
            if tally.games > 0 {
                let score = tally.score(position.turn());
                view.moves.push(PlayedMove { points: twins(&key, size, point), tally, score });
            }
        }
        view.moves.sort_by_key(|played| std::cmp::Reverse(played.tally.games));
        view
    }

    fn filter(&self, filter: &GameFilter) -> impl Fn(&Indexed) -> bool {
        let part = filter.player.trim().to_lowercase();
        let mut is_named = vec![part.is_empty(); self.names.len()];
        if !part.is_empty() {
            for (name, &number) in &self.names {
                is_named[number as usize] = name.contains(&part);
            }
        }
        let colour = filter.colour;
        move |game| {
            let [black, white] = game.names.map(|number| is_named[number as usize]);
            (black && colour != Some(Stone::White)) || (white && colour != Some(Stone::Black))
        }
    }

    fn number_of(&mut self, name: &str) -> u32 {
        let unused = self.names.len() as u32;
        *self.names.entry(name.to_lowercase()).or_insert(unused)
    }
}

/// The same point for all moves that lead to the same position.
fn canonical_move(key: &PositionKey, size: Size, point: Point) -> Point {
    key.canonical_symmetries().map(|symmetry| symmetry.point(size, point)).min().unwrap_or(point)
}

impl GamesView {
    fn count_rule(&mut self, rule: Rule) {
        match self.rules.iter_mut().find(|known| known.rule == rule) {
            Some(known) => known.games += 1,
            None => self.rules.push(RuleCount { rule, games: 1 }),
        }
    }
}

impl Tally {
    fn count(&mut self, result: Option<Option<Stone>>) {
        self.games += 1;
        match result {
            Some(Some(Stone::Black)) => self.black += 1,
            Some(Some(Stone::White)) => self.white += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }

    fn score(self, side: Stone) -> Option<u32> {
        let wins = if side == Stone::Black { self.black } else { self.white };
        let finished = self.black + self.white + self.draws;
        (100 * wins + 50 * self.draws + finished / 2).checked_div(finished)
    }
}
