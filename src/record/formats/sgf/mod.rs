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
pub(super) use write::{write, write_for_renlib};

/// Whether SGF allows a property this name.
fn is_plain_name(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase())
}
