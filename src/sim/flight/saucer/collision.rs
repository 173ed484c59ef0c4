//! The collision table: what a contact does to momentum and damage, given the fields that are spent.

/// Under this closing speed (units/s) a contact is a scrape, which costs neither damage nor a field.
pub const SCRAPE_SPEED: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Spring,
    Anchor,
}

impl Field {
    /// The share of its closing speed that a saucer comes back from a wall with, and its damage.
    pub fn against_wall(field: Option<Self>) -> (f32, u8) {
        match field {
            None => (0.5, 1),
            Some(Self::Spring) => (1.0, 0),
            Some(Self::Anchor) => (0.0, 2),
        }
    }
}

/// What a collision does to one of the two saucers.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    /// The speed that it gains away from the other, as a share of the closing speed.
    pub push: f32,
    pub damage: u8,
}

/// A scrape leaves both saucers with the same speed along the normal.
pub(super) const SCRAPE: [Blow; 2] = [Blow { push: 0.5, damage: 0 }; 2];

/// The blows to the striker and to the struck.
pub(super) fn strike(attack: Option<Field>, guard: Option<Field>) -> [Blow; 2] {
    if guard == Some(Field::Anchor) {
        let (rebound, damage) = Field::against_wall(attack);
        return [Blow { push: 1.0 + rebound, damage }, Blow { push: 0.0, damage: 0 }];
    }
    let (push, damage) = match attack {
        None => (0.5, 1),
        Some(Field::Spring) => (1.0, 1),
        Some(Field::Anchor) => (0.5, 2),
    };
    let damage = if guard == Some(Field::Spring) { 0 } else { damage };
    [Blow { push, damage: 0 }, Blow { push, damage }]
}
