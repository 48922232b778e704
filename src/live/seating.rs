//! Who has the seats. The host's log settles it. While the host is away, a visitor who finds the
//! second seat free takes it and asks for it, and of two who do so at once the one whose identity
//! sorts first keeps it.

use super::Side;

/// Who is who, each by the hash of their key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identities {
    pub own: String,
    pub host: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seating {
    pub identities: Identities,
    /// Whether this device holds the invitation, and not only a link for watching.
    pub is_invited: bool,
    pub guest: Option<String>,
    /// Whether the host has named that guest.
    pub is_admitted: bool,
}

impl Seating {
    pub const fn new(identities: Identities, is_invited: bool) -> Self {
        Self { identities, is_invited, guest: None, is_admitted: false }
    }

    pub fn side_of(&self, identity: &str) -> Option<Side> {
        if identity == self.identities.host {
            return Some(Side::Host);
        }
        (self.guest.as_deref() == Some(identity)).then_some(Side::Guest)
    }

    /// The side that this device plays.
    pub fn side(&self) -> Option<Side> {
        self.side_of(&self.identities.own)
    }

    pub fn may_sit(&self) -> bool {
        self.is_invited && self.guest.is_none() && self.side().is_none()
    }

    /// After a visitor has asked for the seat. `None` if that changes nothing.
    pub fn asked_by(&self, visitor: &str) -> Option<Self> {
        let goes_first = self.guest.as_deref().is_none_or(|guest| visitor < guest);
        let is_free = !self.is_admitted && goes_first && visitor != self.identities.host;
        let is_admitted = self.side() == Some(Side::Host);
        is_free.then(|| Self { guest: Some(visitor.into()), is_admitted, ..self.clone() })
    }

    /// After the host has named a guest. `None` if they had named another.
    pub fn given_to(&self, guest: String) -> Option<Self> {
        let is_free = !self.is_admitted || self.guest.as_ref() == Some(&guest);
        is_free.then(|| Self { guest: Some(guest), is_admitted: true, ..self.clone() })
    }
}
