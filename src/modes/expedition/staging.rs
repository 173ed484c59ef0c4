//! Setting a scene by hand, to try one rule or to rehearse an effect.

use super::swarm::Swarm;
use super::voyage::Script;
use super::{Expedition, PickupKind, Ramjet, Setup};
use crate::math::Vec2;
use crate::pack::{EnemyKind, Id, Quirk};
use crate::sim::World;

impl Expedition {
    /// An Expedition in empty space, with no director and no levels.
    pub fn staged(setup: &Setup, seed: u64) -> Result<Self, String> {
        Self::scripted(setup, seed, Script::Staged, None)
    }

    /// The world, for setting the ship's speed, heat and health.
    pub fn world_mut(&mut self) -> &mut World {
        self.player.world_mut()
    }

    /// For setting the Mach stage.
    pub fn ramjet_mut(&mut self) -> Option<&mut Ramjet> {
        self.player.ramjet_mut()
    }

    /// For laying rivers. A staged scene starts with no motes.
    pub fn swarm_mut(&mut self) -> &mut Swarm {
        &mut self.space.swarm
    }

    /// Puts an enemy into the world at once, and returns its id.
    pub fn summon(&mut self, kind: Id<EnemyKind>, at: Vec2) -> u32 {
        self.with_parts(|player, space, _, tick| space.crowd.summon(kind, at, player.ship().position, tick))
    }

    pub fn summon_elite(&mut self, kind: Id<EnemyKind>, at: Vec2) -> u32 {
        self.summon_elite_with(kind, Id::PLAIN, at)
    }

    pub fn summon_elite_with(&mut self, kind: Id<EnemyKind>, quirk: Id<Quirk>, at: Vec2) -> u32 {
        self.with_parts(|player, space, _, tick| {
            space.crowd.summon_elite(kind, quirk, at, player.ship().position, tick)
        })
    }

    /// Puts a hulk into the world, with its middle at a point and its turrets manned.
    pub fn moor(&mut self, kind: Id<crate::pack::VesselKind>, at: Vec2, heading: f32) {
        self.with_parts(|player, space, _, tick| {
            space.crowd.moor(0, kind, at, heading, tick);
            space.crowd.man(0, player.ship().position, tick);
        });
    }

    pub fn drop_pickup(&mut self, kind: PickupKind, at: Vec2, value: f32, attracted: bool) {
        self.space.pickups.drop(kind, at, value, attracted, &mut self.common.random);
    }

    pub fn launch_star(&mut self, at: Vec2, velocity: Vec2) {
        self.with_parts(|_, _, voyage, tick| voyage.launch_star(at, velocity, tick));
    }
}
