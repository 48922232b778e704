//! The referee accepts every move that the engine advises.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::coach::hint_in_game;
use wuziqi::engine::task::Task;
use wuziqi::engine::{Analysis, Candidate, Question, SLICE, Steering};
use wuziqi::game::{Choice, Game};
use wuziqi::rules::{Opening, Stage};

use crate::openings::game;
use crate::*;

const LIMITS: Limits = Limits::nodes(400);

fn search(engine: &mut Engine, game: &Game, options: Options) -> Vec<Candidate> {
    let mut search = engine.search_game(game, options);
    while !search.step(engine, SLICE) {}
    search.report().candidates
}

fn analyse(engine: &mut Engine, game: &Game, steering: Steering, limits: Limits) -> Vec<Candidate> {
    let mut analysis = Analysis::of_game(engine, game, steering, Level::TOP, limits);
    while !analysis.step(engine, SLICE) {}
    let report = analysis.report();
    report.candidates.into_iter().chain(report.also).collect()
}

fn ten_lines() -> Steering {
    Steering { lines: 10, ..Steering::default() }
}

fn keep_colours(game: &mut Game) {
    while game.phase().is_choice() {
        let own = Choice::Take(game.phase().stone_of(game.seat()));
        game.choose(own).or_else(|_| game.choose(Choice::Declare(1))).unwrap();
    }
}

/// Plays a line under the opening rule. A move that is offered is then selected.
fn assert_playable(game: &Game, line: &[Point]) {
    let mut played = game.clone();
    for &point in line {
        keep_colours(&mut played);
        let is_offer = |game: &Game| matches!(game.phase().stage(), Some(Stage::Offer { .. }));
        let was_offer = is_offer(&played);
        assert_eq!(played.play(point), Ok(()), "{line:?} in {game:?}");
        while was_offer && is_offer(&played) {
            assert!(game.size().points().any(|other| played.play(other).is_ok()));
        }
        if was_offer {
            played.play(point).unwrap();
        }
    }
}

fn check_advice(engine: &mut Engine, game: &Game, random: &mut Random) {
    let points: Vec<_> = game.size().points().collect();
    let options = Options {
        level: level(random.below(8) as u8),
        seed: random.bits(),
        limits: LIMITS,
        ..Options::default()
    };
    let best = search(engine, game, options);
    assert_eq!(best.len(), 1, "{game:?}");
    let steering = Steering { also: random.pick(&points), ..ten_lines() };
    let only = (0..random.below(2) * 9).filter_map(|_| random.pick(&points)).collect();
    let lines = analyse(engine, game, Steering { only, ..steering }, LIMITS);
    for candidate in best.iter().chain(&lines) {
        assert_eq!(candidate.line[0], candidate.point);
        assert_playable(game, &candidate.line);
        candidate.twins.iter().for_each(|&twin| assert_playable(game, &[twin]));
    }

    let mut solve = engine.solve_game(game, Question::ANY_WIN, LIMITS);
    while !solve.step(engine, SLICE) {}
    assert_playable(game, &solve.solution().line);

    let copy = game.clone();
    let hint =
        Task::new(|| 0.0, LIMITS, async move |advisor| hint_in_game(advisor, &copy, None).await);
    match hint.finish(engine) {
        Some(hint) => assert_eq!(game.check(hint.line[0]), Ok(()), "{hint:?} in {game:?}"),
        None => assert!(game.phase().is_choice()),
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_move_advised_is_accepted_under_every_opening_and_rule() {
    let (mut engine, mut random) = (engine(), Random::new(23));
    let boards = Rule::ALL
        .map(|rule| (5, rule))
        .into_iter()
        .chain([(3, Rule::Freestyle), (4, Rule::Standard)]);
    for (k, rule) in boards {
        for opening in Opening::ALL {
            let mut side = || random.pick(&[9, 10, 15]).unwrap();
            let mut game = Game::with_opening(ruleset(side(), side(), k, rule), Some(opening));
            while game.outcome().is_none() && game.move_count() < 7 {
                check_advice(&mut engine, &game, &mut random);
                // Stones close together are often symmetric, and make threats.
                let centre = game.size().centre();
                let mut open: Vec<_> =
                    game.size().points().filter(|&point| game.check(point).is_ok()).collect();
                open.sort_by_key(|point| {
                    point.x.abs_diff(centre.x).max(point.y.abs_diff(centre.y))
                });
                open.truncate(9);
                match random.pick(&game.choices()) {
                    Some(choice) => game.choose(choice).unwrap(),
                    None => game.play(random.pick(&open).unwrap()).unwrap(),
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn all_ten_lines_can_be_offered_together() {
    let mut game = game(Rule::Renju, Opening::Taraguchi10, "h8 white h9 black i9 white i8 offer");
    let lines = analyse(&mut engine(), &game, ten_lines(), Limits::nodes(30_000));
    assert_eq!(lines.len(), 10);
    lines.iter().for_each(|line| game.play(line.point).unwrap());
    assert_eq!(game.phase().stage(), Some(Stage::Select));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_search_keeps_to_the_zone_and_selects_for_white() {
    let pro = game(Rule::Freestyle, Opening::Pro, "h8 h9");
    assert_eq!(pro.check(search(&mut engine(), &pro, nodes(20_000))[0].point), Ok(()));
    for offers in ["a1 i8", "i8 a1"] {
        let offered = game(Rule::Renju, Opening::Rif, &format!("h8 h9 i9 white g7 {offers}"));
        assert_eq!(search(&mut engine(), &offered, nodes(20_000))[0].point, point("a1"));
    }
}
