mod clocks;
mod convergence;
mod room;
mod seats;

use room::{GUEST, HOST, Room};
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Point;
use wuziqi::game::Seat::{First, Second};
use wuziqi::game::{EndReason, Game, Score};
use wuziqi::live::{HEARTBEAT, Phrase, Presence, Said, Table, Trouble};
use wuziqi::rules::Rule;
use wuziqi::session::{Action, Command, Refusal, Session, TimeControl};

use super::{WIN, place};
use crate::support::square;

#[wasm_bindgen_test(unsupported = test)]
fn a_rematch_swaps_the_seats_and_keeps_the_score_and_the_names() {
    let mut room = Room::playing(None);
    room.table(HOST).set_name("Åsa");
    room.table(GUEST).set_name("<b>\u{202e}棋</b>");
    room.play(WIN);
    room.act(GUEST, Command::Rematch);
    room.act(HOST, Command::Accept);
    for (who, you) in [(HOST, Second), (GUEST, First)] {
        let view = room.table(who).view();
        assert_eq!((view.you, view.score), (Some(you), Score { first: 0, second: 1, draws: 0 }));
        assert_eq!(view.players.map(|player| player.name), ["<b>棋</b>", "Åsa"]);
        assert_eq!(room.table(who).take_finished().unwrap().game().move_list(), WIN);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn offers_of_a_draw_that_cross_are_a_draw() {
    let mut room = Room::playing(None);
    room.play("h8 i9");
    room.cross(Command::OfferDraw, Command::OfferDraw);
    assert_eq!(room.agreed().ending().unwrap().reason, EndReason::Agreement);
    room.cross(Command::Rematch, Command::Rematch);
    assert_eq!(room.agreed().view().score.draws, 1);
    assert!(!room.agreed().is_over());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_that_crosses_the_answer_to_its_own_take_back_stands() {
    let mut room = Room::playing(None);
    room.play("h8 i9 j8");
    room.play("i8");
    room.act(HOST, Command::AskTakeBack);
    room.cross(place("a1"), Command::Accept);
    assert_eq!(room.agreed().game().move_list(), "h8 i9 j8 i8 a1");
}

#[wasm_bindgen_test(unsupported = test)]
fn consent_to_a_take_back_is_not_consent_to_a_draw_that_was_offered_meanwhile() {
    let mut room = Room::playing(None);
    room.play("h8 i9");
    room.act(HOST, Command::AskTakeBack);
    room.act_unheard(HOST, place("a1"));
    room.cross(Command::OfferDraw, Command::Accept);
    assert!(!room.agreed().is_over());
    assert!(room.agreed().proposal().is_some());
}

#[wasm_bindgen_test(unsupported = test)]
fn an_empty_relay_is_refilled_and_a_move_waits_a_day_for_its_reader() {
    let mut room = Room::playing(None);
    room.play("h8");
    room.leave(HOST);
    room.act(GUEST, place("i9"));
    room.restart_relay();
    room.leave(GUEST);
    room.jump(86_400_000);
    room.come_back(HOST);
    assert_eq!(room.table(HOST).session().game().move_list(), "h8 i9");
    assert_eq!(room.table_view(HOST).presence, [Presence::You, Presence::Away]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_log_that_somebody_has_overwritten_is_published_again() {
    let mut room = Room::playing(None);
    room.play("h8");
    let kept = room.kept_log(HOST);
    room.vandalise();
    room.wait(HEARTBEAT);
    assert_eq!(room.kept_log(HOST), kept);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_rewritten_history_is_pointed_out_and_not_adopted() {
    let mut room = Room::playing(None);
    room.play("h8");
    let before = room.table(GUEST).clone();
    room.play("i9 j8");
    *room.table(GUEST) = before;
    room.act(GUEST, place("a1"));
    assert_eq!(room.table_view(HOST).trouble, Some(Trouble::Rewritten));
    assert_eq!(room.table(HOST).session().game().move_list(), "h8 i9 j8");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_that_a_crash_kept_from_being_stored_comes_back_from_the_relay() {
    let mut room = Room::playing(None);
    room.play("h8");
    let stored = room.table(GUEST).state().unwrap();
    room.play("i9 j8");
    room.leave(GUEST);
    *room.table(GUEST) = Table::restore(&stored).unwrap();
    room.come_back(GUEST);
    room.wait(HEARTBEAT);
    assert_eq!(room.agreed().game().move_list(), "h8 i9 j8");
    assert_eq!(room.table_view(GUEST).trouble, None);
}

#[wasm_bindgen_test(unsupported = test)]
fn nobody_can_move_in_the_kept_save() {
    let mut room = Room::playing(None);
    let mut kept = Session::load(&room.table(HOST).session().detached().save()).unwrap().unwrap();
    assert_eq!(kept.apply(First, &place("h8"), 0), Err(Refusal::NotYourTurn));
    let view = kept.view();
    assert!(view.you.is_some() && !view.can_place && view.actions.is_empty());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_phrase_arrives_once_and_cannot_be_sent_in_a_stream() {
    let mut room = Room::playing(None);
    let now = room.now(HOST);
    assert!(room.table(HOST).say(Phrase::GoodLuck, now));
    assert!(!room.table(HOST).say(Phrase::Oops, now + 100));
    room.repeats = true;
    room.wait(HEARTBEAT);
    assert_eq!(room.said, [(GUEST, Said { seat: First, phrase: Phrase::GoodLuck })]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_log_stays_under_four_kilobytes_on_the_largest_board_and_over_many_rematches() {
    let game = Game::new(square(26, 26, Rule::Freestyle));
    let clock = TimeControl::PerMove { move_ms: 600_000 };
    let mut room = Room::playing_from(&game, Some(clock));
    room.table(HOST).set_name(&"😀".repeat(24));
    // Pairs of stones, shifted in each row, make no long line.
    let cells = (0..26).flat_map(|y| (0..26).map(move |x| Point::new((x + y / 2) % 26, y)));
    let mut longest = 0;
    for (number, point) in cells.enumerate().take(640) {
        room.jump(40_000);
        room.act_unheard([HOST, GUEST][number % 2], Action::Place { point });
        room.hand_over([HOST, GUEST][number % 2]);
        if room.table(HOST).session().is_over() {
            break;
        }
    }
    assert_eq!(room.table(HOST).session().game().move_count(), 640);
    for _ in 0..40 {
        room.act(HOST, Command::Resign);
        room.act(GUEST, Command::Rematch);
        room.leave(GUEST);
        room.act(HOST, Command::Accept);
        longest = longest.max(room.kept_log(HOST).len());
        room.come_back(GUEST);
        room.play("h8");
    }
    assert!((2_000..4_000).contains(&longest), "{longest}");
    assert!(room.kept_log(HOST).len() < 200);
    assert_eq!(room.agreed().view().shared_id.as_deref(), Some("abc.41"));
}

#[wasm_bindgen_test(unsupported = test)]
fn offers_are_limited_in_each_round() {
    let mut room = Room::playing(None);
    room.play("h8");
    for _ in 0..20 {
        room.act(HOST, Command::OfferDraw);
        room.act(GUEST, Command::Decline);
    }
    assert!(room.table(HOST).view().unavailable.contains(&Command::OfferDraw));
    let refusal = room.table(HOST).apply(First, &Command::OfferDraw.into(), 0);
    assert_eq!(refusal, Err(Refusal::NotAllowed));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_table_stored_in_version_1_opens() {
    let table = Table::restore(include_str!("frozen-1.txt").trim()).unwrap();
    let view = table.view();
    assert_eq!(table.session().game().move_list(), "h8 i9 j8");
    assert_eq!((view.you, view.players[0].name.as_str()), (Some(First), "Åsa"));
    assert_eq!(view.players[1].clock_ms, Some(52_000));
}
