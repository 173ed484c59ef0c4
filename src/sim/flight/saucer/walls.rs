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
}

/// A saucer's next contact with a wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    /// Seconds into the tick.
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
    pub fn first_touch(&self, tick: u32, position: Vec2, velocity: Vec2, elapsed: f32) -> Option<Touch> {
        let end = position + velocity * (DT - elapsed);
        let swept = Aabb::new(position.min(end), position.max(end));
        let near = self.world.intersect_aabb_conservative(swept, QueryFilter::default());
        let fixed = near.filter_map(|(_, collider)| Some((*collider.shape().as_capsule()?, Vec2::ZERO)));
        let moving = self.shuttles.iter().filter_map(|shuttle| {
            let reach = shuttle.rail.radius + RADIUS;
            let rail =
                Aabb::new(shuttle.rail.from.min(shuttle.rail.to), shuttle.rail.from.max(shuttle.rail.to));
            Aabb::new(rail.mins - reach, rail.maxs + reach).contains_local_point(end).then(|| {
                let centre = shuttle.position(tick) + shuttle.velocity(tick) * elapsed;
                (Capsule::new(centre, centre, reach), shuttle.velocity(tick))
            })
        });
        fixed
            .chain(moving)
            .filter_map(|(shape, drift)| touch(&shape, drift, position, velocity, elapsed))
            .min_by(|a, b| a.time.total_cmp(&b.time))
    }
}

/// Sweeps a saucer's centre against one grown wall that moves at `drift`.
fn touch(shape: &Capsule, drift: Vec2, position: Vec2, velocity: Vec2, elapsed: f32) -> Option<Touch> {
    let ray = Ray::new(position, velocity - drift);
    let wait = shape.cast_local_ray(&ray, DT - elapsed, true)?;
    let core = nearest_on_segment(ray.point_at(wait), shape.segment.a, shape.segment.b);
    let normal = (ray.point_at(wait) - core).try_normalize()?;
    let speed = -ray.dir.dot(normal);
    let centre = core + normal * shape.radius + drift * wait;
    (speed > RESTING_SPEED).then_some(Touch { time: elapsed + wait, centre, normal, speed })
}
