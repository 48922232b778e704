//! Two players, a rival for the second seat and a watcher, with delay, loss, absence and restarts.

use std::collections::BTreeMap;

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::{EndReason, Game};
use wuziqi::live::{HEARTBEAT, Stage, TableView, Wait};
use wuziqi::rules::Rule;
use wuziqi::session::{Action, Command, Ending, TimeControl};

use super::network::Network;
use crate::support::{legal_points, random_opening, square};

const SEEDS: u64 = 150;

fn random_network(rng: &mut Rng) -> Network {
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
    let mut net = Network::new(&Game::with_opening(ruleset, random_opening(rng, ruleset)), clock);
    for (identity, is_invited) in [("ann", true), ("bo", true), ("watcher", false)] {
        net.add(identity, is_invited);
    }
    net
}

/// Does something that the device's view offers, which must then be accepted.
fn act(rng: &mut Rng, net: &mut Network, who: usize) {
    let view = net.table(who).view();
    let is_rare = |action: &Action| action.command() == Some(Command::Resign);
    let mut actions = view.actions;
    actions.retain(|action| !is_rare(action) || rng.u8(..8) == 0);
    if view.can_place && rng.u8(..4) != 0 {
        let points = legal_points(&net.table(who).game());
        actions = points.into_iter().map(|point| Action::Place { point }).collect();
    }
    let deadline = view.clock.and_then(|clock| clock.deadline);
    let is_in_time = deadline.is_none_or(|deadline| net.now(who) < deadline);
    if let Some(action) = rng.choice(actions).filter(|_| is_in_time) {
        net.act_unheard(who, action);
    }
}

fn misbehave(rng: &mut Rng, net: &mut Network) {
    let count = net.devices.len();
    let who = rng.usize(..count);
    match rng.u8(..100) {
        0..35 => act(rng, net, who),
        35..39 => net.leave(who),
        39 => net.connect(who),
        40..48 if !net.devices[who].is_connected => net.connect(who),
        48 if rng.bool() => net.empty_relay(),
        49 if rng.u8(..4) == 0 => net.devices[who].ahead = rng.u64(..40_000_000),
        50 => net.table(who).set_name(&rng.alphabetic().to_string()),
        51..54 => drop(net.devices[who].to_relay.pop_front()),
        54..57 => drop(net.devices[who].from_relay.pop_front()),
        57 => net.repeats = rng.bool(),
        _ => net.jump(rng.u64(..3_000)),
    }
    for who in 0..count {
        net.poll(who);
        for _ in 0..rng.usize(..=net.devices[who].to_relay.len()) {
            net.send(who);
        }
        for _ in 0..rng.usize(..=net.devices[who].from_relay.len()) {
            net.deliver(who);
        }
    }
}

/// The results that have been shown, by round, and the rounds in which each device has shown one.
#[derive(Default)]
struct Shown {
    results: BTreeMap<String, Ending>,
    by: Vec<(usize, String)>,
}

impl Shown {
    fn check(&mut self, net: &mut Network, seed: u64) {
        for who in 0..net.devices.len() {
            let finished = net.table(who).take_finished().map(|session| session.view());
            for view in finished.into_iter().chain([net.table(who).view()]) {
                let key = (who, view.shared_id.unwrap());
                let Some(ending) = view.ending else {
                    assert!(!self.by.contains(&key), "seed {seed}: a result was taken back");
                    continue;
                };
                let first = *self.results.entry(key.1.clone()).or_insert(ending);
                assert_eq!(ending, first, "seed {seed}");
                if !self.by.contains(&key) {
                    self.by.push(key);
                }
            }
            let is_waiting = net.table(who).game().outcome().is_some() && net.ending(who).is_none();
            assert!(!is_waiting || net.table_view(who).waits_for.is_some(), "seed {seed}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn once_a_device_has_shown_a_result_no_device_shows_another_and_in_the_end_all_agree() {
    let (mut results, mut on_time, mut drawn) = (0, 0, 0);
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let mut net = random_network(&mut rng);
        let mut shown = Shown::default();
        for _ in 0..500 {
            misbehave(&mut rng, &mut net);
            shown.check(&mut net, seed);
        }
        for who in 0..net.devices.len() {
            net.come_back(who);
        }
        for _ in 0..6 {
            net.wait(HEARTBEAT);
            shown.check(&mut net, seed);
        }
        net.agreed();
        let views: Vec<_> = (0..net.devices.len()).map(|who| net.table_view(who)).collect();
        assert_eq!(views.iter().filter(|view| view.stage == Stage::Playing).count(), 2);
        let is_settled = |view: &TableView| view.waits_for.is_none_or(|wait| wait == Wait::Grace);
        assert!(views.iter().all(|view| is_settled(view) && view.trouble.is_none()), "{views:?}");

        let count = |reason| shown.results.values().filter(|it| it.reason == reason).count();
        results += shown.results.len();
        on_time += count(EndReason::Time);
        drawn += count(EndReason::Agreement);
    }
    println!("{results} results, {on_time} on time, {drawn} agreed");
    assert!(results > 200 && on_time > 20 && drawn > 20);
}
