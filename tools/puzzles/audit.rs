//! Plants one error in each of 100 engine games, and counts how many the review finds. Then it
//! sets a much longer search against all that the review called proven.

use wuziqi::board::Point;
use wuziqi::coach::{Moment, MomentKind, ReviewScope, review};
use wuziqi::engine::board::{Threat, cell_of, point_of};
use wuziqi::engine::random::Random;
use wuziqi::engine::search::is_decisive;
use wuziqi::engine::{Candidate, Engine, Limits, Options, Purpose, Question, Verdict};
use wuziqi::game::Game;
use wuziqi::native;
use wuziqi::rules::{Position, Rule};

use crate::games::{after, opening, play_on, solve};

const GAMES: usize = 100;
const LEVEL: u8 = 5;
const MOST_MOVES: u32 = 70;
/// What it takes to establish that a planted move is an error.
const PLANTING_NODES: u64 = 100_000;
/// For the whole game: about a second's work, where the page allows up to eight.
const REVIEW_NODES: u64 = 1_000_000;
/// A hundred times the most that the review can have spent on any one proof, which is a tenth.
const CHECKING_NODES: u64 = REVIEW_NODES * 10;

#[derive(Default)]
struct Tally {
    planted: [u32; 2],
    found: [u32; 2],
    moments: u32,
    proven: u32,
    overturned: u32,
    lost_quietly: u32,
}

pub fn run(seed: u64) -> Result<(), String> {
    let (mut engine, mut random) = (native::engine(), Random::new(seed));
    let mut tally = Tally::default();
    for index in 0..GAMES {
        let (kind, rule) = (index % 2, [Rule::Freestyle, Rule::Renju][index / 2 % 2]);
        let (game, number) = loop {
            if let Some(planted) = plant(&mut engine, rule, kind == 1, &mut random) {
                break planted;
            }
        };
        let limits = Limits::nodes(REVIEW_NODES);
        let moments = review(&game, ReviewScope::default(), native::clock, limits)
            .finish(&mut engine)
            .moments;
        let found = moments
            .iter()
            .any(|moment| moment.number == number && moment.kind != MomentKind::Mistake);
        if !found {
            let named: Vec<_> =
                moments.iter().map(|moment| (moment.number, moment.kind, moment.moves)).collect();
            println!(
                "move {number} is not among {named:?} in {} {}",
                rule.name(),
                game.move_list()
            );
        }
        tally.planted[kind] += 1;
        tally.found[kind] += u32::from(found);
        tally.moments += moments.len() as u32;
        for moment in moments.iter().filter(|moment| moment.proven) {
            tally.proven += 1;
            let (count, verdict) = match check(&mut engine, &game, moment) {
                Check::Stands => continue,
                Check::LostQuietly => (&mut tally.lost_quietly, "lost to quiet moves"),
                Check::Overturned => (&mut tally.overturned, "overturned"),
            };
            *count += 1;
            println!("{verdict}: {moment:?} in {} {}", rule.name(), game.move_list());
        }
    }
    let Tally { planted, found, moments, proven, overturned, lost_quietly } = tally;
    println!("blunders found: {} of {}", found[0], planted[0]);
    println!("missed wins found: {} of {}", found[1], planted[1]);
    println!("moments: {moments}, called proven: {proven}, overturned: {overturned}");
    println!("proven moments whose other choice is lost to quiet moves: {lost_quietly}");
    let enough = (found[0] + found[1]) as usize * 10 >= GAMES * 9;
    if enough && overturned == 0 { Ok(()) } else { Err("the review misses its targets".into()) }
}

/// A finished game, and the number of the move in it that was replaced by a random nearby one:
/// one that throws away a proven win, or one that turns a tenable position into a proven loss.
fn plant(
    engine: &mut Engine,
    rule: Rule,
    missed_win: bool,
    random: &mut Random,
) -> Option<(Game, u32)> {
    let mut game = opening(rule, random);
    play_on(engine, &mut game, LEVEL, MOST_MOVES, random.bits());
    let length = game.move_count() as usize;
    for _ in 0..10 {
        game.seek(6 + random.below(length - 6));
        let position = game.position().clone();
        let wins = solve(engine, &position, PLANTING_NODES).verdict == Verdict::Win;
        let nearby: Vec<_> = engine.board(&position).nearby_cells().map(point_of).collect();
        let point = random.pick(&nearby)?;
        let Some(next) = after(&position, point).filter(|_| wins == missed_win) else { continue };
        let loses = solve(engine, &next, PLANTING_NODES).verdict == Verdict::Win;
        let is_error = if missed_win {
            loses || is_tenable(engine, &next)
        } else {
            loses && is_tenable(engine, &position)
        };
        if is_error {
            game.play(point).ok()?;
            let number = game.move_count();
            play_on(engine, &mut game, LEVEL, MOST_MOVES, random.bits());
            return Some((game, number));
        }
    }
    None
}

/// Whether the search sees no loss, and the solver no win against the search's move.
fn is_tenable(engine: &mut Engine, position: &Position) -> bool {
    let Some(best) = estimate(engine, position, PLANTING_NODES) else { return false };
    let delays =
        engine.board(position).threat(cell_of(best.point), position.turn()) >= Threat::Four;
    let refuted = after(position, best.point)
        .is_some_and(|next| solve(engine, &next, PLANTING_NODES).verdict == Verdict::Win);
    !(delays || refuted || (best.score < 0 && is_decisive(best.score)))
}

enum Check {
    Stands,
    /// What was called proven is true, but with quiet moves the other choice comes to the same.
    LostQuietly,
    Overturned,
}

/// The referee must accept the winning line, and the solver must find that win again, and none by
/// threes and fours after the other choice.
fn check(engine: &mut Engine, game: &Game, moment: &Moment) -> Check {
    let mut game = game.clone();
    game.seek(moment.number as usize - 1);
    let before = game.position().clone();
    game.forward();
    let played = game.position();
    // After a missed win it is the defender's turn, and after a better move the attacker's.
    let defending = moment.kind == MomentKind::MissedWin;
    let (won, others): (_, Vec<_>) = if defending {
        (&before, game.outcome().is_none().then(|| played.clone()).into_iter().collect())
    } else {
        (played, moment.better.iter().filter_map(|&point| after(&before, point)).collect())
    };
    let forcing = Question { defending, ..Question::default() };
    let is_won = ends_in_five(won, &moment.line) && proves(engine, won, Question::ANY_WIN);
    if !is_won || others.iter().any(|other| proves(engine, other, forcing)) {
        Check::Overturned
    } else if others.iter().any(|other| is_decided(engine, other, defending)) {
        Check::LostQuietly
    } else {
        Check::Stands
    }
}

fn proves(engine: &mut Engine, position: &Position, question: Question) -> bool {
    engine.solve(position, question, Limits::nodes(CHECKING_NODES)).verdict == Verdict::Win
}

/// Whether the solver or the search finds that the side to move wins or, if it is `defending`,
/// loses, with any number of quiet moves.
fn is_decided(engine: &mut Engine, position: &Position, defending: bool) -> bool {
    let sees = |best: Candidate| is_decisive(best.score) && (best.score < 0) == defending;
    proves(engine, position, Question { defending, ..Question::ANY_WIN })
        || estimate(engine, position, CHECKING_NODES).is_some_and(sees)
}

fn estimate(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Candidate> {
    let options =
        Options { limits: Limits::nodes(nodes), purpose: Purpose::Estimate, ..Options::default() };
    engine.search(position, options).candidates.pop()
}

fn ends_in_five(position: &Position, line: &[Point]) -> bool {
    let mut game = Game::from_position(position);
    line.iter().all(|&point| game.play(point).is_ok())
        && game.outcome().is_some_and(|outcome| outcome.name() == position.turn().name())
}
