//! Gravity and air, and what the air does to wings and hull.

use std::f32::consts::PI;

use rapier2d::math::glamx::Vec3;

use super::Airframe;
use crate::math::{lerp, progress};

/// Lift coefficients by angle of attack in degrees: a steady rise, the stall, and a flat plate.
const LIFT_CURVE: [(f32, f32); 5] = [(0.0, 0.0), (16.0, 1.1), (20.0, 0.6), (45.0, 0.9), (90.0, 0.0)];
const DRAG_EDGE_ON: f32 = 0.025;
const DRAG_FACE_ON: f32 = 1.8;

/// The conditions that a lander flies in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// m/s².
    pub gravity: f32,
    /// From 0 (vacuum) to 1.
    pub density: f32,
    /// m/s, positive to the right.
    pub wind: f32,
}

impl Sky {
    pub fn is_vacuum(&self) -> bool {
        self.density == 0.0
    }

    pub fn is_orbit(&self) -> bool {
        self.gravity == 0.0
    }
}

/// The hull's own axes. z points out of the picture; only a ship that is turning about has any.
#[derive(Clone, Copy, Debug)]
pub struct Axes {
    pub nose: Vec3,
    pub up: Vec3,
}

/// The wings' lift coefficient at an angle of attack between −π and π.
pub fn lift_coefficient(attack: f32) -> f32 {
    let tail_first = attack.abs() > PI / 2.0;
    let degrees = if tail_first { PI - attack.abs() } else { attack.abs() }.to_degrees();
    let span = LIFT_CURVE.windows(2).find(|span| degrees <= span[1].0);
    let lift = span.map_or(0.0, |span| lerp(span[0].1, span[1].1, progress(span[0].0, span[1].0, degrees)));
    if tail_first == (attack < 0.0) { lift } else { -lift }
}

/// The wings' drag coefficient at an angle of attack.
pub fn drag_coefficient(attack: f32) -> f32 {
    let exposed = libm::sinf(attack);
    lerp(DRAG_EDGE_ON, DRAG_FACE_ON, exposed * exposed)
}

/// The force of wings and body drag, in N, on a hull that moves through the air at `airflow`.
pub fn air_force(airframe: &Airframe, density: f32, axes: Axes, airflow: Vec3) -> Vec3 {
    let speed = airflow.length();
    if speed < 1e-3 {
        return Vec3::ZERO;
    }
    let (ahead, upward) = (airflow.dot(axes.nose), airflow.dot(axes.up));
    let across = airflow.dot(axes.nose.cross(axes.up));

    // Air that runs along the span does nothing for a wing.
    let over_wing = axes.nose * ahead + axes.up * upward;
    let square_to_it = axes.up * ahead - axes.nose * upward;
    let attack = libm::atan2f(-upward, ahead);
    let wings = (square_to_it * lift_coefficient(attack) - over_wing * drag_coefficient(attack))
        * (over_wing.length() * airframe.wing_area);

    let area_by_speed_squared = airframe.front_area * ahead * ahead
        + airframe.side_area * across * across
        + airframe.belly_area * upward * upward;
    (wings - airflow / speed * area_by_speed_squared) * density
}
