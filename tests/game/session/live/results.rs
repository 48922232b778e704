//! A result that has been shown stays, and until then the table says what it is waiting for.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::EndReason;
use wuziqi::game::Seat::{self, First, Second};
use wuziqi::live::{GRACE, HEARTBEAT, Wait};
use wuziqi::session::Command;

use super::clocks::timed;
use super::network::{GUEST, HOST, Network};
use crate::session::place;

const LONG: u64 = 62_000 + GRACE + 2 * HEARTBEAT;

fn result(net: &Network, who: usize) -> Option<(Option<Seat>, EndReason)> {
    net.ending(who).map(|ending| (ending.winner, ending.reason))
}

#[wasm_bindgen_test(unsupported = test)]
fn a_resignation_or_a_draw_stands_when_the_player_to_move_returns_too_late() {
    for (answer, expected) in [
        (Command::Resign, (Some(First), EndReason::Resignation)),
        (Command::Accept, (None, EndReason::Agreement)),
    ] {
        let mut net = timed();
        net.play("i9");
        net.act(HOST, Command::OfferDraw);
        net.leave(HOST);
        net.act(GUEST, answer);
        assert_eq!(result(&net, GUEST), Some(expected));
        net.wait(LONG);
        net.come_back(HOST);
        assert_eq!([result(&net, HOST), result(&net, GUEST)], [Some(expected); 2]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_relay_that_has_lost_a_move_gives_no_win_on_time() {
    let mut net = timed();
    net.leave(HOST);
    net.play("i9");
    net.leave(GUEST);
    net.empty_relay();
    net.come_back(HOST);
    net.wait(LONG);
    assert_eq!((result(&net, HOST), net.table_view(HOST).waits_for), (None, Some(Wait::Friend)));
    assert!(!net.table(HOST).session().is_over());
    net.come_back(GUEST);
    net.play("j8");
    assert_eq!(net.agreed().game().move_list(), "h8 i9 j8");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_five_made_offline_is_no_win_yet_and_says_why_if_it_comes_too_late() {
    for is_late in [false, true] {
        let mut net = timed();
        net.play("a1 h9 a2 h10 a3 h11 a4");
        net.leave(HOST);
        net.act(HOST, place("h12"));
        assert_eq!((result(&net, HOST), net.table_view(HOST).waits_for), (None, Some(Wait::Relay)));
        assert!(net.moves(HOST).ends_with("h12") && net.table(HOST).view().actions.is_empty());
        net.wait(if is_late { LONG + 8_000 } else { 30_000 });
        net.leave(GUEST);
        net.come_back(HOST);
        let winner = if is_late { Second } else { First };
        assert_eq!(net.ending(HOST).unwrap().winner, Some(winner));
        assert_eq!(net.table_view(HOST).was_too_late, is_late);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn resignations_that_cross_give_one_result() {
    let mut net = Network::playing(None);
    net.play("h8");
    net.cross(Command::Resign, Command::Resign);
    assert_eq!(net.agreed().ending().unwrap().reason, EndReason::Resignation);
}
