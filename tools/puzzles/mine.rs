//! Finds puzzles in games between the lower levels, whose errors make good ones. It works in
//! rounds, each with its own seed, so it can be stopped at any time and go on later.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};

use wuziqi::coach::Fork;
use wuziqi::engine::Engine;
use wuziqi::engine::random::Random;
use wuziqi::game::Game;
use wuziqi::native;
use wuziqi::rules::Rule;

use crate::games::{opening, play_on};
use crate::pack::{PACK_SIZE, distinct, written};
use crate::theme::{Effort, Idea, Theme, answers, difficulty, idea};

/// A line for each round, with its puzzles between commas.
pub const MINED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/mined.txt");
pub const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Renju, Rule::Omok, Rule::Caro];

/// One round in so many finds the hard puzzles. The rest are quick, and play lower levels.
const DEEP_EVERY: usize = 5;
const DEEP_GAMES: u32 = 60;
const QUICK_GAMES: u32 = 240;
/// A hard puzzle takes the solver at least this much work.
const HARD_NODES: u64 = 1_000;
const MOST_STONES: u32 = 46;
/// Two puzzles of one game are at least this many moves apart, and differ in theme.
const MOVES_APART: u32 = 5;

/// The most that a round takes of each theme. It does not wait for a rare one.
const MOST: [(Theme, u32); 13] = [
    (Theme::Five, 1),
    (Theme::BlockFour, 1),
    (Theme::OpenFour, 2),
    (Theme::StopThree, 4),
    (Theme::Fork(Fork::DoubleFour), 4),
    (Theme::Fork(Fork::DoubleThree), 6),
    (Theme::Fork(Fork::FourThree), 9),
    (Theme::StopAttack, 5),
    (Theme::Fours { long: false }, 9),
    (Theme::Fours { long: true }, 5),
    (Theme::Threats { long: false }, 9),
    (Theme::Threats { long: true }, 3),
    (Theme::Trap, 8),
];

/// Adds rounds until each rule fills so many packs. A rule that has enough sits its rounds out.
pub fn run(packs: usize, only_hard: bool) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(MINED)?;
    // The games that the packs came from are not played again, even if their log is gone.
    let seed = 1 + ((written()? as u64) << 32);
    // An engine keeps the tables of one rule.
    let mut engines = RULES.map(|_| native::engine());
    loop {
        let counts = distinct()?.map(|puzzles| puzzles.len());
        let lacks = counts.map(|count| count < packs * PACK_SIZE);
        println!("{counts:?}");
        if !lacks.contains(&true) {
            return Ok(());
        }
        let done = fs::read_to_string(MINED)?.lines().count();
        for number in done..done + DEEP_EVERY * RULES.len() {
            let found = if lacks[number % RULES.len()] {
                round(&mut engines[number % RULES.len()], number, seed, only_hard)
            } else {
                Vec::new()
            };
            file.write_all(format!("{}\n", found.join(",")).as_bytes())?;
        }
    }
}

fn round(engine: &mut Engine, number: usize, seed: u64, only_hard: bool) -> Vec<String> {
    let (rule, mut random) = (RULES[number % RULES.len()], Random::new(seed + number as u64));
    let is_deep = only_hard || (number / RULES.len()).is_multiple_of(DEEP_EVERY);
    let (effort, levels, games) =
        if is_deep { (Effort::DEEP, 3, DEEP_GAMES) } else { (Effort::QUICK, 2, QUICK_GAMES) };
    let (mut room, mut found) = (MOST, Vec::new());
    for _ in 0..games {
        let mut game = opening(rule, &mut random);
        play_on(engine, &mut game, 2 + random.below(levels) as u8, MOST_STONES, random.bits());
        let (mut themes, mut latest) = (HashSet::new(), u32::MAX);
        while game.undo() && game.move_count() >= 8 {
            if game.move_count() + MOVES_APART > latest {
                continue;
            }
            let thorough = is_deep
                && room
                    .iter()
                    .any(|&(theme, left)| theme == Theme::Threats { long: true } && left > 0);
            if let Some(idea) = idea(engine, game.position(), effort, thorough)
                && (!only_hard || idea.win.nodes >= HARD_NODES)
                && let Some((_, left @ 1..)) = room.iter_mut().find(|it| it.0 == idea.theme)
                && !themes.contains(idea.theme.name())
                && let Some(puzzle) = vet(engine, &game, &idea, effort)
            {
                *left -= 1;
                themes.insert(idea.theme.name());
                latest = game.move_count();
                found.push(puzzle);
            }
        }
    }
    found
}

/// `rule theme moves-to-win difficulty an-answer position`, if it makes a fair puzzle.
fn vet(engine: &mut Engine, game: &Game, idea: &Idea, effort: Effort) -> Option<String> {
    let answers = answers(engine, game.position(), idea, effort)?;
    let difficulty = difficulty(engine, game.position(), idea, &answers);
    let (rule, theme) = (game.ruleset().rule().name(), idea.theme.name());
    let (answer, position) = (game.size().name(answers[0]), game.move_list().replace(' ', ""));
    Some(format!("{rule} {theme} {} {difficulty} {answer} {position}", idea.win.moves))
}
