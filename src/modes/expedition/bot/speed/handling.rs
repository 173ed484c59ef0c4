//! A pilot's rough feel for how the craft answers the stick.

use super::thrusters::Thrusters;
use crate::input::Buttons;
use crate::math::{DT, TICKS_PER_SECOND, Vec2, direction, heading_of, lerp, shortest_turn};
use crate::modes::expedition::Expedition;
use crate::sim::Ship;
use crate::sim::flight::drift;
use crate::spec::{AccelCurve, Stats};

/// A surge of boost is taken to fade over this many seconds.
const SURGE_SECONDS: f32 = 1.2;

pub(super) struct Handling {
    stats: Stats,
    thrusters: Option<Thrusters>,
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
        let thrusters = ship.rig().map(|rig| Thrusters::of(rig, fastest));
        Self {
            stats,
            thrusters,
            boost: [ship.boost(), drift::boost(ship.heat().max(60.0), ship.buffs) * stage],
            drag: (1.0 - kept) / DT,
            turn_rate: thrusters.map_or(fastest, Thrusters::turn_rate),
            top_speed,
        }
    }

    /// What thrust along a unit direction adds to a velocity in a second.
    fn push(&self, velocity: Vec2, way: Vec2, boost: f32) -> Vec2 {
        match self.thrusters {
            Some(thrusters) => way * thrusters.forward * boost,
            None => (drift::thrust(velocity, way, boost, &self.stats) - velocity) / DT,
        }
    }

    fn is_instant(&self) -> bool {
        self.thrusters.is_none() && self.stats.accel_curve == AccelCurve::Instant
    }

    /// Where the nose points after a `step` of turning toward `way`. `most_turn` is a hull's, as a cosine and sine.
    pub fn turn(&self, nose: Vec2, spin: &mut f32, way: Vec2, step: f32, most_turn: Vec2) -> Vec2 {
        match self.thrusters {
            Some(thrusters) => thrusters.turn(nose, spin, way, step),
            None if nose.dot(way) >= most_turn.x => way,
            None => nose * most_turn.x + nose.perp() * most_turn.y.copysign(nose.perp_dot(way)),
        }
    }

    /// What to hold so as to be pushed along `way`.
    pub fn buttons(&self, ship: &Ship, way: Vec2) -> Buttons {
        self.thrusters.map_or(Buttons::THRUST, |thrusters| thrusters.toward(direction(ship.heading), way).0)
    }

    /// The velocity after a `step` of making for `way`, or of coasting, that begins so many `seconds` from now.
    pub fn after(&self, velocity: Vec2, nose: Vec2, way: Option<Vec2>, seconds: f32, step: f32) -> Vec2 {
        let boost = lerp(self.boost[0], self.boost[1], (seconds / SURGE_SECONDS).min(1.0));
        let cap = self.stats.max_speed * boost;
        let pushed = match (way, self.thrusters) {
            (Some(way), Some(thrusters)) => velocity + thrusters.toward(nose, way).1 * boost * step,
            (Some(_), None) if self.is_instant() => return nose * cap,
            (Some(_), None) => velocity + self.push(velocity, nose, boost) * step,
            (None, _) => velocity,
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
        self.thrusters.is_some()
            || self.can_face(ship, way, 0.4)
            || direction(ship.thrust_heading()).dot(way) > 0.0
    }
}
