//! Fills a quota of each theme from games between the lower levels, whose errors make good puzzles.

use std::collections::HashSet;
use std::fs;

use wuziqi::board::{Point, Symmetry};
use wuziqi::coach::{Fork, Row};
use wuziqi::engine::Engine;
use wuziqi::engine::random::Random;
use wuziqi::game::Game;
use wuziqi::native;
use wuziqi::rules::Rule;

use crate::games::{opening, play_on};
use crate::theme::{Idea, Theme, answers, difficulty, idea};

const OUTPUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/screens/puzzles/collection.json");
const MOST_GAMES: u32 = 20_000;
const MOST_STONES: u32 = 46;
const LESSON_GAMES: u32 = 3_000;
const LESSON_STONES: u32 = 16;

/// How many of each theme, in freestyle and in Renju.
const QUOTAS: [(Theme, [u32; 2]); 13] = [
    (Theme::Five, [6, 4]),
    (Theme::BlockFour, [5, 3]),
    (Theme::OpenFour, [8, 4]),
    (Theme::StopThree, [14, 10]),
    (Theme::Fork(Fork::DoubleFour), [8, 4]),
    (Theme::Fork(Fork::DoubleThree), [14, 6]),
    (Theme::Fork(Fork::FourThree), [22, 20]),
    (Theme::StopAttack, [14, 10]),
    (Theme::Fours { long: false }, [24, 20]),
    (Theme::Fours { long: true }, [14, 10]),
    (Theme::Threats { long: false }, [30, 24]),
    (Theme::Threats { long: true }, [26, 20]),
    (Theme::Trap, [0, 30]),
];

type Fits = fn(&[Row]) -> bool;

/// The lesson, step by step: a theme, and the rows that are to be on the board. The page has a
/// text for each step, in `www/locales/en.ts`.
const LESSON: [(Theme, Fits); 10] = [
    (Theme::Five, |rows| matches!(rows, [row] if !has_gap(row) && !slants(row))),
    (Theme::Five, |rows| matches!(rows, [row] if has_gap(row) && slants(row))),
    (Theme::BlockFour, |rows| matches!(rows, [row] if !has_gap(row))),
    (
        Theme::Five,
        |rows| matches!(rows, [ours, theirs] if ours.stones.len() == theirs.stones.len()),
    ),
    (Theme::OpenFour, |rows| matches!(rows, [row] if !has_gap(row) && row.points.len() == 2)),
    (Theme::StopThree, |rows| matches!(rows, [row] if !has_gap(row) && row.points.len() == 2)),
    (Theme::OpenFour, |rows| matches!(rows, [row] if has_gap(row))),
    (Theme::StopThree, |rows| matches!(rows, [row] if has_gap(row))),
    (Theme::Fork(Fork::DoubleThree), <[Row]>::is_empty),
    (Theme::Fork(Fork::FourThree), <[Row]>::is_empty),
];

fn has_gap(row: &Row) -> bool {
    row.stones
        .windows(2)
        .any(|pair| pair[0].x.abs_diff(pair[1].x).max(pair[0].y.abs_diff(pair[1].y)) > 1)
}

fn slants(row: &Row) -> bool {
    row.stones[0].x != row.stones[1].x && row.stones[0].y != row.stones[1].y
}

struct Puzzle {
    game: Game,
    theme: Theme,
    moves: u8,
    answer: Point,
    difficulty: u32,
}

impl Puzzle {
    /// `rule theme moves-to-win difficulty an-answer position`
    fn text(&self) -> String {
        let Self { game, theme, moves, answer, difficulty } = self;
        let (rule, answer) = (game.ruleset().rule().name(), game.size().name(*answer));
        let position = game.move_list().replace(' ', "");
        format!("  \"{rule} {} {moves} {difficulty} {answer} {position}\"", theme.name())
    }
}

struct Miner {
    engine: Engine,
    random: Random,
    /// Every puzzle so far, in all eight of its forms.
    seen: HashSet<Vec<u8>>,
}

pub fn run(seed: u64) -> Result<(), String> {
    let mut miner =
        Miner { engine: native::engine(), random: Random::new(seed), seen: HashSet::new() };
    let lesson = miner.lesson()?;
    let mut puzzles = miner.collect(Rule::Freestyle, QUOTAS.map(|(_, counts)| counts[0]))?;
    puzzles.extend(miner.collect(Rule::Renju, QUOTAS.map(|(_, counts)| counts[1]))?);
    puzzles.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.game.move_count()));
    let lines: Vec<_> = lesson.iter().chain(&puzzles).map(Puzzle::text).collect();
    println!("{} puzzles", lines.len());
    fs::write(OUTPUT, format!("[\n{}\n]\n", lines.join(",\n")))
        .map_err(|error| format!("{OUTPUT}: {error}"))
}

impl Miner {
    /// For each step, the fitting position with the fewest stones.
    fn lesson(&mut self) -> Result<Vec<Puzzle>, String> {
        let mut steps = LESSON.map(|_| None::<Puzzle>);
        for _ in 0..LESSON_GAMES {
            let mut game = self.game(Rule::Freestyle, 1, LESSON_STONES);
            while game.undo() && game.move_count() >= 4 {
                // A beginner keeps one colour throughout.
                if game.move_count() % 2 == 1 {
                    continue;
                }
                let Some(idea) = idea(&mut self.engine, game.position(), false) else { continue };
                let improves = |step: &usize| {
                    let (theme, fits) = LESSON[*step];
                    let fewer = |old: &Puzzle| game.move_count() < old.game.move_count();
                    theme == idea.theme
                        && fits(&idea.rows)
                        && steps[*step].as_ref().is_none_or(fewer)
                };
                if let Some(step) = (0..LESSON.len()).find(improves)
                    && let Some(puzzle) = self.vet(&game, &idea)
                {
                    steps[step] = Some(puzzle);
                }
            }
        }
        let missing = |step| format!("no position fits step {} of the lesson", step + 1);
        steps
            .into_iter()
            .enumerate()
            .map(|(step, found)| found.ok_or_else(|| missing(step)))
            .collect()
    }

    /// At most one puzzle comes from a game.
    fn collect(
        &mut self,
        rule: Rule,
        mut wanted: [u32; QUOTAS.len()],
    ) -> Result<Vec<Puzzle>, String> {
        let mut puzzles = Vec::new();
        for played in 0..MOST_GAMES {
            if wanted.iter().all(|&count| count == 0) {
                println!("{}: {} puzzles from {played} games", rule.name(), puzzles.len());
                return Ok(puzzles);
            }
            let is_long = |theme| {
                matches!(theme, Theme::Threats { long: true } | Theme::Fours { long: true })
            };
            let thorough =
                QUOTAS.iter().zip(wanted).any(|(&(theme, _), count)| is_long(theme) && count > 0);
            let level = 2 + self.random.below(3) as u8;
            let mut game = self.game(rule, level, MOST_STONES);
            while game.undo() && game.move_count() >= 8 {
                let Some(idea) = idea(&mut self.engine, game.position(), thorough) else {
                    continue;
                };
                let quota = QUOTAS.iter().position(|&(theme, _)| theme == idea.theme);
                if let Some(quota) = quota.filter(|&quota| wanted[quota] > 0)
                    && let Some(puzzle) = self.vet(&game, &idea)
                {
                    wanted[quota] -= 1;
                    puzzles.push(puzzle);
                    break;
                }
            }
        }
        Err(format!("{MOST_GAMES} games of {} left these quotas unfilled: {wanted:?}", rule.name()))
    }

    fn game(&mut self, rule: Rule, level: u8, until: u32) -> Game {
        let mut game = opening(rule, &mut self.random);
        play_on(&mut self.engine, &mut game, level, until, self.random.bits());
        game
    }

    fn vet(&mut self, game: &Game, idea: &Idea) -> Option<Puzzle> {
        let position = game.position();
        if self.seen.contains(position.board().cells()) {
            return None;
        }
        let answers = answers(&mut self.engine, position, idea)?;
        let mut form = game.clone();
        for turn in 0..8 {
            form.transform(if turn == 4 { Symmetry::MIRROR } else { Symmetry::ROTATE });
            self.seen.insert(form.position().board().cells().to_vec());
        }
        Some(Puzzle {
            game: game.clone(),
            theme: idea.theme,
            moves: idea.win.moves,
            answer: answers[0],
            difficulty: difficulty(&mut self.engine, position, idea, &answers),
        })
    }
}
