//! The one list of the networks: the files under `weights/` for the rules that a network plays
//! better than the pattern evaluation.

use crate::rules::{Rule, Ruleset};

#[derive(Clone, Copy)]
pub struct Network {
    pub rule: Rule,
    /// It changes whenever the contents do, so that the file can be cached for good.
    pub name: &'static str,
    /// A native program has the file built in. A browser fetches it, and this is empty.
    pub bytes: &'static [u8],
}

macro_rules! network {
    ($rule:ident, $name:literal) => {
        Network {
            rule: Rule::$rule,
            name: $name,
            #[cfg(not(target_arch = "wasm32"))]
            bytes: include_bytes!(concat!("../../weights/", $name)),
            #[cfg(target_arch = "wasm32")]
            bytes: &[],
        }
    };
}

pub static NETWORKS: [Network; 4] = [
    network!(Freestyle, "freestyle-1.bin"),
    network!(Standard, "standard-1.bin"),
    network!(Renju, "renju-1.bin"),
    network!(Caro, "caro-1.bin"),
];

pub fn network_name(ruleset: Ruleset) -> Option<&'static str> {
    let rule = match ruleset.rule() {
        // One network plays both kinds of Caro, and Omok is Standard without its double threes.
        Rule::CaroOverline => Rule::Caro,
        Rule::Omok => Rule::Standard,
        rule => rule,
    };
    let suits = |network: &&Network| ruleset.k() == 5 && network.rule == rule;
    NETWORKS.iter().find(suits).map(|network| network.name)
}

/// A network's file, where it is part of the program.
pub fn built_in(name: &str) -> Option<&'static [u8]> {
    let network = NETWORKS.iter().find(|network| network.name == name)?;
    Some(network.bytes).filter(|bytes| !bytes.is_empty())
}
