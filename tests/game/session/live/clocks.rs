use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::EndReason;
use wuziqi::game::Seat::{self, First, Second};
use wuziqi::live::{GRACE, HEARTBEAT};
use wuziqi::session::TimeControl;

use super::room::{GUEST, HOST, Room};
use crate::session::place;

/// A minute each and two seconds a move. The host has played, so the guest's clock is running.
fn timed() -> Room {
    let clock = TimeControl::Increment { base_ms: 60_000, increment_ms: 2_000 };
    let mut room = Room::playing(Some(clock));
    room.play("h8");
    room
}

fn winner_on_time(room: &Room) -> Option<Seat> {
    room.agreed().ending().filter(|ending| ending.reason == EndReason::Time)?.winner
}

fn clocks(room: &Room) -> [u32; 2] {
    room.agreed().view().players.map(|player| player.clock_ms.unwrap())
}

#[wasm_bindgen_test(unsupported = test)]
fn devices_hours_apart_show_the_same_time_left_and_a_reload_gives_none_back() {
    let mut room = timed();
    room.wait(10_000);
    room.come_back(GUEST);
    for who in [HOST, GUEST] {
        let deadline = room.table(who).view().clock.unwrap().deadline.unwrap();
        assert_eq!(deadline - room.now(who), 50_000);
    }
    room.play("i9");
    assert_eq!(clocks(&room), [60_000, 52_000]);
}

#[wasm_bindgen_test(unsupported = test)]
fn time_that_a_move_spends_on_its_way_costs_nobody_anything() {
    let mut room = timed();
    room.leave(GUEST);
    room.wait(3_000);
    room.act(GUEST, place("i9"));
    room.wait(40_000);
    room.come_back(GUEST);
    room.wait(1_000);
    room.play("j8");
    assert_eq!(clocks(&room), [61_000, 59_000]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_device_says_when_its_own_time_is_up() {
    let mut room = timed();
    room.wait(59_000);
    assert_eq!(winner_on_time(&room), None);
    room.wait(1_000);
    assert_eq!((winner_on_time(&room), clocks(&room)), (Some(First), [60_000, 0]));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_player_who_stays_away_loses_after_the_grace_even_with_a_move_unsent() {
    let mut room = timed();
    room.leave(GUEST);
    room.act(GUEST, place("i9"));
    room.wait(60_000 + GRACE - 1_000);
    assert_eq!(winner_on_time(&room), None);
    room.wait(HEARTBEAT + 1_000);
    assert_eq!(winner_on_time(&room), Some(First));
    room.come_back(GUEST);
    assert_eq!(winner_on_time(&room), Some(First));
    assert_eq!(room.agreed().game().move_list(), "h8");
}

#[wasm_bindgen_test(unsupported = test)]
fn nobody_wins_by_a_relay_that_was_down() {
    let mut room = timed();
    room.leave(HOST);
    room.leave(GUEST);
    room.act(GUEST, place("i9"));
    room.wait(600_000);
    room.forget_logs();
    room.come_back(HOST);
    room.wait(GRACE - 1_000);
    room.come_back(GUEST);
    assert_eq!(winner_on_time(&room), None);
    assert_eq!(room.agreed().game().move_list(), "h8 i9");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_claim_from_a_clock_that_has_jumped_is_disputed_and_the_game_goes_on() {
    let mut room = timed();
    room.play("i9");
    room.leave(HOST);
    room.devices[GUEST].ahead += 3_600_000;
    room.wait(GRACE + 2 * HEARTBEAT);
    assert_eq!(room.table(GUEST).view().ending.unwrap().winner, Some(Second));
    room.come_back(HOST);
    assert_eq!(winner_on_time(&room), None);
    room.play("j8 i8");
    assert_eq!(room.agreed().game().move_count(), 4);
}

#[wasm_bindgen_test(unsupported = test)]
fn no_clock_runs_until_the_host_has_seen_the_guest() {
    let game = wuziqi::game::Game::new(wuziqi::rules::Ruleset::default());
    let mut room = Room::new(&game, Some(TimeControl::PerMove { move_ms: 10_000 }));
    room.come_back(HOST);
    room.play("h8");
    room.leave(HOST);
    let guest = room.add(1, true);
    room.come_back(guest);
    room.wait(30_000);
    room.play("i9");
    room.wait(60_000);
    room.come_back(HOST);
    assert!(!room.agreed().is_over());
    room.wait(10_000);
    assert_eq!(winner_on_time(&room), Some(Second));
}
