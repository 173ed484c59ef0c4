//! A Rapier world that can be copied, so that a whole run can be.

use std::ops::{Deref, DerefMut};

use rapier2d::prelude::PhysicsWorld;

#[derive(Default)]
pub(super) struct Rapier(PhysicsWorld);

impl Clone for Rapier {
    fn clone(&self) -> Self {
        // Every field is spelt out, so that a Rapier with further state fails to compile here.
        Self(PhysicsWorld {
            gravity: self.gravity,
            integration_parameters: self.integration_parameters,
            islands: self.islands.clone(),
            broad_phase: self.broad_phase.clone(),
            narrow_phase: self.narrow_phase.clone(),
            bodies: self.bodies.clone(),
            colliders: self.colliders.clone(),
            impulse_joints: self.impulse_joints.clone(),
            ccd_solver: self.ccd_solver.clone(),
            // .clippy.toml keeps these empty, and the code to copy them would be in the download.
            multibody_joints: Default::default(),
            soft_bodies: Default::default(),
            // The pipelines hold only scratch space.
            physics_pipeline: Default::default(),
            collision_pipeline: Default::default(),
        })
    }
}

impl Deref for Rapier {
    type Target = PhysicsWorld;

    fn deref(&self) -> &PhysicsWorld {
        &self.0
    }
}

impl DerefMut for Rapier {
    fn deref_mut(&mut self) -> &mut PhysicsWorld {
        &mut self.0
    }
}
