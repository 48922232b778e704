mod clocks;
mod network;
mod results;
mod seats;
mod simulation;
mod stored;

use network::{GUEST, HOST, Network};
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Point;
use wuziqi::game::Seat::{First, Second};
use wuziqi::game::{EndReason, Game, Score};
use wuziqi::live::{HEARTBEAT, Phrase, Presence, Said, Trouble, Wait};
use wuziqi::rules::{Rule, Ruleset};
use wuziqi::session::{Action, Command, Event, Refusal, Session, TimeControl};

use super::{WIN, place};
use crate::support::{point, square};

#[wasm_bindgen_test(unsupported = test)]
fn a_rematch_swaps_the_seats_and_keeps_the_score_and_the_names() {
    let mut net = Network::playing(None);
    net.table(HOST).set_name("Åsa");
    net.table(GUEST).set_name("<b>\u{202e}棋</b>");
    net.play(WIN);
    net.act(GUEST, Command::Rematch);
    net.act(HOST, Command::Accept);
    for (who, you) in [(HOST, Second), (GUEST, First)] {
        let view = net.table(who).view();
        assert_eq!((view.you, view.score), (Some(you), Score { first: 0, second: 1, draws: 0 }));
        assert_eq!(view.players.map(|player| player.name), ["<b>棋</b>", "Åsa"]);
        assert_eq!(net.table(who).take_finished().unwrap().game().move_list(), WIN);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn offers_of_a_draw_that_cross_are_a_draw() {
    let mut net = Network::playing(None);
    net.play("h8 i9");
    net.cross(Command::OfferDraw, Command::OfferDraw);
    assert_eq!(net.agreed().ending().unwrap().reason, EndReason::Agreement);
    net.cross(Command::Rematch, Command::Rematch);
    assert_eq!(net.agreed().view().score.draws, 1);
    assert!(!net.agreed().is_over());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_that_crosses_the_answer_to_its_own_take_back_stands() {
    let mut net = Network::playing(None);
    net.play("h8 i9 j8");
    net.play("i8");
    net.act(HOST, Command::AskTakeBack);
    net.cross(place("a1"), Command::Accept);
    assert_eq!(net.agreed().game().move_list(), "h8 i9 j8 i8 a1");
}

#[wasm_bindgen_test(unsupported = test)]
fn consent_to_a_take_back_is_not_consent_to_a_draw_that_was_offered_meanwhile() {
    let mut net = Network::playing(None);
    net.play("h8 i9");
    net.act(HOST, Command::AskTakeBack);
    net.act_unheard(HOST, place("a1"));
    net.cross(Command::OfferDraw, Command::Accept);
    assert!(!net.agreed().is_over());
    assert!(net.agreed().proposal().is_some());
}

#[wasm_bindgen_test(unsupported = test)]
fn an_empty_relay_is_refilled_and_a_move_waits_a_day_for_its_reader() {
    let mut net = Network::playing(None);
    net.play("h8");
    net.leave(HOST);
    net.act(GUEST, place("i9"));
    net.empty_relay();
    net.settle();
    net.leave(GUEST);
    net.jump(86_400_000);
    net.come_back(HOST);
    assert_eq!(net.moves(HOST), "h8 i9");
    assert_eq!(net.table_view(HOST).presence, [Presence::You, Presence::Away]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_log_that_somebody_has_overwritten_is_published_again() {
    let mut net = Network::playing(None);
    net.play("h8");
    let kept = net.kept_log("host");
    net.vandalise("host");
    net.wait(HEARTBEAT);
    assert_eq!(net.kept_log("host"), kept);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_rewritten_history_is_pointed_out_and_not_adopted() {
    let mut net = Network::playing(None);
    net.play("h8");
    let before = net.table(GUEST).clone();
    net.play("i9 j8");
    *net.table(GUEST) = before;
    net.act(GUEST, place("a1"));
    assert_eq!(net.table_view(HOST).trouble, Some(Trouble::Rewritten));
    assert_eq!(net.moves(HOST), "h8 i9 j8");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_that_a_crash_kept_from_being_stored_comes_back_from_the_relay() {
    let mut net = Network::playing(None);
    net.play("h8");
    let stored = net.table(GUEST).state().unwrap();
    net.play("i9 j8");
    net.leave(GUEST);
    net.restore(GUEST, &stored);
    net.come_back(GUEST);
    net.wait(HEARTBEAT);
    assert_eq!(net.agreed().game().move_list(), "h8 i9 j8");
    assert_eq!(net.table_view(GUEST).trouble, None);
}

#[wasm_bindgen_test(unsupported = test)]
fn renju_allows_no_pass_among_the_first_three_moves() {
    let mut net = Network::playing_from(&Game::new(square(15, 5, Rule::Renju)), None);
    let now = net.now(HOST);
    assert_eq!(net.table(HOST).apply(First, &Command::Pass.into(), now), Err(Refusal::NotAllowed));
    net.play("h8 i9 j8");
    net.act(GUEST, Command::Pass);
    assert_eq!(net.agreed().game().move_list(), "h8 i9 j8 pass");
}

#[wasm_bindgen_test(unsupported = test)]
fn nobody_can_move_in_the_kept_save() {
    let mut net = Network::playing(None);
    let mut kept = Session::load(&net.table(HOST).session().save()).unwrap().unwrap();
    assert_eq!(kept.apply(First, &place("h8"), 0), Err(Refusal::NotYourTurn));
    let view = kept.view();
    assert!(view.you.is_some() && !view.can_place && view.actions.is_empty());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_phrase_arrives_once_and_cannot_be_sent_in_a_stream() {
    let mut net = Network::playing(None);
    let now = net.now(HOST);
    assert!(net.table(HOST).say(Phrase::GoodLuck, now));
    assert!(!net.table(HOST).say(Phrase::Oops, now + 100));
    net.repeats = true;
    net.wait(HEARTBEAT);
    assert_eq!(net.said, [(GUEST, Said { seat: First, phrase: Phrase::GoodLuck })]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_log_stays_under_four_kilobytes_on_the_largest_board_and_over_many_rematches() {
    let game = Game::new(square(26, 26, Rule::Freestyle));
    let clock = TimeControl::PerMove { move_ms: 600_000 };
    let mut net = Network::playing_from(&game, Some(clock));
    net.table(HOST).set_name(&"😀".repeat(24));
    // Pairs of stones, shifted in each row, make no long line.
    let cells = (0..26).flat_map(|y| (0..26).map(move |x| Point::new((x + y / 2) % 26, y)));
    let mut longest = 0;
    for (number, point) in cells.enumerate().take(640) {
        net.jump(40_000);
        net.act([HOST, GUEST][number % 2], Action::Place { point });
    }
    assert_eq!(net.table(HOST).session().game().move_count(), 640);
    for _ in 0..40 {
        net.act(HOST, Command::Resign);
        longest = longest.max(net.kept_log("host").len());
        net.act(GUEST, Command::Rematch);
        net.leave(GUEST);
        net.act(HOST, Command::Accept);
        net.come_back(GUEST);
        net.play("h8");
    }
    assert!((2_000..4_000).contains(&longest), "{longest}");
    assert!(net.kept_log("host").len() < 200);
    assert_eq!(net.agreed().view().shared_id.as_deref(), Some("abc.41"));
}

#[wasm_bindgen_test(unsupported = test)]
fn offers_are_limited_in_each_round() {
    let mut net = Network::playing(None);
    net.play("h8");
    for _ in 0..20 {
        net.act(HOST, Command::OfferDraw);
        net.act(GUEST, Command::Decline);
    }
    assert!(net.table(HOST).view().unavailable.contains(&Command::OfferDraw));
    let refusal = net.table(HOST).apply(First, &Command::OfferDraw.into(), 0);
    assert_eq!(refusal, Err(Refusal::NotAllowed));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_take_back_leaves_the_stones_of_the_start() {
    let mut start = Game::new(Ruleset::default());
    for name in ["h8", "h9", "j10"] {
        start.play(point(name)).unwrap();
    }
    let mut net = Network::playing_from(&start, None);
    let may_ask = |net: &mut Network, who| {
        net.table(who).view().actions.contains(&Command::AskTakeBack.into())
    };
    assert!(!may_ask(&mut net, HOST) && !may_ask(&mut net, GUEST));
    net.play("a1");
    assert!(!may_ask(&mut net, HOST));
    net.act(GUEST, Command::AskTakeBack);
    net.act(HOST, Command::Accept);
    assert_eq!(net.agreed().game().move_list(), "h8 h9 j10");
}

#[wasm_bindgen_test(unsupported = test)]
fn an_offer_can_be_withdrawn_until_it_has_been_accepted() {
    let mut net = Network::playing(None);
    net.play("h8 i9");
    net.act(HOST, Command::OfferDraw);
    assert!(!net.table(GUEST).view().actions.contains(&Command::Withdraw.into()));
    net.act(HOST, Command::Withdraw);
    assert_eq!(net.agreed().proposal(), None);
    net.act(HOST, Command::OfferDraw);
    net.cross(Command::Withdraw, Command::Accept);
    assert_eq!(net.agreed().ending().unwrap().reason, EndReason::Agreement);
    net.act(HOST, Command::Rematch);
    net.cross(Command::Withdraw, Command::Accept);
    assert_eq!(net.agreed().view().shared_id.as_deref(), Some("abc.2"));
}

#[wasm_bindgen_test(unsupported = test)]
fn nobody_loses_a_rematch_that_they_have_not_seen() {
    let mut net = Network::playing(Some(TimeControl::PerMove { move_ms: 10_000 }));
    net.play(WIN);
    net.act(HOST, Command::Rematch);
    net.leave(HOST);
    net.act(GUEST, Command::Accept);
    net.play("h8");
    net.wait(120_000);
    assert_eq!(net.table_view(GUEST).waits_for, Some(Wait::Arrival));
    net.come_back(HOST);
    net.wait(9_000);
    net.play("i9");
    assert_eq!(net.agreed().game().move_list(), "h8 i9");
}

#[wasm_bindgen_test(unsupported = test)]
fn each_event_is_told_once_and_the_end_only_when_it_is_final() {
    let mut net = Network::playing(None);
    net.play("a1 b1 a2 b2 a3 b3 a4 b4");
    assert!(matches!(net.table(HOST).take_events()[..], [Event::Moved { .. }]));
    net.leave(HOST);
    let now = net.now(HOST);
    let events = net.table(HOST).apply(First, &place("a5"), now).unwrap();
    assert!(matches!(events[..], [Event::Moved { .. }]));
    net.come_back(HOST);
    for who in [HOST, GUEST] {
        assert!(matches!(net.table(who).take_events().last(), Some(Event::Ended { .. })));
        assert_eq!(net.table(who).take_events(), []);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_arranged_game_has_the_given_names_and_no_rematch() {
    let mut net = Network::playing(None);
    let now = net.now(HOST);
    net.table(HOST).arrange(["Otter 12", "Crane 34"], true, now);
    net.table(GUEST).set_name("Something rude");
    net.play(WIN);
    let view = net.table(HOST).view();
    assert_eq!(view.players.map(|player| player.name), ["Otter 12", "Crane 34"]);
    assert!(view.ending.is_some() && !view.actions.contains(&Command::Rematch.into()));
    let game = Game::new(Ruleset::default());
    assert!(net.table(GUEST).is_as_arranged("guest", &game, None));
    assert!(!net.table(GUEST).is_as_arranged("other", &game, None));
}
