//! SGF. What we do not understand is kept as it came, and written back.
//!
//! Private properties say what SGF cannot: `WZK` is k, `WZO` is the opening, `WZC` is a choice or a
//! declared number, `WZF` is an offer, `WZT` is a step's time, and `WZR` is the rule, where `RU` does
//! not name it. `WZX` holds a property whose name other programs would refuse.

mod read;
mod scan;
mod write;

pub(super) use read::open;
pub(super) use scan::{find_start, is_fragment};
pub(super) use write::{is_unsafe_for_renlib, write, write_for_renlib};

/// Stands in a value for a colon that was escaped, and so is not the one that parts its halves.
/// Unicode sets this code aside for a program's own use.
const ESCAPED_COLON: char = '\u{FDD0}';

/// Whether a property may have two halves that we do not take apart, as `AP[name:version]` has.
fn keeps_escaped_colons(key: &str) -> bool {
    const TEXTS: [&str; 24] = [
        "C", "N", "LB", "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC",
        "PW", "RE", "RO", "RU", "SO", "SZ", "US", "WR", "WT",
    ];
    is_plain_name(key) && !TEXTS.contains(&key) && !key.starts_with("WZ")
}

/// Whether SGF allows a property this name.
fn is_plain_name(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase())
}
