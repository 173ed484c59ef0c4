//! A pilot's feel for a built ship: it swings round with momentum, and may push to the side or backward.

use crate::input::Buttons;
use crate::math::{Vec2, direction, heading_of, shortest_turn};
use crate::sim::built::Rig;
use crate::spec::Move;

/// A move is worth its heat if it pushes along the wanted way by this cosine.
const WORTHWHILE: f32 = 0.3;
/// The engines stay lit until the way is this far behind, since they help to turn and a slam needs them.
const BEHIND: f32 = -0.2;

/// Accelerations, before boost.
#[derive(Clone, Copy)]
pub(super) struct Thrusters {
    pub forward: f32,
    back: f32,
    left: f32,
    right: f32,
    /// The weaker way round, in rad/s².
    turning: f32,
    /// In radians a second.
    fastest: f32,
}

impl Thrusters {
    pub fn of(rig: &Rig, fastest: f32) -> Self {
        let [forward, back, left, right] =
            [Move::Forward, Move::Back, Move::Left, Move::Right].map(|wanted| rig.push_of(wanted));
        let turning = rig.turning_power(Move::Clockwise).min(rig.turning_power(Move::Anticlockwise));
        Self { forward, back, left, right, turning, fastest }
    }

    /// The mean rate of a middling turn, in radians a second.
    pub fn turn_rate(self) -> f32 {
        self.fastest.min(0.8 * self.turning.sqrt())
    }

    /// Where the nose points after a `step` of turning toward `way`.
    pub fn turn(self, nose: Vec2, spin: &mut f32, way: Vec2, step: f32) -> Vec2 {
        let (heading, before) = (heading_of(nose), *spin);
        let error = shortest_turn(heading, heading_of(way)) - before * step / 2.0;
        let wanted = (error.abs() * 6.0).min((1.4 * self.turning * error.abs()).sqrt()).min(self.fastest);
        *spin += (wanted.copysign(error) - before).clamp(-self.turning * step, self.turning * step);
        direction(heading + before.midpoint(*spin) * step)
    }

    /// The buttons that push a ship with this `nose` along `way`, and the acceleration that they give.
    pub fn toward(self, nose: Vec2, way: Vec2) -> (Buttons, Vec2) {
        let (ahead, aside) = (nose.dot(way), nose.perp_dot(way));
        let (along, main) = match ahead {
            BEHIND.. => (Buttons::THRUST, self.forward),
            _ => (Buttons::REVERSE, -self.back),
        };
        let (across, side) = if aside > 0.0 {
            (Buttons::STRAFE_RIGHT, self.right)
        } else {
            (Buttons::STRAFE_LEFT, -self.left)
        };
        let strafes = aside.abs() > WORTHWHILE;
        (along.with(across, strafes), nose * main + nose.perp() * if strafes { side } else { 0.0 })
    }
}
