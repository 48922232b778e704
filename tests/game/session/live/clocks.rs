use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::EndReason;
use wuziqi::game::Seat::{self, First, Second};
use wuziqi::live::{GRACE, HEARTBEAT, Wait};
use wuziqi::session::TimeControl;

use super::network::{GUEST, HOST, Network};
use crate::session::place;

/// A minute each and two seconds a move. The host has played, so the guest's clock is running.
pub fn timed() -> Network {
    let clock = TimeControl::Increment { base_ms: 60_000, increment_ms: 2_000 };
    let mut net = Network::playing(Some(clock));
    net.play("h8");
    net
}

fn winner_on_time(net: &Network) -> Option<Seat> {
    net.agreed().ending().filter(|ending| ending.reason == EndReason::Time)?.winner
}

fn clocks(net: &Network) -> [u32; 2] {
    net.agreed().view().players.map(|player| player.clock_ms.unwrap())
}

#[wasm_bindgen_test(unsupported = test)]
fn devices_hours_apart_show_the_same_time_left_and_a_reload_gives_none_back() {
    let mut net = timed();
    net.wait(10_000);
    net.come_back(GUEST);
    for who in [HOST, GUEST] {
        let deadline = net.table(who).view().clock.unwrap().deadline.unwrap();
        assert_eq!(deadline - net.now(who), 50_000);
    }
    net.play("i9");
    assert_eq!(clocks(&net), [60_000, 52_000]);
}

#[wasm_bindgen_test(unsupported = test)]
fn time_that_a_move_spends_on_its_way_costs_nobody_anything() {
    let mut net = timed();
    net.leave(GUEST);
    net.wait(3_000);
    net.act(GUEST, place("i9"));
    net.wait(40_000);
    net.come_back(GUEST);
    net.wait(1_000);
    net.play("j8");
    assert_eq!(clocks(&net), [61_000, 59_000]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_device_says_when_its_own_time_is_up() {
    let mut net = timed();
    net.wait(59_000);
    assert_eq!(winner_on_time(&net), None);
    net.wait(1_000);
    assert_eq!((winner_on_time(&net), clocks(&net)), (Some(First), [60_000, 0]));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_player_who_stays_away_loses_after_the_grace_even_with_a_move_unsent() {
    let mut net = timed();
    net.leave(GUEST);
    net.act(GUEST, place("i9"));
    net.wait(60_000 + GRACE - 1_000);
    assert_eq!(net.table_view(HOST).waits_for, Some(Wait::Grace));
    assert_eq!(winner_on_time(&net), None);
    net.wait(HEARTBEAT + 1_000);
    assert_eq!(winner_on_time(&net), Some(First));
    net.come_back(GUEST);
    assert_eq!(winner_on_time(&net), Some(First));
    assert_eq!(net.agreed().game().move_list(), "h8");
}

#[wasm_bindgen_test(unsupported = test)]
fn nobody_wins_by_a_relay_that_was_down() {
    let mut net = timed();
    net.leave(HOST);
    net.leave(GUEST);
    net.act(GUEST, place("i9"));
    net.wait(600_000);
    net.empty_relay();
    net.come_back(HOST);
    net.wait(GRACE - 1_000);
    net.come_back(GUEST);
    assert_eq!(winner_on_time(&net), None);
    assert_eq!(net.agreed().game().move_list(), "h8 i9");
}

#[wasm_bindgen_test(unsupported = test)]
fn no_clock_runs_until_the_host_has_seen_the_guest() {
    let game = wuziqi::game::Game::new(wuziqi::rules::Ruleset::default());
    let mut net = Network::new(&game, Some(TimeControl::PerMove { move_ms: 10_000 }));
    net.come_back(HOST);
    net.play("h8");
    net.leave(HOST);
    let guest = net.add("guest", true);
    net.come_back(guest);
    net.wait(30_000);
    net.play("i9");
    net.wait(60_000);
    net.come_back(HOST);
    assert!(!net.agreed().is_over());
    net.wait(10_000);
    assert_eq!(winner_on_time(&net), Some(Second));
}

#[wasm_bindgen_test(unsupported = test)]
fn time_away_counts_so_that_the_clock_does_not_jump_back_on_the_friends_screen() {
    let mut net = timed();
    net.leave(HOST);
    net.play("i9");
    net.wait(40_000);
    net.come_back(HOST);
    net.wait(HEARTBEAT);
    for who in [HOST, GUEST] {
        let left = net.table(who).view().clock.unwrap().deadline.unwrap() - net.now(who);
        assert!((15_000..=16_000).contains(&left), "{left}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_clock_that_jumps_claims_nothing_from_a_friend_who_is_there() {
    let mut net = timed();
    net.play("i9");
    net.devices[GUEST].ahead += 3_600_000;
    net.wait(GRACE + 2 * HEARTBEAT);
    net.play("j8 i8");
    assert_eq!((net.agreed().game().move_count(), winner_on_time(&net)), (4, None));
}
