use std::sync::atomic::{AtomicU32, Ordering};

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone;
use wuziqi::coach::{
    Cause, GameEnd, Merit, Moment, MomentKind as Kind, Review, ReviewScope, RowKind, Slip, review,
};
use wuziqi::engine::Limits;
use wuziqi::engine::random::Random;
use wuziqi::game::{Decision, EndReason, Game, Step};
use wuziqi::record::moves;
use wuziqi::rules::Rule::{self, Freestyle, Renju};
use wuziqi::rules::{Opening, Ruleset};

use super::{NODES, clock, engine, game, names, point, winner_after};

/// Black lets White's three on the third row become five, from a good position.
const IGNORED_THREE: &str = "h8 c3 d4 d3 h7 e3 a15 f3 g3 b3";

fn reviewed(game: &Game, learner: Option<Stone>, nodes: u64) -> Review {
    let scope = ReviewScope { you: learner, ..ReviewScope::default() };
    review(game, scope, clock, Limits::nodes(nodes)).finish(&mut engine())
}

fn moment(game: &Game, number: u32) -> Moment {
    let moments = reviewed(game, None, NODES).moments;
    let found = moments.iter().find(|moment| moment.number == number);
    found.unwrap_or_else(|| panic!("move {number} is not among {moments:?}")).clone()
}

#[wasm_bindgen_test(unsupported = test)]
fn an_unanswered_three_is_named_with_its_remedy() {
    let mut game = game(Freestyle, IGNORED_THREE);
    let Moment { kind, side, proven, moves, better, line, cause, .. } = moment(&game, 7);
    assert_eq!((kind, side, proven, moves), (Kind::LosingMove, Stone::Black, true, Some(2)));
    assert_eq!(moment(&game, 7).slip, Slip::MissedThree);
    assert!(["b3", "f3", "b3 f3"].contains(&names(&better).as_str()), "{better:?}");
    let Some(Cause::Row(row)) = cause else { panic!("the cause is {cause:?}") };
    assert_eq!((row.kind, names(&row.stones)), (RowKind::OpenThree, "c3 d3 e3".into()));
    game.seek(7);
    assert_eq!(winner_after(&game, &line), Some("white"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_defence_that_the_search_distrusts_is_not_called_proven() {
    // Blocking the three leaves White no forcing win, but a long search finds a quiet one.
    let moment = moment(&game(Freestyle, "h8 c3 i9 d3 m13 e3 a15 f3 g3 b3"), 7);
    assert_eq!((moment.kind, moment.moves, moment.proven), (Kind::LosingMove, Some(2), false));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_proven_moment_offers_no_defence_that_loses_to_quiet_moves() {
    // Among several moves each looks fair, and leaves no forcing win. A long search refutes it.
    let cases = [
        ("j7 i6 f6 k6 j6 j5 h9 i4 l7 k4 h7 j4 h4 l3 m2 k7 k5 l4 m4 l2 l1 i5 i7 k3 h6 m1", 7, "h7"),
        ("h10 g8 i10 h11 j10 g10 a1", 7, "f9"),
    ];
    for (moves, number, refuted) in cases {
        let scope = ReviewScope { focus: Some(number), ..ReviewScope::default() };
        let review = review(&game(Renju, moves), scope, clock, Limits::nodes(1_000_000));
        let moments = review.finish(&mut engine()).moments;
        let moment = moments.iter().find(|moment| moment.number == number).unwrap();
        assert!(!(moment.proven && moment.better.contains(&point(refuted))), "{moment:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn moves_in_a_lost_game_are_not_blamed() {
    let review = reviewed(&game(Freestyle, IGNORED_THREE), None, NODES);
    assert!(review.moments.iter().all(|moment| moment.number <= 7), "{review:?}");
    assert_eq!(review.moments[0].number, 7, "the move that lost the game comes first");
    assert!(review.chances[7..].iter().all(|&chance| chance < 0.01));
    assert_eq!((review.chances.len(), review.progress), (11, 1.0));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_win_is_missed_only_if_it_is_gone() {
    let missed = moment(&game(Freestyle, "h8 g8 i8 g9 j8 i9 k8 i7 a1 l8"), 9);
    assert_eq!((missed.kind, missed.moves), (Kind::MissedWin, Some(1)));
    assert_eq!(missed.better, [point("l8")]);

    let dawdled = game(Freestyle, "h8 a1 i8 a15 j8 o1 k8 o15 c3 g8 l8");
    let moments = reviewed(&dawdled, None, NODES).moments;
    assert!(moments.iter().all(|moment| moment.number < 7), "{moments:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_learner_hears_of_the_opponent_only_where_it_decided_the_game() {
    // White misses a five, still stands well, and later leaves a four unblocked.
    let game = game(Freestyle, "g8 h8 c1 i8 a15 j8 e15 k8 a1 o15 l8 o13 a2 m1 a3 k1 a4 o11 a5");
    let blamed = |you| -> Vec<u32> {
        let scope = ReviewScope { you, deep: true, ..ReviewScope::default() };
        let review = review(&game, scope, clock, Limits::nodes(NODES)).finish(&mut engine());
        review.moments.iter().map(|moment| moment.number).collect()
    };
    let [for_both, for_black] = [None, Some(Stone::Black)].map(blamed);
    assert!(for_both.contains(&10) && !for_black.contains(&10), "{for_both:?} {for_black:?}");
    assert!(for_black.contains(&18), "{for_black:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_foul_in_a_record_is_the_losing_move() {
    let foul = moment(&game(Renju, "a1 h8 b1 m13 c1 c12 e1 m4 f1 h13 d1"), 11);
    assert_eq!((foul.kind, foul.cause), (Kind::LosingMove, Some(Cause::Foul)));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_that_slips_away_has_a_moment_too() {
    let game = game(Freestyle, "g8 a1 h8 c1 h10 e1 i9 o1 h9 f10");
    let moments = reviewed(&game, Some(Stone::White), NODES).moments;
    assert!(moments.iter().any(|moment| moment.side == Stone::White), "{moments:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn tic_tac_toe_is_reviewed_too() {
    let ruleset = Ruleset::new(3, 3, 3, Freestyle).unwrap();
    let play = |list| moves::play(ruleset, list, false).unwrap();
    let lost = reviewed(&play("b2 b3 a1 c3 a3 c1 a2"), None, NODES).moments;
    assert_eq!((lost[0].number, lost[0].kind), (2, Kind::LosingMove));
    assert!(reviewed(&play("b2 a3 c3 a1 a2 c2 b1 b3 c1"), None, NODES).moments.is_empty());
}

#[wasm_bindgen_test(unsupported = test)]
fn results_come_as_it_works() {
    let (mut engine, game) = (engine(), game(Freestyle, IGNORED_THREE));
    let mut reviewing = review(&game, ReviewScope::default(), clock, Limits::nodes(NODES));
    let mut seen = Vec::new();
    while !reviewing.step(&mut engine) {
        let Review { progress, chances, .. } = &*reviewing.so_far();
        seen.push((*progress, chances.len()));
    }
    assert!(seen.is_sorted() && seen.iter().any(|&(_, looked_at)| looked_at == 5));
}

#[wasm_bindgen_test(unsupported = test)]
fn any_game_gets_a_sound_review_under_any_limit() {
    let (mut engine, mut random) = (engine(), Random::new(1));
    for round in 0..32 {
        let rule = Rule::ALL[round % Rule::ALL.len()];
        let k = if rule == Freestyle { 3 + random.below(4) as u8 } else { 5 };
        let ruleset =
            Ruleset::new(6 + random.below(3) as u8, 3 + random.below(6) as u8, k, rule).unwrap();
        let mut game = Game::with_opening(ruleset, (round % 5 == 0).then_some(Opening::Swap2));
        let points: Vec<_> = ruleset.size().points().collect();
        for _ in 0..round * 4 {
            let _ = match random.below(12) {
                0 => game.pass(),
                1 => game.choose(wuziqi::game::Choice::Take(Stone::Black)),
                _ => game.play(random.pick(&points).unwrap()),
            };
        }
        let limits = Limits::nodes([0, 500, 30_000][round % 3]);
        let Review { steps, chances, moments, .. } =
            review(&game, ReviewScope::default(), clock, limits).finish(&mut engine);
        assert_eq!([steps.len(), chances.len()], [game.move_count() as usize + 1; 2]);
        assert!(moments.len() <= 3);
        for Moment { number, side, kind, moves, better, line, .. } in moments {
            let missed = kind == Kind::MissedWin;
            game.seek(steps[number as usize - 1]);
            assert!(!better.is_empty() && better.iter().all(|&point| game.check(point).is_ok()));
            game.seek(steps[number as usize - usize::from(missed)]);
            let winner = winner_after(&game, &line);
            if moves.is_some() {
                assert_eq!(winner, Some(if missed { side } else { side.other() }.name()));
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_best_move_is_the_learners_and_never_one_that_is_blamed() {
    let game = game(Freestyle, "h8 c3 d4 d3 h7 e3 f3 c4 a15 c5 a14 c6 c7 c2");
    let Review { best, moments, .. } = reviewed(&game, Some(Stone::Black), NODES);
    let best = best.unwrap();
    assert_eq!((best.number, best.merit), (7, Merit::StoppedThree));
    assert!(moments.iter().all(|moment| moment.number != 7));
    let winners = reviewed(&game, Some(Stone::White), NODES).best.unwrap();
    assert_eq!((winners.side, winners.merit), (Stone::White, Merit::BeganWin));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_opening_stone_is_not_blamed() {
    let blamed = |opening| {
        let mut game = Game::with_opening(game(Freestyle, "").ruleset(), opening);
        for name in "h8 h9 a1 i9 o1 i10".split(' ') {
            game.push(Step::Play(game.turn(), point(name))).unwrap();
        }
        let scope = ReviewScope { deep: true, ..ReviewScope::default() };
        let review = review(&game, scope, clock, Limits::nodes(NODES)).finish(&mut engine());
        review.moments.iter().any(|moment| moment.number == 3)
    };
    assert!(blamed(None), "in free play, a1 gives Black's lead away");
    assert!(!blamed(Some(Opening::Swap2)));
}

/// From move 9 on, Black passes over a five and White leaves it open, three times each.
const SIX_ERRORS: &str = "h8 g8 i8 g9 j8 i9 k8 i7 a1 o15 o1 a15 c1 m15 l8";

#[wasm_bindgen_test(unsupported = test)]
fn a_deep_pass_marks_every_error_and_gives_a_legal_better_line() {
    let mut game = game(Freestyle, SIX_ERRORS);
    let scope = ReviewScope { deep: true, ..ReviewScope::default() };
    let deep = review(&game, scope, clock, Limits::nodes(3 * NODES)).finish(&mut engine());
    for number in 8..=14 {
        let found = deep.moments.iter().find(|moment| moment.number == number);
        let slip = if number % 2 == 1 { Slip::MissedFive } else { Slip::MissedBlock };
        assert_eq!(found.map(|moment| moment.slip), Some(slip), "move {number}: {deep:?}");
    }
    for Moment { number, better, better_line, .. } in deep.moments {
        game.seek(number as usize - 1);
        assert_eq!(better_line[0], better[0]);
        winner_after(&game, &better_line);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_in_focus_comes_first() {
    let scope = ReviewScope { focus: Some(10), ..ReviewScope::default() };
    let reviewing = review(&game(Freestyle, SIX_ERRORS), scope, clock, Limits::nodes(NODES));
    assert_eq!(reviewing.finish(&mut engine()).moments[0].number, 10);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_long_line_ends_when_its_time_does() {
    // Each look at this clock takes a millisecond.
    static NOW: AtomicU32 = AtomicU32::new(0);
    let ticking = || f64::from(NOW.fetch_add(1, Ordering::Relaxed));
    let mut game = game(Freestyle, "h8 i9");
    for _ in 0..12_000 {
        game.push(Step::Pass(game.turn())).unwrap();
    }
    let limits = Limits::time(100.0);
    let mut engine = wuziqi::engine::Engine::new(ticking);
    let review = review(&game, ReviewScope::default(), ticking, limits).finish(&mut engine);
    assert_eq!((review.chances.len(), review.progress), (10_001, 1.0));
    let spent = NOW.load(Ordering::Relaxed);
    assert!(spent < 150, "{spent} ms");
}

#[wasm_bindgen_test(unsupported = test)]
fn an_ignored_three_is_named_even_where_the_game_was_lost_already() {
    let game = game(Freestyle, "h8 g7 i6 h5 j8 i8 k7 j6 k9 l6 l10 k8 m11 i7 n12");
    for you in [None, Some(Stone::White)] {
        let moments = reviewed(&game, you, 1_000_000).moments;
        let ignored = moments.iter().find(|moment| moment.number == 12);
        let Moment { slip, cause, better, .. } = ignored.unwrap_or_else(|| panic!("{moments:?}"));
        let Some(Cause::Row(row)) = cause else { panic!("the cause is {cause:?}") };
        assert_eq!((*slip, names(&row.stones)), (Slip::MissedThree, "j8 k9 l10".into()));
        assert!(better.iter().all(|block| row.points.contains(block)));
    }
}

/// Too long for the browser's test runner.
#[cfg(not(target_arch = "wasm32"))]
#[test]
fn in_careless_games_proofs_come_first_and_each_estimate_names_a_shape_on_the_board() {
    let (mut random, mut estimates) = (Random::new(3), 0);
    for _ in 0..8 {
        let mut game = game(Freestyle, "h8");
        while game.outcome().is_none() && game.move_count() < 14 {
            let mut near = || 5 + random.below(6) as u8;
            let _ = game.play(wuziqi::board::Point::new(near(), near()));
        }
        let Review { moments, best, .. } = reviewed(&game, None, NODES);
        assert!(moments.is_sorted_by_key(|moment| moment.moves.is_none()), "{moments:?}");
        assert!(best.is_none_or(|best| best.number > 2));
        let scope = ReviewScope { deep: true, ..ReviewScope::default() };
        let deep = review(&game, scope, clock, Limits::nodes(NODES)).finish(&mut engine());
        for moment in deep.moments.iter().filter(|moment| moment.moves.is_none()) {
            let Some(Cause::Allowed(shape) | Cause::Overlooked(shape)) = &moment.cause else {
                panic!("{moment:?} in {}", game.move_list());
            };
            let mut played = game.clone();
            played.seek(moment.number as usize);
            moment.line.iter().for_each(|&point| played.play(point).unwrap());
            let is_owned = |&stone: &_| played.position().board().get(stone) == Some(shape.owner);
            let stones = shape.rows.iter().flatten().filter(|&&stone| stone != shape.point);
            assert!(stones.clone().count() > 0 && stones.clone().all(is_owned), "{moment:?}");
            estimates += 1;
        }
    }
    assert!(estimates >= 8, "{estimates}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_review_says_how_the_game_ended_and_praises_no_first_move() {
    let mut short = game(Freestyle, "h8 i9");
    assert_eq!(reviewed(&short, None, 20_000).end, None);
    short.decision = Some(Decision::OutOfTime(Stone::Black));
    let Review { end, best, .. } = reviewed(&short, Some(Stone::Black), 20_000);
    assert_eq!(end, Some(GameEnd { winner: Some(Stone::White), reason: EndReason::Time }));
    assert_eq!(best, None);
    let end = reviewed(&game(Freestyle, IGNORED_THREE), None, 20_000).end;
    assert_eq!(end, Some(GameEnd { winner: Some(Stone::White), reason: EndReason::Row }));
}
