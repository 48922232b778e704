use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::Seat::{First, Second};
use wuziqi::game::{EndReason, Game};
use wuziqi::rules::Ruleset;
use wuziqi::session::{Command, Opponent, Refusal, Session, Terms, TimeControl};

use super::place;

const ONE_MINUTE: TimeControl = TimeControl::Increment { base_ms: 60_000, increment_ms: 2_000 };

fn timed(opponent: Opponent) -> Session {
    let terms = Terms { opponent, clock: Some(ONE_MINUTE), ..Terms::default() };
    Session::new(Game::new(Ruleset::default()), terms)
}

fn clocks(session: &Session) -> [u32; 2] {
    session.view().players.map(|player| player.clock_ms.unwrap())
}

#[wasm_bindgen_test(unsupported = test)]
fn clocks_start_with_the_first_move_gain_the_increment_and_survive_a_save() {
    let start = 1_800_000_000_000;
    let mut session = timed(Opponent::Human);
    assert_eq!(session.deadline(), None);
    session.apply(First, &place("h8"), start).unwrap();
    session.apply(Second, &place("i9"), start + 10_000).unwrap();
    assert_eq!(clocks(&session), [60_000, 52_000]);

    let mut session = Session::load(&session.save()).unwrap().unwrap();
    let deadline = start + 70_000;
    let call = Command::CallTime.into();
    assert_eq!(session.apply(Second, &call, deadline - 1), Err(Refusal::NotAllowed));
    assert_eq!(session.apply(First, &place("j8"), deadline), Err(Refusal::TimeUp));
    session.apply(Second, &call, deadline).unwrap();
    let ending = session.ending().unwrap();
    assert_eq!((ending.winner, ending.reason), (Some(Second), EndReason::Time));
    assert_eq!(clocks(&session), [0, 52_000]);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_computer_does_not_lose_on_time_while_its_tab_sleeps() {
    let mut session = timed(Opponent::Computer { you: First, level: 7, strength: None });
    session.apply(First, &place("h8"), 0).unwrap();
    session.apply(Second, &place("i9"), 3_600_000).unwrap();
    assert_eq!(clocks(&session), [60_000, 53_000]);
}
