use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::Game;
use wuziqi::game::Seat::{First, Second};
use wuziqi::rules::{Rule, Ruleset};
use wuziqi::session::MatchOutcome::{self, Draw, Loss, Win};
use wuziqi::session::{Command, Ladder, MatchResult, Opponent, Session, Terms};

use super::{WIN, against, command, play};

fn game(level: u8, outcome: MatchOutcome) -> MatchResult {
    let kind = "freestyle".into();
    MatchResult { level, strength: None, kind, outcome, helped: false, moves: 10 }
}

fn helped(result: MatchResult) -> MatchResult {
    MatchResult { helped: true, ..result }
}

fn even(strength: u16, outcome: MatchOutcome) -> MatchResult {
    MatchResult { strength: Some(strength), ..game((strength / 100) as u8, outcome) }
}

fn times(count: usize, games: &[MatchResult]) -> Vec<MatchResult> {
    vec![games; count].concat()
}

fn rating(results: &[MatchResult]) -> u16 {
    Ladder::after(results).rating.unwrap().value
}

#[wasm_bindgen_test(unsupported = test)]
fn only_an_ended_game_against_the_computer_has_a_result() {
    let mut friends = against(Opponent::Human);
    play(&mut friends, WIN);
    assert_eq!(friends.result(), None);

    let mut won = against(Opponent::Computer { you: First, level: 3, strength: None });
    assert_eq!(won.result(), None);
    command(&mut won, First, Command::Hint);
    play(&mut won, WIN);
    assert_eq!(won.result(), Some(MatchResult { moves: 5, ..helped(game(3, Win)) }));

    let mut lost = against(Opponent::Computer { you: Second, level: 2, strength: Some(240) });
    play(&mut lost, WIN);
    assert_eq!(lost.result(), Some(MatchResult { moves: 4, ..even(240, Loss) }));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_small_board_or_another_length_of_row_beats_no_level_and_gives_no_rating() {
    let result = |side, k, rule| {
        let opponent = Opponent::Computer { you: First, level: 7, strength: None };
        let game = Game::new(Ruleset::new(15, side, k, rule).unwrap());
        let mut session = Session::new(game, Terms { opponent, ..Terms::default() });
        play(&mut session, "h8");
        command(&mut session, First, Command::Resign);
        MatchResult { outcome: Win, ..session.result().unwrap() }
    };
    assert_eq!(result(13, 5, Rule::Renju).kind, "renju");
    for other in [result(12, 5, Rule::Renju), result(15, 4, Rule::Freestyle)] {
        assert_eq!(Ladder::after(&[other]), Ladder::after(&[]));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_next_level_is_the_one_above_the_highest_beaten_and_never_random() {
    let next = |results: &[MatchResult]| Ladder::after(results).next;
    assert_eq!(next(&[]), Some(1));
    assert_eq!(next(&[helped(game(4, Win)), game(1, Win), game(6, Draw)]), Some(5));
    assert_eq!(next(&[even(500, Win)]), Some(1));
    assert_eq!(next(&[game(7, Win)]), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_best_win_is_the_shortest_without_help() {
    let win = |moves| MatchResult { moves, ..game(2, Win) };
    let rung = &Ladder::after(&[helped(win(5)), win(12), win(9)]).rungs[5];
    assert_eq!((rung.level, rung.rating, &rung.win), (2, 900, &Some(win(9))));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_easier_level_is_offered_after_each_third_loss_in_a_row_down_to_beginner() {
    let after = |losses, level| {
        Ladder::after(&[vec![game(level, Win)], vec![game(level, Loss); losses]].concat()).easier
    };
    assert_eq!(
        [0, 2, 3, 4, 6].map(|losses| after(losses, 3)),
        [None, None, Some(2), None, Some(2)]
    );
    assert_eq!(after(3, 1), None);
    assert_eq!(Ladder::after(&[game(4, Loss), game(3, Loss), game(3, Loss)]).easier, None);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_rating_settles_where_the_latest_hundred_results_put_it() {
    let level = times(50, &[game(5, Win), game(5, Loss)]);
    assert!(rating(&level).abs_diff(1800) <= 10);
    let ten_to_one = times(9, &[vec![game(2, Win); 10], vec![game(2, Loss)]].concat());
    assert!(rating(&ten_to_one).abs_diff(1200) <= 10);
    assert_eq!(rating(&[ten_to_one, level.clone()].concat()), rating(&level));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_rating_is_provisional_at_first_ignores_helped_games_and_cannot_be_farmed_on_random() {
    assert_eq!(Ladder::after(&[helped(game(7, Win))]).rating, None);
    assert!(rating(&[game(2, Loss)]) < 900 && 900 < rating(&[game(2, Win)]));
    assert!(Ladder::after(&[game(2, Win)]).rating.unwrap().provisional);
    let farmed = Ladder::after(&vec![game(0, Win); 100]).rating.unwrap();
    assert!(!farmed.provisional && farmed.value < 1200);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_even_opponent_follows_helped_games_too_and_never_plays_at_random() {
    let opponent = |results: &[MatchResult]| {
        let ladder = Ladder::after(results);
        (ladder.even_strength, ladder.even_level)
    };
    assert_eq!(opponent(&[]), (200, 2));
    assert_eq!(opponent(&times(10, &[helped(even(360, Win)), even(360, Loss)])), (360, 4));
    assert_eq!(opponent(&vec![game(0, Loss); 20]), (1, 1));
    assert_eq!(opponent(&vec![game(7, Win); 20]), (700, 7));
}
