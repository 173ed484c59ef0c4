//! A pilot's rough feel for how the craft answers the stick.

use crate::math::{DT, TICKS_PER_SECOND, Vec2, direction, heading_of, lerp, shortest_turn};
use crate::modes::expedition::Expedition;
use crate::sim::Ship;
use crate::sim::built::Rig;
use crate::sim::flight::drift;
use crate::spec::{AccelCurve, Move, Stats};

/// A surge of boost is taken to fade over this many seconds.
const SURGE_SECONDS: f32 = 1.2;

pub(super) struct Handling {
    stats: Stats,
    /// A built ship's forward acceleration, before boost.
    rig_push: Option<f32>,
    /// Its boost now, and once any surge has gone.
    boost: [f32; 2],
    /// The share of its speed that drag takes in a second.
    drag: f32,
    /// In radians a second.
    pub turn_rate: f32,
    /// The speed of a straight burn at this stage.
    pub top_speed: f32,
}

impl Handling {
    pub fn of(expedition: &Expedition) -> Self {
        let (ship, stats) = (expedition.ship(), *expedition.ship().stats());
        let stage = expedition.ramjet().map_or(1.0, |ramjet| ramjet.mach.boost());
        let top_speed =
            expedition.ramjet().map_or_else(|| ship.top_speed(), |ramjet| ramjet.top_speed()).max(1.0);
        let cruising = (top_speed * 0.7).min(ship.cap());
        let kept = drift::resist(Vec2::X * cruising, ship.boost(), true, &stats).x / cruising;
        let fastest = if stats.rotates { stats.turn_rate * TICKS_PER_SECOND as f32 } else { 100.0 };
        Self {
            stats,
            rig_push: ship.rig().map(Rig::forward_acceleration),
            boost: [ship.boost(), drift::boost(ship.heat().max(60.0), ship.buffs) * stage],
            drag: (1.0 - kept) / DT,
            turn_rate: ship
                .rig()
                .map_or(fastest, |rig| fastest.min(0.8 * rig.turning_power(Move::Clockwise).sqrt())),
            top_speed,
        }
    }

    /// What thrust along a unit direction adds to a velocity in a second.
    fn push(&self, velocity: Vec2, way: Vec2, boost: f32) -> Vec2 {
        match self.rig_push {
            Some(push) => way * push * boost,
            None => (drift::thrust(velocity, way, boost, &self.stats) - velocity) / DT,
        }
    }

    fn is_instant(&self) -> bool {
        self.rig_push.is_none() && self.stats.accel_curve == AccelCurve::Instant
    }

    /// The velocity after a `step` of thrust along `way`, or of coasting, that begins so many `seconds` from now.
    pub fn after(&self, velocity: Vec2, way: Option<Vec2>, seconds: f32, step: f32) -> Vec2 {
        let boost = lerp(self.boost[0], self.boost[1], (seconds / SURGE_SECONDS).min(1.0));
        let cap = self.stats.max_speed * boost;
        let pushed = match way {
            Some(way) if self.is_instant() => return way * cap,
            Some(way) => velocity + self.push(velocity, way, boost) * step,
            None => velocity,
        };
        (pushed / (1.0 + self.drag * step)).clamp_length_max(cap.max(velocity.length() * 0.85))
    }

    /// The share of its thrust that would cancel a sideways drift of 1 unit/s by so many seconds from now.
    pub fn share_to_cancel(&self, velocity: Vec2, seconds: f32) -> f32 {
        if self.is_instant() {
            return 0.0;
        }
        let acceleration = self.push(velocity, Vec2::X, self.boost[0]).x.max(1.0);
        (2.0 / seconds - self.drag / 3.0).max(0.5) / acceleration
    }

    pub fn can_face(&self, ship: &Ship, way: Vec2, seconds: f32) -> bool {
        shortest_turn(ship.thrust_heading(), heading_of(way)).abs() < self.turn_rate * seconds * 0.9
    }

    /// Thrust does more harm than good while a slow turn still has far to go.
    pub fn is_worth_thrusting(&self, ship: &Ship, way: Vec2) -> bool {
        self.can_face(ship, way, 0.4) || direction(ship.thrust_heading()).dot(way) > 0.0
    }
}
