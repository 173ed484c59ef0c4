//! The ship's part of a checkpoint: how it is flying, what is left of it, and what its rules remember.

use super::Player;
use super::chain::Chain;
use crate::math::{DT, Vec2, ticks};
use crate::modes::expedition::Checkpoint;
use crate::pack::Pack;

/// The prize's cards wait this long, so that the goal's shockwave is seen.
pub(super) const CARD_PAUSE_TICKS: u32 = ticks(0.9);
/// A ship that was faster than its stage, as in a slam, eases back over this many seconds.
const EASING_SECONDS: f32 = 1.2;

impl Player {
    pub fn store_flight(&self, checkpoint: &mut Checkpoint) {
        let ship = self.ship();
        (checkpoint.at, checkpoint.velocity) = (ship.position.into(), ship.velocity.into());
        (checkpoint.heading, checkpoint.heat) = (ship.heading, ship.heat());
        checkpoint.chain = self.chain.links();
        checkpoint.parts = ship.rig().iter().flat_map(|rig| rig.healths()).collect();
    }

    /// A stall does not outlast a checkpoint, and the shield is full after one.
    pub fn resume_flight(&mut self, checkpoint: &Checkpoint, now: u32) {
        self.world.set_part_healths(&checkpoint.parts);
        self.world.place(checkpoint.at.into(), checkpoint.heading);
        self.world.set_heat(checkpoint.heat.min(99.0));
        let ship = &mut self.world.ship;
        ship.velocity = Vec2::from(checkpoint.velocity);
        ship.previous = ship.position - ship.velocity * DT;
        self.armoury.stow(ship.position);

        self.chain = Chain::of(checkpoint.chain);
        self.cards_wait_until = now + CARD_PAUSE_TICKS;
    }

    pub fn memories(&self, now: u32, pack: &Pack) -> Vec<String> {
        self.rulebook.memories(now, pack)
    }

    /// Call once the ship has all its parts, since they hold rules and add to its speed.
    pub fn resume_pace(&mut self, checkpoint: &Checkpoint, health: f32, pack: &Pack) {
        self.rulebook.recall(&checkpoint.rules, pack);
        self.retune_to_buffs(pack);
        self.world.set_health(health * self.ship().stats().hp);
        let ship = &self.world.ship;
        if let Some(ramjet) = &mut self.ramjet {
            let top_speed = ship.top_speed() * ramjet.mach.boost();
            ramjet.sling((ship.speed() / top_speed.max(1.0)).min(3.0), EASING_SECONDS);
        }
    }
}
