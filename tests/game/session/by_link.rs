use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone;
use wuziqi::game::Seat::{self, First, Second};
use wuziqi::game::{Decision, EndReason, Game, Purpose, Step};
use wuziqi::record::save::{link, load, open_link};
use wuziqi::rules::Ruleset;
use wuziqi::session::{Action, Awaited, Command, Opponent, Refusal, Session, Terms};

use super::{WIN, against, command, live, play};
use crate::support::point;

fn host(you: Seat) -> Session {
    against(Opponent::Link { you, series: "abc".into(), round: 1, shared: None })
}

fn you(session: &Session) -> Seat {
    session.view().you.unwrap()
}

fn send(session: &mut Session) -> String {
    let link = session.link().unwrap();
    session.apply(you(session), &Action::Send { link: link.clone() }, 0).unwrap();
    link
}

fn receive(session: &mut Session, link: &str) -> Result<(), Refusal> {
    session.apply(you(session).other(), &Action::Receive { link: link.into() }, 0).map(drop)
}

fn invited(link: &str, before: Option<&Session>) -> Session {
    Session::invited(&open_link(link).unwrap(), before).unwrap()
}

/// Two friends after these moves, the last of which is yet to be sent.
fn after(list: &str) -> [Session; 2] {
    let first = host(First);
    let second = invited(&first.link().unwrap(), None);
    let mut friends = [first, second];
    for (number, name) in list.split(' ').enumerate() {
        if number > 0 {
            let link = send(&mut friends[(number + 1) % 2]);
            receive(&mut friends[number % 2], &link).unwrap();
        }
        play(&mut friends[number % 2], name);
    }
    friends
}

#[wasm_bindgen_test(unsupported = test)]
fn whoever_starts_as_white_must_first_send_the_invitation() {
    let mut session = host(Second);
    assert_eq!(session.view().awaits, Awaited::Sending);
    assert!(send(&mut session).starts_with("g2."));
    assert_eq!(session.view().awaits, Awaited::FriendsLink);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_rematch_carries_the_result_that_was_never_sent() {
    let [mut winner, mut loser] = after(WIN);
    command(&mut winner, First, Command::Rematch);
    let link = send(&mut winner);
    assert!(link.starts_with("g2."));
    let Some(Purpose::Friend(invitation)) = open_link(&link).unwrap().purpose else { panic!() };
    receive(&mut loser, &invitation.previous.unwrap()).unwrap();
    assert_eq!(loser.ending().unwrap().winner, Some(First));
    for before in [Some(&loser), None] {
        assert_eq!(invited(&link, before).view().score, winner.view().score);
    }
    assert_eq!((you(&winner), winner.view().score.second), (Second, 1));
}

#[wasm_bindgen_test(unsupported = test)]
fn what_counts_as_sent_is_what_was_sent() {
    let [mut session, _] = after("h8 i9 j8");
    let sending = Action::Send { link: session.link().unwrap() };
    command(&mut session, First, Command::Undo);
    let mut undone = session.clone();
    undone.apply(First, &sending, 0).unwrap();
    assert_eq!(undone.game().move_list(), "h8 i9 j8");
    assert_eq!(undone.view().awaits, Awaited::FriendsLink);

    play(&mut session, "a1");
    session.apply(First, &sending, 0).unwrap();
    assert_eq!(session.view().awaits, Awaited::Sending);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_resignation_reaches_a_friend_who_has_moved_meanwhile() {
    let [mut first, mut second] = after("h8");
    receive(&mut second, &send(&mut first)).unwrap();
    command(&mut first, First, Command::Resign);
    assert_eq!(first.view().awaits, Awaited::Sending);
    play(&mut second, "i9");
    receive(&mut second, &send(&mut first)).unwrap();
    let ending = second.ending().unwrap();
    assert_eq!((ending.winner, ending.reason), (Some(Second), EndReason::Resignation));
    assert_eq!(second.view().awaits, Awaited::Nothing);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_link_that_is_not_the_friends_own_step_is_refused_until_it_is_adopted() {
    let [mut first, second] = after("h8 i9");
    let honest = open_link(&second.link().unwrap()).unwrap();
    let altered = |change: &dyn Fn(&mut Game)| {
        let mut game = honest.clone();
        change(&mut game);
        link(&game)
    };
    let two_moves = altered(&|game| game.play(point("a1")).unwrap());
    let own_colour = altered(&|game| {
        game.undo();
        game.push(Step::Play(Stone::Black, point("a1"))).unwrap();
    });
    let rewritten = altered(&|game| {
        game.reset();
        game.play(point("a1")).unwrap();
    });
    let set_up = altered(&|game| {
        let purpose = game.purpose.take();
        *game = Game::from_position(game.position());
        game.purpose = purpose;
    });
    let before = first.save();
    for (link, refusal) in [
        (&two_moves, Refusal::PlaysForYou),
        (&own_colour, Refusal::PlaysForYou),
        (&rewritten, Refusal::Rewrites { number: 1 }),
        (&set_up, Refusal::SetsUp),
        (&altered(&Game::reset), Refusal::OlderLink),
        (&first.link().unwrap(), Refusal::OwnLink),
    ] {
        assert_eq!(receive(&mut first, link), Err(refusal));
        assert_eq!(first.save(), before);
    }
    assert_eq!(receive(&mut invited(&set_up, None), &set_up), Err(Refusal::SetsUp));

    first.apply(First, &Action::Adopt { link: rewritten }, 0).unwrap();
    assert_eq!(first.game().move_list(), "a1");
    assert_eq!(first.game().tree().preorder().count(), 3, "h8 stays as a variation");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_from_a_named_start_opens_for_the_friend_and_its_rematch_keeps_the_start() {
    let mut start = Game::new(Ruleset::default());
    for name in ["h8", "h9", "j10"] {
        start.play(point(name)).unwrap();
    }
    let mut first = Session::new(start, host(First).terms().clone());
    assert!(!first.view().actions.contains(&Command::Undo.into()));
    let link = send(&mut first);
    let mut second = invited(&link, None);
    receive(&mut second, &link).unwrap();
    play(&mut second, "a1");
    command(&mut second, Second, Command::Resign);
    receive(&mut first, &send(&mut second)).unwrap();

    let mut second = Session::load(&second.save()).unwrap().unwrap();
    command(&mut second, Second, Command::Rematch);
    let link = send(&mut second);
    let mut next = invited(&link, Some(&first));
    receive(&mut next, &link).unwrap();
    assert_eq!([next.game().move_list(), second.game().move_list()], ["h8 h9 j10"; 2]);
}

#[wasm_bindgen_test(unsupported = test)]
fn resignations_that_cross_leave_one_score() {
    for asks_for_rematch_at_once in [false, true] {
        let mut friends = after("h8 i9");
        let links = friends.each_mut().map(|friend| {
            command(friend, you(friend), Command::Resign);
            if asks_for_rematch_at_once {
                command(friend, you(friend), Command::Rematch);
            }
            send(friend)
        });
        for (friend, link) in friends.iter_mut().zip(links.iter().rev()) {
            // A resignation that does not stand may be called an older link.
            assert!(matches!(receive(friend, link), Ok(()) | Err(Refusal::OlderLink)));
        }
        assert_eq!(friends[0].view().score, friends[1].view().score);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn friends_who_both_go_on_by_link_from_a_live_game_are_in_one_game() {
    let mut ahead = live();
    let opponent = Opponent::Live { you: Some(Second), series: "abc".into(), round: 1 };
    let mut behind = against(opponent);
    play(&mut ahead, "h8 i9 j8");
    play(&mut behind, "h8 i9");
    let [mut first, mut second] = [ahead, behind].map(|session| session.detached().by_link());
    assert_eq!(receive(&mut first, &send(&mut second)), Err(Refusal::OlderLink));
    receive(&mut second, &send(&mut first)).unwrap();
    play(&mut second, "i8");
    receive(&mut first, &send(&mut second)).unwrap();
    assert_eq!(first.game().move_list(), "h8 i9 j8 i8");
    assert_eq!(first.view().shared_id.as_deref(), Some("abc.1"));
}

#[wasm_bindgen_test(unsupported = test)]
fn going_on_by_link_keeps_the_notes_on_a_live_game_and_sends_none() {
    let mut session = live();
    play(&mut session, "h8 i9 j8");
    let mut game = load(&session.save()).unwrap();
    game.set_property(game.node(), "C", "mine");
    let mut by_link = Session::of(game).unwrap().by_link();
    assert_eq!(by_link.game().comment(), "mine");
    assert_eq!(open_link(&send(&mut by_link)).unwrap().comment(), "");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_link_that_crosses_a_win_on_time_says_so_to_both_friends() {
    let mut gone = live();
    play(&mut gone, "h8 i9 j8");
    let mut game = Game::new(Ruleset::default());
    for name in ["h8", "i9"] {
        game.play(point(name)).unwrap();
    }
    game.decision = Some(Decision::OutOfTime(Stone::Black));
    let opponent = Opponent::Live { you: Some(Second), series: "abc".into(), round: 1 };
    let winner = Session::new(game, Terms { opponent, ..Terms::default() });
    let [mut first, mut second] = [gone, winner].map(|session| session.detached().by_link());
    assert_eq!(receive(&mut second, &send(&mut first)), Err(Refusal::TimeUp));
    assert_eq!(second.view().awaits, Awaited::Sending);
    let link = send(&mut second);
    assert_eq!(receive(&mut first, &link), Err(Refusal::TimeUp));
    first.apply(First, &Action::Adopt { link }, 0).unwrap();
    assert_eq!(first.ending(), second.ending());
}
