//! The ship in Rapier: its body, and the rock and walls that are near enough to matter.

use std::f32::consts::SQRT_2;

use rapier2d::parry::query;
use rapier2d::prelude::*;

use super::built::Rig;
use super::rapier::Rapier;
use super::terrain::{Solid, Terrain};
use super::{Ship, ShipEvent};
use crate::math::{DT, Vec2, wrap_heading};
use crate::spec::{HULL_RADIUS, SPEED_LIMIT};

/// Rapier caps speed at 400 of these a second, and scales its tolerances by it.
const LENGTH_UNIT: f32 = 30.0;
/// Terrain within this distance of the hull has a collider: a tick at the speed limit, and some to spare.
const TERRAIN_REACH: f32 = SPEED_LIMIT * DT + 60.0;
/// An overlap shallower than this is left for Rapier to solve, in units.
const RESTING_DEPTH: f32 = 0.3;
/// A step may not leave the hull deeper in terrain than this, in units.
const SUNK_DEPTH: f32 = 0.9;
/// A slower touch, in units/s, is a scrape and not worth an event.
const LEAST_BOUNCE: f32 = 12.0;
/// Below this, a hull's collider would be too small for Rapier's tolerances.
const LEAST_SCALE: f32 = 0.1;
/// The radius of the hull's corners. Between sharp polygons that only just touch, parry can return a normal
/// that is tens of degrees out; rounding keeps the polygons themselves apart.
pub(super) const ROUNDING: f32 = 1.0;
/// Rapier sweeps only a body that is fast for its size. Looking this far ahead keeps a slower one from
/// sinking past its rounding.
pub(super) const LOOK_AHEAD: f32 = 8.0;
pub(super) const SHIP_GROUP: Group = Group::GROUP_1;
const TERRAIN_GROUP: Group = Group::GROUP_2;

/// One convex piece of the ship.
#[derive(Clone)]
pub(super) struct Piece {
    /// Its shape without the rounding.
    pub core: SharedShape,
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

#[derive(Clone)]
pub(super) struct Physics {
    pub rapier: Rapier,
    pub pieces: Vec<Piece>,
    body: RigidBodyHandle,
    /// The revision of the rig that the pieces were made from.
    revision: Option<u32>,
    solids: Vec<(Solid, ColliderHandle)>,
}

impl Physics {
    pub fn new(ship: &Ship) -> Self {
        let mut rapier = Rapier::default();
        rapier.gravity = Vec2::ZERO;
        rapier.integration_parameters.dt = DT;
        rapier.integration_parameters.length_unit = LENGTH_UNIT;
        // A recycled contact keeps its old normal and depth, and the hull is turned by hand between steps.
        rapier.integration_parameters.contact_recycling = false;
        let body =
            RigidBodyBuilder::dynamic().ccd_enabled(true).soft_ccd_prediction(LOOK_AHEAD).can_sleep(false);
        let body = rapier.insert_body(if ship.rig.is_some() { body } else { body.lock_rotations() });
        let mut physics =
            Self { rapier, pieces: Vec::new(), body, revision: None, solids: Vec::with_capacity(32) };
        physics.reshape(ship);
        physics
    }

    /// Gives the body the ship's present shape, size and surface.
    pub fn reshape(&mut self, ship: &Ship) {
        for piece in self.pieces.drain(..) {
            self.rapier.remove_collider(piece.handle);
        }
        self.revision = ship.chassis().map(Rig::revision);
        match ship.rig() {
            Some(rig) => self.attach_parts(ship, rig),
            None => self.attach_hull(ship),
        }
    }

    /// Reshapes a ship that has lost or regained parts.
    pub fn follow_shape(&mut self, ship: &Ship) {
        if self.revision != ship.chassis().map(Rig::revision) {
            self.reshape(ship);
        }
    }

    fn attach_hull(&mut self, ship: &Ship) {
        let radius = HULL_RADIUS * ship.stats().ship_scale.max(LEAST_SCALE);
        let inner_scale = (radius - ROUNDING) / HULL_RADIUS;
        let mut corners: Vec<_> = ship.outline.iter().map(|corner| *corner * inner_scale).collect();
        // One skin round the hull and its salvage slides along rock, where separate parts would snag.
        let half = ship.carried().map_or(0.0, |rig| rig.cell_size() / 2.0 - ROUNDING);
        for part in ship.salvaged() {
            corners
                .extend([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| part.offset + side * half));
        }
        let shapes =
            SharedShape::convex_hull(&corners).zip(SharedShape::round_convex_hull(&corners, ROUNDING));
        let shapes =
            shapes.unwrap_or_else(|| (SharedShape::ball(radius - ROUNDING), SharedShape::ball(radius)));
        self.attach(ship, shapes, Vec2::ZERO, radius.max(ship.radius()), 1.0);
    }

    fn attach_parts(&mut self, ship: &Ship, rig: &Rig) {
        let half = rig.cell_size() / 2.0 - ROUNDING;
        let shapes = (SharedShape::cuboid(half, half), SharedShape::round_cuboid(half, half, ROUNDING));
        for part in rig.parts() {
            self.attach(ship, shapes.clone(), part.offset, half * SQRT_2 + ROUNDING, part.spec().mass);
        }
    }

    fn attach(
        &mut self,
        ship: &Ship,
        (core, rounded): (SharedShape, SharedShape),
        offset: Vec2,
        radius: f32,
        mass: f32,
    ) {
        // Taking the smaller of two coefficients lets rock (large) defer to the hull and walls (0) overrule it.
        let collider = ColliderBuilder::new(rounded)
            .translation(offset)
            .mass(mass)
            .restitution(ship.stats().terrain_restitution - 1.0)
            .restitution_combine_rule(CoefficientCombineRule::Min)
            .friction(ship.stats().terrain_friction)
            .friction_combine_rule(CoefficientCombineRule::Min)
            .collision_groups(InteractionGroups::all().with_memberships(SHIP_GROUP));
        let handle = self.rapier.insert_collider(collider, Some(self.body));
        self.pieces.push(Piece { core, offset, radius, handle });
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

    /// Hands Rapier the ship's velocity, steps it once and reads the result back. Returns any bounce.
    pub fn step(&mut self, ship: &mut Ship) -> Option<ShipEvent> {
        let (start, handed) = (ship.position, ship.velocity.clamp_length_max(SPEED_LIMIT));
        let body = &mut self.rapier.bodies[self.body];
        body.set_position(pose_of(ship.position, ship.heading), true);
        body.set_linvel(handed, true);
        body.set_angvel(ship.spin, true);
        if ship.rig().is_some_and(|rig| rig.assist().is_steady) {
            body.lock_rotations(true, true);
        }
        self.rapier.step();
        let body = &self.rapier.bodies[self.body];
        ship.position = body.translation();
        ship.velocity = body.linvel();
        if ship.rig.is_some() {
            ship.heading = wrap_heading(libm::atan2f(body.rotation().sin(), body.rotation().cos()));
            ship.spin = body.angvel();
        }
        self.back_out(ship, start);
        (ship.velocity.distance(handed) >= LEAST_BOUNCE).then(|| self.bounce(ship, handed))?
    }

    /// Moves a hull that sank into terrain back along its path, to where it met the surface. When a hull
    /// starts a step touching a wall, Rapier sweeps only its middle, and the rest can end up on the far side.
    fn back_out(&self, ship: &mut Ship, start: Vec2) {
        let (mut clear, mut sunk) = (start, ship.position);
        let mut is_sunk_at = |position| {
            ship.position = position;
            self.nearest_touch(ship, 0.0).is_some_and(|(touch, _)| touch.dist < -SUNK_DEPTH)
        };
        if !is_sunk_at(sunk) || is_sunk_at(clear) {
            ship.position = sunk;
            return;
        }
        for _ in 0..8 {
            let middle = clear.midpoint(sunk);
            *(if is_sunk_at(middle) { &mut sunk } else { &mut clear }) = middle;
        }
        ship.position = clear;
    }

    fn bounce(&self, ship: &Ship, handed: Vec2) -> Option<ShipEvent> {
        let (touch, wall) = self.nearest_touch(ship, ship.speed() * DT + LOOK_AHEAD)?;
        let speed = handed.dot(touch.normal1).max(0.0);
        Some(ShipEvent::Bounce { at: touch.point2, normal: -touch.normal1, speed, wall })
    }

    /// The deepest or closest contact with terrain that is `within` a distance, and whether it is a wall.
    fn nearest_touch(&self, ship: &Ship, within: f32) -> Option<(query::Contact, bool)> {
        let pose = pose_of(ship.position, ship.heading);
        let touches = self.pairs(pose, within).filter_map(|(own, piece, solid, terrain)| {
            let (at, shape) = (terrain.position(), terrain.shape());
            let touch = query::contact(&own, &*piece.core, at, shape, within + ROUNDING).ok()??;
            Some((query::Contact { dist: touch.dist - ROUNDING, ..touch }, solid.wall))
        });
        touches.min_by(|a, b| a.0.dist.total_cmp(&b.0.dist))
    }

    /// As much of `shove` as the ship can be moved by without entering terrain.
    pub fn free_part_of(&self, shove: Vec2, ship: &Ship) -> Vec2 {
        let room =
            self.nearest_touch(ship, shove.length()).map_or(f32::MAX, |(touch, _)| touch.dist.max(0.0));
        shove.clamp_length_max(room)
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
