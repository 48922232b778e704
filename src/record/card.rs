//! A game's card in a library: what a row shows beyond its summary, and what tells it from others.

use serde::Serialize;

use super::summary::Summary;
use crate::board::Stone;
use crate::game::{Game, NodeId, Notes, Property, Step, Tree};

/// A card looks no further into a tree, so that a huge one costs no more than a game.
const NODES_LOOKED_AT: usize = 50_000;
/// The properties that a person adds to a game by annotating it.
const NOTE_KEYS: [&str; 12] =
    ["C", "LB", "MA", "TR", "CR", "SQ", "AR", "LN", "TE", "BM", "DO", "IT"];
/// The properties that say which game it is.
const DETAIL_KEYS: [&str; 6] = ["GN", "PB", "PW", "EV", "RO", "DT"];
/// The properties that a writer of SGF may add or reword, so they cannot tell games apart.
const WRITERS_KEYS: [&str; 9] = ["AP", "ST", "RU", "RE", "TM", "OT", "BL", "WL", "5A"];
/// The character of a black stone on the first cell. See [`Card::stones`].
const FIRST_STONE: u32 = b'0' as u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Card {
    /// The code of the named opening that the main line begins with, such as `D4`.
    pub named: Option<String>,
    pub has_notes: bool,
    /// The end of the main line, a character a stone: 48, plus twice its cell, plus 1 for White.
    pub stones: String,
    /// The fingerprint that the game would have without its variations and notes.
    pub outline: String,
}

impl Card {
    pub fn of(game: &Game) -> Self {
        let tree = game.tree();
        let properties =
            tree.preorder().take(NODES_LOOKED_AT).flat_map(|id| &tree.notes(id).properties);
        Self {
            named: game.main_line_opening().map(|opening| opening.code()),
            has_notes: properties.map(|it| it.key.as_str()).any(|key| NOTE_KEYS.contains(&key)),
            stones: stones(game),
            outline: outline(game),
        }
    }
}

fn stones(game: &Game) -> String {
    let (tree, size) = (game.tree(), game.size());
    let mut cells = vec![None; size.area()];
    for id in tree.main_line() {
        for &(point, stone) in &tree.notes(id).setup {
            cells[size.index(point)] = stone;
        }
        if let Step::Play(stone, point) = tree.step(id) {
            cells[size.index(point)] = Some(stone);
        }
    }
    let character = |(cell, stone): (usize, Option<Stone>)| {
        char::from_u32(FIRST_STONE + 2 * cell as u32 + u32::from(stone? == Stone::White))
    };
    cells.into_iter().enumerate().filter_map(character).collect()
}

/// The same for two games with the same board, tree, notes and result, whatever their rule, their
/// cursor or the program that wrote them. Kept games are named by it, so it must never change.
pub fn fingerprint(game: &Game) -> String {
    let tree = game.tree();
    let mut hash = Fnv::of_board(game);
    for id in tree.preorder() {
        let forks = tree.next_sibling(id).is_some();
        hash.node(tree, id, forks, |key| !WRITERS_KEYS.contains(&key));
    }
    hash.name()
}

/// Whether a game has all the steps and set-up stones of another, whatever it adds to them.
pub fn includes(game: &Game, other: &Game) -> bool {
    includes_nodes(game, other, |ours, theirs| ours.setup == theirs.setup)
}

/// Whether nothing of another game is missing from this one: no step, remark, mark or result.
/// A comment may have grown.
pub fn holds_all_of(game: &Game, other: &Game) -> bool {
    let result = |game| Summary::with_size(game, 0).result;
    let holds = |ours: &Notes, theirs: &Notes| {
        let mut wanted = theirs.properties.iter().filter(|it| !WRITERS_KEYS.contains(&&*it.key));
        ours.setup == theirs.setup
            && wanted.all(|Property { key, value }| {
                ours.values(key)
                    .any(|it| it == value || key == Notes::COMMENT && it.contains(value))
            })
    };
    game.size() == other.size()
        && result(other).is_none_or(|theirs| result(game) == Some(theirs))
        && includes_nodes(game, other, holds)
}

fn includes_nodes(game: &Game, other: &Game, holds: impl Fn(&Notes, &Notes) -> bool) -> bool {
    let (ours, theirs) = (game.tree(), other.tree());
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((our, their)) = pairs.pop() {
        if !holds(ours.notes(our), theirs.notes(their)) {
            return false;
        }
        // A record may have the same move twice under one node, so each is matched only once.
        let mut unmatched: Vec<_> = ours.children(our).collect();
        for child in theirs.children(their) {
            let is_same = |&id: &NodeId| ours.step(id) == theirs.step(child);
            let Some(place) = unmatched.iter().position(is_same) else { return false };
            pairs.push((unmatched.remove(place), child));
        }
    }
    true
}

fn outline(game: &Game) -> String {
    let tree = game.tree();
    let mut hash = Fnv::of_board(game);
    for id in tree.main_line() {
        hash.node(tree, id, false, |key| id == NodeId::ROOT && DETAIL_KEYS.contains(&key));
    }
    hash.name()
}

/// 64-bit FNV-1a. The standard library's hashers may change from one release to the next.
struct Fnv(u64);

impl Fnv {
    const START: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    fn of(parts: &[&[u8]]) -> Self {
        let mut hash = Self(Self::START);
        for part in parts {
            hash.add(part);
            hash.add(&[0]);
        }
        hash
    }

    fn of_board(game: &Game) -> Self {
        let size = game.size();
        let result = Summary::with_size(game, 0).result.unwrap_or_default();
        Self::of(&[&[size.width(), size.height(), game.ruleset().k()], result.as_bytes()])
    }

    fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(Self::PRIME);
        }
    }

    fn node(&mut self, tree: &Tree, id: NodeId, forks: bool, counts: impl Fn(&str) -> bool) {
        match tree.step(id) {
            Step::Nothing => self.add(b"n"),
            Step::Play(stone, point) => self.add(&[b'm', stone as u8, point.x, point.y]),
            Step::Pass(stone) => self.add(&[b'p', stone as u8]),
            Step::Offer(point) => self.add(&[b'o', point.x, point.y]),
            Step::Choose(choice) => self.add(choice.name().as_bytes()),
        }
        self.add(&[tree.first_child(id).is_some().into(), forks.into()]);
        let notes = Self::in_any_order(tree.notes(id), counts);
        if notes != 0 {
            self.add(&notes.to_le_bytes());
        }
    }

    fn in_any_order(notes: &Notes, counts: impl Fn(&str) -> bool) -> u64 {
        let code = |stone: Option<Stone>| stone.map_or(0, |stone| stone as u8);
        let properties = notes.properties.iter().filter(|property| counts(&property.key));
        properties
            .map(|property| Self::of(&[property.key.as_bytes(), property.value.as_bytes()]))
            .chain(notes.setup.iter().map(|&(at, stone)| Self::of(&[&[at.x, at.y, code(stone)]])))
            .chain(notes.turn.map(|turn| Self::of(&[&[turn as u8]])))
            .fold(0, |sum, hash| sum.wrapping_add(hash.0))
    }

    fn name(&self) -> String {
        format!("{:016x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::formats::{self, Hints};
    use crate::record::save;

    fn read(sgf: &str) -> Game {
        formats::read_text(sgf, Hints::default()).unwrap().remove(0).game
    }

    #[test]
    fn a_card_has_the_end_of_the_main_line_and_tells_of_notes() {
        let card = Card::of(&read("(;PB[Ann]SZ[9];B[aa](;W[ba])(;W[cc]C[!]))"));
        assert_eq!((card.stones.as_str(), card.has_notes, card.named), ("03", true, None));
        let card = Card::of(&read("(;PB[Ann]SZ[15];B[hh];W[hg];B[ig])"));
        assert_eq!((card.has_notes, card.named.as_deref()), (false, Some("D4")));
    }

    #[test]
    fn a_fingerprint_ignores_the_writer_the_rule_and_the_cursor() {
        let game = read("(;PB[Ann]PW[Bo];B[hh]C[x]TR[aa];W[ii])");
        let mut other = read("(;AP[other]RU[renju]PW[Bo]PB[Ann];B[hh]TR[aa]C[x];W[ii])");
        other.seek(0);
        let other = save::load(&save::save(&other)).unwrap();
        assert_eq!(fingerprint(&game), fingerprint(&other));
    }

    #[test]
    fn a_fingerprint_tells_apart_notes_names_results_and_shapes() {
        let mut prints = [
            "(;;B[hh];W[ii];B[jj])",
            "(;;B[hh];W[ii]C[x];B[jj])",
            "(;;B[hh]C[x];W[ii];B[jj])",
            "(;PB[Ann];B[hh];W[ii];B[jj])",
            "(;RE[B+];B[hh];W[ii];B[jj])",
            "(;SZ[19];B[hh];W[ii];B[jj])",
            "(;(;B[hh];W[ii])(;B[jj]))",
        ]
        .map(|sgf| fingerprint(&read(sgf)))
        .to_vec();
        prints.sort();
        prints.dedup();
        assert_eq!(prints.len(), 7);
    }

    #[test]
    fn an_annotated_game_has_the_bare_one_as_its_outline() {
        let annotated = read("(;PB[Ann];B[hh]C[good](;W[ii])(;W[gg]))");
        assert_eq!(Card::of(&annotated).outline, fingerprint(&read("(;PB[Ann];B[hh];W[ii])")));
    }

    #[test]
    fn a_game_includes_another_until_a_move_or_a_stone_of_it_is_gone() {
        let file = read("(;AB[aa];W[hh](;B[ii])(;B[gg]))");
        assert!(includes(&read("(;AB[aa];W[hh]C[x](;B[gg];W[ff])(;B[ii])(;B[jj]))"), &file));
        assert!(!includes(&read("(;AB[aa];W[hh](;B[ii])(;B[jj]))"), &file));
        assert!(!includes(&read("(;AB[ab];W[hh](;B[ii])(;B[gg]))"), &file));
    }

    #[test]
    fn a_game_holds_all_of_another_until_a_remark_or_the_result_is_gone() {
        let backup = read("(;RE[B+R];B[hh]C[good]TR[aa];W[ii])");
        let holds = |sgf| holds_all_of(&read(sgf), &backup);
        assert!(holds("(;RE[B+]PB[Ann];B[hh]C[very good]TR[aa][bb](;W[gg])(;W[ii]))"));
        assert!(!holds("(;RE[B+R];B[hh]C[bad]TR[aa];W[ii])"));
        assert!(!holds("(;RE[B+R];B[hh]C[good];W[ii])"));
        assert!(!holds("(;B[hh]C[good]TR[aa];W[ii])"));
        assert!(!holds("(;RE[B+R];B[hh]C[good]TR[aa])"));
    }

    #[test]
    fn a_fingerprint_never_changes() {
        assert_eq!(fingerprint(&read("(;PB[Ann]SZ[15]AB[aa];W[hh]C[x])")), "7547bce45f121cbb");
    }
}
