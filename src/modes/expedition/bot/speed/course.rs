//! Where a bot wants to go, and how it would steer there if nothing were in the way.

use super::handling::Handling;
use crate::math::Vec2;
use crate::modes::expedition::{Enemy, Expedition};
use crate::sim::Ship;

/// A river is followed if it leads toward the goal by at least this cosine.
const ON_THE_WAY: f32 = 0.55;

#[derive(Clone, Copy, Default)]
pub(super) struct Course {
    pub at: Vec2,
    pub velocity: Vec2,
    /// Coming this near to it is arriving. With 0 it is only a direction to fly in.
    pub reach: f32,
    /// Where to go on to after that.
    pub then: Option<Vec2>,
    /// The enemy that is there, to be rammed.
    pub quarry: Option<u32>,
    /// Whether only a slam will do.
    pub needs_slam: bool,
    /// The speed not to pass, as a share of the top speed.
    pub pace: Option<f32>,
    /// Whether to let go and glide, whatever is coming.
    pub glides: bool,
    pub door: Option<Door>,
}

/// The one side from which something can be got at.
#[derive(Clone, Copy)]
pub(super) struct Door {
    /// The middle of what is in the way, and the radius at which to go round it.
    pub centre: Vec2,
    pub berth: f32,
    pub outward: Vec2,
    /// How fast that turns, in radians a second.
    pub spin: f32,
    /// The cosine of the widest angle from which to go straight in.
    pub cone: f32,
}

impl Door {
    /// The way from the centre to a point, and the way that the door will face when a ship from there gets to it.
    fn bearings(self, from: Vec2, seconds: f32, speed: f32) -> (Vec2, Vec2) {
        let ahead = seconds + (from.distance(self.centre) / speed * 0.5).min(1.0);
        let outward = (self.outward + self.outward.perp() * self.spin * ahead).normalize_or(Vec2::X);
        ((from - self.centre).normalize_or(outward), outward)
    }
}

impl Course {
    pub fn toward(at: Vec2) -> Self {
        Self { at, ..Self::default() }
    }

    pub fn through(at: Vec2, reach: f32) -> Self {
        Self { at, reach, ..Self::default() }
    }

    pub fn ramming(enemy: &Enemy, ship: &Ship) -> Self {
        let reach = enemy.radius + ship.radius() * 0.5;
        Self { velocity: enemy.motion(), quarry: Some(enemy.id), ..Self::through(enemy.position, reach) }
    }

    /// Round a circle, whichever way the ship is already going.
    pub fn round(ship: &Ship, centre: Vec2, radius: f32) -> Self {
        let outward = (ship.position - centre).normalize_or(Vec2::Y);
        let onward = outward.perp() * 1_f32.copysign(outward.perp_dot(ship.velocity));
        let ahead = ((ship.speed() * 0.7).max(300.0) / radius).min(1.0);
        let at = centre + (outward + onward * ahead).normalize() * radius * (1.0 + 0.1 * ahead);
        Self::toward(ship.position + (at - ship.position).normalize_or(onward) * 2000.0)
    }

    /// Toward a point, along a river in view if one leads that way.
    pub fn by_river(expedition: &Expedition, goal: Vec2) -> Self {
        let (ship, view) = (expedition.ship(), expedition.view_radius());
        let (to_goal, going) =
            ((goal - ship.position).normalize_or(Vec2::X), ship.velocity.normalize_or_zero());
        let mut best = (to_goal, 0.0);
        for &(at, flow) in expedition.swarm().rivers().iter().flat_map(|bed| bed.samples()) {
            let offset = at - ship.position;
            if (0.5 * view * view..view * view).contains(&offset.length_squared()) {
                let (way, lead) = (offset.normalize(), flow.dot(to_goal).abs());
                let appeal = lead + way.dot(to_goal) + 0.5 * way.dot(going);
                if lead > ON_THE_WAY && way.dot(to_goal) > 0.2 && appeal > best.1 {
                    best = (way, appeal);
                }
            }
        }
        Self::toward(ship.position + best.0 * 3000.0)
    }

    pub fn allows_slam(&self) -> bool {
        self.pace.is_none()
    }

    /// The point to fly at, from a place and so many seconds from now.
    fn aim(&self, from: Vec2, speed: f32, seconds: f32) -> Vec2 {
        if let Some(door) = self.door {
            let (bearing, outward) = door.bearings(from, seconds, speed);
            if bearing.dot(outward) < door.cone {
                let side = bearing.perp() * 1_f32.copysign(bearing.perp_dot(outward));
                let way = if bearing.dot(outward) > 0.6 { outward } else { bearing * 0.6 + side * 0.8 };
                return door.centre + way * door.berth;
            }
        }
        let at = self.at + self.velocity * seconds;
        let fleeing = self.velocity.dot((at - from).normalize_or_zero());
        at + self.velocity * (at.distance(from) / (speed - fleeing).max(speed * 0.3)).min(1.2)
    }

    /// The unit direction in which to point, and whether to thrust.
    pub fn steer(&self, from: Vec2, velocity: Vec2, seconds: f32, handling: &Handling) -> (Vec2, bool) {
        let (speed, top) = (velocity.length(), handling.top_speed);
        let offset = self.aim(from, speed.max(top * 0.6), seconds) - from;
        let (distance, way) = (offset.length(), offset.normalize_or(Vec2::X));
        if let Some(wanted) = self.pace.map(|pace| pace * top).filter(|&limit| speed > limit) {
            let change = way * wanted - velocity;
            return (change.normalize_or(way), change.length() > 30.0 + 0.1 * wanted);
        }
        let time_left = (distance / speed.max(top * 0.5)).clamp(0.2, 1.1);
        let drift = velocity.perp_dot(way);
        let aside = (drift * handling.share_to_cancel(velocity, time_left)).clamp(-0.98, 0.98);
        (way * (1.0 - aside * aside).sqrt() + way.perp() * aside, true)
    }

    /// The direction of a slam straight at it.
    pub fn slam_way(&self, ship: &Ship, handling: &Handling) -> Vec2 {
        let from = ship.position + ship.velocity * 0.1;
        let direct = Self { door: None, ..*self };
        (direct.aim(from, handling.top_speed * 1.7, 0.1) - from).normalize_or(Vec2::X)
    }

    /// About how far there is still to fly.
    pub fn remaining(&self, from: Vec2, seconds: f32, handling: &Handling) -> f32 {
        let detour = self.door.map_or(0.0, |door| {
            let (bearing, outward) = door.bearings(from, seconds, handling.top_speed);
            (door.cone - bearing.dot(outward)).max(0.0) * door.berth * 2.0
        });
        from.distance(self.at + self.velocity * seconds) + detour
    }
}
