use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::{Game, Seat};
use wuziqi::live::{Arrival, Author, HEARTBEAT, Presence, RelayTopic, Stage};
use wuziqi::rules::Ruleset;
use wuziqi::session::{Command, Refusal};

use super::room::{GUEST, HOST, Room};
use crate::session::{WIN, place};

/// The host has moved and gone. Two visitors take the seat before either hears of the other, and
/// the one with the higher number, who moves first, plays i9.
fn race() -> (Room, usize, usize) {
    let mut room = Room::new(&Game::new(Ruleset::default()), None);
    room.come_back(HOST);
    room.play("h8");
    room.leave(HOST);
    let (high, low) = (room.add(900, true), room.add(100, true));
    for who in [high, low] {
        for message in room.connect(who).into_iter().chain(room.poll(who)) {
            room.deliver(&message, who);
        }
        room.poll(who);
        assert_eq!(room.table_view(who).stage, Stage::Playing);
    }
    room.act_unheard(high, place("i9"));
    room.act_unheard(low, place("g7"));
    (room, high, low)
}

#[wasm_bindgen_test(unsupported = test)]
fn of_two_visitors_who_race_while_the_host_is_away_one_plays_and_one_watches() {
    let (mut room, high, low) = race();
    room.settle();
    room.come_back(HOST);
    assert_eq!(room.table_view(low).stage, Stage::Playing);
    assert_eq!(room.table_view(high).stage, Stage::SeatTaken);
    assert_eq!(room.agreed().game().move_list(), "h8 g7");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_hosts_word_settles_a_race_even_for_a_visitor_who_had_stood_back() {
    let (mut room, high, low) = race();
    let claim = room.poll(high);
    room.hand_over(low);
    assert_eq!(room.table_view(high).stage, Stage::SeatTaken);
    room.connect(HOST);
    room.deliver(&claim[0], HOST);
    room.wait(10_000);
    assert_eq!(room.table_view(high).stage, Stage::Playing);
    assert_eq!(room.table_view(low).stage, Stage::SeatTaken);
    assert_eq!(room.agreed().game().move_list(), "h8 i9");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_third_visitor_joins_a_later_round_sees_it_all_and_cannot_move() {
    let mut room = Room::playing(None);
    room.play(WIN);
    room.cross(Command::Rematch, Command::Rematch);
    room.play("h8 i9");
    room.wait(1_000);
    let third = room.add(1, true);
    room.come_back(third);
    let view = room.table_view(third);
    assert_eq!((view.stage, view.presence), (Stage::SeatTaken, [Presence::Connected; 2]));
    for seat in Seat::BOTH {
        assert_eq!(room.table(third).apply(seat, &place("a1"), 0), Err(Refusal::NotYourTurn));
    }
    room.act(GUEST, place("j8"));
    assert_eq!(room.agreed().game().move_list(), "h8 i9 j8");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_watching_link_leaves_a_free_seat_free_even_in_a_page_that_tries_for_it() {
    let mut room = Room::new(&Game::new(Ruleset::default()), None);
    let watcher = room.add(1, false);
    room.come_back(watcher);
    assert_eq!(room.table_view(watcher).stage, Stage::NotFound);
    room.come_back(HOST);
    assert_eq!(room.table_view(watcher).stage, Stage::Watching);

    let honest = Room::playing(None);
    let claim =
        Arrival { topic: RelayTopic::Guest, text: honest.kept_log(GUEST), author: Author::Anyone };
    room.table(HOST).receive(&claim, 0);
    assert_eq!(room.table_view(HOST).stage, Stage::Inviting);
}

#[wasm_bindgen_test(unsupported = test)]
fn visitors_whom_the_relay_hands_nothing_get_the_game_from_the_players() {
    let mut room = Room::new(&Game::new(Ruleset::default()), None);
    room.come_back(HOST);
    for (number, is_invited, moves) in [(600, true, "h8 i9"), (700, false, "j8")] {
        let visitor = room.add(number, is_invited);
        room.connect(visitor);
        room.wait(3 * HEARTBEAT);
        room.play(moves);
    }
    assert_eq!(room.agreed().game().move_list(), "h8 i9 j8");
}
