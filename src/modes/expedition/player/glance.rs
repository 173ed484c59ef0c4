//! Rock that is fair at speed: a glance deflects the ship, and only a square hit stops it.

use crate::math::{DT, Vec2, lerp};
use crate::sim::{ShipEvent, World};

/// The share of its speed that the ship keeps through the steepest glance.
const LEAST_KEPT: f32 = 0.72;
/// A glance leaves the surface by this much, as a slope, so that the next lump of it is missed.
const LIFT: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    /// The ship flies on with this velocity.
    Glance(Vec2),
    /// Springy rock throws it off with this one.
    Rebound(Vec2),
    /// It was stopped from this speed.
    Square(f32),
}

/// What the ship's meeting with terrain in this tick comes to. `square` is the sine of the steepest glance.
pub fn impact(world: &World, square: f32, is_springy: bool) -> Option<Impact> {
    let (at, surface, wall) = world.events().iter().find_map(|event| match *event {
        ShipEvent::Bounce { at, normal, wall, .. } => Some((at, normal, wall)),
        _ => None,
    })?;
    let (way, speed) = world.velocity_before_terrain().normalize_and_length();
    // A player judges a rock by its bulk, and cannot see which dent the hull will catch in.
    let rock = world
        .terrain()
        .rocks_near(at, speed * DT)
        .min_by(|a, b| (a.center.distance(at) - a.radius).total_cmp(&(b.center.distance(at) - b.radius)));
    let bulk = rock
        .filter(|_| !wall)
        .map_or(surface, |rock| (world.ship.position - rock.center).normalize_or(surface));
    if is_springy && !wall {
        let off = |way: Vec2, normal: Vec2| way - normal * 2.0 * way.dot(normal).min(0.0);
        return Some(Impact::Rebound(off(off(way, bulk), surface) * speed));
    }
    let steepness = (-way.dot(bulk)).max(0.0);
    if steepness > square {
        return Some(Impact::Square(speed));
    }
    let along = |way: Vec2, normal: Vec2| way - normal * way.dot(normal).min(0.0);
    let onward = along(along(way, bulk), surface).normalize_or_zero();
    let onward = if wall { onward } else { (onward + bulk * LIFT).normalize_or_zero() };
    let kept = lerp(1.0, LEAST_KEPT, steepness * steepness / (square * square).max(f32::EPSILON));
    Some(Impact::Glance(onward * speed * kept))
}
