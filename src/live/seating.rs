//! Who has the second seat. The host's word settles it. While the host is away, a visitor who finds
//! the seat free takes it, and of two who do so at once the one with the lower number keeps it.

use super::Side;
use super::message::Device;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Host,
    /// Holds the invitation.
    Invited,
    /// Holds a watching link.
    Watching,
}

impl Standing {
    pub const ALL: [Self; 3] = [Self::Host, Self::Invited, Self::Watching];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Seating {
    pub device: Device,
    pub standing: Standing,
    pub guest: Option<Device>,
    /// Whether the host has named that guest.
    pub admitted: bool,
}

impl Seating {
    pub const fn new(device: Device, standing: Standing) -> Self {
        Self { device, standing, guest: None, admitted: false }
    }

    /// The side that this device plays.
    pub fn side(self) -> Option<Side> {
        match self.standing {
            Standing::Host => Some(Side::Host),
            Standing::Invited if self.guest == Some(self.device) => Some(Side::Guest),
            _ => None,
        }
    }

    pub fn may_sit(self) -> bool {
        self.standing == Standing::Invited && self.guest.is_none()
    }

    /// After a visitor has claimed the seat. `None` if it is another's.
    pub fn claimed_by(self, visitor: Device) -> Option<Self> {
        match self.guest {
            Some(guest) if guest == visitor => Some(self),
            Some(guest) if self.admitted || guest < visitor => None,
            _ => {
                let admitted = self.standing == Standing::Host;
                Some(Self { guest: Some(visitor), admitted, ..self })
            }
        }
    }

    /// After the host has named a guest. `None` if they had named another.
    pub fn given_to(self, guest: Device) -> Option<Self> {
        let is_free = !self.admitted || self.guest == Some(guest);
        is_free.then_some(Self { guest: Some(guest), admitted: true, ..self })
    }
}
