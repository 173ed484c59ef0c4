//! The ship in Rapier: its body, and the rock and walls that are near enough to matter.

use rapier2d::parry::query::{self, ShapeCastOptions};
use rapier2d::prelude::*;

use super::terrain::{Solid, Terrain};
use super::{Ship, ShipEvent};
use crate::math::{DT, Vec2};
use crate::spec::SPEED_LIMIT;

/// Rapier caps speed at 400 of these a second, and scales its tolerances by it.
const LENGTH_UNIT: f32 = 30.0;
/// Terrain within this distance of the hull has a collider: a tick at the speed limit, and some to spare.
const TERRAIN_REACH: f32 = SPEED_LIMIT * DT + 60.0;
/// An overlap shallower than this is left for Rapier to solve, in units.
const RESTING_DEPTH: f32 = 0.3;
/// A slower touch, in units/s, is a scrape and not worth an event.
const LEAST_BOUNCE: f32 = 12.0;
/// Below this, a hull's collider would be too small for Rapier's tolerances.
const LEAST_SCALE: f32 = 0.1;
pub(super) const SHIP_GROUP: Group = Group::GROUP_1;
const TERRAIN_GROUP: Group = Group::GROUP_2;

/// One convex piece of the ship.
pub(super) struct Piece {
    pub shape: SharedShape,
    /// From the ship's position, with the nose up.
    pub offset: Vec2,
    /// The piece fits in a circle of this radius round its offset.
    pub radius: f32,
    handle: ColliderHandle,
}

impl Piece {
    pub fn pose(&self, ship: &Pose) -> Pose {
        Pose::from_parts(ship.transform_point(self.offset), ship.rotation)
    }
}

pub(super) struct Physics {
    pub rapier: PhysicsWorld,
    pub pieces: Vec<Piece>,
    body: RigidBodyHandle,
    solids: Vec<(Solid, ColliderHandle)>,
}

impl Physics {
    pub fn new(ship: &Ship) -> Self {
        let mut rapier = PhysicsWorld::new();
        rapier.gravity = Vec2::ZERO;
        rapier.integration_parameters.dt = DT;
        rapier.integration_parameters.length_unit = LENGTH_UNIT;
        // A recycled contact keeps its old normal and depth, and the hull is turned by hand between steps.
        rapier.integration_parameters.contact_recycling = false;
        let body = rapier
            .insert_body(RigidBodyBuilder::dynamic().lock_rotations().ccd_enabled(true).can_sleep(false));
        let mut physics = Self { rapier, pieces: Vec::new(), body, solids: Vec::with_capacity(32) };
        physics.reshape(ship);
        physics
    }

    /// Gives the body the ship's present shape, size and surface.
    pub fn reshape(&mut self, ship: &Ship) {
        for piece in self.pieces.drain(..) {
            self.rapier.remove_collider(piece.handle);
        }
        let scale = ship.stats().ship_scale.max(LEAST_SCALE);
        let corners: Vec<_> = ship.outline.iter().map(|corner| *corner * scale).collect();
        let radius = crate::spec::HULL_RADIUS * scale;
        let shape = SharedShape::convex_hull(&corners).unwrap_or_else(|| SharedShape::ball(radius));
        self.attach(ship, shape, Vec2::ZERO, radius, 1.0);
    }

    fn attach(&mut self, ship: &Ship, shape: SharedShape, offset: Vec2, radius: f32, mass: f32) {
        // Taking the smaller of two coefficients lets rock (large) defer to the hull and walls (0) overrule it.
        let collider = ColliderBuilder::new(shape.clone())
            .translation(offset)
            .mass(mass)
            .restitution(ship.stats().terrain_restitution - 1.0)
            .restitution_combine_rule(CoefficientCombineRule::Min)
            .friction(ship.stats().terrain_friction)
            .friction_combine_rule(CoefficientCombineRule::Min)
            .collision_groups(InteractionGroups::all().with_memberships(SHIP_GROUP));
        let handle = self.rapier.insert_collider(collider, Some(self.body));
        self.pieces.push(Piece { shape, offset, radius, handle });
    }

    /// Keeps colliders for the terrain round the ship, and for no other.
    pub fn surround(&mut self, ship: &Ship, terrain: &Terrain) {
        let near = || terrain.solids_near(ship.position, ship.radius() + TERRAIN_REACH);
        self.solids.retain(|(solid, handle)| {
            let wanted = near().any(|other| other == *solid);
            if !wanted {
                self.rapier.remove_collider(*handle);
            }
            wanted
        });
        for solid in near() {
            if self.solids.iter().all(|(present, _)| *present != solid) {
                let collider = ColliderBuilder::new(terrain.collider_shape(solid))
                    .translation(solid.center)
                    .restitution(if solid.wall { 0.0 } else { 1.0 })
                    .friction(if solid.wall { 0.0 } else { f32::MAX })
                    .collision_groups(InteractionGroups::all().with_memberships(TERRAIN_GROUP));
                self.solids.push((solid, self.rapier.insert_collider(collider, None)));
            }
        }
    }

    /// Frees a hull that has turned or grown into terrain. Rapier cannot sweep from inside an overlap.
    pub fn push_out(&self, ship: &mut Ship) {
        // In a corner, leaving one surface can mean entering another.
        for _ in 0..4 {
            match self.nearest_touch(ship, 0.0) {
                Some((touch, _)) if touch.dist < -RESTING_DEPTH => {
                    ship.position += touch.normal1 * touch.dist
                }
                _ => return,
            }
        }
    }

    /// Hands Rapier the ship's velocity, steps it once and reads the result back.
    pub fn step(&mut self, ship: &mut Ship) {
        let handed = ship.velocity.clamp_length_max(SPEED_LIMIT);
        let body = &mut self.rapier.bodies[self.body];
        body.set_position(pose_of(ship.position, ship.heading), true);
        body.set_linvel(handed, true);
        self.rapier.step();
        let body = &self.rapier.bodies[self.body];
        ship.position = body.translation();
        ship.velocity = body.linvel();
        if ship.velocity.distance(handed) >= LEAST_BOUNCE {
            ship.events.extend(self.bounce(ship, handed));
        }
    }

    fn bounce(&self, ship: &Ship, handed: Vec2) -> Option<ShipEvent> {
        let (touch, wall) = self.nearest_touch(ship, ship.speed() * DT + 2.0)?;
        let speed = handed.dot(touch.normal1).max(0.0);
        Some(ShipEvent::Bounce { at: touch.point2, normal: -touch.normal1, speed, wall })
    }

    /// The deepest or closest contact with terrain that is `within` a distance, and whether it is a wall.
    fn nearest_touch(&self, ship: &Ship, within: f32) -> Option<(query::Contact, bool)> {
        let pose = pose_of(ship.position, ship.heading);
        let touches = self.pairs(pose, within).filter_map(|(own, piece, solid, terrain)| {
            let touch = query::contact(&own, &*piece.shape, terrain.position(), terrain.shape(), within);
            Some((touch.ok()??, solid.wall))
        });
        touches.min_by(|a, b| a.0.dist.total_cmp(&b.0.dist))
    }

    /// As much of `shove` as the ship can be moved by without entering terrain.
    pub fn free_part_of(&self, shove: Vec2, ship: &Ship) -> Vec2 {
        let options =
            ShapeCastOptions { stop_at_penetration: false, ..ShapeCastOptions::with_max_time_of_impact(1.0) };
        let pose = pose_of(ship.position, ship.heading);
        let hits = self.pairs(pose, shove.length()).filter_map(|(own, piece, _, terrain)| {
            let (at, shape) = (terrain.position(), terrain.shape());
            query::cast_shapes(&own, shove, &*piece.shape, at, Vec2::ZERO, shape, options).ok()?
        });
        shove * hits.fold(1.0, |free, hit| hit.time_of_impact.min(free))
    }

    /// Each piece of the ship with each solid whose bounding circle comes `within` a distance of its own.
    fn pairs(&self, ship: Pose, within: f32) -> impl Iterator<Item = (Pose, &Piece, &Solid, &Collider)> {
        self.pieces.iter().flat_map(move |piece| {
            let own = piece.pose(&ship);
            let reach = piece.radius + within;
            let near = self.solids.iter().filter(move |(solid, _)| solid.is_within(own.translation, reach));
            near.map(move |(solid, handle)| (own, piece, solid, &self.rapier.colliders[*handle]))
        })
    }
}

/// With y down, Rapier's positive angles are clockwise, like headings.
pub(super) fn pose_of(position: Vec2, heading: f32) -> Pose {
    let (sin, cos) = libm::sincosf(heading);
    Pose::from_parts(position, Rotation::from_cos_sin_unchecked(cos, sin))
}
