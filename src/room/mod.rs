//! Rooms: many people, one link.

pub mod tournament;
