use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Point;
use wuziqi::game::{Choice, Game, Seat};
use wuziqi::rules::Rule;
use wuziqi::session::{Action, Command, Opponent, Session, Terms, TimeControl};

use crate::support::{legal_points, random_opening, square};

fn random_session(rng: &mut Rng) -> Session {
    let (you, series) = (Seat::BOTH[rng.usize(..2)], "abc".to_string());
    let opponent = match rng.u8(..4) {
        0 => Opponent::Human,
        1 => Opponent::Computer {
            you,
            level: rng.u8(..8),
            strength: rng.bool().then(|| rng.u16(1..=700)),
        },
        2 => Opponent::Link { you, series, round: 1, shared: None },
        _ => Opponent::Live { you: rng.bool().then_some(you), series, round: 1 },
    };
    let clock = match rng.u8(..3) {
        0 => None,
        1 => Some(TimeControl::PerMove { move_ms: 5_000 }),
        _ => Some(TimeControl::Increment { base_ms: 20_000, increment_ms: 1_000 }),
    };
    let ruleset =
        if rng.bool() { square(9, 5, Rule::Renju) } else { square(4, 3, Rule::Freestyle) };
    let game = Game::with_opening(ruleset, random_opening(rng, ruleset));
    let names = ["Åsa 棋".to_string(), String::new()];
    Session::new(game, Terms { opponent, clock, names, ..Terms::default() })
}

fn random_action(rng: &mut Rng, session: &Session, seat: Seat, links: &[String]) -> Action {
    let link = rng.choice(links).cloned().unwrap_or_default();
    let anywhere = Point::new(rng.u8(..10), rng.u8(..10));
    match rng.u8(..16) {
        0 => Action::Place { point: anywhere },
        1 => Action::Choose { choice: Choice::NAMED[rng.usize(..4)] },
        2 | 3 => Command::ALL[rng.usize(..Command::ALL.len())].0.into(),
        4 => Action::Send { link },
        5 => Action::Receive { link },
        6 => Action::Adopt { link },
        7..10 => rng.choice(session.legal_actions(seat)).unwrap_or(Command::Hint.into()),
        _ => Action::Place { point: rng.choice(legal_points(session.game())).unwrap_or(anywhere) },
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_refused_action_changes_nothing_and_a_save_restores_the_same_view() {
    let mut rng = Rng::with_seed(10);
    let (mut taken, mut refused) = (0, 0);
    for _ in 0..150 {
        let mut session = random_session(&mut rng);
        let mut now = 1_800_000_000_000;
        let mut links = Vec::new();
        for _ in 0..80 {
            now += rng.u64(..1_500);
            let seat = if rng.u8(..4) == 0 {
                session.game().seat().other()
            } else {
                session.game().seat()
            };
            let action = random_action(&mut rng, &session, seat, &links);
            let (view, save, legal) = (session.view(), session.save(), session.legal_actions(seat));
            let could_pass = session.game().can_pass();
            let in_time = session.deadline().is_none_or(|deadline| now < deadline);

            let result = session.apply(seat, &action, now);
            if result.is_err() {
                refused += 1;
                assert_eq!((session.view(), session.save()), (view, save), "{action:?}");
            } else {
                taken += 1;
            }
            let is_listed_kind = matches!(action, Action::Command(_) | Action::Choose { .. });
            // A live session replays logs, which may hold an early pass. Its table refuses a new one.
            let is_replayed = action == Command::Pass.into()
                && matches!(session.terms().opponent, Opponent::Live { .. })
                && !could_pass;
            if is_listed_kind && in_time && action != Command::CallTime.into() && !is_replayed {
                assert_eq!(result.is_ok(), legal.contains(&action), "{action:?}");
            }
            let restored = Session::load(&session.save()).unwrap().unwrap();
            assert_eq!((restored.view(), restored.save()), (session.view(), session.save()));
            links.extend(session.link());
        }
    }
    assert!(taken > 3_000 && refused > 3_000, "{taken} taken, {refused} refused");
}
