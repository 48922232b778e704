//! Two players, a rival for the second seat and a watcher, on a channel that misbehaves.

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::{EndReason, Game};
use wuziqi::live::{HEARTBEAT, Stage};
use wuziqi::rules::Rule;
use wuziqi::session::{Action, Command, TimeControl};

use super::room::{HOST, Message, Room};
use crate::support::{legal_points, random_opening, square};

const SEEDS: u64 = 200;

fn random_room(rng: &mut Rng) -> Room {
    let ruleset = match rng.u8(..4) {
        0 => square(9, 5, Rule::Renju),
        1 => square(6, 4, Rule::Freestyle),
        _ => square(3, 3, Rule::Freestyle),
    };
    let clock = match rng.u8(..3) {
        0 => None,
        1 => Some(TimeControl::PerMove { move_ms: 9_000 }),
        _ => Some(TimeControl::Increment { base_ms: 25_000, increment_ms: 1_000 }),
    };
    let mut room = Room::new(&Game::with_opening(ruleset, random_opening(rng, ruleset)), clock);
    for (place, is_invited) in [(1, true), (2, true), (3, false)] {
        room.add(1_000 * rng.u32(1..1_000) + place, is_invited);
    }
    room
}

/// Does something that the device's view offers, which must then be accepted.
fn act(rng: &mut Rng, room: &mut Room, who: usize) {
    let view = room.table(who).view();
    let is_rare = |action: &Action| action.command() == Some(Command::Resign);
    let mut actions = view.actions;
    actions.retain(|action| action.command() != Some(Command::CallTime));
    actions.retain(|action| !is_rare(action) || rng.u8(..8) == 0);
    if view.can_place && rng.u8(..4) != 0 {
        let points = legal_points(room.table(who).session().game());
        actions = points.into_iter().map(|point| Action::Place { point }).collect();
    }
    let deadline = view.clock.and_then(|clock| clock.deadline);
    let is_in_time = deadline.is_none_or(|deadline| room.now(who) < deadline);
    if let Some(action) = rng.choice(actions).filter(|_| is_in_time) {
        room.act_unheard(who, action);
    }
}

fn misbehave(rng: &mut Rng, room: &mut Room, in_flight: &mut Vec<(Message, usize)>) {
    let count = room.devices.len();
    let who = rng.usize(..count);
    match rng.u8(..100) {
        0..35 => act(rng, room, who),
        35..38 => room.leave(who),
        38..48 => in_flight.extend(room.connect(who).into_iter().map(|message| (message, who))),
        48 => room.forget_logs(),
        49 if rng.u8(..4) == 0 => room.devices[who].ahead = rng.u64(..40_000_000),
        50 => room.table(who).set_name(&rng.alphabetic().to_string()),
        _ => room.jump(rng.u64(..2_000)),
    }
    for from in 0..count {
        for message in room.poll(from) {
            if rng.u8(..8) == 0 {
                continue;
            }
            room.keep(&message);
            for to in 0..count {
                let copies = [0, 1, 1, 1, 1, 2][rng.usize(..6)];
                in_flight.extend(std::iter::repeat_n((message.clone(), to), copies));
            }
        }
    }
    for _ in 0..rng.usize(..=in_flight.len()) {
        let (message, to) = in_flight.swap_remove(rng.usize(..in_flight.len()));
        room.deliver(&message, to);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn all_devices_converge_whatever_is_dropped_repeated_delayed_reordered_or_reloaded() {
    let (mut rematches, mut on_time, mut drawn) = (0, 0, 0);
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let mut room = random_room(&mut rng);
        let mut in_flight = Vec::new();
        for _ in 0..500 {
            misbehave(&mut rng, &mut room, &mut in_flight);
            for who in 0..room.devices.len() {
                assert_eq!(room.table_view(who).trouble, None, "seed {seed}");
            }
            if let Some(ending) = room.table(HOST).take_finished().and_then(|last| last.ending()) {
                rematches += 1;
                on_time += u32::from(ending.reason == EndReason::Time);
                drawn += u32::from(ending.reason == EndReason::Agreement);
            }
        }
        for who in 0..room.devices.len() {
            room.come_back(who);
        }
        room.wait(2 * HEARTBEAT);
        for (message, to) in in_flight {
            room.deliver(&message, to);
        }
        room.settle();
        println!("seed {seed}");
        room.agreed();
        let stages = (0..room.devices.len()).map(|who| room.table_view(who).stage);
        assert_eq!(stages.filter(|&stage| stage == Stage::Playing).count(), 2);
    }
    assert!(rematches > 200 && on_time > 20 && drawn > 20, "{rematches}, {on_time}, {drawn}");
}
