//! The engine outside a browser: the system's clock, and the networks built in.

use std::sync::LazyLock;
use std::time::Instant;

use crate::engine::{Engine, NETWORKS};
use crate::protocol::Brain;

pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// An engine with every network loaded.
pub fn engine() -> Engine {
    let mut engine = Engine::new(clock);
    for network in &NETWORKS {
        engine.load_network(network.name, network.bytes).expect("the built-in networks are whole");
    }
    engine
}

/// A brain that loads a network when its rule is played.
pub fn brain() -> Brain {
    let network = |wanted: &str| {
        let found = NETWORKS.iter().find(|network| network.name == wanted);
        found.map(|network| network.bytes.to_vec()).ok_or_else(|| "it is not built in".into())
    };
    Brain::new(Engine::new(clock), Box::new(network), getrandom::u32().unwrap_or(0).into())
}
