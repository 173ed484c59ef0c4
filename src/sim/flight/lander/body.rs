//! The lander and its terrain in Rapier.

use rapier2d::prelude::{
    CoefficientCombineRule, ColliderBuilder, ColliderHandle, MassProperties, PhysicsWorld, RigidBodyBuilder,
    RigidBodyHandle,
};

use super::{Airframe, Start, Terrain};
use crate::math::{DT, Vec2, vec2};
use crate::sim::rapier::Rapier;

const SKID_GRIP: f32 = 1.6;
const HULL_GRIP: f32 = 0.6;
/// The radius of the skids' rounded ends, which ride over the joints in the ground, in metres.
const FOOT: f32 = 0.3;

/// The ship's motion, as Rapier resolved it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub position: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub spin: f32,
}

/// A place where the ship touches something.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub by_skid: bool,
    pub with_block: bool,
    /// The unit vector from the ship into the surface.
    pub inward: Vec2,
}

#[derive(Clone)]
pub(super) struct Body {
    world: Rapier,
    ship: RigidBodyHandle,
    hull: ColliderHandle,
    skids: [ColliderHandle; 3],
    blocks: RigidBodyHandle,
}

impl Body {
    pub fn new(airframe: &Airframe, terrain: &Terrain, gravity: f32, start: &Start) -> Self {
        let mut world = Rapier::default();
        world.gravity = vec2(0.0, gravity);
        let blocks = insert_terrain(&mut world, terrain);
        let ship = world.insert_body(
            RigidBodyBuilder::dynamic()
                .translation(start.skids - vec2(0.0, airframe.stance()))
                .linvel(start.velocity)
                .additional_mass_properties(MassProperties::new(
                    Vec2::ZERO,
                    airframe.mass,
                    airframe.inertia(),
                ))
                .ccd_enabled(true)
                .can_sleep(false),
        );
        let mut attach = |shape: ColliderBuilder, at: Vec2, grip: f32| {
            let shape = shape.translation(at).density(0.0).friction(grip);
            world.insert_collider(shape.friction_combine_rule(CoefficientCombineRule::Max), Some(ship))
        };
        // The hull is the same at both ends, so turning about never swings it into a wall.
        let girth = airframe.length * 0.07;
        let hull =
            attach(ColliderBuilder::capsule_x(airframe.length * 0.47 - girth, girth), Vec2::ZERO, HULL_GRIP);
        let (reach, ankle) = (airframe.skid_reach(), airframe.stance() - FOOT);
        let skids = [
            attach(ColliderBuilder::ball(FOOT), vec2(-reach, ankle), SKID_GRIP),
            attach(ColliderBuilder::ball(FOOT), vec2(reach, ankle), SKID_GRIP),
            attach(ColliderBuilder::capsule_x(reach, FOOT * 0.7), vec2(0.0, ankle), SKID_GRIP),
        ];
        Self { world, ship, hull, skids, blocks }
    }

    pub fn world(&self) -> &PhysicsWorld {
        &self.world
    }

    pub fn motion(&self) -> Motion {
        let ship = &self.world.bodies[self.ship];
        let angle = libm::atan2f(ship.rotation().im, ship.rotation().re);
        Motion { position: ship.translation(), velocity: ship.linvel(), angle, spin: ship.angvel() }
    }

    /// Runs one tick under a force and a torque, while the blocks move to `block_offset`.
    pub fn step(&mut self, force: Vec2, torque: f32, block_offset: Vec2) {
        let blocks = &mut self.world.bodies[self.blocks];
        blocks.set_linvel((block_offset - blocks.translation()) / DT, true);
        let ship = &mut self.world.bodies[self.ship];
        ship.reset_forces(true);
        ship.reset_torques(true);
        ship.add_force(force, true);
        ship.add_torque(torque, true);
        self.world.step();
    }

    pub fn contacts(&self) -> impl Iterator<Item = Contact> {
        self.world.contact_pairs().flat_map(move |pair| {
            let ours_first = pair.collider1 == self.hull || self.skids.contains(&pair.collider1);
            let (ours, theirs, sign) = if ours_first {
                (pair.collider1, pair.collider2, 1.0)
            } else {
                (pair.collider2, pair.collider1, -1.0)
            };
            let touching =
                pair.solver_manifolds().iter().filter(|manifold| !manifold.data.solver_contacts.is_empty());
            touching.map(move |manifold| Contact {
                by_skid: ours != self.hull,
                with_block: self.world.colliders[theirs].parent().is_some(),
                inward: manifold.data.normal * sign,
            })
        })
    }
}

/// Returns the body that carries the blocks.
fn insert_terrain(world: &mut PhysicsWorld, terrain: &Terrain) -> RigidBodyHandle {
    for profile in [&terrain.ground, &terrain.ceiling, &terrain.summit] {
        if profile.ys.len() > 1 {
            let points = (0..profile.ys.len()).map(|index| profile.point(index)).collect();
            world.insert_collider(ColliderBuilder::polyline(points, None), None);
        }
    }
    let blocks = world
        .insert_body(RigidBodyBuilder::kinematic_velocity_based().translation(terrain.drift.offset(0.0)));
    for block in &terrain.blocks {
        let half = block.size / 2.0;
        world.insert_collider(
            ColliderBuilder::cuboid(half.x, half.y).translation(block.top_left + half),
            Some(blocks),
        );
    }
    blocks
}
