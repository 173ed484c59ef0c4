//! The walls round a boss fight.

use std::f32::consts::TAU;

use crate::math::{Vec2, direction};

/// The circle that fits inside a boss fight's walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arena {
    pub center: Vec2,
    pub radius: f32,
}

impl Arena {
    /// The nearest point that is at least `margin` inside the walls.
    pub fn confine(self, point: Vec2, margin: f32) -> Vec2 {
        self.center + (point - self.center).clamp_length_max(self.radius - margin)
    }

    /// How far it is from a point inside to the edge, along a unit direction.
    pub fn distance_to_wall(self, from: Vec2, way: Vec2) -> f32 {
        let offset = from - self.center;
        let along = offset.dot(way);
        (along * along + self.radius * self.radius - offset.length_squared()).max(0.0).sqrt() - along
    }

    /// How far from the centre its river runs, at a heading. It swings out to the wall and back three times a lap.
    pub fn river_radius(self, heading: f32) -> f32 {
        self.radius * (0.6 + 0.14 * libm::sinf(3.0 * heading))
    }

    pub(super) fn corners(self, sides: u32) -> Vec<Vec2> {
        let step = TAU / sides as f32;
        let reach = self.radius / libm::cosf(step / 2.0);
        (0..sides).map(|corner| self.center + direction((corner as f32 + 0.5) * step) * reach).collect()
    }
}
