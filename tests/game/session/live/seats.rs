use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::{Game, Seat};
use wuziqi::live::{HEARTBEAT, Presence, Stage};
use wuziqi::rules::Ruleset;
use wuziqi::session::{Command, Refusal};

use super::network::{GUEST, HOST, Network};
use crate::session::{WIN, place};

/// The host has moved and gone. Two visitors take the seat before either hears of the other: the
/// one whose identity sorts last plays i9, and the other g7.
fn race() -> (Network, usize, usize) {
    let mut net = Network::new(&Game::new(Ruleset::default()), None);
    net.come_back(HOST);
    net.play("h8");
    net.leave(HOST);
    let (last, first) = (net.add("zoe", true), net.add("ann", true));
    for who in [last, first] {
        net.connect(who);
        net.poll(who);
        while net.send(who) {}
        while net.deliver(who) {}
        assert_eq!(net.table_view(who).stage, Stage::Playing);
    }
    net.act_unheard(last, place("i9"));
    net.act_unheard(first, place("g7"));
    (net, last, first)
}

#[wasm_bindgen_test(unsupported = test)]
fn of_two_visitors_who_race_while_the_host_is_away_one_plays_and_one_watches() {
    let (mut net, last, first) = race();
    net.wait(HEARTBEAT);
    net.come_back(HOST);
    assert_eq!(net.table_view(first).stage, Stage::Playing);
    assert_eq!(net.table_view(last).stage, Stage::SeatTaken);
    assert_eq!(net.agreed().game().move_list(), "h8 g7");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_hosts_word_settles_a_race_even_for_a_visitor_who_had_stood_back() {
    let (mut net, last, first) = race();
    net.exchange(last);
    net.connect(HOST);
    net.poll(HOST);
    while net.send(HOST) {}
    net.exchange(first);
    net.exchange(last);
    assert_eq!(net.table_view(last).stage, Stage::SeatTaken);
    net.wait(2 * HEARTBEAT);
    assert_eq!(net.table_view(last).stage, Stage::Playing);
    assert_eq!(net.table_view(first).stage, Stage::SeatTaken);
    assert_eq!(net.agreed().game().move_list(), "h8 i9");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_third_visitor_joins_a_later_round_sees_it_all_and_cannot_move() {
    let mut net = Network::playing(None);
    net.play(WIN);
    net.cross(Command::Rematch, Command::Rematch);
    net.play("h8 i9");
    net.wait(2_000);
    let third = net.add("ann", true);
    net.come_back(third);
    let view = net.table_view(third);
    assert_eq!((view.stage, view.presence), (Stage::SeatTaken, [Presence::Connected; 2]));
    for seat in Seat::BOTH {
        assert_eq!(net.table(third).apply(seat, &place("a1"), 0), Err(Refusal::NotYourTurn));
    }
    net.act(GUEST, place("j8"));
    assert_eq!(net.agreed().game().move_list(), "h8 i9 j8");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_watching_link_leaves_a_free_seat_free() {
    let mut net = Network::new(&Game::new(Ruleset::default()), None);
    let watcher = net.add("ann", false);
    net.come_back(watcher);
    assert_eq!(net.table_view(watcher).stage, Stage::NotFound);
    net.come_back(HOST);
    assert_eq!(net.table_view(watcher).stage, Stage::Watching);
    assert_eq!(net.table_view(HOST).stage, Stage::Inviting);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_visitor_whom_the_relay_hands_nothing_asks_again() {
    let mut net = Network::playing(None);
    net.play("h8 i9");
    let watcher = net.add("ann", false);
    net.connect(watcher);
    net.poll(watcher);
    while net.send(watcher) {}
    net.devices[watcher].from_relay.clear();
    net.wait(2 * HEARTBEAT);
    assert_eq!(net.moves(watcher), "h8 i9");
}

#[wasm_bindgen_test(unsupported = test)]
fn either_seat_goes_on_at_another_device_and_the_first_follows() {
    for (identity, who) in [("host", HOST), ("guest", GUEST)] {
        let mut net = Network::playing(None);
        net.table(who).set_name("Åsa");
        net.play(WIN);
        net.cross(Command::Rematch, Command::Rematch);
        net.play(if who == HOST { "h8 i9 j8" } else { "h8 i9" });
        net.leave(who);
        net.act(who, place("a1"));

        let other = net.add(identity, true);
        net.come_back(other);
        net.wait(HEARTBEAT);
        net.act(other, place("b2"));
        net.come_back(who);
        net.wait(HEARTBEAT);
        assert!(net.agreed().game().move_list().ends_with("b2"));
        assert!(net.agreed().terms().names.contains(&"Åsa".into()));
        assert_eq!(net.table_view(who).trouble, None);
    }
}
