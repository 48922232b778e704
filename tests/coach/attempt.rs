//! An attempt at a puzzle, with the engine to answer its requests, or with set answers.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Point;
use wuziqi::coach::{Hint, Judgement, Ruling, Topic, Trap, hint};
use wuziqi::engine::random::Random;
use wuziqi::game::PuzzleGoal;
use wuziqi::lesson::attempt::{
    Action, Attempt, AttemptMessage as Message, AttemptRequest as Request, AttemptState as State,
    AttemptTerms, Event, ReviewedMove, Standing,
};
use wuziqi::record::formats::{Hints, read_text};
use wuziqi::record::save::load;
use wuziqi::rules::FoulKind;
use wuziqi::rules::Rule::{Freestyle, Renju};

use super::{NODES, engine, game, judged, point, run};

const THREE: &str = "h8 a1 i8 a15 j8 o1";

fn attempt(moves: &str, terms: impl Into<AttemptTerms>) -> Attempt {
    Attempt::new(&game(Freestyle, moves), terms.into())
}

fn win_in_two() -> Attempt {
    attempt(THREE, AttemptTerms { moves: Some(2), ..PuzzleGoal::Win.into() })
}

fn play(name: &str) -> Action {
    Action::Play(point(name))
}

fn points(list: &str) -> Vec<Point> {
    list.split(' ').map(point).collect()
}

fn ruled(ruling: Ruling, line: &str) -> Action {
    Action::Judged(Judgement::new(ruling, true, points(line)))
}

fn request(events: &[Event]) -> Option<&Request> {
    match events.last()? {
        Event::Asked { request } => Some(request),
        _ => None,
    }
}

/// Takes an action and answers its requests as the page does. Returns the other events.
fn settle(attempt: &mut Attempt, action: Action) -> Vec<Event> {
    let mut events = attempt.apply(action);
    while let Some(request) = request(&events).cloned() {
        let answer = match request {
            Request::Pause => Action::Paused,
            Request::Judge { save, point, assignment, .. } => {
                let game = load(&save).unwrap();
                Action::Judged(judged(&mut engine(), &game, point, assignment, NODES))
            }
            Request::Hint { save, assignment } => {
                let position = load(&save).unwrap().position().clone();
                let ask = async move |advisor: &_| hint(advisor, &position, Some(assignment)).await;
                Action::Advised(run(&mut engine(), NODES, ask))
            }
        };
        events.pop();
        events.extend(attempt.apply(answer));
    }
    events
}

fn shown(attempt: &Attempt) -> Vec<Point> {
    attempt.view().line.clone().map(|line| line.points).unwrap_or_default()
}

fn stands(attempt: &Attempt) -> (State, Standing) {
    (attempt.view().state, attempt.view().standing)
}

#[wasm_bindgen_test(unsupported = test)]
fn a_win_is_played_out_against_the_engine() {
    let mut attempt = win_in_two();
    assert_eq!(settle(&mut attempt, play("g8")).len(), 2, "the move and its answer");
    assert_eq!((attempt.view().accepted, attempt.view().assignment.within), (1, Some(1)));
    let five = if attempt.game().move_list().ends_with("f8") { "k8" } else { "f8" };
    assert_eq!(settle(&mut attempt, play(five)).last(), Some(&Event::Solved));
    assert_eq!(stands(&attempt), (State::Solved, Standing::AtOnce));
    assert_eq!(attempt.apply(play("c3")), [Event::Refused { code: "game-over" }]);
    attempt.apply(Action::Restart);
    assert_eq!(attempt.game().move_list(), THREE);
    assert_eq!(attempt.view().assignment.within, Some(2));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_wrong_move_is_refuted_and_counts_as_a_try() {
    let mut attempt = attempt("a1 h8 a15 i8 o1 j8", PuzzleGoal::Defend);
    assert_eq!(settle(&mut attempt, play("c3")).last(), Some(&Event::Refuted));
    assert_eq!((attempt.view().state, shown(&attempt).len()), (State::Wrong, 3));
    assert_eq!(attempt.apply(play("g8")), [Event::Refused { code: "not-your-turn" }]);
    attempt.apply(Action::Undo);
    settle(&mut attempt, play("g8"));
    assert_eq!(stands(&attempt), (State::Solved, Standing::AfterTries));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_slower_win_and_an_unsettled_move_are_no_failures() {
    let mut attempt = win_in_two();
    attempt.apply(play("m3"));
    assert_eq!(attempt.apply(ruled(Ruling::Slower, "a2")), []);
    assert_eq!(stands(&attempt), (State::Declined, Standing::AtOnce));
    attempt.apply(Action::Undo);

    let mut events = attempt.apply(play("m3"));
    let mut work = Vec::new();
    while let Some(&Request::Judge { nodes, .. }) = request(&events).filter(|_| work.len() < 5) {
        work.push(nodes / 1_500_000);
        assert_eq!(attempt.apply(ruled(Ruling::Unknown, "a2")), []);
        events = attempt.apply(Action::ThinkLonger);
    }
    assert_eq!(work, [1, 4, 16, 32, 32]);
    assert_eq!(attempt.game().move_list(), format!("{THREE} m3"));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_answer_can_be_played_as_it_is_shown_and_the_defender_keeps_to_it() {
    let mut attempt = attempt("j8 i6 f9 i9 i8 g8 g10 j7 k8 l8 k9 k7 i7 h6", PuzzleGoal::Win);
    assert_eq!(settle(&mut attempt, Action::Answer), [Event::Told]);
    let line = shown(&attempt);
    assert!(line.len() >= 5);
    for played in (0..line.len()).step_by(2) {
        assert_eq!(shown(&attempt), line[played..]);
        assert_eq!(request(&attempt.apply(Action::Play(line[played]))), Some(&Request::Pause));
        attempt.apply(Action::Paused);
    }
    assert_eq!(stands(&attempt), (State::Solved, Standing::AnswerShown));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_line_that_rests_on_a_foul_keeps_its_trap_as_it_is_followed() {
    let game = game(Renju, "f8 i9 g8 j10 h7 k11 h6 a1 m13");
    let mut attempt = Attempt::new(&game, PuzzleGoal::Win.into());
    let trap = Some(Trap { point: point("h8"), foul: FoulKind::DoubleThree, after: 1 });
    attempt.apply(Action::Answer);
    attempt.apply(Action::Advised(Some(Hint { trap, ..Hint::new(None, points("l12 a2 h8")) })));
    settle(&mut attempt, play("l12"));
    let Message::Ruling { judgement, .. } = &attempt.view().message else { panic!("no ruling") };
    assert_eq!(judgement.trap.map(|trap| (trap.point, trap.after)), Some((point("h8"), 0)));
}

#[wasm_bindgen_test(unsupported = test)]
fn only_a_hints_last_stage_gives_the_move_away() {
    let mut attempt = win_in_two();
    let presses = [(); 4].map(|()| (settle(&mut attempt, Action::Hint), attempt.view().standing));
    let expected = [
        (vec![Event::Hinted], Standing::WithHint),
        (vec![], Standing::WithHint),
        (vec![Event::Told], Standing::AnswerShown),
        (vec![], Standing::AnswerShown),
    ];
    assert_eq!(presses, expected);
}

#[wasm_bindgen_test(unsupported = test)]
fn answer_goes_back_to_where_there_was_a_win() {
    let mut attempt = win_in_two();
    attempt.apply(play("m3"));
    attempt.apply(ruled(Ruling::GoesOn, "g8"));
    attempt.apply(Action::Answer);
    let astray = Action::Advised(Some(Hint::new(Topic::Astray, Vec::new())));
    settle(&mut attempt, astray);
    assert_eq!((attempt.game().move_list().as_str(), shown(&attempt).len()), (THREE, 3));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_second_estimate_contradicts_neither_the_review_nor_the_answer() {
    let reviewed =
        ReviewedMove { played: Some(point("a1")), line: points("i9"), better: points("h9") };
    let terms = AttemptTerms { reviewed: Some(reviewed), ..PuzzleGoal::Improve.into() };
    let mut attempt = attempt("h8", terms);
    for (name, state) in [("a1", State::Wrong), ("h9", State::Solved)] {
        attempt.apply(play(name));
        attempt.apply(Action::Paused);
        assert_eq!(attempt.view().state, state);
        attempt.apply(Action::Restart);
    }
    attempt.apply(Action::Answer);
    attempt.apply(Action::Advised(Some(Hint::new(Topic::Build, points("g7")))));
    attempt.apply(play("g7"));
    assert_eq!(attempt.apply(ruled(Ruling::Inferior, "i9")), [Event::Solved]);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_authors_tree_judges_and_comments_with_no_engine() {
    let text = "(;SZ[15]AB[be][ce][de]AW[aa][ca][ia]
        (;B[ee]C[RIGHT Both ends.];W[ae]C[Too late.];B[fe])(;B[ae]C[WRONG The edge.];W[ee]))";
    let mut record = read_text(text, Hints::default()).unwrap().remove(0).game;
    let goal = record.start_puzzle(false);
    let mut attempt = Attempt::new(&record, goal.into());
    let mut tried = |action| {
        attempt.apply(action);
        attempt.apply(Action::Paused);
        match attempt.view().message.clone() {
            Message::Ruling { judgement, comment } => Some((judgement.ruling, comment)),
            _ => None,
        }
    };
    assert_eq!(tried(play("a11")), Some((Ruling::Wrong, "The edge.".into())));
    assert_eq!(tried(Action::Undo), None);
    assert_eq!(tried(play("e11")), Some((Ruling::GoesOn, "Both ends.\nToo late.".into())));
    assert_eq!(tried(Action::Answer), None);
    assert_eq!(tried(play("f11")), Some((Ruling::Solved, String::new())));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_failure_or_a_suspension_takes_back_the_move_and_a_late_answer_is_refused() {
    for action in [Action::Failed, Action::Suspend, Action::Undo] {
        let mut attempt = win_in_two();
        attempt.apply(play("g8"));
        attempt.apply(action);
        let late = attempt.apply(ruled(Ruling::GoesOn, "f8"));
        assert_eq!(late, [Event::Refused { code: "not-allowed" }]);
        assert_eq!((attempt.game().move_list().as_str(), attempt.view().waiting), (THREE, false));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn in_any_order_of_actions_the_board_matches_the_view() {
    let mut random = Random::new(7);
    let near = points("f8 g8 k8 l8 h8 h9 i9 j9 c3");
    let rulings = [Ruling::GoesOn, Ruling::GoesOn, Ruling::Loses, Ruling::Slower, Ruling::Unknown];
    for goal in PuzzleGoal::ALL {
        let mut attempt = attempt(THREE, goal);
        for _ in 0..2000 {
            let mut free = near.clone();
            free.retain(|&point| attempt.game().position().board().get(point).is_none());
            let line = Vec::from_iter(random.pick(&free));
            let actions = [
                Action::Play(random.pick(&near).unwrap()),
                Action::Judged(Judgement::new(random.pick(&rulings).unwrap(), true, line.clone())),
                Action::Advised(Some(Hint::new(Topic::Build, line))),
                Action::Paused,
                Action::Hint,
                Action::Answer,
                Action::Undo,
                Action::ThinkLonger,
                [Action::Restart, Action::Suspend, Action::Failed][random.below(3)].clone(),
            ];
            let before = attempt.view().standing;
            attempt.apply(actions[random.below(actions.len())].clone());
            let view = attempt.view();
            let moves = match view.state {
                State::Open | State::Answered => 2 * view.accepted,
                State::Solved => 2 * view.accepted - 1,
                _ => 2 * view.accepted + 1,
            };
            assert_eq!(attempt.game().move_count() as usize, 6 + moves, "{view:?}");
            assert!(view.standing >= before && (view.state != State::Judging || view.waiting));
        }
    }
}
