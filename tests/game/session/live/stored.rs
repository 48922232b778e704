use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::Seat::{First, Second};
use wuziqi::game::{EndReason, Game};
use wuziqi::live::Table;
use wuziqi::rules::Ruleset;
use wuziqi::session::Command;

use super::network::{GUEST, HOST, Network};

/// The two devices of a game in the frozen file, which has a name and two states on each line.
fn stored_in_version_1(name: &str) -> Network {
    let line = include_str!("frozen-1.txt").lines().find_map(|line| line.strip_prefix(name));
    let mut net = Network::new(&Game::new(Ruleset::default()), None);
    net.add("guest", true);
    for (who, old) in line.unwrap().split_whitespace().enumerate() {
        let (state, own) = Table::migrate(old, "host", "guest").unwrap();
        assert_eq!(own.as_deref(), Some(["host", "guest"][who]));
        net.restore(who, &state);
    }
    net
}

fn reconnected(mut net: Network) -> Network {
    net.come_back(HOST);
    net.come_back(GUEST);
    net
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_stored_in_version_1_opens_with_all_its_moves_and_is_played_on() {
    let mut net = stored_in_version_1("unfinished");
    assert_eq!([net.moves(HOST), net.moves(GUEST)], ["h8 i9 j8", "h8 i9"]);
    let view = net.table(HOST).view();
    assert_eq!((view.you, view.players[0].name.as_str()), (Some(First), "Åsa"));
    assert_eq!(view.players[1].clock_ms, Some(52_000));
    let mut net = reconnected(net);
    net.play("i8 i7");
    assert_eq!(net.agreed().game().move_list(), "h8 i9 j8 i8 i7");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_result_stored_in_version_1_is_final_and_a_rematch_follows_it() {
    let mut net = stored_in_version_1("claimed");
    net.jump(90_000);
    assert_eq!(net.ending(HOST).unwrap().reason, EndReason::Time);
    let mut net = reconnected(net);
    assert_eq!(net.agreed().ending().unwrap().winner, Some(First));
    net.cross(Command::Rematch, Command::Rematch);
    assert_eq!((net.agreed().view().you, net.agreed().score().second), (Some(Second), 1));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_rematch_a_dispute_and_an_early_pass_stored_in_version_1_are_played_on() {
    for (name, moves) in [("rematch", "h8 a1"), ("disputed", "h8 i9 a1"), ("pass", "h8 pass a1")] {
        let mut net = reconnected(stored_in_version_1(name));
        net.play("a1");
        assert_eq!(net.agreed().game().move_list(), moves);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_stored_in_version_2_opens() {
    let mut net = Network::playing(None);
    net.restore(HOST, include_str!("frozen-2.txt").trim());
    assert_eq!(net.moves(HOST), "h8 i9");
    assert_eq!(net.ending(HOST).unwrap().reason, EndReason::Resignation);
}
