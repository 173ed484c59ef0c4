//! Walls, and Rapier's answer to when a saucer will touch one.
//!
//! Each wall is a capsule grown by a saucer's radius, so sweeping a saucer is an exact ray cast and
//! nothing tunnels at any speed. Rapier's solver is never asked: the collision table moves saucers.

use rapier2d::parry::query::{Ray, RayCast};
use rapier2d::prelude::{Aabb, Capsule, ColliderBuilder, PhysicsWorld, QueryFilter};

use super::RADIUS;
use crate::math::{DT, Vec2, nearest_on_segment, smoothstep};

/// Slower closing than this (units/s) is rounding error, not a contact.
pub(super) const RESTING_SPEED: f32 = 0.02;

/// Everything within `radius` of the segment from `from` to `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
}

/// A round wall that glides from one end of its rail to the other and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shuttle {
    pub rail: Wall,
    /// Ticks for the round trip.
    pub period: u32,
}

impl Shuttle {
    pub fn position(&self, tick: u32) -> Vec2 {
        let phase = (tick % self.period) as f32 / self.period as f32;
        self.rail.from.lerp(self.rail.to, smoothstep(0.0, 0.5, phase.min(1.0 - phase)))
    }

    /// Its velocity through the tick that follows `tick`.
    pub fn velocity(&self, tick: u32) -> Vec2 {
        (self.position(tick + 1) - self.position(tick)) / DT
    }

    /// Whether a saucer at `point` could be touching it, wherever it is on its rail.
    fn is_near(&self, point: Vec2) -> bool {
        let reach = self.rail.radius + 4.0 * RADIUS;
        nearest_on_segment(point, self.rail.from, self.rail.to).distance_squared(point) < reach * reach
    }
}

/// A saucer's next contact with a wall.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// Seconds into the tick, or from now for a wall that is only foreseen.
    pub time: f32,
    /// Where the saucer's centre rests against the wall.
    pub centre: Vec2,
    /// Out of the wall.
    pub normal: Vec2,
    /// The closing speed.
    pub speed: f32,
}

pub(super) struct Walls {
    world: PhysicsWorld,
    shuttles: Vec<Shuttle>,
}

impl Walls {
    pub fn new(walls: &[Wall], shuttles: &[Shuttle]) -> Self {
        let mut world = PhysicsWorld::new();
        for wall in walls {
            let shape = ColliderBuilder::capsule_from_endpoints(wall.from, wall.to, wall.radius + RADIUS);
            world.insert_collider(shape, None);
        }
        // Queries see colliders only after a step.
        world.step();
        Self { world, shuttles: shuttles.to_vec() }
    }

    /// The first wall that a saucer meets between `elapsed` seconds into the tick and its end.
    pub fn first_touch(&self, tick: u32, path: Ray, elapsed: f32) -> Option<Touch> {
        let moving =
            self.shuttles.iter().filter(|shuttle| shuttle.is_near(path.point_at(DT))).filter_map(|shuttle| {
                let drift = shuttle.velocity(tick);
                let centre = shuttle.position(tick) + drift * elapsed;
                touch(&Capsule::new(centre, centre, shuttle.rail.radius + RADIUS), drift, path, DT - elapsed)
            });
        let first = earliest(moving.chain(self.first_fixed_touch(path, DT - elapsed)))?;
        Some(Touch { time: elapsed + first.time, ..first })
    }

    /// The first standing wall on a saucer's path in the next `seconds`.
    pub fn first_fixed_touch(&self, path: Ray, seconds: f32) -> Option<Touch> {
        let end = path.point_at(seconds);
        let swept = Aabb::new(path.origin.min(end), path.origin.max(end));
        let near = self.world.intersect_aabb_conservative(swept, QueryFilter::default());
        earliest(
            near.filter_map(|(_, collider)| touch(collider.shape().as_capsule()?, Vec2::ZERO, path, seconds)),
        )
    }
}

fn earliest(touches: impl Iterator<Item = Touch>) -> Option<Touch> {
    touches.min_by(|a, b| a.time.total_cmp(&b.time))
}

/// Sweeps a saucer's centre against one grown wall that moves at `drift`.
fn touch(shape: &Capsule, drift: Vec2, path: Ray, seconds: f32) -> Option<Touch> {
    let ray = Ray::new(path.origin, path.dir - drift);
    let time = shape.cast_local_ray(&ray, seconds, true)?;
    let core = nearest_on_segment(ray.point_at(time), shape.segment.a, shape.segment.b);
    let normal = (ray.point_at(time) - core).try_normalize()?;
    let speed = -ray.dir.dot(normal);
    let centre = core + normal * shape.radius + drift * time;
    (speed > RESTING_SPEED).then_some(Touch { time, centre, normal, speed })
}
