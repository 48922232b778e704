use crate::board::{Point, Stone};

/// One value of an SGF property. A property with several values is several of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    pub key: String,
    pub value: String,
}

/// All that a node holds besides its move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Stones put down or lifted, unjudged, before the node's move.
    pub setup: Vec<(Point, Option<Stone>)>,
    /// Who is to move after the set-up.
    pub turn: Option<Stone>,
    /// Comments, labels, names and whatever else a record said, under their SGF keys.
    pub properties: Vec<Property>,
}

impl Notes {
    pub const COMMENT: &str = "C";
    /// The value of `RE` for a game whose result is not known.
    pub const NO_RESULT: &str = "?";

    pub fn is_empty(&self) -> bool {
        !self.changes_position() && self.properties.is_empty()
    }

    pub fn changes_position(&self) -> bool {
        !self.setup.is_empty() || self.turn.is_some()
    }

    /// The set-up alone.
    pub fn without_properties(&self) -> Self {
        Self { setup: self.setup.clone(), turn: self.turn, properties: Vec::new() }
    }

    pub fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        let found = self.properties.iter().filter(move |property| property.key == key);
        found.map(|property| property.value.as_str())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values(key).next()
    }

    pub fn add(&mut self, key: &str, value: &str) {
        self.properties.push(Property { key: key.into(), value: value.into() });
    }

    /// Replaces a property; an empty value removes it.
    pub fn set(&mut self, key: &str, value: &str) {
        self.properties.retain(|property| property.key != key);
        if !value.is_empty() {
            self.add(key, value);
        }
    }
}
