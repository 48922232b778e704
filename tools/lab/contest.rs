//! A match: every opening is played with both colours, under this crate's referee.

use std::sync::Mutex;

use clap::Args;
use wuziqi::board::{Point, Stone};
use wuziqi::engine::random::mix;
use wuziqi::rules::{Outcome, Position, Ruleset};

use crate::arguments::Rules;
use crate::player::{self, Answer, Player};
use crate::tally::Tally;
use crate::{Fallible, in_parallel, openings};

pub const DEFAULT_OPENINGS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tools/lab/openings/freestyle15.txt");

/// One side's conduct.
#[derive(Clone, Copy, Default)]
pub struct Conduct {
    moves: u32,
    ms: f64,
    nodes: f64,
    illegal_moves: u32,
}

#[derive(Clone, Copy)]
pub struct Terms {
    pub ruleset: Ruleset,
    /// The number of stones at which a game is called a draw.
    pub draw_at: usize,
}

#[derive(Args)]
pub struct Arguments {
    /// Two players, or the one who plays `wasm`
    #[arg(required = true, num_args = 1..=2)]
    players: Vec<String>,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Files of openings, with commas between them
    #[arg(long, default_value = DEFAULT_OPENINGS)]
    openings: String,
    /// Openings to pass over
    #[arg(long, default_value_t = 0)]
    skip: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// The number of stones at which a game is called a draw
    #[arg(long, default_value_t = 200)]
    draw_at: usize,
    /// Stop once a sequential test accepts or rejects this gain
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(arguments: Arguments) -> Fallible<()> {
    let Arguments { players, games, openings, skip, threads, draw_at, sprt: gain, rules } =
        arguments;
    let players = match players.as_slice() {
        [first, second] => [first, second.as_str()],
        alone => ["wasm", &alone[0]],
    };
    let terms = Terms { ruleset: rules.ruleset()?, draw_at };
    let openings = openings::read(&openings, terms.ruleset)?;
    let results = Mutex::new((Tally::default(), [Conduct::default(); 2], None));
    let start = || Ok([player::parse(players[0])?, player::parse(players[1])?]);
    in_parallel(threads, games.div_ceil(2), start, |[first, second], index| {
        let (index, mut conduct) = (index + skip, [Conduct::default(); 2]);
        let opening = &openings[index as usize % openings.len()];
        let pair =
            play_pair([first.as_mut(), second.as_mut()], terms, opening, index, &mut conduct)?;
        let (tally, totals, verdict) = &mut *results.lock().expect("no thread panics");
        tally.add(pair);
        for (total, conduct) in totals.iter_mut().zip(conduct) {
            total.moves += conduct.moves;
            total.ms += conduct.ms;
            total.nodes += conduct.nodes;
            total.illegal_moves += conduct.illegal_moves;
        }
        if tally.games() % 20 == 0 {
            eprintln!("{tally}; {:.1} and {:.1} ms", mean_ms(totals[0]), mean_ms(totals[1]));
        }
        *verdict = verdict.or(gain.and_then(|gain| tally.verdict(gain)));
        Ok(verdict.is_none())
    })?;
    let (tally, totals, verdict) = results.into_inner()?;
    println!("{tally}");
    for (player, conduct) in players.into_iter().zip(totals) {
        println!(
            "  {player}: {:.1} ms a move over {} moves, {:.0}k nodes a second, {} illegal",
            mean_ms(conduct),
            conduct.moves,
            conduct.nodes / conduct.ms,
            conduct.illegal_moves
        );
    }
    if gain.is_some() {
        println!(
            "SPRT: {}",
            verdict.map_or("undecided", |passed| if passed { "accepted" } else { "rejected" })
        );
    }
    Ok(())
}

fn mean_ms(conduct: Conduct) -> f64 {
    conduct.ms / f64::from(conduct.moves.max(1))
}

/// The first player's half points as Black, and as White.
pub fn play_pair(
    mut players: [&mut dyn Player; 2],
    terms: Terms,
    opening: &[Point],
    seed: u64,
    conduct: &mut [Conduct; 2],
) -> Fallible<[usize; 2]> {
    let mut half_points = [1; 2];
    for (game, colour) in [Stone::Black, Stone::White].into_iter().enumerate() {
        for (seat, player) in players.iter_mut().enumerate() {
            player.new_game(terms.ruleset, mix(4 * seed + (2 * game + seat) as u64))?;
        }
        let (mut position, mut moves) = (Position::new(terms.ruleset), opening.to_vec());
        if !opening.iter().all(|&point| position.play(point) == Ok(None)) {
            return Err("an opening is illegal, or ends the game".into());
        }
        while moves.len() < terms.draw_at && position.legal_moves().next().is_some() {
            let seat = usize::from(position.turn() != colour);
            let Answer { point, time, nodes } = players[seat].choose(&position, &moves)?;
            conduct[seat].ms += time.as_secs_f64() * 1000.0;
            conduct[seat].nodes += nodes;
            conduct[seat].moves += 1;
            moves.extend(point);
            match point.and_then(|point| position.play(point).ok()) {
                Some(None) => continue,
                Some(Some(Outcome::Draw)) => {}
                Some(Some(Outcome::Win { .. })) => half_points[game] = 2 - 2 * seat,
                None => {
                    conduct[seat].illegal_moves += 1;
                    half_points[game] = 2 * seat;
                }
            }
            break;
        }
    }
    Ok(half_points)
}
