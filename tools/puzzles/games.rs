//! The engine's own games, and short ways to question it. All limits are in nodes, so a seed
//! gives the same games on any machine.

use wuziqi::board::Point;
use wuziqi::engine::random::Random;
use wuziqi::engine::{Engine, Level, Limits, Options, Question, Solution};
use wuziqi::game::Game;
use wuziqi::rules::{Position, Rule, Ruleset};

/// Three stones near the centre.
pub fn opening(rule: Rule, random: &mut Random) -> Game {
    let mut game = Game::new(Ruleset::new(15, 15, 5, rule).expect("five fits on 15×15"));
    while game.move_count() < 3 {
        let [x, y] = [(); 2].map(|()| 5 + random.below(5) as u8);
        // A point that is taken is simply drawn again.
        let _ = game.play(Point::new(x, y));
    }
    game
}

pub fn choose(engine: &mut Engine, position: &Position, level: u8, seed: u64) -> Option<Point> {
    let level = Level::new(level).expect("the level exists");
    engine.search(position, Options { level, seed, ..Options::default() }).best_point()
}

/// Plays on at this level until the game is over, or has so many moves.
pub fn play_on(engine: &mut Engine, game: &mut Game, level: u8, until: u32, seed: u64) {
    while game.outcome().is_none() && game.move_count() < until {
        let Some(point) = choose(engine, game.position(), level, seed) else { return };
        game.play(point).expect("the engine's moves are legal");
    }
}

pub fn solve(engine: &mut Engine, position: &Position, nodes: u64) -> Solution {
    engine.solve(position, Question::default(), Limits::nodes(nodes))
}

/// Whether the side to move loses by force, whatever it plays.
pub fn solve_defending(engine: &mut Engine, position: &Position, nodes: u64) -> Solution {
    engine.solve(
        position,
        Question { defending: true, ..Question::default() },
        Limits::nodes(nodes),
    )
}

/// The position after a move, unless the move is illegal or ends the game.
pub fn after(position: &Position, point: Point) -> Option<Position> {
    let mut position = position.clone();
    (position.play(point) == Ok(None)).then_some(position)
}

pub fn passed(position: &Position) -> Position {
    let mut position = position.clone();
    position.set_turn(position.turn().other());
    position
}
