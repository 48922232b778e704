mod by_link;
mod clocks;
mod events;
mod ladder;
mod live;
mod random;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone;
use wuziqi::game::Seat::{self, First, Second};
use wuziqi::game::{Choice, EndReason, Game, Notes, Score};
use wuziqi::record::save;
use wuziqi::rules::{NamedOpening, Opening, Rule, Ruleset};
use wuziqi::session::{Action, Awaited, Command, Opponent, Refusal, Session, Terms};

use crate::support::point;

const WIN: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5";

fn against(opponent: Opponent) -> Session {
    Session::new(Game::new(Ruleset::default()), Terms { opponent, ..Terms::default() })
}

fn live() -> Session {
    against(Opponent::Live { you: Some(First), series: "abc".into(), round: 1 })
}

fn place(name: &str) -> Action {
    Action::Place { point: point(name) }
}

/// Plays each move for whoever is to act.
fn play(session: &mut Session, list: &str) {
    for name in list.split(' ') {
        session.apply(session.game().seat(), &place(name), 0).unwrap();
    }
}

fn command(session: &mut Session, seat: Seat, command: Command) {
    session.apply(seat, &command.into(), 0).unwrap();
}

#[wasm_bindgen_test(unsupported = test)]
fn against_the_computer_undo_takes_back_its_answer_too() {
    let mut session = against(Opponent::Computer { you: First, level: 3, strength: None });
    play(&mut session, "h8");
    assert_eq!(
        session.view().awaits,
        Awaited::Computer { seat: Second, level: 3, strength: None, budget_ms: None }
    );
    assert_eq!(session.apply(First, &place("a1"), 0), Err(Refusal::NotYourTurn));
    play(&mut session, "i9");
    command(&mut session, First, Command::Undo);
    assert_eq!(session.game().move_count(), 0);
    command(&mut session, First, Command::Redo);
    assert_eq!(session.game().move_list(), "h8 i9");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_win_counts_while_it_stands_and_is_carried_into_the_next_game() {
    let mut session = against(Opponent::Human);
    play(&mut session, WIN);
    command(&mut session, Second, Command::Undo);
    assert_eq!(session.view().score, Score::default());
    command(&mut session, First, Command::Redo);
    command(&mut session, First, Command::PlayAgain);
    assert_eq!((session.game().move_count(), session.view().score.first), (0, 1));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_offer_of_a_draw_lasts_until_the_other_side_plays_on() {
    let mut session = live();
    play(&mut session, "h8 i9");
    command(&mut session, First, Command::OfferDraw);
    assert_eq!(session.apply(First, &Command::Accept.into(), 0), Err(Refusal::NotAllowed));
    play(&mut session, "j8");
    let mut agreed = session.clone();
    command(&mut agreed, Second, Command::Accept);
    assert_eq!(agreed.ending().map(|ending| ending.reason), Some(EndReason::Agreement));
    play(&mut session, "i8");
    assert_eq!(session.view().proposal, None);
}

#[wasm_bindgen_test(unsupported = test)]
fn live_a_take_back_and_a_rematch_need_both_and_the_rematch_swaps_the_seats() {
    let mut session = live();
    play(&mut session, "h8 i9");
    assert_eq!(session.apply(First, &Command::Undo.into(), 0), Err(Refusal::NotAllowed));
    command(&mut session, First, Command::AskTakeBack);
    command(&mut session, Second, Command::Accept);
    assert_eq!(session.game().move_count(), 0);
    play(&mut session, "h8");
    command(&mut session, Second, Command::Resign);
    command(&mut session, First, Command::Rematch);
    assert!(session.is_over());
    command(&mut session, Second, Command::Rematch);
    let view = session.view();
    assert_eq!((view.you, view.score.second), (Some(Second), 1));
    assert_eq!(view.shared_id.as_deref(), Some("abc.2"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_match_that_was_studied_as_a_plain_game_resumes_where_it_stood() {
    let mut session = against(Opponent::Computer { you: Second, level: 5, strength: None });
    play(&mut session, "h8 i9 j8");
    let mut studied = save::load(&session.save()).unwrap();
    studied.seek(1);
    studied.keep_main_line = true;
    studied.play(point("a1")).unwrap();
    studied.set_property(studied.node(), Notes::COMMENT, "Worse");
    let resumed = Session::load(&save::save(&studied)).unwrap().unwrap();
    assert_eq!(resumed.view(), session.view());
    assert_eq!(resumed.game().tree().preorder().count(), 5);
}

#[wasm_bindgen_test(unsupported = test)]
fn any_offer_can_be_taken_back_until_the_last_is_placed() {
    let game = Game::with_opening(Ruleset::default(), Some(Opening::Yamaguchi));
    let mut session = Session::new(game, live().terms().clone());
    play(&mut session, "h8 h9 i9");
    for (seat, choice) in [(First, Choice::Declare(3)), (Second, Choice::Take(Stone::White))] {
        session.apply(seat, &Action::Choose { choice }, 0).unwrap();
    }
    play(&mut session, "j10 a1 b2");
    assert_eq!(session.apply(Second, &place("a1"), 0), Err(Refusal::NotYourTurn));
    play(&mut session, "a1 c3 d4");
    assert_eq!(session.game().offers(), ["b2", "c3", "d4"].map(point));
    assert_eq!(session.apply(First, &place("b2"), 0), Err(Refusal::NotYourTurn));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_named_start_is_kept_for_the_next_game_only_while_it_stands() {
    let next_after = |undone, list| {
        let mut game = Game::new(Ruleset::default());
        game.play_named(NamedOpening::from_code("D4").unwrap()).unwrap();
        let mut session = Session::new(game, Terms::default());
        for _ in 0..undone {
            command(&mut session, First, Command::Undo);
        }
        play(&mut session, list);
        command(&mut session, First, Command::Resign);
        command(&mut session, First, Command::PlayAgain);
        session.game().move_list()
    };
    assert_eq!(next_after(0, "a1"), "h8 h9 i9");
    assert_eq!(next_after(1, "a1 b1"), "");
    assert_eq!(next_after(3, "a2"), "");
}

#[wasm_bindgen_test(unsupported = test)]
fn small_boards_and_other_lengths_of_row_have_no_named_openings() {
    let kagetsu = NamedOpening::from_code("D4").unwrap();
    for (side, k, has) in [(3, 3, false), (5, 5, false), (15, 4, false), (9, 5, true)] {
        let mut game = Game::new(Ruleset::new(side, side, k, Rule::Freestyle).unwrap());
        assert_eq!(game.clone().play_named(kagetsu).is_ok(), has);
        for point in kagetsu.moves(game.size()).unwrap() {
            game.play(point).unwrap();
        }
        assert_eq!(game.named_opening().is_some(), has);
    }
}
