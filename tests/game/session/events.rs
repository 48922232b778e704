//! What a session says has happened, and whether it counts a game as helped.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone;
use wuziqi::game::Seat::{First, Second};
use wuziqi::game::{Choice, EndReason, Game};
use wuziqi::rules::{Opening, Ruleset};
use wuziqi::session::{Command, Ending, Event, Opponent, Session, Terms, TimeControl};

use super::{Action, against, command, place, play};
use crate::support::point;

const BEFORE_THE_WIN: &str = "a1 b1 a2 b2 a3 b3 a4 b4";

fn against_the_computer() -> Session {
    against(Opponent::Computer { you: First, level: 3, strength: None })
}

#[wasm_bindgen_test(unsupported = test)]
fn a_win_is_told_once_and_stays_clean_through_undo_and_redo() {
    let mut session = against_the_computer();
    play(&mut session, BEFORE_THE_WIN);
    let ending = Ending { winner: Some(First), colour: Some(Stone::Black), reason: EndReason::Row };
    let moved = Event::Moved { point: Some(point("a5")), colour: Stone::Black };
    assert_eq!(session.apply(First, &place("a5"), 0), Ok(vec![moved, Event::Ended { ending }]));
    assert_eq!(session.apply(First, &Command::Undo.into(), 0), Ok(vec![Event::TookBack]));
    assert_eq!(session.apply(First, &Command::Redo.into(), 0), Ok(vec![Event::Redone]));
    assert_eq!((session.ending(), session.view().helped), (Some(ending), false));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_second_try_an_aid_and_a_resignation_taken_back_are_help() {
    let helps: [&dyn Fn(&mut Session); 4] = [
        &|session| command(session, First, Command::Hint),
        &|session| command(session, First, Command::Aid),
        &|session| {
            command(session, First, Command::Undo);
            play(session, "a4");
        },
        &|session| {
            command(session, First, Command::Resign);
            command(session, First, Command::Undo);
        },
    ];
    for help in helps {
        let mut session = against_the_computer();
        play(&mut session, BEFORE_THE_WIN);
        assert!(!session.view().helped);
        help(&mut session);
        assert!(session.view().helped);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_line_that_waits_to_be_redone_is_a_head_start() {
    let mut game = Game::new(Ruleset::default());
    game.play(point("h8")).unwrap();
    game.undo();
    assert!(Session::new(game, Terms::default()).view().helped);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_swap_says_who_took_which_colour() {
    let game = Game::with_opening(Ruleset::default(), Some(Opening::Swap2));
    let mut session = Session::new(game, Terms::default());
    play(&mut session, "h8 h9 i9");
    let choice = Choice::Take(Stone::Black);
    let events = session.apply(Second, &Action::Choose { choice }, 0);
    assert_eq!(events, Ok(vec![Event::Chose { seat: Second, choice }]));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_clock_left_running_by_a_killed_page_starts_again_when_the_game_does() {
    let clock = Some(TimeControl::PerMove { move_ms: 10_000 });
    let mut session =
        Session::new(Game::new(Ruleset::default()), Terms { clock, ..Terms::default() });
    play(&mut session, "h8 i9");
    session.apply(First, &Command::Resume.into(), 3_600_000).unwrap();
    assert_eq!(session.deadline(), Some(3_610_000));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_clock_names_the_figure_that_is_out_of_range() {
    let increment = |base_ms, increment_ms| TimeControl::Increment { base_ms, increment_ms };
    assert_eq!(increment(15_000, 180_000).figure_out_of_range(), None);
    assert_eq!(increment(14_999, 0).figure_out_of_range(), Some("baseMs"));
    assert_eq!(increment(60_000, 180_001).figure_out_of_range(), Some("incrementMs"));
    assert_eq!(TimeControl::PerMove { move_ms: 0 }.figure_out_of_range(), Some("moveMs"));
}

#[wasm_bindgen_test(unsupported = test)]
fn playing_again_changes_colours_and_keeps_only_a_named_start() {
    for (start, kept) in [("h8 h9 i9", "h8 h9 i9"), ("h8 h9 i9 a1", ""), ("a1 b2 c4", "")] {
        let mut game = Game::new(Ruleset::default());
        start.split(' ').for_each(|name| game.play(point(name)).unwrap());
        let mut session = Session::new(game, against_the_computer().terms().clone());
        command(&mut session, First, Command::Resign);
        command(&mut session, First, Command::PlayAgain);
        assert_eq!((session.game().move_list().as_str(), session.view().you), (kept, Some(Second)));
    }
}
