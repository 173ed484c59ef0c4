//! What follows from where parts sit: the centre of mass, and which thrusters make which move.

use crate::math::{Vec2, vec2};

/// sin 10°: a push within 80° of the wanted direction helps.
const LEAST_HELP: f32 = 0.173_648_18;
/// A push must be this far off the line through the centre of mass to count as turning.
const LEAST_LEVERAGE: f32 = 0.1;
/// An offset this short, in cells, is rounding error: the thruster is on the centre of mass.
const NO_OFFSET: f32 = 1e-4;

/// The six things that a built ship can be asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Forward,
    Back,
    Left,
    Right,
    Clockwise,
    Anticlockwise,
}

impl Move {
    pub const ALL: [Self; 6] =
        [Self::Forward, Self::Back, Self::Left, Self::Right, Self::Clockwise, Self::Anticlockwise];

    pub fn id(self) -> &'static str {
        ["forward", "back", "left", "right", "cw", "ccw"][self as usize]
    }

    /// What the ship does, to follow "can" or "cannot".
    pub fn verb(self) -> &'static str {
        ["go forward", "reverse", "strafe left", "strafe right", "turn right", "turn left"][self as usize]
    }

    /// The way that the ship should go, with the nose up. A turn has none.
    pub fn direction(self) -> Option<Vec2> {
        [vec2(0.0, -1.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(1.0, 0.0)].get(self as usize).copied()
    }

    /// Whether this move fires a thruster with the unit `push`, at `offset` from the centre of mass.
    pub fn fires(self, push: Vec2, offset: Vec2) -> bool {
        let leverage = if offset.length() < NO_OFFSET { 0.0 } else { offset.normalize().perp_dot(push) };
        match self.direction() {
            Some(wanted) => push.dot(wanted) > LEAST_HELP,
            None if self == Self::Clockwise => leverage > LEAST_LEVERAGE,
            None => leverage < -LEAST_LEVERAGE,
        }
    }
}

/// The total of some masses, and the weighted mean of their positions.
pub fn center_of_mass(masses: impl Iterator<Item = (Vec2, f32)>) -> (f32, Vec2) {
    // Summing in double precision puts a symmetric ship's centre exactly on its axis.
    let (mut total, mut x, mut y) = (0.0, 0.0, 0.0);
    for (position, mass) in masses {
        total += f64::from(mass);
        x += f64::from(position.x) * f64::from(mass);
        y += f64::from(position.y) * f64::from(mass);
    }
    if total == 0.0 {
        (0.0, Vec2::ZERO)
    } else {
        (total as f32, vec2((x / total) as f32, (y / total) as f32))
    }
}
