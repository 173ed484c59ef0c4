//! The flight computer: what manual mode and auto hover ask of each engine.

use rapier2d::math::glamx::{Vec3, vec3};

use super::air::Axes;
use super::{Airframe, Sky};
use crate::math::{Vec2, smoothstep, vec2};

/// The horizontal airspeed from which the whole throttle goes to the main engine, in m/s.
pub const WINGBORNE_SPEED: f32 = 50.0;
/// The climb rate that full throttle commands in hover, in m/s.
pub const HOVER_CLIMB: f32 = 10.0;
/// With no wings to take over, the lift jets keep at least half of the throttle.
const VACUUM_FWD: f32 = 0.5;
/// How long the jets take to close most of an error in climb rate, in seconds.
const CLIMB_LAG: f32 = 0.25;
/// How hard a descent is braked above the last metre, in m/s². Even the strafe thrusters can do it.
const CUSHION: f32 = 2.6;
/// Full stick in hover, in radians. Past the stall, so that a flare brakes more than it balloons.
const HOVER_TILT: f32 = 26.0_f32.to_radians();
/// In orbit a tilt buys nothing, and it swings the reversed main engine off the line.
const ORBIT_TILT: f32 = 5.0_f32.to_radians();

/// How hard each engine is firing, as a share of its strength.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Jets {
    /// Negative in reverse.
    pub main: f32,
    pub lift: f32,
    /// x pushes along the hull toward the right of the picture, y toward its roof.
    pub strafe: Vec2,
}

impl Jets {
    /// Their combined push, in N.
    pub(super) fn force(&self, airframe: &Airframe, axes: Axes) -> Vec3 {
        let rightward = vec3(-axes.up.y, axes.up.x, 0.0);
        axes.nose * (self.main * airframe.main_thrust)
            + axes.up * (self.lift * airframe.lift_thrust + self.strafe.y * airframe.strafe_thrust)
            + rightward * (self.strafe.x * airframe.strafe_thrust)
    }

    /// The fuel that they burn each second: the sum of their thrusts, in N.
    pub fn burn(&self, airframe: &Airframe) -> f32 {
        self.main.abs() * airframe.main_thrust
            + self.lift * airframe.lift_thrust
            + self.strafe.abs().element_sum() * airframe.strafe_thrust
    }
}

/// FWD: the share of the manual throttle that goes to the main engine at a horizontal airspeed.
pub fn forward_share(sky: &Sky, airspeed: f32) -> f32 {
    let share = smoothstep(0.0, WINGBORNE_SPEED, airspeed);
    match (sky.is_orbit(), sky.is_vacuum()) {
        (true, _) => 1.0,
        (false, true) => share.min(VACUUM_FWD),
        (false, false) => share,
    }
}

/// The fastest descent that auto hover allows at a height, in m/s.
pub fn allowed_descent(height: f32) -> f32 {
    let allowed =
        if height < 1.0 { 1.0 + height.max(0.0) } else { (4.0 + 2.0 * CUSHION * (height - 1.0)).sqrt() };
    allowed.min(HOVER_CLIMB)
}

/// The pitch that full stick commands in hover, in radians.
pub fn hover_tilt(sky: &Sky) -> f32 {
    if sky.is_orbit() { ORBIT_TILT } else { HOVER_TILT }
}

fn reverse_share(sky: &Sky) -> f32 {
    if sky.is_vacuum() { 1.0 } else { 1.0 / 3.0 }
}

/// What full stick does to a level hover, in m/s²: its push nose first, and its braking in a flare.
pub fn hover_authority(airframe: &Airframe, sky: &Sky) -> (f32, f32) {
    let (sin, cos) = libm::sincosf(hover_tilt(sky));
    let push = (sky.gravity * sin + airframe.strafe_thrust / airframe.mass) / cos;
    (push, push + reverse_share(sky) * airframe.main_thrust / airframe.mass / cos)
}

/// What the flight computer knows in one tick.
pub(super) struct Computer<'a> {
    pub airframe: &'a Airframe,
    pub sky: &'a Sky,
    pub axes: Axes,
    pub velocity: Vec3,
    /// N.
    pub air_force: Vec3,
}

impl Computer<'_> {
    pub fn manual(&self, throttle: f32, fwd: f32) -> Jets {
        let slip = if self.sky.is_orbit() { self.velocity.dot(self.axes.up) } else { 0.0 };
        let straighten = -slip / CLIMB_LAG * self.airframe.mass / self.airframe.strafe_thrust;
        Jets {
            main: throttle * fwd,
            lift: throttle * (1.0 - fwd),
            strafe: vec2(0.0, straighten.clamp(-1.0, 1.0)),
        }
    }

    /// The climb rate that the hover throttle asks for, `height` over a surface that rises at `rise`.
    pub fn climb_command(&self, throttle: f32, height: f32, rise: f32) -> f32 {
        // The jets answer late, so the limit is read at the height where their answer will arrive.
        let height_soon = height + (-self.velocity.y - rise) * CLIMB_LAG;
        let limit = allowed_descent(height_soon);
        (throttle * HOVER_CLIMB).max(if limit < HOVER_CLIMB { rise - limit } else { -HOVER_CLIMB })
    }

    /// `stick` is positive for nose up; `facing` is the cosine of the yaw.
    pub fn hover(&self, stick: f32, facing: f32, climb: f32) -> Jets {
        let airframe = self.airframe;
        let main = -stick.max(0.0) * reverse_share(self.sky);
        let mut jets = Jets { main, lift: 0.0, strafe: vec2(-stick * facing.signum(), 0.0) };

        // Every other force is known, so the jets cancel it outright and a held height does not creep.
        let wanted = ((climb + self.velocity.y) / CLIMB_LAG + self.sky.gravity) * airframe.mass;
        let missing = wanted + (jets.force(airframe, self.axes) + self.air_force).y;
        let upright = -self.axes.up.y;
        let along_roof = if upright > 0.1 { missing / upright } else { 0.0 };
        if self.sky.is_orbit() {
            jets.strafe.y = (along_roof / airframe.strafe_thrust).clamp(-1.0, 1.0);
        } else {
            jets.lift = (along_roof / airframe.lift_thrust).clamp(0.0, 1.0);
        }
        jets
    }

    /// On the ground the jets idle so that the skids bear the weight. With no weight, they press down.
    pub fn parked(&self) -> Jets {
        Jets { strafe: vec2(0.0, if self.sky.is_orbit() { -1.0 } else { 0.0 }), ..Jets::default() }
    }
}
